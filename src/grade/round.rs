//! Papers on one cluster: side by side where they cannot disturb each other, and alone where they can.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;

use super::TaskGrade;
use super::exam::Exam;
use super::fault::Fault;
use super::tries::Slot;
use crate::cluster::tools;
use crate::practice::{Scratch, Session, lanes};
use crate::support::random::random_hex;
use crate::support::text::count;
use crate::task::Task;

/// One worker takes 110 pods, and a pod that finds no room would count against its learner.
const MOST_JOBS_ON_OUR_OWN: usize = 8;

type Record<'a> = &'a dyn Fn(&Slot, TaskGrade, Option<&Fault>);

pub struct Round<'a> {
    session: &'a Session,
    scratch: &'a Scratch,
    kubectl: PathBuf,
    record: Record<'a>,
    /// Tells this round's namespaces from those of another run on the same cluster.
    tag: String,
    begun: Cell<usize>,
    bar: ProgressBar,
    /// Once something could not be undone, nobody else is graded here.
    spoilt: RefCell<Option<Fault>>,
}

impl<'a> Round<'a> {
    /// An error means that no paper was begun.
    pub async fn run(
        session: &'a Session,
        scratch: &'a Scratch,
        slots: &[&Slot<'_>],
        jobs: usize,
        record: Record<'a>,
    ) -> Result<(), Fault> {
        let (cluster, meter) = (&scratch.cluster, &session.meter);
        if slots.iter().any(|slot| slot.paper.plan.rules.require_traffic) && !cluster.has_kubelets().await? {
            return Err(Fault::no_traffic());
        }
        let kubectl = tools::kubectl(cluster.api.version, meter).await?;
        let jobs = if cluster.is_borrowed() { jobs } else { jobs.min(MOST_JOBS_ON_OUR_OWN) };
        let bar = meter.items(&format!("Grading {}", count(slots.len(), "task")), slots.len() as u64);
        let (tag, begun, spoilt) = (random_hex::<2>()?, Cell::new(0), RefCell::new(None));
        let round = Self { session, scratch, kubectl, record, tag, begun, bar, spoilt };

        let (lanes, alone) =
            lanes(slots.to_vec(), |slot| &slot.paper.assigned.task, |task| round.runs_alone(task));
        stream::iter(lanes).map(|lane| round.in_turn(lane)).buffer_unordered(jobs).collect::<()>().await;
        round.in_turn(alone).await;
        Ok(())
    }

    /// It may change Nodes, or its `kubectl get -A` would show the objects of other learners.
    fn runs_alone(&self, task: &Task) -> bool {
        let sees_others = task.spec.permissions.iter().any(|permission| {
            let is_namespaced = |resource: &&String| *resource != "nodes" && !resource.starts_with('/');
            permission
                .resources
                .iter()
                .filter(is_namespaced)
                .any(|resource| permission.is_cluster_wide(resource))
        });
        sees_others || (task.changes_nodes() && !self.scratch.cluster.is_borrowed())
    }

    async fn in_turn(&self, slots: Vec<&Slot<'_>>) {
        for slot in slots {
            let spoilt = self.spoilt.borrow().clone();
            let begun = match spoilt {
                Some(fault) => Err(fault),
                None => Box::pin(self.grade(slot)).await,
            };
            if let Err(fault) = begun {
                (self.record)(slot, slot.paper.blank_grade(), Some(&fault));
            }
            self.count_one();
        }
    }

    async fn grade(&self, slot: &Slot<'_>) -> Result<(), Fault> {
        let (paper, work) = (&slot.paper, slot.paper.work().unwrap_or_default());
        let drawn = work.files.keys().find_map(|name| super::replay::draw(&work.text(name)));
        let task = &self
            .session
            .course
            .task(&paper.assigned.task.id)?
            .drawn(drawn.unwrap_or(paper.plan.rules.seed))?;
        self.begun.set(self.begun.get() + 1);
        let is_shared = paper.plan.is_class || self.scratch.cluster.is_borrowed();
        let tag = is_shared.then(|| format!("{}{}", self.tag, self.begun.get()));
        let mut sitting = self.scratch.sitting(task.clone(), tag.as_deref()).await?;
        sitting.confine().await?;
        if task.changes_nodes() {
            sitting.guard_nodes().await?;
        }
        let mut grade = paper.blank_grade();
        let fault =
            Exam::new(paper, self.scratch, &mut sitting, &self.kubectl).take(&mut grade.steps).await.err();
        (self.record)(slot, grade, fault.as_ref());
        // A learner's leftovers in their own namespace harm nobody while the cluster answers.
        if let Err(error) = sitting.remove().await
            && (self.runs_alone(task) || self.scratch.cluster.api.text("/version").await.is_err())
        {
            self.spoilt.replace(Some(Fault::passing(error.code(), &error.to_string())));
        }
        Ok(())
    }

    /// A log gets a line for each tenth.
    fn count_one(&self) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(1));
        if self.bar.is_hidden() && done < all && done * 10 / all > (done - 1) * 10 / all {
            self.session.meter.note(&format!("Done with {done} of {all}."));
        }
    }
}
