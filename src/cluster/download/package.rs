//! What can be downloaded, and from where each platform gets it.

use crate::support::platform::Platform;

#[derive(Clone, Copy, Debug)]
pub struct Package {
    /// For people: `kind 0.31.0`.
    pub title: &'static str,
    pub programs: &'static [&'static str],
    /// It comes first, on the platform that it is for.
    pub pin: Option<Pin>,
    pub release: Option<Release>,
}

/// A package of conda-forge.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub file: &'static str,
    pub sha256: &'static str,
    pub size: u64,
    /// The SHA-256 of each of [`Package::programs`], which are in its `bin/`.
    pub unpacked: &'static [&'static str],
}

/// One program as its maker publishes it, with a checksum beside it.
#[derive(Clone, Copy, Debug)]
pub struct Release {
    pub maker: Maker,
    pub version: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Kind,
    Kubectl,
}

impl Maker {
    pub fn site(self) -> &'static str {
        match self {
            Self::Kind => "https://github.com/kubernetes-sigs/kind/releases/download",
            Self::Kubectl => "https://dl.k8s.io/release",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    CondaForge,
    Maker(Maker),
}

impl Origin {
    pub fn mirror_variable(self) -> &'static str {
        match self {
            Self::CondaForge => "K8S_PRACTICE_MIRROR",
            Self::Maker(Maker::Kind) => "K8S_PRACTICE_KIND_MIRROR",
            Self::Maker(Maker::Kubectl) => "K8S_PRACTICE_KUBECTL_MIRROR",
        }
    }
}

/// A package for one platform.
#[derive(Clone, Debug)]
pub(super) struct Build {
    pub origin: Origin,
    /// Below the origin's address.
    pub path: String,
    pub checksum: Checksum,
    /// In the cache.
    pub folder: String,
}

#[derive(Clone, Debug)]
pub(super) enum Checksum {
    Pinned(Pin),
    Published { path: String },
}

impl Package {
    pub(super) fn build_for(&self, platform: Platform) -> Option<Build> {
        if let Some((pin, subfolder)) = self.pin.zip(platform.conda_folder()) {
            return Some(Build {
                origin: Origin::CondaForge,
                path: format!("{subfolder}/{}", pin.file),
                checksum: Checksum::Pinned(pin),
                folder: pin.file.trim_end_matches(".conda").trim_end_matches(".tar.bz2").to_owned(),
            });
        }
        let (Release { maker, version }, (os, arch)) = self.release.zip(platform.go_names())?;
        let (program, path, extension) = match maker {
            Maker::Kind => ("kind", format!("v{version}/kind-{os}-{arch}"), "sha256sum"),
            Maker::Kubectl => ("kubectl", format!("v{version}/bin/{os}/{arch}/kubectl"), "sha256"),
        };
        Some(Build {
            origin: Origin::Maker(maker),
            checksum: Checksum::Published { path: format!("{path}.{extension}") },
            path,
            folder: format!("{program}-{version}-{os}-{arch}"),
        })
    }
}
