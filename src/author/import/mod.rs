//! `task import`: makes tasks of a course of scripts. It runs none of them, and overwrites nothing.

mod command;
mod credit;
mod draft;
mod finding;
mod folder;
mod lesson;
mod manifests;
mod markdown;
mod needs;
mod paths;
mod plan;
mod reach;
mod remark;
mod roles;
mod scenario;
mod script;
mod shell;
mod solution;
mod source;
mod task_files;
mod verifier;
mod writing;

use std::path::{Path, PathBuf};

use crate::support::error::{Error, Result};
use crate::support::files;
use credit::Credit;
use needs::Assumptions;
use plan::Plan;
pub use remark::Remark;
use source::Source;

const WHAT_A_TASK_IS: &str = "A task is a folder with an index.json, or with a verifier such as verify.sh \
                              beside a README, a set-up script or manifests.";

pub struct Imported {
    pub out: PathBuf,
    pub credit: Credit,
    pub tasks: Vec<ImportedTask>,
    /// One for each task that was found and not imported.
    pub skipped: Vec<Remark>,
    pub unreadable: Vec<Remark>,
    /// The course's own files that were there already.
    pub kept: Vec<String>,
}

pub struct ImportedTask {
    pub id: String,
    /// Its folder in the course.
    pub source: String,
    /// False if its folder was there already.
    pub is_written: bool,
    pub steps: usize,
    pub checked_steps: usize,
    /// It has a step that is checked, and each of those has a solution that can be run.
    pub is_solvable: bool,
    pub needs: Assumptions,
    pub remarks: Vec<Remark>,
}

pub fn import(from: &Path, out: &Path) -> Result<Imported> {
    let refused = |problem: String| Err(Error::Usage(problem));
    if !from.is_dir() {
        return refused(format!(
            "{} is not a folder. Name the folder of a course, or of one task.",
            from.display()
        ));
    }
    if files::is_same(from, out) || (out.exists() && !out.is_dir()) {
        return refused(format!("The tasks cannot go to {}. Name a folder of their own.", out.display()));
    }
    let source = Source::open(from, out)?;
    let found = finding::tasks(&source);
    let (mut tasks, mut skipped, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for task in &found {
        match task.read(&source, &found) {
            Ok(draft) => {
                tasks.push(write(&source, Plan::of(&source, draft), &task.id, out)?);
                parts.push((task.part(&source), task.id.clone()));
            }
            Err(remark) => skipped.push(remark),
        }
    }
    if tasks.is_empty() {
        let first = skipped.first().or(source.unreadable.first());
        let why = first.map_or(WHAT_A_TASK_IS.to_owned(), |own| format!("{}: {}", own.place, own.loss.why()));
        return refused(format!("{} has no task to import. {why}", from.display()));
    }
    let credit = Credit::of(&source);
    let kept = writing::course(out, &credit, &parts)?;
    Ok(Imported { out: out.to_owned(), credit, tasks, skipped, unreadable: source.unreadable, kept })
}

fn write(source: &Source, mut plan: Plan, id: &str, out: &Path) -> Result<ImportedTask> {
    let is_written = writing::task(&out.join(id), &task_files::all(source, &mut plan))?;
    let checked = || plan.steps.iter().map(|(_, step)| step).filter(|step| !step.checks.is_empty());
    let checked_steps = checked().count();
    let is_solvable = checked_steps > 0 && checked().all(|step| step.solution.is_some());
    let Plan { draft, steps, needs, .. } = plan;
    let mut remarks = draft.remarks;
    remarks.sort();
    remarks.dedup();
    Ok(ImportedTask {
        id: id.to_owned(),
        source: draft.folder,
        is_written,
        steps: steps.len(),
        checked_steps,
        is_solvable,
        needs,
        remarks,
    })
}
