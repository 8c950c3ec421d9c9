//! Plays a task's start, and waits until its symptom shows.

use std::time::{Duration, Instant};

use kube::api::{DeleteParams, Patch, PatchParams};

use super::client::{Site, post_params};
use super::sweep::Kept;
use super::{domain, nodes};
use crate::check::{self, Facts, Patience};
use crate::cluster::simulation;
use crate::kube::Api;
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::time::Deadline;
use crate::task::{Action, Change, Check, DOMAIN_VARIABLE, SPEC_FILE, Values, Variables, Wait};

/// Long enough for the first pull of the workload's image.
const WAIT_LIMIT: Duration = Duration::from_mins(3);
const SYMPTOM_LIMIT: Duration = Duration::from_secs(15);
/// A shorter wait is not worth a line.
pub const WORTH_SHOWING: Duration = Duration::from_millis(300);

/// Gives the facts of the first step.
pub async fn play(site: Site<'_>, kept: &Kept) -> Result<Facts> {
    simulation::provide_images(site.cluster, site.task).await?;
    let (mut seen, mut namespaces, mut lacks_domain) =
        (None, site.namespaces.clone(), site.task.uses_domain());
    for action in &site.task.spec.start {
        if let Action::Wait(wait) = action {
            let earlier = seen.take();
            let snapshot = seen.insert(wait_for(site, wait, earlier).await?);
            if lacks_domain && let Some(domain) = domain::discover(site, snapshot).await? {
                (namespaces.domain, lacks_domain) = (domain, false);
            }
        } else {
            write(Site { namespaces: &namespaces, ..site }, action, kept).await?;
            seen = None;
        }
    }
    let mut facts = symptom(Site { namespaces: &namespaces, ..site }, seen).await?;
    facts.values.insert(DOMAIN_VARIABLE.to_owned(), namespaces.domain);
    Ok(facts)
}

async fn write(site: Site<'_>, action: &Action, kept: &Kept) -> Result<()> {
    let all_of =
        async |kind: &str| Ok::<_, Error>(site.resource(None, kind).await?.within(site.api, site.namespace));
    match action {
        Action::Apply(path) => {
            for manifest in site.task.manifests(path)? {
                if !kept.contains(
                    &[site.namespace_of(&manifest), &manifest.kind, &manifest.name].map(str::to_owned),
                ) {
                    site.apply(&manifest).await?;
                }
            }
        }
        Action::Patch(change) => {
            let Change { object, merge } = site.fill(change).await?;
            let params = PatchParams { field_manager: post_params().field_manager, ..PatchParams::default() };
            let (objects, patch) = (all_of(&object.kind).await?, Patch::Merge(merge));
            Api::call(
                &format!("patch {} {}", object.kind, object.name),
                objects.patch(&object.name, &params, &patch),
            )
            .await?;
        }
        Action::Delete(object) => {
            let (object, params) = (site.fill(object).await?, DeleteParams::background());
            let action = format!("delete {} {}", object.kind, object.name);
            Api::call_if_there(&action, all_of(&object.kind).await?.delete(&object.name, &params)).await?;
        }
        Action::LabelNodes { node, labels } => nodes::label(site, node.as_ref(), labels).await?,
        Action::Wait(_) => {}
    }
    Ok(())
}

/// `seen` is a snapshot from after the last write, if there is one. Gives the one in which the wait ended.
pub async fn wait_for(site: Site<'_>, wait: &Wait, mut seen: Option<Snapshot>) -> Result<Snapshot> {
    let (began, mut deadline) = (Instant::now(), Deadline::after(WAIT_LIMIT));
    loop {
        let snapshot = match seen.take() {
            Some(snapshot) => snapshot,
            None => site.snapshot().await?,
        };
        let Some(pending) = check::pending(wait, site.namespaces, &snapshot) else { return Ok(snapshot) };
        let what = check::awaited(wait);
        if began.elapsed() > WORTH_SHOWING {
            let counted = pending.count.map(|(there, wanted)| t!("awaited-counted", what, there, wanted));
            site.meter.stage(&t!("waiting", what = counted.as_ref().unwrap_or(&what)));
        }
        let is_hopeless = pending.obstacle.as_ref().is_some_and(|obstacle| {
            obstacle.reason.is_cluster_fault() && matches!(obstacle.patience, Patience::For(limit) if began.elapsed() > limit.max(WAIT_LIMIT / 3))
        });
        if is_hopeless || !deadline.pause().await {
            let advice =
                pending.obstacle.map_or("See `k8s-practice cluster status`.".to_owned(), |obstacle| {
                    obstacle.reason.to_string()
                });
            return Err(Error::Timeout { what, advice });
        }
    }
}

async fn symptom(site: Site<'_>, mut seen: Option<Snapshot>) -> Result<Facts> {
    let (task, mut deadline) = (site.task, Deadline::after(SYMPTOM_LIMIT));
    let all: Vec<&Check> = task.spec.steps.iter().flat_map(|step| &step.checks).collect();
    loop {
        let snapshot = match seen.take() {
            Some(snapshot) => snapshot,
            None => site.snapshot().await?,
        };
        let sight = site.look_further(snapshot, &all).await?;
        // A later step's check may name what is not there yet.
        let variables =
            Variables { namespaces: site.namespaces, snapshot: &sight.snapshot, known: &Values::new() };
        let filled: Vec<Check> = all.iter().filter_map(|check| variables.fill(*check).ok()).collect();
        let of_start = Facts::of_start(&filled, site.scene(&sight, &Facts::default()));
        let Some(wanted) = &task.spec.symptom else { return site.facts_of_step(0, &of_start, &sight) };
        let facts = site.facts_of_step(task.first_to_mend(), &of_start, &sight)?;
        let verdict = check::judge(&site.checks(task.first_to_mend(), &facts)?, site.scene(&sight, &facts));
        if verdict.objections().any(|objection| objection.reason.code() == wanted) {
            return site.facts_of_step(0, &of_start, &sight);
        }
        if !deadline.pause().await {
            let found = verdict.objection().map_or("nothing wrong", |objection| objection.reason.code());
            return Err(task
                .folder
                .at(SPEC_FILE, &["symptom"], format!("its symptom is {wanted}, but its start shows {found}"))
                .into());
        }
    }
}
