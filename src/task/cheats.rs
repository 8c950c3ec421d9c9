//! The key `cheats` of `fixes.yaml`: which of the cheats that `task test` makes up are none in this task.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ObjectRef;
use crate::snapshot::kind_named;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cheats {
    /// What the brief allows, and so is not tried.
    pub harmless: Vec<Harmless>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Harmless {
    pub objects: Vec<ObjectRef>,
    /// By default, every cheat on them.
    #[serde(default)]
    pub cheats: Vec<CheatKind>,
    /// By default, in every step.
    #[serde(default)]
    pub steps: Vec<String>,
    /// For whoever reads the task next.
    pub because: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CheatKind {
    /// A workload is scaled to zero, or a `CronJob` suspended.
    ScaleToZero,
    Delete,
    /// A workload is deleted, and its pods stay.
    Orphan,
    /// A container runs `sleep` in place of its program.
    Sleep,
    RemoveProbe,
    /// A policy, a quota, a budget or a Pod Security label is removed.
    RemoveGuard,
    /// All but the first of some pods are switched off, or all but the first of some changes taken back.
    SpoilRest,
    /// A Role, a binding, a policy, a selector or a pod's bounds take in more.
    Widen,
}

impl Cheats {
    pub fn is_harmless(&self, kind: CheatKind, object: &ObjectRef, step: &str) -> bool {
        self.harmless.iter().any(|own| {
            own.objects.iter().any(|one| {
                kind_named(&one.kind).eq_ignore_ascii_case(kind_named(&object.kind))
                    && one.name == object.name
            }) && (own.cheats.is_empty() || own.cheats.contains(&kind))
                && (own.steps.is_empty() || own.steps.iter().any(|id| id == step))
        })
    }
}
