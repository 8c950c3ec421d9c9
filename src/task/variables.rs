//! `${...}` in manifests, patches and fixes: the names and addresses that only a cluster knows.

use std::str::FromStr;

use k8s_openapi::api::core::v1::{Node, Pod};
use serde_json::Value;

use crate::snapshot::{Object, PodExt, Snapshot, is_fleet};
use crate::workload::{Workload, WorkloadRef};

/// Numbers count from 1, in the order of names.
#[derive(Debug)]
enum Variable {
    Namespace,
    Pod(WorkloadRef, usize),
    PodIp(WorkloadRef, usize),
    Node(usize),
    NodeIp(usize),
}

impl FromStr for Variable {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let index = |number: &str| {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.ok_or_else(|| format!("`{number}` in ${{{text}}} is not a number from 1 up"))
        };
        Ok(match text.split(':').collect::<Vec<_>>().as_slice() {
            ["namespace"] => Self::Namespace,
            ["pod", workload, number] => Self::Pod(workload.parse()?, index(number)?),
            ["pod-ip", workload, number] => Self::PodIp(workload.parse()?, index(number)?),
            ["node", number] => Self::Node(index(number)?),
            ["node-ip", number] => Self::NodeIp(index(number)?),
            _ => {
                return Err(format!(
                    "${{{text}}} is not namespace, pod:WORKLOAD:N, pod-ip:WORKLOAD:N, node:N or node-ip:N \
                     (write $${{ for a literal ${{)"
                ));
            }
        })
    }
}

pub struct Variables<'a> {
    pub namespace: &'a str,
    pub snapshot: &'a Snapshot,
}

impl Variables<'_> {
    pub fn in_text(&self, text: &str) -> Result<String, String> {
        substitute(text, |variable| self.value(variable))
    }

    /// Substitutes in parsed strings, so that no value can change the structure around it.
    pub fn in_json(&self, value: &Value) -> Result<Value, String> {
        map_strings(value, &|text| self.in_text(text))
    }

    fn value(&self, variable: &Variable) -> Option<String> {
        match variable {
            Variable::Namespace => Some(self.namespace.to_owned()),
            Variable::Pod(workload, index) => Some(self.pod(workload, *index)?.name().to_owned()),
            Variable::PodIp(workload, index) => {
                Some(self.pod(workload, *index)?.addresses().next()?.to_string())
            }
            Variable::Node(index) => Some(self.node(*index)?.name().to_owned()),
            Variable::NodeIp(index) => {
                let addresses = self.node(*index)?.status.as_ref()?.addresses.as_ref()?;
                Some(addresses.iter().find(|address| address.type_ == "InternalIP")?.address.clone())
            }
        }
    }

    fn pod(&self, workload: &WorkloadRef, index: usize) -> Option<&Pod> {
        nth_by_name(Workload::find(workload, self.namespace, self.snapshot)?.pods(), index)
    }

    fn node(&self, index: usize) -> Option<&Node> {
        nth_by_name(self.snapshot.nodes.iter().filter(|node| !is_fleet(node)), index)
    }
}

/// Finds mistakes without a cluster.
pub(super) fn check_spelling(value: &Value) -> Result<(), String> {
    map_strings(value, &|text| substitute(text, |_| Some(String::new()))).map(drop)
}

fn nth_by_name<'a, T: Object>(objects: impl Iterator<Item = &'a T>, index: usize) -> Option<&'a T> {
    let mut sorted: Vec<&T> = objects.collect();
    sorted.sort_by_key(|object| object.name());
    sorted.get(index).copied()
}

fn substitute(mut text: &str, value: impl Fn(&Variable) -> Option<String>) -> Result<String, String> {
    let mut done = String::new();
    while let Some((before, after)) = text.split_once("${") {
        done.push_str(before);
        if before.ends_with('$') {
            done.push('{');
            text = after;
        } else {
            let (name, rest) = after.split_once('}').ok_or("a ${ is not closed")?;
            done +=
                &value(&name.parse()?).ok_or_else(|| format!("${{{name}}} has no value in this cluster"))?;
            text = rest;
        }
    }
    Ok(done + text)
}

fn map_strings(value: &Value, change: &impl Fn(&str) -> Result<String, String>) -> Result<Value, String> {
    match value {
        Value::String(text) => change(text).map(Value::String),
        Value::Array(items) => items.iter().map(|item| map_strings(item, change)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| Ok((key.clone(), map_strings(field, change)?))).collect()
        }
        other => Ok(other.clone()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_variables_are_replaced() {
        let variables = Variables { namespace: "demo", snapshot: &Snapshot::default() };
        assert_eq!(variables.in_text("db.${namespace} $POD $${HOME}").unwrap(), "db.demo $POD ${HOME}");
        assert!(variables.in_text("${HOME}").unwrap_err().contains("literal"));
        assert!(variables.in_text("${node:0}").unwrap_err().contains("from 1 up"));
        assert!(variables.in_text("${pod:deployment/api:1}").unwrap_err().contains("no value"));
    }
}
