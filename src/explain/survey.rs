//! Reads a cluster for a diagnosis: as much as the user may see, trimmed as it arrives.

use std::cell::RefCell;
use std::collections::BTreeSet;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_openapi::api::batch::v1::CronJob;
use k8s_openapi::api::core::v1::{ConfigMap, Endpoints, Event, Node, Pod, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::api::networking::v1::{Ingress, NetworkPolicy};
use k8s_openapi::jiff::Timestamp;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, ListParams};
use kube::core::NamespaceResourceScope;

use super::lean::{Lean, LeanPods, Plain, Templates};
use super::neighbours::{GATEWAY_GROUP, neighbour};
use crate::diagnosis::{Index, Wants};
use crate::kube::{Api, Gather, Listable};
use crate::snapshot::{Neighbour, Object, Snapshot, Template, View, ViewPart};
use crate::support::error::{Error, Result};
use crate::support::language::phrase;

/// With more selectors than this, one list of all pods is quicker than a list for each.
const MOST_SELECTORS: usize = 8;
const READS_AT_ONCE: usize = 16;

impl Api {
    /// Of one namespace or of all. `service` is the one that matters, if only one does.
    pub async fn survey(&self, namespace: Option<&str>, service: Option<&str>) -> Result<Snapshot> {
        let sight = Sight::default();
        let (
            services,
            LeanPods { all: pods, twins },
            slices,
            endpoints,
            templates,
            nodes,
            policies,
            neighbours,
        ) = Box::pin(async {
            tokio::try_join!(
                self.services(namespace, service),
                sight.list::<Pod, LeanPods>(ViewPart::Pods, self.scoped(namespace)),
                sight.lean(ViewPart::Slices, self.scoped::<EndpointSlice>(namespace)),
                sight.lean(ViewPart::Endpoints, self.scoped::<Endpoints>(namespace)),
                Box::pin(self.templates(namespace, &sight)),
                sight.lean(ViewPart::Nodes, self.all::<Node>()),
                sight.lean(ViewPart::Policies, self.scoped::<NetworkPolicy>(namespace)),
                Box::pin(self.entrances(namespace, &sight)),
            )
        })
        .await?;
        let mut snapshot = Snapshot {
            version: self.version,
            services,
            pods,
            twins,
            nodes,
            slices,
            endpoints,
            policies,
            templates,
            neighbours,
            view: View { now: Some(Timestamp::now()), ..sight.0.into_inner() },
            ..Snapshot::default()
        };
        let wants = Wants::of(&Index::new(&snapshot, None), service);
        snapshot.neighbours.extend(Box::pin(self.causes(namespace, &wants)).await?);
        if let Some(namespace) = namespace.filter(|_| snapshot.view.sees(ViewPart::Pods)) {
            self.look_elsewhere(&mut snapshot, namespace, &wants.selectors).await?;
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
                Self::call_if_there(
                    &phrase!("request-read", kind = "Service", name),
                    self.scoped(namespace).get(name),
                )
                .await?,
            )),
            (listed, _) => listed.map(|(Lean(all), _)| all),
        }
    }

    async fn templates(&self, namespace: Option<&str>, sight: &Sight) -> Result<Vec<Template>> {
        let lists: [_; 4] = tokio::try_join!(
            sight.templates(ViewPart::Workloads, self.scoped::<Deployment>(namespace)),
            sight.templates(ViewPart::Workloads, self.scoped::<StatefulSet>(namespace)),
            sight.templates(ViewPart::Workloads, self.scoped::<DaemonSet>(namespace)),
            sight.templates(ViewPart::CronJobs, self.scoped::<CronJob>(namespace)),
        )?
        .into();
        Ok(lists.into_iter().flatten().collect())
    }

    async fn entrances(&self, namespace: Option<&str>, sight: &Sight) -> Result<Vec<Neighbour>> {
        let routes = |namespace| self.custom(namespace, (GATEWAY_GROUP, "v1", "HTTPRoute"));
        let (ingresses, routes) =
            tokio::try_join!(sight.list(ViewPart::Ingresses, self.scoped::<Ingress>(namespace)), async {
                // A route may lead here from any namespace.
                match listed(routes(None), ListParams::default()).await? {
                    Err(Hidden::Forbidden) => sight.list(ViewPart::Routes, routes(namespace)).await,
                    everywhere => Ok(sight.noted(ViewPart::Routes, everywhere)),
                }
            })?;
        Ok([reduced(None, "Ingress", &ingresses), reduced(Some(GATEWAY_GROUP), "HTTPRoute", &routes)]
            .concat())
    }

    /// What is read only where something seems wrong. Without it, a finding says less.
    async fn causes(&self, namespace: Option<&str>, wants: &Wants) -> Result<Vec<Neighbour>> {
        let mut found = Vec::new();
        if !wants.selectors.is_empty() {
            let (events, rollouts) = tokio::try_join!(
                listed(self.scoped::<Event>(namespace), ListParams::default().fields("reason=FailedCreate")),
                listed(self.custom(namespace, ("argoproj.io", "v1alpha1", "Rollout")), ListParams::default()),
            )?;
            found.extend(reduced(None, "Event", &events.unwrap_or_default()));
            found.extend(reduced(None, "Rollout", &rollouts.unwrap_or_default()));
        }
        let read = |(namespace, name): (String, String)| async move {
            match Self::call_if_there(
                &phrase!("request-read", kind = "ConfigMap", name = name.as_str()),
                self.within::<ConfigMap>(&namespace).get(&name),
            )
            .await
            {
                Ok(map) => Ok(neighbour(None, "ConfigMap", &serde_json::json!(map))),
                Err(Error::Forbidden { .. }) => Ok(None),
                Err(error) => Err(error),
            }
        };
        let maps: Vec<_> =
            stream::iter(wants.config_maps.clone()).map(read).buffered(READS_AT_ONCE).try_collect().await?;
        found.extend(maps.into_iter().flatten());
        Ok(found)
    }

    /// For the selectors that match nothing here, the pods that they would match in other namespaces.
    async fn look_elsewhere(
        &self,
        snapshot: &mut Snapshot,
        namespace: &str,
        selectors: &BTreeSet<String>,
    ) -> Result<()> {
        let others = ListParams::default().fields(&format!("metadata.namespace!={namespace}"));
        let filters = if selectors.len() > MOST_SELECTORS {
            vec![others.clone()]
        } else {
            selectors.iter().map(|selector| others.clone().labels(selector)).collect()
        };
        let mut found: Vec<Pod> = Vec::new();
        for filter in filters {
            let Ok(Lean::<Pod>(pods)) = listed(self.all::<Pod>(), filter).await? else {
                snapshot.view.unseen.insert(ViewPart::OtherNamespaces);
                return Ok(());
            };
            found.extend(pods);
        }
        found.sort_by(|a, b| (a.namespace(), a.name()).cmp(&(b.namespace(), b.name())));
        found.dedup_by(|a, b| a.uid() == b.uid());
        if !found.is_empty() {
            // Those pods may have a Service of their own already.
            let theirs: Lean<Service> = listed(self.all::<Service>(), others).await?.unwrap_or_default();
            snapshot.services.extend(theirs.0);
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

    fn custom(
        &self,
        namespace: Option<&str>,
        (group, version, kind): (&str, &str, &str),
    ) -> kube::Api<DynamicObject> {
        let (client, resource) = (
            self.all::<Node>().into_client(),
            ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, kind)),
        );
        match namespace {
            Some(namespace) => kube::Api::namespaced_with(client, namespace, &resource),
            None => kube::Api::all_with(client, &resource),
        }
    }
}

type Listed<C> = std::result::Result<C, Hidden>;

/// Why a kind cannot be listed.
enum Hidden {
    Forbidden,
    Unserved,
}

/// Takes note of the kinds that cannot be listed, and gives none of them.
#[derive(Default)]
struct Sight(RefCell<View>);

impl Sight {
    async fn list<K: Listable, C: Gather>(&self, part: ViewPart, objects: kube::Api<K>) -> Result<C> {
        Ok(self.noted(part, listed(objects, ListParams::default()).await?))
    }

    async fn lean<K: Listable>(&self, part: ViewPart, objects: kube::Api<K>) -> Result<Vec<K>>
    where
        Lean<K>: Gather,
    {
        Ok(self.list::<K, Lean<K>>(part, objects).await?.0)
    }

    async fn templates<K: Listable<DynamicType = ()> + Default>(
        &self,
        part: ViewPart,
        workloads: kube::Api<K>,
    ) -> Result<Vec<Template>> {
        Ok(self.list::<K, Templates<K>>(part, workloads).await?.0)
    }

    fn noted<C: Default>(&self, part: ViewPart, listed: Listed<C>) -> C {
        listed.unwrap_or_else(|why| {
            let mut view = self.0.borrow_mut();
            view.unseen.insert(part);
            view.unserved.extend(matches!(why, Hidden::Unserved).then_some(part));
            C::default()
        })
    }
}

async fn listed<K: Listable, C: Gather>(objects: kube::Api<K>, filter: ListParams) -> Result<Listed<C>> {
    // What the API server answers for a group, and for a kind, that it does not have.
    let is_unserved = |detail: &str| {
        ["404 page not found", "could not find the requested resource"]
            .iter()
            .any(|words| detail.contains(words))
    };
    match Api::list_as(objects, filter).await {
        Ok((kept, _)) => Ok(Ok(kept)),
        Err(Error::Forbidden { .. }) => Ok(Err(Hidden::Forbidden)),
        Err(Error::ClusterUnavailable { detail, .. }) if is_unserved(&detail) => Ok(Err(Hidden::Unserved)),
        Err(error) => Err(error),
    }
}

fn reduced(group: Option<&str>, kind: &str, objects: &Plain) -> Vec<Neighbour> {
    objects.0.iter().filter_map(|object| neighbour(group, kind, object)).collect()
}
