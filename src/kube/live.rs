//! Reads one namespace of a cluster into a snapshot.

use std::cell::RefCell;
use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use k8s_openapi::api::core::v1::{
    ConfigMap, PersistentVolume, PersistentVolumeClaim, Secret, Service, ServiceAccount,
};
use kube::api::ListParams;
use serde::de::IgnoredAny;

use super::api::persistently;
use super::{Api, Listable};
use crate::model::workload::{account_of, configs_of};
use crate::snapshot::{Claim, Config, ConfigKind, ConfigRef, Configs, Object, Snapshot, within};
use crate::support::error::{Error, Result};
use crate::support::language::phrase;

impl Api {
    /// Whether nothing at all has been written to the cluster since a [`Snapshot::moment`]. One small list tells.
    pub async fn is_still_at(&self, moment: &str, namespace: &str) -> Result<bool> {
        let (_, now) =
            Self::list_as::<Service, Vec<IgnoredAny>>(self.within(namespace), ListParams::default()).await?;
        Ok(now == moment)
    }

    pub async fn snapshot(&self, namespace: &str) -> Result<Snapshot> {
        let mut snapshot = self.lists(namespace).await?;
        snapshot.configs.extend(self.configs_for(namespace, &snapshot).await?);
        Ok(snapshot)
    }

    /// A snapshot without its configs. The lists are read side by side, so they can be of different moments; see
    /// [`Snapshot::moment`].
    pub async fn lists(&self, namespace: &str) -> Result<Snapshot> {
        let versions = RefCell::new(BTreeSet::new());
        let (services, pods, slices, endpoints, deployments, replica_sets, stateful_sets, nodes, policies) =
            Box::pin(async {
                tokio::try_join!(
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.within(namespace), &versions),
                    list(self.all(), &versions),
                    async { if_allowed(list(self.within(namespace), &versions).await) },
                )
            })
            .await?;
        let mut versions = versions.into_inner();
        Ok(Snapshot {
            version: self.version,
            moment: versions.pop_first().filter(|only| versions.is_empty() && !only.is_empty()),
            services,
            pods,
            nodes,
            slices,
            endpoints,
            deployments,
            replica_sets,
            stateful_sets,
            policies: policies.unwrap_or_default(),
            ..Snapshot::default()
        })
    }

    /// What the pods and templates of a namespace refer to, if anything.
    pub async fn configs_for(
        &self,
        namespace: &str,
        snapshot: &Snapshot,
    ) -> Result<Option<(String, Configs)>> {
        let templates = (within(&snapshot.deployments, namespace).map(|own| &own.spec.template.spec))
            .chain(within(&snapshot.stateful_sets, namespace).map(|own| &own.spec.template.spec));
        let specs = within(&snapshot.pods, namespace).map(|pod| &pod.spec).chain(templates).flatten();
        let wanted: BTreeSet<ConfigRef> =
            specs.flat_map(|spec| configs_of(spec).chain(account_of(spec))).collect();
        if wanted.is_empty() {
            return Ok(None);
        }
        Ok(Some((namespace.to_owned(), self.configs(namespace, wanted).await?)))
    }

    /// By name, so that no Secret is read that no pod asks for.
    pub async fn configs(&self, namespace: &str, wanted: BTreeSet<ConfigRef>) -> Result<Configs> {
        let read = async |config: ConfigRef| {
            let found = match config.kind {
                ConfigKind::ConfigMap => values(self.within::<ConfigMap>(namespace), &config.name).await,
                ConfigKind::ServiceAccount => {
                    values(self.within::<ServiceAccount>(namespace), &config.name).await
                }
                ConfigKind::Secret => values(self.within::<Secret>(namespace), &config.name).await,
                ConfigKind::PersistentVolumeClaim => Box::pin(self.claim(namespace, &config.name)).await,
            };
            Ok::<_, Error>(if_allowed(found)?.map(|found| (config, found)))
        };
        Ok(try_join_all(wanted.into_iter().map(read)).await?.into_iter().flatten().collect())
    }

    async fn claim(&self, namespace: &str, name: &str) -> Result<Option<Config>> {
        let Some(claim) = get(self.within::<PersistentVolumeClaim>(namespace), name).await? else {
            return Ok(None);
        };
        let is_bound = claim.status.as_ref().is_some_and(|own| own.phase.as_deref() == Some("Bound"));
        let state = match claim.spec.as_ref().and_then(|spec| spec.volume_name.as_deref()) {
            _ if claim.is_terminating() => Claim::Terminating,
            Some(volume) if is_bound => {
                let volume = if_allowed(get(self.all::<PersistentVolume>(), volume).await)?;
                volume.flatten().as_ref().map_or(Claim::Bound, Claim::bound_to)
            }
            _ => Claim::Unbound,
        };
        Ok(Some(state.into()))
    }
}

async fn values<K: Listable + Into<Config>>(objects: kube::Api<K>, name: &str) -> Result<Option<Config>> {
    Ok(get(objects, name).await?.map(Into::into))
}

async fn get<K: Listable>(objects: kube::Api<K>, name: &str) -> Result<Option<K>> {
    // A volume may name what no object can be called, and no path could hold.
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric())
        || name.contains(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-'))
    {
        return Ok(None);
    }
    Api::call_if_there(&phrase!("request-read-referred"), persistently(|| objects.get(name))).await
}

fn if_allowed<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(Error::Forbidden { .. }) => Ok(None),
        other => other.map(Some),
    }
}

async fn list<K: Listable>(objects: kube::Api<K>, versions: &RefCell<BTreeSet<String>>) -> Result<Vec<K>> {
    let (all, version) = Api::list_as(objects, ListParams::default()).await?;
    versions.borrow_mut().insert(version);
    Ok(all)
}
