//! The kinds of object that this cluster can hold.

use k8s_openapi::api::core::v1::Node;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, ListParams};
use kube::core::discovery::v2::APIGroupDiscovery;
use serde_json::Value;

use super::Api;
use super::api::{persistently, unavailable};
use super::page::Gather;
use crate::snapshot::{BuiltInKind, kind_named};
use crate::support::error::Result;
use crate::support::language::{phrase, t};

#[derive(Clone, Debug)]
pub struct Resource {
    api: ApiResource,
    is_namespaced: bool,
}

impl From<BuiltInKind> for Resource {
    fn from(known: BuiltInKind) -> Self {
        let version = known.api_version.rsplit('/').next().unwrap_or_default();
        let name = GroupVersionKind::gvk(known.group(), version, known.kind);
        Self {
            api: ApiResource::from_gvk_with_plural(&name, known.plural),
            is_namespaced: known.is_namespaced,
        }
    }
}

impl Resource {
    pub fn nodes() -> Self {
        Self { api: ApiResource::erase::<Node>(&()), is_namespaced: false }
    }

    /// What a `CustomResourceDefinition` defines, in the version that is stored.
    pub fn defined_by(spec: &Value) -> Option<Self> {
        let version = spec["versions"].as_array()?.iter().find(|own| own["storage"] == true)?;
        let name = GroupVersionKind::gvk(
            spec["group"].as_str()?,
            version["name"].as_str()?,
            spec["names"]["kind"].as_str()?,
        );
        Some(Self {
            api: ApiResource::from_gvk_with_plural(&name, spec["names"]["plural"].as_str()?),
            is_namespaced: spec["scope"] == "Namespaced",
        })
    }

    /// Also gives the store's version. A custom resource whose definition has gone has no objects.
    pub async fn list<C: Gather>(
        &self,
        api: &Api,
        namespace: &str,
        filter: ListParams,
    ) -> Result<(C, String)> {
        let is_custom = BuiltInKind::named(&self.full_name()).is_none();
        Api::list_if_served(self.within(api, namespace), filter, is_custom).await
    }

    /// In every namespace.
    pub async fn list_everywhere<C: Gather>(&self, api: &Api) -> Result<C> {
        let is_custom = BuiltInKind::named(&self.full_name()).is_none();
        Ok(Api::list_if_served(self.everywhere(api), ListParams::default(), is_custom).await?.0)
    }

    /// With `apiVersion` and `kind`, which a list leaves out of its items.
    pub fn typed(&self, mut object: Value) -> Value {
        (object["apiVersion"], object["kind"]) = (self.api_version().into(), self.kind().into());
        object
    }

    pub fn everywhere(&self, api: &Api) -> kube::Api<DynamicObject> {
        kube::Api::all_with(api.client.clone(), &self.api)
    }

    pub fn kind(&self) -> &str {
        &self.api.kind
    }

    /// As kubectl and RBAC errors spell it: `deployments.apps`.
    pub fn full_name(&self) -> String {
        format!("{}.{}", self.api.plural, self.api.group).trim_end_matches('.').to_owned()
    }

    /// Custom resources can reuse the names of Kubernetes' own kinds.
    pub fn is_one_of(&self, kinds: &[&str]) -> bool {
        matches!(self.api.group.as_str(), "" | "apps" | "discovery.k8s.io" | "events.k8s.io")
            && kinds.contains(&self.kind())
    }

    pub fn within(&self, api: &Api, namespace: &str) -> kube::Api<DynamicObject> {
        if self.is_namespaced {
            kube::Api::namespaced_with(api.client.clone(), namespace, &self.api)
        } else {
            self.everywhere(api)
        }
    }

    pub fn api_version(&self) -> &str {
        &self.api.api_version
    }

    pub fn is_namespaced(&self) -> bool {
        self.is_namespaced
    }
}

#[derive(Debug)]
pub struct Catalog {
    pub resources: Vec<Resource>,
}

impl Catalog {
    /// Cluster-wide kinds are left out, so nothing that goes through this can reach beyond a namespace.
    pub async fn discover(api: &Api) -> Result<Self> {
        Ok(Self::discover_all(api).await?.only(Resource::is_namespaced))
    }

    pub async fn discover_all(api: &Api) -> Result<Self> {
        let action = &phrase!("request-discover");
        let (core, groups) = tokio::try_join!(
            Api::call(action, persistently(|| api.client.list_core_api_versions_aggregated())),
            Api::call(action, persistently(|| api.client.list_api_groups_aggregated())),
        )?;
        let resources: Vec<Resource> = core.items.iter().chain(&groups.items).flat_map(resources).collect();
        // A server without aggregated discovery answers in the older form, which kube reads as an empty list.
        if resources.is_empty() {
            let detail = t!("cause-no-discovery", version = api.version.to_string());
            return Err(unavailable(action, detail));
        }
        Ok(Self { resources })
    }

    pub fn only(&self, is_wanted: impl Fn(&Resource) -> bool) -> Self {
        Self { resources: self.resources.iter().filter(|resource| is_wanted(resource)).cloned().collect() }
    }

    pub fn find(&self, api_version: Option<&str>, kind: &str) -> Option<&Resource> {
        self.resources.iter().find(|Resource { api: known, .. }| {
            known.kind.eq_ignore_ascii_case(kind_named(kind))
                && api_version.is_none_or(|wanted| wanted == known.api_version)
        })
    }
}

/// Each resource once, in the most preferred version that serves it.
fn resources(group: &APIGroupDiscovery) -> Vec<Resource> {
    let name = group.metadata.as_ref().and_then(|metadata| metadata.name.as_deref()).unwrap_or_default();
    let mut found: Vec<Resource> = Vec::new();
    for version in &group.versions {
        for resource in &version.resources {
            let can = |verb: &str| resource.verbs.iter().any(|offered| offered == verb);
            let kind = resource.response_kind.as_ref().and_then(|response| response.kind.as_deref());
            if let (Some(version), Some(kind), Some(plural)) = (&version.version, kind, &resource.resource)
                && can("list")
                && can("delete")
                && found.iter().all(|known| known.kind() != kind)
            {
                let api =
                    ApiResource::from_gvk_with_plural(&GroupVersionKind::gvk(name, version, kind), plural);
                found.push(Resource { api, is_namespaced: resource.scope.as_deref() == Some("Namespaced") });
            }
        }
    }
    found
}
