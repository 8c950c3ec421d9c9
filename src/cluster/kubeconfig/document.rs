//! A kubeconfig's contents. It stays untyped so that fields which are unknown here survive.

use serde_json::{Map, Value, json};

use crate::support::yaml;

const LISTS: [&str; 3] = ["clusters", "users", "contexts"];

/// How to reach a cluster. The name is that of its cluster, user and context entries alike.
#[derive(Clone, Debug)]
pub struct Access {
    pub name: String,
    pub cluster: Value,
    pub user: Value,
}

impl Access {
    /// A kubeconfig with nothing else in it.
    pub fn alone(&self, namespace: Option<&str>) -> Document {
        let mut document = Document::default();
        document.add(self, namespace);
        document
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document(Map<String, Value>);

impl Document {
    pub fn parse(text: &str) -> Result<Self, String> {
        let is_list = |value: &Value| value.is_null() || value.is_array();
        match yaml::as_kubectl(text).map_err(|problem| format!("it is not valid YAML ({problem})"))? {
            Value::Null => Ok(Self::default()),
            Value::Object(fields)
                if fields.get("kind").is_none_or(|kind| kind == "Config")
                    && LISTS.iter().all(|list| fields.get(*list).is_none_or(is_list)) =>
            {
                Ok(Self(fields))
            }
            _ => Err("it is not a kubeconfig".to_owned()),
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

    /// The current context's cluster and user, under a new name.
    pub fn access(&self, name: &str) -> Option<Access> {
        let context = self.entry("contexts", self.current_context()?)?.get("context")?;
        let part = |list, key: &str| self.entry(list, context.get(key)?.as_str()?)?.get(key).cloned();
        Some(Access {
            name: name.to_owned(),
            cluster: part("clusters", "cluster")?,
            user: part("users", "user")?,
        })
    }

    /// Adds or updates the context and makes it current.
    pub fn add(&mut self, access: &Access, namespace: Option<&str>) {
        let name = &access.name;
        self.0.entry("apiVersion").or_insert("v1".into());
        self.0.entry("kind").or_insert("Config".into());
        let context = json!({"cluster": name, "user": name, "namespace": namespace.unwrap_or("default")});
        self.put("clusters", json!({"name": name, "cluster": access.cluster}));
        self.put("users", json!({"name": name, "user": access.user}));
        self.put("contexts", json!({"name": name, "context": context}));
        self.0.insert("current-context".to_owned(), name.as_str().into());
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
