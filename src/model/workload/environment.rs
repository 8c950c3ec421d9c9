//! The variables that a container's spec gives it. Those of its image and of Services are not among them.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Container, Pod};
use lazy_regex::{regex, regex_is_match};

use super::setting::{Origin, Setting, changed_since_start};
use super::uses::{Unread, Use, environment_uses};
use crate::snapshot::LONGEST_VARIABLE;
use crate::snapshot::{ConfigRef, Configs};

#[derive(Clone, Debug)]
pub struct Environment {
    /// As the container would get them if it started now.
    pub variables: BTreeMap<String, Setting>,
    /// The sources that have changed since it did start.
    pub stale: Vec<ConfigRef>,
    has_service_links: bool,
}

impl Environment {
    /// A source that is missing gives nothing. Whether the container then starts is a matter of its hindrances.
    pub fn of(container: &Container, pod: &Pod, configs: &Configs) -> Result<Self, Unread> {
        let mut own = Self {
            variables: BTreeMap::new(),
            stale: changed_since_start(environment_uses(container), pod, container, configs),
            has_service_links: pod.spec.as_ref().is_none_or(|spec| spec.enable_service_links != Some(false)),
        };
        for from in container.env_from.iter().flatten() {
            let Some(used) = Use::of_whole(from) else { continue };
            let prefix = from.prefix.as_deref().unwrap_or_default();
            own.variables.extend(entries(&used, configs)?.map(|(key, one)| (format!("{prefix}{key}"), one)));
        }
        for variable in container.env.iter().flatten() {
            let setting = match &variable.value_from {
                None => Some(own.literal(variable.value.as_deref().unwrap_or_default())),
                Some(from) => match (Use::of_key(from), &from.field_ref) {
                    (Some(used), _) => {
                        entries(&used, configs)?.find(|(key, _)| used.keys.contains(key)).map(|(_, one)| one)
                    }
                    (None, Some(field)) => Some(Setting::of_field(pod, &field.field_path)),
                    (None, None) => Some(Setting::OF_KUBELET),
                },
            };
            // Without its optional key, a variable keeps the value that it had.
            own.variables.extend(setting.map(|setting| (variable.name.clone(), setting)));
        }
        Ok(own)
    }

    /// One that is only another's name, `$(OTHER)`, comes from where that does.
    fn literal(&self, text: &str) -> Setting {
        let name = text.strip_prefix("$(").and_then(|rest| rest.strip_suffix(')'));
        let alias = name.filter(|name| !name.contains(')')).and_then(|name| self.variables.get(name));
        alias.cloned().unwrap_or_else(|| Setting { value: self.expand(text), origin: Origin::Literal })
    }

    /// `$$` is a dollar, and `$(NAME)` stays as it is unless there is such a variable. `None` if one is not known.
    pub(super) fn expand(&self, text: &str) -> Option<String> {
        // Building the pattern takes longer than all the rest of the model.
        if !text.contains('$') {
            return Some(text.to_owned());
        }
        let (mut expanded, mut end) = (String::new(), 0);
        for found in regex!(r"\$\$|\$\([^)]*\)").find_iter(text) {
            expanded.push_str(&text[end..found.start()]);
            end = found.end();
            let name = found.as_str().strip_prefix("$(").and_then(|rest| rest.strip_suffix(')'));
            expanded.push_str(match name.map(|name| (name, self.variables.get(name))) {
                None => "$",
                Some((_, Some(known))) => known.value.as_deref()?,
                Some((name, None)) if self.may_be_of_a_service(name) => return None,
                Some((_, None)) => found.as_str(),
            });
            // Each of a chain of variables can double the last.
            if expanded.len() > LONGEST_VARIABLE {
                return None;
            }
        }
        Some(expanded + &text[end..])
    }

    fn may_be_of_a_service(&self, name: &str) -> bool {
        (self.has_service_links || name.starts_with("KUBERNETES_"))
            && regex_is_match!(r"_(SERVICE_HOST$|SERVICE_PORT|PORT$|PORT_[0-9])", name)
    }
}

/// A ConfigMap's `binaryData` is only for volumes.
fn entries<'a>(
    used: &'a Use,
    configs: &'a Configs,
) -> Result<impl Iterator<Item = (&'a str, Setting)> + 'a, Unread> {
    let data = used.found(configs)?.into_iter().flat_map(|found| &found.data);
    Ok(data.map(|(key, bytes)| (key.as_str(), Setting::of_key(&used.config, key, bytes))))
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::core::v1::{ConfigMap, Pod};
    use serde_json::{Value, json};

    use super::{Configs, Environment, Unread};
    use crate::snapshot::{ConfigKind, ConfigRef};

    fn environment(mut container: Value, started: &str, version: &str) -> Result<Environment, Unread> {
        let config = |name: &str, data: Option<Value>| {
            let written = json!([{"time": "2030-01-01T00:00:05Z", "fieldsV1": {"f:data": {}}}]);
            let map =
                |data| json!({"metadata": {"resourceVersion": "50", "managedFields": written}, "data": data});
            let found = data.map(|data| serde_json::from_value::<ConfigMap>(map(data)).unwrap().into());
            (ConfigRef { kind: ConfigKind::ConfigMap, name: name.to_owned() }, found)
        };
        let configs = Configs::from([
            config("a", Some(json!({"X": "of a", "Y": "$(X)"}))),
            config("b", Some(json!({"X": "of b"}))),
            config("gone", None),
        ]);
        container["name"] = "c".into();
        let status = json!({
            "name": "c", "image": "", "imageID": "", "ready": true, "restartCount": 0,
            "state": {"running": {"startedAt": format!("2030-01-01T00:00:{started}Z")}},
        });
        let pod: Pod = serde_json::from_value(json!({
            "metadata": {"name": "p", "resourceVersion": version},
            "spec": {"containers": [container]},
            "status": {"containerStatuses": [status]},
        }))
        .unwrap();
        Environment::of(&pod.spec.as_ref().unwrap().containers[0], &pod, &configs)
    }

    fn whole(name: &str) -> Value {
        json!({"configMapRef": {"name": name}})
    }

    #[test]
    fn a_value_says_where_it_came_from() {
        let key = |name, key| json!({"valueFrom": {"configMapKeyRef": {"name": name, "key": key, "optional": true}}});
        let field = |path| json!({"valueFrom": {"fieldRef": {"fieldPath": path}}});
        for (mut variable, value, origin) in [
            (json!({"name": "OTHER"}), Some("of b"), "configmap/b"),
            (json!({"value": "mine"}), Some("mine"), "literal"),
            (json!({}), Some(""), "literal"),
            (key("a", "X"), Some("of a"), "configmap/a"),
            (key("a", "Z"), Some("of b"), "configmap/b"),
            (key("gone", "X"), Some("of b"), "configmap/b"),
            (json!({"value": "$(Y)"}), Some("$(X)"), "configmap/a"),
            (json!({"value": "$(X), $$(X), $(Z), $("}), Some("of b, $(X), $(Z), $("), "literal"),
            (json!({"value": "$(DB_SERVICE_HOST)"}), None, "literal"),
            (field("metadata.name"), Some("p"), "field"),
            (field("status.podIP"), None, "field"),
        ] {
            variable.as_object_mut().unwrap().entry("name").or_insert("X".into());
            let container = json!({"envFrom": [whole("a"), whole("b")], "env": [variable]});
            let found = environment(container, "09", "1").unwrap().variables.remove("X").unwrap();
            assert_eq!(
                (found.value.as_deref(), found.origin.to_string().as_str()),
                (value, origin),
                "{variable}"
            );
        }
        assert!(environment(json!({"envFrom": [whole("unread")]}), "09", "1").is_err());
    }

    #[test]
    fn variables_that_double_each_other_are_not_followed_for_ever() {
        let doubled = (0..64).map(|_| json!({"name": "X", "value": "$(X)$(X)"}));
        let env: Vec<Value> = [json!({"name": "X", "value": "x"})].into_iter().chain(doubled).collect();
        assert_eq!(environment(json!({"env": env}), "09", "1").unwrap().variables["X"].value, None);
    }

    #[test]
    fn a_source_that_changed_after_the_start_is_stale() {
        for (source, started, version, is_stale) in [
            ("a", "06", "40", false),
            ("a", "04", "60", true),
            ("a", "05", "60", false),
            ("a", "05", "40", true),
            ("gone", "06", "60", true),
        ] {
            let found = environment(json!({"envFrom": [whole(source)]}), started, version).unwrap();
            assert_eq!(!found.stale.is_empty(), is_stale, "{source} {started} {version}");
        }
    }
}
