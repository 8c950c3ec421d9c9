//! `submit`: the learner's recorded steps as a hand-in, graded once and packed.

mod archive;
mod folder;
mod note;

use std::path::PathBuf;

pub use note::{Note, NoteKind};

use super::{GradeSheet, Grades, Grading, GradingOptions, GradingPlan, GradingRequest, StepMark};
use crate::engine::Workspace;
use crate::learner::record::{self, Achieved};
use crate::support::error::{Error, Result};
use crate::support::language::t;

pub struct Submitted {
    pub folder: PathBuf,
    /// Within the folder.
    pub written: Vec<String>,
    /// `None` where no step has a file.
    pub zip: Option<PathBuf>,
    pub grades: Grades,
    pub notes: Vec<Note>,
}

/// What `setting` leaves open of the cluster is as it was in practice.
pub async fn submit(
    mut request: GradingRequest,
    mut grading_options: GradingOptions,
    workspace: &Workspace,
) -> Result<Submitted> {
    let mut achieved = record::achieved(workspace)?;
    let assigned = request.rules(workspace)?.tasks;
    if assigned.is_empty() {
        for one in achieved.extract_if(.., |one| one.task.spec.needs.node_shell) {
            workspace.meter.note(&t!("grading-node-shell", task = one.task.id));
        }
        request.tasks = achieved.iter().map(|one| one.task.id.clone()).collect();
    } else {
        achieved.retain(|one| assigned.iter().any(|entry| entry.id == one.task.id));
    }
    if achieved.is_empty() && (assigned.is_empty() || !request.folder.is_dir()) {
        return Err(Error::Usage(t!("submit-nothing-solved")));
    }
    let written = folder::write(&request.folder, &achieved)?;

    let practised = achieved.iter().map(|one| one.solved.cluster.clone()).max();
    grading_options.cluster_options =
        practised.unwrap_or_default().completing(grading_options.cluster_options);
    let mut plan = GradingPlan::make(&request, workspace)?;
    // Only the instructor's download has the learner's name, so each record is tried in its own variant.
    if std::mem::take(&mut plan.rules.variants) {
        let is_plain = |one: &&Achieved| {
            one.task.has_variants() && one.solved.steps.iter().any(|own| own.variant.is_none())
        };
        for one in achieved.iter().filter(is_plain) {
            workspace.meter.warn(&t!("submit-no-variant", task = one.task.id));
        }
    }
    let grading = Grading::new(&plan, workspace, grading_options)?;
    grading.run().await?;
    let grades = grading.grades();

    let has_work =
        grades.sheets.iter().flat_map(GradeSheet::steps).any(|(_, step)| step.mark != StepMark::Missing);
    let tasks: Vec<&str> = plan.tasks.iter().map(|assigned| assigned.task.id.as_str()).collect();
    let zip = has_work.then(|| archive::pack(&request.folder, &tasks)).transpose()?;
    let notes = note::all(&grades, &achieved, &written);
    Ok(Submitted { folder: request.folder, written, zip, grades, notes })
}
