//! The version of a cluster's etcd.

use k8s_openapi::api::core::v1::Pod;
use kube::api::ListParams;

use super::embedded::Embedded;
use super::provider::Provider;
use super::record::ClusterRecord;
use crate::kube::Api;
use crate::support::language::phrase;

/// The API server does not tell it, so it comes from our own binary or from the etcd pods' image.
/// Of several, the oldest counts.
pub(super) async fn version(own: Option<&ClusterRecord>, api: &Api) -> Option<String> {
    if own.is_some_and(|record| matches!(record.provider, Provider::Embedded(_))) {
        return Embedded::etcd_version().await;
    }
    let of_etcd = ListParams::default().labels("component=etcd");
    let pods = Api::call(
        &phrase!("request-list", resource = "pods"),
        api.within::<Pod>("kube-system").list(&of_etcd),
    )
    .await
    .ok()?;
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
