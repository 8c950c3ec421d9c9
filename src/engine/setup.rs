//! Plays a task's start, and waits until its symptom shows.

use std::time::Duration;

use super::act::{Actor, Performed, perform};
use super::client::TaskClient;
use super::sweep::Kept;
use super::{domain, namespace, wait};
use crate::check::{self, Facts};
use crate::cluster::simulation;
use crate::snapshot::Snapshot;
use crate::support::error::Result;
use crate::support::time::Deadline;
use crate::task::{Action, Check, DOMAIN_VARIABLE, SPEC_FILE, Values, Variables};

const SYMPTOM_LIMIT: Duration = Duration::from_secs(15);

/// Gives the facts of the first step.
pub async fn play(task_client: TaskClient<'_>, kept: &Kept) -> Result<Facts> {
    simulation::provide_images(task_client.cluster, task_client.task).await?;
    let (mut seen, mut namespaces, mut lacks_domain) =
        (None, task_client.namespaces.clone(), task_client.task.uses_domain());
    let of_first_step = task_client.task.spec.steps.iter().take(1).flat_map(|step| &step.start);
    for action in task_client.task.spec.start.iter().chain(of_first_step) {
        if let Action::Wait(wait) = action {
            let earlier = seen.take();
            let wait = TaskClient { namespaces: &namespaces, ..task_client }.fill(wait).await?;
            let snapshot = seen.insert(wait::until(task_client, &wait, earlier).await?);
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
    let (task, actor) = (task_client.task, Actor::from(task_client));
    if let Action::Apply(path) = action {
        for manifest in task.manifests(path)? {
            if !kept.contains(
                &[task_client.namespace_of(&manifest), &manifest.kind, &manifest.name].map(str::to_owned),
            ) {
                actor.apply(&manifest).await?;
            }
        }
    } else if let Action::Script(script) = action {
        Box::pin(task_client.set_up_by(script)).await?;
    } else if let Action::Patch(patch) = action
        && patch.is_of_a_namespace()
    {
        namespace::play(task_client, patch).await?;
    } else if let Performed::Refused(why) = perform(actor, action).await? {
        return Err(task.folder.at(SPEC_FILE, &["start"], format!("its start cannot go on: {why}")).into());
    }
    Ok(())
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
        observations.decisions = task_client.ask(&observations, &checks, &facts).await?;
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
