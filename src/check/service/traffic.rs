//! The `traffic` and `dns` checks, apart from the sending: what to run in the client, and what a reply means.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use k8s_openapi::api::core::v1::{Pod, PodSpec, Service, ServicePort};

use super::policy;
use super::way::{Way, way};
use crate::check::Read;
use crate::check::kind::CheckKind;
use crate::check::{Evidence, Objection, Patience, Reason, Status, settling};
use crate::model::membership::{self, Origin, Route, route, target_port};
use crate::model::workload::{Conduct, WorkloadRef, answers_with_name, maker_of};
use crate::snapshot::{
    Object, PodExt, Protocol, ServiceExt, find, parse_address, serving_containers, within,
};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{Check, Expect, Traffic};

/// The most of an unexpected reply that a message quotes.
const QUOTED: usize = 60;
const WGET: &str = "wget -q -O - -T 2 -Y off";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrafficPlan {
    /// Each of the Service's own addresses, on each TCP port that its clients call; or the name to look up.
    pub targets: Vec<String>,
    /// An intended pod is on a simulated node, so its address must never be dialled.
    pub is_simulated: bool,
    is_lookup: bool,
    requests: usize,
    /// The pods that may answer, or the records that a lookup must give.
    intended: BTreeSet<String>,
    /// What made a pod that is not known to answer with its name. Without one, silence is the network's.
    unknown: Option<WorkloadRef>,
    /// A NetworkPolicy that may stand in the way.
    policy: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Body(String),
    /// With the client's complaint.
    None(String),
}

impl CheckKind for &Traffic {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn judge(&self, _id: &str, _evidence: Evidence) -> Status {
        Status::NotSent
    }
}

/// `None` for a check that sends nothing.
pub fn plan(check: &Check, checks: &[Check], evidence: Evidence) -> Option<TrafficPlan> {
    let (wanted, evidence) = (check.requests()?, evidence.of(check));
    let beside = checks.iter().rev().filter(|other| {
        other.service() == check.service() && other.in_other_namespace == check.in_other_namespace
    });
    let Some((leading, Way { service, is_alias, ports, pods })) =
        beside.into_iter().find_map(|other| Some((other, way(other, evidence)?)))
    else {
        return Some(TrafficPlan::default());
    };
    let ports = || ports.iter().filter(|port| port.protocol == Protocol::Tcp).map(|port| port.port);
    let whole_name = format!("{}.{}.svc.{}", wanted.service, evidence.namespace, evidence.namespaces.domain);
    let client = find(&evidence.snapshot.pods, &evidence.namespaces.own, &wanted.from);
    let is_lookup = matches!(check.expect, Expect::Dns(_));
    let (targets, intended) = if is_lookup {
        let records = pods
            .iter()
            .flat_map(|pod| service.families().into_iter().filter_map(|family| pod.address(family)));
        (vec![whole_name], records.map(|address| address.to_string()).collect())
    } else {
        let by_address = service
            .cluster_ips()
            .into_iter()
            .flat_map(|ip| ports().map(move |port| SocketAddr::new(ip, port).to_string()));
        let by_name = ports().map(|port| format!("{whole_name}:{port}"));
        let routed = client.map(|client| reached(service, client, evidence));
        let names = pods.iter().map(|pod| pod.name().to_owned());
        let may_answer = names.filter(|name| routed.as_ref().is_none_or(|routed| routed.contains(name)));
        (if is_alias { by_name.collect() } else { by_address.collect() }, may_answer.collect())
    };
    let answers = |spec: &PodSpec| {
        if service.selector().is_none() {
            // Its ports are written by hand, and lead to where something listens.
            let mut open =
                serving_containers(spec).filter_map(|container| Conduct::of(container).port()).peekable();
            return open.peek().is_some() && open.all(|port| answers_with_name(spec, port));
        }
        let called = |port: &&ServicePort| {
            Protocol::of(port.protocol.as_deref()) == Protocol::Tcp
                && ports().any(|own| i32::from(own) == port.port)
        };
        let mut targets = service
            .ports()
            .iter()
            .filter(called)
            .map(|port| target_port(port, spec, evidence.snapshot.version));
        targets.all(|target| target.is_some_and(|target| answers_with_name(spec, target)))
    };
    let unknown = pods.iter().find(|pod| !is_lookup && !pod.spec.as_ref().is_some_and(answers));
    Some(TrafficPlan {
        targets,
        is_simulated: pods.iter().any(|pod| evidence.snapshot.is_on_simulated_node(pod)),
        is_lookup,
        requests: wanted.requests,
        intended,
        unknown: unknown.map(|pod| maker_of(pod, evidence.snapshot)),
        policy: policy::suspect(leading, checks, evidence),
    })
}

/// Why no request of this client would mean anything, if waiting cannot mend that.
pub fn unfit(client: &Pod, evidence: Evidence) -> Option<Reason> {
    let has_own_dns =
        client.spec.as_ref().is_some_and(|spec| spec.dns_policy.as_deref() != Some("ClusterFirst"));
    match settling::judge_alone(client, evidence.snapshot) {
        Err(Objection { reason, patience: Patience::None }) if reason.is_cluster_fault() => Some(reason),
        Err(Objection { reason, patience: Patience::None }) => {
            let detail = reason.to_string().trim_end_matches('.').to_owned();
            Some(Reason::RequestNotSent { pod: client.name().to_owned(), detail })
        }
        _ if has_own_dns && evidence.snapshot.is_on_simulated_node(client) => Some(Reason::NeedsKubelet {
            workload: maker_of(client, evidence.snapshot),
            field: "dnsPolicy".to_owned(),
        }),
        _ => None,
    }
}

/// The pods to which kube-proxy sends this client's connections.
pub(in crate::check) fn reached(service: &Service, client: &Pod, evidence: Evidence) -> BTreeSet<String> {
    let (published, node) = (
        membership::published(service, evidence.snapshot),
        client.node_name().and_then(|name| evidence.snapshot.node(name)),
    );
    let mut addresses = BTreeSet::new();
    for (port, family) in service
        .ports()
        .iter()
        .flat_map(|port| service.families().into_iter().map(move |family| (port, family)))
    {
        if let Route::To(backends) = route(
            service,
            port,
            &published,
            Origin { node, family, external: false },
            evidence.snapshot.version,
        ) {
            addresses.extend(backends.into_iter().map(|backend| backend.address));
        }
    }
    let pods = within(&evidence.snapshot.pods, service.namespace()).filter(|pod| !pod.is_finished());
    pods.filter(|pod| pod.addresses().any(|address| addresses.contains(&address)))
        .map(|pod| pod.name().to_owned())
        .collect()
}

impl TrafficPlan {
    /// One request to a pod's own address, with that target.
    pub(in crate::check) fn straight_to(pod: &Pod, port: i32) -> Option<(String, Self)> {
        let target = SocketAddr::new(pod.addresses().next()?, port.try_into().ok()?).to_string();
        Some((target, Self { requests: 1, intended: [pod.name().to_owned()].into(), ..Self::default() }))
    }

    pub fn is_lookup(&self) -> bool {
        self.is_lookup
    }

    /// On simulated nodes nothing is sent, which a step can do without only if the reply is known.
    pub fn unsent(&self) -> Status {
        match self.unknown.clone() {
            Some(workload) => Status::Objected(
                Reason::NeedsKubelet { workload, field: "containers.command".to_owned() }.into(),
            ),
            None => Status::Unsupported(t!("unchecked-simulated")),
        }
    }

    pub fn is_one_request(&self) -> bool {
        self.requests == 1
    }

    /// What to run in the client.
    pub fn command(&self, target: &str) -> Vec<String> {
        let url = format!("http://{target}/");
        match self.requests {
            _ if self.is_lookup => vec!["nslookup".to_owned(), target.to_owned()],
            1 => WGET.split(' ').map(str::to_owned).chain([url]).collect(),
            many => vec![
                "sh".to_owned(),
                "-c".to_owned(),
                format!("for _ in $(seq {many}); do {WGET} \"$0\" || exit; done"),
                url,
            ],
        }
    }

    /// What was seen, if this is the reply that should come.
    pub fn accepts(&self, client: &str, target: &str, reply: &Reply) -> Option<String> {
        let Reply::Body(body) = reply else { return None };
        if self.is_lookup {
            return (records(body) == self.intended)
                .then(|| t!("passed-lookup", client, target, records = some_of(&self.intended, 4)));
        }
        let pods: BTreeSet<&str> = body.trim().lines().map(str::trim).collect();
        (body.trim().lines().count() == self.requests && pods.iter().all(|pod| self.intended.contains(*pod)))
            .then(|| match self.requests {
                1 => t!("passed-request", client, target, pod = body.trim()),
                times => t!("passed-requests", client, target, times, pods = some_of(&pods, 3)),
            })
    }

    /// Whose fault it is that the last reply before the deadline was this one.
    pub fn blame(&self, target: &str, reply: &Reply, evidence: Evidence) -> Reason {
        let url = if self.is_lookup { target.to_owned() } else { format!("http://{target}/") };
        let (silence, stray) = match reply {
            Reply::None(detail) => (Some(detail.clone()), ""),
            Reply::Body(body) if self.is_lookup => {
                let found = Some(some_of(records(body), 4)).filter(|found| !found.is_empty());
                (Some(t!("detail-records", records = found.unwrap_or_else(|| t!("detail-not-set")))), "")
            }
            Reply::Body(body) => (
                None,
                body.lines()
                    .map(str::trim)
                    .find(|line| !self.intended.contains(*line))
                    .unwrap_or(body.trim()),
            ),
        };
        match (silence, self.policy.clone()) {
            (None, _) if evidence.snapshot.pods.iter().any(|pod| pod.name() == stray) => {
                Reason::NetworkDown { url, detail: t!("detail-pod-answered", pod = stray) }
            }
            (Some(detail), Some(policy)) => Reason::TrafficBlocked { url, detail, policy },
            (Some(detail), None) if self.unknown.is_none() => Reason::NetworkDown { url, detail },
            (silence, _) => Reason::WrongReply {
                url,
                reply: silence.as_deref().unwrap_or(stray).chars().take(QUOTED).collect(),
            },
        }
    }
}

/// The first address that `nslookup` prints is its server's, which has a port.
fn records(output: &str) -> BTreeSet<String> {
    let answers = output.lines().skip_while(|line| !line.starts_with("Name:"));
    answers
        .filter_map(|line| parse_address(line.strip_prefix("Address:")?.trim()))
        .map(|address| address.to_string())
        .collect()
}
