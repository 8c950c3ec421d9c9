//! The types of a kubeconfig's values.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::kube::{ClusterSettings, UserSettings};
use crate::support::language::t;

/// An error gives only the place, since serde's words may quote a token.
pub(super) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| t!("kubeconfig-wrong-value", place = error.path().to_string()))
}

/// kubectl refuses a value of the wrong type even in an entry that it does not use.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(dead_code, reason = "only their types are checked")]
pub(super) struct Shape {
    current_context: Option<String>,
    clusters: Option<Vec<Option<EntryShape>>>,
    users: Option<Vec<Option<EntryShape>>>,
    contexts: Option<Vec<Option<EntryShape>>>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "only their types are checked")]
struct EntryShape {
    name: Option<String>,
    cluster: Option<ClusterSettings>,
    user: Option<UserSettings>,
    context: Option<ContextShape>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "only their types are checked")]
struct ContextShape {
    cluster: Option<String>,
    user: Option<String>,
    namespace: Option<String>,
}
