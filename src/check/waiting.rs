//! How long an objection is waited out, and whose fault it is when the time is up.

use std::time::Duration;

use super::Reason;

/// For the controllers' delayed answer to a hand edit.
const LAST_CHANCE: Duration = Duration::from_millis(1200);
/// A controller whose cache lagged tries that Service again after 1, 2, 4 and 8 s.
const LAST_RETRY: Duration = Duration::from_secs(9);

/// Of the objection that was seen last. Another one starts the clock again, since something has moved.
/// Times count from any fixed moment.
#[derive(Debug, Default)]
pub struct Waiting(Option<(Reason, Phase)>);

#[derive(Debug)]
enum Phase {
    Patient(Duration),
    /// The cluster has been found healthy.
    LastChance(Duration),
    ClusterFault(Reason),
}

#[derive(Debug, PartialEq)]
pub enum Next {
    WaitUntil(Duration),
    /// Find out whether the cluster does its part, and tell [`Waiting::cluster_answered`].
    AskCluster,
    Final(Reason),
}

impl Waiting {
    pub fn saw(&mut self, reason: &Reason, patience: Duration, now: Duration) -> Next {
        self.0.take_if(|(known, _)| known != reason);
        match &self.0.get_or_insert_with(|| (reason.clone(), Phase::Patient(now + patience))).1 {
            Phase::Patient(end) | Phase::LastChance(end) if now < *end => Next::WaitUntil(*end),
            Phase::Patient(_) => Next::AskCluster,
            Phase::LastChance(_) => Next::Final(reason.clone()),
            Phase::ClusterFault(fault) => Next::Final(fault.clone()),
        }
    }

    pub fn cluster_answered(&mut self, fault: Option<Reason>, now: Duration) {
        if let Some((reason, phase)) = &mut self.0 {
            let more = if matches!(reason, Reason::StaleEndpoints { .. }) { LAST_RETRY } else { LAST_CHANCE };
            *phase = fault.map_or(Phase::LastChance(now + more), Phase::ClusterFault);
        }
    }

    pub fn is_for(&self, reason: &Reason) -> bool {
        self.0.as_ref().is_some_and(|(known, _)| known == reason)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{LAST_CHANCE, Next, Reason, Waiting};

    const LIMIT: Duration = Duration::from_secs(3);

    fn missing(object: &str) -> Reason {
        Reason::ObjectMissing { object: object.to_owned() }
    }

    #[test]
    fn the_learner_is_blamed_only_after_the_cluster_was_asked_and_one_more_chance() {
        let (mut waiting, reason) = (Waiting::default(), missing("a"));
        assert_eq!(waiting.saw(&reason, LIMIT, Duration::ZERO), Next::WaitUntil(LIMIT));
        assert_eq!(waiting.saw(&reason, LIMIT, LIMIT), Next::AskCluster);
        waiting.cluster_answered(None, LIMIT);
        assert_eq!(waiting.saw(&reason, LIMIT, LIMIT), Next::WaitUntil(LIMIT + LAST_CHANCE));
        assert_eq!(waiting.saw(&reason, LIMIT, LIMIT + LAST_CHANCE), Next::Final(reason));
    }

    #[test]
    fn a_fault_of_the_cluster_takes_the_blame_until_something_moves() {
        let mut waiting = Waiting::default();
        waiting.saw(&missing("a"), LIMIT, Duration::ZERO);
        waiting.cluster_answered(Some(Reason::ControllersDown {}), LIMIT);
        assert_eq!(waiting.saw(&missing("a"), LIMIT, LIMIT), Next::Final(Reason::ControllersDown {}));
        assert_eq!(waiting.saw(&missing("b"), LIMIT, LIMIT), Next::WaitUntil(LIMIT * 2));
    }
}
