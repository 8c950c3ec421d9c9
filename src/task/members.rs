//! A workload's pods as members of a Service, for checks and questions alike.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::workload::WorkloadRef;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Members {
    pub service: String,
    pub workload: WorkloadRef,
}
