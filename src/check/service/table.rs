//! Fills the table of pods for a check on a Service's members.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use super::{alias, backed_by};
use crate::check::Evidence;
use crate::check::pod_table::{Listed, PodRow, PodState, PodTable};
use crate::model::membership::{self, PodRef, Port};
use crate::model::workload::Workload;
use crate::snapshot::{Object, PodExt, Protocol, within};
use crate::task::{ANY_SERVICE, Check, Expect, Members};

/// For the checks that are about a Service's members.
pub(in crate::check) fn table(check: &Check, evidence: Evidence) -> Option<PodTable> {
    let pods = |workloads: &[Workload]| {
        workloads.iter().flat_map(Workload::pods).map(|pod| pod.name().to_owned()).collect()
    };
    let (service, intended, evidence): (_, BTreeSet<String>, _) = match &check.expect {
        Expect::BackedBy(wanted) => {
            (backed_by::chosen(wanted, evidence), pods(&backed_by::intended(wanted, evidence)), evidence)
        }
        Expect::AliasFor(wanted) => (
            Some(alias::resolve(wanted, evidence).ok()?.1),
            pods(&backed_by::intended(wanted, evidence.elsewhere())),
            evidence.elsewhere(),
        ),
        Expect::Manual(wanted) => (
            backed_by::service(&wanted.service, evidence).ok(),
            wanted.hosts.iter().cloned().collect(),
            evidence,
        ),
        Expect::OneTakenOut(Members { service, workload })
        | Expect::Terminating(Members { service, workload }) => {
            let found = Workload::find(workload, evidence.namespace, evidence.snapshot);
            (backed_by::service(service, evidence).ok(), pods(found.as_slice()), evidence)
        }
        _ => return None,
    };
    let mut rows = Rows::default();
    for pod in within(&evidence.snapshot.pods, evidence.namespace) {
        rows.by_address.extend(pod.addresses().map(|address| (address, rows.all.len())));
        rows.by_name.insert(pod.name(), rows.all.len());
        rows.all.push(PodRow {
            pod: Some(pod.name().to_owned()),
            address: pod.addresses().next(),
            intended: intended.contains(pod.name()),
            ..PodRow::default()
        });
    }
    if let Some(service) = service {
        let published = membership::published(service, evidence.snapshot);
        for entry in published.slice_entries() {
            list(
                &mut rows.of(entry.address, entry.pod.as_ref()).slices,
                state(entry.ready, entry.terminating),
                &entry.ports,
            );
        }
        for entry in published.endpoints_entries() {
            list(
                &mut rows.of(entry.address, entry.pod.as_ref()).endpoints,
                state(entry.ready, false),
                &entry.ports,
            );
        }
    }
    rows.all.sort_by_key(|row| (!row.intended, row.is_as_intended()));
    let name = service.map(Object::name).or(check.service()).unwrap_or(ANY_SERVICE);
    Some(PodTable { service: name.to_owned(), rows: rows.all })
}

#[derive(Default)]
struct Rows<'a> {
    all: Vec<PodRow>,
    by_name: BTreeMap<&'a str, usize>,
    by_address: BTreeMap<IpAddr, usize>,
}

impl Rows<'_> {
    fn of(&mut self, address: IpAddr, pod: Option<&PodRef>) -> &mut PodRow {
        let named = pod.and_then(|pod| self.by_name.get(pod.name.as_str())).copied();
        let index = named.unwrap_or_else(|| *self.by_address.entry(address).or_insert(self.all.len()));
        if index == self.all.len() {
            self.all.push(PodRow { address: Some(address), ..PodRow::default() });
        }
        &mut self.all[index]
    }
}

fn state(ready: bool, terminating: bool) -> PodState {
    match (ready, terminating) {
        (true, _) => PodState::Ready,
        (false, true) => PodState::Terminating,
        (false, false) => PodState::NotReady,
    }
}

fn list(cell: &mut Option<Listed>, state: PodState, ports: &[Port]) {
    let listed = cell.get_or_insert(Listed { state, ports: BTreeSet::new() });
    listed.state = listed.state.min(state);
    listed.ports.extend(ports.iter().map(|port| match port.protocol {
        Protocol::Tcp => port.number.to_string(),
        other => format!("{}/{other}", port.number),
    }));
}
