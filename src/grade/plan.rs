//! What is to be graded, and by which rules: the flags, the assignment and the folders, put together.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::assignment::{self, Assignment, TaskEntry};
use super::handin::{Class, KnownTasks, Spool, Submission, TaskOutline, Upload, chosen};
use super::handouts::handouts;
use super::{Points, plain};
use crate::engine::Workspace;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::text::{count, some_of};
use crate::task::Task;

#[derive(Default)]
pub struct GradingRequest {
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

pub struct GradingPlan {
    pub folder: PathBuf,
    pub is_class: bool,
    /// Only some learners or tasks were asked for.
    pub is_partial: bool,
    pub rules: Assignment,
    pub chooser: ChosenBy,
    pub tasks: Vec<AssignedTask>,
    pub submissions: Vec<Submission>,
    /// The name and id of each learner whom `--learner` leaves out.
    pub others: Vec<(String, Option<String>)>,
    pub notices: Vec<String>,
}

/// Who chose the tasks and the rules. Only an instructor's choice is good for a recorded grade.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChosenBy {
    Instructor,
    /// By their own copy of the assignment, or by their folders.
    Learner,
    /// By its folders, so one learner's extra folder changes what everybody's grade is out of.
    Class,
}

pub struct AssignedTask {
    pub task: Task,
    pub weight: Points,
}

impl GradingRequest {
    /// The assignment with the flags applied. It lists no task only where neither names one.
    pub(super) fn rules(&self, workspace: &Workspace) -> Result<Assignment> {
        self.whole_rules(workspace).map(|rules| self.narrowed(rules))
    }

    fn narrowed(&self, mut rules: Assignment) -> Assignment {
        rules.tasks.retain(|entry| self.tasks.is_empty() || self.tasks.contains(&entry.id));
        rules
    }

    fn whole_rules(&self, workspace: &Workspace) -> Result<Assignment> {
        let file = self.assignment_file();
        let mut rules = file.as_deref().map_or_else(|| Ok(Assignment::default()), Assignment::read)?;
        if let Some(file) = &file {
            let ids = || workspace.course.known_ids();
            if let Some(entry) = rules.tasks.iter().find(|entry| ids().all(|id| id != entry.id)) {
                let problem = workspace.course.task(&entry.id).err().map(|error| error.to_string());
                return Err(mistake(file, &problem.unwrap_or_default()));
            }
        }
        for id in &self.tasks {
            workspace.course.task(id)?;
            match &file {
                _ if rules.tasks.iter().any(|entry| entry.id == *id) => {}
                Some(file) => {
                    return Err(mistake(file, &t!("assignment-lacks-task", id)));
                }
                None => rules.tasks.push(TaskEntry::of(id)),
            }
        }
        rules.title = plain::line(&rules.title);
        rules.time_limit = self.time_limit.unwrap_or(rules.time_limit);
        rules.manifests_only |= self.manifests_only;
        rules.require_traffic |= self.require_traffic;
        Ok(rules)
    }

    /// Never one from inside a zip, or from a learner of a class.
    fn assignment_file(&self) -> Option<PathBuf> {
        let own = self.folder.join(assignment::FILE);
        let found = [own.with_extension("yml"), own].into_iter().rfind(|path| path.is_file());
        self.assignment.clone().or(found)
    }

    /// With a notice of what is taken for nobody's.
    fn uploads(&self, ids: &[&str]) -> Result<(Vec<Upload>, Option<String>)> {
        let refused = |why: String| mistake(&self.folder, &format!("it {why}"));
        if !self.is_class {
            return Ok((vec![Upload::open(&self.folder, ids).map_err(refused)?], None));
        }
        let Class { uploads, passed_over } = Class::open(&self.folder, ids).map_err(refused)?;
        let names = (!passed_over.is_empty()).then(|| plain::line(&some_of(passed_over, 10)));
        Ok((uploads, names.map(|names| format!("Passed over, as not one learner's folder or zip: {names}."))))
    }
}

impl GradingPlan {
    pub fn make(request: &GradingRequest, workspace: &Workspace) -> Result<Self> {
        let (folder, ids) = (&request.folder, workspace.course.known_ids().collect::<Vec<_>>());
        let mut rules = request.whole_rules(workspace)?;
        let (uploads, notice) = request.uploads(&ids)?;
        notice.as_ref().inspect(|notice| workspace.meter.warn(notice));
        let has_own_copy = request.assignment.is_none() && request.assignment_file().is_some();
        let chooser = match (request.is_class, rules.tasks.is_empty()) {
            (true, true) => ChosenBy::Class,
            (false, is_open) if is_open || has_own_copy => ChosenBy::Learner,
            _ => ChosenBy::Instructor,
        };
        if rules.tasks.is_empty() {
            let named: BTreeSet<_> = uploads.iter().flat_map(|upload| upload.tasks(&ids)).collect();
            rules.tasks = ids.iter().filter(|id| named.contains(*id)).map(|id| TaskEntry::of(id)).collect();
            if rules.tasks.is_empty() {
                let problem = "it holds no folder that is named after a task. Name the tasks with --assignment or --task; `k8s-practice grade --init DIR` makes the folders.";
                return Err(mistake(folder, problem));
            }
            let tasks = count(rules.tasks.len(), "task");
            workspace.meter.note(&format!(
                "No assignment is given, so the folders decide: {tasks}. For final grades, add --assignment."
            ));
        }
        let (uploads, others) = chosen(uploads, &request.learners).map_err(Error::Usage)?;
        let mut tasks = assigned(&rules, workspace)?;
        let outlines: Vec<_> = tasks.iter().map(AssignedTask::outline).collect();
        let rules = request.narrowed(rules);
        tasks.retain(|own| rules.tasks.iter().any(|entry| entry.id == own.task.id));
        for AssignedTask { task, .. } in &tasks {
            task.require_consent_to_start().and(task.require_consent_to_grant())?;
        }
        let scope = KnownTasks { ids: &ids, tasks: &outlines };
        let read =
            |spool| uploads.into_iter().map(|upload| Submission::read(upload, &scope, &spool)).collect();
        Ok(Self {
            folder: folder.clone(),
            is_class: request.is_class,
            is_partial: !request.tasks.is_empty() || !request.learners.is_empty(),
            rules,
            chooser,
            tasks,
            others: others.into_iter().map(|upload| (upload.name, upload.id)).collect(),
            notices: notice.into_iter().collect(),
            submissions: Spool::new()
                .and_then(read)
                .map_err(Error::file("copy the hand-ins to", &std::env::temp_dir()))?,
        })
    }
}

pub(super) fn assigned(rules: &Assignment, workspace: &Workspace) -> Result<Vec<AssignedTask>> {
    let one = |entry: &TaskEntry| {
        Ok(AssignedTask { task: workspace.course.task(&entry.id)?.drawn(rules.seed)?, weight: entry.weight })
    };
    rules.tasks.iter().map(one).collect()
}

impl AssignedTask {
    /// For each step, whether it is a question.
    pub fn asks(&self) -> Vec<bool> {
        (0..self.task.spec.steps.len()).map(|step| self.task.asks(step)).collect()
    }

    fn outline(&self) -> TaskOutline {
        TaskOutline { id: self.task.id.clone(), asks: self.asks(), handouts: handouts(&self.task) }
    }
}

fn mistake(path: &Path, problem: &str) -> Error {
    Error::BadFile { file: plain::line(&path.display().to_string()), problem: plain::line(problem) }
}
