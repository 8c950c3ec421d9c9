//! Chooses an exam's tasks. A seed gives the same ones wherever the same tasks can run.

use std::cmp::Reverse;
use std::path::Path;

use super::error::ExamError;
use super::paper::{Exam, ExamTask};
use crate::engine::Workspace;
use crate::grade::{Assignment, Points};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::random::random_below;
use crate::support::store::StoredPath;
use crate::task::{ExamDomain, Heading, Needs, Task, VARIANT_NUMBERS, VARIANTS_FILE, lot};

const TASKS: u32 = 17;
const MOST_TASKS: usize = 20;
const PASS_MARK: u64 = 66;
/// A longer one is a lesson, whose later steps teach.
const MOST_STEPS: usize = 2;

pub struct ExamRequest {
    /// `ckad`, `cka`, or the path of an assignment.
    pub exam: String,
    pub seed: Option<u64>,
    pub minutes: u16,
    pub keep_context: bool,
}

/// What is asked for, as far as it can be told without a cluster.
pub(super) enum Syllabus {
    Domains(Vec<ExamDomain>),
    Assigned(Box<Assignment>),
}

impl ExamRequest {
    pub(super) fn syllabus(&self, workspace: &Workspace) -> Result<Syllabus> {
        let (name, path) = (self.exam.to_lowercase(), Path::new(&self.exam));
        if ExamDomain::EXAMS.contains(&name.as_str()) {
            return Ok(Syllabus::Domains(ExamDomain::all().filter(|own| own.is_called(&name)).collect()));
        } else if !path.exists() {
            return Err(Error::Usage(t!("usage-no-such-exam", exam = self.exam)));
        }
        let assignment = Assignment::at(path)?;
        assignment
            .tasks
            .iter()
            .try_for_each(|own| workspace.course.task(&own.id)?.require_consent_to_start())?;
        Ok(Syllabus::Assigned(Box::new(assignment)))
    }

    /// `can_run` says what the cluster offers.
    pub(super) fn draw(
        &self,
        syllabus: &Syllabus,
        workspace: &Workspace,
        can_run: &dyn Fn(&Needs) -> bool,
        is_borrowed: bool,
    ) -> Result<Exam> {
        let (course, seed) =
            (&workspace.course, self.seed.map_or_else(|| random_below(VARIANT_NUMBERS), Ok)?);
        let fits = |task: &Task| {
            can_run(&task.spec.needs)
                && shares_a_cluster(task)
                && task.require_consent_to_start().is_ok()
                && (!is_borrowed || task.cluster_wide_manifests().is_empty())
        };
        let (name, pass_mark, mut tasks) = match syllabus {
            Syllabus::Domains(domains) => {
                (self.exam.to_lowercase(), None, by_domains(domains, seed, workspace, &fits))
            }
            Syllabus::Assigned(assignment) => {
                let mut all = Vec::new();
                for entry in &assignment.tasks {
                    let task = course.task(&entry.id)?;
                    if fits(&task) {
                        let domain = Heading::of(&task.folder).about.domains.first().copied();
                        let worth =
                            task.spec.steps.iter().map(|step| entry.weight.times(step.points)).collect();
                        all.push(exam_task(&task, domain, worth, seed));
                    } else {
                        workspace.meter.warn(&t!("warn-exam-left-out", task = entry.id));
                    }
                }
                (assignment.title.clone(), assignment.stated_pass_mark(), all)
            }
        };
        tasks.sort_by_cached_key(|own| lot(&format!("{seed}/order/{}", own.id)));
        tasks.truncate(MOST_TASKS);
        if tasks.iter().flat_map(|own| &own.worth).all(|own| *own == Points::default()) {
            return Err(ExamError::NothingToDraw { exam: name }.into());
        }
        let folder =
            |path: &std::path::PathBuf| StoredPath::of(&path.canonicalize().unwrap_or_else(|_| path.clone()));
        Ok(Exam {
            name,
            seed,
            minutes: self.minutes,
            pass_mark: pass_mark.unwrap_or(Points::whole(PASS_MARK)),
            ends: None,
            closed: None,
            current: 0,
            tasks,
            folders: course.sources().iter().map(folder).collect(),
            is_trusted: course.is_trusted(),
            keeps_context: self.keep_context,
            is_cut_off: false,
        })
    }
}

/// With the other tasks of an exam, and with a copy of itself that is being practised.
fn shares_a_cluster(task: &Task) -> bool {
    !task.changes_nodes() && !task.spec.needs.many_pods && !task.has_a_fixed_cluster_wide_name()
}

/// Each domain is worth its weight, however many tasks it has.
fn by_domains(
    domains: &[ExamDomain],
    seed: u64,
    workspace: &Workspace,
    fits: &dyn Fn(&Task) -> bool,
) -> Vec<ExamTask> {
    let course = &workspace.course;
    let heading = |id| {
        let folder = course.folder(id).ok()?;
        // One that cannot vary is taken only where there is no other.
        let is_stale = folder.get(VARIANTS_FILE).is_none();
        Some(((is_stale, lot(&format!("{seed}/{id}"))), id, Heading::of(&folder).about.domains))
    };
    let mut deck: Vec<_> = course.ids().filter_map(heading).collect();
    // A course that names no domains, as an imported one, leaves the exam to the built-in tasks.
    if deck.iter().all(|(.., own)| own.is_empty()) {
        deck = course.known_ids().filter_map(heading).collect();
    }
    deck.sort_by_key(|(rank, ..)| *rank);
    let mut wanted: Vec<_> = domains
        .iter()
        .copied()
        .zip(shares(&domains.iter().map(|own| own.weight()).collect::<Vec<_>>(), TASKS))
        .collect();
    // A domain with few tasks chooses first, since another may take them too.
    wanted.sort_by_key(|(domain, _)| deck.iter().filter(|(.., own)| own.contains(domain)).count());
    let mut all: Vec<ExamTask> = Vec::new();
    for (domain, count) in wanted {
        let free = deck
            .iter()
            .filter(|(_, id, own)| own.contains(&domain) && all.iter().all(|taken| taken.id != *id));
        let parsed = free.filter_map(|(_, id, _)| course.task(id).ok());
        let hand: Vec<Task> = parsed
            .filter(|task| task.spec.steps.len() <= MOST_STEPS && fits(task))
            .take(count as usize)
            .collect();
        for (task, percent) in hand.iter().zip(shares(&vec![1; hand.len()], domain.weight())) {
            let points: Vec<u32> = task.spec.steps.iter().map(|step| step.points).collect();
            let worth = shares(&points, percent * 100)
                .into_iter()
                .map(|own| Points::hundredths(own.into()))
                .collect();
            all.push(exam_task(task, Some(domain), worth, seed));
        }
    }
    all
}

fn exam_task(task: &Task, domain: Option<ExamDomain>, worth: Vec<Points>, seed: u64) -> ExamTask {
    let variant = lot(&format!("{seed}/variant/{}", task.id)) % VARIANT_NUMBERS;
    ExamTask {
        id: task.id.clone(),
        title: task.prose.title.clone(),
        domain,
        variant,
        worth,
        ..ExamTask::default()
    }
}

/// Whole numbers in these proportions that add up to `total`, by the largest remainders.
fn shares(weights: &[u32], total: u32) -> Vec<u32> {
    let sum = weights.iter().map(|own| u64::from(*own)).sum::<u64>().max(1);
    let exact = |index: usize| u64::from(weights[index]) * u64::from(total);
    let mut all: Vec<u32> =
        (0..weights.len()).map(|index| u32::try_from(exact(index) / sum).unwrap_or(total)).collect();
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|index| Reverse(exact(*index) % sum));
    for index in order.into_iter().take((total - all.iter().sum::<u32>()) as usize) {
        all[index] += 1;
    }
    all
}

#[cfg(test)]
mod tests {
    #[test]
    fn shares_add_up() {
        assert_eq!(super::shares(&[25, 20, 20, 20, 15], 17), [4, 4, 3, 3, 3]);
        assert_eq!(super::shares(&[30, 25, 20, 15, 10], 17), [5, 4, 3, 3, 2]);
        assert_eq!(super::shares(&[1, 1, 1], 20), [7, 7, 6]);
        assert!(super::shares(&[], 20).is_empty());
    }
}
