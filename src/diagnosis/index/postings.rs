//! Things by the pairs of their labels.

use std::collections::HashMap;

use crate::snapshot::Labels;

pub(super) struct Postings<'a, T>(HashMap<(&'a str, &'a str), Vec<T>>);

impl<T> Default for Postings<'_, T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<'a, T> Postings<'a, T> {
    pub fn under(&mut self, key: &'a str, value: &'a str) -> &mut Vec<T> {
        self.0.entry((key, value)).or_default()
    }

    pub fn having<'s>(&'s self, key: &'s str, value: &'s str) -> &'s [T] {
        let all: &HashMap<(&str, &str), Vec<T>> = &self.0;
        all.get(&(key, value)).map_or(&[], Vec::as_slice)
    }

    /// The shortest list that holds all which have every pair. `None` without a pair.
    pub fn fewest<'s>(
        &'s self,
        pairs: impl IntoIterator<Item = (&'s String, &'s String)>,
    ) -> Option<&'s [T]> {
        pairs.into_iter().map(|(key, value)| self.having(key, value)).min_by_key(|all| all.len())
    }

    /// Of things that were put under one pair of their selector: those that might select these labels.
    pub fn asking<'s>(&'s self, labels: &'s Labels) -> impl Iterator<Item = &'s T> {
        labels.iter().flat_map(|(key, value)| self.having(key, value))
    }

    /// Puts each thing under the pair of its selector that the fewest others share.
    pub fn by_rarest_pair(all: Vec<(&'a Labels, T)>) -> Self {
        let mut counts: HashMap<(&String, &String), usize> = HashMap::new();
        for pair in all.iter().flat_map(|(selector, _)| *selector) {
            *counts.entry(pair).or_default() += 1;
        }
        let mut postings = Self::default();
        for (selector, thing) in all {
            if let Some((key, value)) = selector.iter().min_by_key(|pair| counts.get(pair)) {
                postings.under(key, value).push(thing);
            }
        }
        postings
    }
}

impl<'a, T: Copy + PartialEq> Postings<'a, T> {
    /// A thing's labels have to be added one after another.
    pub fn add(&mut self, labels: &'a Labels, thing: T) {
        for (key, value) in labels {
            let all = self.under(key, value);
            if all.last() != Some(&thing) {
                all.push(thing);
            }
        }
    }
}
