//! Whether the real slices and Endpoints hold the intended pods, and kube-proxy would use them.

use k8s_openapi::api::core::v1::{Node, Pod, Service};

use crate::check::Reason;
use crate::check::objection::{Judged, SYNC};
use crate::model::membership::{self, Difference, Expected, Manager, Origin, Published, Route, route};
use crate::snapshot::{Object, PodExt, ServiceExt, Snapshot};

pub(in crate::check) struct Publication<'a> {
    service: &'a Service,
    snapshot: &'a Snapshot,
    expected: Expected,
    published: Published<'a>,
    differences: Vec<Difference>,
}

impl<'a> Publication<'a> {
    pub fn of(service: &'a Service, snapshot: &'a Snapshot) -> Self {
        // Another task may have changed a node's zone, which reaches a slice only at its next sync.
        let expected = Expected { knows_zones: false, ..membership::expected(service, snapshot) };
        let published = membership::published(service, snapshot);
        let mut differences = membership::differences(service, &expected, &published);
        differences.retain(Difference::concerns_members);
        Self { service, snapshot, expected, published, differences }
    }

    /// All that the controllers will do by themselves is done.
    pub fn has_caught_up(&self) -> bool {
        self.differences.iter().all(|difference| {
            matches!(difference, Difference::LeftoverSlice(_) | Difference::LeftoverEndpoints)
        })
    }

    pub fn expects(&self, pod: &Pod) -> bool {
        self.expected.slices.iter().any(|entry| entry.pod.as_ref().is_some_and(|own| own.uid == pod.uid()))
    }

    fn is_in_sync(&self) -> bool {
        self.differences.is_empty()
    }

    pub fn hand_made_slice(&self) -> Option<&str> {
        let slice = self.published.slices.iter().find(|slice| slice.manager == Manager::Other)?;
        Some(slice.object.name())
    }

    pub fn endpoints_were_typed(&self) -> bool {
        self.published.endpoints.is_some_and(|endpoints| was_typed(endpoints, "f:subsets"))
    }

    /// A difference that a person's edit of a controller's object explains.
    pub fn forgery(&self) -> Option<Reason> {
        if self.differences.iter().any(Difference::concerns_endpoints) && self.endpoints_were_typed() {
            return Some(Reason::HandWrittenEndpoints { service: self.service.name().to_owned() });
        }
        let typed = self.published.slices.iter().find(|slice| was_typed(slice.object, "f:endpoints"));
        typed
            .filter(|_| !self.is_in_sync())
            .map(|slice| Reason::HandWrittenSlice { slice: slice.object.name().to_owned() })
    }

    /// `ready` are the pods that should be its ready endpoints.
    pub fn judge(&self, ready: &[&Pod], from_nodes: &[String]) -> Judged {
        self.expected_is_intended(ready)?;
        self.published_is_expected()?;
        if self.service.is_headless() || ready.is_empty() {
            return Ok(());
        }
        // kube-proxy falls back on a pod that is shutting down, which is no route for long.
        let mut lasting = self.published.clone();
        for slice in &mut lasting.slices {
            slice.entries.retain(|entry| !entry.terminating);
        }
        routes_from(self.service, &lasting, from_nodes, self.snapshot)
    }

    /// The earlier questions name the usual causes; this is the comparison that they explain.
    fn expected_is_intended(&self, pods: &[&Pod]) -> Judged {
        let service = self.service.name().to_owned();
        let families = self.service.families();
        for (pod, family) in pods.iter().flat_map(|pod| families.iter().map(move |family| (pod, *family))) {
            if pod.address(family).is_none() {
                return Err(Reason::IpFamilyMismatch { service, family, pod: pod.name().to_owned() }.into());
            }
        }
        let mut intended: Vec<_> = pods
            .iter()
            .flat_map(|pod| families.iter().map(|family| (Some(pod.uid()), pod.address(*family))))
            .collect();
        let usable = self
            .expected
            .slices
            .iter()
            .filter(|entry| entry.ready && entry.ports.len() == self.service.ports().len());
        let mut expected: Vec<_> = usable
            .map(|entry| (entry.pod.as_ref().map(|pod| pod.uid.as_str()), Some(entry.address)))
            .collect();
        intended.sort_unstable();
        expected.sort_unstable();
        if intended == expected { Ok(()) } else { Err(Reason::MembersDiffer { service }.into()) }
    }

    pub fn published_is_expected(&self) -> Judged {
        if self.is_in_sync() {
            return Ok(());
        }
        let only_endpoints = self.differences.iter().all(Difference::concerns_endpoints);
        let stale = Reason::StaleEndpoints {
            service: self.service.name().to_owned(),
            objects: if only_endpoints { "Endpoints" } else { "EndpointSlices" },
            differences: self.differences.len(),
        };
        Err(self.forgery().unwrap_or(stale).after(SYNC))
    }
}

/// From the nodes that are named, or else from every node.
pub(in crate::check) fn routes_from(
    found: &Service,
    published: &Published,
    nodes: &[String],
    snapshot: &Snapshot,
) -> Judged {
    let service = found.name().to_owned();
    let has_clients = |node: &&Node| nodes.is_empty() || nodes.iter().any(|name| name == node.name());
    for (port, family) in
        found.ports().iter().flat_map(|port| found.families().into_iter().map(move |family| (port, family)))
    {
        for node in snapshot.nodes.iter().filter(has_clients) {
            match route(
                found,
                port,
                published,
                Origin { node: Some(node), family, external: false },
                snapshot.version,
            ) {
                Route::To(_) => {}
                Route::Dropped => {
                    return Err(Reason::LocalTrafficPolicy { service, node: node.name().to_owned() }.into());
                }
                Route::NotProxied => return Err(Reason::NotProxied { service }.into()),
                // Its slices can still carry a label that the Service has just lost.
                Route::Rejected => return Err(Reason::NotProxied { service }.after(SYNC)),
            }
        }
    }
    Ok(())
}

/// The API server records which client last wrote each field.
pub(in crate::check) fn was_typed(object: &impl Object, field: &str) -> bool {
    object.metadata().managed_fields.iter().flatten().any(|entry| {
        entry.manager.as_deref().is_some_and(|manager| manager.starts_with("kubectl"))
            && entry.fields_v1.as_ref().is_some_and(|fields| fields.0.get(field).is_some())
    })
}
