//! What an assignment says about late work, and its exceptions for single learners.

use std::fmt;

use k8s_openapi::jiff::Timestamp;
use k8s_openapi::jiff::fmt::temporal::Pieces;
use k8s_openapi::jiff::tz::Offset;
use serde::Deserialize;
use serde::de::{self, Deserializer};

use super::Points;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct DueDate {
    pub at: Timestamp,
    /// A time that names no zone is read in this one.
    pub offset: Offset,
}

impl TryFrom<String> for DueDate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let offset = Pieces::parse(&text).ok().and_then(|pieces| pieces.to_numeric_offset());
        let (at, offset) = text.parse().ok().zip(offset).ok_or_else(|| {
            format!(
                "the deadline `{text}` is not a time with its offset from UTC, such as 2026-03-01T23:59+01:00"
            )
        })?;
        Ok(Self { at, offset })
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct LatePenalty {
    /// Of the points that were earned.
    pub percent: Points,
    /// For each day that was begun.
    pub is_daily: bool,
}

impl TryFrom<String> for LatePenalty {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let (number, rest) = text.split_once('%')?;
            let percent = Points::parse(number.trim()).filter(|percent| *percent <= Points::whole(100))?;
            let is_daily = ["per day", "a day", "/day"].contains(&rest.trim());
            (is_daily || rest.is_empty()).then_some(Self { percent, is_daily })
        };
        read().ok_or_else(|| format!("latePenalty `{text}` is not a share, such as `20%` or `10% per day`"))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Override {
    /// A name or an id.
    pub learner: String,
    pub task: Option<String>,
    /// A number or an id.
    pub step: Option<String>,
    #[serde(default, deserialize_with = "points")]
    pub points: Option<Points>,
    pub deadline: Option<DueDate>,
    pub days_late: Option<u32>,
    pub note: String,
}

impl Override {
    /// It completes "the override for LEARNER ...".
    pub fn flaw(&self, tasks: &[String]) -> Option<String> {
        let effects = [self.points.is_some(), self.deadline.is_some(), self.days_late.is_some()];
        Some(match &self.task {
            _ if self.note.trim().is_empty() => "has an empty note. Say why it is made.".to_owned(),
            _ if effects.iter().filter(|is_set| **is_set).count() != 1 => {
                "must set just one of `points`, `deadline` and `daysLate`. Write an override for each."
                    .to_owned()
            }
            None if self.step.is_some() => "names a step. Name its `task` too.".to_owned(),
            Some(_) if self.points.is_none() => {
                "names a task, but a hand-in is late as a whole. Leave out `task`.".to_owned()
            }
            Some(task) if !tasks.contains(task) => {
                format!("names task {task}, which is not under `tasks`. Correct the id.")
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the override for `{}`", self.learner)
    }
}

fn points<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<Points>, D::Error> {
    let text = String::deserialize(reader)?;
    let mistake = || de::Error::custom(format!("points `{text}` is not a number, such as 7 or 7.5"));
    Points::parse(&text).map(Some).ok_or_else(mistake)
}
