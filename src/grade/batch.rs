//! Submissions on one cluster. A learner's tasks run side by side, but two learners never do, so none can disturb another.

use std::cell::RefCell;
use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;

use super::TaskGrade;
use super::fault::GradingFault;
use super::grading_cluster::GradingCluster;
use super::loaded_submission::{LoadedSubmission, RunKey};
use super::queue::QueuedSubmission;
use super::shared_run::SharedRun;
use crate::support::error::Error;
use crate::support::language::t;

use crate::task::Task;

/// One worker takes 110 pods, and a pod that finds no room would count against its learner.
const MOST_SHARED_RUNS: usize = 8;

type OnGraded<'a> = &'a dyn Fn(&QueuedSubmission, TaskGrade, Option<&GradingFault>);
/// One learner's submissions on the tasks of one group.
type Turn<'a> = Vec<(&'a QueuedSubmission<'a>, LoadedSubmission<'a>)>;

pub struct Batch<'a> {
    grading_cluster: &'a GradingCluster<'a>,
    jobs: usize,
    record: OnGraded<'a>,
    bar: ProgressBar,
    /// By task. Each is at its start, for the learner whose turn comes next.
    shared_runs: RefCell<BTreeMap<String, SharedRun<'a>>>,
    /// What could not be set up is not tried for each learner.
    failed: RefCell<Vec<(RunKey, GradingFault)>>,
    /// Once something could not be undone, nobody else is graded here.
    spoilt: RefCell<Option<GradingFault>>,
}

impl<'a> Batch<'a> {
    /// An error tells why some submissions were not begun. Those of one learner stand together.
    pub async fn run(
        grading_cluster: &'a GradingCluster<'a>,
        queue: &[&'a QueuedSubmission<'a>],
        jobs: usize,
        record: OnGraded<'a>,
    ) -> Result<(), GradingFault> {
        let bar = grading_cluster
            .workspace
            .meter
            .items(&t!("grading-tasks", count = queue.len()), queue.len() as u64);
        let (shared_runs, failed, spoilt) = Default::default();
        let batch = Self { grading_cluster, jobs, record, bar, shared_runs, failed, spoilt };
        let groups = batch.groups(queue);
        for (number, group) in (1..).zip(&groups) {
            let is_in_it =
                |queued: &&QueuedSubmission| group.contains(&queued.submission.assigned.task.id.as_str());
            let queue: Vec<&QueuedSubmission> = queue.iter().copied().filter(is_in_it).collect();
            let learners =
                queue.chunk_by(|one, other| std::ptr::eq(one.submission.learner, other.submission.learner));
            let mut turns = learners.map(|queue| batch.read(queue)).peekable();
            while let Some(turn) = turns.next() {
                let is_last = turns.peek().is_none() && number == groups.len();
                batch.turn(&turn, turns.peek(), is_last).await?;
            }
        }
        Ok(())
    }

    /// The tasks that can be on the cluster together.
    fn groups(&self, queue: &[&'a QueuedSubmission<'a>]) -> Vec<Vec<&'a str>> {
        let mut tasks: Vec<&Task> = Vec::new();
        for task in queue.iter().map(|queued| &queued.submission.assigned.task) {
            if tasks.iter().all(|known| known.id != task.id) {
                tasks.push(task);
            }
        }
        let (alone, rest): (Vec<&Task>, Vec<&Task>) = tasks.into_iter().partition(|task| runs_alone(task));
        let is_borrowed = self.grading_cluster.scratch.cluster.is_borrowed();
        let most = if is_borrowed { MOST_SHARED_RUNS.max(self.jobs) } else { MOST_SHARED_RUNS };
        let size = rest.len().div_ceil(rest.len().div_ceil(most).max(1)).max(1);
        let ids = |group: &[&'a Task]| group.iter().map(|task| task.id.as_str()).collect();
        rest.chunks(size).chain(alone.chunks(1)).map(ids).collect()
    }

    fn read(&self, queue: &[&'a QueuedSubmission<'a>]) -> Turn<'a> {
        let read = |queued: &&'a QueuedSubmission<'a>| {
            let loaded =
                LoadedSubmission::read(&queued.submission, self.grading_cluster, queued.on_complaint());
            Some((*queued, loaded.inspect_err(|fault| self.give_up(queued, fault)).ok()?))
        };
        queue.iter().filter_map(read).collect()
    }

    async fn turn(
        &self,
        turn: &Turn<'a>,
        next: Option<&Turn<'a>>,
        is_last: bool,
    ) -> Result<(), GradingFault> {
        let cluster = &self.grading_cluster.scratch.cluster;
        // They may have used the same one in two tasks.
        let jobs = if turn.iter().any(|(_, own)| own.needs.names_a_node_port) { 1 } else { self.jobs };
        // Our own cluster is about to go, with all that is on it.
        let leaves_no_trace = !is_last || cluster.is_borrowed() || jobs < turn.len();
        let grade_one = async |(queued, loaded): &(&QueuedSubmission<'_>, LoadedSubmission<'_>)| {
            let Some(shared_run) = Box::pin(self.grade_one(queued, loaded)).await.filter(|_| leaves_no_trace)
            else {
                return;
            };
            let task = &loaded.submission.assigned.task.id;
            // An instructor's own server may remember what it is told, and this learner's pods still run.
            let may_stay =
                !self.grading_cluster.basis.real_nodes || shared_run.task_run.task.folder.is_built_in;
            let mut followers = next.into_iter().flatten().filter(|_| may_stay);
            let follower = followers.find(|(queued, _)| queued.submission.assigned.task.id == *task);
            match Box::pin(
                shared_run.leave(follower.map(|(_, own)| &own.key).filter(|key| self.failure(key).is_none())),
            )
            .await
            {
                Ok(shared_run) => self
                    .shared_runs
                    .borrow_mut()
                    .extend(shared_run.map(|shared_run| (task.clone(), shared_run))),
                Err(error) => self.spoil(&error),
            }
        };
        stream::iter(turn).for_each_concurrent(jobs, grade_one).await;
        if let Some(fault) = self.spoilt.take() {
            return Err(fault);
        }
        if !is_last {
            cluster.end_lingering_containers().await?;
        }
        Ok(())
    }

    /// Gives the run, if the learner had their turn in it.
    async fn grade_one(
        &self,
        queued: &QueuedSubmission<'_>,
        loaded: &LoadedSubmission<'_>,
    ) -> Option<SharedRun<'a>> {
        if self.spoilt.borrow().is_some() {
            return None;
        }
        let mut shared_run =
            self.shared_run(loaded).await.inspect_err(|fault| self.give_up(queued, fault)).ok()?;
        let (grade, fault) = shared_run.grade(loaded, self.grading_cluster).await;
        // The next learner would not be let in either.
        let refusal = fault.clone().filter(|_| grade.basis.is_none());
        self.failed.borrow_mut().extend(refusal.map(|fault| (loaded.key.clone(), fault)));
        (self.record)(queued, grade, fault.as_ref());
        self.count_one();
        Some(shared_run)
    }

    async fn shared_run(&self, loaded: &LoadedSubmission<'_>) -> Result<SharedRun<'a>, GradingFault> {
        if let Some(fault) = self.failure(&loaded.key) {
            return Err(fault);
        }
        if let Some(shared_run) = self.shared_runs.borrow_mut().remove(&loaded.submission.assigned.task.id) {
            return Ok(shared_run);
        }
        let set_up = async {
            let mut shared_run = SharedRun::new(self.grading_cluster, &loaded.key).await?;
            let Err(error) = shared_run.task_run.set_up().await else { return Ok(shared_run) };
            if let Err(error) = shared_run.leave(None).await {
                self.spoil(&error);
            }
            Err(error)
        };
        let shared_run = set_up.await.map_err(GradingFault::from);
        shared_run.inspect_err(|fault| self.failed.borrow_mut().push((loaded.key.clone(), fault.clone())))
    }

    fn failure(&self, key: &RunKey) -> Option<GradingFault> {
        self.failed.borrow().iter().find(|(own, _)| own == key).map(|(_, fault)| fault.clone())
    }

    fn spoil(&self, error: &Error) {
        self.spoilt.replace(Some(GradingFault::transient(error.code(), &error.to_string())));
    }

    fn give_up(&self, queued: &QueuedSubmission, fault: &GradingFault) {
        (self.record)(queued, queued.submission.blank_grade(), Some(fault));
        self.count_one();
    }

    /// A log gets a line for each tenth.
    fn count_one(&self) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(1));
        if self.bar.is_hidden() && done < all && done * 10 / all > (done - 1) * 10 / all {
            self.grading_cluster.workspace.meter.note(&t!("grading-done", done, all));
        }
    }
}

/// It changes Nodes, fills one, takes a port of theirs, has cluster-wide objects, or has its learner search every namespace.
fn runs_alone(task: &Task) -> bool {
    let sees_others = task.spec.permissions.iter().any(|permission| {
        let is_namespaced = |resource: &&String| *resource != "nodes" && !resource.starts_with('/');
        permission.resources.iter().filter(is_namespaced).any(|resource| permission.is_cluster_wide(resource))
    });
    sees_others
        || task.changes_nodes()
        || task.spec.needs.many_pods
        || task.mentions_a_node_port()
        || !task.cluster_wide_manifests().is_empty()
}
