//! What `kubectl apply` makes of an object that is there already.

use serde_json::{Map, Value};

use super::membership::LAST_APPLIED;

/// The lists of Kubernetes' own kinds that merge item by item, and the field that tells their items apart.
const MERGE_KEYS: [(&str, &str); 15] = [
    ("containers", "name"),
    ("initContainers", "name"),
    ("env", "name"),
    ("volumes", "name"),
    ("imagePullSecrets", "name"),
    ("resourceClaims", "name"),
    ("schedulingGates", "name"),
    ("secrets", "name"),
    ("webhooks", "name"),
    ("matchConditions", "name"),
    ("volumeMounts", "mountPath"),
    ("volumeDevices", "devicePath"),
    ("hostAliases", "ip"),
    ("topologySpreadConstraints", "topologyKey"),
    ("ownerReferences", "uid"),
];
/// Choices: once one of these changes, it keeps no field that the manifest lacks.
const CHOICES: [&str; 2] = ["strategy", "volumes"];

/// The JSON merge patch that sets all that `wanted` has, removes what only the last apply had, and leaves the rest.
/// A custom resource has no lists that merge.
pub fn patch(live: &Value, wanted: &Value, is_built_in: bool) -> Value {
    let last = live["metadata"]["annotations"][LAST_APPLIED].as_str();
    let last = last.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    let kind = wanted["kind"].as_str().filter(|_| is_built_in);
    difference(live, &Merger { kind }.merged("", &last, wanted, live))
}

struct Merger<'a> {
    /// `None` for a custom resource.
    kind: Option<&'a str>,
}

impl Merger<'_> {
    /// Of the field `name`, or of one item if that is a list.
    fn merged(&self, name: &str, last: &Value, wanted: &Value, live: &Value) -> Value {
        match (wanted, live) {
            (Value::Object(_), _) if name == "selector" && self.kind == Some("PodDisruptionBudget") => {
                wanted.clone()
            }
            (Value::Object(fields), Value::Object(before)) => {
                let mut all = before.clone();
                all.retain(|key, _| fields.get(key).map_or(last.get(key).is_none(), |own| !own.is_null()));
                for (key, field) in fields.iter().filter(|(_, field)| !field.is_null()) {
                    all.insert(key.clone(), self.merged(key, &last[key], field, &live[key]));
                }
                if self.kind.is_some() && CHOICES.contains(&name) && all != *before {
                    all.retain(|key, _| fields.contains_key(key));
                }
                all.into()
            }
            (Value::Array(items), Value::Array(before)) if let Some(key) = self.merge_key(name, before) => {
                let twin = |list: &Value, item: &Value| {
                    list.as_array().into_iter().flatten().find(|own| own[key] == item[key]).cloned()
                };
                let place = |item: &Value| before.iter().position(|own| own[key] == item[key]);
                let others = before.iter().filter(|item| twin(wanted, item).or(twin(last, item)).is_none());
                let (mut all, mut others) = (Vec::new(), others.peekable());
                for item in items {
                    // What others have added stays before the items that it stood before.
                    all.extend(
                        std::iter::from_fn(|| others.next_if(|other| place(other) < place(item))).cloned(),
                    );
                    let [last, live] = [last, live].map(|list| twin(list, item).unwrap_or_default());
                    all.push(self.merged(name, &last, item, &live));
                }
                all.into_iter().chain(others.cloned()).collect()
            }
            _ => wanted.clone(),
        }
    }

    fn merge_key(&self, name: &str, items: &[Value]) -> Option<&'static str> {
        match (self.kind?, name) {
            ("Service", "ports") => Some("port"),
            (_, "ports") => items.first()?.get("containerPort").map(|_| "containerPort"),
            _ => MERGE_KEYS.iter().find(|(list, _)| *list == name).map(|(_, key)| *key),
        }
    }
}

/// The JSON merge patch that turns one into the other.
pub fn difference(from: &Value, to: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (from, to) else { return to.clone() };
    let gone = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = new.iter().filter(|(key, field)| old.get(*key) != Some(field));
    gone.chain(changed.map(|(key, field)| (key.clone(), difference(&from[key], field))))
        .collect::<Map<_, _>>()
        .into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_the_last_apply_set_is_removed() {
        let env = |names: &[&str]| json!({"env": names.iter().map(|name| json!({"name": name})).collect::<Value>()});
        let rolling = json!({"strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": "25%"}}});
        for (last, live, wanted, is_built_in, patched) in [
            (json!({"a": 1}), json!({"a": 1, "b": 2}), json!({"c": 3}), true, json!({"a": null, "c": 3})),
            (env(&["A", "B"]), env(&["A", "B", "C"]), env(&["B"]), true, env(&["B", "C"])),
            (env(&["A", "B"]), env(&["A", "B", "C"]), env(&["B"]), false, env(&["B"])),
            (json!({}), json!({"args": [1, 2]}), json!({"args": [1]}), true, json!({"args": [1]})),
            (
                json!({}),
                rolling,
                json!({"strategy": {"type": "Recreate"}}),
                true,
                json!({"strategy": {"type": "Recreate", "rollingUpdate": null}}),
            ),
        ] {
            let annotations = json!({LAST_APPLIED: json!({"spec": last}).to_string()});
            let live = json!({"kind": "Deployment", "metadata": {"annotations": annotations}, "spec": live});
            let wanted = json!({"kind": "Deployment", "spec": wanted});
            assert_eq!(patch(&live, &wanted, is_built_in), json!({"spec": patched}));
        }
    }
}
