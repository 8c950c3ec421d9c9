//! The checks on zones: that each node has one, and that the slices keep traffic in them.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::Pod;

use super::backed_by;
use crate::check::objection::{Judged, SYNC, VERDICT_LIMIT};
use crate::check::{Evidence, Reason};
use crate::model::membership::{self, SliceEntry, selects};
use crate::model::workload::{Workload, workloads};
use crate::snapshot::{Object, PodExt, ServiceExt, is_fleet, zone_of};
use crate::support::language::t;

pub(in crate::check) fn own_zones(evidence: Evidence) -> Judged<String> {
    let mut by_zone = BTreeMap::new();
    for found in evidence.snapshot.nodes.iter().filter(|node| !is_fleet(node)) {
        let other = found.name().to_owned();
        let Some(zone) = zone_of(found) else { return Err(Reason::ZoneMissing { node: other }.into()) };
        if let Some(node) = by_zone.insert(zone, other.clone()) {
            return Err(Reason::ZoneShared { node, other, zone: zone.to_owned() }.into());
        }
    }
    Ok(t!("passed-zones"))
}

pub(in crate::check) fn hinted(name: &str, evidence: Evidence) -> Judged<String> {
    let (found, service) = (backed_by::service(name, evidence)?, name.to_owned());
    if found.spec.as_ref().is_some_and(|spec| spec.internal_traffic_policy.as_deref() == Some("Local")) {
        return Err(Reason::NoFallback { service }.into());
    }
    let zone_now = |entry: &SliceEntry| zone_of(evidence.snapshot.node(entry.node.as_ref()?)?);
    let stay_home = |entries: &BTreeSet<SliceEntry>| {
        let mut ready = entries.iter().filter(|entry| entry.ready);
        ready.all(|entry| zone_now(entry).is_some_and(|zone| entry.hints.zones == [zone]))
    };
    if let Some(annotation) = membership::auto_annotation(found) {
        // How it shares the endpoints out is the controller's choice, so only the slices can tell.
        let is_at_home = stay_home(&membership::published(found, evidence.snapshot).slice_entries());
        // It gives none until enough pods are ready, which another check waits for.
        let is_selected =
            |own: &&Workload| found.selector().is_some_and(|selector| selects(selector, own.labels()));
        let all = workloads(evidence.namespace, evidence.snapshot);
        let is_up =
            all.iter().filter(is_selected).all(|own| own.is_rolled_out() && own.pods().all(Pod::is_ready));
        let refusal = Reason::AutoHints { service: service.clone(), annotation };
        return if is_at_home {
            Ok(t!("passed-hinted", service))
        } else {
            Err(refusal.after(if is_up { SYNC } else { VERDICT_LIMIT }))
        };
    }
    if !stay_home(&membership::expected(found, evidence.snapshot).slices) {
        return Err(Reason::NoHints { service }.into());
    }
    if !stay_home(&membership::published(found, evidence.snapshot).slice_entries()) {
        return Err(Reason::HintsStale { service }.after(SYNC));
    }
    Ok(t!("passed-hinted", service))
}
