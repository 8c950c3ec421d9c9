//! Why a bundle is refused.

use std::path::PathBuf;

use crate::support::error::{Exit, ModuleError};
use crate::support::language::t;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BundleError {
    #[error("{}", t!("bundle-unreadable", path = path.display(), detail))]
    #[strum(serialize = "bad-file")]
    Unreadable { path: PathBuf, detail: String },
    #[error("{}", t!("bundle-not-one", path = path.display()))]
    NotABundle { path: PathBuf },
    #[error("{}", t!("bundle-in-the-way", path = path.display()))]
    #[strum(serialize = "foreign-file")]
    InTheWay { path: PathBuf },
    #[error("{}", t!("bundle-damaged", path = path.display(), part))]
    BundleDamaged { path: PathBuf, part: String },
    #[error("{}", t!("bundle-other-platform", path = path.display(), made_on, here))]
    OtherPlatform { path: PathBuf, made_on: String, here: String },
    #[error("{}", t!("bundle-other-release", path = path.display(), package))]
    OtherRelease { path: PathBuf, package: String },
}

impl ModuleError for BundleError {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn exit(&self) -> Exit {
        Exit::BadInput
    }
}
