//! When a task is due again, by the SM-2 rule (Woźniak, 1990).

use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::Effort;

const DAY: i64 = 86_400;

/// How a go went. The number is SM-2's quality, of which under 3 is a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recall {
    /// It was given up, or solved from its solution.
    Failed = 1,
    Hinted = 3,
    Slow = 4,
    Clean = 5,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub last: Recall,
    /// When the interval began.
    since: Timestamp,
    /// Goes in a row that did not fail.
    streak: u32,
    /// In hundredths.
    ease: i64,
    days: i64,
}

impl Recall {
    /// Of a go that has ended in a pass. `minutes` is the task's estimate.
    pub fn of(effort: &Effort, minutes: Option<u16>, now: Timestamp) -> Self {
        let took = effort.began.map(|began| now.as_second() - began.as_second());
        match effort {
            Effort { saw_solution: true, .. } => Self::Failed,
            Effort { saw_hint: true, .. } => Self::Hinted,
            _ if took.zip(minutes).is_some_and(|(took, minutes)| took > i64::from(minutes) * 60) => {
                Self::Slow
            }
            _ => Self::Clean,
        }
    }
}

impl Card {
    /// For a task that was finished before goes were rated. It is due at once.
    pub const UNRATED: Self =
        Self { last: Recall::Slow, since: Timestamp::UNIX_EPOCH, streak: 0, ease: 250, days: 0 };

    pub fn after(self, recall: Recall, now: Timestamp) -> Self {
        if recall != Recall::Failed && self.seconds_left(now) > 0 {
            // Solving it again so soon shows nothing new.
            return Self { last: recall, ..self };
        }
        let lack = 5 - recall as i64;
        let (streak, days) = match (recall, self.streak) {
            (Recall::Failed, _) => (0, 1),
            (_, 0) => (1, 1),
            (_, 1) => (2, 6),
            (_, streak) => (
                streak.saturating_add(1),
                (self.days.saturating_mul(self.ease).saturating_add(99) / 100).min(3650),
            ),
        };
        let change = if recall == Recall::Failed { 0 } else { 10 - lack * (8 + lack * 2) };
        Self { last: recall, since: now, streak, ease: (self.ease + change).max(130), days }
    }

    /// Zero once it is due. As in SM-2, a go under quality 4 is repeated the same day.
    pub fn days_left(&self, now: Timestamp) -> i64 {
        if self.last < Recall::Slow { 0 } else { (self.seconds_left(now).max(0) + DAY - 1) / DAY }
    }

    fn seconds_left(&self, now: Timestamp) -> i64 {
        self.since.as_second() + self.days.saturating_mul(DAY) - now.as_second()
    }

    /// The least is the most due: of those that are due, the one that went worst, and then the oldest.
    pub fn rank(&self, now: Timestamp) -> impl Ord + use<> {
        (self.days_left(now), self.last, self.since)
    }

    /// In percent: by how it went last, and half of that once it is due.
    pub fn strength(&self, now: Timestamp) -> usize {
        let fresh = match self.last {
            Recall::Failed => 0,
            Recall::Hinted => 50,
            Recall::Slow => 80,
            Recall::Clean => 100,
        };
        if self.days_left(now) > 0 { fresh } else { fresh / 2 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_intervals_are_those_of_sm_2() {
        let (mut card, mut day, mut seen) = (Card::UNRATED, 1, Vec::new());
        for recall in [
            Recall::Clean,
            Recall::Clean,
            Recall::Slow,
            Recall::Hinted,
            Recall::Clean,
            Recall::Failed,
            Recall::Clean,
        ] {
            let now = Timestamp::from_second(day * DAY).unwrap();
            card = card.after(recall, now);
            seen.push((card.days, card.ease, card.days_left(now)));
            day += card.days;
        }
        assert_eq!(
            seen,
            [
                (1, 260, 1),
                (6, 270, 6),
                (17, 270, 17),
                (46, 256, 0),
                (118, 266, 118),
                (1, 266, 0),
                (1, 276, 1)
            ]
        );
    }

    #[test]
    fn cramming_lengthens_nothing_and_the_worst_go_is_due_first() {
        let now = Timestamp::from_second(DAY).unwrap();
        let after = |recall| Card::UNRATED.after(recall, now);
        assert_eq!(after(Recall::Clean).after(Recall::Clean, now), after(Recall::Clean));
        assert_eq!(after(Recall::Hinted).after(Recall::Clean, now).days, 1);
        let (long, early) =
            (Card { days: 17, ..after(Recall::Clean) }, Timestamp::from_second(3 * DAY).unwrap());
        assert_eq!(long.after(Recall::Hinted, early).after(Recall::Clean, early), long);
        let order = [
            after(Recall::Failed),
            after(Recall::Hinted),
            Card::UNRATED,
            after(Recall::Slow),
            after(Recall::Clean),
        ];
        assert!(order.is_sorted_by(|one, next| one.rank(now) < next.rank(now)));
    }
}
