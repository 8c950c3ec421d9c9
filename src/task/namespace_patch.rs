//! A start's patches of its own Namespaces.

use serde_json::{Map, Value};

use super::{Action, Patch, PatchKind, Task};
use crate::snapshot::{Version, kind_named};
use crate::support::language::t;

const OWN: &str = "${namespace}";
const OTHER: &str = "${other-namespace}";
const MAPS: [&str; 2] = ["labels", "annotations"];
/// Keys that begin so say whose the Namespace is.
const RESERVED: [&str; 3] = ["app.kubernetes.io/managed-by", "k8s-practice", "kubernetes.io/metadata.name"];
const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
const ENFORCE_VERSION: &str = "pod-security.kubernetes.io/enforce-version";
/// The oldest release that tasks run on, and so the weakest `baseline` that grading ever has.
const OLDEST_RULES: Version = Version::v1(30);

impl Patch {
    pub fn is_of_a_namespace(&self) -> bool {
        kind_named(&self.object.kind) == "Namespace"
    }

    pub fn is_of_the_other_namespace(&self) -> bool {
        self.object.name == OTHER
    }

    /// What it sets in `labels` or `annotations`; `null` removes a key.
    pub fn entries(&self, map: &str) -> impl Iterator<Item = (&String, &Value)> {
        self.body["metadata"][map].as_object().into_iter().flatten()
    }

    pub(super) fn namespace_problem(&self, has_other: bool) -> Option<(String, &'static str)> {
        if self.object.name != OWN && !(has_other && self.is_of_the_other_namespace()) {
            let problem = format!("it patches {}, which is not the task's", self.object);
            return Some((
                problem,
                "Write namespace/${namespace}, or ${other-namespace} if the task has one.",
            ));
        }
        let only = |value: &Value, keys: &[&str]| {
            let fits = |all: &Map<_, _>| {
                all.iter().all(|(key, own)| keys.contains(&key.as_str()) && own.is_object())
            };
            value.as_object().is_some_and(fits)
        };
        if self.kind != PatchKind::Merge
            || !only(&self.body, &["metadata"])
            || !only(&self.body["metadata"], &MAPS)
        {
            let problem = "it patches more of a Namespace than some labels and annotations".to_owned();
            return Some((problem, "Write `merge: {metadata: {labels: {KEY: VALUE}}}`."));
        }
        // A variable could stand for any key.
        let is_reserved =
            |key: &&String| key.contains("${") || RESERVED.iter().any(|own| key.starts_with(own));
        let key = MAPS.iter().flat_map(|map| self.entries(map)).map(|(key, _)| key).find(is_reserved)?;
        Some((format!("it may not set `{key}` on its Namespace"), "Choose another key, without a variable."))
    }

    /// To less than `baseline`.
    fn lowers_pod_security(&self) -> bool {
        self.entries("labels").any(|(key, value)| match (key.as_str(), value.as_str()) {
            (ENFORCE, level) => !matches!(level, Some("baseline" | "restricted")),
            (ENFORCE_VERSION, Some(release)) => {
                release != "latest" && !release.parse().is_ok_and(|own: Version| own >= OLDEST_RULES)
            }
            _ => false,
        })
    }
}

impl Task {
    pub fn namespace_patches(&self) -> impl Iterator<Item = &Patch> {
        self.spec.start.iter().filter_map(namespace_patch)
    }

    /// Those that come before every other action. They hold from the beginning, also while a reset is under way.
    pub fn opening_patches(&self) -> impl Iterator<Item = &Patch> {
        self.spec.start.iter().map_while(namespace_patch)
    }

    /// Completes "The task ...".
    pub(super) fn lowered_pod_security(&self) -> Option<String> {
        let lowers = self.namespace_patches().any(Patch::lowers_pod_security);
        lowers.then(|| t!("reach-pod-security"))
    }
}

fn namespace_patch(action: &Action) -> Option<&Patch> {
    if let Action::Patch(patch) = action { Some(patch).filter(|own| own.is_of_a_namespace()) } else { None }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{ENFORCE, ENFORCE_VERSION, OTHER, OWN, Patch};

    fn patch(name: &str, metadata: &Value) -> Patch {
        serde_json::from_value(json!({"object": format!("ns/{name}"), "merge": {"metadata": metadata}}))
            .unwrap()
    }

    #[test]
    fn a_start_sets_only_ordinary_keys_of_its_own_namespaces() {
        for (name, metadata, is_fine) in [
            (OWN, json!({"labels": {"team": "a"}, "annotations": {"note": null}}), true),
            (OTHER, json!({"labels": {"team": "a"}}), false),
            ("kube-system", json!({"labels": {"team": "a"}}), false),
            (OWN, json!({"labels": null}), false),
            (OWN, json!({"finalizers": ["a.test/b"]}), false),
            (OWN, json!({"labels": {"k8s-practice/owner": null}}), false),
            (OWN, json!({"labels": {"app.kubernetes.io/managed-by": "me"}}), false),
            (OWN, json!({"labels": {"${since:1.0:a:b}": "a"}}), false),
        ] {
            assert_eq!(
                patch(name, &metadata).namespace_problem(false).is_none(),
                is_fine,
                "{name} {metadata}"
            );
        }
    }

    #[test]
    fn pod_security_may_be_raised_and_not_lowered() {
        for (key, value, lowers) in [
            (ENFORCE, json!("restricted"), false),
            (ENFORCE, json!("privileged"), true),
            (ENFORCE, json!(null), true),
            (ENFORCE, json!("${since:1.0:privileged:baseline}"), true),
            (ENFORCE_VERSION, json!("v1.33"), false),
            (ENFORCE_VERSION, json!("v1.0"), true),
            ("pod-security.kubernetes.io/warn", json!("privileged"), false),
        ] {
            assert_eq!(
                patch(OWN, &json!({"labels": {key: value}})).lowers_pod_security(),
                lowers,
                "{key}={value}"
            );
        }
    }
}
