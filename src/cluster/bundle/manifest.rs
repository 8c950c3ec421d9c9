//! What a bundle says that it holds.

use serde::{Deserialize, Serialize};

use crate::cluster::embedded::RELEASES;
use crate::cluster::kind::DEFAULT_IMAGE;
use crate::snapshot::Version;
use crate::support::platform::Platform;
use crate::support::store::Stored;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BundleManifest {
    pub platform: String,
    /// As `--node-image` takes it, if the bundle serves kind.
    pub node_image: Option<String>,
    /// The release, if it serves the embedded cluster.
    pub embedded: Option<Version>,
    /// In the order in which they follow.
    pub files: Vec<BundleFile>,
}

impl Stored for BundleManifest {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BundleFile {
    #[serde(flatten)]
    pub content: BundleContent,
    pub size: u64,
    pub sha256: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum BundleContent {
    Program { name: String, package: String },
    Image { name: String },
}

impl BundleContent {
    pub fn name(&self) -> &str {
        let (Self::Program { name, .. } | Self::Image { name }) = self;
        name
    }
}

pub(super) fn this_platform() -> String {
    format!("{}-{}", Platform::CURRENT.os, Platform::CURRENT.arch)
}

impl BundleManifest {
    /// For each cluster that it serves, the flags of `start` that make that one.
    pub fn start_flags(&self) -> Vec<String> {
        let kind = self.node_image.as_deref().map(|image| match image {
            DEFAULT_IMAGE => "--cluster kind".to_owned(),
            other => format!("--cluster kind --node-image {other}"),
        });
        let embedded = self.embedded.map(|release| match release {
            usual if usual == RELEASES[0].0 => "--cluster embedded".to_owned(),
            other => format!("--cluster embedded --kubernetes {other}"),
        });
        kind.into_iter().chain(embedded).collect()
    }
}
