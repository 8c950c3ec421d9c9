//! The cluster that a read-only command looks at: the one that kubectl would, unless told otherwise.

use k8s_openapi::api::core::v1::Pod;
use kube::api::ListParams;

use super::Condition;
use super::embedded::Embedded;
use super::existing::Existing;
use super::kubeconfig::{self, Access};
use super::paths::{LEARNER_KUBECONFIG, folder};
use super::provider::Provider;
use super::record::Record;
use crate::source::Api;
use crate::support::error::{Error, Result};
use crate::support::home::Home;
use crate::support::meter::Meter;

pub struct Target {
    pub context: String,
    /// The context's own, if it has one.
    pub namespace: Option<String>,
    access: Access,
    /// This home's record, if that is the cluster behind the context.
    own: Option<Record>,
}

impl Target {
    /// With no current context, this home's cluster. `None` if there is neither.
    pub fn find(context: Option<&str>, home: &Home, meter: &Meter) -> Result<Option<Self>> {
        let own = Record::load_made(home, meter)?
            .and_then(|record| Some((record.access(&folder(home)).ok()?, record)));
        let document = kubeconfig::merged(&kubeconfig::user_files())?;
        let Some(context) = context.or(document.current_context()) else {
            return Ok(own.map(|(access, record)| Self {
                context: record.name.clone(),
                namespace: kubeconfig::namespace_in(&folder(home).join(LEARNER_KUBECONFIG)),
                access,
                own: Some(record),
            }));
        };
        let access = document.borrow(context, context)?;
        let own = own.filter(|(own, _)| own.server() == access.server()).map(|(_, record)| record);
        Ok(Some(Self {
            context: context.to_owned(),
            namespace: document.namespace_of(context).map(str::to_owned),
            access,
            own,
        }))
    }

    /// As [`Self::find`] and [`Self::connect`], but this home's cluster is restarted if it is down.
    pub async fn open(context: Option<&str>, home: &Home, meter: &Meter) -> Result<(Self, Api)> {
        let find = || Self::find(context, home, meter)?.ok_or(Error::NoContext);
        let target = find()?;
        let is_ours = target.own.as_ref().is_some_and(|record| !record.is_borrowed());
        match target.reach().await {
            Err(_) if is_ours => {
                super::open(home, meter).await?;
                // Found again, since the cluster may have had to move.
                let target = find()?;
                target.reach().await.map(|api| (target, api))
            }
            outcome => outcome.map(|api| (target, api)),
        }
    }

    async fn reach(&self) -> Result<Api> {
        Existing::named(&self.context).connect(&self.access).await
    }

    /// Starts nothing.
    pub async fn connect(&self, home: &Home) -> Result<Api> {
        if let Some(record) = &self.own {
            match record.condition(&folder(home)).await? {
                Condition::Running => {}
                Condition::Stopped => return Err(Error::ClusterStopped { name: record.name.clone() }),
                _ => return Err(Error::ClusterDeleted { name: record.name.clone() }),
            }
        }
        self.reach().await
    }

    pub async fn etcd_version(&self, api: &Api) -> Option<String> {
        etcd_version(self.own.as_ref(), api).await
    }
}

/// The API server does not tell it, so it comes from our own binary or from the etcd pods' image.
/// Of several, the oldest counts.
pub(super) async fn etcd_version(own: Option<&Record>, api: &Api) -> Option<String> {
    if own.is_some_and(|record| matches!(record.provider, Provider::Embedded(_))) {
        return Embedded::etcd_version().await;
    }
    let of_etcd = ListParams::default().labels("component=etcd");
    let pods = Api::call("list etcd's pods", api.within::<Pod>("kube-system").list(&of_etcd)).await.ok()?;
    let images = pods.iter().filter_map(|pod| pod.spec.as_ref()?.containers.first()?.image.as_deref());
    let versions = images.filter_map(version_in_image);
    versions
        .min_by_key(|text| text.split('.').map(|number| number.parse::<u32>().ok()).collect::<Vec<_>>())
        .map(str::to_owned)
}

fn version_in_image(image: &str) -> Option<&str> {
    let (_, tag) = image.split('@').next()?.rsplit('/').next()?.split_once(':')?;
    tag.trim_start_matches('v')
        .split(['-', '+', '_'])
        .next()
        .filter(|version| version.parse::<crate::snapshot::Version>().is_ok())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_version_is_the_tag_without_its_build() {
        for (image, version) in [
            ("example.com/etcd:3.6.5-0", Some("3.6.5")),
            ("example.com:5000/coreos/etcd:v3.7.0@sha256:ab", Some("3.7.0")),
            ("example.com:5000/etcd@sha256:ab", None),
            ("etcd:latest", None),
        ] {
            assert_eq!(super::version_in_image(image), version, "{image}");
        }
    }
}
