//! kind, kubectl and Helm: the user's own where they will do, or else the pinned ones.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::download::{Package, pins};
use crate::snapshot::Version;
use crate::support::error::Result;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::process::{command, on_path, try_run};

const VERSION_LIMIT: Duration = Duration::from_secs(5);

/// The first that fully supports node images with containerd 2, such as the default one.
const OLDEST_KIND: Version = Version { major: 0, minor: 27 };

/// From this release of Kubernetes on: the oldest kind that will do, and the one to download. Newest first.
const KINDS: [(Version, Version, Package); 2] = [
    // These images have a containerd, and from 1.37 a kubeadm, whose formats an older kind does not know.
    (Version::v1(36), Version { major: 0, minor: 32 }, pins::KIND_0_33),
    (Version::v1(35), Version { major: 0, minor: 31 }, pins::KIND),
];

const KUBECTLS: [(Version, Package); 4] = [
    (Version::v1(34), pins::KUBECTL_1_34),
    (Version::v1(32), pins::KUBECTL_1_32),
    (Version::v1(30), pins::KUBECTL_1_30),
    (Version::v1(37), pins::KUBECTL_1_37),
];

/// For work that any kind can do, such as deleting a cluster.
pub async fn kind(meter: &Meter) -> Result<PathBuf> {
    match KINDS.iter().find_map(|(.., package)| package.cached()) {
        Some(folder) if own_kind(OLDEST_KIND).await.is_none() => Ok(folder.join("kind")),
        _ => kind_for(None, meter).await,
    }
}

/// One that can make a cluster of this release.
pub async fn kind_for(release: Option<Version>, meter: &Meter) -> Result<PathBuf> {
    let (oldest, package) = kind_needed(release);
    match own_kind(oldest).await {
        Some(own) => Ok(own),
        None => Ok(package.ensure(meter).await?.join("kind")),
    }
}

pub(super) fn kind_needed(release: Option<Version>) -> (Version, Package) {
    let row = KINDS.into_iter().find(|(first, ..)| release >= Some(*first));
    row.map_or((OLDEST_KIND, pins::KIND), |(_, oldest, package)| (oldest, package))
}

async fn own_kind(oldest: Version) -> Option<PathBuf> {
    let own = on_path("kind")?;
    (version(&own, &["version"]).await? >= oldest).then_some(own)
}

/// A tag such as `v1.2.0` counts the builds of somebody's own image.
pub(super) fn tagged_release(image: &str) -> Option<Version> {
    let (_, minor) = lazy_regex::regex_captures!(r"^[^@]*:v1\.([2-9]\d)\.\d+[^/]*$", image)?;
    minor.parse().ok().map(Version::v1)
}

/// The pinned one where it can be had, since the user's own may be a wrapper that needs their home.
pub async fn standalone_kubectl(server: Version, meter: &Meter) -> Result<PathBuf> {
    let (version, pinned) = nearest_kubectl(server);
    if version.is_within_skew_of(server)
        && let Ok(folder) = pinned.ensure(meter).await
    {
        return Ok(folder.join("kubectl"));
    }
    kubectl(server, meter).await
}

pub(super) fn nearest_kubectl(server: Version) -> (Version, Package) {
    KUBECTLS
        .into_iter()
        .min_by_key(|(version, _)| version.minor.abs_diff(server.minor))
        .unwrap_or(KUBECTLS[0])
}

/// A kubectl that supports the server, or failing that, the best that there is.
pub async fn kubectl(server: Version, meter: &Meter) -> Result<PathBuf> {
    let (pinned_version, pinned) = nearest_kubectl(server);
    let own = on_path("kubectl");
    if let Some(own) = &own
        && (!pinned_version.is_within_skew_of(server)
            || kubectl_version(own).await.is_some_and(|own| own.is_within_skew_of(server)))
    {
        return Ok(own.clone());
    }
    let error = match pinned.ensure(meter).await {
        Ok(folder) => return Ok(folder.join("kubectl")),
        Err(error) => error,
    };
    let other = match own {
        Some(own) => own,
        // It comes from another site, which may be the only one that is open.
        None if pinned.pin.is_none() => KUBECTLS[0].1.ensure(meter).await?.join("kubectl"),
        None => return Err(error),
    };
    let (program, server) = (other.display(), server.to_string());
    meter.warn(&t!("download-other-kubectl", program, server, error = error.to_string()));
    Ok(other)
}

/// The pinned one where it can be had, since a start has to leave the same on every machine.
pub async fn helm(meter: &Meter) -> Result<PathBuf> {
    pins::HELM
        .ensure(meter)
        .await
        .map(|folder| folder.join("helm"))
        .or_else(|error| on_path("helm").ok_or(error))
}

/// The folder of the pinned Helm, if a task has fetched it and the user has none.
pub fn missing_helm() -> Option<PathBuf> {
    on_path("helm").map_or_else(|| pins::HELM.cached(), |_| None)
}

pub async fn kubectl_version(program: &Path) -> Option<Version> {
    version(program, &["version", "--client"]).await
}

async fn version(program: &Path, arguments: &[&str]) -> Option<Version> {
    // Some builds of kubectl ask the current context's server even for their own version.
    let printed =
        try_run(command(program).args(arguments).env("KUBECONFIG", "/dev/null"), VERSION_LIMIT).await.ok()?;
    version_in(&printed)
}

/// An old kubectl has its own in quotes. The second line is about kustomize.
fn version_in(printed: &str) -> Option<Version> {
    printed.lines().next()?.split([' ', '"']).find_map(|word| word.strip_prefix('v')?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::{Version, kind_needed, nearest_kubectl, tagged_release};

    #[test]
    fn the_node_image_decides_which_kind_will_do() {
        for (image, release, oldest, download) in [
            ("kindest/node:v1.34.3@sha256:08", Some(34), "0.27", "kind 0.31.0"),
            ("kindest/node:v1.35.0", Some(35), "0.31", "kind 0.31.0"),
            ("mirror:5000/node:v1.36.1-school", Some(36), "0.32", "kind 0.33.0"),
            ("kindest/node:v1.37.0", Some(37), "0.32", "kind 0.33.0"),
            ("kindest/node@sha256:08", None, "0.27", "kind 0.31.0"),
            ("school/node:v1.2.0", None, "0.27", "kind 0.31.0"),
        ] {
            assert_eq!(tagged_release(image), release.map(Version::v1), "{image}");
            let (found, package) = kind_needed(tagged_release(image));
            assert_eq!((found.to_string().as_str(), package.title), (oldest, download), "{image}");
        }
    }

    #[test]
    fn every_release_has_a_kubectl_within_its_skew() {
        for server in (29..=38).map(Version::v1) {
            let (version, package) = nearest_kubectl(server);
            assert!(version.is_within_skew_of(server) && package.title.contains(&format!(" {version}.")));
        }
    }

    #[test]
    fn a_program_is_not_given_the_version_of_one_of_its_parts() {
        for (own, version) in [
            ("kind v0.31.0 go1.25.5 linux/amd64", Some("0.31")),
            ("Client Version: v1.32.4-dispatcher", Some("1.32")),
            (r#"Client Version: version.Info{Major:"1", Minor:"25", GitVersion:"v1.25.4"}"#, Some("1.25")),
            ("Client Version: 4.12.0", None),
        ] {
            let found = super::version_in(&format!("{own}\nKustomize Version: v4.5.7\n"));
            assert_eq!(found.map(String::from).as_deref(), version, "{own}");
        }
    }
}
