//! What it takes to make a cluster like this one, after this one is gone.

use serde::{Deserialize, Serialize};

use super::provider::Provider;
use super::{Cluster, OwnKind, Wish};
use crate::snapshot::Version;

/// A later one checks more.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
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
    pub fn likeness(&self) -> Likeness {
        match &self.record.provider {
            Provider::Kind(kind) => Likeness::Kind { image: kind.image.clone() },
            Provider::Embedded(embedded) => Likeness::Embedded { kubernetes: embedded.kubernetes },
            Provider::Existing(_) => Likeness::Existing,
        }
    }
}

impl Likeness {
    /// The wish, with this in the place of what it leaves open.
    pub fn completing(self, mut wish: Wish) -> Wish {
        match self {
            Self::Kind { image } if wish.kind != Some(OwnKind::Embedded) && wish.kubernetes.is_none() => {
                (wish.kind, wish.node_image) = (Some(OwnKind::Kind), wish.node_image.or(Some(image)));
            }
            Self::Embedded { kubernetes } if wish.kind != Some(OwnKind::Kind) => {
                (wish.kind, wish.kubernetes) =
                    (Some(OwnKind::Embedded), wish.kubernetes.or(Some(kubernetes)));
            }
            _ => {}
        }
        wish
    }
}
