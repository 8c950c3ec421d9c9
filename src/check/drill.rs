//! The `drill` check, apart from the doing: its rules over each state, and what it comes to.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{ContainerStatus, Pod};
use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::kind::CheckKind;
use super::objection::Judged;
use super::{CheckResult, Evidence, Facts, Patience, Read, Reason, Status, holds, observation};
use crate::model::workload::{WorkloadKind, configs_of, hindrance, workloads};
use crate::snapshot::OUR_PREFIX;
use crate::snapshot::{
    BuiltInKind, Object, PodExt, intent, is_simulated, kind_named, waiting_reason, within,
};
use crate::support::language::t;
use crate::support::text::sha256;
use crate::task::{Action, Check, Drill, Exec, Holds, Observe, Rule, Task, Values};

/// What a workload and its pods are told from.
const WORKLOAD_KINDS: [&str; 4] = ["pod", "replicaset", "deployment", "statefulset"];
/// Seconds within which a kubelet that is not overloaded has tried a container.
const USUAL_START: i64 = 5;
const ALWAYS_THE_LEARNERS: [&str; 3] = ["deployment", "statefulset", "service"];

impl CheckKind for &Drill {
    /// Its commands are run only while it is.
    fn reads(&self) -> Vec<Read> {
        observation::reads(&self.observe).into_iter().filter(|read| !read.runs_a_command()).collect()
    }

    fn rights(&self, task: &Task) -> Vec<(&'static str, String)> {
        let applied = self.actions.iter().filter_map(|action| task.manifests(action.file()?).ok()).flatten();
        let of_files =
            applied.flat_map(|own| ["get", "create", "patch", "delete"].map(|verb| (verb, own.kind.clone())));
        let watched = followed_kinds(self).into_iter().map(|kind| ("watch", kind));
        let patched = self.actions.iter().flat_map(Action::rights).filter(|(verb, _)| *verb == "patch");
        let undone = patched.map(|(_, kind)| ("get", kind));
        self.actions
            .iter()
            .chain(&self.undo)
            .flat_map(Action::rights)
            .chain(of_files)
            .chain(watched)
            .chain(undone)
            .chain(commands(self).flat_map(|_| Exec::rights()))
            .collect()
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        if self.runs_a_command() && evidence.snapshot.nodes.iter().all(is_simulated) {
            return Status::Objected(Reason::NeedsRealNodes {}.into());
        }
        Status::Deferred(t!("unchecked-drill", what = announcement(id, evidence)))
    }
}

pub fn commands(drill: &Drill) -> impl Iterator<Item = Read> {
    observation::reads(&drill.observe).into_iter().filter(Read::runs_a_command)
}

/// What it is about to do, in the task's words.
pub fn announcement(id: &str, evidence: Evidence) -> String {
    evidence.sentence(evidence.task.prose.drill(id), Values::new())
}

/// A drill's rules, with the values that it began with.
pub struct DrillRules<'a> {
    check: &'a Check,
    drill: &'a Drill,
    facts: Facts,
}

impl<'a> DrillRules<'a> {
    pub fn begin(check: &'a Check, drill: &'a Drill, evidence: Evidence) -> Self {
        let mut rules = Self { check, drill, facts: evidence.facts.clone() };
        let all = rules.holds(drill.rules());
        (&all).remember_start(&check.id, evidence.of(check), &mut rules.facts);
        rules
    }

    fn holds(&self, rules: impl IntoIterator<Item = &'a Rule>) -> Holds {
        let patient = |rule: &Rule| Rule { within: Some(self.drill.within), ..rule.clone() };
        Holds {
            observe: self.drill.observe.clone(),
            rules: rules.into_iter().map(patient).collect(),
            lasting: 0,
        }
    }

    fn evidence<'s>(&'s self, now: Evidence<'s>) -> Evidence<'s> {
        Evidence { facts: &self.facts, ..now.of(self.check) }
    }

    /// Each rule by itself, since one that waits for a controller's status must not hide another that is broken.
    pub fn breach(&self, evidence: Evidence) -> Option<Reason> {
        let objections = self
            .drill
            .throughout
            .iter()
            .filter_map(|rule| holds::rules(&self.holds([rule]), self.evidence(evidence)).err());
        let mut certain =
            objections.filter(|own| !own.reason.is_cluster_fault() || own.patience == Patience::None);
        certain.next().map(|objection| objection.reason)
    }

    pub fn eventually(&self, evidence: Evidence) -> Judged {
        holds::judge(&self.holds(&self.drill.eventually), self.evidence(evidence))
    }

    pub fn passed(&self, requests: usize, evidence: Evidence) -> DrillResult {
        DrillResult::Passed { sentence: evidence.passed(&self.check.id, t!("passed-drill")), requests }
    }

    /// `detail` is the client's complaint.
    pub fn dropped(&self, detail: &str, evidence: Evidence) -> Reason {
        let code = self.drill.requests.as_ref().map_or("", |own| &own.code);
        evidence.refusal(code, Values::from([("detail".to_owned(), detail.to_owned())]), String::new())
    }
}

/// One that has had time and has a node, and none of whose containers has been tried. Pods like it ran before the drill.
pub fn unbegun_pod(evidence: Evidence, now: Timestamp) -> Option<Reason> {
    let is_untried = |own: &ContainerStatus| {
        own.restart_count == 0 && matches!(waiting_reason(own), Some("ContainerCreating" | "PodInitializing"))
    };
    let mut pods = within(&evidence.snapshot.pods, evidence.namespace).filter(|pod| pod.is_live());
    let pod = pods.find(|pod| {
        let made = pod.metadata.creation_timestamp.as_ref();
        made.is_some_and(|made| now.as_second() - made.0.as_second() > USUAL_START)
            && pod.node_name().is_some()
            && pod.controller().is_some()
            && pod.container_statuses().all(is_untried)
            && pod.spec.as_ref().is_some_and(|spec| {
                hindrance(spec, evidence.snapshot.configs_in(evidence.namespace)).is_none()
            })
    })?;
    Some(Reason::ClusterCannotStartPod { pod: pod.name().to_owned(), detail: t!("detail-being-created") })
}

/// Whether a container of it waits out a crash.
pub fn is_backing_off(pod: &Pod) -> bool {
    pod.is_live() && pod.container_statuses().any(super::settling::is_crashing)
}

/// The kinds of which no change may be missed.
pub fn followed_kinds(drill: &Drill) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    if drill.throughout.is_empty() {
        return kinds;
    }
    kinds.extend(drill.reads().iter().filter_map(Read::of_kind).map(|kind| kind_named(kind).to_lowercase()));
    if !drill.observe.values().all(|own| matches!(own, Observe::Object(_) | Observe::Objects(_))) {
        kinds.extend(WORKLOAD_KINDS.map(str::to_owned));
    }
    kinds
}

/// Of the learner's specs, as far as a step's checks read them. A drill that has been undone leaves it as it was.
pub fn digest(checks: &[Check], evidence: Evidence) -> String {
    let (snapshot, mut reads) = (evidence.snapshot, super::reads(checks));
    // Other tasks change those too.
    reads.retain(|read| {
        !matches!(read, Read::Kind(kind) if BuiltInKind::named(kind).is_some_and(|own| !own.is_namespaced))
    });
    let is_written = |object: &&Value| {
        let metadata = &object["metadata"];
        metadata["ownerReferences"].is_null()
            && object["kind"] != "Event"
            && !metadata["name"].as_str().is_some_and(|name| name.starts_with(OUR_PREFIX))
    };
    let mut parts = BTreeSet::new();
    for namespace in evidence.namespaces.all() {
        for kind in reads.iter().filter_map(Read::of_kind).chain(ALWAYS_THE_LEARNERS) {
            let objects = snapshot.json_objects(kind, namespace, None);
            let written = objects.iter().filter(is_written);
            parts.extend(written.map(|own| json!([own["metadata"]["uid"], intent(own)]).to_string()));
        }
        // A pod that the learner runs to look around is no part of their work.
        let known = Evidence { namespace, ..evidence };
        let all = workloads(namespace, snapshot).into_iter().filter(|own| {
            own.reference.kind != WorkloadKind::Pod || known.known_workloads().contains_key(&own.reference)
        });
        for workload in all {
            parts.insert(workload.uid.to_owned());
            let configs = snapshot.configs_in(namespace);
            // Without the time of its last write, which an undo does not take back.
            let contents = |own| {
                configs.get(&own).map(|found| found.as_ref().map(|own| (&own.data, &own.binary, own.claim)))
            };
            parts.extend(configs_of(workload.spec).map(|own| format!("{own} {:?}", contents(own.clone()))));
        }
    }
    parts.extend(snapshot.policies.iter().map(|own| json!([own.uid(), own.spec]).to_string()));
    sha256(json!(parts).to_string().as_bytes())[..16].to_owned()
}

/// In a form that can be kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrillResult {
    /// With the number of requests that were answered.
    Passed {
        sentence: String,
        requests: usize,
    },
    Refused {
        code: String,
        sentence: String,
        problem: String,
    },
    Spoiled {
        detail: String,
    },
}

impl From<Reason> for DrillResult {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::RuleBroken { code, sentence, problem } => Self::Refused { code, sentence, problem },
            Reason::DrillSpoiled { detail } => Self::Spoiled { detail },
            fault if fault.is_cluster_fault() => Self::Spoiled { detail: fault.to_string() },
            other => Self::Refused {
                code: other.code().to_owned(),
                sentence: other.to_string(),
                problem: String::new(),
            },
        }
    }
}

impl DrillResult {
    pub fn status(self) -> Status {
        match self {
            Self::Passed { sentence, .. } => Status::Passed(sentence),
            Self::Refused { code, sentence, problem } => {
                Status::Objected(Reason::RuleBroken { code, sentence, problem }.into())
            }
            Self::Spoiled { detail } => {
                let detail = detail.trim_end_matches('.').to_owned();
                Status::Objected(Reason::DrillSpoiled { detail }.into())
            }
        }
    }

    /// The requests of a drill that has passed have a line of their own, since they may not have been sent.
    pub fn of_requests(&self, check: &Check) -> Option<CheckResult> {
        check.drill()?.requests.as_ref()?;
        let status = match self {
            Self::Passed { requests: 0, .. } => Status::Unsupported(t!("unchecked-drill-requests")),
            Self::Passed { requests, .. } => Status::Passed(t!("passed-drill-requests", count = requests)),
            Self::Refused { .. } | Self::Spoiled { .. } => return None,
        };
        Some(CheckResult {
            check: format!("{}-requests", check.id),
            status,
            table: None,
            symptom: None,
            output: Vec::new(),
        })
    }
}
