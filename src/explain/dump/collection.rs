//! The objects of several files, made into one snapshot.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

use super::object::{kind_by_shape, lean_pod, template, typed};
use crate::explain::neighbours::neighbour;
use crate::explain::trim;
use crate::snapshot::{Bearing, Object, Particulars, Snapshot, Template, ViewPart};
use crate::support::language::t;

const WORKLOADS: [&str; 9] = [
    "CronJob",
    "Job",
    "Deployment",
    "StatefulSet",
    "DaemonSet",
    "ReplicaSet",
    "ReplicationController",
    "Rollout",
    "DeploymentConfig",
];

/// A uid and a `resourceVersion`.
pub(super) type Revision = (String, Option<String>);

#[derive(Default)]
pub(super) struct Collection {
    snapshot: Snapshot,
    /// A typed list shows that a kind was asked for, even if it is empty.
    listed: BTreeSet<String>,
    /// Not by uid alone: a watch with a selector says `DELETED` of a relabelled pod, which may come back.
    deleted: BTreeSet<Revision>,
}

impl Collection {
    pub fn saw_list_of(&mut self, kind: &str) {
        self.listed.insert(kind.to_owned());
    }

    pub fn saw_deletion_of(&mut self, revision: Revision) {
        self.deleted.insert(revision);
    }

    /// Kinds and API groups that are not known are passed over.
    pub fn add(&mut self, mut object: Value, listed_as: Option<&str>) -> Result<(), String> {
        let Some(kind) =
            object["kind"].as_str().or(listed_as).or_else(|| kind_by_shape(&object)).map(str::to_owned)
        else {
            return Ok(());
        };
        let group = object["apiVersion"]
            .as_str()
            .and_then(|version| version.split_once('/'))
            .map(|(group, _)| group.to_owned());
        // The typed readers insist on one version, and older ones have the same shape here.
        object["apiVersion"].take();
        if let Some(fields) = object.as_object_mut() {
            fields.retain(|key, value| key != "kind" && !value.is_null());
        }
        if (&group, kind.as_str()) == (&None, "Service")
            && object["metadata"].get("name").is_none_or(|name| name.is_null() || name == "")
        {
            return Err(t!("files-no-name"));
        }
        let snapshot = &mut self.snapshot;
        match (group.as_deref(), kind.as_str()) {
            (None, "Service") => snapshot.services.push(trim::metadata(typed(&kind, object)?)),
            (None, "Endpoints") => snapshot.endpoints.push(trim::endpoints(typed(&kind, object)?)),
            (None | Some("discovery.k8s.io"), "EndpointSlice") => {
                snapshot.slices.push(trim::slice(typed(&kind, object)?));
            }
            (None, "Node") => snapshot.nodes.push(trim::node(typed(&kind, object)?)),
            (None, "Pod") => match trim::pod(typed(&kind, lean_pod(object))?) {
                pod if pod
                    .status
                    .as_ref()
                    .is_some_and(|status| status.phase.is_some() || status.pod_ips.is_some()) =>
                {
                    snapshot.pods.push(pod);
                }
                pod => snapshot.templates.push(Template {
                    kind,
                    pod,
                    replicas: None,
                    particulars: Particulars::default(),
                }),
            },
            (None | Some("meta.k8s.io"), "Table") => {
                return Err(t!("files-display-table"));
            }
            (None | Some("networking.k8s.io"), "NetworkPolicy") => {
                snapshot.policies.push(trim::metadata(typed(&kind, object)?));
            }
            (group, workload) if WORKLOADS.contains(&workload) => {
                snapshot
                    .neighbours
                    .extend(neighbour(group, workload, &object).filter(|_| workload == "Rollout"));
                snapshot.templates.extend(template(workload, object)?);
            }
            (group, _) => snapshot.neighbours.extend(neighbour(group, &kind, &object)),
        }
        Ok(())
    }

    pub fn into_snapshot(self, namespace: Option<&str>) -> Snapshot {
        let mut snapshot = self.snapshot;
        let namespace = namespace
            .map(str::to_owned)
            .or_else(|| only_namespace(&snapshot))
            .unwrap_or_else(|| "default".to_owned());
        let entrances =
            snapshot.neighbours.iter().filter(|own| matches!(own.role, Bearing::Entrance(_))).count();
        let kinds = [
            (ViewPart::Ingresses, "Ingress", entrances),
            (ViewPart::Routes, "HTTPRoute", entrances),
            (ViewPart::Policies, "NetworkPolicy", snapshot.policies.len()),
            (ViewPart::Pods, "Pod", snapshot.pods.len()),
            (ViewPart::Nodes, "Node", snapshot.nodes.len()),
            (ViewPart::Slices, "EndpointSlice", snapshot.slices.len()),
            (ViewPart::Endpoints, "Endpoints", snapshot.endpoints.len()),
        ];
        let unseen = kinds.into_iter().filter(|(_, name, found)| *found == 0 && !self.listed.contains(*name));
        snapshot.view.unseen = unseen.map(|(kind, ..)| kind).collect();
        snapshot.view.from_files = true;

        let deleted = &self.deleted;
        settle(&mut snapshot.services, &namespace, deleted, |it| ("", &mut it.metadata));
        settle(&mut snapshot.pods, &namespace, deleted, |it| ("", &mut it.metadata));
        settle(&mut snapshot.slices, &namespace, deleted, |it| ("", &mut it.metadata));
        settle(&mut snapshot.endpoints, &namespace, deleted, |it| ("", &mut it.metadata));
        settle(&mut snapshot.templates, &namespace, deleted, |it| (&it.kind, &mut it.pod.metadata));
        settle(&mut snapshot.policies, &namespace, deleted, |it| ("", &mut it.metadata));
        settle(&mut snapshot.neighbours, &namespace, deleted, |it| (&it.kind, &mut it.metadata));
        settle(&mut snapshot.nodes, "", deleted, |it| ("", &mut it.metadata));

        snapshot.view.now = snapshot.pods.iter().filter_map(last_heard_of).max();
        let versions = snapshot
            .nodes
            .iter()
            .filter_map(|node| node.status.as_ref()?.node_info.as_ref()?.kubelet_version.parse().ok());
        snapshot.version = versions.max().unwrap_or_default();
        snapshot
    }
}

/// A chart often names the namespace on some objects only, and all go into the same one.
fn only_namespace(snapshot: &Snapshot) -> Option<String> {
    let services = snapshot.services.iter().map(Object::namespace);
    let all = services
        .chain(snapshot.templates.iter().map(|template| template.pod.namespace()))
        .chain(snapshot.pods.iter().map(Object::namespace))
        .chain(snapshot.endpoints.iter().map(Object::namespace))
        .chain(snapshot.slices.iter().map(Object::namespace));
    let mut named: BTreeSet<&str> = all.filter(|name| !name.is_empty()).collect();
    named.pop_first().filter(|_| named.is_empty()).map(str::to_owned)
}

/// Fills in the namespace, sorts, and of two copies keeps the newer, or else the later, unless it was deleted.
fn settle<T>(
    objects: &mut Vec<T>,
    namespace: &str,
    deleted: &BTreeSet<Revision>,
    parts: impl Fn(&mut T) -> (&str, &mut ObjectMeta),
) {
    let mut keys = Vec::with_capacity(objects.len());
    for (index, object) in objects.iter_mut().enumerate() {
        let (kind, metadata) = parts(object);
        if metadata.namespace.as_deref().is_none_or(str::is_empty) {
            metadata.namespace = Some(namespace.to_owned());
        }
        // Objects that have only a `generateName` are all different.
        let prefix = metadata.generate_name.as_deref().unwrap_or_default();
        metadata.name.get_or_insert_with(|| format!("{prefix}{index}"));
        let metadata = &*metadata;
        keys.push(((metadata.namespace.as_deref(), metadata.name.as_deref(), kind), metadata, index));
    }
    keys.sort_by_key(|(key, ..)| *key);
    let version = |metadata: &ObjectMeta| metadata.resource_version.as_ref()?.parse::<u64>().ok();
    keys.dedup_by(|later, kept| {
        let is_copy = later.0 == kept.0;
        if is_copy && version(later.1).is_none_or(|own| Some(own) >= version(kept.1)) {
            *kept = *later;
        }
        is_copy
    });
    let is_deleted = |metadata: &ObjectMeta| {
        !deleted.is_empty()
            && metadata
                .uid
                .clone()
                .is_some_and(|uid| deleted.contains(&(uid, metadata.resource_version.clone())))
    };
    let order: Vec<usize> =
        keys.iter().filter(|(_, own, _)| !is_deleted(own)).map(|(.., index)| *index).collect();
    keep_in_order(objects, &order);
}

/// In place, since an object takes kilobytes.
fn keep_in_order<T>(objects: &mut Vec<T>, order: &[usize]) {
    let mut places = vec![None; objects.len()];
    for (place, index) in order.iter().enumerate() {
        places[*index] = Some(place);
    }
    for index in 0..objects.len() {
        while let Some(place) = places[index].filter(|place| *place != index) {
            objects.swap(index, place);
            places.swap(index, place);
        }
    }
    objects.truncate(order.len());
}

fn last_heard_of(pod: &Pod) -> Option<Timestamp> {
    let changes = pod
        .status
        .iter()
        .flat_map(|status| status.conditions.iter().flatten())
        .filter_map(|condition| condition.last_transition_time.as_ref());
    changes.chain(&pod.metadata.creation_timestamp).map(|time| time.0).max()
}
