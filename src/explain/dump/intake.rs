//! Takes the objects of one document into a collection, and notes where each stands.

use lazy_regex::regex_is_match;
use serde_json::Value;

use super::collection::Collection;
use super::documents::DumpDocument;
use super::lines::{Address, Lines};
use super::object::kind_by_shape;
use super::outline::{Outline, Role, is_stored, way_to_pods};
use super::overlay::Overlay;
use super::remark::Place;
use super::walk::Found;

/// How the objects of a file are to be taken.
#[derive(Clone, Copy)]
pub(super) struct Manner<'a> {
    pub file: &'a Place,
    /// A file in a folder may be anything.
    pub is_named: bool,
    pub overlay: Option<&'a Overlay>,
}

pub(super) enum Rejection {
    Patch,
    Placeholder,
    Wrong(String),
}

pub(super) struct Intake<'a> {
    collection: &'a mut Collection,
    manner: Manner<'a>,
    lines: Lines<'a>,
    pub outlines: Vec<Outline>,
    /// Each with its line.
    pub rejected: Vec<(usize, Rejection)>,
    /// A patch of a workload seldom names one. The objects come without theirs.
    names_an_image: bool,
    pub has_stored: bool,
    pub has_manifests: bool,
}

impl<'a> Intake<'a> {
    pub fn new(collection: &'a mut Collection, manner: Manner<'a>, document: &DumpDocument<'a>) -> Self {
        let lines = Lines::new(document.text, document.line);
        let names_an_image = manner.is_named || document.text.contains("image");
        let (outlines, rejected) = Default::default();
        Self {
            collection,
            manner,
            lines,
            outlines,
            rejected,
            names_an_image,
            has_stored: false,
            has_manifests: false,
        }
    }

    pub fn take(&mut self, found: Found) {
        match found {
            Found::Object { object, listed_as, address } => self.add(object, listed_as.as_deref(), address),
            Found::List(kind) => self.collection.saw_list_of(&kind),
            Found::Deletion(revision) => self.collection.saw_deletion_of(revision),
        }
    }

    fn add(&mut self, mut object: Value, listed_as: Option<&str>, address: Address) {
        let Some(kind) =
            object["kind"].as_str().or(listed_as).or_else(|| kind_by_shape(&object)).map(str::to_owned)
        else {
            return;
        };
        let (stored, in_folder) = (is_stored(&object), !self.manner.is_named);
        if in_folder && !stored && listed_as.is_none() && !object["apiVersion"].is_string() {
            return;
        }
        *(if stored { &mut self.has_stored } else { &mut self.has_manifests }) = true;
        let (role, line) = (Role::of(&kind, &object), self.lines.of(address));
        match (role, self.manner.overlay) {
            (Some(Role::Service), _) if !stored && has_placeholder(&object["spec"]) => {
                return self.rejected.push((line, Rejection::Placeholder));
            }
            (_, Some(overlay)) => overlay.apply(&kind, &mut object),
            (Some(role), None)
                if in_folder && !stored && is_fragment(role, &kind, &object, self.names_an_image) =>
            {
                return self.rejected.push((line, Rejection::Patch));
            }
            _ => {}
        }
        // The bulk of a dump, which no finding points at.
        let role = role.filter(|role| !(stored && matches!(role, Role::Workload | Role::Addresses)));
        let outline = role.map(|role| Outline::new(role, &kind, &object, self.manner.file.at(line)));
        match self.collection.add(object, Some(&kind)) {
            Ok(()) => self.outlines.extend(outline),
            Err(problem) => self.rejected.push((line, Rejection::Wrong(problem))),
        }
    }
}

/// Of Helm, Jinja, `envsubst`, Flux or `sed`.
pub(super) fn is_placeholder(text: &str) -> bool {
    regex_is_match!(r"\{\{|\{%|\$\{|\$\(?[A-Z_]{2}|<[\w -]+>|__[A-Z_]+__|%[A-Z_]+%", text)
}

fn has_placeholder(spec: &Value) -> bool {
    let ports = spec["ports"].as_array().into_iter().flatten();
    let values = ports.chain([&spec["selector"]]).filter_map(Value::as_object).flat_map(|map| map.values());
    values.filter_map(Value::as_str).any(is_placeholder)
}

/// It lacks what every whole object of its kind has, as a file for `kubectl patch` does.
fn is_fragment(role: Role, kind: &str, object: &Value, names_an_image: bool) -> bool {
    let spec = &object["spec"];
    match role {
        Role::Service => {
            ["ports", "clusterIP", "externalName", "selector"].iter().all(|key| spec[key].is_null())
        }
        Role::Workload if kind == "Pod" => !names_an_image,
        Role::Workload if matches!(kind, "Deployment" | "StatefulSet" | "DaemonSet") => {
            spec["selector"].is_null()
                && way_to_pods(kind).iter().fold(object, |part, key| &part[key])["labels"].is_null()
        }
        _ => false,
    }
}
