//! The last word on a Service in which nothing else was found: one that leads nowhere is not healthy.

use super::ports::label;
use super::{Case, Code, Finding};
use crate::model::membership::Route;
use crate::snapshot::ServiceExt;
use crate::support::language::t;

pub(super) fn finding(case: &Case) -> Option<Finding> {
    if !case.is_applied() || case.service.is_external_name() || case.is_the_api_server() {
        return None;
    }
    let look = match case.service.selector() {
        Some(selector) => case.kubectl("get pods -l").selector(selector),
        None => case.kubectl("get endpoints,endpointslices"),
    };
    if case.ready_members() == 0 {
        let message = match case.groups.first().filter(|_| case.uses_templates()) {
            Some(group) if case.sees_published() || case.workloads_are_ready() == Some(false) => {
                t!("diagnosis-none-ready-of-workload", group)
            }
            None if case.sees_published() => t!("diagnosis-none-ready"),
            _ => return None,
        };
        return Some(Finding::error(Code::NoReadyEndpoints, message).fix(look));
    }
    let is_refused = |port: &&_| {
        case.service.families().into_iter().all(|family| case.route(port, family, None) == Route::Rejected)
    };
    let port = case.service.ports().iter().find(is_refused)?;
    Some(
        Finding::error(Code::NoReadyEndpoints, t!("diagnosis-none-ready-on-port", port = label(port)))
            .fix(look),
    )
}
