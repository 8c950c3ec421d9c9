//! A submission that waits for its grade, and how its tries have gone.

use std::cell::{Cell, RefCell};

use super::TaskGrade;
use super::fault::OnComplaint;
use super::task_submission::TaskSubmission;

/// For each submission; and as many batches in a row may end before any learner's work has run.
pub const TRIES: usize = 3;

pub struct QueuedSubmission<'a> {
    pub submission: TaskSubmission<'a>,
    state: RefCell<State>,
    /// Those in which its work ran, and of them, those that ended on its own word that the cluster failed.
    pub tries: Cell<usize>,
    pub complaints: Cell<usize>,
}

struct State {
    grade: TaskGrade,
    /// Why it is to be graded, or graded again.
    pending: Option<String>,
}

impl<'a> QueuedSubmission<'a> {
    /// With a grade that is `kept` from an earlier run, it needs no cluster.
    pub fn new(submission: TaskSubmission<'a>, kept: Option<TaskGrade>) -> Self {
        let pending = (submission.last_attempted().is_some() && kept.is_none()).then(String::new);
        let state = State { grade: kept.unwrap_or_else(|| submission.blank_grade()), pending };
        Self { submission, state: state.into(), tries: Cell::new(0), complaints: Cell::new(0) }
    }

    /// As it stands, also after an interruption.
    pub fn grade(&self) -> TaskGrade {
        self.state.borrow().grade.clone()
    }

    /// What a script says on every new cluster, while the course's own solution works, is the script's doing.
    pub fn on_complaint(&self) -> OnComplaint {
        if self.complaints.get() + 1 < TRIES { OnComplaint::Believe } else { OnComplaint::Test }
    }

    /// Why it is to be graded again, once a try has failed.
    pub fn failure(&self) -> Option<String> {
        self.state.borrow().pending.clone().filter(|why| !why.is_empty())
    }

    pub fn record(&self, grade: TaskGrade, pending: Option<String>) {
        self.state.replace(State { grade, pending });
    }

    pub fn is_pending(&self) -> bool {
        self.state.borrow().pending.is_some() && self.tries.get() < TRIES
    }
}
