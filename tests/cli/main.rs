//! The command as its users meet it: the real binary, real kubectl and real clusters.
//!
//! The tests in `kind` need an engine and a node image, and run with `just test-kind`.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod answers;
mod as_kubectl;
mod authoring;
mod bad_input;
mod bundles;
mod checks;
mod course;
mod doctor;
mod downloads;
mod embedded;
mod engines;
mod evidence;
mod exam;
mod existing;
mod explain;
mod fanout;
mod faults;
mod grade;
mod import;
mod kind;
mod kubeconfig;
mod kubelet;
mod layers;
mod learner;
mod life_cycle;
mod list;
mod messages;
mod network_policy;
mod nothing_lost;
mod platforms;
mod readme;
mod real_nodes;
mod repair;
mod scenarios;
mod shipping;
mod simulated_nodes;
mod tasks;
mod translated;
mod verdicts;
mod watch;
mod world;
