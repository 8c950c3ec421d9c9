//! A reason not to pass, and how long it may take to go away by itself.

use std::time::Duration;

use super::Reason;

/// For a whole verdict.
pub const VERDICT_LIMIT: Duration = Duration::from_mins(10);
/// The controllers usually take 12 ms, and 1 s after a hand edit.
pub(super) const SYNC: Duration = Duration::from_secs(3);
/// The scheduler backs off for up to 10 s before it tries a pod again.
pub(super) const SCHEDULING: Duration = Duration::from_secs(12);
/// The volume controller looks at every claim again after 15 s.
pub(super) const BINDING: Duration = Duration::from_secs(20);
/// For a running pod, on top of what its probes' own settings take.
pub(super) const READINESS: Duration = Duration::from_secs(30);
/// For a rollout to make its next move.
pub(super) const ROLLOUT: Duration = Duration::from_secs(30);
/// For a container to start, which may include a pull.
pub(super) const POD_START: Duration = Duration::from_mins(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Patience {
    /// Waiting cannot help.
    None,
    /// Something may be on its way. The objection stands if nothing moves for this long.
    For(Duration),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub reason: Reason,
    pub patience: Patience,
}

impl Objection {
    /// Of several, the least settles the verdict: the soonest, and then a refusal before a doubt.
    pub(super) fn rank(&self) -> (Patience, bool) {
        (self.patience, self.reason.is_cluster_fault())
    }
}

impl From<Reason> for Objection {
    fn from(reason: Reason) -> Self {
        Self { reason, patience: Patience::None }
    }
}

impl Reason {
    pub fn after(self, wait: Duration) -> Objection {
        Objection { reason: self, patience: Patience::For(wait) }
    }
}

pub(super) type Judged<T = ()> = Result<T, Objection>;
