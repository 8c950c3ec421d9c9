//! Gathers what a cluster would download, and writes it as a bundle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::archive;
use super::error::BundleError;
use super::manifest::{BundleContent, BundleManifest, this_platform};
use crate::cluster::download::{Package, pins};
use crate::cluster::embedded::{RELEASES, require_embedded};
use crate::cluster::images::images_of;
use crate::cluster::kind::{Image, KindCluster, course_image};
use crate::cluster::{ClusterError, ClusterOptions, OwnKind, tools};
use crate::support::error::{Error, Result};
use crate::support::files::DRAFT_PREFIX;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::platform::Platform;
use crate::task::Task;

/// For the kind of cluster that is named, or else for each that this machine can make.
pub async fn create(
    path: &Path,
    options: &ClusterOptions,
    tasks: &[Task],
    meter: &Meter,
) -> Result<BundleManifest> {
    if path.symlink_metadata().is_ok() && !archive::is_bundle(path) {
        return Err(BundleError::InTheWay { path: path.into() }.into());
    }
    // Before the downloads, and dropped with this future if Ctrl-C cuts in.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(path.parent().unwrap_or(Path::new(".")))
        .map_err(Error::file("write", path))?;

    if options.kind == Some(OwnKind::Embedded) {
        require_embedded(Platform::CURRENT, None)?;
    }
    let has_embedded = options.kind != Some(OwnKind::Kind) && Platform::CURRENT.has_embedded_cluster();
    let embedded = RELEASES
        .into_iter()
        .find(|(release, _)| has_embedded && options.kubernetes.is_none_or(|wanted| wanted == *release));
    let kind = kind_if_wanted(options, embedded.is_some(), meter).await?;

    let (mut packages, mut images) = (Vec::new(), Vec::new());
    if let Some((release, control_plane)) = embedded {
        packages.extend([control_plane, pins::ETCD, tools::nearest_kubectl(release).1]);
    }
    if let Some(kind) = &kind {
        let contents = kind.engine.node_image_contents(&kind.obtain_node_image(meter).await?).await;
        let kubectl = tools::nearest_kubectl(contents.release.unwrap_or(KindCluster::RELEASE)).1;
        packages.extend([tools::kind_needed(contents.release).1, kubectl]);
        images = saved_images(kind, &contents.images, tasks, meter).await?;
    }
    // It confines the scripts that `submit` tries.
    packages.extend(Platform::CURRENT.conda_folder().map(|_| pins::BUBBLEWRAP));
    let needs_helm = tasks.iter().any(Task::uses_helm);
    packages.extend(Platform::CURRENT.conda_folder().filter(|_| needs_helm).map(|_| pins::HELM));
    let mut parts = programs(&packages, meter).await?;
    parts.extend(images);

    let mut manifest = BundleManifest {
        platform: this_platform(),
        node_image: kind.map(|kind| kind.image),
        embedded: embedded.map(|(release, _)| release),
        files: Vec::new(),
    };
    let size = parts.iter().filter_map(|(_, file)| file.metadata().ok()).map(|file| file.len()).sum();
    let bar = meter.bytes(&t!("bundle-writing", path = path.display()), size);
    let out = draft.as_file().try_clone().map_err(Error::file("write", path))?;
    let written = tokio::task::spawn_blocking(move || {
        let mut files = Vec::new();
        for (content, file) in parts {
            manifest.files.push(archive::describe(content, &file)?);
            files.push(file);
        }
        archive::write(&out, &manifest, &files, &bar).map(|()| manifest)
    });
    let manifest = written.await.map_err(|_| Error::Interrupted)?.map_err(Error::file("write", path))?;
    draft.persist(path).map_err(|refused| Error::file("write", path)(refused.error))?;
    Ok(manifest)
}

async fn kind_if_wanted(
    options: &ClusterOptions,
    has_embedded: bool,
    meter: &Meter,
) -> Result<Option<KindCluster>> {
    if options.kind == Some(OwnKind::Embedded) {
        return Ok(None);
    }
    match KindCluster::on_any_engine(options.node_image.as_deref(), meter).await {
        Err(ref error)
            if has_embedded && let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() =>
        {
            meter.warn(&t!("bundle-without-kind", detail));
            Ok(None)
        }
        found => found.map(Some),
    }
}

async fn programs(packages: &[Package], meter: &Meter) -> Result<Vec<(BundleContent, File)>> {
    let mut parts = Vec::new();
    for (title, package) in packages.iter().map(|one| (one.title, one)).collect::<BTreeMap<_, _>>() {
        let folder = package.ensure(meter).await?;
        for name in package.programs {
            let content = BundleContent::Program { name: (*name).to_owned(), package: title.to_owned() };
            parts.push((content, File::open(folder.join(name)).map_err(Error::file("read", &folder))?));
        }
    }
    Ok(parts)
}

/// The node image comes last, since it takes the longest and fails the least.
async fn saved_images(
    kind: &KindCluster,
    inside: &[Image],
    tasks: &[Task],
    meter: &Meter,
) -> Result<Vec<(BundleContent, File)>> {
    let (mut wanted, node_image) = (BTreeSet::from([course_image()]), Image::new(&kind.image));
    for task in tasks {
        wanted.extend(images_of(task)?);
    }
    let mut parts = Vec::new();
    for image in wanted.iter().filter(|image| !inside.contains(image)).chain([&node_image]) {
        if let Err(error) = kind.engine.obtain(image, meter).await {
            if *image == course_image() {
                return Err(error.into());
            }
            meter.warn(&t!("bundle-without-image", error = error.to_string()));
            continue;
        }
        meter.stage(&t!("bundle-saving", image));
        parts.push((BundleContent::Image { name: image.to_string() }, kind.engine.save(image, meter).await?));
    }
    Ok(parts)
}
