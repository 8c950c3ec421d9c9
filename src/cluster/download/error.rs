//! Why a program cannot be had.

use std::io;
use std::path::{Path, PathBuf};

use super::package::Origin;
use crate::support::error::{ModuleError, system_words};
use crate::support::language::t;
use crate::support::platform::Platform;

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DownloadError {
    #[error("{}", failed(.url, .detail, .title, *.origin))]
    DownloadFailed { url: String, detail: String, title: &'static str, origin: Origin },
    #[error("{}", t!("download-no-build", program, platform))]
    NoBuild { program: &'static str, platform: Platform },
    #[error("{}", t!("platform-no-embedded", platform))]
    #[strum(serialize = "no-build")]
    NoEmbeddedCluster { platform: Platform },
    /// `why` is the reason that kind cannot be used.
    #[error("{}", t!("platform-no-cluster", platform, why))]
    #[strum(serialize = "no-build")]
    NoKindEither { platform: Platform, why: String },
    #[error("{}", t!("download-cache-failed", folder = .folder.display(), cause = system_words(.source)))]
    #[strum(serialize = "file")]
    Cache { folder: PathBuf, source: io::Error },
}

impl DownloadError {
    /// For `map_err`.
    pub(super) fn cache(folder: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Cache { folder: folder.to_owned(), source }
    }

    /// No second try changes it.
    pub fn is_of_the_platform(&self) -> bool {
        matches!(self, Self::NoBuild { .. } | Self::NoEmbeddedCluster { .. } | Self::NoKindEither { .. })
    }
}

fn failed(url: &str, detail: &str, title: &str, origin: Origin) -> String {
    let variable = origin.mirror_variable();
    match origin {
        Origin::CondaForge => t!("download-failed-conda", url, detail, variable),
        Origin::Maker(maker) => {
            t!("download-failed-maker", url, detail, variable, title, site = maker.site())
        }
    }
}

impl ModuleError for DownloadError {
    fn code(&self) -> &'static str {
        self.into()
    }
}
