//! `start` and `reset`: the broken state, new or again, or the learner's work where they left it.

use super::progress::Progress;
use super::{Position, record};
use crate::cluster::{self, Cluster, Pointing, Wish, tools};
use crate::engine::{Attempt, Session, Sitting, fleet, handouts};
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
    let keep_context = request.keep_context || cluster::keeps_context(&session.home);
    begin(session, &lock, &cluster, task, Begin::Reset, Request { keep_context, ..request }).await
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
    let slot = progress.slot(&task.id);
    let namespace = cluster.namespace_for(&slot);
    let attempt = earlier.unwrap_or_else(|| Attempt { slot, ..Attempt::new(cluster.id(), &namespace) });
    let seed = request.seed.or(attempt.seed).map_or_else(|| random_below(SEEDS), Ok)?;
    let is_same_draw = request.seed.is_none_or(|seed| attempt.seed == Some(seed));
    let mut sitting = Sitting::resume(cluster, task.drawn(seed)?, attempt, &session.meter);
    if how == Begin::Started && is_same_draw && sitting.attempt.number > 0 && sitting.is_intact().await? {
        how = Begin::Resumed;
    } else if how == Begin::Started {
        ask_to_start_over(session, &sitting, is_same_draw).await?;
    }

    cluster.provide(&sitting.task, lock).await?;
    cluster::remember_choice(&session.home, request.keep_context, lock, &session.meter)?;
    progress.current = Some(sitting.task.id.clone());
    free_other_fleets(session, lock, &sitting, &mut progress).await?;
    if how == Begin::Resumed {
        let was_parked = !sitting.attempt.parked.is_empty();
        fleet::bring_back(&mut sitting).await?;
        if was_parked {
            record::renew_pods(session, lock, &sitting).await;
        }
        sitting.restore().await?;
    } else {
        sitting.prepare().await?;
        // Saved first, so that nothing half set up can be verified.
        progress.attempts.insert(sitting.task.id.clone(), sitting.attempt.clone());
        progress.save(session, lock)?;
        sitting.play().await?;
        record::begin(session, lock, &sitting).await;
    }
    progress.attempts.insert(sitting.task.id.clone(), sitting.attempt.clone());
    progress.save(session, lock)?;

    let namespace = sitting.namespaces.own.clone();
    let pointing = cluster.point_kubectl_at(Some(&namespace), request.keep_context, &session.meter).await?;
    let snapshot = &sitting.site().snapshot().await?;
    let variables = Variables { namespaces: &sitting.namespaces, snapshot, known: &Values::new() };
    let folder = handouts::folder(session, &sitting.attempt);
    for name in sitting.task.handouts() {
        handouts::offer(&sitting.task, name, &variables, &folder, session)?;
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

/// Before a `start` clears namespaces that may hold the learner's work.
async fn ask_to_start_over(session: &Session, sitting: &Sitting<'_>, is_same_draw: bool) -> Result<()> {
    let (attempt, task) = (&sitting.attempt, &sitting.task.id);
    // Without an attempt, the namespaces are those of progress that was lost.
    if !(attempt.is_under_way() || attempt.number == 0) || !sitting.has_a_namespace().await? {
        return Ok(());
    }
    let loss = match attempt.step(&sitting.task) {
        Some(_) if !is_same_draw => t!("loss-other-seed", task),
        None if attempt.is_under_way() => t!("loss-step-gone", task),
        _ => t!("loss-cannot-resume", task),
    };
    session.consent.to(&loss, &session.meter).await
}

async fn free_other_fleets(
    session: &Session,
    lock: &Lock,
    sitting: &Sitting<'_>,
    progress: &mut Progress,
) -> Result<()> {
    let cluster = sitting.site().cluster;
    let is_idle =
        |attempt: &&Attempt| attempt.slot != sitting.attempt.slot && attempt.runs_a_fleet_on(cluster);
    let idle: Vec<Attempt> = progress.all_attempts().filter(is_idle).cloned().collect();
    for mut attempt in idle {
        attempt.parked = fleet::sizes(&cluster.api, &attempt.namespace).await?;
        // Saved first, since the scaling erases the sizes.
        progress.update(&attempt);
        progress.save(session, lock)?;
        for workload in attempt.parked.keys() {
            fleet::scale(&cluster.api, &attempt.namespace, workload, 0).await?;
            session.meter.note(&t!("note-fleet-freed", workload, task = attempt.slot));
        }
    }
    if sitting.task.spec.needs.many_pods { Ok(()) } else { cluster.retire_fleet().await }
}
