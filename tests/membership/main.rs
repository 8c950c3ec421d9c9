//! The membership rules, against the real controllers and against recordings of them.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod differential;
mod generate;
#[path = "../common/programs.rs"]
mod programs;
mod recordings;
mod releases;
mod routes;

use k8s_openapi::api::core::v1::Service;
use k8s_practice::internal::{Difference, Snapshot, differences, expected, published};

fn disagreements(service: &Service, snapshot: &Snapshot) -> Vec<Difference> {
    differences(service, &expected(service, snapshot), &published(service, snapshot))
}
