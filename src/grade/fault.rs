//! What keeps a step from being graded. It is never the learner's failure.

use super::{Mark, StepGrade, TaskGrade};
use crate::support::error::{Error, Exit};

/// How kubectl and the scheduler say that the cluster, not the command, is at fault.
const COMPLAINTS: [&str; 11] = [
    "Unable to connect to the server",
    "The connection to the server",
    "connection lost",
    "when reading response body",
    "couldn't get current server API group list",
    "etcdserver:",
    "(InternalError)",
    "(ServiceUnavailable)",
    "(Timeout)",
    "(TooManyRequests)",
    "Too many pods",
];

#[derive(Clone)]
pub struct Fault {
    pub code: &'static str,
    pub message: String,
    /// Another try may go better.
    pub may_pass: bool,
}

impl Fault {
    pub fn passing(code: &'static str, message: &str) -> Self {
        Self { code, message: message.to_owned(), may_pass: true }
    }

    pub fn no_traffic() -> Self {
        let message = "Traffic must be checked, and this cluster cannot send requests: its nodes are simulated. \
                       Use `--cluster kind`, or --context with real nodes.";
        Self { may_pass: false, ..Self::passing("no-traffic", message) }
    }

    /// For the steps that have no grade.
    pub fn explain(&self, grade: &mut TaskGrade) {
        for step in grade.steps.iter_mut().filter(|step| step.mark == Mark::Error) {
            step.settle(Mark::Error, Some(self.code), &self.message);
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let lasts = matches!(
            error,
            Error::UnmetNeed { .. }
                | Error::Forbidden { .. }
                | Error::NoEngine { .. }
                | Error::NoNodeImage { .. }
                | Error::NoBuild { .. }
        );
        Self {
            code: error.code(),
            message: error.to_string(),
            may_pass: !lasts && error.exit() != Exit::BadInput,
        }
    }
}

/// The cluster may have stumbled just under the script. Anyone can print these words, so they earn
/// a closer look and no points.
pub fn deserves_another_try(step: &StepGrade) -> bool {
    step.mark == Mark::Failed
        && COMPLAINTS.iter().any(|words| step.output.contains(words) || step.reason.contains(words))
}
