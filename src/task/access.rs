//! The `access` check: what a subject may do, and what it may not.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Namespaces;
use crate::model::rbac::{Request, Target};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Access {
    pub subject: Subject,
    /// Further groups that a user is in.
    #[serde(default)]
    pub groups: Vec<String>,
    /// It has to have all of these.
    #[serde(default)]
    pub may: Vec<Rights>,
    /// It need not have these, and they are not held against it.
    #[serde(default)]
    pub may_also: Vec<Rights>,
    /// It has no part of these, on any object, but for what `may` and `mayAlso` list.
    #[serde(default)]
    pub may_not: Vec<Rights>,
    /// Beyond `may` and `mayAlso`, it has only what the cluster gave every account when the task began.
    #[serde(default)]
    pub nothing_more: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// One of the check's namespace, with the groups that its tokens have.
    ServiceAccount(String),
    User(String),
    /// Anyone who is signed in and in this group.
    Group(String),
}

/// Each verb on each resource.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rights {
    pub verbs: Vec<String>,
    /// As in `permissions`: `secrets`, `deployments.apps/scale`, `*`, or a path such as `/metrics`.
    pub resources: Vec<String>,
    /// Only the objects of these names; by default, all.
    #[serde(default)]
    pub names: Vec<String>,
    /// By default, in the check's namespace.
    #[serde(default, rename = "in")]
    pub scope: Option<Scope>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    Namespace,
    OtherNamespace,
    /// In all namespaces at once, or on a kind that none holds.
    Cluster,
}

impl Rights {
    /// `namespace` is the check's.
    pub fn requests(&self, namespaces: &Namespaces, namespace: &str) -> Vec<Request> {
        let namespace = match self.scope {
            None => Some(namespace),
            Some(Scope::Cluster) => None,
            Some(own) => Some(namespaces.pick(own == Scope::OtherNamespace)),
        };
        let listed = self.names.iter().map(|name| Some(name.as_str()));
        let names: Vec<Option<&str>> = listed.chain(self.names.is_empty().then_some(None)).collect();
        let targets = (self.resources.iter())
            .flat_map(|resource| names.iter().map(move |name| Target::spelt(resource, *name, namespace)));
        Request::each(&self.verbs, &targets.collect::<Vec<_>>())
    }
}

impl Access {
    pub(super) fn problem(&self, namespaces: &Namespaces, namespace: &str) -> Option<(String, &'static str)> {
        if self.may.is_empty() && self.may_not.is_empty() && !self.nothing_more {
            return Some((
                "asks for nothing, so it could not fail".to_owned(),
                "Add `may`, `mayNot` or `nothingMore`.",
            ));
        }
        if !self.groups.is_empty() && matches!(self.subject, Subject::ServiceAccount(_)) {
            return Some((
                "puts a ServiceAccount into groups".to_owned(),
                "Remove `groups`: it has its own.",
            ));
        }
        for rights in self.may.iter().chain(&self.may_also).chain(&self.may_not) {
            if rights.verbs.is_empty() || rights.resources.is_empty() {
                return Some(("has a right without a verb or a resource".to_owned(), "Give it both."));
            }
            if rights.scope == Some(Scope::OtherNamespace) && namespaces.other.is_none() {
                return Some((
                    "names a second namespace".to_owned(),
                    "Write `needs: {otherNamespace: SUFFIX}`.",
                ));
            }
            let requests = rights.requests(namespaces, namespace);
            if let Some(void) = requests.iter().find(|request| request.is_void()) {
                return Some(match void.target.misspelt_kind() {
                    Some(known) => {
                        let spelling = format!("{}.{}", known.plural, known.group());
                        let problem =
                            format!("has `{void}`, whose resource is `{}`", spelling.trim_end_matches('.'));
                        (problem, "Spell it so.")
                    }
                    None => (format!("has `{void}` in a namespace"), "Add `in: cluster`."),
                });
            }
        }
        let all = |list: &[Rights]| {
            list.iter().flat_map(|own| own.requests(namespaces, namespace)).collect::<Vec<_>>()
        };
        let allowed = [all(&self.may), all(&self.may_also)].concat();
        let both =
            all(&self.may_not).into_iter().find(|own| allowed.iter().any(|right| right.covers(own)))?;
        Some((format!("both allows and forbids `{both}`"), "Remove one of the two."))
    }
}
