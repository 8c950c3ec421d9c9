//! `${...}` in manifests, checks, prose and fixes: the names and addresses that only a cluster knows.

use std::collections::BTreeMap;
use std::str::FromStr;

use k8s_openapi::api::core::v1::{Node, Pod};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{FieldPath, Needs, ObjectRef, plain};
use crate::model::membership::{CLUSTER_DOMAIN, SERVICE_NAME_LABEL};
use crate::model::workload::{Workload, WorkloadRef};
use crate::snapshot::{Object, PodExt, Snapshot, Version, is_fleet, is_worker, within};
use crate::support::language::t;

/// Variables' values, by what stands between their braces.
pub type Values = BTreeMap<String, String>;

pub const DOMAIN_VARIABLE: &str = "cluster-domain";

#[derive(Clone, Debug)]
pub struct Namespaces {
    /// What tells this run of a task from others on the cluster: its namespace, unless it has the whole cluster.
    pub slot: String,
    pub own: String,
    pub other: Option<String>,
    /// The cluster's DNS domain, under which they have their names.
    pub domain: String,
}

impl Namespaces {
    pub fn new(slot: &str, needs: &Needs) -> Self {
        let own = if needs.whole_cluster { needs.namespace.as_deref().unwrap_or("default") } else { slot };
        Self {
            slot: slot.to_owned(),
            own: own.to_owned(),
            other: needs.other_namespace.as_ref().map(|suffix| format!("{own}-{suffix}")),
            domain: CLUSTER_DOMAIN.to_owned(),
        }
    }

    /// With the domain that a start has found, if it looked for one.
    pub fn with_domain_of(self, values: &Values) -> Self {
        Self { domain: values.get(DOMAIN_VARIABLE).cloned().unwrap_or(self.domain), ..self }
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.own].into_iter().chain(&self.other).map(String::as_str)
    }

    pub fn pick(&self, the_other: bool) -> &str {
        self.other.as_ref().filter(|_| the_other).unwrap_or(&self.own)
    }
}

/// Numbers count from 1, in the order of names.
#[derive(Debug)]
enum Variable {
    Namespace,
    OtherNamespace,
    Domain,
    Pod(WorkloadRef, usize),
    PodIp(WorkloadRef, usize),
    Slice(String, usize),
    Node(usize),
    NodeIp(usize),
    Worker(usize),
    Field {
        elsewhere: bool,
        object: ObjectRef,
        path: FieldPath,
    },
    /// The first text from this release on, and the second before it.
    Since(Version, String, String),
    /// Its value does not come from the cluster, but from whoever fills it in.
    Given,
}

impl FromStr for Variable {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let index = |number: &str| {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.ok_or_else(|| format!("`{number}` in ${{{text}}} is not a number from 1 up"))
        };
        Ok(match *text.splitn(3, ':').collect::<Vec<_>>().as_slice() {
            ["namespace"] => Self::Namespace,
            ["other-namespace"] => Self::OtherNamespace,
            [DOMAIN_VARIABLE] => Self::Domain,
            ["pod", workload, number] => Self::Pod(workload.parse()?, index(number)?),
            ["pod-ip", workload, number] => Self::PodIp(workload.parse()?, index(number)?),
            ["slice", service, number] => Self::Slice(service.to_owned(), index(number)?),
            ["node", number] => Self::Node(index(number)?),
            ["node-ip", number] => Self::NodeIp(index(number)?),
            ["worker", number] => Self::Worker(index(number)?),
            [name @ ("field" | "other-field"), object, path] => Self::Field {
                elsewhere: name != "field",
                object: object.to_owned().try_into()?,
                path: path.to_owned().try_into()?,
            },
            ["since", release, texts] if let Some((new, old)) = texts.split_once(':') => {
                Self::Since(release.parse()?, new.to_owned(), old.to_owned())
            }
            ["truth" | "output" | "target" | "drawn-targets"] | ["truth" | "file", _] => Self::Given,
            _ => {
                return Err(format!(
                    "`${{{text}}}` is not namespace, other-namespace, cluster-domain, pod:WORKLOAD:N, pod-ip:WORKLOAD:N, \
                     slice:SERVICE:N, node:N, node-ip:N, worker:N, since:RELEASE:NEW:OLD or field:KIND/NAME:PATH (write $${{ for a literal ${{)"
                ));
            }
        })
    }
}

pub struct Variables<'a> {
    pub namespaces: &'a Namespaces,
    pub snapshot: &'a Snapshot,
    /// These count before what the snapshot says.
    pub known: &'a Values,
}

impl Variables<'_> {
    pub fn in_text(&self, text: &str) -> Result<String, String> {
        substitute(text, |name| self.value(name))
    }

    /// Substitutes in parsed strings, so that no value can change the structure around it.
    pub fn fill<T: Serialize + DeserializeOwned>(&self, value: &T) -> Result<T, String> {
        rewrite(value, &|text| self.in_text(text))
    }

    /// Those of the variables in a text that have a value now.
    pub fn found_in(&self, text: &str) -> Values {
        names_in(text).filter_map(|name| Some((name.to_owned(), self.value(name).ok()?))).collect()
    }

    /// Whether the text can be filled in only with a look at the cluster.
    pub fn needs_cluster(text: &str) -> bool {
        let is_fixed = |variable| {
            matches!(
                variable,
                Variable::Namespace | Variable::OtherNamespace | Variable::Domain | Variable::Given
            )
        };
        names_in(text).any(|name| name.parse().is_ok_and(|variable| !is_fixed(variable)))
    }

    fn value(&self, name: &str) -> Result<String, String> {
        let variable = name.parse()?;
        let value = self.known.get(name).cloned().or_else(|| self.look_up(&variable));
        value.ok_or_else(|| t!("variable-without-value", variable = format!("${{{name}}}")))
    }

    fn look_up(&self, variable: &Variable) -> Option<String> {
        let (own, snapshot) = (&self.namespaces.own, self.snapshot);
        match variable {
            Variable::Namespace => Some(own.clone()),
            Variable::OtherNamespace => self.namespaces.other.clone(),
            Variable::Domain => Some(self.namespaces.domain.clone()),
            Variable::Pod(workload, index) => Some(self.pod(workload, *index)?.name().to_owned()),
            Variable::PodIp(workload, index) => {
                Some(self.pod(workload, *index)?.addresses().next()?.to_string())
            }
            Variable::Slice(service, index) => {
                let slices = within(&snapshot.slices, own)
                    .filter(|slice| slice.label(SERVICE_NAME_LABEL) == Some(service));
                Some(nth_by_name(slices, *index)?.name().to_owned())
            }
            Variable::Node(index) => Some(self.node(*index)?.name().to_owned()),
            Variable::NodeIp(index) => {
                let addresses = self.node(*index)?.status.as_ref()?.addresses.as_ref()?;
                Some(addresses.iter().find(|address| address.type_ == "InternalIP")?.address.clone())
            }
            Variable::Worker(index) => Some(
                nth_by_name(snapshot.nodes.iter().filter(|node| is_worker(node)), *index)?.name().to_owned(),
            ),
            Variable::Field { elsewhere, object, path } => {
                let found =
                    snapshot.json_object(&object.kind, self.namespaces.pick(*elsewhere), &object.name)?;
                path.find(&found).first().map(plain)
            }
            Variable::Since(release, new, old) => {
                Some(if snapshot.version >= *release { new } else { old }.clone())
            }
            Variable::Given => None,
        }
    }

    fn pod(&self, workload: &WorkloadRef, index: usize) -> Option<&Pod> {
        let found =
            self.namespaces.all().find_map(|namespace| Workload::find(workload, namespace, self.snapshot));
        nth_by_name(found?.pods(), index)
    }

    fn node(&self, index: usize) -> Option<&Node> {
        nth_by_name(self.snapshot.nodes.iter().filter(|node| !is_fleet(node)), index)
    }
}

/// Prose may quote a shell's variables, so what has no value stays as it is.
pub fn fill_prose(text: &str, values: &Values) -> String {
    let filled = |part: &str| {
        values
            .iter()
            .fold(part.to_owned(), |text, (name, value)| text.replace(&format!("${{{name}}}"), value))
    };
    text.split("$${").map(filled).collect::<Vec<_>>().join("${")
}

/// Finds mistakes without a cluster.
pub(super) fn check_spelling(value: &impl Serialize) -> Result<(), String> {
    let spelt = |name: &str| name.parse::<Variable>().map(|_| String::new());
    map_strings(&serde_json::json!(value), &|text| substitute(text, spelt)).map(drop)
}

/// Changes every string in a value, keys too.
pub(super) fn rewrite<T: Serialize + DeserializeOwned>(
    value: &T,
    change: &impl Fn(&str) -> Result<String, String>,
) -> Result<T, String> {
    serde_json::from_value(map_strings(&serde_json::json!(value), change)?).map_err(|error| error.to_string())
}

pub(super) fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("$${")
        .flat_map(|part| part.split("${").skip(1))
        .filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn nth_by_name<'a, T: Object>(objects: impl Iterator<Item = &'a T>, index: usize) -> Option<&'a T> {
    let mut sorted: Vec<&T> = objects.collect();
    sorted.sort_by_key(|object| object.name());
    sorted.get(index).copied()
}

fn substitute(mut text: &str, value: impl Fn(&str) -> Result<String, String>) -> Result<String, String> {
    let mut done = String::new();
    while let Some((before, after)) = text.split_once("${") {
        done.push_str(before);
        if before.ends_with('$') {
            done.push('{');
            text = after;
        } else {
            let (name, rest) = after.split_once('}').ok_or("a ${ is not closed")?;
            done += &value(name)?;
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
            fields.iter().map(|(key, field)| Ok((change(key)?, map_strings(field, change)?))).collect()
        }
        other => Ok(other.clone()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_variables_are_replaced() {
        let namespaces = &Namespaces::new("demo", &Needs::default());
        let variables = Variables { namespaces, snapshot: &Snapshot::default(), known: &Values::new() };
        assert_eq!(variables.in_text("db.${namespace} $POD $${HOME}").unwrap(), "db.demo $POD ${HOME}");
        assert!(variables.in_text("${HOME}").unwrap_err().contains("literal"));
        assert!(variables.in_text("${node:0}").unwrap_err().contains("from 1 up"));
        assert!(variables.in_text("${pod:deployment/api:1}").unwrap_err().contains("no value"));
        let prose = "${HOME} in ${namespace}";
        assert_eq!(fill_prose(prose, &variables.found_in(prose)), "${HOME} in demo");
    }
}
