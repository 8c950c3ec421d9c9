//! What a task's namespaces hold at one moment, as far as a record needs it.

use std::collections::BTreeMap;
use std::net::IpAddr;

use futures_util::future::{try_join, try_join_all};
use k8s_openapi::api::core::v1::Node;
use kube::api::{DynamicObject, ListParams};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::essence::{BOUND_BY_CONTROLLER, essence, written_data};
use super::format::{ENDPOINTS, JOBS, NODES, PODS, RecordedObject, SECRETS, SERVICES, SLICES};
use crate::engine::client::TaskClient;
use crate::engine::cluster_wide;
use crate::engine::ownership::{self, Owner};
use crate::kube::Resource;
use crate::snapshot::OUR_PREFIX;
use crate::snapshot::{FLEET_LABEL, is_worker};
use crate::support::error::{Error, Result};

/// Those whose names or addresses a cluster makes up, beside Nodes.
const NAMED: [&str; 3] = [PODS, SERVICES, SLICES];
/// A learner may write these whatever the task declares.
const USUAL: [&str; 7] = [
    ENDPOINTS,
    "deployments.apps",
    "replicasets.apps",
    "statefulsets.apps",
    "daemonsets.apps",
    "configmaps",
    SECRETS,
];
const AUTOMATIC: [&str; 2] = [BOUND_BY_CONTROLLER, "batch.kubernetes.io/cronjob-scheduled-timestamp"];
const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RecordedState {
    pub objects: Vec<Seen>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seen {
    pub target: RecordedObject,
    pub uid: String,
    /// Greater for a later write.
    pub version: u64,
    /// See [`essence`]. Of a pod that a workload made, only the metadata.
    pub body: Value,
    /// For a pod, a slice or a Job that a controller made: the name that its own name begins with.
    pub stem: Option<String>,
    /// The UID of its controller.
    pub controller: Option<String>,
    pub is_terminating: bool,
    /// For a Node: ordinary pods can be scheduled on it.
    pub is_ready: bool,
    pub node: Option<String>,
    pub addresses: Vec<IpAddr>,
    /// The status of each readiness gate that has one.
    pub conditions: BTreeMap<String, String>,
    /// Of a pod: the `resources` of each container, by name.
    #[serde(default)]
    pub sizes: BTreeMap<String, Value>,
    /// Of a pod: its ephemeral containers, to which one can only add.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub debuggers: Vec<Value>,
    /// A volume or a claim that the controller has bound, and nobody had reserved. A Job that its CronJob made on time.
    #[serde(default)]
    pub is_automatic: bool,
    /// See [`written_data`]. It is never stored.
    #[serde(skip)]
    pub written: Map<String, Value>,
}

impl RecordedState {
    /// Every kind that the learner is likely to have changed.
    pub(in crate::learner) async fn of_work(task_client: TaskClient<'_>) -> Result<Self> {
        let manifests = task_client.task.start_manifests()?;
        let writing = task_client.task.spec.permissions.iter().filter(|permission| !permission.only_reads());
        let declared: Vec<&str> = writing.flat_map(|own| &own.resources).map(String::as_str).collect();
        let is_likely = |resource: &Resource| {
            let name = resource.full_name();
            let covers = |own: &&str| *own == name || own.contains('*');
            resource.kind() != "Event"
                && (NAMED.iter().chain(&USUAL).chain(&declared).any(covers)
                    || manifests.iter().any(|manifest| manifest.kind == resource.kind()))
        };
        let (mut state, wide) =
            try_join(Self::read(task_client, is_likely), cluster_wide(task_client)).await?;
        state.objects.extend(wide);
        Ok(state)
    }

    pub(in crate::learner) async fn of_names(task_client: TaskClient<'_>) -> Result<Self> {
        let has_runs = task_client.task.start_manifests()?.iter().any(|own| own.kind == "CronJob");
        let is_named = |name: &str| NAMED.contains(&name) || has_runs && name == JOBS;
        Self::read(task_client, |resource| is_named(&resource.full_name())).await
    }

    async fn read(task_client: TaskClient<'_>, is_wanted: impl Fn(&Resource) -> bool) -> Result<Self> {
        let mut lists = vec![(Resource::nodes(), false)];
        for resource in task_client.catalog().await?.resources.into_iter().filter(is_wanted) {
            lists.extend(
                task_client.namespaces.all().zip([false, true]).map(|(_, own)| (resource.clone(), own)),
            );
        }
        let list = async |(resource, is_other): (Resource, bool)| {
            let namespace = task_client.namespaces.pick(is_other);
            let listed = resource.list::<Vec<Value>>(task_client.api, namespace, ListParams::default()).await;
            let resource = resource.full_name();
            match listed {
                Ok((all, _)) => {
                    Ok(all.into_iter().filter_map(|own| Seen::of(&resource, is_other, own)).collect())
                }
                // What the learner may not list, they cannot have changed either.
                Err(Error::Forbidden { .. }) => Ok(Vec::new()),
                Err(error) => Err(error),
            }
        };
        Ok(Self { objects: try_join_all(lists.into_iter().map(list)).await?.into_iter().flatten().collect() })
    }

    pub fn find(&self, target: &RecordedObject) -> Option<&Seen> {
        self.objects.iter().find(|seen| seen.target == *target)
    }

    pub fn by_uid(&self, uid: &str) -> Option<&Seen> {
        self.objects.iter().find(|seen| seen.uid == uid)
    }

    pub fn all(&self, resource: &'static str) -> impl Iterator<Item = &Seen> {
        self.objects.iter().filter(move |seen| seen.target.is(resource))
    }
}

/// Of the kinds that solving the task writes. On somebody else's cluster, only what has to do with the task.
async fn cluster_wide(task_client: TaskClient<'_>) -> Result<Vec<Seen>> {
    let (cluster, namespace) = (task_client.cluster, &task_client.namespaces.own);
    let listed = match cluster_wide::list(task_client.api, task_client.task.written_cluster_kinds()).await {
        Err(Error::Forbidden { .. }) => Vec::new(),
        listed => listed?,
    };
    let seen = |(resource, mut object): (Resource, DynamicObject)| {
        let is_work = match Owner::of(&object, cluster, namespace) {
            Owner::ThisTask => true,
            Owner::Unlabelled => !cluster.is_borrowed() || ownership::mentions(&object, namespace),
            Owner::AnotherTask => false,
        };
        ownership::unmark(&mut object);
        Seen::of(&resource.full_name(), false, resource.typed(json!(object))).filter(|_| is_work)
    };
    Ok(listed.into_iter().filter_map(seen).collect())
}

impl Seen {
    /// `None` for what is neither the task's nor the learner's.
    pub fn of(resource: &str, in_other_namespace: bool, mut object: Value) -> Option<Self> {
        let (metadata, status) = (&object["metadata"], &object["status"]);
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let name = text(&metadata["name"])?;
        let is_foreign = match resource {
            NODES => metadata["labels"].get(FLEET_LABEL).is_some(),
            _ => name == ROOT_CERTIFICATE || name.starts_with(OUR_PREFIX),
        };
        if is_foreign {
            return None;
        }
        let controller = items(&metadata["ownerReferences"]).find(|owner| owner["controller"] == true);
        let condition = |name: &Value| items(&status["conditions"]).find(|own| own["type"] == *name);
        let gate = |gate: &Value| {
            Some((text(&gate["conditionType"])?, text(&condition(&gate["conditionType"])?["status"])?))
        };
        let internal = items(&status["addresses"]).filter(|own| own["type"] == "InternalIP");
        let addresses = (items(&status["podIPs"]).map(|own| &own["ip"]))
            .chain(items(&object["spec"]["clusterIPs"]))
            .chain(internal.map(|own| &own["address"]));
        let mut seen = Self {
            uid: text(&metadata["uid"])?,
            version: text(&metadata["resourceVersion"]).and_then(|own| own.parse().ok()).unwrap_or_default(),
            body: Value::Null,
            stem: stem(resource, metadata, controller.is_some()),
            controller: controller.and_then(|owner| text(&owner["uid"])),
            is_terminating: !metadata["deletionTimestamp"].is_null(),
            is_ready: match resource {
                NODES => Node::deserialize(json!({"metadata": {}, "spec": object["spec"]}))
                    .is_ok_and(|own| is_worker(&own)),
                _ => condition(&json!("Ready")).is_some_and(|ready| ready["status"] == "True"),
            },
            node: text(&object["spec"]["nodeName"]),
            addresses: addresses.filter_map(|own| own.as_str()?.parse().ok()).collect(),
            conditions: items(&object["spec"]["readinessGates"]).filter_map(gate).collect(),
            sizes: items(&object["spec"]["containers"])
                .filter_map(|own| Some((text(&own["name"])?, own["resources"].clone())))
                .collect(),
            debuggers: items(&object["spec"]["ephemeralContainers"]).cloned().collect(),
            is_automatic: AUTOMATIC.iter().any(|key| metadata["annotations"].get(key).is_some()),
            written: if resource == SECRETS { written_data(&object) } else { Map::new() },
            target: RecordedObject { resource: resource.to_owned(), name, in_other_namespace },
        };
        if seen.is_a_workloads_pod() {
            object = json!({"metadata": object["metadata"].take()});
            object["metadata"]["ownerReferences"].take();
        }
        seen.body = essence(resource, object);
        Some(seen)
    }

    /// Also one that a change of labels has cut loose.
    pub fn is_a_workloads_pod(&self) -> bool {
        self.target.is(PODS) && self.stem.is_some()
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.body["metadata"]["labels"][key].as_str()
    }

    /// The pods that a slice lists.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        items(&self.body["endpoints"]).filter_map(|endpoint| endpoint["targetRef"]["name"].as_str())
    }

    pub fn size(&self) -> usize {
        items(&self.body["endpoints"]).count()
    }
}

fn stem(resource: &str, metadata: &Value, has_controller: bool) -> Option<String> {
    // A CronJob's run is named after its minute.
    if resource == JOBS
        && has_controller
        && AUTOMATIC.iter().any(|key| metadata["annotations"].get(key).is_some())
    {
        return Some(metadata["name"].as_str()?.rsplit_once('-')?.0.to_owned());
    }
    let prefix = metadata["generateName"].as_str()?;
    let has_revision =
        ["pod-template-hash", "controller-revision-hash"].map(|key| metadata["labels"].get(key));
    let is_made = match resource {
        PODS => has_controller || has_revision.iter().any(Option::is_some),
        _ => resource == SLICES,
    };
    // A long prefix is cut to make room for the five random letters.
    let fits = metadata["name"].as_str()?.starts_with(prefix.get(..58).unwrap_or(prefix));
    (is_made && fits).then(|| prefix.trim_end_matches('-').to_owned())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
