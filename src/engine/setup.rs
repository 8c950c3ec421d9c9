//! Plays a task's start, and waits until its symptom shows.

use std::time::{Duration, Instant};

use kube::api::{DeleteParams, Patch, PatchParams};

use super::client::{TaskClient, post_params};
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
pub async fn play(task_client: TaskClient<'_>, kept: &Kept) -> Result<Facts> {
    simulation::provide_images(task_client.cluster, task_client.task).await?;
    let (mut seen, mut namespaces, mut lacks_domain) =
        (None, task_client.namespaces.clone(), task_client.task.uses_domain());
    for action in &task_client.task.spec.start {
        if let Action::Wait(wait) = action {
            let earlier = seen.take();
            let snapshot = seen.insert(wait_for(task_client, wait, earlier).await?);
            if lacks_domain && let Some(domain) = domain::discover(task_client, snapshot).await? {
                (namespaces.domain, lacks_domain) = (domain, false);
            }
        } else {
            write(TaskClient { namespaces: &namespaces, ..task_client }, action, kept).await?;
            seen = None;
        }
    }
    let mut facts = symptom(TaskClient { namespaces: &namespaces, ..task_client }, seen).await?;
    facts.values.insert(DOMAIN_VARIABLE.to_owned(), namespaces.domain);
    Ok(facts)
}

async fn write(task_client: TaskClient<'_>, action: &Action, kept: &Kept) -> Result<()> {
    let all_of = async |kind: &str| {
        Ok::<_, Error>(task_client.resource(None, kind).await?.within(task_client.api, task_client.namespace))
    };
    match action {
        Action::Apply(path) => {
            for manifest in task_client.task.manifests(path)? {
                if !kept.contains(
                    &[task_client.namespace_of(&manifest), &manifest.kind, &manifest.name].map(str::to_owned),
                ) {
                    task_client.apply(&manifest).await?;
                }
            }
        }
        Action::Patch(change) => {
            let Change { object, merge } = task_client.fill(change).await?;
            let params = PatchParams { field_manager: post_params().field_manager, ..PatchParams::default() };
            let (objects, patch) = (all_of(&object.kind).await?, Patch::Merge(merge));
            Api::call(
                &format!("patch {} {}", object.kind, object.name),
                objects.patch(&object.name, &params, &patch),
            )
            .await?;
        }
        Action::Delete(object) => {
            let (object, params) = (task_client.fill(object).await?, DeleteParams::background());
            let action = format!("delete {} {}", object.kind, object.name);
            Api::call_if_there(&action, all_of(&object.kind).await?.delete(&object.name, &params)).await?;
        }
        Action::LabelNodes { node, labels } => nodes::label(task_client, node.as_ref(), labels).await?,
        Action::Wait(_) => {}
    }
    Ok(())
}

/// `seen` is a snapshot from after the last write, if there is one. Gives the one in which the wait ended.
pub async fn wait_for(
    task_client: TaskClient<'_>,
    wait: &Wait,
    mut seen: Option<Snapshot>,
) -> Result<Snapshot> {
    let (began, mut deadline) = (Instant::now(), Deadline::after(WAIT_LIMIT));
    loop {
        let snapshot = match seen.take() {
            Some(snapshot) => snapshot,
            None => task_client.snapshot().await?,
        };
        let Some(pending) = check::pending(wait, task_client.namespaces, &snapshot) else {
            return Ok(snapshot);
        };
        let what = check::awaited(wait);
        if began.elapsed() > WORTH_SHOWING {
            let counted = pending.count.map(|(there, wanted)| t!("awaited-counted", what, there, wanted));
            task_client.meter.stage(&t!("waiting", what = counted.as_ref().unwrap_or(&what)));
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

async fn symptom(task_client: TaskClient<'_>, mut seen: Option<Snapshot>) -> Result<Facts> {
    let (task, mut deadline) = (task_client.task, Deadline::after(SYMPTOM_LIMIT));
    let all: Vec<&Check> = task.spec.steps.iter().flat_map(|step| &step.checks).collect();
    loop {
        let snapshot = match seen.take() {
            Some(snapshot) => snapshot,
            None => task_client.snapshot().await?,
        };
        let mut observations = task_client.look_further(snapshot, &all).await?;
        // A later step's check may name what is not there yet.
        let variables = Variables {
            namespaces: task_client.namespaces,
            snapshot: &observations.snapshot,
            known: &Values::new(),
        };
        let filled: Vec<Check> = all.iter().filter_map(|check| variables.fill(*check).ok()).collect();
        let of_start = Facts::of_start(&filled, task_client.evidence(&observations, &Facts::default()));
        let Some(wanted) = &task.spec.symptom else {
            return task_client.facts_of_step(0, &of_start, &observations);
        };
        let facts = task_client.facts_of_step(task.first_to_mend(), &of_start, &observations)?;
        let checks = task_client.checks(task.first_to_mend(), &facts)?;
        task_client.ask(&mut observations, &checks, &facts).await?;
        let verdict = check::judge(&checks, task_client.evidence(&observations, &facts));
        if verdict.objections().any(|objection| objection.reason.code() == wanted) {
            return task_client.facts_of_step(0, &of_start, &observations);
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
