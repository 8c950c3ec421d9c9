//! Where kube-proxy would send each port.

use std::net::SocketAddr;

use k8s_openapi::api::core::v1::ServicePort;
use serde_json::{Value, json};

use super::{MOST_ROWS, more};
use crate::diagnosis::{Case, port_label};
use crate::membership::{Backend, Route};
use crate::report::Page;
use crate::report::page::{BOLD, PLAIN};
use crate::snapshot::{Family, Kind, Object, Protocol, ServiceExt};
use crate::support::text::some_of;

/// Nothing where neither the pods nor what was published is in view.
fn all<'a>(case: &Case<'a>) -> Vec<(&'a ServicePort, Family, Route)> {
    let is_known = case.sees_slices()
        || case.published.endpoints.is_some()
        || !case.published.slices.is_empty()
        || (case.is_applied() && !case.unseen.contains(&Kind::Pods) && case.service.selector().is_some());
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
        return page.labelled(
            BOLD,
            "kube-proxy:",
            0,
            "not used. The Service is headless, so DNS gives clients the ready addresses.",
        );
    }
    let target = |backend: &Backend| {
        u16::try_from(backend.port)
            .map_or(backend.address.to_string(), |port| SocketAddr::new(backend.address, port).to_string())
    };
    let is_dual = case.service.families().len() > 1;
    let line = |(port, family, route): (&ServicePort, Family, Route)| {
        let leads = match route {
            Route::To(backends) => format!("to {}", some_of(backends.iter().map(target), 3)),
            Route::Rejected => "nowhere: connections are refused".to_owned(),
            Route::Dropped => "nowhere from this node: connections time out".to_owned(),
            Route::NotProxied => "nowhere: it has no rule for this Service".to_owned(),
        };
        format!(
            "port {}{} {leads}",
            port_label(port),
            if is_dual { format!(" over {family}") } else { String::new() }
        )
    };
    let mut lines: Vec<String> = all(case).into_iter().map(line).collect();
    if lines.is_empty() && case.uses_templates() {
        let planned = |port| match some_of(case.planned(port), 3) {
            none if none.is_empty() => format!("port {} nowhere", port_label(port)),
            some => format!("port {} to {some}", port_label(port)),
        };
        lines = case.service.ports().iter().map(planned).collect();
    }
    if !lines.is_empty() {
        page.paragraph(
            BOLD,
            &case.from.map_or("kube-proxy would send".to_owned(), |node| {
                format!("On node {}, kube-proxy would send", node.name())
            }),
        );
        lines.iter().take(MOST_ROWS).for_each(|line| page.labelled(PLAIN, "", 2, line));
        more(lines.len().saturating_sub(MOST_ROWS), "routes", page);
    }
}

pub(super) fn json(case: &Case) -> Value {
    let route = |(port, family, route): (&ServicePort, Family, Route)| {
        let backend = |backend: Backend| json!({"address": backend.address, "port": backend.port, "pod": backend.pod.map(|pod| pod.name)});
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
