//! `grade --init`: the folder that a learner fills in.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use super::assignment::{self, Assignment, Entry};
use super::handin::{Piece, Work, stem};
use super::plan::{Assigned, Request, assigned};
use crate::practice::{self, Session};
use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::{files, yaml};
use crate::task::{Namespaces, Task, Values, Variables};

const WORKFLOW: &str = include_str!("../../examples/grade.yml");
const WORKFLOW_FILE: &str = ".github/workflows/grade.yml";
const PLACEHOLDER: &str = "OWNER/k8s-practice@VERSION";
/// The release workflow sets it.
const OWN_ACTION: Option<&str> = option_env!("K8S_PRACTICE_ACTION");

pub struct Skeleton {
    pub folder: PathBuf,
    pub tasks: Vec<String>,
    pub written: Vec<String>,
    /// They were there already.
    pub kept: Vec<String>,
}

pub fn init(request: &Request, action: Option<&str>, session: &Session) -> Result<Skeleton> {
    let mut rules = request.rules(session)?;
    if rules.tasks.is_empty() {
        rules.tasks = session.course.ids().map(Entry::of).collect();
    }
    let action = action.or(OWN_ACTION).unwrap_or(PLACEHOLDER);
    let mut wanted = vec![
        (assignment::FILE.to_owned(), assignment_text(&rules)),
        (WORKFLOW_FILE.to_owned(), WORKFLOW.replace(PLACEHOLDER, action)),
    ];
    for one in assigned(&rules, session)? {
        let own = task_files(&one, &request.folder.join(&one.task.id), rules.manifests_only);
        wanted.extend(own.into_iter().map(|(name, text)| (format!("{}/{name}", one.task.id), text)));
    }

    let tasks = rules.tasks.into_iter().map(|entry| entry.id).collect();
    let mut skeleton =
        Skeleton { folder: request.folder.clone(), tasks, written: Vec::new(), kept: Vec::new() };
    for (name, text) in wanted {
        let path = request.folder.join(&name);
        if path.symlink_metadata().is_ok() {
            skeleton.kept.push(name);
            continue;
        }
        let folder = path.parent().unwrap_or(&request.folder);
        fs::create_dir_all(folder).map_err(Error::file("create", folder))?;
        files::write_shared(&path, text.as_bytes()).map_err(Error::file("write", &path))?;
        skeleton.written.push(name);
    }
    if action == PLACEHOLDER && skeleton.written.iter().any(|name| name == WORKFLOW_FILE) {
        session.meter.warn(&format!(
            "This build does not know where its Action is published. In {WORKFLOW_FILE}, replace {PLACEHOLDER} with the repository and tag."
        ));
    }
    Ok(skeleton)
}

fn assignment_text(rules: &Assignment) -> String {
    let entry = |Entry { id, weight }: &Entry| format!("- {{id: {id}, weight: {weight}}}");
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

fn task_files(assigned: &Assigned, folder: &Path, manifests_only: bool) -> Vec<(String, String)> {
    let (task, asks) = (&assigned.task, assigned.asks());
    let handed_in = Work::read(folder).unwrap_or_default().pieces(&asks, true);
    let mut files: Vec<(String, String)> = Vec::new();
    let mut readme = format!("# {}\n\nTry it with `k8s-practice start {}`.\n", task.prose.title, task.id);
    for (index, step) in task.spec.steps.iter().enumerate() {
        let (base, worth) = (stem(&asks, index), assigned.weight.times(step.points));
        let (name, shebang, advice) = match (asks[index], manifests_only) {
            (true, true) => (format!("{base}.txt"), "", "Write the answer below.".to_owned()),
            (true, false) => (
                format!("{base}.txt"),
                "",
                format!(
                    "Write the answer below. If it differs from run to run, print it from {base}.sh instead."
                ),
            ),
            (false, true) => {
                (format!("{base}.yaml"), "", "Write the objects below, as for kubectl apply.".to_owned())
            }
            (false, false) => (
                format!("{base}.sh"),
                "#!/usr/bin/env bash\n",
                format!("Write your kubectl commands below, or put manifests into {base}.yaml."),
            ),
        };
        let number = index + 1;
        let _ = write!(readme, "\n## Step {number}: `{name}` (points: {worth})\n\n{}\n", brief(task, index));
        if matches!(handed_in.get(index), Some(Piece::Missing(_))) {
            files
                .push((name, format!("{shebang}# Step {number}: {}. See README.md.\n# {advice}\n", step.id)));
        }
    }
    files.push(("README.md".to_owned(), readme));
    files.extend(task.handouts().iter().filter_map(|name| Some((name.clone(), handout(task, name)?))));
    files
}

fn namespaces(task: &Task) -> Namespaces {
    Namespaces::new(&task.id, &task.spec.needs)
}

fn brief(task: &Task, step: usize) -> String {
    let text = practice::brief(task, step, &namespaces(task), Values::new());
    if !Variables::needs_cluster(&text) {
        return text;
    }
    text + "\n\nA name written as `${...}` differs from run to run. A script finds this text, with the real name, in the file `$BRIEF`."
}

/// `None` for one that only a cluster can fill in. A script is given it all the same.
fn handout(task: &Task, name: &str) -> Option<String> {
    let variables =
        Variables { namespaces: &namespaces(task), snapshot: &Snapshot::default(), known: &Values::new() };
    let text = |document| yaml::for_kubectl(&variables.fill(&document).ok()?).ok();
    Some(task.documents(name).ok()?.into_iter().map(text).collect::<Option<Vec<_>>>()?.join("---\n"))
}
