//! What a label or a variable is for, as far as its name tells.

use crate::snapshot::{GENERATED_LABELS, Labels};

/// Keys that say which application a pod is, so that another value means another application.
pub(super) const IDENTITY_KEYS: [&str; 5] = ["app", "app.kubernetes.io/name", "k8s-app", "name", "run"];

/// Pods that differ only in these are releases of one program.
const RELEASE_WORDS: [&str; 9] =
    ["version", "track", "release", "canary", "colo", "slot", "revision", "chart", "hash"];

const ROLES: [&str; 16] = [
    "leader",
    "primary",
    "master",
    "active",
    "writer",
    "write",
    "rw",
    "follower",
    "replica",
    "secondary",
    "slave",
    "standby",
    "passive",
    "reader",
    "read",
    "ro",
];

pub(super) fn is_release(key: &str) -> bool {
    RELEASE_WORDS.iter().any(|word| key.contains(word))
}

pub(super) fn is_flag(value: &str) -> bool {
    let flags = ["", "true", "false", "yes", "no", "on", "off", "1", "0", "enabled", "disabled"];
    flags.iter().any(|flag| flag.eq_ignore_ascii_case(value))
}

/// It says which part a pod plays among its peers. Such labels are often set while the pod runs.
pub(super) fn is_role(key: &str, value: &str) -> bool {
    let has_one = |text: &str| {
        text.split(['-', '_', '.', '/']).any(|word| ROLES.iter().any(|role| role.eq_ignore_ascii_case(word)))
    };
    !IDENTITY_KEYS.contains(&key)
        && (key.to_ascii_lowercase().contains("role") || has_one(key) || has_one(value))
}

/// Those that tell one program, or one role, from another.
pub(super) fn telling(labels: &Labels) -> impl Iterator<Item = (&String, &String)> {
    labels.iter().filter(|(key, _)| !GENERATED_LABELS.contains(&key.as_str()) && !is_release(key))
}

/// A variable of a program that elects a leader, which may then write Endpoints itself.
pub fn hints_at_a_leader(variable: &str) -> bool {
    ["PATRONI", "SPILO", "LEADER", "USE_ENDPOINTS", "ROLE_LABEL"].iter().any(|word| variable.contains(word))
}
