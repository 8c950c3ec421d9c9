//! Word of each change in some namespaces, from watches.

use futures_util::future::try_join_all;
use futures_util::stream::{self, LocalBoxStream, StreamExt};
use k8s_openapi::api::apps::v1::{Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::core::v1::{ConfigMap, Endpoints, Node, Pod, Secret, Service, ServiceAccount};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::api::networking::v1::NetworkPolicy;
use kube::api::{ApiResource, DynamicObject, WatchEvent, WatchParams};

use super::{Api, Resource, failure};
use crate::support::error::Result;
use crate::support::language::phrase;

/// A learner on a shared cluster need not be allowed to watch these, or anything cluster-wide.
const RARELY_CHANGED: [&str; 4] = ["/networkpolicies", "/configmaps", "/secrets", "/serviceaccounts"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchSignal {
    Happened,
    /// A watch has ended, so from now on changes may be missed.
    Lost,
}

impl Api {
    /// Of all that a snapshot holds, and of `more`. Each object that is there counts as one change.
    pub async fn changes(
        &self,
        namespaces: &[&str],
        more: &[Resource],
    ) -> Result<LocalBoxStream<'static, WatchSignal>> {
        let kinds = [
            ApiResource::erase::<Service>(&()),
            ApiResource::erase::<Pod>(&()),
            ApiResource::erase::<EndpointSlice>(&()),
            ApiResource::erase::<Endpoints>(&()),
            ApiResource::erase::<Deployment>(&()),
            ApiResource::erase::<ReplicaSet>(&()),
            ApiResource::erase::<StatefulSet>(&()),
            ApiResource::erase::<NetworkPolicy>(&()),
            ApiResource::erase::<ConfigMap>(&()),
            ApiResource::erase::<Secret>(&()),
            ApiResource::erase::<ServiceAccount>(&()),
        ];
        let mut watched = vec![kube::Api::all_with(self.client.clone(), &ApiResource::erase::<Node>(&()))];
        for namespace in namespaces {
            watched.extend(
                kinds.iter().map(|kind| kube::Api::namespaced_with(self.client.clone(), namespace, kind)),
            );
            watched.extend(more.iter().map(|resource| resource.within(self, namespace)));
        }
        Ok(stream::select_all(try_join_all(watched.into_iter().map(watch)).await?).boxed_local())
    }
}

async fn watch(objects: kube::Api<DynamicObject>) -> Result<LocalBoxStream<'static, WatchSignal>> {
    let (action, params) = (&phrase!("request-watch"), WatchParams::default().disable_bookmarks());
    let events = match Api::attempt(action, objects.watch_metadata(&params, "")).await? {
        Ok(events) => events,
        Err(refused)
            if refused.is_forbidden()
                && (objects.namespace().is_none()
                    || RARELY_CHANGED.iter().any(|kind| objects.resource_url().ends_with(kind))) =>
        {
            return Ok(stream::pending().boxed_local());
        }
        Err(refused) => return Err(failure(action, &refused)),
    };
    let change = |event| match event {
        Ok(WatchEvent::Error(_)) | Err(_) => WatchSignal::Lost,
        Ok(_) => WatchSignal::Happened,
    };
    Ok(events.map(change).chain(stream::once(std::future::ready(WatchSignal::Lost))).boxed_local())
}
