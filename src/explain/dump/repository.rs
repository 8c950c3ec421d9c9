//! From the user's paths to environments. A first reading puts everything together, which is mostly the result.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arrange;
use super::collection::Collection;
use super::environment::Environment;
use super::kustomize::{self, Build};
use super::listing::Listing;
use super::outline::Role;
use super::overlay::Overlay;
use super::part::Member;
use super::remark::{Omission, PassedOver, Place, Remarks};
use super::source::Source;
use crate::support::error::Result;
use crate::support::language::t;

/// A file, and if a kustomization builds it, which and how.
struct Use<'a> {
    source: &'a Source,
    built: Option<(&'a Arc<Build>, &'a Overlay)>,
}

/// Each path is a file, a folder or `-`. `namespace` is for objects that name none.
pub fn read_all(paths: &[PathBuf], namespace: Option<&str>) -> Result<(Vec<Environment>, Remarks)> {
    let mut remarks = Remarks::default();
    let Listing { files, kustomizations } = Listing::of(paths, &mut remarks)?;
    let builds =
        kustomize::builds(&kustomizations, files.iter().map(|file| file.path.as_path()), &mut remarks);
    let resources: HashSet<usize> =
        builds.iter().flat_map(|build| &build.resources).map(|(file, _)| *file).collect();
    let mut sources: Vec<Source> = files.into_iter().map(Source::new).collect();
    let (mut everything, unchanged) = (Collection::default(), Overlay::default());
    for (number, source) in sources.iter_mut().enumerate() {
        let is_resource = resources.contains(&number);
        if let Some(build) = builds.iter().find(|build| !is_resource && build.patches.contains(&number)) {
            let patch = PassedOver::new(Omission::Patch, Place::of(&source.path), t!("files-patch"));
            remarks.passed_over.push(PassedOver { command: build.command.clone(), ..patch });
        } else {
            source.survey(is_resource.then_some(&unchanged), &mut everything, &mut remarks)?;
        }
    }
    let builds: Vec<_> =
        builds.into_iter().map(|build| Arc::new(assess(build, &sources, &mut remarks))).collect();

    let plain = sources
        .iter()
        .enumerate()
        .filter(|(number, source)| source.has_objects && !resources.contains(number));
    let plain = without_unlisted(plain.map(|(_, source)| source).collect(), &kustomizations, &mut remarks);
    let mut uses: Vec<Use> = plain.into_iter().map(|source| Use { source, built: None }).collect();
    let groups = if builds.is_empty() && uses.len() < 2 {
        vec![(0..uses.len()).collect()]
    } else {
        group(&mut uses, &builds, &sources)
    };
    let is_one = matches!(&groups[..], [only] if only.len() == uses.len())
        && builds.is_empty()
        && sources.iter().all(|source| source.broken.is_empty());
    let mut everything = Some(everything).filter(|_| is_one);
    let environment = |group: &BTreeSet<usize>| {
        let own: Vec<&Use> = group.iter().map(|number| &uses[*number]).collect();
        let collection = everything.take().map_or_else(|| collect(&own), Ok)?;
        let mut environment =
            with_origins(Environment::of(collection.into_snapshot(namespace)), &own, &sources);
        let workloads =
            own.iter().flat_map(|own| &own.source.outlines).filter(|own| own.role == Role::Workload);
        let folders = workloads.filter_map(|own| Some(Path::new(&*own.place.file).parent()?.to_owned()));
        environment.workload_folders = (groups.len() > 1).then(|| folders.collect());
        Ok(environment)
    };
    Ok((groups.iter().map(environment).collect::<Result<_>>()?, remarks))
}

/// What lies beside a kustomization and is not listed is not applied, unless it has Services of its own.
fn without_unlisted<'a>(
    mut plain: Vec<&'a Source>,
    kustomizations: &[PathBuf],
    remarks: &mut Remarks,
) -> Vec<&'a Source> {
    let mut folders: HashSet<_> = kustomizations.iter().map(|path| path.parent()).collect();
    for source in plain.iter().filter(|source| source.outlines.iter().any(|own| own.role == Role::Service)) {
        folders.remove(&source.path.parent());
    }
    for source in plain.extract_if(.., |own| !own.outlines.is_empty() && folders.contains(&own.path.parent()))
    {
        let place = Place::of(&source.path);
        remarks.passed_over.push(PassedOver::new(Omission::Unlisted, place, t!("files-unlisted")));
    }
    plain
}

/// Says what is not modelled, and doubts a build whose resources make no sense as they are.
fn assess(mut build: Build, sources: &[Source], remarks: &mut Remarks) -> Build {
    let (mut seen, mut is_odd) = (HashSet::new(), false);
    for (file, overlay) in &build.resources {
        for own in &sources[*file].outlines {
            let namespace = overlay.namespace.as_ref().unwrap_or(&own.namespace);
            // Only a prefix can keep two of a name apart, and only an overlay elsewhere can label these pods.
            is_odd |= !seen.insert((&own.kind, namespace.clone(), &own.name))
                || (own.role == Role::Workload
                    && matches!(own.kind.as_str(), "Deployment" | "StatefulSet" | "DaemonSet")
                    && own.labels.is_empty()
                    && overlay.pods.is_empty());
        }
    }
    if is_odd {
        build.doubt_all();
    }
    if build.is_partial {
        let partial =
            PassedOver::new(Omission::Kustomization, Place::of(&build.file), t!("files-kustomization"));
        remarks.passed_over.push(PassedOver { command: build.command.clone(), ..partial });
    }
    build
}

/// Adds the uses that the builds make, and gives each environment's by their numbers.
fn group<'a>(
    uses: &mut Vec<Use<'a>>,
    builds: &'a [Arc<Build>],
    sources: &'a [Source],
) -> Vec<BTreeSet<usize>> {
    let files = uses.iter().map(|own| own.source.path.as_path()).zip(0..).collect();
    let mut built = Vec::new();
    for build in builds {
        let first = uses.len();
        let all = build
            .resources
            .iter()
            .map(|(file, overlay)| Use { source: &sources[*file], built: Some((build, overlay)) });
        uses.extend(all.filter(|own| own.source.has_objects));
        built.push((build.file.as_path(), (first..uses.len()).collect()));
    }
    let members: Vec<_> = uses
        .iter()
        .map(|own| Member { outlines: &own.source.outlines, namespace: own.namespace() })
        .collect();
    arrange::environments(&members, files, built)
}

fn collect(uses: &[&Use]) -> Result<Collection> {
    let mut collection = Collection::default();
    for own in uses {
        own.source.read(own.built.map(|(_, overlay)| overlay), &mut collection)?;
    }
    Ok(collection)
}

fn with_origins(mut environment: Environment, uses: &[&Use], sources: &[Source]) -> Environment {
    for own in uses {
        for outline in &own.source.outlines {
            environment.note(outline, own.namespace(), own.built.map(|(build, _)| build));
        }
    }
    let folders: HashSet<_> = uses.iter().map(|own| own.source.path.parent()).collect();
    let beside = sources
        .iter()
        .filter(|source| !source.unread_workloads.is_empty() && folders.contains(&source.path.parent()));
    environment.unread_workloads = beside.flat_map(|source| source.unread_workloads.clone()).collect();
    environment
}

impl<'a> Use<'a> {
    fn namespace(&self) -> Option<&'a str> {
        self.built.and_then(|(_, overlay)| overlay.namespace.as_deref())
    }
}
