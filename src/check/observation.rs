//! What expressions see of the cluster.

pub(super) mod modelled;
pub(super) mod output;

use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1::{Pod, Secret};
use serde_json::{Map, Value, json};

use super::objection::Judged;
use super::{Evidence, Read, Reason, foresight};
use crate::model::helm;
use crate::model::membership::{LAST_APPLIED, selects};
use crate::model::workload::{Workload, WorkloadRef};
use crate::snapshot::{Config, ConfigKind, Labels, Object, kind_named, within};
use crate::support::language::t;
use crate::task::{Kustomized, ObjectRef, Observe, Observed};

/// A shorter value of a Secret would be found in any sentence.
const SHORTEST_SECRET: usize = 4;

pub(super) fn reads(observed: &Observed) -> Vec<Read> {
    let of = |observe: &Observe| match observe {
        Observe::Object(object) => vec![Read::object(object)],
        Observe::Objects(selection) => vec![selection.name.clone().map_or_else(
            || Read::kind(&selection.kind),
            |name| Read::object(&ObjectRef { kind: selection.kind.clone(), name }),
        )],
        Observe::Kustomized(wanted) => vec![Read::Kustomized(wanted.clone())],
        Observe::Exec(wanted) => vec![Read::Exec(wanted.clone())],
        Observe::OnNode(wanted) => vec![Read::OnNode(wanted.clone())],
        Observe::RevisionsOf(_) => vec![Read::kind("Secret")],
        Observe::PodsOf(_) | Observe::NodesFor(_) | Observe::EnvironmentOf(_) | Observe::FilesOf(_) => {
            Vec::new()
        }
    };
    observed.values().flat_map(of).collect()
}

pub(super) fn value(observe: &Observe, evidence: Evidence) -> Judged<Value> {
    let (snapshot, namespace) = (evidence.snapshot, evidence.namespace);
    let objects = |kind: &str, name: Option<&str>, even_if_deleted: bool| {
        let all = snapshot.json_objects(kind, namespace, name).into_iter();
        all.filter(move |object| even_if_deleted || object["metadata"]["deletionTimestamp"].is_null())
            .map(tidied)
    };
    Ok(match observe {
        Observe::Object(object) => objects(&object.kind, Some(&object.name), false)
            .next()
            .ok_or_else(|| Reason::ObjectMissing { object: object.to_string() })?,
        Observe::Objects(selection) => {
            objects(&selection.kind, selection.name.as_deref(), selection.even_if_deleted)
                .filter(|object| {
                    let labels = serde_json::from_value::<Labels>(object["metadata"]["labels"].clone());
                    selects(&selection.labels, &labels.unwrap_or_default())
                })
                .collect()
        }
        Observe::PodsOf(reference) => {
            workload(reference, evidence)?.pods().map(|pod| tidied(json!(pod))).collect()
        }
        Observe::NodesFor(wanted) => modelled::nodes_for(wanted, evidence)?,
        Observe::EnvironmentOf(reference) => modelled::environment_of(reference, evidence)?,
        Observe::FilesOf(reference) => modelled::files_of(reference, evidence)?,
        Observe::Kustomized(wanted) => kustomized(wanted, evidence),
        Observe::Exec(wanted) => output::in_pods(wanted, evidence)?,
        Observe::OnNode(wanted) => output::on_node(wanted, evidence)?,
        Observe::RevisionsOf(release) => helm::revisions(release, objects("Secret", None, false)).into(),
    })
}

pub(super) fn kustomized(wanted: &Kustomized, evidence: Evidence) -> Value {
    let found = evidence.snapshot.json_object(Kustomized::KIND, evidence.namespace, &wanted.name());
    found.unwrap_or_default()["built"].take()
}

/// Those that can be had.
pub(super) fn values(observed: &Observed, evidence: Evidence) -> Map<String, Value> {
    observed.iter().filter_map(|(name, own)| Some((name.clone(), value(own, evidence).ok()?))).collect()
}

pub(super) fn workload<'a>(reference: &WorkloadRef, evidence: Evidence<'a>) -> Judged<Workload<'a>> {
    let found = Workload::find(reference, evidence.namespace, evidence.snapshot);
    found.ok_or_else(|| Reason::WorkloadMissing { workload: reference.clone() }.into())
}

/// Without the server's bookkeeping, and with `labels` and `annotations` even where there are none.
fn tidied(mut object: Value) -> Value {
    if let Some(metadata) = object["metadata"].as_object_mut() {
        metadata.remove("managedFields");
        metadata.entry("labels").or_insert(json!({}));
        metadata
            .entry("annotations")
            .or_insert(json!({}))
            .as_object_mut()
            .map(|all| all.remove(LAST_APPLIED));
    }
    object
}

/// The status of an object, or of each in a list, counts only if its controller has seen its spec and the pods
/// behind it are understood.
pub(super) fn has_a_true_status(observed: &Value, evidence: Evidence) -> Judged {
    for object in observed.as_array().map_or(std::slice::from_ref(observed), Vec::as_slice) {
        let (kind, metadata) = (kind_named(object["kind"].as_str().unwrap_or_default()), &object["metadata"]);
        let (name, uid) = (metadata["name"].as_str().unwrap_or_default(), &metadata["uid"]);
        // One that is being deleted is no workload any more.
        if let (Ok(kind), true) = (kind.parse(), metadata["deletionTimestamp"].is_null()) {
            let workload = workload(&WorkloadRef::new(kind, name), evidence)?;
            foresight::can_be_judged(&workload, evidence)?;
            if !workload.observed {
                return Err(Reason::ControllersDown {}.after(super::objection::SYNC));
            }
        }
        let seen = object["status"]["observedGeneration"].as_i64();
        if kind == "DaemonSet" && seen < metadata["generation"].as_i64() {
            return Err(Reason::ControllersDown {}.after(super::objection::SYNC));
        }
        let is_its = |pod: &&Pod| pod.controller().is_some_and(|owner| *uid == owner.uid.as_str());
        within(&evidence.snapshot.pods, evidence.namespace)
            .filter(is_its)
            .try_for_each(|pod| foresight::pod_can_be_judged(pod, evidence.snapshot))?;
    }
    Ok(())
}

/// With every value of a Secret that was read hidden, as it is stored, as JSON quotes it and as it is meant.
pub(super) fn without_secrets(mut text: String, evidence: Evidence) -> String {
    let remembered = evidence.facts.observed.values().flat_map(Map::values);
    let at_start = remembered
        .flat_map(|own| own.as_array().map_or(std::slice::from_ref(own), Vec::as_slice))
        .filter(|own| own["kind"] == "Secret")
        .filter_map(|own| serde_json::from_value::<Secret>(own.clone()).ok());
    let observed: Vec<Config> =
        evidence.snapshot.others_of::<Secret>().into_iter().chain(at_start).map(Config::from).collect();
    let of_pods =
        evidence.snapshot.configs.values().flatten().filter(|(own, _)| own.kind == ConfigKind::Secret);
    for value in observed.iter().chain(of_pods.flat_map(|(_, found)| found)).flat_map(|own| own.data.values())
    {
        let (stored, meant) = (json!(ByteString(value.clone())), String::from_utf8_lossy(value));
        let quoted = json!(meant).to_string();
        for form in [stored.as_str().unwrap_or_default(), &quoted[1..quoted.len() - 1], meant.trim()] {
            if form.len() >= SHORTEST_SECRET || form == text {
                text = text.replace(form, &t!("detail-hidden"));
            }
        }
    }
    text
}

pub(super) fn is_finished_job(object: &Value) -> bool {
    let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    object["kind"] == "Job"
        && conditions
            .any(|own| (own["type"] == "Failed" || own["type"] == "Complete") && own["status"] == "True")
}
