//! The pods of the course: what makes them, and what a kubelet and the programs in them will do.

pub mod app;
mod back_off;
mod conduct;
mod environment;
mod files;
mod hindrance;
mod job;
mod owner;
mod pod_owner;
mod probe;
mod program;
mod restricted;
mod rollout;
mod setting;
mod timing;
mod understood;
mod uses;

pub use back_off::seconds_to_another_try;
pub use conduct::{
    Conduct, Prediction, answers_with_name, hides_its_port, listens_on, runs_server, runs_unknown_program,
    seconds_to_stop,
};
pub use environment::Environment;
pub use files::Files;
pub use hindrance::{
    Hindrance, account_of, configs_of, container_hindrance, has_bound_claims, hindrance, pod_hindrance,
};
pub use job::last_words;
pub use owner::{Workload, WorkloadKind, WorkloadRef, maker_of, workloads};
pub use pod_owner::owner_of;
pub use probe::{
    ProbeKind, can_fail, failing_probe, ignores_switch, is_switched_off, port_number, probe_passes, readiness,
};
pub use program::{Program, SWITCH};
pub use restricted::{restrict, restricted_pod};
pub use rollout::Rollout;
pub use setting::{Origin, Setting};
pub use timing::{
    Delay, Schedule, reaction_delay, seconds_to_ready, seconds_to_unready, start_delay, switched_containers,
};
pub use understood::Blueprint;
pub use uses::Unread;

#[cfg(test)]
fn server(changes: &serde_json::Value) -> k8s_openapi::api::core::v1::PodSpec {
    let mut spec = Program::Server.pod_spec();
    spec["containers"][0].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(spec).unwrap()
}
