//! The pods of the course: what makes them, and what the programs in them will do.

mod behaviour;
mod owner;
mod program;

pub use behaviour::{Prediction, exit_code, hides_its_port, listens_on, liveness, readiness, runs_server};
pub use owner::{Workload, WorkloadKind, WorkloadRef, maker_of, workloads};
pub use program::Program;
