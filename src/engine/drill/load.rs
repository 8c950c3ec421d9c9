//! Requests in a loop from a client pod, for as long as a drill lasts.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use k8s_openapi::api::core::v1::Pod;

use crate::check::service::traffic;
use crate::check::{Evidence, Status, Verdict};
use crate::kube::Api;
use crate::snapshot::find;
use crate::support::language::t;
use crate::support::process::complaint;
use crate::support::time::Deadline;
use crate::task::{Check, Drill};

/// Short rounds end by themselves, so nothing is left running. Two senders with rounds of unlike length cover each
/// other's pauses.
const ROUNDS: [usize; 2] = [13, 21];
const ROUND: &str = r#"for _ in $(seq "$0"); do for to; do wget -q -O /dev/null -T 4 -Y off "http://$to/" || exit; done; sleep 0.02; done"#;
const FIRST_ROUND_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum LoadFailure {
    /// With the client's complaint.
    Dropped(String),
    NotSent(String),
}

pub struct Load<'a> {
    client: &'a Pod,
    targets: Vec<String>,
    answered: Cell<usize>,
    failure: RefCell<Option<LoadFailure>>,
    is_stopped: Cell<bool>,
}

impl<'a> Load<'a> {
    /// `None` unless the `traffic` check that it repeats has been answered, so no made-up address is ever dialled.
    pub fn of(drill: &Drill, checks: &[Check], verdict: &Verdict, evidence: Evidence<'a>) -> Option<Self> {
        let id = &drill.requests.as_ref()?.of;
        let (check, finding) = checks.iter().zip(&verdict.findings).find(|(check, _)| check.id == *id)?;
        let plan = traffic::plan(check, checks, evidence)?;
        let client = find(&evidence.snapshot.pods, &evidence.namespaces.own, &check.requests()?.from);
        if !matches!(finding.status, Status::Passed(_)) || plan.is_simulated {
            return None;
        }
        Some(Self {
            client: client?,
            targets: plan.targets,
            answered: Cell::new(0),
            failure: RefCell::new(None),
            is_stopped: Cell::new(false),
        })
    }

    /// Until it is stopped, or a request fails.
    pub async fn send(&self, api: &Api) {
        let sender = async |round: usize| {
            let count = round.to_string();
            let targets = self.targets.iter().map(String::as_str);
            let command: Vec<&str> = ["sh", "-c", ROUND, &count].into_iter().chain(targets).collect();
            while !self.is_stopped.get() {
                let failure = match api.exec(self.client, &command).await {
                    Ok(ran) if ran.succeeded => {
                        self.answered.set(self.answered.get() + round * self.targets.len());
                        continue;
                    }
                    Ok(ran) => match complaint(&ran.stderr) {
                        Some(line) if line.starts_with("wget: ") => LoadFailure::Dropped(line),
                        other => {
                            LoadFailure::NotSent(other.unwrap_or_else(|| t!("detail-drill-no-requests")))
                        }
                    },
                    Err(detail) => LoadFailure::NotSent(detail),
                };
                self.failure.borrow_mut().get_or_insert(failure);
                self.stop();
            }
        };
        join_all(ROUNDS.map(sender)).await;
    }

    /// Waits for the first answers. A request that fails before anything has been done is not the learner's failure.
    pub async fn has_begun(&self) -> Result<(), String> {
        let mut deadline = Deadline::after(FIRST_ROUND_LIMIT);
        while self.answered() == 0 && self.failure().is_none() && deadline.pause().await {}
        match self.failure() {
            Some(LoadFailure::Dropped(detail) | LoadFailure::NotSent(detail)) => Err(detail),
            None if self.answered() == 0 => Err(t!("detail-drill-no-requests")),
            None => Ok(()),
        }
    }

    pub fn stop(&self) {
        self.is_stopped.set(true);
    }

    pub fn answered(&self) -> usize {
        self.answered.get()
    }

    pub fn failure(&self) -> Option<LoadFailure> {
        self.failure.borrow().clone()
    }
}
