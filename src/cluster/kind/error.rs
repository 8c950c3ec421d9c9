//! What can go wrong with kind's images and nodes.

use super::image::Image;
use crate::snapshot::Version;
use crate::support::error::ModuleError;
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KindError {
    #[error("{}", t!("kind-cgroup-v1", engine, release))]
    #[strum(serialize = "cgroup-v1")]
    CgroupV1 { engine: String, release: Version },
    #[error("{}", t!("kind-no-image", image, detail))]
    NoImage { image: Image, detail: String },
    #[error("{}", t!("kind-image-not-copied", image, detail))]
    ImageNotCopied { image: Image, detail: String },
    #[error("{}", t!("kind-not-ready", what, advice))]
    #[strum(serialize = "timeout")]
    NotReady { what: String, advice: String },
    #[error("{}", t!("kind-not-walled", node, detail))]
    #[strum(serialize = "cluster-unavailable")]
    NotWalled { node: String, detail: String },
    #[error("{}", t!("kind-node-settings", node, detail))]
    #[strum(serialize = "cluster-unavailable")]
    NodeSettings { node: String, detail: String },
}

impl ModuleError for KindError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
