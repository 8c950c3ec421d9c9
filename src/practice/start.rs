//! `start` and `reset`: the broken state, new or again, or the learner's work where they left it.

use super::progress::{Attempt, Progress};
use super::{Position, Session, Sitting, fleet, handouts};
use crate::cluster::{self, Cluster, Pointing, Wish, tools};
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::language::t;
use crate::support::process::on_path;
use crate::support::random::random_below;
use crate::task::{Task, Values, Variables};

/// Short enough to be read out to a class.
const SEEDS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Begin {
    Started,
    Resumed,
    Reset,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// For a task with a draw. Another number than the last starts over.
    pub seed: Option<u64>,
    pub keep_context: bool,
}

pub struct Started {
    pub how: Begin,
    pub position: Position,
    pub namespace: String,
    pub context: String,
    pub pointing: Pointing,
    pub kubectl_on_path: bool,
    /// Some of its pods are on simulated nodes.
    pub is_simulated: bool,
}

/// `None` once every task is finished.
pub fn next_task(session: &Session) -> Result<Option<String>> {
    Ok(Progress::load(session)?.next(&session.course).map(str::to_owned))
}

pub async fn start(session: &Session, id: &str, wish: &Wish, request: Request) -> Result<Started> {
    let task = admit(session.course.task(id)?, request)?;
    let lock = session.home.lock(&session.meter).await?;
    let cluster = cluster::up(&session.home, &lock, wish, &session.meter).await?;
    begin(session, &lock, &cluster, task, Begin::Started, request).await
}

pub async fn reset(session: &Session, named: Option<&str>, request: Request) -> Result<Started> {
    let task = admit(session.begun(named, &Progress::load(session)?)?.0, request)?;
    let cluster = cluster::open(&session.home, &session.meter).await?;
    let lock = session.home.lock(&session.meter).await?;
    begin(session, &lock, &cluster, task, Begin::Reset, request).await
}

/// What can be refused before there is a cluster.
fn admit(task: Task, request: Request) -> Result<Task> {
    if request.seed.is_some() && task.spec.draw.is_none() {
        return Err(Error::Usage(t!("usage-no-draw", task = task.id)));
    }
    task.require_consent_to_start()?;
    Ok(task)
}

async fn begin(
    session: &Session,
    lock: &Lock,
    cluster: &Cluster,
    task: Task,
    mut how: Begin,
    request: Request,
) -> Result<Started> {
    let kubectl_on_path = on_path("kubectl").is_some();
    if !kubectl_on_path {
        tools::kubectl(cluster.api.version, &session.meter).await?;
    }
    let mut progress = Progress::load(session)?;
    let earlier = progress.attempts.get(&task.id).filter(|attempt| attempt.cluster == cluster.id()).cloned();
    let attempt = earlier.unwrap_or_else(|| Attempt::new(cluster.id(), &cluster.namespace_for(&task.id)));
    let seed = request.seed.or(attempt.seed).map_or_else(|| random_below(SEEDS), Ok)?;
    let is_same_draw = request.seed.is_none_or(|seed| attempt.seed == Some(seed));
    cluster.provide(&task, lock).await?;
    let mut sitting = Sitting::resume(cluster, task.drawn(seed)?, attempt, &session.meter);

    progress.current = Some(sitting.task.id.clone());
    free_other_fleets(session, lock, cluster, &mut progress).await?;
    if how == Begin::Started && is_same_draw && sitting.attempt.number > 0 && sitting.is_intact().await? {
        how = Begin::Resumed;
        fleet::bring_back(&mut sitting).await?;
        sitting.restore().await?;
    } else {
        sitting.prepare().await?;
        // Saved first, so that nothing half set up can be verified.
        progress.attempts.insert(sitting.task.id.clone(), sitting.attempt.clone());
        progress.save(session, lock)?;
        sitting.play().await?;
    }
    progress.attempts.insert(sitting.task.id.clone(), sitting.attempt.clone());
    progress.save(session, lock)?;

    let namespace = sitting.namespaces.own.clone();
    let pointing = cluster.point_kubectl_at(Some(&namespace), request.keep_context, &session.meter).await?;
    let snapshot = &sitting.site().snapshot().await?;
    let variables = Variables { namespaces: &sitting.namespaces, snapshot, known: &Values::new() };
    for name in sitting.task.handouts() {
        handouts::write(&sitting.task, name, &variables, &handouts::folder(session, &sitting.task.id))?;
    }
    Ok(Started {
        how,
        position: Position::of(session, &sitting.task, &sitting.attempt),
        namespace,
        context: cluster.name().to_owned(),
        pointing,
        kubectl_on_path,
        is_simulated: snapshot.pods.iter().any(|pod| snapshot.is_on_simulated_node(pod)),
    })
}

async fn free_other_fleets(
    session: &Session,
    lock: &Lock,
    cluster: &Cluster,
    progress: &mut Progress,
) -> Result<()> {
    let is_idle = |(id, attempt): &(&String, &Attempt)| {
        Some(*id) != progress.current.as_ref()
            && attempt.has_fleet
            && attempt.parked.is_empty()
            && attempt.cluster == cluster.id()
    };
    let idle: Vec<_> =
        progress.attempts.iter().filter(is_idle).map(|(id, attempt)| (id.clone(), attempt.clone())).collect();
    for (task, mut attempt) in idle {
        attempt.parked = fleet::sizes(&cluster.api, &attempt.namespace).await?;
        // Saved first, since the scaling erases the sizes.
        progress.attempts.insert(task.clone(), attempt.clone());
        progress.save(session, lock)?;
        for workload in attempt.parked.keys() {
            fleet::scale(&cluster.api, &attempt.namespace, workload, 0).await?;
            session.meter.note(&t!("note-fleet-freed", workload, task));
        }
    }
    Ok(())
}
