//! Whether the API server streams large lists from etcd, and if not, what stands in the way.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::metrics::{GATE, Metrics};
use crate::snapshot::Version;
use crate::support::language::t;

const OLDEST_KUBERNETES: Version = Version::v1(37);
const OLDEST_ETCD: Version = Version { major: 3, minor: 7 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    On,
    Off,
    /// The server lists its gates, and this is not among them.
    Absent,
    #[default]
    Unknown,
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::On => t!("diagnosis-gate-on"),
            Self::Off => t!("diagnosis-gate-off"),
            Self::Absent => t!("diagnosis-gate-absent"),
            Self::Unknown => t!("diagnosis-gate-unknown"),
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Remark {
    pub code: &'static str,
    pub message: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RangeStream {
    /// `None` when it cannot be told.
    pub in_use: Option<bool>,
    pub kubernetes: Option<String>,
    pub etcd: Option<String>,
    pub gate: Gate,
    pub list_stream_count: Option<u64>,
    pub obstacles: Vec<Remark>,
    pub unseen: Vec<Remark>,
}

/// All that a control plane shows of the matter. A step's record stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Release {
    kubernetes: Option<String>,
    etcd: Option<String>,
    gate: Gate,
    list_stream_count: Option<u64>,
}

impl RangeStream {
    /// Only the counter proves that it is in use. Versions and the gate can only rule it out.
    pub fn judge(metrics: Metrics) -> Self {
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "samples are finite and not negative"
        )]
        let list_stream_count = metrics.list_streams.map(|count| count.ceil() as u64);
        let gate = match metrics.gate {
            Some(true) => Gate::On,
            Some(false) => Gate::Off,
            None if metrics.lists_gates => Gate::Absent,
            None => Gate::Unknown,
        };
        Self::of(Release { kubernetes: metrics.kubernetes, etcd: metrics.etcd, gate, list_stream_count })
    }

    pub fn release(self) -> Release {
        let Self { kubernetes, etcd, gate, list_stream_count, .. } = self;
        Release { kubernetes, etcd, gate, list_stream_count }
    }

    pub fn of(Release { kubernetes, etcd, gate, list_stream_count }: Release) -> Self {
        let mut found = Self { kubernetes, etcd, gate, list_stream_count, ..Self::default() };
        found.unseen = found.unseen();
        if list_stream_count > Some(0) {
            found.in_use = Some(true);
        } else {
            found.obstacles = found.obstacles();
            found.in_use = (!found.obstacles.is_empty()).then_some(false);
        }
        found
    }

    fn obstacles(&self) -> Vec<Remark> {
        let too_old = |found: &Option<String>, oldest| {
            found.clone().filter(|text| text.parse::<Version>().is_ok_and(|version| version < oldest))
        };
        let mut found = Vec::new();
        let mut add = |code, message| found.push(Remark { code, message });
        let old_kubernetes = too_old(&self.kubernetes, OLDEST_KUBERNETES);
        if let Some(version) = &old_kubernetes {
            add(
                "kubernetes-too-old",
                t!(
                    "diagnosis-stream-too-old",
                    program = "Kubernetes",
                    version,
                    oldest = OLDEST_KUBERNETES.to_string()
                ),
            );
        }
        if let Some(version) = too_old(&self.etcd, OLDEST_ETCD) {
            add(
                "etcd-too-old",
                t!("diagnosis-stream-too-old", program = "etcd", version, oldest = OLDEST_ETCD.to_string()),
            );
        }
        if self.gate == Gate::Off {
            add("gate-off", t!("diagnosis-stream-gate-off", gate = GATE));
        }
        if found.is_empty() && self.list_stream_count == Some(0) {
            let message = if self.etcd.is_some() {
                t!("diagnosis-stream-none-yet")
            } else {
                t!("diagnosis-stream-none-old-etcd", oldest = OLDEST_ETCD.to_string())
            };
            found.push(Remark { code: "nothing-streamed", message });
        }
        found
    }

    fn unseen(&self) -> Vec<Remark> {
        let all = [
            (self.kubernetes.is_none(), "kubernetes-version", t!("diagnosis-stream-unseen-kubernetes")),
            (self.etcd.is_none(), "etcd-version", t!("diagnosis-stream-unseen-etcd")),
            (self.gate == Gate::Unknown, "gate", t!("diagnosis-stream-unseen-gate")),
            (self.list_stream_count.is_none(), "counter", t!("diagnosis-stream-unseen-counter")),
        ];
        all.into_iter()
            .filter(|(is_unseen, ..)| *is_unseen)
            .map(|(_, code, message)| Remark { code, message })
            .collect()
    }
}
