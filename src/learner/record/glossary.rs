//! What the words of a record are on the cluster that it is played on.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::format::{Meaning, NODES, ObjectDescription, ObjectMark, RecordedObject, Referent};
use super::marks::{Census, likeness};
use super::state::{RecordedState, Seen};
use super::words;
use crate::snapshot::Family;
use crate::task::{Namespaces, Values};

/// So that no record can make much text out of little.
const MOST_IN_A_GROUP: usize = 16;
const LONGEST_NAME: usize = 253;
const LONGEST_ANSWER: usize = 32_000;

pub struct Glossary<'a> {
    names: &'a BTreeMap<String, Meaning>,
    namespaces: &'a Namespaces,
    named_pods: Values,
    /// As it was when the step began.
    pub first: RecordedState,
    words: BTreeMap<String, String>,
    /// The UIDs of the objects that a word stands for already.
    taken: BTreeSet<String>,
}

impl<'a> Glossary<'a> {
    pub(super) fn new(
        names: &'a BTreeMap<String, Meaning>,
        namespaces: &'a Namespaces,
        named_pods: Values,
        first: &RecordedState,
    ) -> Self {
        let (words, taken) = Default::default();
        let mut glossary = Self { names, namespaces, named_pods, first: first.clone(), words, taken };
        glossary.learn(first, false);
        glossary
    }

    /// Finds the things that the step's changes have brought about by now.
    pub fn look_again(&mut self, now: &RecordedState) {
        self.learn(now, true);
    }

    /// The words that stand for nothing here.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.names.keys().filter(|word| !self.words.contains_key(*word)).map(String::as_str)
    }

    pub fn answer(&self, typed: &str) -> String {
        words::replace(typed, &self.words, |_, here| here.clone()).chars().take(LONGEST_ANSWER).collect()
    }

    /// Only an answer can name a group.
    pub fn value(&self, value: &Value) -> Value {
        let single = |word: &str, here: &String| if here.contains(',') { word } else { here }.to_owned();
        words::in_strings(value, &mut |text| words::replace(text, &self.words, single))
    }

    pub fn target(&self, target: &RecordedObject) -> RecordedObject {
        RecordedObject {
            name: self.words.get(&target.name).unwrap_or(&target.name).clone(),
            ..target.clone()
        }
    }

    fn learn(&mut self, state: &RecordedState, is_later: bool) {
        let named_pods = self.named_pods.clone();
        let census = Census { state, named_pods: &named_pods };
        let marks = state.objects.iter().map(|seen| (seen.uid.as_str(), census.marks(seen))).collect();
        let search = Search { census, marks };
        let mut open: Vec<_> = (self.names.iter())
            .filter(|(word, meaning)| (is_later || !meaning.is_new) && !self.words.contains_key(*word))
            .collect();
        // An address is found through the name of its holder.
        open.sort_by_key(|(_, meaning)| matches!(meaning.thing, Referent::Address { .. }));
        for (word, meaning) in open {
            let here = self.find(meaning, &search);
            self.words.extend(here.map(|here| (word.clone(), here)));
        }
    }

    fn find(&mut self, meaning: &Meaning, search: &Search) -> Option<String> {
        match &meaning.thing {
            Referent::Namespace => Some(self.namespaces.own.clone()),
            Referent::OtherNamespace => self.namespaces.other.clone(),
            Referent::AfterNamespace { suffix } => {
                Some(format!("{}{suffix}", self.namespaces.own)).filter(|name| name.len() <= LONGEST_NAME)
            }
            Referent::ClusterDomain => Some(self.namespaces.domain.clone()),
            Referent::Address { of, family } => {
                let mut addresses = search.census.state.find(&self.target(of))?.addresses.iter();
                addresses.find(|own| Family::of(**own) == *family).map(ToString::to_string)
            }
            Referent::PodsOnNode(wanted) => {
                let pods = search.census.siblings(wanted).into_iter();
                let there = pods.filter(|pod| search.is_on(wanted, pod));
                let names: Vec<&str> =
                    there.take(MOST_IN_A_GROUP).map(|pod| pod.target.name.as_str()).collect();
                (!names.is_empty()).then(|| names.join(","))
            }
            Referent::Object(wanted) => {
                let is_free = |seen: &Seen| !self.taken.contains(&seen.uid);
                // A smaller cluster has to let one Node stand for two.
                let mut siblings = search.census.siblings(wanted);
                siblings.retain(|seen| is_free(seen) || seen.target.is(NODES));
                let best = siblings.into_iter().rev().max_by_key(|seen| {
                    let is_new = self.first.by_uid(&seen.uid).is_none();
                    (is_new == meaning.is_new, search.likeness(wanted, seen), is_free(seen))
                })?;
                self.taken.insert(best.uid.clone());
                Some(best.target.name.clone())
            }
        }
    }
}

struct Search<'a> {
    census: Census<'a>,
    /// By UID.
    marks: BTreeMap<&'a str, BTreeMap<ObjectMark, Value>>,
}

impl Search<'_> {
    fn likeness(&self, wanted: &ObjectDescription, seen: &Seen) -> Vec<bool> {
        self.marks.get(seen.uid.as_str()).map(|found| likeness(&wanted.marks, found)).unwrap_or_default()
    }

    /// A group is told by its node and by nothing else, so that no record can select pods by what is wrong with them.
    fn is_on(&self, wanted: &ObjectDescription, pod: &Seen) -> bool {
        let node = self.marks.get(pod.uid.as_str()).and_then(|found| found.get(&ObjectMark::Node));
        !pod.is_terminating && node.is_some() && node == wanted.marks.get(&ObjectMark::Node)
    }
}
