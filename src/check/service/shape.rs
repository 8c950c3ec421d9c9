//! Shortcuts that are wrong in every task: they make a Service look backed without a working selector.

use k8s_openapi::api::core::v1::Service;

use super::publication::Publication;
use crate::check::Reason;
use crate::check::objection::Judged;
use crate::snapshot::{Labels, Object, ServiceExt};
use crate::task::BackedBy;

/// Gives the selector.
pub(in crate::check) fn judge<'a>(
    wanted: &BackedBy,
    found: &'a Service,
    publication: &Publication,
) -> Judged<&'a Labels> {
    let service = found.name().to_owned();
    if found.is_external_name() {
        return Err(Reason::ExternalName { service }.into());
    }
    if let Some(slice) = publication.hand_made_slice() {
        return Err(Reason::HandWrittenSlice { slice: slice.to_owned() }.into());
    }
    let reason = match found.selector() {
        None if publication.endpoints_were_typed() => Reason::HandWrittenEndpoints { service },
        None => Reason::SelectorRemoved { service },
        Some(_) if found.publishes_not_ready() && !wanted.publish_not_ready => {
            Reason::PublishNotReady { service }
        }
        Some(_) if wanted.publish_not_ready && !found.publishes_not_ready() => {
            Reason::UnreadyNotPublished { service }
        }
        Some(_) if let (true, &[family]) = (wanted.dual_stack, found.families().as_slice()) => {
            Reason::SingleStack { service, family }
        }
        Some(selector) if found.is_headless() == wanted.headless => return Ok(selector),
        Some(_) if wanted.headless => Reason::NotHeadless { service },
        Some(_) => Reason::Headless { service },
    };
    Err(reason.into())
}
