//! `review`: the task that is most due, with other names than last time.

use k8s_openapi::jiff::Timestamp;

use super::progress::Progress;
use super::spacing::Recall;
use super::start::{StartRequest, Started, start};
use crate::cluster::{ClusterOptions, Offer};
use crate::engine::{Attempt, Workspace};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::random::random_below;
use crate::task::{Heading, VARIANT_NUMBERS};

pub async fn review(workspace: &Workspace, options: &ClusterOptions, keep_context: bool) -> Result<Started> {
    let (progress, offer, now) = (Progress::load(workspace)?, Offer::of(&workspace.home), Timestamp::now());
    let can_run = |id: &&str| {
        workspace
            .course
            .folder(id)
            .is_ok_and(|own| !Offer::rules_out(offer.as_ref(), &Heading::of(&own).needs))
    };
    let cards = workspace.course.ids().filter_map(|id| Some((id, progress.card(id)?)));
    let most_due = cards.filter(|(id, _)| can_run(id)).min_by_key(|(_, card)| card.rank(now));
    let (id, card) = most_due.ok_or_else(|| Error::Usage(t!("usage-nothing-to-review")))?;
    workspace.meter.note(&match (card.days_left(now), card.last) {
        (days @ 1.., _) => t!("review-none-due", task = id, days = days.to_string()),
        (_, Recall::Failed) => t!("review-failed", task = id),
        (_, Recall::Hinted) => t!("review-hinted", task = id),
        _ => t!("review-due", task = id),
    });
    // Work that is under way is gone on with, and not thrown away.
    let is_fresh = !progress.attempts.get(id).is_some_and(Attempt::is_under_way);
    let variant = is_fresh.then(|| random_below(VARIANT_NUMBERS)).transpose()?;
    start(workspace, id, options, StartRequest { seed: None, variant, is_fresh, keep_context }).await
}
