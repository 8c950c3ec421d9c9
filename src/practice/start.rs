//! `start` and `reset`: the broken state, new or again, or the learner's work where they left it.

use super::baseline::{Baseline, inventory};
use super::progress::{Attempt, Progress, Stage};
use super::site::Site;
use super::sweep::{Kept, sweep};
use super::{Session, namespace, setup};
use crate::check::Facts;
use crate::cluster::{self, Cluster, Pointing, Wish, tools};
use crate::source::Catalog;
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::process::on_path;
use crate::support::text::is_dns_label;
use crate::task::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Begin {
    Started,
    Resumed,
    Reset,
}

pub struct Started {
    pub how: Begin,
    pub task: Task,
    pub step: usize,
    pub complete: bool,
    pub namespace: String,
    pub context: String,
    pub pointing: Pointing,
    pub kubectl_on_path: bool,
    /// Some of its pods are on simulated nodes.
    pub is_simulated: bool,
}

pub async fn start(session: &Session, id: &str, wish: &Wish, keep_context: bool) -> Result<Started> {
    let task = session.course.task(id)?;
    let lock = session.home.lock(&session.meter).await?;
    let cluster = cluster::up(&session.home, &lock, wish, &session.meter).await?;
    begin(session, &lock, &cluster, task, Begin::Started, keep_context).await
}

pub async fn reset(session: &Session, named: Option<&str>, keep_context: bool) -> Result<Started> {
    let progress = Progress::load(session)?;
    let task = session.task(named, &progress)?;
    if !progress.attempts.contains_key(&task.id) {
        return Err(session.not_started(&format!("Task {} has not been started", task.id), &task.id));
    }
    let cluster = cluster::open(&session.home, &session.meter).await?;
    let lock = session.home.lock(&session.meter).await?;
    begin(session, &lock, &cluster, task, Begin::Reset, keep_context).await
}

async fn begin(
    session: &Session,
    lock: &Lock,
    cluster: &Cluster,
    task: Task,
    mut how: Begin,
    keep_context: bool,
) -> Result<Started> {
    let kubectl_on_path = on_path("kubectl").is_some();
    if !kubectl_on_path {
        tools::kubectl(cluster.api.version, &session.meter).await?;
    }
    let mut progress = Progress::load(session)?;
    let earlier = progress.attempts.get(&task.id).filter(|attempt| attempt.cluster == cluster.id()).cloned();
    let namespace = cluster.namespace_for(&task.id);
    if !is_dns_label(&namespace) {
        return Err(Error::Usage(format!(
            "`{namespace}` is too long for a namespace. Use a shorter --namespace-prefix."
        )));
    }
    cluster.provide(&task, lock).await?;
    let site = Site { api: &cluster.api, task: &task, namespace: &namespace, meter: &session.meter };

    progress.current = Some(task.id.clone());
    let attempt = match earlier {
        Some(attempt) if how == Begin::Started && can_resume(site, &attempt).await? => {
            how = Begin::Resumed;
            attempt
        }
        earlier => {
            let (number, baseline) =
                earlier.map_or_else(Default::default, |attempt| (attempt.number, attempt.baseline));
            let (cluster_id, namespace) = (cluster.id().to_owned(), namespace.clone());
            let mut attempt = Attempt {
                number: number + 1,
                cluster: cluster_id,
                namespace,
                stage: Stage::SettingUp,
                facts: Facts::default(),
                baseline,
            };
            // Saved first, so that nothing half set up can be verified.
            progress.attempts.insert(task.id.clone(), attempt.clone());
            progress.save(session, lock)?;
            (attempt.facts, attempt.baseline) = set_up(site, cluster, &attempt.baseline).await?;
            attempt.stage = Stage::at(&task, 0);
            attempt
        }
    };
    let (step, complete) = (attempt.step(&task).unwrap_or_default(), attempt.stage == Stage::Complete);
    progress.attempts.insert(task.id.clone(), attempt);
    progress.save(session, lock)?;
    let pointing = cluster.point_kubectl_at(Some(&namespace), keep_context, &session.meter).await?;
    let snapshot = site.snapshot().await?;
    let is_simulated = snapshot.pods.iter().any(|pod| snapshot.is_on_simulated_node(pod));
    Ok(Started {
        is_simulated,
        how,
        task,
        step,
        complete,
        namespace,
        context: cluster.name().to_owned(),
        pointing,
        kubectl_on_path,
    })
}

async fn can_resume(site: Site<'_>, attempt: &Attempt) -> Result<bool> {
    Ok(attempt.step(site.task).is_some()
        && namespace::get(site).await?.is_some_and(|found| namespace::is_intact(&found, &attempt.baseline)))
}

async fn set_up(site: Site<'_>, cluster: &Cluster, earlier: &Baseline) -> Result<(Facts, Baseline)> {
    let catalog = Catalog::discover(site.api).await?;
    let found = match namespace::get(site).await {
        // The review below names this permission together with the others.
        Err(Error::Forbidden { .. }) => None,
        other => other?,
    };
    cluster.require_permissions(site.task, site.namespace, found.is_some(), &catalog).await?;
    let namespace = namespace::ensure(site, found, cluster.id(), earlier, &catalog).await?;
    cluster.require_families(site.task, site.namespace).await?;
    let kept = if namespace.is_new { Kept::new() } else { sweep(site, &catalog, earlier).await? };
    let facts = setup::play(site, &catalog, &kept).await?;
    let objects =
        inventory(site, &catalog).await?.iter().map(|item| (item.uid().to_owned(), item.digest())).collect();
    Ok((facts, Baseline { namespace: Some(namespace.state), objects }))
}
