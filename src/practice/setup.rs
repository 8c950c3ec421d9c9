//! Plays a task's start, and waits until its symptom shows.

use std::time::{Duration, Instant};

use kube::api::{DeleteParams, Patch, PatchParams};
use serde_json::Value;

use super::site::Site;
use super::sweep::Kept;
use crate::check::{self, Facts, Patience, Scene};
use crate::snapshot::Snapshot;
use crate::source::{Api, Catalog};
use crate::support::error::{Error, Result};
use crate::support::time::Deadline;
use crate::task::{Action, ObjectRef, SPEC_FILE, Wait};

/// Long enough for the first pull of the workload's image.
const WAIT_LIMIT: Duration = Duration::from_mins(3);
const SYMPTOM_LIMIT: Duration = Duration::from_secs(15);
/// A shorter wait is not worth a line.
pub const WORTH_SHOWING: Duration = Duration::from_millis(300);

pub async fn play(site: Site<'_>, catalog: &Catalog, kept: &Kept) -> Result<Facts> {
    let mut seen = None;
    for action in &site.task.spec.start {
        if let Action::Wait(wait) = action {
            seen = Some(wait_for(site, wait, seen).await?);
        } else {
            write(site, action, catalog, kept).await?;
            seen = None;
        }
    }
    symptom(site, seen).await
}

async fn write(site: Site<'_>, action: &Action, catalog: &Catalog, kept: &Kept) -> Result<()> {
    let locate = async |object: &ObjectRef| {
        let name =
            site.fill(&Value::from(object.name.as_str())).await?.as_str().unwrap_or_default().to_owned();
        Ok::<_, Error>((site.resource(catalog, None, &object.kind)?.within(site.api, site.namespace), name))
    };
    match action {
        Action::Apply(path) => {
            for manifest in site.task.manifests(path)? {
                if !kept.contains(&(manifest.kind.clone(), manifest.name.clone())) {
                    site.apply(catalog, &manifest).await?;
                }
            }
        }
        Action::Patch { object, merge } => {
            let ((objects, name), patch) = (locate(object).await?, Patch::Merge(site.fill(merge).await?));
            let params = PatchParams {
                field_manager: super::site::post_params().field_manager,
                ..PatchParams::default()
            };
            Api::call(&format!("patch {} {name}", object.kind), objects.patch(&name, &params, &patch))
                .await?;
        }
        Action::Delete(object) => {
            let (objects, name) = locate(object).await?;
            Api::call_if_there(
                &format!("delete {} {name}", object.kind),
                objects.delete(&name, &DeleteParams::background()),
            )
            .await?;
        }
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
        let Some(pending) = check::pending(wait, site.namespace, &snapshot) else { return Ok(snapshot) };
        if began.elapsed() > WORTH_SHOWING {
            let count = pending.count.map(|(there, wanted)| format!(" ({there} of {wanted})"));
            site.meter.stage(&format!("Waiting for {wait}{}", count.unwrap_or_default()));
        }
        let is_hopeless = pending.obstacle.as_ref().is_some_and(|obstacle| {
            obstacle.reason.is_cluster_fault() && matches!(obstacle.patience, Patience::For(limit) if began.elapsed() > limit.max(WAIT_LIMIT / 3))
        });
        if is_hopeless || !deadline.pause().await {
            let advice =
                pending.obstacle.map_or("See `k8s-practice cluster status`.".to_owned(), |obstacle| {
                    obstacle.reason.to_string()
                });
            return Err(Error::Timeout { what: wait.to_string(), advice });
        }
    }
}

async fn symptom(site: Site<'_>, mut seen: Option<Snapshot>) -> Result<Facts> {
    let mut deadline = Deadline::after(SYMPTOM_LIMIT);
    loop {
        let snapshot = &match seen.take() {
            Some(snapshot) => snapshot,
            None => site.snapshot().await?,
        };
        let facts = Facts::capture(site.namespace, snapshot);
        let Some(wanted) = &site.task.spec.symptom else { return Ok(facts) };
        let verdict =
            check::judge(&site.task.checks(0), Scene { namespace: site.namespace, snapshot, facts: &facts });
        if verdict.objections().any(|objection| objection.reason.code() == wanted) {
            return Ok(facts);
        }
        if !deadline.pause().await {
            let found = verdict.objection().map_or("nothing wrong", |objection| objection.reason.code());
            return Err(site
                .task
                .folder
                .mistake(SPEC_FILE, format!("its symptom is {wanted}, but its start shows {found}")));
        }
    }
}
