//! The `traffic` check, apart from the sending: where to send, and what a reply means.

use std::net::SocketAddr;

use super::{Reason, Scene, backed_by};
use crate::snapshot::{Object, Protocol, ServiceExt, find};
use crate::task::{Check, Expect, Traffic};
use crate::workload::{Prediction, Workload, hides_its_port, readiness, runs_server};

/// The most of an unexpected reply that a message quotes.
const QUOTED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Each of the Service's own addresses, on each TCP port that its clients call.
    pub targets: Vec<SocketAddr>,
    /// An intended pod is on a simulated node, so its address must never be dialled.
    pub is_simulated: bool,
    intended: Vec<String>,
    /// The pods are known to answer, so that silence is the network's.
    pods_answer: bool,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Body(String),
    /// With the client's complaint.
    None(String),
}

pub fn plan(traffic: &Traffic, checks: &[&Check], scene: Scene) -> Plan {
    let wanted = checks.iter().rev().find_map(|check| match &check.expect {
        Expect::BackedBy(wanted) if wanted.service == traffic.service => Some(wanted),
        _ => None,
    });
    let Some((wanted, service)) =
        wanted.and_then(|wanted| Some((wanted, backed_by::service(wanted, scene)?)))
    else {
        return Plan::default();
    };
    let workloads = backed_by::intended(wanted, scene);
    let ports = || wanted.ports.iter().filter(|port| port.protocol == Protocol::Tcp);
    Plan {
        targets: service
            .cluster_ips()
            .into_iter()
            .flat_map(|ip| ports().map(move |port| SocketAddr::new(ip, port.port)))
            .collect(),
        is_simulated: workloads
            .iter()
            .flat_map(Workload::pods)
            .any(|pod| scene.snapshot.is_on_simulated_node(pod)),
        intended: workloads.iter().flat_map(Workload::pods).map(|pod| pod.name().to_owned()).collect(),
        pods_answer: workloads.iter().all(|workload| {
            runs_server(workload.spec)
                && !hides_its_port(workload.spec)
                && readiness(workload.template, workload.spec) == Prediction::Yes
        }),
    }
}

pub fn url(target: SocketAddr) -> String {
    format!("http://{target}/")
}

impl Plan {
    /// The intended pod that a reply names.
    pub fn answerer(&self, reply: &Reply) -> Option<&str> {
        let Reply::Body(body) = reply else { return None };
        self.intended.iter().map(String::as_str).find(|name| *name == body.trim())
    }

    /// Whose fault it is that the last reply before the deadline was this one.
    pub fn blame(&self, target: SocketAddr, reply: &Reply, policy: Option<String>, scene: Scene) -> Reason {
        let url = url(target);
        match (reply, policy) {
            (Reply::Body(body), _) if find(&scene.snapshot.pods, scene.namespace, body.trim()).is_some() => {
                Reason::NetworkDown { url, detail: format!("pod {} answered", body.trim()) }
            }
            (Reply::None(detail), Some(policy)) => {
                Reason::TrafficBlocked { url, detail: detail.clone(), policy }
            }
            (Reply::None(detail), None) if self.pods_answer => {
                Reason::NetworkDown { url, detail: detail.clone() }
            }
            (Reply::Body(reply) | Reply::None(reply), _) => {
                Reason::WrongReply { url, reply: reply.trim().chars().take(QUOTED).collect() }
            }
        }
    }
}
