//! Objects to a list of damage. It is pure.

use k8s_openapi::api::core::v1::{Node, Taint};
use kube::ResourceExt;
use kube::api::DynamicObject;
use lazy_regex::regex_captures;
use serde_json::Value;

use super::finding::Damage;
use super::objects::{ADDON_LABEL, ADDONS, ADMISSION, BINDING, DNS, Objects, PROXY};
use super::scope::Scope;
use crate::cluster::OWNER_LABEL;
use crate::snapshot::{
    BuiltInKind, CONTROL_PLANE_LABEL, FLEET_LABEL, Object, is_fleet, is_node_ready, is_simulated,
};

const WRITES: [&str; 3] = ["create", "patch", "update"];
const CORDON: &str = "node.kubernetes.io/unschedulable";
/// The one in a Namespace's spec that its controller lifts.
pub const NAMESPACE_FINALIZER: &str = "kubernetes";

/// In the order in which to undo it, since admission may refuse the rest.
pub fn judge(objects: &Objects, scope: &Scope) -> Vec<Damage> {
    let mut all = Vec::new();
    for refuser in objects.refusals.iter().filter_map(|refusal| refuser(refusal, objects, scope)) {
        if !all.iter().any(|known: &Damage| known.remedy() == refuser.remedy()) {
            all.push(refuser);
        }
    }
    all.sort_by_key(|damage| !damage.is_of_admission());
    all.extend(api_services(objects, scope));
    all.extend(lost_nodes(objects, scope));
    all.extend(closed_nodes(objects, scope));
    all.extend(held_namespaces(objects, scope));
    all.extend(addons(objects));
    all
}

/// Whether a dry run could be refused by something that is no task's.
pub fn is_worth_probing(objects: &Objects, scope: &Scope) -> bool {
    ADMISSION.iter().any(|kind| objects.of_kind(kind).any(|own| is_foreign(kind, own, objects, scope)))
        || foreign_quotas(objects, scope).next().is_some()
}

fn is_foreign(kind: &str, object: &DynamicObject, objects: &Objects, scope: &Scope) -> bool {
    object.labels().get(OWNER_LABEL) != Some(&objects.owner)
        && !scope.owns(kind, &object.name_any())
        && !BuiltInKind::named(kind).is_some_and(|known| scope.lesson_may(&WRITES, known.plural))
}

/// In the current task's namespace.
fn foreign_quotas<'a>(objects: &'a Objects, scope: &'a Scope) -> impl Iterator<Item = &'a DynamicObject> {
    let task = scope.namespace.as_deref().and_then(|namespace| scope.task_in(namespace));
    let uids = task.filter(|task| !task.may(&WRITES, "resourcequotas")).and_then(|task| task.uids.as_ref());
    objects.of_kind("ResourceQuota").filter(move |quota| {
        quota.metadata.namespace == scope.namespace
            && uids.is_some_and(|uids| !uids.contains(&quota.uid().unwrap_or_default()))
    })
}

/// The object that the API server's words name, unless it is a task's.
fn refuser(refusal: &str, objects: &Objects, scope: &Scope) -> Option<Damage> {
    let foreign = |kind| objects.of_kind(kind).filter(move |own| is_foreign(kind, own, objects, scope));
    if let Some((_, webhook)) = regex_captures!(r#"(?:failed calling|admission) webhook "([^"]+)""#, refusal)
    {
        let has_it = |own: &&DynamicObject| items(&own.data["webhooks"]).any(|own| own["name"] == webhook);
        let (kind, found) = ADMISSION.iter().find_map(|kind| Some((kind, foreign(kind).find(has_it)?)))?;
        return Some(Damage::Webhook {
            kind: (*kind).to_owned(),
            name: found.name_any(),
            webhook: webhook.to_owned(),
        });
    }
    if let Some((_, policy, binding)) =
        regex_captures!(r"ValidatingAdmissionPolicy '([^']+)'(?: with binding '([^']+)')?", refusal)
    {
        let found = foreign(BINDING).find(|own| {
            own.data["spec"]["policyName"] == policy && (binding.is_empty() || own.name_any() == binding)
        })?;
        return Some(Damage::Policy { policy: policy.to_owned(), binding: found.name_any() });
    }
    let (_, name) = regex_captures!(r"^pods .*(?:exceeded|failed) quota: ([^,:]+)", refusal)?;
    let found = foreign_quotas(objects, scope).find(|own| own.name_any() == name)?;
    Some(Damage::Quota { namespace: found.namespace()?, name: name.to_owned() })
}

fn api_services(objects: &Objects, scope: &Scope) -> Vec<Damage> {
    let holds_a_task = objects
        .of_kind("Namespace")
        .any(|own| own.metadata.deletion_timestamp.is_some() && is_current(&own.name_any(), scope));
    let is_down = |own: &&DynamicObject| {
        own.data["spec"]["service"].is_object()
            && condition(own, "Available").is_some_and(|own| own["status"] == "False")
            && !scope.lesson_may(&WRITES, "apiservices")
    };
    let down = objects.of_kind("APIService").filter(is_down);
    down.map(|own| Damage::ApiService { name: own.name_any(), holds_a_task }).collect()
}

fn is_current(namespace: &str, scope: &Scope) -> bool {
    let task = scope.namespace.as_deref().and_then(|own| scope.task_in(own));
    task.is_some_and(|task| task.namespaces.iter().any(|own| own == namespace))
}

fn lost_nodes(objects: &Objects, scope: &Scope) -> Vec<Damage> {
    let may_go = scope.lesson_may(&["delete"], "nodes");
    let lost = |name: &String| {
        let node = name.clone();
        match objects.nodes.iter().find(|own| own.name() == name) {
            None if !may_go => Some(Damage::NodeMissing { node }),
            Some(own) if own.is_terminating() && !may_go => Some(Damage::NodeHeld { node }),
            Some(own) if !is_node_ready(own) => Some(Damage::NodeNotReady { node }),
            _ => None,
        }
    };
    objects.planned.iter().filter_map(lost).collect()
}

/// While a worker is left, a lesson about Nodes may close the others, and so may the owner of a borrowed cluster.
fn closed_nodes(objects: &Objects, scope: &Scope) -> Vec<Damage> {
    let is_borrowed = objects.planned.is_empty();
    let counts =
        |node: &&Node| is_borrowed || is_fleet(node) || objects.planned.iter().any(|own| own == node.name());
    let nodes = || objects.nodes.iter().filter(counts);
    let is_open = |node: &Node| {
        let mut taints = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten());
        !taints.any(|own| is_built_in(node, own)) && closures(node, scope).is_empty()
    };
    if nodes().any(is_open) && (is_borrowed || scope.lesson_may(&WRITES, "nodes")) {
        return Vec::new();
    }
    nodes().flat_map(|node| closures(node, scope)).collect()
}

fn is_built_in(node: &Node, taint: &Taint) -> bool {
    [CONTROL_PLANE_LABEL, FLEET_LABEL].contains(&taint.key.as_str())
        && taint.effect == "NoSchedule"
        && (node.label(&taint.key).is_some() || node.name().ends_with("control-plane"))
}

fn closures(node: &Node, scope: &Scope) -> Vec<Damage> {
    let Some(spec) = &node.spec else { return Vec::new() };
    // These follow a node's health, wherever a node lifecycle controller lifts them.
    let is_watched = !is_simulated(node) || is_fleet(node);
    let is_managed = |key: &str| key == CORDON || (key.starts_with("node.kubernetes.io/") && is_watched);
    let is_stray = |taint: &&Taint| {
        taint.effect != "PreferNoSchedule"
            && !is_built_in(node, taint)
            && !is_managed(&taint.key)
            && !scope.sets_taint(node.name(), &taint.key)
    };
    let cordon =
        (spec.unschedulable == Some(true)).then(|| Damage::Cordoned { node: node.name().to_owned() });
    let taints = spec.taints.iter().flatten().filter(is_stray).map(|taint| Damage::Tainted {
        node: node.name().to_owned(),
        key: taint.key.clone(),
        effect: taint.effect.clone(),
    });
    cordon.into_iter().chain(taints).collect()
}

fn held_namespaces(objects: &Objects, scope: &Scope) -> Vec<Damage> {
    let held = |own: &DynamicObject| {
        let namespace = own.name_any();
        let is_somebody_elses = objects.planned.is_empty() && scope.task_in(&namespace).is_none();
        own.metadata.deletion_timestamp.as_ref().filter(|_| !is_somebody_elses)?;
        let in_spec: Vec<&str> = items(&own.data["spec"]["finalizers"])
            .filter_map(Value::as_str)
            .filter(|name| *name != NAMESPACE_FINALIZER)
            .collect();
        // "...has finalizers remaining: example.com/a in 1 resource instances, example.com/b in 2 resource instances"
        let remaining = condition(own, "NamespaceFinalizersRemaining").filter(|own| own["status"] == "True");
        let listed =
            remaining.and_then(|own| own["message"].as_str()?.split_once(": ")).map(|(_, list)| list);
        let within =
            listed.into_iter().flat_map(|list| list.split(", ")).filter_map(|own| own.split(' ').next());
        let is_the_lesson = scope.tasks.iter().any(|task| task.deleted.contains(&namespace));
        let stray = within
            .filter(|_| !is_the_lesson)
            .chain(own.finalizers().iter().map(String::as_str))
            .filter(|name| !is_kubernetes_own(name));
        let finalizers = stray.chain(in_spec.iter().copied()).collect::<Vec<_>>().join(", ");
        let holds_a_task = !in_spec.is_empty() && is_current(&namespace, scope);
        (!finalizers.is_empty()).then_some(Damage::NamespaceHeld { namespace, finalizers, holds_a_task })
    };
    objects.of_kind("Namespace").filter_map(held).collect()
}

/// A controller lifts it in its time.
fn is_kubernetes_own(finalizer: &str) -> bool {
    finalizer.split_once('/').is_none_or(|(domain, _)| {
        ["kubernetes.io", "k8s.io"].iter().any(|own| domain == *own || domain.ends_with(&format!(".{own}")))
    })
}

/// Pods that are only being replaced do not count.
pub fn addons(objects: &Objects) -> Vec<Damage> {
    let Some(all) = &objects.addons else { return Vec::new() };
    let find =
        |kind: &str, name: &str| all.iter().find(|(own, object)| *own == kind && object.name_any() == name);
    let lacks_a_part =
        |addon| ADDONS.iter().any(|(own, kind, name)| *own == addon && find(kind, name).is_none());
    let crashes = |app: &str| {
        let is_its = |own: &DynamicObject| own.labels().get(ADDON_LABEL).is_some_and(|own| own == app);
        let mut pods = all.iter().filter(|(kind, own)| *kind == "Pod" && is_its(own)).peekable();
        pods.peek().is_some() && pods.all(|(_, pod)| is_failing(pod))
    };
    let is_scaled_down = find("Deployment", DNS).is_some_and(|(_, own)| own.data["spec"]["replicas"] == 0);
    let is_kept_off = find("DaemonSet", PROXY).is_some_and(|(_, own)| {
        own.data["status"]["observedGeneration"].is_number()
            && own.data["status"]["desiredNumberScheduled"] == 0
    });
    [(DNS, is_scaled_down || crashes("kube-dns")), (PROXY, is_kept_off || crashes(PROXY))]
        .into_iter()
        .filter(|(name, is_down)| *is_down || lacks_a_part(*name))
        .map(|(name, _)| Damage::Addon { name })
        .collect()
}

fn is_failing(pod: &DynamicObject) -> bool {
    items(&pod.data["status"]["containerStatuses"]).any(|status| {
        let reason = status["state"]["waiting"]["reason"].as_str().unwrap_or_default();
        let message = status["state"]["waiting"]["message"].as_str().unwrap_or_default();
        // One crash is usual while the API server is starting. The count goes on over restarts, the back-off does not.
        let is_first = status["restartCount"].as_u64() <= Some(1) || message.starts_with("back-off 10s");
        (reason == "CrashLoopBackOff" && !is_first) || ["ErrImagePull", "ImagePullBackOff"].contains(&reason)
    })
}

fn condition<'a>(object: &'a DynamicObject, name: &str) -> Option<&'a Value> {
    items(&object.data["status"]["conditions"]).find(|own| own["type"] == name)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
