//! Reads a cluster for a diagnosis: as much as the user may see, trimmed as it arrives.

use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_openapi::api::core::v1::{Endpoints, Node, Pod, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::jiff::Timestamp;
use kube::api::ListParams;
use kube::core::NamespaceResourceScope;

use super::lean::{Lean, LeanPods, Templates};
use crate::kube::{Api, Gather, Listable};
use crate::model::membership::selects;
use crate::snapshot::{Object, PodExt, ServiceExt, Snapshot, Template, ViewPart};
use crate::support::error::{Error, Result};
use crate::support::text::selector_text;

impl Api {
    /// Of one namespace or of all. `service` is the one that matters, if only one does.
    pub async fn survey(&self, namespace: Option<&str>, service: Option<&str>) -> Result<Snapshot> {
        let (services, pods, slices, endpoints, templates, nodes) = Box::pin(async {
            tokio::try_join!(
                self.services(namespace, service),
                permitted::<Pod, LeanPods>(self.scoped(namespace), ListParams::default()),
                lean(self.scoped::<EndpointSlice>(namespace), ListParams::default()),
                lean(self.scoped::<Endpoints>(namespace), ListParams::default()),
                self.templates(namespace),
                lean(self.all::<Node>(), ListParams::default()),
            )
        })
        .await?;
        let mut snapshot = Snapshot { version: self.version, services, templates, ..Snapshot::default() };
        snapshot.view.now = Some(Timestamp::now());
        let forbidden = [
            (ViewPart::Pods, pods.is_none()),
            (ViewPart::Slices, slices.is_none()),
            (ViewPart::Endpoints, endpoints.is_none()),
            (ViewPart::Nodes, nodes.is_none()),
        ];
        snapshot.view.unseen =
            forbidden.into_iter().filter_map(|(kind, is_forbidden)| is_forbidden.then_some(kind)).collect();
        let LeanPods { all, twins } = pods.unwrap_or_default();
        (snapshot.pods, snapshot.twins, snapshot.slices) = (all, twins, slices.unwrap_or_default());
        (snapshot.endpoints, snapshot.nodes) = (endpoints.unwrap_or_default(), nodes.unwrap_or_default());
        if let Some(namespace) = namespace.filter(|_| snapshot.view.sees(ViewPart::Pods)) {
            self.look_elsewhere(&mut snapshot, namespace, service).await?;
        }
        Ok(snapshot)
    }

    /// One that may not be listed can sometimes still be read by name.
    async fn services(&self, namespace: Option<&str>, name: Option<&str>) -> Result<Vec<Service>> {
        match (
            Self::list_as::<Service, Lean<Service>>(self.scoped(namespace), ListParams::default()).await,
            name,
        ) {
            (Err(Error::Forbidden { .. }), Some(name)) if namespace.is_some() => Ok(Vec::from_iter(
                Self::call_if_there("read the Service", self.scoped(namespace).get(name)).await?,
            )),
            (listed, _) => listed.map(|(Lean(all), _)| all),
        }
    }

    async fn templates(&self, namespace: Option<&str>) -> Result<Vec<Template>> {
        let lists: [_; 3] = tokio::try_join!(
            templates(self.scoped::<Deployment>(namespace)),
            templates(self.scoped::<StatefulSet>(namespace)),
            templates(self.scoped::<DaemonSet>(namespace)),
        )?
        .into();
        Ok(lists.into_iter().flatten().collect())
    }

    /// For a selector that matches nothing here, the pods that it would match in other namespaces.
    async fn look_elsewhere(
        &self,
        snapshot: &mut Snapshot,
        namespace: &str,
        only: Option<&str>,
    ) -> Result<()> {
        let asked = snapshot.services.iter().filter(|service| only.is_none_or(|name| name == service.name()));
        let mut selectors: Vec<String> = asked
            .filter_map(ServiceExt::selector)
            .filter(|selector| {
                !snapshot.pods.iter().any(|pod| pod.is_live() && selects(selector, pod.labels()))
            })
            .map(selector_text)
            .collect();
        selectors.sort();
        selectors.dedup();
        let mut found: Vec<Pod> = Vec::new();
        for selector in &selectors {
            let filter =
                ListParams::default().labels(selector).fields(&format!("metadata.namespace!={namespace}"));
            let Some(pods) = lean(self.all::<Pod>(), filter).await? else {
                snapshot.view.unseen.insert(ViewPart::OtherNamespaces);
                return Ok(());
            };
            found.extend(pods);
        }
        found.sort_by(|a, b| (a.namespace(), a.name()).cmp(&(b.namespace(), b.name())));
        found.dedup_by(|a, b| a.uid() == b.uid());
        if !found.is_empty() {
            // Those pods may have a Service of their own already.
            let others = ListParams::default().fields(&format!("metadata.namespace!={namespace}"));
            snapshot.services.extend(lean(self.all::<Service>(), others).await?.unwrap_or_default());
        }
        snapshot.pods.extend(found);
        Ok(())
    }

    fn scoped<K: Listable<Scope = NamespaceResourceScope, DynamicType = ()>>(
        &self,
        namespace: Option<&str>,
    ) -> kube::Api<K> {
        namespace.map_or_else(|| self.all(), |namespace| self.within(namespace))
    }
}

async fn templates<K: Listable<DynamicType = ()> + Default>(
    workloads: kube::Api<K>,
) -> Result<Vec<Template>> {
    Ok(permitted::<K, Templates<K>>(workloads, ListParams::default()).await?.unwrap_or_default().0)
}

async fn lean<K: Listable>(objects: kube::Api<K>, filter: ListParams) -> Result<Option<Vec<K>>>
where
    Lean<K>: Gather,
{
    Ok(permitted(objects, filter).await?.map(|Lean(all)| all))
}

/// `None` if the user may not list them.
async fn permitted<K: Listable, C: Gather>(objects: kube::Api<K>, filter: ListParams) -> Result<Option<C>> {
    match Api::list_as(objects, filter).await {
        Ok((kept, _)) => Ok(Some(kept)),
        Err(Error::Forbidden { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}
