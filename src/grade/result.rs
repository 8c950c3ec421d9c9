//! The one result from which every report is drawn. A learner's text in it has been made plain.

use std::path::PathBuf;
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Points;
use crate::support::error::Exit;

#[derive(Clone, Debug)]
pub struct Grades {
    pub title: String,
    /// In percent.
    pub pass_mark: Points,
    pub is_class: bool,
    pub sheets: Vec<Sheet>,
}

/// One learner's grades. Every sheet has the same tasks, in the same order.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub name: String,
    /// The learner's number on the course's site.
    pub id: Option<String>,
    /// The site marked the hand-in as late.
    pub is_late: bool,
    /// When the site received it, where the download says so.
    pub handed_in: Option<Timestamp>,
    pub folder: PathBuf,
    pub tasks: Vec<TaskGrade>,
    /// About folders that were not graded.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TaskGrade {
    pub id: String,
    pub title: String,
    pub steps: Vec<StepGrade>,
    /// `None` where nothing ran.
    #[serde(default)]
    pub basis: Option<Basis>,
}

/// What a grade rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Basis {
    /// `kind`, `embedded` or `existing`.
    pub cluster: String,
    pub kubernetes: String,
    /// Pods really ran, and requests were really sent.
    pub real_nodes: bool,
    /// `None` where no script ran.
    pub confinement: Option<Confinement>,
}

/// What held a learner's scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Confinement {
    Bubblewrap,
    Container,
    Waived,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StepGrade {
    pub id: String,
    pub number: usize,
    pub worth: Points,
    pub mark: Mark,
    /// A verdict's code, or one of `grade`'s own. A pass has none.
    pub code: Option<String>,
    pub reason: String,
    pub checks: Vec<CheckLine>,
    /// Within the task's folder.
    pub file: Option<String>,
    /// What the script or `kubectl apply` printed.
    pub output: String,
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Passed,
    Failed,
    Missing,
    /// The cluster failed or the run was interrupted. This is not a zero.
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
        Self {
            points: steps.clone().map(StepGrade::points).sum(),
            possible: steps.map(|step| step.worth).sum(),
        }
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
    pub fn points(&self) -> Option<Points> {
        match self.mark {
            Mark::Passed => Some(self.worth),
            Mark::Failed | Mark::Missing => Some(Points::default()),
            Mark::Error => None,
        }
    }

    pub fn score(&self) -> Score {
        Score { points: self.points(), possible: self.worth }
    }
}

impl TaskGrade {
    pub fn score(&self) -> Score {
        Score::of(self.steps.iter())
    }

    /// The worst of its steps' marks; `Missing` only if all are.
    pub fn mark(&self) -> Mark {
        let all = |mark| self.steps.iter().all(|step| step.mark == mark);
        if self.score().points.is_none() {
            Mark::Error
        } else {
            [Mark::Passed, Mark::Missing].into_iter().find(|mark| all(*mark)).unwrap_or(Mark::Failed)
        }
    }
}

impl Sheet {
    pub fn steps(&self) -> impl Iterator<Item = (&TaskGrade, &StepGrade)> + Clone {
        self.tasks.iter().flat_map(|task| task.steps.iter().map(move |step| (task, step)))
    }

    pub fn score(&self) -> Score {
        Score::of(self.steps().map(|(_, step)| step))
    }
}

impl Grades {
    pub fn mark(&self, sheet: &Sheet) -> Mark {
        match sheet.score().percent() {
            None => Mark::Error,
            Some(percent) if percent >= self.pass_mark => Mark::Passed,
            Some(_) => Mark::Failed,
        }
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.sheets.iter().filter(|sheet| self.mark(sheet) == mark).count()
    }

    /// The worst of the learners' marks.
    pub fn overall(&self) -> Mark {
        [Mark::Error, Mark::Failed].into_iter().find(|mark| self.count(*mark) > 0).unwrap_or(Mark::Passed)
    }

    pub fn exit(&self) -> Exit {
        match self.overall() {
            Mark::Passed => Exit::Passed,
            Mark::Failed | Mark::Missing => Exit::NotSolved,
            Mark::Error => Exit::CouldNotCheck,
        }
    }

    /// Steps that passed although the cluster could not make one of their checks.
    pub fn partly_checked(&self) -> usize {
        let is_partial = |step: &StepGrade| {
            step.mark == Mark::Passed
                && step.checks.iter().any(|check| check.status == CheckStatus::NotChecked)
        };
        self.sheets.iter().flat_map(Sheet::steps).filter(|(_, step)| is_partial(step)).count()
    }
}
