//! A port that clients call.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::snapshot::Protocol;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WantedPort {
    pub port: u16,
    #[serde(default)]
    pub protocol: Protocol,
}
