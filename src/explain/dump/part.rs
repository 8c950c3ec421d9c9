//! Files that are applied together, with what they define and what they still need.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::outline::{Outline, Role};
use crate::model::membership::selects;

/// A file, or a file as one kustomization builds it.
pub(super) struct Member<'a> {
    pub outlines: &'a [Outline],
    /// What a kustomization puts its objects into.
    pub namespace: Option<&'a str>,
}

/// An object, under the namespace that it will have.
type Placed<'a> = (&'a str, &'a Outline);

#[derive(Clone, Default)]
pub(super) struct Part<'a> {
    pub members: BTreeSet<usize>,
    /// It holds a kustomization's build, which takes nothing in that it does not need.
    pub is_built: bool,
    pub standing: Standing,
    /// Its routes have joined their Services elsewhere.
    pub has_sent_routes: bool,
    objects: Vec<Placed<'a>>,
    /// By kind, namespace and name, each with its member.
    defined: HashMap<(&'a str, &'a str, &'a str), (usize, &'a Outline)>,
    /// By role, namespace and name, and once more without the name.
    present: HashSet<(Role, &'a str, &'a str)>,
    by_label: HashMap<(&'a str, &'a str), Vec<Placed<'a>>>,
    /// The names of the Services that it has addresses for.
    addressed: HashSet<&'a str>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Standing {
    #[default]
    Own,
    /// It was put together for a need.
    Joined,
    /// Another has taken it in, and it stays only for those that clash with that one.
    Spare,
}

/// What an object refers to.
#[derive(Clone, Copy)]
pub(super) enum Need<'a> {
    Backends(Placed<'a>),
    Service(&'a str, &'a str),
    /// Any in this namespace, for a policy.
    Pods(&'a str),
}

fn or_default(namespace: &str) -> &str {
    if namespace.is_empty() { "default" } else { namespace }
}

fn identity((namespace, object): Placed<'_>) -> (&str, &str, &str) {
    (&object.kind, namespace, &object.name)
}

impl<'a> Part<'a> {
    pub fn standing_as(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }

    pub fn with_routes_sent(self) -> Self {
        Self { has_sent_routes: true, ..self }
    }

    pub fn add(&mut self, number: usize, members: &[Member<'a>]) {
        let Some(member) = members.get(number).filter(|_| self.members.insert(number)) else { return };
        for object in member.outlines {
            let placed = (or_default(member.namespace.unwrap_or(&object.namespace)), object);
            self.objects.push(placed);
            if !object.name.is_empty() {
                self.defined.insert(identity(placed), (number, object));
            }
            self.present.extend([(object.role, placed.0, &*object.name), (object.role, placed.0, "")]);
            match object.role {
                Role::Workload => object.labels.iter().for_each(|(key, value)| {
                    self.by_label.entry((key, value)).or_default().push(placed);
                }),
                Role::Addresses => self.addressed.extend(object.services.iter().map(String::as_str)),
                _ => {}
            }
        }
    }

    pub fn absorb(&mut self, other: &Self, members: &[Member<'a>]) {
        self.is_built |= other.is_built;
        other.members.iter().for_each(|number| self.add(*number, members));
    }

    /// Both define one object. Two saved copies of it, or a manifest beside a saved copy, are one environment's.
    pub fn clashes(&self, other: &Self) -> bool {
        let (small, large) =
            if self.defined.len() < other.defined.len() { (self, other) } else { (other, self) };
        small.defined.iter().any(|(identity, (member, object))| {
            large.defined.get(identity).is_some_and(|(its_member, its)| {
                let is_another = match (&object.uid, &its.uid) {
                    (Some(one), Some(other)) => one != other,
                    (one, other) => one == other,
                };
                member != its_member && is_another
            })
        })
    }

    pub fn has_services(&self) -> bool {
        self.objects.iter().any(|(_, object)| object.role == Role::Service)
    }

    /// It has manifests of both Services and workloads.
    pub fn is_application(&self) -> bool {
        let has = |role| self.objects.iter().any(|(_, object)| object.role == role && object.uid.is_none());
        has(Role::Service) && has(Role::Workload)
    }

    pub fn has_policies(&self) -> bool {
        self.objects.iter().any(|(_, object)| object.role == Role::Policy)
    }

    pub fn names_its_namespaces(&self) -> bool {
        self.objects.iter().all(|(namespace, _)| *namespace != or_default(""))
    }

    /// Its files of routes, if it needs others only for those. They can go there without the application.
    pub fn routes(&self, needs: &[Need], members: &[Member<'a>]) -> Option<Self> {
        let mut routes = Self::default();
        for &number in &self.members {
            let outlines = members.get(number)?.outlines;
            if outlines.iter().all(|object| object.role == Role::Route) {
                routes.add(number, members);
            }
        }
        let are_all = needs.iter().all(|need| {
            let Need::Service(_, name) = need else { return false };
            routes.objects.iter().any(|(_, route)| route.services.iter().any(|own| own == name))
        });
        (are_all && self.standing == Standing::Own && self.is_application()).then_some(routes)
    }

    pub fn needs(&self) -> Vec<Need<'a>> {
        let mut needs = Vec::new();
        for &(namespace, object) in self.objects.iter().filter(|(_, object)| object.uid.is_none()) {
            match object.role {
                Role::Service => needs.push(Need::Backends((namespace, object))),
                Role::Policy => needs.push(Need::Pods(namespace)),
                Role::Route => {
                    needs.extend(object.services.iter().map(|name| Need::Service(namespace, name)));
                }
                _ => {}
            }
        }
        needs.retain(|need| !self.meets(*need));
        needs
    }

    /// A workload of the Service's name counts whatever its labels are, so that a slip in them is found.
    pub fn meets(&self, need: Need<'a>) -> bool {
        let has = |role, namespace, name| self.present.contains(&(role, namespace, name));
        match need {
            Need::Service(namespace, name) => has(Role::Service, namespace, name),
            Need::Pods(namespace) => has(Role::Workload, namespace, ""),
            Need::Backends((_, service)) if service.labels.is_empty() => {
                self.addressed.contains(&*service.name)
            }
            Need::Backends((namespace, service)) => {
                let having = service.labels.iter().map(|(key, value)| {
                    self.by_label.get(&(key.as_str(), value.as_str())).map_or(&[][..], Vec::as_slice)
                });
                let fits = |(own, workload): &Placed| {
                    *own == namespace && selects(&service.labels, &workload.labels)
                };
                has(Role::Workload, namespace, &service.name)
                    || having.min_by_key(|all| all.len()).unwrap_or_default().iter().any(fits)
            }
        }
    }
}
