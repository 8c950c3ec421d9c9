//! A task's manifests. `$workload: server` in a pod spec stands for the shared program's spec.

use serde_json::{Map, Value};

use super::Change;
use crate::model::workload::{Program, app, restrict};
use crate::snapshot::{BuiltInKind, kind_named};
use crate::support::yaml;

const MARKER: &str = "$workload";
const OTHER_NAMESPACE: &str = "${other-namespace}";

#[derive(Clone, Debug)]
pub struct Manifest {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    /// The whole object, with its variables still in it.
    pub body: Value,
}

impl Manifest {
    pub fn read(body: Value) -> Result<Self, String> {
        let field = |pointer: &str| {
            let text = body.pointer(pointer).and_then(Value::as_str).map(str::to_owned);
            text.ok_or_else(|| format!("an object has no {}", pointer[1..].replace('/', ".")))
        };
        let (api_version, kind, name) = (field("/apiVersion")?, field("/kind")?, field("/metadata/name")?);
        if let Some(namespace) =
            body.pointer("/metadata/namespace").filter(|namespace| *namespace != OTHER_NAMESPACE)
        {
            let namespace = super::plain(namespace);
            return Err(format!(
                "{kind} {name} names a namespace, `{namespace}`, but a task has only its own and {OTHER_NAMESPACE}"
            ));
        }
        Ok(Self { api_version, kind, name, body })
    }

    pub fn is_cluster_wide(&self) -> bool {
        BuiltInKind::named(&self.kind)
            .is_some_and(|own| own.can_be_owned() && own.api_version == self.api_version)
    }

    pub fn is_elsewhere(&self) -> bool {
        self.body["metadata"]["namespace"] == OTHER_NAMESPACE
    }
}

pub(super) fn documents(text: &str, is_restricted: bool) -> Result<Vec<Value>, String> {
    let mut documents = yaml::documents_as_kubectl(text)?;
    documents.iter_mut().try_for_each(|own| expand(own, is_restricted))?;
    Ok(documents)
}

pub(super) fn parse(text: &str, changes: &[Change], is_restricted: bool) -> Result<Vec<Manifest>, String> {
    let mut manifests: Vec<Manifest> =
        documents(text, is_restricted)?.into_iter().map(Manifest::read).collect::<Result<_, _>>()?;
    for manifest in &mut manifests {
        for Change { object, merge } in changes {
            if kind_named(&object.kind).eq_ignore_ascii_case(&manifest.kind) && object.name == manifest.name {
                overlay(&mut manifest.body, merge.as_object().cloned().unwrap_or_default());
            }
        }
    }
    if manifests.is_empty() { Err("it holds no object".to_owned()) } else { Ok(manifests) }
}

fn expand(value: &mut Value, is_restricted: bool) -> Result<(), String> {
    let inner = |own| expand(own, is_restricted);
    match value {
        Value::Array(items) => items.iter_mut().try_for_each(inner),
        Value::Object(fields) => {
            let Some(marker) = fields.remove(MARKER) else { return fields.values_mut().try_for_each(inner) };
            let program: Option<Program> = marker.as_str().and_then(|name| name.parse().ok());
            let program = program.ok_or_else(|| {
                format!("{MARKER} is `{}`, not server, client, job, app or fleet", super::plain(&marker))
            })?;
            let mut spec = program.pod_spec();
            overlay(&mut spec, std::mem::take(fields));
            if program == Program::App {
                app::install(&mut spec);
            }
            if is_restricted {
                restrict(&mut spec);
            }
            *value = spec;
            Ok(())
        }
        _ => Ok(()),
    }
}

/// A merge patch, except that `containers` and `env` merge by name.
pub fn overlay(base: &mut Value, changes: Map<String, Value>) {
    let Value::Object(base) = base else { return };
    for (key, change) in changes {
        match (base.get_mut(&key), change) {
            (_, Value::Null) => drop(base.remove(&key)),
            (Some(inner @ Value::Object(_)), Value::Object(change)) => overlay(inner, change),
            (Some(Value::Array(items)), Value::Array(list)) if key == "containers" || key == "env" => {
                for change in list {
                    match (items.iter_mut().find(|item| item.get("name") == change.get("name")), change) {
                        (Some(item), Value::Object(change)) => overlay(item, change),
                        (_, added) => items.push(added),
                    }
                }
            }
            (_, change) => drop(base.insert(key, change)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_task_changes_only_what_it_names_in_the_shared_workload() {
        let text = "
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  $workload: server
  hostNetwork: yes
  containers:
  - {name: server, env: [{name: PORT, value: '5432'}], ports: [{containerPort: 5432}], readinessProbe: null}
---
";
        let spec = super::parse(text, &[], false).unwrap().remove(0).body["spec"].take();
        let server = &spec["containers"][0];
        assert_eq!(spec["hostNetwork"], true);
        assert_eq!((&server["env"][0]["value"], &server["env"][1]["name"]), (&json!("5432"), &json!("POD")));
        assert_eq!(server["ports"], json!([{"containerPort": 5432}]));
        assert_eq!((server.get("readinessProbe"), &server["image"]), (None, &json!("busybox:1.37")));
    }
}
