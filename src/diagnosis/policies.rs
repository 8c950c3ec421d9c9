//! Findings about NetworkPolicies: who can reach the pods' ports, and which policy stops whom.

use std::collections::{BTreeMap, BTreeSet};
use std::slice::from_ref;

use k8s_openapi::api::core::v1::ServicePort;
use k8s_openapi::api::networking::v1::{NetworkPolicy, NetworkPolicyPeer};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use super::group::Group;
use super::index::MOST_TRIED;
use super::listening::Speech;
use super::ports::label;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::target_port;
use crate::model::network_policy::{
    Connection, Direction, Identity, NAME_LABEL, Peer, PeerNamespace, Permit, PodPeer, is_isolated,
};
use crate::snapshot::{Object, PodExt, Protocol, ServiceExt, or_empty};
use crate::support::language::t;
use crate::support::text::some_of;

/// The pods of one workload, as one end of a connection.
struct End<'a> {
    group: &'a Group<'a>,
    peer: Peer<'a>,
    /// Those that isolate it in the direction that matters.
    policies: Vec<&'a NetworkPolicy>,
}

/// One port of the Service, on one workload.
struct Door<'a> {
    port: &'a ServicePort,
    number: i32,
    end: &'a End<'a>,
}

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    if case.here().around.policies.is_empty() {
        return Vec::new();
    }
    let live = case.groups.iter().filter(|group| group.is_live());
    let targets: Vec<End> = live.map(|group| End::of(case, group, Direction::Ingress)).collect();
    let mut doors: Vec<Vec<Door>> = Vec::new();
    for port in case.service.ports() {
        let number = |end: &End| target_port(port, end.peer.pod()?.spec?, case.snapshot().version);
        doors.push(targets.iter().filter_map(|end| Some(Door { port, number: number(end)?, end })).collect());
    }
    let open = doors
        .iter()
        .flatten()
        .filter(|door| !door.is_shut())
        .min_by_key(|door| Speech::asked(door.port).is_side);
    let shut = doors.iter().filter_map(|doors| blocked(case, doors, open.is_some()));
    shut.chain(open.and_then(|door| limited(case, door))).collect()
}

impl<'a> End<'a> {
    fn of(case: &Case<'a>, group: &'a Group<'a>, direction: Direction) -> Self {
        let pod = group.sample;
        let labels = [(NAME_LABEL.to_owned(), pod.namespace().to_owned())].into();
        let peer = Peer::Pod(PodPeer {
            identity: Identity::Possible,
            namespace: PeerNamespace { labels, has_all_labels: false },
            labels: pod.labels().clone(),
            spec: case.snapshot().containers_of(pod),
            addresses: pod.addresses().collect(),
        });
        let mut policies = case.here().around.policies_near(pod.labels());
        policies.retain(|policy| is_isolated(&peer, direction, from_ref(*policy)));
        Self { group, peer, policies }
    }

    /// Policies only add to each other.
    fn permit(&self, connection: Connection, direction: Direction) -> Permit {
        let each =
            self.policies.iter().map(|policy| connection.ruling_on(direction, from_ref(*policy)).permit);
        each.max().unwrap_or(Permit::Yes)
    }

    fn policy_names(&self) -> String {
        some_of(self.policies.iter().map(|policy| policy.name()), 3)
    }
}

impl<'a> Door<'a> {
    fn entered_by(&self, client: &'a Peer<'a>) -> Connection<'a> {
        let protocol = Protocol::of(self.port.protocol.as_deref());
        Connection { from: client, to: &self.end.peer, protocol, port: self.number }
    }

    /// The peers of each rule that opens it.
    fn openings(&self) -> Vec<&'a [NetworkPolicyPeer]> {
        let connection = self.entered_by(&self.end.peer);
        self.end.policies.iter().flat_map(|policy| connection.openings(policy)).collect()
    }

    fn is_shut(&self) -> bool {
        !self.end.policies.is_empty() && self.openings().is_empty()
    }
}

fn blocked(case: &Case, doors: &[Door], is_any_open: bool) -> Option<Finding> {
    let door = doors.iter().find(|door| door.is_shut())?;
    let (end, port, target) = (door.end, label(door.port), door.number);
    let mut sentences =
        vec![t!("diagnosis-policy-blocks", port, target, group = end.group, policies = end.policy_names())];
    let by_service_port = Door { number: door.port.port, ..*door };
    let mistaken =
        end.policies.iter().find(|policy| !by_service_port.entered_by(&end.peer).openings(policy).is_empty());
    sentences.extend(mistaken.map(|policy| {
        t!("diagnosis-policy-names-service-port", policy = policy.name(), port = door.port.port)
    }));
    let doubt = if end.peer.pod().is_some_and(PodPeer::is_on_host_network) {
        Some(t!("diagnosis-policy-host-network"))
    } else {
        let other = case.index.plugin_policy;
        other.map(|own| t!("diagnosis-policy-of-plugin", policy = format!("{} {}", own.kind, own.name())))
    };
    // A port for metrics is often left closed on purpose, and a headless Service's may be a placeholder.
    let is_spare = is_any_open && (Speech::asked(door.port).is_side || case.service.is_headless());
    let severity = if doubt.is_some() || (is_spare && mistaken.is_none()) {
        Severity::Note
    } else if doors.iter().all(Door::is_shut) {
        Severity::Error
    } else {
        Severity::Warning
    };
    sentences.extend(doubt);
    // The one with rules is more likely to be mended than the one that denies all.
    let has_rules =
        |policy: &&&NetworkPolicy| policy.spec.as_ref().is_some_and(|spec| spec.ingress.is_some());
    let policy = mistaken.or_else(|| end.policies.iter().find(has_rules)).or(end.policies.first())?;
    // Whom to let in is not for a tool to guess.
    let look = case.kubectl("describe networkpolicy").name(policy.name());
    Some(Finding::new(severity, Code::NetworkPolicyBlocksPort, sentences.join(" ")).fix(look).about(*policy))
}

/// Whom the rules admit, and what they do to the other workloads of the namespace.
fn limited(case: &Case, door: &Door) -> Option<Finding> {
    let (end, target, openings) = (door.end, door.number, door.openings());
    let mut sentences = Vec::new();
    if !end.policies.is_empty() && openings.iter().all(|peers| !peers.is_empty()) {
        let peers = || openings.iter().copied().flatten();
        let admitted: BTreeSet<String> = peers().map(|peer| described(case, peer)).collect();
        let (policies, peers_named) = (end.policy_names(), some_of(admitted, 4));
        sentences.push(t!("diagnosis-policy-admits", policies, target, peers = peers_named));
        let is_local = peers().all(|peer| peer.namespace_selector.is_none() && peer.ip_block.is_none());
        if let Some(entrance) = case.entrances().first().filter(|_| is_local) {
            sentences.push(t!("diagnosis-policy-stops-entrance", entrance = entrance.to_string()));
        }
    }
    let is_own = |group: &Group| case.service.selector().is_some_and(|selector| group.would_match(selector));
    let groups = &case.here().groups;
    let others = groups.iter().take(MOST_TRIED).filter(|group| group.is_live() && !is_own(group));
    let (mut stopped, mut unsure, mut reaching) = (Vec::new(), Vec::new(), Vec::new());
    let mut kept_in: BTreeMap<String, Vec<&Group>> = BTreeMap::new();
    let mut blamed = end.policies.first().copied();
    for group in others {
        let client = End::of(case, group, Direction::Egress);
        let connection = door.entered_by(&client.peer);
        match (end.permit(connection, Direction::Ingress), client.permit(connection, Direction::Egress)) {
            (Permit::No, _) => stopped.push(group),
            (_, Permit::No) => {
                blamed = blamed.or(client.policies.first().copied());
                kept_in.entry(client.policy_names()).or_default().push(group);
            }
            (Permit::Yes, Permit::Yes) => reaching.push(group),
            _ => unsure.push(group),
        }
    }
    if !stopped.is_empty() {
        sentences.push(t!("diagnosis-policy-stops", clients = some_of(stopped, 4)));
    }
    for (policies, clients) in kept_in.into_iter().take(3) {
        sentences.push(t!("diagnosis-policy-keeps-in", policies, target, clients = some_of(clients, 4)));
    }
    if sentences.is_empty() {
        return None;
    }
    if !reaching.is_empty() {
        sentences.push(t!("diagnosis-policy-lets-through", clients = some_of(reaching, 4)));
    }
    if !unsure.is_empty() {
        sentences.push(t!("diagnosis-policy-unsure", clients = some_of(unsure, 4)));
    }
    if groups.len() > MOST_TRIED {
        sentences.push(t!("diagnosis-policy-some-tried", tried = MOST_TRIED, all = groups.len()));
    }
    Some(Finding::note(Code::NetworkPolicyLimitsClients, sentences.join(" ")).about(blamed?))
}

fn described(case: &Case, peer: &NetworkPolicyPeer) -> String {
    if let Some(block) = &peer.ip_block {
        return match block.except.as_deref().unwrap_or_default() {
            [] => block.cidr.clone(),
            except => t!("diagnosis-peer-block-except", block = block.cidr, except = some_of(except, 2)),
        };
    }
    let pods = match peer.pod_selector.as_ref().and_then(written) {
        Some(selector) => t!("diagnosis-peer-pods", selector),
        None => t!("diagnosis-peer-all-pods"),
    };
    let pairs = or_empty(peer.pod_selector.as_ref().and_then(|selector| selector.match_labels.as_ref()));
    let is_nobody = || {
        !pairs.is_empty()
            && case.here().groups_touched(pairs).next().is_none()
            && case.here().fitting(pairs).next().is_none()
    };
    match peer.namespace_selector.as_ref().map(written) {
        None if is_nobody() => t!("diagnosis-peer-here-unseen", pods),
        None => t!("diagnosis-peer-here", pods),
        Some(None) => t!("diagnosis-peer-anywhere", pods),
        Some(Some(selector)) => t!("diagnosis-peer-there", pods, selector),
    }
}

/// As `kubectl -l` takes it. `None` if it matches everything.
fn written(selector: &LabelSelector) -> Option<String> {
    let pairs = or_empty(selector.match_labels.as_ref()).iter().map(|(key, value)| format!("{key}={value}"));
    let terms = selector.match_expressions.iter().flatten().map(|term| match term.operator.as_str() {
        "Exists" => term.key.clone(),
        "DoesNotExist" => format!("!{}", term.key),
        other => {
            let values = term.values.as_deref().unwrap_or_default().join(",");
            format!("{} {} ({values})", term.key, other.to_lowercase())
        }
    });
    Some(pairs.chain(terms).collect::<Vec<_>>().join(",")).filter(|text| !text.is_empty())
}
