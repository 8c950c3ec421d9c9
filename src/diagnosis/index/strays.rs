//! Objects that are meant for a Service, and belong to none.

use std::collections::BTreeSet;

use crate::diagnosis::likeness::Lookalikes;

pub struct Strays<T> {
    all: Vec<T>,
    by_word: Lookalikes,
}

impl<T> Default for Strays<T> {
    fn default() -> Self {
        Self { all: Vec::new(), by_word: Lookalikes::default() }
    }
}

impl<T: Copy> Strays<T> {
    pub fn of<'a>(all: Vec<T>, words: impl Fn(T) -> Vec<&'a str>) -> Self {
        let each =
            all.iter().zip(0..).flat_map(|(stray, at)| words(*stray).into_iter().map(move |word| (word, at)));
        Self { by_word: Lookalikes::of(each), all }
    }

    /// A few candidates, which the caller still has to judge.
    pub fn near(&self, name: &str) -> Vec<T> {
        if self.all.is_empty() {
            return Vec::new();
        }
        let positions: BTreeSet<usize> = self.by_word.near(name).collect();
        positions.into_iter().filter_map(|position| self.all.get(position).copied()).collect()
    }

    pub fn only(&self) -> Option<T> {
        self.all.first().copied().filter(|_| self.all.len() == 1)
    }
}
