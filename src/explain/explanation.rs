//! The verdicts on the Services that were asked about, and what is said of the files that they came from.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::ops::Deref;

use k8s_openapi::api::core::v1::Service;

use super::dump::{Environment, FileFinding, PassedOver, Place};
use crate::diagnosis::{Diagnosis, Finding, Health, Severity};
use crate::snapshot::Object;
use crate::support::error::Exit;
use crate::support::parallel::in_stretches;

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

impl<'a> Judged<'a> {
    pub fn place(&self) -> Option<&Place> {
        self.environment.place_of(self.case.service)
    }

    pub fn place_of(&self, finding: &Finding) -> Option<Place> {
        self.environment.place_of_finding(self.case.service, finding)
    }

    pub fn verdict(&self) -> ServiceVerdict<'a> {
        self.with(self.findings.clone())
    }

    fn into_verdict(mut self) -> ServiceVerdict<'a> {
        let verdict = self.with(Vec::new());
        self.diagnosis.findings.shrink_to_fit();
        let findings = if verdict.health == Health::Healthy { Vec::new() } else { self.diagnosis.findings };
        ServiceVerdict { findings, ..verdict }
    }

    fn with(&self, findings: Vec<Finding>) -> ServiceVerdict<'a> {
        ServiceVerdict {
            service: self.case.service,
            health: self.health(),
            findings,
            is_applied: self.case.is_applied(),
            is_excused: self.is_excused(),
            environment: self.environment,
        }
    }
}

/// What is kept of a Service among several. The evidence would take most of the memory, so it is worked out
/// again where it is shown.
pub struct ServiceVerdict<'a> {
    pub service: &'a Service,
    pub health: Health,
    pub findings: Vec<Finding>,
    pub is_applied: bool,
    is_excused: bool,
    environment: &'a Environment,
}

impl ServiceVerdict<'_> {
    pub fn place_of(&self, finding: &Finding) -> Option<Place> {
        self.environment.place_of_finding(self.service, finding)
    }
}

type Judge<'a> = &'a (dyn Fn(Asked<'a>) -> Judged<'a> + Sync);

pub struct Explanation<'a> {
    pub file_findings: Vec<&'a FileFinding>,
    pub passed_over: Vec<PassedOver>,
    /// The kinds that the cluster did not show, in a sentence or two.
    pub unseen: Option<String>,
    pub is_of_files: bool,
    pub(super) is_sweep: bool,
    /// Each with the number of its environment.
    verdicts: Vec<(usize, ServiceVerdict<'a>)>,
    /// Where there is one verdict.
    only: Option<Judged<'a>>,
    has_environments: bool,
    judge: Judge<'a>,
}

/// Of one Service's verdicts in several environments, the highest counts.
fn rank(verdict: &ServiceVerdict) -> u8 {
    match verdict.health {
        Health::Unknown => 0,
        Health::Healthy => 1,
        Health::Faulty => 2,
    }
}

fn doubt(judged: &Judged) -> Option<Box<PassedOver>> {
    (judged.health() != Health::Healthy).then(|| judged.environment.doubt(judged).map(Box::new))?
}

impl<'a> Explanation<'a> {
    pub(super) fn new(services: &[Asked<'a>], judge: Judge<'a>) -> Self {
        let only = if let [only] = services { Some(judge(*only)) } else { None };
        let conclude = |asked: &Asked<'a>| {
            let judged = judge(*asked);
            (doubt(&judged), judged.into_verdict())
        };
        let concluded: Vec<Vec<_>> = match &only {
            Some(only) => vec![vec![(doubt(only), only.verdict())]],
            None => in_stretches(services, |some| some.iter().map(conclude).collect()),
        };
        let (mut verdicts, mut doubts) = (Vec::<(usize, ServiceVerdict)>::new(), Vec::new());
        let mut numbers: HashMap<(&Place, &str), usize> = HashMap::new();
        let has_environments = services.first().map(|own| own.0) != services.last().map(|own| own.0);
        for (&(environment, service), (doubt, verdict)) in
            services.iter().zip(concluded.into_iter().flatten())
        {
            if let Some(doubt) = doubt {
                doubts.push((service.name(), *doubt));
                continue;
            }
            let place = has_environments.then(|| verdict.environment.place_of(service)).flatten();
            match place.map(|place| numbers.entry((place, service.name()))) {
                Some(Entry::Occupied(earlier)) if verdicts[*earlier.get()].0 != environment => {
                    let earlier = &mut verdicts[*earlier.get()];
                    if rank(&verdict) > rank(&earlier.1) {
                        *earlier = (environment, verdict);
                    }
                }
                entry => {
                    entry.map(|entry| entry.insert_entry(verdicts.len()));
                    verdicts.push((environment, verdict));
                }
            }
        }
        let only = match &verdicts[..] {
            [(environment, verdict)] => only.or_else(|| Some(judge((*environment, verdict.service)))),
            _ => None,
        };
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
            only,
            judge,
        }
    }

    pub fn checked(&self) -> usize {
        self.verdicts.len()
    }

    /// The Services that are not healthy.
    pub fn troubled(&self) -> impl Iterator<Item = &ServiceVerdict<'a>> {
        self.verdicts.iter().map(|(_, verdict)| verdict).filter(|verdict| verdict.health != Health::Healthy)
    }

    /// If one Service was asked about, or there is only one.
    pub fn single(&self) -> Option<&Judged<'a>> {
        self.only.as_ref().filter(|_| !self.is_sweep)
    }

    /// With `-A`, only those that are not healthy.
    pub fn listed<T>(&self, show: impl Fn(&Judged<'a>) -> T) -> impl Iterator<Item = T> {
        let listed = self.verdicts.iter().filter(|(_, own)| !self.is_sweep || own.health != Health::Healthy);
        listed.map(move |(environment, verdict)| match &self.only {
            Some(only) => show(only),
            None => show(&(self.judge)((*environment, verdict.service))),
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
        let counts = |verdict: &&ServiceVerdict| {
            let is_apart = self.has_environments && verdict.health == Health::Unknown && !verdict.is_applied;
            !verdict.is_excused && !is_apart
        };
        match self.troubled().filter(counts).map(|verdict| verdict.health).max() {
            _ if self.bad_input().is_some() => Exit::BadInput,
            _ if self.refusals() > 0 => Exit::NotSolved,
            Some(Health::Faulty) => Exit::NotSolved,
            Some(Health::Unknown) => Exit::CouldNotCheck,
            _ if self.is_of_files && self.verdicts.is_empty() => Exit::CouldNotCheck,
            _ => Exit::Passed,
        }
    }
}
