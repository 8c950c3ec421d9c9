//! The `manual` check: a Service without a selector, whose addresses are written by hand.

use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Pod, Service};

use super::{backed_by, ports, publication};
use crate::check::kind::CheckKind;
use crate::check::objection::{Judged, SYNC};
use crate::check::{Evidence, Reason, settling};
use crate::check::{Facts, Read, Status};
use crate::model::membership::{self, Difference, Manager, Origin, Published, Route, Slice, route};
use crate::model::workload::{Prediction, WorkloadKind, WorkloadRef, listens_on};
use crate::snapshot::{Family, Object, PodExt, ServiceExt, find};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{Manual, Through};

impl CheckKind for &Manual {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn remember_start(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        facts.hosts.extend(hosts(self, evidence).into_iter().flatten().flat_map(PodExt::addresses));
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        judge(self, evidence).into()
    }
}

fn judge(wanted: &Manual, evidence: Evidence) -> Judged<String> {
    let (found, service) = (backed_by::service(&wanted.service, evidence)?, wanted.service.clone());
    if found.is_external_name() {
        return Err(Reason::ExternalName { service }.into());
    } else if found.selector().is_some() {
        return Err(Reason::SelectorAdded { service }.into());
    } else if found.is_headless() {
        return Err(Reason::Headless { service }.into());
    }
    let hosts = hosts(wanted, evidence)?;
    let (expected, published) =
        (membership::expected(found, evidence.snapshot), membership::published(found, evidence.snapshot));
    have_not_moved(&service, &hosts, &published, evidence)?;
    // A slice that the controller has abandoned is the learner's once they have written the hosts into it.
    let is_own = |slice: &&Slice| match slice.manager {
        Manager::SliceController => {
            wanted.through == Through::Either
                && !slice.entries.is_empty()
                && slice.entries.iter().all(|entry| is_of(&hosts, entry.address))
        }
        manager => manager == Manager::Other,
    };
    let own: Vec<&Slice> = published.slices.iter().filter(is_own).collect();
    written_in_place(wanted, &own, &published)?;
    let left = published.slices.iter().filter(|slice| {
        slice.manager == Manager::SliceController && !slice.entries.is_empty() && !is_own(slice)
    });
    if let Some(slice) = left.max_by_key(|slice| slice.object.is_controlled_by(found)) {
        let addresses = some_of(slice.entries.iter().map(|entry| entry.address), 3);
        let reason = Reason::LeftoverSlice { slice: slice.object.name().to_owned(), addresses };
        // That of an earlier Service of this name is about to be collected.
        return Err(if slice.object.is_controlled_by(found) { reason.into() } else { reason.after(SYNC) });
    }

    // What was written is judged, not its mirror, which follows it in a moment.
    let by_hand = Published::of(own.iter().map(|slice| slice.object), None);
    if wanted.through == Through::Slices {
        leads_to(wanted, found, &by_hand, &hosts, evidence)?;
    }
    let written = by_hand.with(expected.slices.iter().cloned());
    leads_to(wanted, found, &written, &hosts, evidence)?;
    hosts.iter().try_for_each(|host| settling::judge_alone(host, evidence.snapshot))?;
    let is_pending = |difference: &Difference| match difference {
        Difference::LeftoverSlice(name) => published
            .slices
            .iter()
            .any(|slice| slice.object.name() == name && !slice.entries.is_empty() && !is_own(&slice)),
        // The learner's own slices have the hosts, whatever becomes of the mirror.
        Difference::NoSlice(_) | Difference::MissingFromSlices(_) if wanted.through == Through::Slices => {
            false
        }
        other => other.concerns_members() && !other.concerns_endpoints(),
    };
    let differences =
        membership::differences(found, &expected, &published).into_iter().filter(is_pending).count();
    if differences > 0 {
        return Err(Reason::StaleEndpoints { service, objects: "EndpointSlices", differences }.after(SYNC));
    }
    if !wanted.ports.is_empty() {
        publication::routes_from(found, &published, &[], evidence.snapshot)?;
    }
    Ok(t!("passed-manual", service, hosts = some_of(&wanted.hosts, 4)))
}

pub(in crate::check) fn hosts<'a>(wanted: &Manual, evidence: Evidence<'a>) -> Judged<Vec<&'a Pod>> {
    let host = |name: &String| {
        let pod = find(&evidence.snapshot.pods, evidence.namespace, name).filter(|pod| pod.is_live());
        pod.ok_or_else(|| {
            Reason::WorkloadMissing { workload: WorkloadRef::new(WorkloadKind::Pod, name) }.into()
        })
    };
    wanted.hosts.iter().map(host).collect()
}

fn is_of(hosts: &[&Pod], address: IpAddr) -> bool {
    hosts.iter().any(|host| host.addresses().any(|own| own == address))
}

/// A restart of the cluster gives the hosts new addresses, and leaves the old ones where they were written.
fn have_not_moved(service: &str, hosts: &[&Pod], published: &Published, evidence: Evidence) -> Judged {
    let restarts = hosts.iter().flat_map(|host| host.container_statuses()).map(|own| own.restart_count).max();
    let was_a_hosts = |address: IpAddr| match restarts.unwrap_or_default() {
        0 => false,
        1 if !evidence.facts.hosts.is_empty() => evidence.facts.hosts.contains(&address),
        // Not all that they have had are known.
        _ => {
            published.slices.iter().any(|slice| {
                slice.manager != Manager::SliceController
                    && slice.entries.iter().any(|entry| entry.address == address)
            }) || evidence.facts.hosts.contains(&address)
        }
    };
    if !published
        .slice_entries()
        .iter()
        .any(|entry| !is_of(hosts, entry.address) && was_a_hosts(entry.address))
    {
        return Ok(());
    }
    let with_addresses = |host: &&Pod| format!("{} ({})", host.name(), some_of(host.addresses(), 2));
    let hosts = some_of(hosts.iter().map(with_addresses), hosts.len());
    // The mirror of what has been rewritten follows in a moment.
    Err(Reason::HostMoved { service: service.to_owned(), hosts }.after(SYNC))
}

fn written_in_place(wanted: &Manual, own: &[&Slice], published: &Published) -> Judged {
    let service = wanted.service.clone();
    let owned = own.iter().find_map(|slice| {
        let mut owners = slice.object.metadata.owner_references.iter().flatten();
        let owner = owners.find(|owner| owner.kind == "Endpoints")?.name.clone();
        Some(Reason::SliceHasOwner { slice: slice.object.name().to_owned(), owner })
    });
    let reason = match (wanted.through, own.first()) {
        (Through::Endpoints, Some(slice)) => {
            Some(Reason::HandWrittenSlice { slice: slice.object.name().to_owned() })
        }
        (Through::Endpoints, None) => {
            published.endpoints.is_none().then_some(Reason::EndpointsMissing { service })
        }
        (Through::Slices, None) => Some(Reason::NoOwnSlice { service }),
        (Through::Slices, Some(_)) => owned,
        (Through::Either, _) => None,
    };
    reason.map_or(Ok(()), |reason| Err(reason.into()))
}

fn leads_to(
    wanted: &Manual,
    found: &Service,
    written: &Published,
    hosts: &[&Pod],
    evidence: Evidence,
) -> Judged {
    let service = wanted.service.clone();
    let ready: Vec<_> =
        written.slice_entries().into_iter().filter(|entry| entry.ready).map(|entry| entry.address).collect();
    if let Some(address) =
        written.slice_entries().iter().map(|entry| entry.address).find(|address| !is_of(hosts, *address))
    {
        return Err(Reason::ForeignAddress { service, address }.into());
    }
    ports::are_offered(&wanted.ports, found)?;
    let families = found.families();
    for (pod, address) in hosts
        .iter()
        .flat_map(|pod| families.iter().filter_map(move |family| Some((pod, pod.address(*family)?))))
    {
        let host = pod.name().to_owned();
        if !ready.contains(&address) {
            return Err(Reason::HostMissing { service, host, address }.into());
        }
        for (called, port) in wanted
            .ports
            .iter()
            .filter_map(|called| Some((called, found.ports().iter().find(|port| ports::is(port, *called))?)))
        {
            let origin = Origin { node: None, family: Family::of(address), external: false };
            let targets: Vec<i32> = match route(found, port, written, origin, evidence.snapshot.version) {
                Route::To(backends) => {
                    backends.iter().filter(|own| own.address == address).map(|own| own.port).collect()
                }
                Route::NotProxied => return Err(Reason::NotProxied { service }.into()),
                Route::Rejected | Route::Dropped => Vec::new(),
            };
            if targets.is_empty() {
                return Err(Reason::PortNameMismatch { service, port: called.port, host }.into());
            }
            let is_deaf = |target: &i32| {
                pod.spec.as_ref().is_some_and(|spec| listens_on(spec, *target) == Prediction::No)
            };
            if let Some(target) = targets.into_iter().find(is_deaf) {
                let workload = WorkloadRef::new(WorkloadKind::Pod, &host);
                return Err(Reason::WrongTargetPort { port: port.port, target, workload }.into());
            }
        }
    }
    Ok(())
}
