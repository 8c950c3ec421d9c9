//! Puts a bundle's programs into the cache and its images into the engine, once all of it has been checked.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use super::archive;
use super::error::BundleError;
use super::manifest::{BundleContent, BundleManifest, this_platform};
use crate::cluster::ClusterError;
use crate::cluster::download::{Package, pins};
use crate::cluster::kind::{Engine, Image};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::Meter;

/// Gives what has been loaded, which is without kind's images where no engine answers.
pub async fn load(path: &Path, meter: &Meter) -> Result<BundleManifest> {
    let size = path.metadata().map_or(0, |file| file.len());
    let (own_path, bar) = (path.to_owned(), meter.bytes(&t!("bundle-checking", path = path.display()), size));
    let reading = tokio::task::spawn_blocking(move || {
        archive::read(&own_path, |manifest| require_fit(manifest, &own_path), &bar)
    });
    let (mut manifest, files) = reading.await.map_err(|_| Error::Interrupted)??;

    let (mut programs, mut images) = (BTreeMap::<_, Vec<(&str, File)>>::new(), Vec::new());
    for (listed, file) in manifest.files.iter().zip(files) {
        match &listed.content {
            BundleContent::Program { name, package } => {
                if let Some((package, at)) = known(package, name) {
                    programs.entry(package.title).or_default().push((package.programs[at], file));
                }
            }
            BundleContent::Image { name } => images.push((Image::new(name), file)),
        }
    }
    for package in pins::ALL {
        if let Some(programs) = programs.remove(package.title) {
            meter.stage(&t!("bundle-loading", name = package.title));
            package.install(programs, meter).await?;
        }
    }
    if images.is_empty() {
        return Ok(manifest);
    }
    let engine = match Engine::detect_aloud(meter).await {
        Err(ref error)
            if manifest.embedded.is_some()
                && let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() =>
        {
            meter.warn(&t!("bundle-images-left", detail));
            manifest.node_image = None;
            manifest.files.retain(|file| matches!(file.content, BundleContent::Program { .. }));
            return Ok(manifest);
        }
        found => found?,
    };
    for (image, file) in images {
        meter.stage(&t!("bundle-loading", name = image));
        engine.load(&image, &file).await?;
    }
    Ok(manifest)
}

fn require_fit(manifest: &BundleManifest, path: &Path) -> Result<()> {
    if manifest.platform != this_platform() {
        let (made_on, here) = (manifest.platform.clone(), this_platform());
        return Err(BundleError::OtherPlatform { path: path.into(), made_on, here }.into());
    }
    let damaged = |part: &str| BundleError::BundleDamaged { path: path.into(), part: part.to_owned() }.into();
    let mut images = Vec::from_iter(&manifest.node_image);
    for listed in &manifest.files {
        match &listed.content {
            BundleContent::Image { name } => images.push(name),
            BundleContent::Program { name, package } => {
                let other = || BundleError::OtherRelease { path: path.into(), package: package.clone() };
                let (package, at) = known(package, name).ok_or_else(other)?;
                if package.pinned_sha256(at).is_some_and(|pinned| pinned != listed.sha256) {
                    return Err(damaged(name));
                }
            }
        }
    }
    images.into_iter().find(|name| Image::checked(name).is_none()).map_or(Ok(()), |name| Err(damaged(name)))
}

/// The package, and the program's place in it.
fn known(title: &str, program: &str) -> Option<(Package, usize)> {
    let package = pins::ALL.into_iter().find(|package| package.title == title)?;
    Some((package, package.programs.iter().position(|own| *own == program)?))
}
