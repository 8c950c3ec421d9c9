//! Says what the words of a record stand for, of those that another cluster would spell differently.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::format::{
    Meaning, NODES, ObjectDescription, ObjectMark, PODS, RecordedAction, Referent, StepRecord,
};
use super::marks::Census;
use super::state::{RecordedState, Seen};
use super::words;
use crate::snapshot::Family;
use crate::task::{Namespaces, Values};

pub struct Naming<'a> {
    pub before: &'a RecordedState,
    pub after: &'a RecordedState,
    pub namespaces: &'a Namespaces,
    pub named_pods: &'a Values,
}

enum Source<'a> {
    Fixed(Referent),
    Name(&'a Seen),
    Address(&'a Seen, Family),
}

impl<'a> Naming<'a> {
    /// Fills in the record's names, and marks the changes that have to wait for a new thing.
    pub fn explain(&self, record: &mut StepRecord) {
        let known = self.known(record);
        let answered: BTreeSet<String> =
            words::found(record.answer.as_deref().unwrap_or_default(), &known).into_iter().collect();
        let mut names = BTreeMap::new();
        for change in &mut record.changes {
            let mut mentioned = words::found(&change.target.name, &known);
            if let RecordedAction::Create(body) | RecordedAction::Patch(body) = &change.action {
                words::in_strings(body, &mut |text| {
                    mentioned.extend(words::found(text, &known));
                    String::new()
                });
            }
            // An object that the learner makes has the name that they give it, unless that is after the namespace.
            let is_created = matches!(change.action, RecordedAction::Create(_))
                && !matches!(known.get(&change.target.name), Some(Source::Fixed(_)));
            for word in mentioned.iter().filter(|word| !is_created || **word != change.target.name) {
                change.once_settled |= self.add(word, &known, &mut names);
            }
        }
        for meaning in names.values_mut() {
            // A Node that is to be changed is known by its place alone.
            if let Referent::Object(description) = &mut meaning.thing {
                description.marks.remove(&ObjectMark::UnreadyPods);
            }
        }
        let changed: BTreeSet<String> = names.keys().cloned().collect();
        for word in answered.difference(&changed) {
            self.add(word, &known, &mut names);
            if let Some((meaning, Source::Name(pod))) = names.get_mut(word).zip(known.get(word))
                && let Some(group) = self.whole_node(pod, &answered)
            {
                meaning.thing = Referent::PodsOnNode(group);
            }
        }
        record.names = names;
    }

    fn known(&self, record: &StepRecord) -> BTreeMap<String, Source<'a>> {
        let (mut known, text) = (BTreeMap::new(), json!([record.changes, record.answer]).to_string());
        for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
            if let Some(suffix) = word.strip_prefix(&self.namespaces.own).filter(|rest| rest.starts_with('-'))
            {
                known.insert(
                    word.to_owned(),
                    Source::Fixed(Referent::AfterNamespace { suffix: suffix.to_owned() }),
                );
            }
        }
        let all = || self.before.objects.iter().chain(&self.after.objects);
        // Later ones count: an address may have gone to a new pod, and a pod may have its Node's.
        for seen in all().filter(|seen| !seen.target.is(NODES)).chain(self.after.all(NODES)) {
            let source = |address: &std::net::IpAddr| {
                (address.to_string(), Source::Address(seen, Family::of(*address)))
            };
            known.extend(seen.addresses.iter().map(source));
            if seen.stem.is_some() || seen.target.is(NODES) {
                known.insert(seen.target.name.clone(), Source::Name(seen));
            }
        }
        let Namespaces { own, other, domain, .. } = self.namespaces;
        known.insert(own.clone(), Source::Fixed(Referent::Namespace));
        known.extend(other.clone().map(|other| (other, Source::Fixed(Referent::OtherNamespace))));
        known.insert(domain.clone(), Source::Fixed(Referent::ClusterDomain));
        // Beside a Service `web`, the word is not taken for a namespace or a Node of that name.
        for seen in all().filter(|seen| seen.stem.is_none() && !seen.target.is(NODES)) {
            if !seen.target.name.starts_with(&format!("{own}-")) {
                known.remove(&seen.target.name);
            }
        }
        known
    }

    /// Whether the word stands for a new thing.
    fn add(
        &self,
        word: &str,
        known: &BTreeMap<String, Source>,
        names: &mut BTreeMap<String, Meaning>,
    ) -> bool {
        let (thing, is_new) = match known.get(word) {
            None => return false,
            Some(Source::Fixed(thing)) => (Some(thing.clone()), false),
            Some(Source::Name(seen)) => {
                let (census, seen, is_new) = self.earliest(seen);
                (census.describe(seen).map(Referent::Object), is_new)
            }
            Some(Source::Address(seen, family)) => {
                self.add(&seen.target.name, known, names);
                let had_one = self.before.by_uid(&seen.uid).is_some_and(|then| !then.addresses.is_empty());
                (Some(Referent::Address { of: seen.target.clone(), family: *family }), !had_one)
            }
        };
        let Some(thing) = thing else { return false };
        names.entry(word.to_owned()).or_insert(Meaning { thing, is_new });
        is_new
    }

    /// The object as it was when the step began, or else as it is, and whether it is new.
    fn earliest<'s>(&'s self, seen: &'s Seen) -> (Census<'s>, &'s Seen, bool) {
        let then = self.before.by_uid(&seen.uid);
        let state = if then.is_some() { self.before } else { self.after };
        (Census { state, named_pods: self.named_pods }, then.unwrap_or(seen), then.is_none())
    }

    /// How many pods a node gets is chance. So it counts that an answer names all of a workload's there, if not all elsewhere.
    fn whole_node(&self, pod: &Seen, answered: &BTreeSet<String>) -> Option<ObjectDescription> {
        let (census, pod, _) = self.earliest(pod);
        let mut description = census.describe(pod).filter(|_| pod.target.is(PODS))?;
        let is_plain = |own: &Seen| own.is_ready && own.controller.is_some() && !own.is_terminating;
        let siblings: Vec<&Seen> =
            census.siblings(&description).into_iter().filter(|own| !own.is_terminating).collect();
        let is_named = |own: &&Seen| answered.contains(&own.target.name);
        let is_whole = siblings.iter().all(|own| is_plain(own) && (own.node != pod.node || is_named(own)));
        let is_by_place = is_whole
            && !siblings.iter().all(is_named)
            && !description.marks.contains_key(&ObjectMark::NamedPods);
        description.marks.retain(|mark, _| *mark == ObjectMark::Node);
        is_by_place.then_some(description)
    }
}
