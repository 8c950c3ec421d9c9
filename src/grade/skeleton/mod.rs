//! `grade --init`: the folder that learners get, and the autograder that their instructor keeps.

mod autograder;
mod published;
mod worksheet;

use std::fs;
use std::path::{Path, PathBuf};

use super::assignment::{self, Assignment, TaskEntry};
use super::plan::{AssignedTask, GradingRequest, assigned};
use crate::engine::Workspace;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::support::{files, invocation};
use crate::task::Task;
use crate::task::TaskError;
pub use autograder::Autograder;
pub use published::PublishedAction;
use published::{PLACEHOLDER, WORKFLOW_FILE, Workflow};

/// The students' editions of the instructor's tasks. Hidden, so that it is never taken for a hand-in.
const COURSE: &str = ".course";

/// Each file's path within a folder, and its text.
type Files = Vec<(String, String)>;

/// What `--init` is told besides the assignment.
pub struct Extras {
    pub action: Option<PublishedAction>,
    /// Where the instructor publishes the learners' folder.
    pub rules_from: Option<PublishedAction>,
    pub autograder: Option<PathBuf>,
    pub is_unconfined: bool,
}

pub struct Skeleton {
    pub folder: PathBuf,
    /// The instructor's copy, which may also have a deadline and overrides.
    pub assignment: PathBuf,
    pub tasks: Vec<String>,
    pub written: Vec<String>,
    /// They were there already.
    pub kept: Vec<String>,
    /// The tasks of which it has a students' edition.
    pub editions: Vec<String>,
    pub autograder: Option<Autograder>,
}

/// The instructor's own tasks among those assigned.
struct OwnTasks<'a>(Vec<&'a Task>);

pub fn init(request: &GradingRequest, extras: &Extras, workspace: &Workspace) -> Result<Skeleton> {
    let (folder, mut rules) = (&request.folder, request.rules(workspace)?);
    if rules.tasks.is_empty() {
        let breaches = |id: &str| workspace.course.task(id).is_ok_and(|task| task.breaches_walls().is_some());
        let is_on_nodes = |id: &str| workspace.course.task(id).is_ok_and(|task| task.spec.needs.node_shell);
        let (left_out, rest): (Vec<&str>, _) =
            workspace.course.ids().partition(|id| is_on_nodes(id) || (!extras.is_unconfined && breaches(id)));
        if !left_out.is_empty() {
            workspace.meter.warn(&format!(
                "Left out, since their learners cannot be confined: {}.",
                left_out.join(", ")
            ));
        }
        rules.tasks = rest.into_iter().map(TaskEntry::of).collect();
    }
    let tasks = assigned(&rules, workspace)?;
    if let Some(one) = tasks.iter().find(|one| one.task.spec.needs.node_shell) {
        return Err(Error::Usage(t!("grading-node-shell", task = one.task.id)));
    }
    let breach = tasks.iter().find_map(|one| Some((&one.task.id, one.task.breaches_walls()?)));
    if let Some((id, reach)) = breach.filter(|_| !extras.is_unconfined) {
        return Err(Error::Usage(format!(
            "Task {id} {reach}, so a learner could take the grader's node. Leave it out; or add --unconfined, here and \
             when you grade on a machine that you can throw away."
        )));
    }
    let own = OwnTasks(tasks.iter().map(|one| &one.task).filter(|task| !task.folder.is_built_in).collect());
    let action = extras.action.clone().or_else(PublishedAction::own);
    let workflow = Workflow { action: action.as_ref(), rules_from: extras.rules_from.as_ref(), own: &own };
    let wanted = learners_files(folder, &rules, &tasks, &workflow)?;

    // First, since it is what can be refused.
    let autograder = extras.autograder.as_ref().map(|place| {
        autograder::AutograderInputs { rules: &rules, tasks: &tasks, own: &own, action: action.as_ref() }
            .write(place, folder)
    });
    let mut skeleton = Skeleton {
        folder: folder.clone(),
        assignment: request.assignment.clone().unwrap_or_else(|| folder.join(assignment::FILE)),
        tasks: rules.tasks.iter().map(|entry| entry.id.clone()).collect(),
        written: Vec::new(),
        kept: Vec::new(),
        editions: own.0.iter().map(|task| task.id.clone()).collect(),
        autograder: autograder.transpose()?,
    };
    let outdated = skeleton.add(wanted)?;

    let warn = |message: String| workspace.meter.warn(&super::plain::line(&message));
    if action.is_none() && skeleton.written.iter().any(|name| name == WORKFLOW_FILE) {
        warn(format!(
            "This build does not know where its Action is published. In {WORKFLOW_FILE}, replace {PLACEHOLDER} with the repository and tag."
        ));
    }
    if !outdated.is_empty() {
        let names = some_of(&outdated, 3);
        warn(format!(
            "Not as your tasks are now: {names}. Remove {COURSE} from the folder, and run this again."
        ));
    }
    let is_given_away =
        |task: &&&Task| task.has_solutions() && is_within(task.folder.location.as_ref(), folder);
    if let Some(task) = own.0.iter().find(is_given_away) {
        let (task, folder) = (&task.folder.location, folder.display());
        warn(format!(
            "{task} lies in {folder}, with its solutions. Move it out before learners get the folder."
        ));
    }
    Ok(skeleton)
}

fn learners_files(
    folder: &Path,
    rules: &Assignment,
    tasks: &[AssignedTask],
    workflow: &Workflow,
) -> Result<Files> {
    let sheets = worksheet::Worksheets { rules, options: workflow.own.options(COURSE) };
    let mut all = vec![
        ("README.md".to_owned(), sheets.readme(tasks)),
        (assignment::FILE.to_owned(), assignment_text(rules)),
        (WORKFLOW_FILE.to_owned(), workflow.text()),
    ];
    for one in tasks {
        all.extend(below(&one.task.id, sheets.task_files(one, &folder.join(&one.task.id))));
    }
    for task in &workflow.own.0 {
        all.extend(below(&format!("{COURSE}/{}", task.id), task.students_edition()?.folder.files));
    }
    Ok(all)
}

impl Skeleton {
    /// Gives the files of editions that are there already, and differ.
    fn add(&mut self, wanted: Files) -> Result<Vec<String>> {
        let mut outdated = Vec::new();
        for (name, text) in wanted {
            let path = self.folder.join(&name);
            if path.symlink_metadata().is_ok() {
                if name.starts_with(COURSE) && fs::read(&path).is_ok_and(|found| found != text.as_bytes()) {
                    outdated.push(name.clone());
                }
                self.kept.push(name);
                continue;
            }
            let folder = path.parent().unwrap_or(&self.folder);
            fs::create_dir_all(folder).map_err(Error::file("create", folder))?;
            files::write_shared(&path, text.as_bytes()).map_err(Error::file("write", &path))?;
            self.written.push(name);
        }
        Ok(outdated)
    }
}

impl OwnTasks<'_> {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one of them takes `--trust-tasks`.
    fn need_trust(&self) -> bool {
        self.0.iter().any(|task| {
            let mut task = (*task).clone();
            task.folder.is_trusted = false;
            let lines = task.fixes.steps.values().flat_map(|fixes| &fixes.solution);
            let commands = lines.map(|line| task.require_consent_to_run(line));
            let mut all = [task.require_consent_to_start(), task.require_consent_to_grant()]
                .into_iter()
                .chain(commands);
            all.any(|consent| {
                consent
                    .is_err_and(|error| matches!(error.downcast_ref(), Some(TaskError::NeedsConsent { .. })))
            })
        })
    }

    /// With which a command finds them in `folder`.
    fn options(&self, folder: &str) -> String {
        if self.is_empty() {
            String::new()
        } else {
            invocation::course_options(&[folder.into()], self.need_trust())
        }
    }
}

fn below(folder: &str, files: impl IntoIterator<Item = (String, String)>) -> Files {
    files.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text)).collect()
}

/// Neither need exist yet.
fn is_within(inner: &Path, outer: &Path) -> bool {
    let real = |path: &Path| {
        let whole = std::path::absolute(path).ok()?;
        whole
            .ancestors()
            .find_map(|start| Some(start.canonicalize().ok()?.join(whole.strip_prefix(start).ok()?)))
    };
    real(inner).zip(real(outer)).is_some_and(|(inner, outer)| inner.starts_with(outer))
}

/// Only what decides the points of a step, so nothing about a named learner.
fn assignment_text(rules: &Assignment) -> String {
    let entry = |TaskEntry { id, weight }: &TaskEntry| format!("- {{id: {id}, weight: {weight}}}");
    let Assignment { pass_mark, time_limit, seed, manifests_only, require_traffic, .. } = rules;
    format!(
        "version: {}
title: {}
# A weight multiplies the points of the task's steps.
tasks:
{}
passMark: {pass_mark}%
# Seconds for each script.
timeLimit: {time_limit}
# The draw of a task with random faults.
seed: {seed}
manifestsOnly: {manifests_only}
requireTraffic: {require_traffic}
",
        assignment::VERSION,
        serde_json::json!(rules.title),
        rules.tasks.iter().map(entry).collect::<Vec<_>>().join("\n"),
    )
}
