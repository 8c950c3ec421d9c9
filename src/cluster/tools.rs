//! kind and kubectl: the user's own where they will do, or else the pinned ones.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::download::{Package, pins};
use crate::snapshot::Version;
use crate::support::error::Result;
use crate::support::meter::Meter;
use crate::support::process::{command, on_path, try_run};

const VERSION_LIMIT: Duration = Duration::from_secs(5);

/// The first that fully supports node images with containerd 2, such as the default one.
const OLDEST_KIND: Version = Version { major: 0, minor: 27 };

const KUBECTLS: [(Version, Package); 3] = [
    (Version::v1(34), pins::KUBECTL_1_34),
    (Version::v1(32), pins::KUBECTL_1_32),
    (Version::v1(30), pins::KUBECTL_1_30),
];

pub async fn kind(meter: &Meter) -> Result<PathBuf> {
    if let Some(own) = on_path("kind")
        && version(&own, &["version"]).await.is_some_and(|version| version >= OLDEST_KIND)
    {
        return Ok(own);
    }
    Ok(pins::KIND.ensure(meter).await?.join("kind"))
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

fn nearest_kubectl(server: Version) -> (Version, Package) {
    KUBECTLS
        .into_iter()
        .min_by_key(|(version, _)| version.minor.abs_diff(server.minor))
        .unwrap_or(KUBECTLS[0])
}

/// A kubectl that supports the server, or failing that, the best that there is.
pub async fn kubectl(server: Version, meter: &Meter) -> Result<PathBuf> {
    let (pinned_version, pinned) = nearest_kubectl(server);
    let Some(own) = on_path("kubectl") else { return Ok(pinned.ensure(meter).await?.join("kubectl")) };
    if !pinned_version.is_within_skew_of(server)
        || kubectl_version(&own).await.is_some_and(|own| own.is_within_skew_of(server))
    {
        return Ok(own);
    }
    Ok(pinned.ensure(meter).await.map_or_else(
        |error| {
            meter
                .warn(&format!("Using {}, which does not match Kubernetes {server}. {error}", own.display()));
            own
        },
        |folder| folder.join("kubectl"),
    ))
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
