//! Where kube-proxy, in iptables mode, would send a connection.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Node, Service, ServicePort};

use super::rules::Rules;
use super::{HEADLESS_LABEL, Hints, PROXY_NAME_LABEL, PodRef, Published, SliceEntry};
use crate::snapshot::{Family, Object, ServiceExt, Version, zone_of};

/// Where a connection enters.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    /// Without a node, hints and `Local` policies narrow nothing.
    pub node: Option<&'a Node>,
    pub family: Family,
    /// Through a node port or a load balancer, rather than to the cluster IP.
    pub external: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteBackend {
    pub address: IpAddr,
    pub port: i32,
    pub pod: Option<PodRef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    To(BTreeSet<RouteBackend>),
    /// Nothing usable anywhere: the connection is refused.
    Rejected,
    /// Usable endpoints only on other nodes, under a `Local` policy: the connection times out.
    Dropped,
    /// kube-proxy has no rule for it: headless, ExternalName, or left to another proxy.
    NotProxied,
}

type Target<'a> = (i32, &'a SliceEntry);

pub fn route(
    service: &Service,
    port: &ServicePort,
    published: &Published,
    origin: Origin,
    version: Version,
) -> Route {
    let rules = Rules(version);
    if service.is_headless()
        || service.is_external_name()
        || is_skipped(service, PROXY_NAME_LABEL, rules)
        || !service.families().contains(&origin.family)
    {
        return Route::NotProxied;
    }
    let all = targets(port, published, origin, rules);
    let anywhere = usable(&all);
    if anywhere.is_empty() {
        return Route::Rejected;
    }
    let chosen = match origin.node {
        None => anywhere,
        Some(node) if is_local_policy(service, origin) => {
            usable(&all.into_iter().filter(|(_, entry)| is_on(entry, node)).collect::<Vec<_>>())
        }
        Some(node) => follow_hints(anywhere, node, rules),
    };
    let backend =
        |(port, entry): Target| RouteBackend { address: entry.address, port, pod: entry.pod.clone() };
    if chosen.is_empty() { Route::Dropped } else { Route::To(chosen.into_iter().map(backend).collect()) }
}

/// `own` is the label that is meant for this kind of object.
fn is_skipped(object: &impl Object, own: &str, rules: Rules) -> bool {
    let counts = |label: &&str| *label == own || !rules.proxy_reads_one_label_each();
    [HEADLESS_LABEL, PROXY_NAME_LABEL].into_iter().filter(counts).any(|label| object.label(label).is_some())
}

fn is_local_policy(service: &Service, origin: Origin) -> bool {
    service.spec.as_ref().is_some_and(|spec| {
        let policy =
            if origin.external { &spec.external_traffic_policy } else { &spec.internal_traffic_policy };
        policy.as_deref() == Some("Local")
    })
}

fn is_on(entry: &SliceEntry, node: &Node) -> bool {
    entry.node.as_deref() == Some(node.name())
}

/// One target for each address and port.
fn targets<'a>(
    port: &ServicePort,
    published: &'a Published,
    origin: Origin,
    rules: Rules,
) -> Vec<Target<'a>> {
    let preferred = |entry: &SliceEntry| {
        if rules.proxy_prefers_not_terminating() {
            !entry.terminating
        } else {
            origin.node.is_some_and(|node| is_on(entry, node))
        }
    };
    let slices = published.slices.iter().filter(|slice| {
        slice.family == Some(origin.family) && !is_skipped(slice.object, HEADLESS_LABEL, rules)
    });
    let mut unique: BTreeMap<(IpAddr, i32), &SliceEntry> = BTreeMap::new();
    for entry in slices.flat_map(|slice| &slice.entries) {
        for served in entry.ports.iter().filter(|listed| listed.serves(port)) {
            let kept = unique.entry((entry.address, served.number)).or_insert(entry);
            if preferred(entry) && !preferred(kept) {
                *kept = entry;
            }
        }
    }
    unique.into_iter().map(|((_, number), entry)| (number, entry)).collect()
}

/// The ready ones, or failing that, those that still serve while they terminate.
fn usable<'a>(targets: &[Target<'a>]) -> Vec<Target<'a>> {
    let any_ready = targets.iter().any(|(_, entry)| entry.ready);
    let is_usable =
        |(_, entry): &Target| if any_ready { entry.ready } else { entry.serving && entry.terminating };
    targets.iter().copied().filter(is_usable).collect()
}

fn follow_hints<'a>(targets: Vec<Target<'a>>, node: &Node, rules: Rules) -> Vec<Target<'a>> {
    // One endpoint without a hint turns the preference off, and so does having none for this place.
    let narrowed = |hinted: fn(&Hints) -> &[String], here: &str| {
        let all_hinted = targets.iter().all(|(_, entry)| entry.ready && !hinted(&entry.hints).is_empty());
        let is_near = |(_, entry): &Target| hinted(&entry.hints).iter().any(|place| place == here);
        let near: Vec<Target> = targets.iter().copied().filter(is_near).collect();
        (all_hinted && !near.is_empty()).then_some(near)
    };
    narrowed(|hints| &hints.nodes, node.name())
        .filter(|_| rules.knows_prefer_same())
        .or_else(|| narrowed(|hints| &hints.zones, zone_of(node)?))
        .unwrap_or(targets)
}
