//! Where kube-proxy would send each port.

use std::net::SocketAddr;

use k8s_openapi::api::core::v1::ServicePort;
use serde_json::{Value, json};

use super::{MOST_ROWS, more};
use crate::diagnosis::{Case, port_label};
use crate::model::membership::{Route, RouteBackend};
use crate::report::Page;
use crate::report::page::{BOLD, PLAIN};
use crate::snapshot::{Family, Object, Protocol, ServiceExt, ViewPart};
use crate::support::language::t;
use crate::support::text::some_of;

/// Nothing where neither the pods nor what was published is in view.
fn all<'a>(case: &Case<'a>) -> Vec<(&'a ServicePort, Family, Route)> {
    let is_known = case.sees_slices()
        || case.published.endpoints.is_some()
        || !case.published.slices.is_empty()
        || (case.is_applied() && !case.unseen.contains(&ViewPart::Pods) && case.service.selector().is_some());
    let each = |port| {
        case.service
            .families()
            .into_iter()
            .map(move |family| (port, family, case.route(port, family, case.from)))
    };
    case.service
        .ports()
        .iter()
        .filter(|_| is_known || (!case.is_applied() && case.ready_members() > 0))
        .flat_map(each)
        .collect()
}

pub(super) fn draw(case: &Case, page: &mut Page) {
    if case.service.is_external_name() {
        return;
    }
    if case.service.is_headless() {
        return page.labelled(BOLD, "kube-proxy:", 0, &t!("explain-headless"));
    }
    let target = |backend: &RouteBackend| {
        u16::try_from(backend.port)
            .map_or(backend.address.to_string(), |port| SocketAddr::new(backend.address, port).to_string())
    };
    let is_dual = case.service.families().len() > 1;
    let line = |(port, family, route): (&ServicePort, Family, Route)| {
        let port = if is_dual {
            t!("explain-port-over-family", port = port_label(port), family = family.to_string())
        } else {
            port_label(port)
        };
        match route {
            Route::To(backends) => {
                t!("explain-route-to", port, targets = some_of(backends.iter().map(target), 3))
            }
            Route::Rejected => t!("explain-route-refused", port),
            Route::Dropped => t!("explain-route-dropped", port),
            Route::NotProxied => t!("explain-route-not-proxied", port),
        }
    };
    let mut lines: Vec<String> = all(case).into_iter().map(line).collect();
    if lines.is_empty() && case.uses_templates() {
        let planned = |port| match some_of(case.planned(port), 3) {
            none if none.is_empty() => t!("explain-route-nowhere", port = port_label(port)),
            targets => t!("explain-route-to", port = port_label(port), targets),
        };
        lines = case.service.ports().iter().map(planned).collect();
    }
    if !lines.is_empty() {
        let title = match case.from {
            Some(node) => t!("explain-routes-title-on-node", node = node.name()),
            None => t!("explain-routes-title"),
        };
        page.paragraph(BOLD, &title);
        lines.iter().take(MOST_ROWS).for_each(|line| page.labelled(PLAIN, "", 2, line));
        more(lines.len().saturating_sub(MOST_ROWS), |count| t!("explain-more-routes", count), page);
    }
}

pub(super) fn json(case: &Case) -> Value {
    let route = |(port, family, route): (&ServicePort, Family, Route)| {
        let backend = |backend: RouteBackend| json!({"address": backend.address, "port": backend.port, "pod": backend.pod.map(|pod| pod.name)});
        let (outcome, backends) = match route {
            Route::To(backends) => ("forwarded", backends.into_iter().map(backend).collect()),
            Route::Rejected => ("refused", Vec::new()),
            Route::Dropped => ("dropped", Vec::new()),
            Route::NotProxied => ("not-proxied", Vec::new()),
        };
        let (name, protocol) =
            (port.name.as_deref().unwrap_or_default(), Protocol::of(port.protocol.as_deref()));
        json!({"name": name, "port": port.port, "protocol": protocol, "family": family, "outcome": outcome, "backends": backends})
    };
    all(case).into_iter().map(route).collect()
}
