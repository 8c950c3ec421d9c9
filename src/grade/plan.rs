//! What is to be graded, and by which rules: the flags, the assignment and the folders, put together.

use std::path::{Path, PathBuf};

use super::assignment::{self, Assignment, Entry};
use super::handin::Submission;
use super::{Points, plain};
use crate::practice::Session;
use crate::support::error::{Error, Result};
use crate::support::text::count;
use crate::task::Task;

#[derive(Default)]
pub struct Request {
    pub folder: PathBuf,
    pub is_class: bool,
    pub assignment: Option<PathBuf>,
    pub tasks: Vec<String>,
    /// Names or ids. With none, the whole class is graded.
    pub learners: Vec<String>,
    pub time_limit: Option<u64>,
    pub manifests_only: bool,
    pub require_traffic: bool,
}

pub struct Plan {
    pub folder: PathBuf,
    pub is_class: bool,
    /// Only some learners or tasks were asked for.
    pub is_partial: bool,
    pub rules: Assignment,
    /// No `--assignment` was given for one learner's work, so they chose the rules: good for a self-check only.
    pub rules_are_the_learners: bool,
    pub tasks: Vec<Assigned>,
    pub submissions: Vec<Submission>,
}

pub struct Assigned {
    pub task: Task,
    pub weight: Points,
}

impl Request {
    /// The assignment with the flags applied. It lists no task only where neither names one.
    pub(super) fn rules(&self, session: &Session) -> Result<Assignment> {
        let file = self.assignment_file();
        let mut rules = file.as_deref().map_or_else(|| Ok(Assignment::default()), Assignment::read)?;
        if let Some(file) = &file {
            let ids = || session.course.known_ids();
            if let Some(entry) = rules.tasks.iter().find(|entry| ids().all(|id| id != entry.id)) {
                let problem = session.course.task(&entry.id).err().map(|error| error.to_string());
                return Err(mistake(file, &problem.unwrap_or_default()));
            }
        }
        for id in &self.tasks {
            session.course.task(id)?;
            match &file {
                _ if rules.tasks.iter().any(|entry| entry.id == *id) => {}
                Some(file) => {
                    return Err(mistake(file, &format!("it does not list task {id}. Add it there.")));
                }
                None => rules.tasks.push(Entry::of(id)),
            }
        }
        rules.tasks.retain(|entry| self.tasks.is_empty() || self.tasks.contains(&entry.id));
        rules.title = plain::line(&rules.title);
        rules.time_limit = self.time_limit.unwrap_or(rules.time_limit);
        rules.manifests_only |= self.manifests_only;
        rules.require_traffic |= self.require_traffic;
        Ok(rules)
    }

    fn assignment_file(&self) -> Option<PathBuf> {
        let own = self.folder.join(assignment::FILE);
        let found = [own.with_extension("yml"), own].into_iter().rfind(|path| path.is_file());
        self.assignment.clone().or(found)
    }
}

impl Plan {
    pub fn make(request: &Request, session: &Session) -> Result<Self> {
        let (folder, ids) = (&request.folder, session.course.known_ids().collect::<Vec<_>>());
        let mut rules = request.rules(session)?;
        let submissions = if request.is_class {
            Submission::read_class(folder, &ids)?
        } else {
            vec![Submission::read(folder, &ids)?]
        };
        if !request.is_class && submissions.iter().any(Submission::is_nested) {
            let problem =
                "its tasks' folders lie one level down. Name the folder that holds them, or add --class.";
            return Err(mistake(folder, problem));
        }
        if rules.tasks.is_empty() {
            let attempted =
                ids.iter().filter(|id| submissions.iter().any(|submission| submission.attempts(id)));
            rules.tasks = attempted.map(|id| Entry::of(id)).collect();
            if rules.tasks.is_empty() {
                let problem = "it holds no folder that is named after a task. `k8s-practice grade --init DIR` makes them.";
                return Err(mistake(folder, problem));
            }
            let tasks = count(rules.tasks.len(), "task");
            session.meter.note(&format!("There is no {}, so the folders decide: {tasks}.", assignment::FILE));
        }
        let tasks = assigned(&rules, session)?;
        for Assigned { task, .. } in &tasks {
            task.require_consent_to_start().and(task.require_consent_to_grant())?;
        }
        Ok(Self {
            folder: folder.clone(),
            is_class: request.is_class,
            is_partial: !request.tasks.is_empty() || !request.learners.is_empty(),
            rules,
            rules_are_the_learners: !request.is_class
                && request.assignment.is_none()
                && (request.assignment_file().is_some() || request.tasks.is_empty()),
            tasks,
            submissions,
        })
    }
}

pub(super) fn assigned(rules: &Assignment, session: &Session) -> Result<Vec<Assigned>> {
    let one = |entry: &Entry| {
        Ok(Assigned { task: session.course.task(&entry.id)?.drawn(rules.seed)?, weight: entry.weight })
    };
    rules.tasks.iter().map(one).collect()
}

impl Assigned {
    /// For each step, whether it is a question.
    pub fn asks(&self) -> Vec<bool> {
        (0..self.task.spec.steps.len()).map(|step| self.task.asks(step)).collect()
    }
}

fn mistake(path: &Path, problem: &str) -> Error {
    Error::BadFile { file: path.display().to_string(), problem: plain::line(problem) }
}
