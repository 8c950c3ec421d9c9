//! `start` and `reset`: the broken state, new or again, or the learner's work where they left it.

use std::path::PathBuf;

use k8s_openapi::jiff::Timestamp;

use super::lookout::Lookout;
use super::progress::Progress;
use super::upkeep::clear_solved;
use super::{Position, checkpoint, record};
use crate::cluster::{self, Cluster, ClusterOptions, KubectlContext, Work, tools};
use crate::engine::{Attempt, Course, Effort, Stage, TaskRun, Workspace, fleet, handouts};
use crate::support::error::{Error, Result};
use crate::support::files::Lock;
use crate::support::language::t;
use crate::support::process::on_path;
use crate::support::random::random_below;
use crate::task::{Heading, Task};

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
pub struct StartRequest {
    /// For a task with a draw. Another number than the last starts over.
    pub seed: Option<u64>,
    /// Another number than the last starts over, too. It also draws the faults, unless `seed` does.
    pub variant: Option<u64>,
    /// It starts over even with the same draw.
    pub is_fresh: bool,
    pub keep_context: bool,
}

pub struct Started {
    pub how: Begin,
    pub position: Position,
    pub namespace: String,
    pub context: String,
    pub pointing: KubectlContext,
    pub kubectl_on_path: bool,
    /// Some of its pods are on simulated nodes.
    pub is_simulated: bool,
    /// Where the files are that a course's scripts share with the learner.
    pub machine: Option<PathBuf>,
}

/// `None` once every task is finished.
pub fn next_task(workspace: &Workspace) -> Result<Option<String>> {
    Ok(Progress::load(workspace)?.next(workspace).map(str::to_owned))
}

/// The same, of those that simulated nodes will do for.
pub fn next_without_real_nodes(workspace: &Workspace) -> Result<Option<String>> {
    let progress = Progress::load(workspace)?;
    let mut open = progress.open(workspace);
    let fits = |id: &&str| workspace.course.folder(id).is_ok_and(|own| !Heading::of(&own).needs.real_nodes);
    Ok(open.find(fits).map(str::to_owned))
}

pub async fn start(
    workspace: &Workspace,
    id: &str,
    cluster_options: &ClusterOptions,
    request: StartRequest,
) -> Result<Started> {
    let task = admit(workspace.course.task(id)?, request)?;
    let lock = workspace.home.lock(&workspace.meter).await?;
    if !checkpoint::can_go_on(workspace, id)? {
        checkpoint::restore(workspace, &lock, id).await?;
    }
    let real_nodes_for = task.spec.needs.real_nodes.then(|| task.id.clone());
    let cluster_options = &ClusterOptions { real_nodes_for, ..cluster_options.clone() };
    let cluster = cluster::up(&workspace.home, &lock, cluster_options, &workspace.meter).await?;
    let work = begin(workspace, &lock, &cluster, task, Begin::Started, request);
    Lookout { workspace, cluster: &cluster, work: Work::SettingUp }.beside(work).await
}

pub async fn reset(workspace: &Workspace, named: Option<&str>, request: StartRequest) -> Result<Started> {
    let task = admit(workspace.begun(named, &Progress::load(workspace)?)?.0, request)?;
    checkpoint::restore(workspace, &workspace.home.lock(&workspace.meter).await?, &task.id).await?;
    let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
    let lock = workspace.home.lock(&workspace.meter).await?;
    let keep_context = request.keep_context || cluster::keeps_context(&workspace.home);
    let work =
        begin(workspace, &lock, &cluster, task, Begin::Reset, StartRequest { keep_context, ..request });
    Lookout { workspace, cluster: &cluster, work: Work::SettingUp }.beside(work).await
}

/// What can be refused before there is a cluster.
fn admit(task: Task, request: StartRequest) -> Result<Task> {
    if request.seed.is_some() && task.spec.draw.is_none() {
        return Err(Error::Usage(t!("usage-no-draw", task = task.id)));
    }
    cluster::require_nothing_outside(&task)?;
    task.require_consent_to_start()?;
    Ok(task)
}

async fn begin(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    task: Task,
    mut how: Begin,
    request: StartRequest,
) -> Result<Started> {
    // Nothing is changed for a task that cannot run here.
    cluster.require_its_sort(&task).await?;
    let kubectl_on_path = on_path("kubectl").is_some();
    if !kubectl_on_path {
        tools::kubectl(cluster.api.version, &workspace.meter).await?;
    }
    let mut progress = Progress::load(workspace)?;
    let earlier = progress.attempts.get(&task.id).filter(|attempt| attempt.cluster == cluster.id()).cloned();
    let slot = progress.slot(&task.id);
    let namespace = cluster.namespace_for(&slot);
    let attempt = earlier.unwrap_or_else(|| Attempt { slot, ..Attempt::new(cluster.id(), &namespace) });
    // A plain `start` of a solved task is for its lesson, which has the usual names.
    let goes_on = how == Begin::Reset || attempt.stage != Stage::Complete;
    let task = task.varied(request.variant.or(attempt.variant.filter(|_| goes_on)))?;
    let wanted = request.seed.or(request.variant.filter(|_| task.spec.draw.is_some()));
    let seed = wanted.or(attempt.seed).map_or_else(|| random_below(SEEDS), Ok)?;
    let is_same_draw = !request.is_fresh
        && wanted.is_none_or(|seed| attempt.seed == Some(seed))
        && task.variant == attempt.variant;
    let mut task_run = TaskRun::resume(cluster, task.drawn(seed)?, attempt, &workspace.meter);
    if how == Begin::Started && is_same_draw && task_run.attempt.number > 0 && task_run.is_intact().await? {
        how = Begin::Resumed;
    } else if how == Begin::Started {
        ask_to_start_over(workspace, &task_run, is_same_draw).await?;
        if task_run.task.spec.needs.has_a_checkpoint() {
            checkpoint::ask_about_others(workspace, &progress, &task_run.attempt).await?;
        }
    }

    if task_run.task.spec.needs.nodes > 1 || task_run.task.spec.needs.workers > 0 {
        cluster.restore_nodes(&workspace.meter).await?;
    }
    if how != Begin::Reset {
        Box::pin(clear_solved(workspace, lock, cluster, &mut progress, &task_run.task.id)).await?;
    }
    if task_run.task.spec.needs.workers > 0 {
        let may_close_nodes = |own: &&Attempt| {
            own.cluster == cluster.id()
                && own.slot != task_run.attempt.slot
                && !own.footprint.nodes.taints.is_empty()
        };
        for other in progress.attempts.values().filter(may_close_nodes) {
            workspace.meter.warn(&t!("warn-nodes-held", task = other.slot));
        }
    }
    cluster.provide(&task_run.task, lock).await?;
    cluster.preload_images(&task_run.task, &workspace.meter).await?;
    cluster::remember_choice(&workspace.home, request.keep_context, lock, &workspace.meter)?;
    progress.current = Some(task_run.task.id.clone());
    free_other_fleets(workspace, lock, &task_run, &mut progress).await?;
    if how == Begin::Resumed {
        let was_parked = !task_run.attempt.parked.is_empty();
        fleet::bring_back(&mut task_run).await?;
        if was_parked {
            record::renew_pods(workspace, lock, &task_run).await;
        }
        task_run.restore().await?;
    } else {
        let is_a_review =
            request.is_fresh || (task_run.attempt.effort.is_a_review && goes_on && request.variant.is_none());
        let effort = if task_run.is_complete() { Effort::default() } else { task_run.attempt.effort };
        task_run.attempt.effort = Effort { is_a_review, ..effort };
        if request.is_fresh || task_run.attempt.variant != task_run.task.variant {
            handouts::set_aside(workspace, &task_run.attempt)?;
        }
        task_run.prepare().await?;
        // Saved first, so that nothing half set up can be verified.
        progress.attempts.insert(task_run.task.id.clone(), task_run.attempt.clone());
        progress.save(workspace, lock)?;
        task_run.play().await?;
        task_run.attempt.effort.began.get_or_insert_with(Timestamp::now);
        record::begin(workspace, lock, &task_run).await;
    }
    progress.attempts.insert(task_run.task.id.clone(), task_run.attempt.clone());
    progress.save(workspace, lock)?;

    if !workspace.course.lists(&task_run.task.id) || !workspace.course.wants_to_be_remembered() {
        Course::forget(&workspace.home)?;
    }

    let namespace = task_run.namespaces.own.clone();
    let pointing = cluster.point_kubectl_at(Some(&namespace), request.keep_context, &workspace.meter).await?;
    let snapshot = &handouts::offer_all(workspace, &task_run).await?;
    Ok(Started {
        how,
        position: Position::of(workspace, &task_run.task, &task_run.attempt),
        namespace,
        context: cluster.name().to_owned(),
        pointing,
        kubectl_on_path,
        machine: task_run.has_the_cluster().then(|| cluster.machine_folder()),
        is_simulated: snapshot.pods.iter().any(|pod| snapshot.is_on_simulated_node(pod)),
    })
}

/// Before a `start` clears namespaces that may hold the learner's work.
async fn ask_to_start_over(workspace: &Workspace, task_run: &TaskRun<'_>, is_same_draw: bool) -> Result<()> {
    let (attempt, task) = (&task_run.attempt, &task_run.task.id);
    if attempt.number > 0 && task_run.was_repaired() {
        // Its work went then.
        return Ok(());
    }
    // Without an attempt, the namespaces are those of progress that was lost.
    if !(attempt.is_under_way() || attempt.number == 0) || !task_run.has_a_namespace().await? {
        return Ok(());
    }
    let loss = match attempt.step(&task_run.task) {
        Some(_) if !is_same_draw => t!("loss-other-seed", task),
        None if attempt.is_under_way() => t!("loss-step-gone", task),
        _ => t!("loss-cannot-resume", task),
    };
    workspace.consent.to(&loss, &workspace.meter).await
}

async fn free_other_fleets(
    workspace: &Workspace,
    lock: &Lock,
    task_run: &TaskRun<'_>,
    progress: &mut Progress,
) -> Result<()> {
    let cluster = task_run.task_client().cluster;
    let is_idle =
        |attempt: &&Attempt| attempt.slot != task_run.attempt.slot && attempt.runs_a_fleet_on(cluster);
    let idle: Vec<Attempt> = progress.all_attempts().filter(is_idle).cloned().collect();
    for mut attempt in idle {
        attempt.parked = fleet::sizes(&cluster.api, attempt.namespace()).await?;
        // Saved first, since the scaling erases the sizes.
        progress.update(&attempt);
        progress.save(workspace, lock)?;
        for workload in attempt.parked.keys() {
            fleet::scale(&cluster.api, attempt.namespace(), workload, 0).await?;
            workspace.meter.note(&t!("note-fleet-freed", workload, task = attempt.slot));
        }
    }
    if task_run.task.spec.needs.many_pods { Ok(()) } else { cluster.retire_fleet().await }
}
