//! What keeps a step from being graded. It is never the learner's failure.

use super::handin::Work;
use super::{StepGrade, StepMark, TaskGrade};
use crate::check::Reason;
use crate::cluster::ClusterError;
use crate::cluster::DownloadError;
use crate::cluster::KindError;
use crate::cluster::NeedError;
use crate::engine::EngineError;
use crate::support::error::{Error, Exit};
use crate::support::language::t;

/// How kubectl and the scheduler say that the cluster, not the command, is at fault.
const COMPLAINTS: [&str; 14] = [
    "Unable to connect to the server",
    "The connection to the server",
    "connection lost",
    "connection reset by peer",
    "when reading response body",
    "couldn't get current server API group list",
    "etcdserver:",
    "(InternalError)",
    "(ServiceUnavailable)",
    "(Timeout)",
    "(TooManyRequests)",
    "Too many pods",
    "status unknown for quota",
    "cannot be fulfilled on resourcequotas",
];

/// What is done when a failed step blames the cluster, which anyone can print.
#[derive(Clone, Copy)]
pub enum OnComplaint {
    /// It gets another try.
    Believe,
    /// If the cluster fails, it fails the course's own solution too.
    Test,
    /// The work's end state must stay.
    Ignore,
}

#[derive(Clone)]
pub struct GradingFault {
    pub code: &'static str,
    pub message: String,
    /// Another try may go better.
    pub is_transient: bool,
    /// Only the learner's own work has met it.
    pub is_unconfirmed: bool,
}

impl GradingFault {
    pub fn transient(code: &'static str, message: &str) -> Self {
        Self { code, message: message.to_owned(), is_transient: true, is_unconfirmed: false }
    }

    pub fn permanent(code: &'static str, message: &str) -> Self {
        Self { is_transient: false, ..Self::transient(code, message) }
    }

    pub fn no_traffic() -> Self {
        let message = t!("grading-no-traffic");
        Self::permanent("no-traffic", &message)
    }

    pub fn not_confined(why: &str) -> Self {
        Self::permanent("not-confined", &t!("grading-not-confined", why))
    }

    /// `reach` is one of the `reach-*` messages.
    pub fn breach(task: &str, reach: &str) -> Self {
        Self::not_confined(&format!("Task {task} {reach}, so its learners cannot be confined."))
    }

    pub fn missing_tool(file: &str, tool: &str) -> Self {
        let message = t!("grading-missing-tool", file, tool);
        Self::permanent("missing-tool", &message)
    }

    /// The cluster stumbled under a step that failed, unless the learner's own files have those words.
    pub fn complained_of(said: &str, work: &Work) -> Option<Self> {
        let is_foreign =
            |words: &&&str| work.files.keys().all(|name| !work.substance(name).contains(**words));
        let words = COMPLAINTS.iter().filter(|words| said.contains(**words)).find(is_foreign)?;
        said.lines().find(|line| line.contains(words)).map(Self::unconfirmed)
    }

    pub fn unconfirmed(line: &str) -> Self {
        let message = t!("grading-cluster-failed", line);
        Self { is_unconfirmed: true, ..Self::transient("cluster-unavailable", &message) }
    }

    pub fn settle(&self, step: &mut StepGrade) {
        step.settle(StepMark::Error, Some(self.code), &self.message);
    }

    /// For the steps that were not reached.
    pub fn explain(&self, grade: &mut TaskGrade) {
        let unreached = grade.steps.iter_mut().filter(|step| step.code.as_deref() == Some("interrupted"));
        unreached.for_each(|step| self.settle(step));
    }
}

impl From<Error> for GradingFault {
    fn from(error: Error) -> Self {
        let is_permanent = matches!(error, Error::Forbidden { .. })
            || error.downcast_ref::<NeedError>().is_some()
            || matches!(error.downcast_ref(), Some(KindError::CgroupV1 { .. } | KindError::NoImage { .. }))
            || matches!(
                error.downcast_ref(),
                Some(
                    EngineError::ForeignNamespace { .. }
                        | EngineError::MissingTool { .. }
                        | EngineError::NotConfined { .. }
                )
            )
            || matches!(
                error.downcast_ref(),
                Some(ClusterError::NoEngine { .. } | ClusterError::NoNodeImage { .. })
            )
            || error.downcast_ref().is_some_and(DownloadError::is_of_the_platform);
        Self {
            is_transient: !is_permanent && error.exit() != Exit::BadInput,
            ..Self::transient(error.code(), &error.to_string())
        }
    }
}

/// What this kind of cluster cannot judge stays so on a new one.
impl From<&Reason> for GradingFault {
    fn from(reason: &Reason) -> Self {
        Self {
            is_transient: !reason.is_beyond_this_cluster(),
            ..Self::transient(reason.into(), &reason.to_string())
        }
    }
}
