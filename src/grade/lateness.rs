//! Whether a hand-in was late, and what that costs.

use k8s_openapi::jiff::Timestamp;

use super::assignment::Assignment;
use super::policy::Override;
use super::{GradeSheet, Penalty, Points};
use crate::support::text::count;

const DAY: u64 = 24 * 3600;

/// What the course's site says about one hand-in, beside the download itself.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// The learner's name and id, where the hand-in's folder has neither.
    pub sender: Option<(String, Option<String>)>,
    pub handed_in: Option<Timestamp>,
    /// The time as the site wrote it, if it could not be read.
    pub unreadable: Option<String>,
    /// The site's deadline, which counts if the assignment has none.
    pub due: Option<Timestamp>,
    /// This learner's own deadline on the site.
    pub extension: Option<Timestamp>,
    pub is_late: bool,
}

/// Gives whether anything told: an override, a time and a deadline, or the site's mark.
pub fn assess(
    sheet: &mut GradeSheet,
    rules: &Assignment,
    receipt: &Receipt,
    overrides: &[&Override],
) -> bool {
    let extension = overrides.iter().find_map(|one| one.deadline).map(|own| own.at).or(receipt.extension);
    let deadline = extension.or(rules.deadline.map(|deadline| deadline.at)).or(receipt.due);
    sheet.handed_in = receipt.handed_in.or(sheet.handed_in);
    let counted = sheet.handed_in.zip(deadline).map(|(time, deadline)| days_between(deadline, time));
    // The download's time may be a commit's, which the learner sets, so it does not undo the site's mark.
    let is_doubted = sheet.is_late && receipt.handed_in.is_none() && extension.is_none();
    let counted = counted.filter(|days| *days > 0 || !is_doubted);
    let days = overrides.iter().find_map(|one| one.days_late).or(counted);
    sheet.is_late = days.map_or(sheet.is_late || receipt.is_late, |days| days > 0);
    sheet.adjustment.days_late = days;
    let Some(penalty) = rules.late_penalty.filter(|_| sheet.is_late) else {
        return days.is_some() || sheet.is_late;
    };
    let percent = match days {
        Some(days) if penalty.is_daily => penalty.percent.times(days).min(Points::whole(100)),
        // The site's mark says neither by how much, nor whether an extension covers it.
        None if penalty.is_daily || extension.is_some() => {
            sheet.adjustment.penalty = Penalty::Unknown;
            return true;
        }
        _ => penalty.percent,
    };
    sheet.adjustment.penalty = Penalty::Percent(percent);
    let by = days.map(|days| format!(" by {}", count(days as usize, "day"))).unwrap_or_default();
    sheet.adjustment.notes.push(format!("Late{by}: {percent}% of the points are taken off."));
    true
}

/// Each day that was begun counts. A deadline of 23:59 includes that whole minute, as the sites show no seconds.
fn days_between(deadline: Timestamp, time: Timestamp) -> u32 {
    let minute = |time: Timestamp| time.as_second().div_euclid(60) * 60;
    let seconds = u64::try_from(minute(time) - minute(deadline)).unwrap_or_default();
    u32::try_from(seconds.div_ceil(DAY)).unwrap_or(u32::MAX)
}
