//! The one result from which every report is drawn. A learner's text in it has been made plain.

use std::path::PathBuf;
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GradeRecord, Points};
use crate::check::Reason;
use crate::sandbox::Confinement;
use crate::support::error::Exit;

#[derive(Clone, Debug, Default)]
pub struct Grades {
    pub title: String,
    /// In percent.
    pub pass_mark: Points,
    pub is_class: bool,
    /// They came from the submission's own folder, so this is a self-check.
    pub rules_are_the_learners: bool,
    /// Of the assignment's file.
    pub assignment_digest: Option<String>,
    /// For the instructor, about the run as a whole.
    pub notices: Vec<String>,
    pub sheets: Vec<GradeSheet>,
}

/// One learner's grades. Every sheet has the same tasks, in the same order.
#[derive(Clone, Debug, Default)]
pub struct GradeSheet {
    pub name: String,
    /// The learner's number on the course's site.
    pub id: Option<String>,
    /// By an override, by its time, or else by the site's mark.
    pub is_late: bool,
    /// When the site received it, where the download says so.
    pub handed_in: Option<Timestamp>,
    pub folder: PathBuf,
    pub tasks: Vec<TaskGrade>,
    /// About folders that were not graded.
    pub remarks: Vec<String>,
    pub adjustment: Adjustment,
}

/// What lies between the points of a learner's steps and their grade.
#[derive(Clone, Debug, Default)]
pub struct Adjustment {
    /// `None` where it is not known.
    pub days_late: Option<u32>,
    pub penalty: Penalty,
    /// Set by an override. No penalty is taken from it.
    pub total: Option<Points>,
    /// A sentence for the penalty and for each override.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Penalty {
    #[default]
    None,
    Percent(Points),
    /// It depends on a time that nothing tells, so the instructor must say.
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TaskGrade {
    pub id: String,
    pub title: String,
    pub steps: Vec<StepGrade>,
    /// `None` where nothing ran.
    #[serde(default)]
    pub basis: Option<GradeBasis>,
    #[serde(default)]
    pub record: GradeRecord,
}

/// What a grade rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GradeBasis {
    /// `kind`, `embedded` or `existing`.
    pub cluster: String,
    pub kubernetes: String,
    /// Pods really ran, and requests were really sent.
    pub real_nodes: bool,
    /// `None` where no script ran.
    pub confinement: Option<Confinement>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StepGrade {
    pub id: String,
    pub number: usize,
    pub worth: Points,
    pub mark: StepMark,
    /// A verdict's code, or one of `grade`'s own. A pass has none.
    pub code: Option<String>,
    pub reason: String,
    pub checks: Vec<CheckLine>,
    /// Within the task's folder.
    pub file: Option<String>,
    /// What the script or `kubectl apply` printed.
    pub output: String,
    pub took: Duration,
    /// Set by an override, which may give a part of its worth.
    #[serde(skip)]
    pub given: Option<Points>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum StepMark {
    Passed,
    Failed,
    Missing,
    /// The cluster failed, the run was interrupted, or the instructor must look. This is not a zero.
    #[default]
    Error,
}

/// As `verify -o json` has it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckLine {
    pub id: String,
    pub status: CheckStatus,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum CheckStatus {
    Passed,
    Failed,
    #[strum(serialize = "not checked")]
    NotChecked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// `None` while any step has no grade.
    pub points: Option<Points>,
    pub possible: Points,
}

impl Score {
    fn of<'a>(steps: impl Iterator<Item = &'a StepGrade> + Clone) -> Self {
        let possible = steps.clone().map(|step| step.worth).sum();
        // With nothing else to go by, 0 of 0 points would be a pass.
        let counted = steps.filter(|step| !step.is_uncounted() || possible == Points::default());
        Self { points: counted.map(StepGrade::points).sum(), possible }
    }

    pub fn percent(self) -> Option<Points> {
        self.points.map(|points| points.percent_of(self.possible))
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.points {
            Some(points) => write!(f, "{points}/{}", self.possible),
            None => write!(f, "?/{}", self.possible),
        }
    }
}

impl StepGrade {
    pub(super) const OVERRIDDEN: &str = "overridden";

    pub fn points(&self) -> Option<Points> {
        match self.mark {
            StepMark::Passed => Some(self.worth),
            StepMark::Failed | StepMark::Missing => Some(self.given.unwrap_or_default()),
            StepMark::Error => None,
        }
    }

    pub fn score(&self) -> Score {
        Score { points: self.points(), possible: self.worth }
    }

    pub fn is_overridden(&self) -> bool {
        self.code.as_deref() == Some(Self::OVERRIDDEN)
    }

    /// It has no verifier and no points, so it holds no grade back.
    pub fn is_uncounted(&self) -> bool {
        self.worth == Points::default() && self.code.as_deref() == Some(Reason::NoVerifier {}.code())
    }

    pub fn needs_review(&self) -> bool {
        self.mark == StepMark::Error && self.code.as_deref() == Some("needs-review")
    }
}

impl TaskGrade {
    pub fn score(&self) -> Score {
        Score::of(self.steps.iter())
    }

    /// The worst of its steps' marks; `Missing` only if all are.
    pub fn mark(&self) -> StepMark {
        let all = |mark| self.steps.iter().all(|step| step.mark == mark || step.is_uncounted());
        if self.score().points.is_none() {
            StepMark::Error
        } else {
            [StepMark::Passed, StepMark::Missing]
                .into_iter()
                .find(|mark| all(*mark))
                .unwrap_or(StepMark::Failed)
        }
    }
}

impl GradeSheet {
    pub fn steps(&self) -> impl Iterator<Item = (&TaskGrade, &StepGrade)> + Clone {
        self.tasks.iter().flat_map(|task| task.steps.iter().map(move |step| (task, step)))
    }

    /// The sum of the steps.
    pub fn earned(&self) -> Score {
        Score::of(self.steps().map(|(_, step)| step))
    }

    pub fn score(&self) -> Score {
        let earned = self.earned();
        let left = earned.points.and_then(|points| match self.adjustment.penalty {
            Penalty::None => Some(points),
            Penalty::Percent(percent) => Some(points.less_percent(percent)),
            Penalty::Unknown => (points == Points::default()).then_some(points),
        });
        Score { points: self.adjustment.total.or(left), ..earned }
    }

    /// The name, with the id if there is one.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

impl Grades {
    /// As the first learner has them, which serves for their ids and worth.
    pub fn tasks(&self) -> &[TaskGrade] {
        self.sheets.first().map_or(&[], |sheet| &sheet.tasks)
    }

    pub fn mark(&self, sheet: &GradeSheet) -> StepMark {
        match sheet.score().percent() {
            None => StepMark::Error,
            Some(percent) if percent >= self.pass_mark => StepMark::Passed,
            Some(_) => StepMark::Failed,
        }
    }

    pub fn count(&self, mark: StepMark) -> usize {
        self.sheets.iter().filter(|sheet| self.mark(sheet) == mark).count()
    }

    /// The worst of the learners' marks.
    pub fn overall(&self) -> StepMark {
        [StepMark::Error, StepMark::Failed]
            .into_iter()
            .find(|mark| self.count(*mark) > 0)
            .unwrap_or(StepMark::Passed)
    }

    pub fn exit(&self) -> Exit {
        match self.overall() {
            StepMark::Passed => Exit::Passed,
            StepMark::Failed | StepMark::Missing => Exit::NotSolved,
            StepMark::Error => Exit::CouldNotCheck,
        }
    }

    /// Steps that passed although the cluster could not make one of their checks.
    pub fn partly_checked(&self) -> usize {
        let is_partial = |step: &StepGrade| {
            step.mark == StepMark::Passed
                && step.checks.iter().any(|check| check.status == CheckStatus::NotChecked)
        };
        self.sheets.iter().flat_map(GradeSheet::steps).filter(|(_, step)| is_partial(step)).count()
    }
}
