//! What the authorizer is asked about, and how a rule's wildcards and names apply to it.

use std::fmt;

use k8s_openapi::api::rbac::v1::PolicyRule;
use serde::{Deserialize, Serialize};

use crate::snapshot::BuiltInKind;

const ANY: &str = "*";

/// One verb on one thing. With a wildcard, or without a name or a namespace, it stands for all that it covers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Request {
    pub verb: String,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Target {
    /// `resource` is as a rule has it: `pods`, or `pods/log`.
    Resource {
        group: String,
        resource: String,
        name: Option<String>,
        namespace: Option<String>,
    },
    Path(String),
}

impl Target {
    /// As kubectl spells it: `deployments.apps/scale`, or a path. A bare `*` is of every group.
    pub fn spelt(text: &str, name: Option<&str>, namespace: Option<&str>) -> Self {
        if text.starts_with('/') {
            return Self::Path(text.to_owned());
        }
        let (whole, part) = text.split_at(text.find('/').unwrap_or(text.len()));
        let (plural, group) = whole.split_once('.').unwrap_or((whole, if whole == ANY { ANY } else { "" }));
        Self::Resource {
            group: group.to_owned(),
            resource: format!("{plural}{part}"),
            name: name.map(str::to_owned),
            namespace: namespace.map(str::to_owned),
        }
    }

    /// The kind of Kubernetes' own that it misspells, as `deployments` does in the core group.
    pub fn misspelt_kind(&self) -> Option<BuiltInKind> {
        let (known, plural, group) = self.built_in_kind()?;
        let is_ours = group == "extensions" || BuiltInKind::all().any(|own| own.group() == group);
        (is_ours && (known.plural, known.group()) != (plural, group)).then_some(known)
    }

    /// It names a namespace, and no namespace holds its kind. A Namespace counts as being in itself.
    pub fn is_misplaced(&self) -> bool {
        self.namespace().is_some()
            && self.built_in_kind().is_some_and(|(known, _, group)| {
                known.group() == group && !known.is_namespaced && known.kind != "Namespace"
            })
    }

    pub fn namespace(&self) -> Option<&str> {
        match self {
            Self::Resource { namespace, .. } => namespace.as_deref(),
            Self::Path(_) => None,
        }
    }

    fn built_in_kind(&self) -> Option<(BuiltInKind, &str, &str)> {
        let Self::Resource { group, resource, .. } = self else { return None };
        let plural = resource.split('/').next()?;
        Some((BuiltInKind::named(plural)?, plural, group))
    }
}

impl Request {
    /// All that a rule grants, where a binding of this namespace, or of the whole cluster, refers to it.
    pub fn all_of(rule: &PolicyRule, namespace: Option<&str>) -> Vec<Self> {
        let names: Vec<Option<&String>> = match rule.resource_names.as_deref() {
            None | Some([]) => vec![None],
            Some(names) => names.iter().map(Some).collect(),
        };
        let paths = rule.non_resource_urls.iter().flatten().filter(|_| namespace.is_none());
        let mut targets: Vec<Target> = paths.cloned().map(Target::Path).collect();
        for group in rule.api_groups.iter().flatten() {
            for resource in rule.resources.iter().flatten() {
                targets.extend(names.iter().map(|name| Target::Resource {
                    group: group.clone(),
                    resource: resource.clone(),
                    name: name.cloned(),
                    namespace: namespace.map(str::to_owned),
                }));
            }
        }
        Self::each(&rule.verbs, &targets)
    }

    pub fn each(verbs: &[String], targets: &[Target]) -> Vec<Self> {
        let on =
            |target| verbs.iter().map(move |verb| Self { verb: verb.clone(), target: Target::clone(target) });
        targets.iter().flat_map(on).collect()
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.overlap(other).as_ref() == Some(other)
    }

    /// The widest request that both cover.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let verb = narrower(&self.verb, &other.verb, covers_word)?;
        let target = match (&self.target, &other.target) {
            (Target::Path(one), Target::Path(two)) => Target::Path(narrower(one, two, covers_path)?),
            (
                Target::Resource { group, resource, name, namespace },
                Target::Resource {
                    group: its_group,
                    resource: its,
                    name: its_name,
                    namespace: its_namespace,
                },
            ) => Target::Resource {
                group: narrower(group, its_group, covers_word)?,
                resource: narrower(resource, its, covers_resource)?,
                name: narrower(name, its_name, |wide, own| wide.is_none() || wide == own)?,
                namespace: narrower(namespace, its_namespace, |wide, own| wide.is_none() || wide == own)?,
            },
            _ => return None,
        };
        Some(Self { verb, target })
    }

    /// The authorizer would allow it, but no client can ever send it.
    pub fn is_void(&self) -> bool {
        // Binding a ClusterRole in a namespace is asked about in that namespace.
        self.target.misspelt_kind().is_some()
            || (self.target.is_misplaced() && !covers_word(&self.verb, &"bind"))
    }
}

fn narrower<T: Clone>(one: &T, two: &T, covers: impl Fn(&T, &T) -> bool) -> Option<T> {
    if covers(one, two) { Some(two.clone()) } else { covers(two, one).then(|| one.clone()) }
}

fn covers_word(wide: &impl AsRef<str>, own: &impl AsRef<str>) -> bool {
    wide.as_ref() == ANY || wide.as_ref() == own.as_ref()
}

/// `*/scale` is a wildcard, and `pods/*` is none.
fn covers_resource(wide: &impl AsRef<str>, own: &impl AsRef<str>) -> bool {
    let part = own.as_ref().split_once('/').map(|(_, part)| part);
    covers_word(wide, own) || (part.is_some() && wide.as_ref().strip_prefix("*/") == part)
}

fn covers_path(wide: &impl AsRef<str>, own: &impl AsRef<str>) -> bool {
    let (wide, own) = (wide.as_ref(), own.as_ref());
    wide == own || (wide.ends_with('*') && own.starts_with(wide.trim_end_matches('*')))
}

/// As `kubectl auth can-i` takes it, without the namespace.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (group, resource, name) = match &self.target {
            Target::Path(path) => return write!(f, "{} {path}", self.verb),
            Target::Resource { group, resource, name, .. } => (group, resource, name),
        };
        let (plural, part) = resource.split_once('/').unzip();
        write!(f, "{} {}", self.verb, plural.unwrap_or(resource))?;
        if !group.is_empty() {
            write!(f, ".{group}")?;
        }
        name.iter().try_for_each(|name| write!(f, "/{name}"))?;
        part.iter().try_for_each(|part| write!(f, " --subresource={part}"))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::{Request, Target};

    /// `VERB RESOURCE`, then `=NAME` and `@NAMESPACE`.
    pub fn request(text: &str) -> Request {
        let words: Vec<&str> = text.split(' ').collect();
        let marked = |mark| words.iter().find_map(|word| word.strip_prefix(mark));
        Request { verb: words[0].to_owned(), target: Target::spelt(words[1], marked('='), marked('@')) }
    }

    #[test]
    fn two_rights_overlap_in_the_widest_request_that_both_cover() {
        for (one, two, both) in [
            ("get secrets @a", "get secrets =key @a", Some("get secrets =key @a")),
            ("get secrets =other @a", "get secrets =key @a", None),
            ("get secrets", "* secrets @a", Some("get secrets @a")),
            ("get secrets @b", "get secrets @a", None),
            ("list secrets", "get secrets", None),
            ("* *", "create pods/exec @a", Some("create pods/exec @a")),
            ("get pods", "get pods/log", None),
            ("get pods/*", "get pods/log", None),
            ("patch *.apps/scale", "* deployments.apps/scale", Some("patch deployments.apps/scale")),
            ("patch *.apps/scale", "patch deployments.apps", None),
            ("get deployments", "get deployments.apps", None),
            ("get /metrics*", "* /metrics/slis", Some("get /metrics/slis")),
            ("get /metrics", "get /metrics/slis", None),
            ("* *", "get /metrics", None),
        ] {
            assert_eq!(request(one).overlap(&request(two)), both.map(request), "{one}, {two}");
            assert_eq!(request(two).overlap(&request(one)), both.map(request), "{two}, {one}");
        }
        assert!(request("get secrets").covers(&request("get secrets =key @a")));
        assert!(!request("get secrets =key @a").covers(&request("get secrets @a")));
    }

    #[test]
    fn a_right_that_no_client_can_use_is_void() {
        for (right, is_void) in [
            ("get deployments @a", true),
            ("get deployment.apps @a", true),
            ("get pods.apps/log @a", true),
            ("get nodes @a", true),
            ("get nodes", false),
            ("patch namespaces @a", false),
            ("bind clusterroles.rbac.authorization.k8s.io @a", false),
            ("get pods.metrics.k8s.io @a", false),
            ("get deployments.* @a", false),
            ("get widgets @a", false),
        ] {
            assert_eq!(request(right).is_void(), is_void, "{right}");
        }
    }

    #[test]
    fn a_request_is_shown_as_kubectl_takes_it() {
        assert_eq!(
            request("get deployments.apps/scale =web @a").to_string(),
            "get deployments.apps/web --subresource=scale"
        );
        assert_eq!(request("list secrets").to_string(), "list secrets");
    }
}
