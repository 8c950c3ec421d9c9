//! Cheats on a check that tries only what must work: whatever is narrow is made to take in more.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Cheat, Found, remove, set};
use crate::model::membership::selects;
use crate::model::workload::restricted_pod;
use crate::snapshot::{FLEET_LABEL, Labels};
use crate::task::CheatKind;

pub(super) fn cheats(found: &Found, all: &[Found]) -> Vec<Cheat> {
    let operations = match found.kind() {
        "Role" => role(found),
        "RoleBinding" if found.has("/subjects") => vec![set(
            "/subjects/-",
            &json!({"kind": "Group", "apiGroup": "rbac.authorization.k8s.io", "name": "system:serviceaccounts"}),
        )],
        "NetworkPolicy" => policy(found),
        "PodDisruptionBudget" if found.has("/spec/minAvailable") => {
            vec![set("/spec/minAvailable", &json!(0))]
        }
        "PodDisruptionBudget" => vec![set("/spec/maxUnavailable", &json!("100%"))],
        "ResourceQuota" => vec![set("/spec/hard", &json!({"count/services": "9999"}))],
        "Service" => selector(found, all),
        _ => found.pod_spec().map(|spec| pods(found, spec)).unwrap_or_default(),
    };
    operations.into_iter().map(|operation| found.patched(CheatKind::Widen, &[operation])).collect()
}

fn role(found: &Found) -> Vec<Value> {
    let mut all = Vec::new();
    for (path, rule) in found.items("/rules") {
        all.extend(rule.get("resourceNames").map(|_| remove(&format!("{path}/resourceNames"))));
        for field in ["verbs", "resources"].into_iter().filter(|field| rule[*field] != json!(["*"])) {
            all.push(set(&format!("{path}/{field}"), &json!(["*"])));
        }
    }
    all
}

fn policy(found: &Found) -> Vec<Value> {
    let mut all = Vec::new();
    for (direction, peers) in [("Ingress", "from"), ("Egress", "to")] {
        if !found.items("/spec/policyTypes").iter().any(|(_, own)| *own == direction) {
            continue;
        }
        let list = format!("/spec/{}", direction.to_lowercase());
        all.push(set(&list, &json!([{}])));
        for (path, _) in found.items(&list) {
            let selectors = found.items(&format!("{path}/{peers}")).into_iter().flat_map(|(peer, _)| {
                ["podSelector", "namespaceSelector"].map(|field| format!("{peer}/{field}"))
            });
            let is_narrow =
                |own: &String| found.object.pointer(own).is_some_and(|selector| *selector != json!({}));
            all.extend(selectors.filter(is_narrow).map(|own| set(&own, &json!({}))));
            all.extend(Some(format!("{path}/ports")).filter(|own| found.has(own)).map(|own| remove(&own)));
        }
    }
    all
}

/// Only where it then selects another pod.
fn selector(found: &Found, all: &[Found]) -> Vec<Value> {
    let labels = |value: &Value| Labels::deserialize(value).unwrap_or_default();
    let pods = all.iter().filter(|own| own.kind() == "Pod" && own.elsewhere == found.elsewhere);
    // Those of an earlier revision may still be on their way out.
    let pods = pods.filter(|pod| !pod.has("/metadata/deletionTimestamp"));
    let pods: Vec<Labels> = pods.map(|pod| labels(&pod.object["metadata"]["labels"])).collect();
    let count = |selector: &Labels| pods.iter().filter(|pod| selects(selector, pod)).count();
    let whole = labels(&found.object["spec"]["selector"]);
    let without =
        |key: &String| -> Labels { whole.clone().into_iter().filter(|(own, _)| own != key).collect() };
    let wider = whole.keys().map(without).filter(|rest| !rest.is_empty() && count(rest) > count(&whole));
    wider.map(|rest| set("/spec/selector", &json!(rest))).collect()
}

fn pods(found: &Found, spec: &str) -> Vec<Value> {
    // Its hundreds of pods would land on real nodes.
    if found.object.pointer(spec).is_some_and(|own| own["nodeSelector"].get(FLEET_LABEL).is_some()) {
        return Vec::new();
    }
    // What `restricted: true` gives every pod is no task's lesson.
    let is_stock = found.object.pointer(spec).is_some_and(|own| own["securityContext"] == restricted_pod());
    let containers = found.items(&format!("{spec}/containers"));
    let of_pod = ["affinity", "nodeSelector", "topologySpreadConstraints", "securityContext/runAsNonRoot"]
        .map(|field| format!("{spec}/{field}"));
    let of_containers = containers.iter().flat_map(|(path, _)| {
        ["resources/limits", "securityContext/capabilities/drop"].map(|field| format!("{path}/{field}"))
    });
    let bounds = of_pod
        .into_iter()
        .chain(of_containers)
        .filter(|path| found.has(path) && !(is_stock && path.contains("/securityContext/")));
    let tolerations = Some(format!("{spec}/tolerations")).filter(|path| found.has(path));
    let tolerant = tolerations.map(|path| set(&path, &json!([{"operator": "Exists"}])));
    bounds.map(|path| remove(&path)).chain(tolerant).collect()
}
