//! A task whose faults are drawn by lot, and the plain task that one number makes of it.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::variables::rewrite;
use super::{Change, Check, Expect, Fix, FixLine, SPEC_FILE, StepFixes, Task, Truth};
use crate::support::error::Result;
use crate::support::text::sha256;

/// Enough to meet every fault of any sensible draw.
const SEEDS_TO_TRY: u64 = 100;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The step in which the faults are mended.
    pub step: String,
    /// What `${target}` can stand for.
    pub targets: Vec<String>,
    /// For each target that is hit, how many faults it gets.
    pub hands: Vec<usize>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub id: String,
    /// Only faults of different groups share a target. One without a group shares with none.
    pub group: Option<String>,
    /// The code with which the step is refused while this fault alone is left.
    pub symptom: String,
    /// Other ways to name it in an answer.
    #[serde(default)]
    pub also: Vec<String>,
    /// Made to the start's manifests before they are applied.
    pub changes: Vec<Change>,
    /// Added to the step, or put in the place of a check with the same id.
    #[serde(default)]
    pub checks: Vec<Check>,
}

/// What a number drew.
#[derive(Clone, Debug, Default)]
pub struct Deal {
    pub seed: u64,
    /// The ids of each target's faults.
    pub faults: BTreeMap<String, BTreeSet<String>>,
    pub(super) changes: Vec<Change>,
}

impl Draw {
    /// By hashes, so that a number draws the same on every machine and in every release.
    pub(super) fn hands(&self, seed: u64) -> Option<Vec<(&str, Vec<&Fault>)>> {
        let rank = |name: &str| sha256(format!("{seed}/{name}").as_bytes());
        let mut targets: Vec<&str> = self.targets.iter().map(String::as_str).collect();
        targets.sort_by_cached_key(|target| rank(target));
        let mut deck: Vec<&Fault> = self.faults.iter().collect();
        deck.sort_by_cached_key(|fault| rank(&fault.id));
        let mut deal = |(index, size): (usize, &usize)| {
            let mut hand: Vec<&Fault> = Vec::new();
            while hand.len() < *size {
                let fits = |fault: &&Fault| {
                    (*size == 1 || fault.group.is_some()) && hand.iter().all(|held| held.group != fault.group)
                };
                let next = deck.iter().position(fits)?;
                hand.push(deck.remove(next));
            }
            Some((*targets.get(index)?, hand))
        };
        self.hands.iter().enumerate().map(&mut deal).collect()
    }

    /// A few numbers that between them draw every fault.
    pub fn covering_seeds(&self) -> Vec<u64> {
        let mut unmet: BTreeSet<&str> = self.faults.iter().map(|fault| fault.id.as_str()).collect();
        let drawn = |seed| self.hands(seed).into_iter().flatten().flat_map(|(_, hand)| hand);
        let mut seeds = Vec::new();
        loop {
            let gain = |seed| drawn(seed).filter(|fault| unmet.contains(fault.id.as_str())).count();
            let best = (1..=SEEDS_TO_TRY).rev().max_by_key(|seed| gain(*seed)).filter(|seed| gain(*seed) > 0);
            let Some(seed) = best else { return seeds };
            for fault in drawn(seed) {
                unmet.remove(fault.id.as_str());
            }
            seeds.push(seed);
        }
    }
}

impl Task {
    /// The task that this number draws. One without a draw stays as it is.
    pub fn drawn(mut self, seed: u64) -> Result<Self> {
        let Some(draw) = self.spec.draw.take() else { return Ok(self) };
        let failed = |problem: String| self.folder.mistake(SPEC_FILE, problem);
        let hands = draw
            .hands(seed)
            .ok_or_else(|| failed("its draw has too few faults or targets for its hands".to_owned()))?;
        let mut deal = Deal { seed, ..Deal::default() };
        let mut dealt: Vec<(Fault, StepFixes, bool)> = Vec::new();
        for (target, hand) in &hands {
            for fault in hand {
                let fixes = self.fixes.faults.get(&fault.id).cloned().unwrap_or_default();
                let (fault, fixes) =
                    with(&(Fault::clone(fault), fixes), "${target}", target).map_err(failed)?;
                deal.faults.entry((*target).to_owned()).or_default().insert(fault.id.clone());
                deal.changes.extend(fault.changes.clone());
                dealt.push((fault, fixes, hand.len() > 1));
            }
        }
        let targets = deal.faults.keys().cloned().collect::<Vec<_>>().join(" ");
        self.fixes.steps = with(&self.fixes.steps, "${drawn-targets}", &targets).map_err(failed)?;

        let alone = dealt.iter().find(|(_, _, is_stacked)| !is_stacked);
        self.spec.symptom = alone.map(|(fault, ..)| fault.symptom.clone());
        for step in &mut self.spec.steps {
            for check in dealt.iter().flat_map(|(fault, ..)| &fault.checks).filter(|_| step.id == draw.step) {
                match step.checks.iter_mut().find(|own| own.id == check.id) {
                    Some(own) => own.clone_from(check),
                    None => step.checks.insert(0, check.clone()),
                }
            }
            step.checks.iter_mut().for_each(|check| teach_names(check, &draw));
        }
        combine(self.fixes.steps.entry(draw.step).or_default(), &dealt);
        self.deal = Some(deal);
        Ok(self)
    }
}

fn with<T: Serialize + DeserializeOwned>(
    value: &T,
    variable: &str,
    text: &str,
) -> std::result::Result<T, String> {
    rewrite(value, &|own| Ok(own.replace(variable, text)))
}

fn teach_names(check: &mut Check, draw: &Draw) {
    let Expect::Answer(question) = &mut check.expect else { return };
    for part in question.parts.iter_mut().filter(|part| matches!(part.truth, Truth::Drawn(_))) {
        part.also.extend(draw.faults.iter().map(|fault| (fault.id.clone(), fault.also.clone())));
    }
}

/// Each fault's own fixes are tried with all the others mended; and of stacked faults, each is left in turn.
fn combine(step: &mut StepFixes, dealt: &[(Fault, StepFixes, bool)]) {
    let all_but = |left: &str| -> Vec<FixLine> {
        let others = dealt.iter().filter(|(fault, ..)| fault.id != left);
        others.flat_map(|(_, fixes, _)| fixes.solution.clone()).collect()
    };
    for fix in step.right.iter_mut().chain(&mut step.wrong) {
        fix.run.splice(..0, all_but(""));
    }
    step.solution.splice(..0, all_but(""));
    for (fault, fixes, is_stacked) in dealt {
        let among_others = |fix: &Fix| Fix {
            name: format!("{}: {}", fault.id, fix.name),
            run: [all_but(&fault.id), fix.run.clone()].concat(),
            ..fix.clone()
        };
        let left =
            Fix { name: "left as it is".to_owned(), code: Some(fault.symptom.clone()), ..Fix::default() };
        step.right.extend(fixes.right.iter().map(among_others));
        step.wrong.extend(fixes.wrong.iter().chain(is_stacked.then_some(&left)).map(among_others));
    }
}
