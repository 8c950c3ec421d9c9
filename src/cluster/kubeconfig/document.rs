//! A kubeconfig's contents. It stays untyped so that fields which are unknown here survive.

use serde_json::{Map, Value, json};

use super::{ClusterAccess, Entries, KubeconfigEntry};
use crate::support::error::Error;
use crate::support::language::t;
use crate::support::text::nearest;
use crate::support::yaml;

pub(super) const LISTS: [&str; 3] = ["clusters", "users", "contexts"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KubeconfigDocument(Map<String, Value>);

impl KubeconfigDocument {
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::from_value(yaml::as_kubectl(text).map_err(|problem| t!("kubeconfig-not-yaml", problem))?)
    }

    pub fn from_value(value: Value) -> Result<Self, String> {
        let is_list = |value: &Value| value.is_null() || value.is_array();
        match value {
            Value::Null => Ok(Self::default()),
            Value::Object(fields)
                if fields.get("kind").is_none_or(|kind| kind == "Config" || kind == "" || kind.is_null())
                    && LISTS.iter().all(|list| fields.get(*list).is_none_or(is_list)) =>
            {
                Ok(Self(fields))
            }
            _ => Err(t!("kubeconfig-is-not-one")),
        }
    }

    pub fn to_value(&self) -> Value {
        Value::Object(self.0.clone())
    }

    pub fn to_yaml(&self) -> Result<String, String> {
        yaml::for_kubectl(&self.to_value())
    }

    pub fn current_context(&self) -> Option<&str> {
        self.0.get("current-context")?.as_str().filter(|name| !name.is_empty())
    }

    pub fn has_context(&self, name: &str) -> bool {
        self.entry("contexts", name).is_some()
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.current_context() == Some(name) || LISTS.iter().any(|list| self.entry(list, name).is_some())
    }

    pub fn namespace_of(&self, context: &str) -> Option<&str> {
        self.entry("contexts", context)?["context"]["namespace"].as_str().filter(|name| !name.is_empty())
    }

    /// A context's cluster and user, for a new context of another name.
    pub fn borrow(&self, context: &str, name: &str) -> Result<ClusterAccess, Error> {
        let Some(entry) = self.entry("contexts", context) else {
            let all = self.0.get("contexts").and_then(Value::as_array).into_iter().flatten();
            return Err(Error::Usage(
                match nearest(context, all.filter_map(|entry| entry["name"].as_str())) {
                    Some(nearest) => t!("kubeconfig-unknown-context", context, nearest),
                    None => t!("kubeconfig-no-contexts", context),
                },
            ));
        };
        let named = |key: &str| entry["context"][key].as_str().unwrap_or_default().to_owned();
        let part = |list, key: &str| self.entry(list, &named(key)).map(|found| without_blanks(&found[key]));
        let cluster = part("clusters", "cluster")
            .ok_or_else(|| Error::Usage(t!("kubeconfig-unknown-cluster", context)))?;
        let shared = Entries {
            cluster: KubeconfigEntry::Theirs(named("cluster")),
            user: KubeconfigEntry::Theirs(named("user")),
        };
        Ok(ClusterAccess {
            name: name.to_owned(),
            cluster,
            user: part("users", "user").unwrap_or(json!({})),
            shared,
        })
    }

    pub fn has_cluster(&self, name: &str) -> bool {
        self.entry("clusters", name).is_some()
    }

    /// Adds or updates the context and makes it current.
    pub fn add(&mut self, access: &ClusterAccess, namespace: Option<&str>) {
        self.0.entry("apiVersion").or_insert("v1".into());
        self.0.entry("kind").or_insert("Config".into());
        let (cluster, user) = self.put_entries(access);
        let context = json!({"cluster": cluster, "user": user, "namespace": namespace.unwrap_or("default")});
        self.put("contexts", json!({"name": access.name, "context": context}));
        self.0.insert("current-context".to_owned(), access.name.as_str().into());
    }

    /// Adds or updates the cluster and the user, and gives their names.
    pub fn put_entries<'a>(&mut self, access: &'a ClusterAccess) -> (&'a str, &'a str) {
        let mut put = |list, key: &str, entry: &'a KubeconfigEntry| match entry {
            KubeconfigEntry::Theirs(name) => name.as_str(),
            KubeconfigEntry::New(value) => {
                self.put(list, json!({"name": access.name, key: value}));
                &access.name
            }
        };
        (put("clusters", "cluster", &access.shared.cluster), put("users", "user", &access.shared.user))
    }

    /// True if it was current; `earlier` then is.
    pub fn remove(&mut self, name: &str, earlier: Option<&str>) -> bool {
        for list in LISTS {
            if let Some(Value::Array(entries)) = self.0.get_mut(list) {
                entries.retain(|entry| entry["name"] != name);
            }
        }
        let was_current = self.current_context() == Some(name);
        if was_current {
            self.0.insert("current-context".to_owned(), earlier.unwrap_or_default().into());
        }
        was_current
    }

    fn entry(&self, list: &str, name: &str) -> Option<&Value> {
        self.0.get(list)?.as_array()?.iter().find(|entry| entry["name"] == name)
    }

    fn put(&mut self, list: &str, entry: Value) {
        match self.0.get_mut(list) {
            Some(Value::Array(entries)) => {
                match entries.iter_mut().find(|old| old["name"] == entry["name"]) {
                    Some(old) => *old = entry,
                    None => entries.push(entry),
                }
            }
            _ => drop(self.0.insert(list.to_owned(), json!([entry]))),
        }
    }
}

/// For Go, a field that is null or empty is not set.
fn without_blanks(fields: &Value) -> Value {
    let set = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null() && *value != "");
    Value::Object(set.map(|(key, value)| (key.clone(), value.clone())).collect())
}
