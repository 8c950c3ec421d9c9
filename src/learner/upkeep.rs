//! `clean`, `cluster up` and `cluster down`, which concern both the cluster and the learner's progress.

use super::lookout::Lookout;
use super::progress::Progress;
use super::spacing::Recall;
use super::{checkpoint, record};
use crate::cluster::{self, Cluster, ClusterOptions, KubectlContext, Removed, Work};
use crate::engine::footprint::{Footprint, release_borrowed};
use crate::engine::{Attempt, Stage, Workspace, handouts, scratch};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::language::t;
use crate::task::{Heading, Namespaces};

pub struct Cleaned {
    pub tasks: Vec<String>,
}

/// The cluster alone, with kubectl in the current task's namespace if that task is on it.
pub async fn bring_up(
    workspace: &Workspace,
    cluster_options: &ClusterOptions,
    keep_context: bool,
    exam_slot: Option<&str>,
) -> Result<KubectlContext> {
    let lock = workspace.home.lock(&workspace.meter).await?;
    let cluster = cluster::up(&workspace.home, &lock, cluster_options, &workspace.meter).await?;
    cluster::remember_choice(&workspace.home, keep_context, &lock, &workspace.meter)?;
    let progress = Progress::load(workspace)?;
    if let Ok(task_run) =
        workspace.attempted(None, &progress).and_then(|attempted| workspace.task_run(&cluster, attempted))
    {
        task_run.restore().await?;
    }
    let of_exam =
        exam_slot.and_then(|slot| progress.attempts.get(slot)).map(|own| own.namespace().to_owned());
    let namespace = if exam_slot.is_some() { of_exam } else { current_namespace(workspace, &cluster)? };
    cluster.point_kubectl_at(namespace.as_deref(), keep_context, &workspace.meter).await
}

/// That of the task that was started last, if it is on the cluster.
pub fn current_namespace(workspace: &Workspace, cluster: &Cluster) -> Result<Option<String>> {
    let progress = Progress::load(workspace)?;
    Ok(progress.current.as_ref().and_then(|id| {
        let attempt = progress.attempts.get(id).filter(|attempt| attempt.cluster == cluster.id())?;
        let needs = Heading::of(&workspace.course.folder(id).unwrap_or_default()).needs;
        Some(Namespaces::new(attempt.namespace(), &needs).own)
    }))
}

/// Takes a task off the cluster, or else every one that is solved as it stands. They stay finished.
pub async fn clean(workspace: &Workspace, named: Option<&str>) -> Result<Cleaned> {
    let progress = Progress::load(workspace)?;
    let tasks: Vec<String> = match named {
        Some(id) if progress.attempts.contains_key(id) => vec![id.to_owned()],
        Some(id) => workspace.course.folder(id).map(|_| Vec::new())?,
        None => progress
            .attempts
            .iter()
            .filter(|(_, attempt)| attempt.stage == Stage::Complete)
            .map(|(id, _)| id.clone())
            .collect(),
    };
    // Its API server may be down, so the question cannot wait for the cluster.
    let broken = tasks.iter().find(|id| checkpoint::is_broken_for(workspace, &progress, id));
    if let Some(id) = broken {
        ask_about_unfinished(workspace, progress.attempts.get(id).into_iter()).await?;
        checkpoint::restore(workspace, &workspace.home.lock(&workspace.meter).await?, id).await?;
    }
    if !tasks.is_empty() {
        let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
        let lock = workspace.home.lock(&workspace.meter).await?;
        let mut progress = Progress::load(workspace)?;
        for id in &tasks {
            let lookout = Lookout { workspace, cluster: &cluster, work: Work::Removing };
            let on_it = progress.attempts.get(id).filter(|attempt| attempt.cluster == cluster.id());
            if let Some(attempt) = on_it {
                ask_about_unfinished(workspace, [attempt].into_iter().filter(|_| broken != Some(id))).await?;
                lookout.beside(attempt.footprint.remove(&cluster, &workspace.meter)).await?;
            }
            forget(workspace, &lock, &mut progress, id)?;
        }
        if !progress.all_attempts().any(|attempt| attempt.runs_a_fleet_on(&cluster)) {
            cluster.retire_fleet().await?;
        }
    }
    Ok(Cleaned { tasks })
}

/// Before `next` is started, so that the cluster never fills. A task that cannot be removed does not stop it.
pub(super) async fn clear_solved(
    workspace: &Workspace,
    lock: &Lock,
    cluster: &Cluster,
    progress: &mut Progress,
    next: &str,
) -> Result<()> {
    let is_done_with = |(id, attempt): &(&String, &Attempt)| {
        *id != next && attempt.stage == Stage::Complete && attempt.cluster == cluster.id()
    };
    let solved = progress.attempts.iter().filter(is_done_with);
    let solved: Vec<_> = solved.map(|(id, attempt)| (id.clone(), attempt.footprint.clone())).collect();
    for (task, footprint) in solved {
        match footprint.remove(cluster, &workspace.meter).await {
            Ok(()) => {
                forget(workspace, lock, progress, &task)?;
                workspace.meter.note(&t!("note-solved-cleared", task));
            }
            Err(error) => workspace.meter.warn(&t!("warn-solved-stays", task, cause = error.to_string())),
        }
    }
    Ok(())
}

/// Once nothing of the task is on the cluster. It stays finished, and `submit` keeps its record.
fn forget(workspace: &Workspace, lock: &Lock, progress: &mut Progress, id: &str) -> Result<()> {
    let Some(attempt) = progress.attempts.remove(id) else { return Ok(()) };
    // A first go with no help may have been only a look.
    let was_tried = progress.finished.contains(id) || attempt.effort.saw_hint || attempt.effort.saw_solution;
    if attempt.is_under_way() && was_tried {
        progress.rate(id, Recall::Failed);
    }
    handouts::remove(workspace, &attempt)?;
    record::close(workspace, &attempt)?;
    progress.current.take_if(|current| current == id);
    progress.save(workspace, lock)
}

/// The work on the cluster goes with it. What stays is which tasks are finished, if any are.
pub async fn take_down(workspace: &Workspace) -> Result<Removed> {
    if !workspace.home.exists() {
        return Ok(Removed::default());
    }
    scratch::remove_abandoned(workspace).await?;
    let lock = workspace.home.lock(&workspace.meter).await?;
    let mut progress = Progress::load(workspace)?;
    let id = cluster::id(&workspace.home, &lock, &workspace.meter).await?;
    let on_it = || progress.all_attempts().filter(|attempt| Some(&attempt.cluster) == id.as_ref());
    ask_about_unfinished(workspace, on_it()).await?;
    let footprints: Vec<&Footprint> = on_it().map(|attempt| &attempt.footprint).collect();
    let namespaces: Vec<String> =
        progress.all_attempts().flat_map(|own| own.footprint.names()).map(str::to_owned).collect();
    release_borrowed(&workspace.home, &lock, &footprints, &workspace.meter).await;
    let removed = cluster::down(&workspace.home, &lock, &namespaces, &workspace.meter).await?;
    progress.all_attempts().try_for_each(|attempt| handouts::remove(workspace, attempt))?;
    progress.all_attempts().try_for_each(|attempt| record::close(workspace, attempt))?;
    progress.forget_attempts();
    progress.save(workspace, &lock)?;
    Ok(removed)
}

async fn ask_about_unfinished(workspace: &Workspace, going: impl Iterator<Item = &Attempt>) -> Result<()> {
    let tasks: Vec<&str> =
        going.filter(|attempt| attempt.is_under_way()).map(|attempt| attempt.slot.as_str()).collect();
    if tasks.is_empty() {
        return Ok(());
    }
    workspace.consent.to(&t!("loss-unfinished", tasks = tasks.join(", ")), &workspace.meter).await
}

/// After an interruption: removes a cluster that was half made, and any throwaway one, and undoes a drill.
pub async fn tidy(workspace: &Workspace) -> Result<()> {
    super::undo_drills(workspace).await;
    cluster::abandon(&workspace.home, &workspace.meter).await?;
    scratch::remove_abandoned(workspace).await
}
