//! What a namespace held when its task began, so that a reset can tell what is untouched.

use std::collections::BTreeMap;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Namespace;
use kube::ResourceExt;
use kube::api::{DynamicObject, ListParams};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::client::NamespaceClient;
use crate::cluster::{GRANT_LABEL, QUOTA};
use crate::kube::{Catalog, Resource};
use crate::snapshot::{Labels, or_empty};
use crate::support::error::{Error, Result};
use crate::support::text::sha256;

/// Behind a proxy, each request that runs beside the others costs a TLS handshake.
pub const SIDE_BY_SIDE: usize = 8;
const GRANTS: [&str; 3] = ["ServiceAccount", "Role", "RoleBinding"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Baseline {
    pub namespace: Option<NamespaceState>,
    /// A digest of each object, by UID.
    pub objects: BTreeMap<String, String>,
    /// Whoever touched an object may have meant to hide it, so nothing is put back in place.
    #[serde(skip)]
    pub is_strict: bool,
    /// By resource.
    #[serde(skip)]
    pub counts: BTreeMap<String, usize>,
}

impl Baseline {
    pub const NONE: Self =
        Self { namespace: None, objects: BTreeMap::new(), is_strict: false, counts: BTreeMap::new() };

    pub fn of(namespace: NamespaceState, items: &[Item], is_strict: bool) -> Self {
        let mut baseline = Self { namespace: Some(namespace), is_strict, ..Self::default() };
        for item in items {
            baseline.objects.insert(item.uid().to_owned(), baseline.digest(item));
            *baseline.counts.entry(item.resource.full_name()).or_default() += 1;
        }
        baseline
    }

    pub fn digest(&self, item: &Item) -> String {
        if self.is_strict { item.strict_digest() } else { item.digest() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamespaceState {
    pub uid: String,
    pub labels: Labels,
    pub annotations: Labels,
}

impl NamespaceState {
    pub fn of(namespace: &Namespace) -> Self {
        let metadata = &namespace.metadata;
        Self {
            uid: metadata.uid.clone().unwrap_or_default(),
            labels: or_empty(metadata.labels.as_ref()).clone(),
            annotations: or_empty(metadata.annotations.as_ref()).clone(),
        }
    }
}

pub struct Item<'a> {
    pub resource: &'a Resource,
    pub object: DynamicObject,
}

impl Item<'_> {
    pub fn uid(&self) -> &str {
        self.object.metadata.uid.as_deref().unwrap_or_default()
    }

    fn is_a_grant(&self) -> bool {
        let is_the_quota = self.resource.is_one_of(&["ResourceQuota"]) && self.object.name_any() == QUOTA;
        (is_the_quota || GRANTS.contains(&self.resource.kind()))
            && self.object.labels().contains_key(GRANT_LABEL)
    }

    /// Also covers a change that was taken back.
    fn strict_digest(&self) -> String {
        let metadata = &self.object.metadata;
        if self.resource.is_one_of(&["Pod"]) {
            return metadata.resource_version.clone().unwrap_or_default();
        }
        let is_of_status = |subresource: &Option<String>| subresource.as_deref() == Some("status");
        let writers =
            metadata.managed_fields.iter().flatten().filter(|entry| !is_of_status(&entry.subresource));
        let all =
            json!([self.digest(), metadata.generation, metadata.annotations, writers.collect::<Vec<_>>()]);
        sha256(all.to_string().as_bytes())
    }

    /// Covers what a person can change, and leaves out what controllers change as they work.
    fn digest(&self) -> String {
        let (mut body, mut annotations) = (self.object.data.clone(), self.object.annotations().clone());
        let status = body.get_mut("status").map(Value::take).unwrap_or_default();
        annotations.retain(|key, _| !key.starts_with("deployment.kubernetes.io/"));
        if self.resource.is_one_of(&["ReplicaSet"])
            && let Some(replicas) = body.pointer_mut("/spec/replicas")
        {
            replicas.take();
        }
        let metadata = &self.object.metadata;
        let health = self.resource.is_one_of(&["Pod"]).then(|| pod_health(&status));
        let mut all = json!([
            body,
            annotations,
            metadata.labels,
            metadata.finalizers,
            metadata.owner_references,
            metadata.deletion_timestamp,
            health
        ]);
        all.sort_all_objects();
        sha256(all.to_string().as_bytes())[..16].to_owned()
    }
}

/// A pod that was broken from the inside, or whose status was written by hand, is not untouched.
fn pod_health(status: &Value) -> Value {
    let conditions = status["conditions"].as_array().into_iter().flatten();
    let held: BTreeMap<&str, &Value> = conditions
        .filter_map(|condition| Some((condition["type"].as_str()?, &condition["status"])))
        .collect();
    json!([status["phase"], held])
}

/// Every object in the namespace, of every kind that may be listed.
pub async fn inventory<'a>(
    namespace_client: NamespaceClient<'_>,
    catalog: &'a Catalog,
) -> Result<Vec<Item<'a>>> {
    let kinds = catalog.resources.iter().filter(|resource| !resource.is_one_of(&["Event"]));
    Ok(list(namespace_client, kinds).await?.into_iter().filter(|item| !item.is_a_grant()).collect())
}

/// The accounts, roles and bindings that carry our label.
pub async fn grants<'a>(
    namespace_client: NamespaceClient<'_>,
    catalog: &'a Catalog,
) -> Result<Vec<Item<'a>>> {
    let kinds = catalog.resources.iter().filter(|resource| GRANTS.contains(&resource.kind()));
    Ok(list(namespace_client, kinds).await?.into_iter().filter(Item::is_a_grant).collect())
}

async fn list<'a>(
    namespace_client: NamespaceClient<'_>,
    kinds: impl Iterator<Item = &'a Resource>,
) -> Result<Vec<Item<'a>>> {
    let list = async |resource: &'a Resource| match resource
        .list::<Vec<DynamicObject>>(namespace_client.api, namespace_client.namespace, ListParams::default())
        .await
    {
        Ok((objects, _)) => Ok(objects.into_iter().map(|object| Item { resource, object }).collect()),
        // What the learner may not list, they cannot have made either.
        Err(Error::Forbidden { .. }) => Ok(Vec::new()),
        Err(error) => Err(error),
    };
    stream::iter(kinds).map(list).buffer_unordered(SIDE_BY_SIDE).try_concat().await
}
