//! The checks of a step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Access, Action, Admission, Connects, Drill, ExecCheck, FieldPath, Guards, Holds, Members, ObjectRef,
    Question, Rule, Script, Task, Wait, WantedPort,
};
use crate::model::workload::WorkloadRef;
use crate::snapshot::Labels;

/// In place of a Service's name: any Service of the namespace will do.
pub const ANY_SERVICE: &str = "*";

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Check {
    pub id: String,
    /// It must still hold in later steps.
    #[serde(default)]
    pub keep: bool,
    /// It looks at the namespace of `needs.otherNamespace`.
    #[serde(default)]
    pub in_other_namespace: bool,
    pub expect: Expect,
    /// The id of the step that it is written in. Checks of different steps may share an id.
    #[serde(default, rename = "$step")]
    #[schemars(skip)]
    pub step: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Expect {
    /// Rules in CEL hold over named observations.
    Holds(Holds),
    /// The workloads of the start are intact. In its step, it takes the place of the task's `guards`.
    Guards(Guards),
    /// A subject may do these things, and may not do those.
    Access(Access),
    /// In a dry run, the API server accepts these writes, and refuses those for the intended reason.
    Admission(Admission),
    /// A command in every pod of a workload gives this exit code or output. It takes real nodes.
    Exec(ExecCheck),
    /// Once the step's other checks have passed, the product does something to the workload and watches.
    Drill(Drill),
    /// NetworkPolicies allow these connections and no other, also among pods that might exist.
    Connects(Connects),
    /// The Service's selector leads to the pods of these workloads, to all of them and to nothing else.
    BackedBy(BackedBy),
    /// The Service is an ExternalName for one in the other namespace, which is backed by these workloads.
    AliasFor(BackedBy),
    /// The Service has no selector, and leads to exactly these hosts.
    Manual(Manual),
    /// Requests through the Service are answered by pods that another check of the step intends.
    Traffic(Traffic),
    /// The name of a headless Service resolves to the pods that the step's `backedBy` check intends.
    Dns(Traffic),
    /// Exactly one pod that the workload made runs on outside the Service.
    Quarantined(Members),
    /// Exactly one of the pods that the step began with is no ready endpoint any more.
    OneTakenOut(Members),
    /// The slices list a pod of the workload that is being deleted.
    Terminating(Members),
    /// The workload still has the pods that the step began with.
    SamePods(WorkloadRef),
    /// The workload is rolled out and ready.
    Healthy(Backend),
    /// Every node has a zone of its own.
    OwnZones,
    /// The controller gives every endpoint of this Service a hint for its own zone.
    Hinted(String),
    /// The object is gone.
    Absent(ObjectRef),
    /// A field of any object.
    Field(Field),
    /// The learner states a fact about the cluster.
    Answer(Question),
    /// Once the step's other checks have passed, a script of the task exits 0. It takes `needs.wholeCluster`.
    Script(Script),
    /// Nothing can tell. `verify` says so, and goes on to the next step.
    Unchecked,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct BackedBy {
    /// Its name, or `*` for any Service of the namespace.
    pub service: String,
    /// The ports that clients use. Where they lead follows from where the pods listen.
    pub ports: Vec<WantedPort>,
    pub workloads: Vec<Backend>,
    #[serde(default)]
    pub headless: bool,
    /// It must list unready pods as ready, which is otherwise refused.
    #[serde(default)]
    pub publish_not_ready: bool,
    #[serde(default)]
    pub dual_stack: bool,
    /// Its clients are on these nodes; by default, on any.
    #[serde(default)]
    pub from_nodes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Backend {
    pub name: WorkloadRef,
    /// At least this many.
    #[serde(default = "one")]
    pub replicas: usize,
    /// Labels that the task says are right, and so must stay on the pods.
    #[serde(default)]
    pub labels: Labels,
    /// Any workloads whose pods have those labels will do, beside it or in its place.
    #[serde(default)]
    pub or_any: bool,
    /// The readiness probe must fail while a pod has the annotation `ready=false`.
    #[serde(default)]
    pub follows_switch: bool,
    /// Exactly this many pods are held unready by that annotation.
    #[serde(default)]
    pub switched_off: usize,
    /// A readiness gate may hold back all but this many pods.
    #[serde(default)]
    pub gates_open: usize,
}

impl Backend {
    pub fn of(name: &WorkloadRef) -> Self {
        Self {
            name: name.clone(),
            replicas: 1,
            labels: Labels::new(),
            or_any: false,
            follows_switch: false,
            switched_off: 0,
            gates_open: 0,
        }
    }

    pub fn needs_switch(&self) -> bool {
        self.follows_switch || self.switched_off > 0
    }
}

fn one() -> usize {
    1
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manual {
    pub service: String,
    /// With none, the addresses are enough, wherever the ports lead.
    pub ports: Vec<WantedPort>,
    /// The pods that stand in for machines outside the cluster.
    pub hosts: Vec<String>,
    pub through: Through,
}

/// Where the addresses must be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Through {
    Endpoints,
    Slices,
    Either,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Traffic {
    pub service: String,
    /// A pod that the start applies.
    pub from: String,
    /// This many in a row must each reach a pod to which kube-proxy should send that client.
    #[serde(default = "one")]
    pub requests: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub object: ObjectRef,
    pub path: FieldPath,
    pub is: Is,
    /// Seconds for which a controller may still bring it about; by default 30 under `status`, and else none.
    pub within: Option<u16>,
}

/// Where the path finds several values, each has to fit.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Is {
    Present,
    Absent,
    /// As it was when the task began.
    Unchanged,
    Equals(Value),
    OneOf(Vec<Value>),
    /// A text with this in it, or a list with this item.
    Contains(Value),
    AtLeast(f64),
    AtMost(f64),
}

impl Check {
    pub fn question(&self) -> Option<&Question> {
        if let Expect::Answer(question) = &self.expect { Some(question) } else { None }
    }

    /// The Service that it is about, if it is about one.
    pub fn service(&self) -> Option<&str> {
        match &self.expect {
            Expect::BackedBy(BackedBy { service, .. })
            | Expect::AliasFor(BackedBy { service, .. })
            | Expect::Manual(Manual { service, .. })
            | Expect::Traffic(Traffic { service, .. })
            | Expect::Dns(Traffic { service, .. })
            | Expect::Quarantined(Members { service, .. })
            | Expect::OneTakenOut(Members { service, .. })
            | Expect::Terminating(Members { service, .. })
            | Expect::Hinted(service) => Some(service.as_str()).filter(|name| *name != ANY_SERVICE),
            _ => None,
        }
    }

    pub fn workloads(&self) -> Vec<&WorkloadRef> {
        match &self.expect {
            Expect::BackedBy(wanted) | Expect::AliasFor(wanted) => {
                wanted.workloads.iter().map(|backend| &backend.name).collect()
            }
            Expect::Quarantined(Members { workload, .. })
            | Expect::OneTakenOut(Members { workload, .. })
            | Expect::Terminating(Members { workload, .. })
            | Expect::SamePods(workload)
            | Expect::Healthy(Backend { name: workload, .. }) => vec![workload],
            _ => Vec::new(),
        }
    }

    /// The codes with which it refuses in the task's own words.
    pub fn own_codes(&self) -> Vec<&str> {
        match &self.expect {
            Expect::Holds(wanted) => wanted.rules.iter().map(|rule| rule.code.as_str()).collect(),
            Expect::Admission(wanted) => wanted.cases().filter_map(|case| case.code.as_deref()).collect(),
            Expect::Exec(wanted) => wanted.codes().collect(),
            Expect::Drill(wanted) => wanted.codes().collect(),
            _ => Vec::new(),
        }
    }

    /// Those of a check that is made from inside a pod.
    pub fn requests(&self) -> Option<&Traffic> {
        if let Expect::Traffic(traffic) | Expect::Dns(traffic) = &self.expect { Some(traffic) } else { None }
    }
}

impl Wait {
    /// The check that it amounts to, if it has rules.
    pub fn check(&self) -> Option<Check> {
        let Self::Holds(conditions) = self else { return None };
        let expect = Expect::Holds(conditions.holds());
        Some(Check {
            id: "wait".to_owned(),
            keep: false,
            in_other_namespace: false,
            expect,
            step: String::new(),
        })
    }
}

impl Check {
    pub fn drill(&self) -> Option<&Drill> {
        if let Expect::Drill(drill) = &self.expect { Some(drill) } else { None }
    }

    pub fn rules(&self) -> &[Rule] {
        if let Expect::Holds(holds) = &self.expect { &holds.rules } else { &[] }
    }

    pub fn exec(&self) -> Option<&ExecCheck> {
        if let Expect::Exec(wanted) = &self.expect { Some(wanted) } else { None }
    }
}

impl Task {
    /// Of the drills of every step.
    pub fn drill_actions(&self) -> impl Iterator<Item = &Action> {
        let checks = self.spec.steps.iter().flat_map(|step| &step.checks);
        checks.filter_map(Check::drill).flat_map(|drill| &drill.actions)
    }

    pub fn drill_files(&self) -> impl Iterator<Item = &str> {
        self.drill_actions().filter_map(Action::file)
    }
}
