//! The pods of a namespace, with what is intended for each against what is published.

use std::collections::BTreeSet;
use std::net::IpAddr;

use serde::Serialize;

#[derive(Clone, Debug)]
pub struct PodTable {
    pub service: String,
    pub rows: Vec<PodRow>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct PodRow {
    /// `None` for a published address that no pod has.
    pub pod: Option<String>,
    pub address: Option<IpAddr>,
    pub intended: bool,
    pub slices: Option<Listed>,
    pub endpoints: Option<Listed>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub state: PodState,
    /// `8080`, or `8080/UDP`.
    pub ports: BTreeSet<String>,
}

/// Of two entries for one pod the lesser is shown, since that is the one that draws traffic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PodState {
    Ready,
    Terminating,
    NotReady,
}

impl PodRow {
    pub(super) fn is_ready(&self) -> bool {
        self.slices.as_ref().is_some_and(|listed| listed.state == PodState::Ready)
    }

    pub fn is_as_intended(&self) -> bool {
        let is_ready =
            |listed: &Option<Listed>| listed.as_ref().is_some_and(|listed| listed.state == PodState::Ready);
        is_ready(&self.slices) == self.intended && is_ready(&self.endpoints) == self.intended
    }
}
