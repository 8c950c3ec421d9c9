//! The pods of the course: what makes them, and what the programs in them will do.

mod behaviour;
mod owner;
mod program;

pub use behaviour::{
    Prediction, SWITCH, container_liveness, container_readiness, exit_code, hides_its_port, ignores_switch,
    is_foreseeable, is_switched_off, listens_on, liveness, readiness, runs_server, seconds_to_stop,
};
pub use owner::{Workload, WorkloadKind, WorkloadRef, maker_of, workloads};
pub use program::Program;
