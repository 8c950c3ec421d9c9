//! A script of a course that was moved in, as an action or as a check. `docs/import.md` is the reference.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Their files are laid over each other on the machine. The students' edition has only the first.
pub const SCRIPT_FOLDERS: [&str; 2] = ["scripts/", "fixes/"];
/// Where that is.
pub const TASK_PLACE: &str = "task";
/// The folders at the machine's root that scripts can write to.
pub const PLACES: [&str; 9] = ["data", "home", "mnt", "opt", "root", "srv", TASK_PLACE, "tmp", "var"];
const USUAL_SECONDS: u16 = 300;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Script {
    /// A file under `scripts/` or `fixes/`.
    pub run: String,
    /// The folder to run it in, such as `/root`; by default, its own.
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    /// It is stopped after this long; by default 300.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u16>,
    /// In an action: an exit code other than 0 does not stop what follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_fail: bool,
    /// In a check: it fails if it prints one of these texts, whatever its exit code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fails_if_prints: Vec<String>,
}

impl Script {
    pub fn limit(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(USUAL_SECONDS).into())
    }

    /// On the machine.
    pub fn path(&self) -> String {
        format!("/{}", on_machine(&self.run).unwrap_or_default())
    }

    pub fn working_folder(&self) -> String {
        let own = || self.path().rsplit_once('/').unwrap_or_default().0.to_owned();
        self.folder.clone().unwrap_or_else(own)
    }
}

pub(super) fn on_machine(path: &str) -> Option<String> {
    let path = path.trim_start_matches("./");
    Some(format!("{TASK_PLACE}/{}", SCRIPT_FOLDERS.iter().find_map(|folder| path.strip_prefix(folder))?))
}
