//! What the answer says of the things that could not be seen.

use std::collections::BTreeSet;

use super::{Case, Code, Finding};
use crate::snapshot::{View, ViewPart};
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn finding(case: &Case) -> Option<Finding> {
    let mut sentences = vec![why(&case.unseen, &case.snapshot().view)?];
    if case.uses_templates() && case.unseen.contains(&ViewPart::Pods) {
        sentences.push(t!("diagnosis-unseen-pods"));
    }
    if case.unseen.contains(&ViewPart::Nodes) {
        sentences.push(t!("diagnosis-unseen-nodes"));
    }
    if case.unseen.contains(&ViewPart::Slices) && !case.is_in_the_dark() {
        sentences.push(t!("diagnosis-unseen-slices"));
    }
    Some(Finding::note(Code::NotSeen, sentences.join(" ")))
}

/// For an answer about many Services, which leaves out their notes.
pub fn unseen_in_cluster(view: &View) -> Option<String> {
    (!view.from_files && !view.unseen.is_empty())
        .then(|| t!("diagnosis-unseen-in-cluster", kinds = named(&view.unseen)))
}

fn why(parts: &BTreeSet<ViewPart>, view: &View) -> Option<String> {
    let (unserved, hidden): (BTreeSet<ViewPart>, BTreeSet<ViewPart>) =
        parts.iter().partition(|part| view.unserved.contains(part));
    let mut sentences = Vec::new();
    if !hidden.is_empty() {
        let kinds = named(&hidden);
        sentences.push(if view.from_files {
            t!("diagnosis-unseen-in-files", kinds)
        } else {
            t!("diagnosis-unseen-forbidden", kinds)
        });
    }
    if !unserved.is_empty() {
        sentences.push(t!("diagnosis-unseen-unserved", kinds = named(&unserved)));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn named(parts: &BTreeSet<ViewPart>) -> String {
    let name = |part: &ViewPart| match part {
        ViewPart::Pods => t!("diagnosis-kind-pods"),
        ViewPart::Nodes => t!("diagnosis-kind-nodes"),
        ViewPart::OtherNamespaces => t!("diagnosis-kind-other-namespaces"),
        ViewPart::Workloads => t!("diagnosis-kind-workloads"),
        other => other.to_string(),
    };
    some_of(parts.iter().map(name), parts.len())
}
