//! What it takes to make a cluster like this one, after this one is gone.

use serde::{Deserialize, Serialize};

use super::provider::Provider;
use super::{Cluster, ClusterOptions, OwnKind};
use crate::snapshot::Version;

/// A later one checks more.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClusterFidelity {
    /// Somebody else's, which cannot be made again.
    #[default]
    Existing,
    Embedded {
        kubernetes: Version,
    },
    Kind {
        image: String,
    },
}

impl Cluster {
    pub fn likeness(&self) -> ClusterFidelity {
        match &self.record.provider {
            Provider::Kind(kind) => ClusterFidelity::Kind { image: kind.image.clone() },
            Provider::Embedded(embedded) => ClusterFidelity::Embedded { kubernetes: embedded.kubernetes },
            Provider::Existing(_) => ClusterFidelity::Existing,
        }
    }
}

impl ClusterFidelity {
    /// The wish, with this in the place of what it leaves open.
    pub fn completing(self, mut cluster_options: ClusterOptions) -> ClusterOptions {
        match self {
            Self::Kind { image }
                if cluster_options.kind != Some(OwnKind::Embedded)
                    && cluster_options.kubernetes.is_none() =>
            {
                (cluster_options.kind, cluster_options.node_image) =
                    (Some(OwnKind::Kind), cluster_options.node_image.or(Some(image)));
            }
            Self::Embedded { kubernetes } if cluster_options.kind != Some(OwnKind::Kind) => {
                (cluster_options.kind, cluster_options.kubernetes) =
                    (Some(OwnKind::Embedded), cluster_options.kubernetes.or(Some(kubernetes)));
            }
            _ => {}
        }
        cluster_options
    }
}
