//! `task test`: shows on a real cluster that a task gives each of its fixes the verdict that it claims.

mod cheating;
mod cheats;
mod error;
pub mod import;
mod kubectl;
mod lane;
mod pair;
mod repeat;
mod solve;

use std::cell::Cell;
use std::collections::BTreeSet;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;

use crate::cluster::{ClusterOptions, tools};
use crate::engine::{Scratch, Workspace};
use crate::support::error::{Error, Exit, Result};
use crate::task::{Draw, Fix, Task, VARIANTS_FILE, Variants};
use lane::{Lane, TestCluster};
pub use solve::solve;

/// A task with more fixes than this is proved in several namespaces.
const FIXES_IN_A_LANE: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Coverage {
    /// Every fix, the cheats, and the solutions of several variants
    #[default]
    All,
    /// Every fix
    Fixes,
    /// The solutions, and the cheats
    Cheats,
    /// The solutions, and the fixes whose verdict rests on probes, traffic or a real kubelet
    Kubelet,
    /// The solutions alone
    Solutions,
    /// Every fix, in each of several variants
    Variants,
}

pub struct Order {
    pub tasks: Vec<Task>,
    pub scope: Coverage,
    /// For tasks with a draw; by default, a few numbers that between them draw every fault.
    pub seeds: Vec<u64>,
    /// With any, only these are tried, and not the task as it is written.
    pub variants: Vec<u64>,
    pub jobs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClaimStatus {
    Held,
    /// This cluster cannot show it.
    NotChecked,
    /// The cluster failed.
    Error,
    Broken,
}

/// One thing that a task claims.
#[derive(Clone, Debug, Serialize)]
pub struct Claim {
    pub step: String,
    pub name: String,
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<u64>,
    pub status: ClaimStatus,
    /// The code of the refusal, if there was one.
    pub code: Option<String>,
    /// Why it did not hold; or, if it did, a note.
    pub message: Option<String>,
    /// Of a cheat, which holds if it is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commands: Option<Vec<String>>,
    /// In a course of scripts, what to type to see it fail.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub repeat: Vec<String>,
}

pub struct TaskProof {
    pub task: String,
    pub claims: Vec<Claim>,
    pub cheats: Vec<Claim>,
    /// A cheat that passes is a failure, as opposed to a warning.
    pub forbids_cheats: bool,
}

pub struct Proof {
    /// In the order in which they were asked for.
    pub tasks: Vec<TaskProof>,
    pub has_kubelets: bool,
}

impl TaskProof {
    /// Those that decide whether the task passes.
    pub fn binding(&self) -> impl Iterator<Item = &Claim> {
        self.claims.iter().chain(self.cheats.iter().filter(|_| self.forbids_cheats))
    }
}

impl Proof {
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.tasks.iter().flat_map(|own| &own.claims)
    }

    pub fn exit(&self) -> Exit {
        match self.tasks.iter().flat_map(TaskProof::binding).map(|claim| claim.status).max() {
            Some(ClaimStatus::Broken) => Exit::NotSolved,
            Some(ClaimStatus::Error) => Exit::CouldNotCheck,
            _ if self.claims().all(|claim| claim.status != ClaimStatus::Held) => Exit::CouldNotCheck,
            _ => Exit::Passed,
        }
    }
}

pub async fn prove(workspace: &Workspace, order: &Order, cluster_options: &ClusterOptions) -> Result<Proof> {
    let mut lanes = Vec::new();
    for task in &order.tasks {
        let covering = Variants::of(&task.folder)?.map(|own| own.covering_numbers()).unwrap_or_default();
        let (numbers, scope) = match order.scope {
            _ if !order.variants.is_empty() && task.has_variants() => (order.variants.clone(), order.scope),
            Coverage::Variants => (covering, Coverage::Fixes),
            scope => {
                lanes.extend(plan(task, scope, &order.seeds)?);
                (if scope == Coverage::All { covering } else { Vec::new() }, Coverage::Solutions)
            }
        };
        for number in numbers {
            let seeds = if order.seeds.is_empty() { &[number][..] } else { &order.seeds };
            lanes.extend(plan(&task.clone().varied(Some(number))?, scope, seeds)?);
        }
    }
    if lanes.is_empty() {
        return Err(Error::Usage(format!(
            "None of these tasks has a {VARIANTS_FILE}. Choose another `--only`."
        )));
    }
    let scratch = Scratch::open(workspace, cluster_options).await?;
    let proof = run(workspace, &scratch, order, lanes).await;
    scratch.close(&workspace.meter).await.and(proof)
}

/// Refuses what needs consent before there is a cluster.
fn plan(task: &Task, scope: Coverage, seeds: &[u64]) -> Result<Vec<Lane>> {
    if !task.has_solutions() {
        let problem =
            "it is the students' edition, which has no fix to test. Name the task that it was made from.";
        return Err(Error::BadTask { file: task.folder.location.clone(), problem: problem.to_owned() });
    }
    let is_wanted = |fix: &Fix| match scope {
        Coverage::All | Coverage::Fixes | Coverage::Variants => true,
        Coverage::Kubelet => fix.needs_kubelet || fix.probes_or_traffic,
        Coverage::Cheats | Coverage::Solutions => false,
    };
    let seeds = |draw: &Draw| if seeds.is_empty() { draw.covering_seeds() } else { seeds.to_vec() };
    let mut lanes: Vec<Lane> = Vec::new();
    for seed in task.spec.draw.as_ref().map_or(vec![0], seeds) {
        let task = task.clone().drawn(seed)?;
        task.require_consent_to_start()?;
        task.require_consent_to_grant()?;
        let mut fixes = Vec::new();
        for step in 0..task.spec.steps.len() {
            let own = task.fixes_of(step);
            own.lines().try_for_each(|line| task.require_consent_to_run(line))?;
            fixes.extend(own.others().filter(|fix| is_wanted(fix)).map(|fix| (step, fix.clone())));
        }
        // A fix that only reads is tried on the way through the solutions.
        let (on_the_way, apart): (Vec<_>, Vec<_>) = fixes.into_iter().partition(|(_, fix)| fix.only_reads());
        let mut chunks = apart.chunks(FIXES_IN_A_LANE).map(<[_]>::to_vec);
        lanes.push(Lane {
            task: task.clone(),
            walk: Some(on_the_way),
            apart: chunks.next().unwrap_or_default(),
            cheats: false,
        });
        lanes.extend(chunks.map(|apart| Lane { task: task.clone(), walk: None, apart, cheats: false }));
        // Every draw ends in the same solved state.
        if matches!(scope, Coverage::All | Coverage::Cheats) && lanes.iter().all(|lane| !lane.cheats) {
            lanes.push(Lane { task, walk: None, apart: Vec::new(), cheats: true });
        }
    }
    Ok(lanes)
}

async fn run(workspace: &Workspace, scratch: &Scratch, order: &Order, lanes: Vec<Lane>) -> Result<Proof> {
    let api = &scratch.cluster.api;
    let has_kubelets = scratch.cluster.has_kubelets().await?;
    let test_cluster =
        TestCluster { scratch, kubectl: tools::kubectl(api.version, &workspace.meter).await?, has_kubelets };
    let (total, done) = (lanes.len(), Cell::new(0));
    let in_turn = async |group: Vec<Lane>| {
        let mut claims = Vec::new();
        for lane in group {
            claims.push((lane.task.id.clone(), Box::pin(lane.run(&test_cluster)).await?));
            done.set(done.get() + 1);
            workspace.meter.stage(&format!(
                "Testing: {} of {total} namespaces done, the last for {}",
                done.get(),
                lane.task.id
            ));
        }
        Result::Ok(claims)
    };
    workspace.meter.stage("Testing");
    // Each as it was first drawn.
    let mut paired: Vec<Task> = lanes
        .iter()
        .map(|lane| &lane.task)
        .filter(|task| task.variant.is_none() && pair::is_worth_trying(task))
        .cloned()
        .collect();
    paired.dedup_by(|one, other| one.id == other.id);
    let runs_alone = |task: &Task| task.changes_nodes() || task.mentions_a_node_port();
    let (groups, alone) = crate::engine::lanes(lanes, |lane| &lane.task, runs_alone);
    let mut found: Vec<_> =
        stream::iter(groups).map(&in_turn).buffer_unordered(order.jobs).try_concat().await?;
    found.extend(in_turn(alone).await?);

    // Only then is a failure of two copies known to come from their being two.
    paired.retain(|task| {
        let standings = || {
            claims_of(task, &found)
                .into_iter()
                .filter(|claim| claim.commands.is_none())
                .map(|claim| claim.status)
        };
        standings().any(|own| own == ClaimStatus::Held)
            && standings().all(|own| own <= ClaimStatus::NotChecked)
    });
    let in_pairs = async |group: Vec<Task>| {
        let mut claims = Vec::new();
        for task in group {
            workspace.meter.stage(&format!("Testing two copies of {} at once", task.id));
            claims.push((task.id.clone(), vec![Box::pin(pair::run(&task, &test_cluster)).await?]));
        }
        Result::Ok(claims)
    };
    let (groups, alone) = crate::engine::lanes(paired, |task| task, runs_alone);
    let pairs = stream::iter(groups).map(&in_pairs).buffer_unordered(order.jobs.div_ceil(2));
    found.extend(pairs.try_concat().await?);
    found.extend(in_pairs(alone).await?);

    let of = |task: &Task| {
        let (cheats, mut claims): (_, Vec<Claim>) =
            claims_of(task, &found).into_iter().partition(|claim| claim.commands.is_some());
        // The lane of the cheats meets the same obstacle as the first.
        let mut said = BTreeSet::new();
        claims.retain(|own| {
            own.message.is_none()
                || said.insert((
                    own.step.clone(),
                    own.name.clone(),
                    own.seed,
                    own.variant,
                    own.message.clone(),
                ))
        });
        let forbids_cheats = task.fixes.cheats.is_some() || task.spec.guards.is_some();
        TaskProof { task: task.id.clone(), claims, cheats, forbids_cheats }
    };
    let is_tried = |task: &&Task| order.scope != Coverage::Variants || task.has_variants();
    let tasks = order.tasks.iter().filter(is_tried).map(of).collect();
    Ok(Proof { tasks, has_kubelets })
}

fn claims_of(task: &Task, found: &[(String, Vec<Claim>)]) -> Vec<Claim> {
    found.iter().filter(|(id, _)| *id == task.id).flat_map(|(_, claims)| claims.clone()).collect()
}
