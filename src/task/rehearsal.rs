//! What a cluster would refuse in a task's actions, as far as that can be told without one.

use std::collections::BTreeSet;

use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use k8s_openapi::api::core::v1::{ConfigMap, Endpoints, Pod, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::variables::names_in;
use super::{Action, FIXES_FILE, FixLine, Manifest, Mistake, ObjectRef, SPEC_FILE, StepFixes, Task, Wait};
use crate::model::workload::{WorkloadKind, WorkloadRef};
use crate::snapshot::{BuiltInKind, DEFINITION, kind_named};

/// Namespaced kinds of Kubernetes' own that the table of kinds leaves out.
const RARE_KINDS: [&str; 5] =
    ["Lease", "CSIStorageCapacity", "ResourceClaim", "ResourceClaimTemplate", "Workload"];

/// `read` are the kinds that its checks read.
pub(super) fn mistakes(task: &Task, read: &[String]) -> Vec<Mistake> {
    let fixes = task.fixes.steps.values().chain(task.fixes.faults.values());
    let of_fixes: Vec<&Action> = fixes.flat_map(StepFixes::lines).filter_map(FixLine::action).collect();
    let mut found = Vec::new();
    let restored = task.spec.steps.iter().flat_map(|step| &step.restore).map(String::as_str);
    let later = of_fixes.iter().filter_map(|action| action.file()).chain(restored);
    let own = task.cluster_wide_manifests();
    for path in task.start_files().chain(later).collect::<BTreeSet<_>>() {
        for manifest in task.manifests(path).unwrap_or_default() {
            let is_own = own.iter().any(|own| (&own.kind, &own.name) == (&manifest.kind, &manifest.name));
            let at = |word: &str, problem: String| task.folder.at(path, &[word], problem);
            found.extend(unknown_kind(&manifest, at).or_else(|| invalid(&manifest, at)).or_else(|| {
                (manifest.is_cluster_wide() && !is_own).then(|| {
                    at(&manifest.name, format!("nothing would remove {} {}", manifest.kind, manifest.name))
                        .suggest("Only a cluster-wide object that the start applies is the task's own.")
                })
            }));
        }
    }
    let in_files = task.folder.files.keys().filter_map(|path| task.manifests(path).ok()).flatten();
    let custom: Vec<String> = in_files.map(|manifest| manifest.kind).collect();
    let of_start = task.spec.start.iter().filter_map(Action::object).map(|own| (SPEC_FILE, &own.kind));
    let of_fixes = of_fixes.iter().filter_map(|action| action.object()).map(|own| (FIXES_FILE, &own.kind));
    for (file, kind) in of_start.chain(of_fixes).chain(read.iter().map(|kind| (SPEC_FILE, kind))) {
        if !is_a_kind(kind, &custom, task) {
            let names: Vec<String> = BuiltInKind::all().map(|known| known.kind.to_lowercase()).collect();
            let mistake = task.folder.at(file, &[kind], format!("`{kind}` is no kind of object"));
            let advice = "A custom resource has to be in a manifest or in `permissions`.";
            found.push(mistake.suggest(advice).nearest(kind, names.iter().map(String::as_str)));
        }
    }
    found.extend(out_of_order(task));
    found
}

fn is_a_kind(kind: &str, custom: &[String], task: &Task) -> bool {
    let mut named = custom.iter().map(String::as_str).chain(RARE_KINDS);
    let mut permitted = task.spec.permissions.iter().flat_map(|own| &own.resources);
    // `policies.example.com` may be of the kind Policy.
    let stem = kind.to_lowercase().trim_end_matches('y').to_owned();
    BuiltInKind::named(kind).is_some()
        || kind.contains("${")
        || named.any(|own| own.eq_ignore_ascii_case(kind))
        || permitted
            .any(|own| BuiltInKind::named(own).is_none() && own.contains('.') && own.starts_with(&stem))
}

/// A custom resource has a group of its own, with a dot in it.
fn unknown_kind(manifest: &Manifest, at: impl Fn(&str, String) -> Mistake) -> Option<Mistake> {
    let Manifest { api_version, kind, .. } = manifest;
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    let is_built_in = !group.contains('.') || BuiltInKind::all().any(|known| known.group() == group);
    match BuiltInKind::all().find(|known| known.kind == kind) {
        Some(_)
            if kind == DEFINITION
                && (manifest.name.contains("${") || manifest.body["spec"]["scope"] != "Namespaced") =>
        {
            Some(
                at(&manifest.name, format!("{} is no definition that a task can apply", manifest.name))
                    .suggest("Write `scope: Namespaced`, and no variable in its names."),
            )
        }
        _ if !is_built_in || RARE_KINDS.contains(&kind.as_str()) => None,
        Some(known) if known.api_version != api_version => Some(
            at(api_version, format!("a {kind} is not of `{api_version}`"))
                .suggest(format!("Write `apiVersion: {}`.", known.api_version)),
        ),
        Some(known) if known.is_namespaced || known.can_be_owned() => None,
        Some(_) => Some(at(kind, format!("a task cannot apply a {kind}")).suggest("Leave it out.")),
        None => Some(
            at(kind, format!("`{kind}` of `{api_version}` is no kind that a task can apply"))
                .suggest("Leave it out.")
                .nearest(kind, BuiltInKind::all().map(|known| known.kind)),
        ),
    }
}

fn invalid(manifest: &Manifest, at: impl Fn(&str, String) -> Mistake) -> Option<Mistake> {
    let Manifest { kind, name, body, .. } = manifest;
    let known = BuiltInKind::all().find(|own| own.kind == kind && own.api_version == manifest.api_version)?;
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
    let mut selector = body["spec"]["selector"]["matchLabels"].as_object().into_iter().flatten();
    let (template, is_workload) = (&body["spec"]["template"], known.group() == "apps");
    let pod = if kind == "Pod" { Some(&body["spec"]) } else { template.get("spec") };
    let problem = if !name.contains("${") && !name.chars().all(is_allowed) && !kind.contains("Role") {
        "its name takes only a-z, 0-9, - and .".to_owned()
    } else if is_workload && selector.any(|(key, value)| template["metadata"]["labels"][key] != *value) {
        "its selector does not select its template's labels".to_owned()
    } else if pod.is_some_and(|pod| pod["containers"].as_array().is_none_or(Vec::is_empty)) {
        "it has no container".to_owned()
    } else {
        match kind.as_str() {
            "ConfigMap" => misshapen::<ConfigMap>(body),
            "Deployment" => misshapen::<Deployment>(body),
            "EndpointSlice" => misshapen::<EndpointSlice>(body),
            "Endpoints" => misshapen::<Endpoints>(body),
            "Pod" => misshapen::<Pod>(body),
            "Service" => misshapen::<Service>(body),
            "StatefulSet" => misshapen::<StatefulSet>(body),
            _ => None,
        }?
    };
    Some(at(name, format!("{kind} {name} is not valid: {problem}")).suggest("See `kubectl explain`."))
}

/// The API server also takes a number for a quantity, and `null` for anything.
fn misshapen<T: DeserializeOwned>(body: &Value) -> Option<String> {
    let problem = serde_path_to_error::deserialize::<_, T>(body).err()?.to_string();
    (problem.contains("invalid type") && !["Quantity", "type: null"].iter().any(|own| problem.contains(own)))
        .then_some(problem)
}

/// What the start names before it has applied it.
fn out_of_order(task: &Task) -> Vec<Mistake> {
    let (mut applied, mut found) = (Vec::<Manifest>::new(), Vec::new());
    for action in &task.spec.start {
        let manifests = action.file().and_then(|path| task.manifests(path).ok()).unwrap_or_default();
        let text = json!([action, manifests.iter().map(|own| &own.body).collect::<Vec<_>>()]).to_string();
        applied.extend(manifests);
        let in_variables = names_in(&text).filter_map(|name| match name.split(':').collect::<Vec<_>>()[..] {
            ["pod" | "pod-ip", workload, _] => workload.parse().ok(),
            _ => None,
        });
        let workloads = in_variables.chain(workload_of(action).cloned());
        let published = match action {
            Action::Wait(Wait::Published(name)) => {
                Some(ObjectRef { kind: "Service".to_owned(), name: name.clone() })
            }
            _ => None,
        };
        let objects =
            workloads.map(|own: WorkloadRef| ObjectRef { kind: own.kind.to_string(), name: own.name });
        for ObjectRef { kind, name } in objects.chain(published).chain(action.object().cloned()) {
            let kind = kind_named(&kind);
            let of_kind = || applied.iter().filter(|own| own.kind == kind).map(|own| own.name.as_str());
            if is_only_applied(kind, &name, action, &applied) && of_kind().all(|own| own != name) {
                let problem = format!("the start names {kind} `{name}` before it applies it");
                let mistake = task.folder.at(SPEC_FILE, &["start", &name], problem);
                found.push(mistake.suggest("Apply it first.").nearest(&name, of_kind()));
            }
        }
    }
    found
}

fn workload_of(action: &Action) -> Option<&WorkloadRef> {
    match action {
        Action::Wait(Wait::Ready(own) | Wait::Running(own) | Wait::Finished(own))
        | Action::Roll(own)
        | Action::Evict(own) => Some(own),
        Action::Exec(exec) => Some(&exec.target),
        _ => None,
    }
}

/// Whether the action needs the object, and nothing but a manifest could have made it.
fn is_only_applied(kind: &str, name: &str, action: &Action, applied: &[Manifest]) -> bool {
    let is_made_by_a_set = |own: &Manifest| {
        own.kind.parse() == Ok(WorkloadKind::StatefulSet) && name.contains(&format!("{}-", own.name))
    };
    let is_a_controllers = ["Endpoints", "Namespace"].contains(&kind)
        || ["default", "kube-root-ca.crt"].contains(&name)
        || applied.iter().any(is_made_by_a_set);
    let known = BuiltInKind::named(kind);
    known.is_some_and(|known| !known.is_namespaced || !matches!(action, Action::Delete(_)))
        && !is_a_controllers
        && (!name.contains("${") || known.is_some_and(BuiltInKind::can_be_owned))
}
