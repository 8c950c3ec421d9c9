//! kind's network plugin. Older node images cap it at 50Mi, about the size of its program. With the fleet's
//! pods to watch, it then reads that program from the disk over and over.

use k8s_openapi::api::apps::v1::DaemonSet;
use k8s_openapi::api::core::v1::{Container, Pod};
use kube::api::{Patch, PatchParams};
use serde_json::{Value, json};

use crate::kube::Api;
use crate::snapshot::{Object, PodExt};
use crate::support::error::Result;
use crate::support::language::t;

const NAME: &str = "kindnet";
const NAMESPACE: &str = "kube-system";

/// Takes its limits away, as later releases of kind do. False if it has none, or is not there.
pub(super) async fn lift_limits(api: &Api) -> Result<bool> {
    let (sets, action) = (api.within::<DaemonSet>(NAMESPACE), t!("kind-action-kindnet"));
    let set = Api::call_if_there(&action, sets.get(NAME)).await?;
    let spec = set.and_then(|set| set.spec.template.spec).unwrap_or_default();
    let limited = spec.containers.iter().filter(|container| has_limits(container));
    let containers: Vec<Value> =
        limited.map(|container| json!({"name": container.name, "resources": {"limits": null}})).collect();
    if containers.is_empty() {
        return Ok(false);
    }
    let all_at_once = json!({"type": "RollingUpdate", "rollingUpdate": {"maxUnavailable": "100%"}});
    let patch =
        json!({"spec": {"updateStrategy": all_at_once, "template": {"spec": {"containers": containers}}}});
    Api::call(&action, sets.patch(NAME, &PatchParams::default(), &Patch::Strategic(patch))).await?;
    Ok(true)
}

pub(super) fn runs_unlimited_on(node: &str, pods: &[Pod]) -> bool {
    pods.iter().any(|pod| {
        (pod.namespace(), pod.label("app"), pod.node_name()) == (NAMESPACE, Some(NAME), Some(node))
            && !pod.spec.iter().flat_map(|spec| &spec.containers).any(has_limits)
    })
}

fn has_limits(container: &Container) -> bool {
    let limits = container.resources.as_ref().and_then(|resources| resources.limits.as_ref());
    limits.is_some_and(|limits| !limits.is_empty())
}
