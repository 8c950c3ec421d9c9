//! The verdicts on the Services that were asked about, and what is said of the files that they came from.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::ops::Deref;

use k8s_openapi::api::core::v1::Service;

use super::dump::{Environment, FileFinding, PassedOver, Place};
use crate::diagnosis::{Diagnosis, Finding, Health, Severity};
use crate::snapshot::Object;
use crate::support::error::Exit;

/// A Service, with the number of its environment.
pub(super) type Asked<'a> = (usize, &'a Service);

pub struct Judged<'a> {
    pub(super) diagnosis: Diagnosis<'a>,
    pub(super) environment: &'a Environment,
}

impl<'a> Deref for Judged<'a> {
    type Target = Diagnosis<'a>;

    fn deref(&self) -> &Self::Target {
        &self.diagnosis
    }
}

impl Judged<'_> {
    pub fn place(&self) -> Option<&Place> {
        self.environment.place_of(self.case.service)
    }

    pub fn place_of(&self, finding: &Finding) -> Option<Place> {
        self.environment.place_of_finding(self.case.service, finding)
    }
}

struct Verdict<'a> {
    asked: Asked<'a>,
    /// Of a healthy Service among several it is not held, since those would take a tenth of the memory.
    held: Option<Box<Judged<'a>>>,
}

pub struct Explanation<'a> {
    pub file_findings: Vec<&'a FileFinding>,
    pub passed_over: Vec<PassedOver>,
    /// The kinds that the cluster did not show, in a sentence or two.
    pub unseen: Option<String>,
    pub is_of_files: bool,
    pub(super) is_sweep: bool,
    verdicts: Vec<Verdict<'a>>,
    has_environments: bool,
    judge: &'a dyn Fn(Asked<'a>) -> Judged<'a>,
}

/// Of one Service's verdicts in several environments, the highest counts.
fn rank(held: Option<&Judged>) -> u8 {
    match held.map(|judged| judged.health()) {
        Some(Health::Unknown) => 0,
        Some(Health::Healthy) | None => 1,
        Some(Health::Faulty) => 2,
    }
}

impl<'a> Explanation<'a> {
    pub(super) fn new(services: &[Asked<'a>], judge: &'a dyn Fn(Asked<'a>) -> Judged<'a>) -> Self {
        let (mut verdicts, mut doubts) = (Vec::<Verdict>::new(), Vec::new());
        let mut numbers: HashMap<(&Place, &str), usize> = HashMap::new();
        let has_environments = services.first().map(|own| own.0) != services.last().map(|own| own.0);
        for &asked in services {
            let judged = judge(asked);
            let is_troubled = judged.health() != Health::Healthy;
            if is_troubled && let Some(doubt) = judged.environment.doubt(&judged) {
                doubts.push((asked.1.name(), doubt));
                continue;
            }
            let place = has_environments.then(|| judged.environment.place_of(asked.1)).flatten();
            let verdict =
                Verdict { asked, held: (is_troubled || services.len() == 1).then(|| Box::new(judged)) };
            match place.map(|place| numbers.entry((place, asked.1.name()))) {
                Some(Entry::Occupied(earlier)) if verdicts[*earlier.get()].asked.0 != asked.0 => {
                    let earlier = &mut verdicts[*earlier.get()];
                    if rank(verdict.held.as_deref()) > rank(earlier.held.as_deref()) {
                        *earlier = verdict;
                    }
                }
                entry => {
                    entry.map(|entry| entry.insert_entry(verdicts.len()));
                    verdicts.push(verdict);
                }
            }
        }
        if let [only] = &mut verdicts[..] {
            only.held.get_or_insert_with(|| Box::new(judge(only.asked)));
        }
        // Each overlay of a base raises the same doubt.
        let mut seen = HashSet::new();
        doubts.retain(|(name, doubt)| seen.insert((*name, doubt.place.clone())));
        let passed_over: Vec<_> = doubts.into_iter().map(|(_, doubt)| doubt).collect();
        Self {
            file_findings: Vec::new(),
            passed_over,
            unseen: None,
            has_environments,
            is_of_files: false,
            is_sweep: false,
            verdicts,
            judge,
        }
    }

    pub fn checked(&self) -> usize {
        self.verdicts.len()
    }

    /// The Services that are not healthy.
    pub fn troubled(&self) -> impl Iterator<Item = &Judged<'a>> {
        let held = self.verdicts.iter().filter_map(|verdict| verdict.held.as_deref());
        held.filter(|judged| judged.health() != Health::Healthy)
    }

    /// If one Service was asked about, or there is only one.
    pub fn single(&self) -> Option<&Judged<'a>> {
        match &self.verdicts[..] {
            [only] if !self.is_sweep => only.held.as_deref(),
            _ => None,
        }
    }

    /// With `-A`, only those that are not healthy.
    pub fn listed<T>(&self, show: impl Fn(&Judged<'a>) -> T) -> impl Iterator<Item = T> {
        self.verdicts.iter().filter_map(move |verdict| match &verdict.held {
            Some(judged) => (!self.is_sweep || judged.health() != Health::Healthy).then(|| show(judged)),
            None => (!self.is_sweep).then(|| show(&(self.judge)(verdict.asked))),
        })
    }

    /// The first thing that kept a part of a named file from being read.
    pub fn bad_input(&self) -> Option<&FileFinding> {
        self.file_findings.iter().copied().find(|finding| finding.is_bad_input)
    }

    pub fn refusals(&self) -> usize {
        self.file_findings.iter().filter(|finding| finding.severity != Severity::Note).count()
    }

    pub fn exit(&self) -> Exit {
        // A repository has folders whose Services lead to pods that are installed elsewhere.
        let counts = |judged: &&Judged| {
            let is_apart =
                self.has_environments && judged.health() == Health::Unknown && !judged.case.is_applied();
            !judged.is_excused() && !is_apart
        };
        match self.troubled().filter(counts).map(|judged| judged.health()).max() {
            _ if self.bad_input().is_some() => Exit::BadInput,
            _ if self.refusals() > 0 => Exit::NotSolved,
            Some(Health::Faulty) => Exit::NotSolved,
            Some(Health::Unknown) => Exit::CouldNotCheck,
            _ if self.is_of_files && self.verdicts.is_empty() => Exit::CouldNotCheck,
            _ => Exit::Passed,
        }
    }
}
