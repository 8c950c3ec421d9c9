//! The task format and its prose. `docs/tasks.md` is the reference.

mod fixes;
mod format;
mod manifest;
mod prose;
mod validate;
mod variables;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use fixes::{Fix, Fixes, KubectlLine};
pub use format::{
    Action, BackedBy, Backend, Check, Expect, Needs, ObjectRef, Spec, Traffic, Wait, WantedPort,
};
pub use manifest::Manifest;
pub use prose::Prose;
pub use variables::Variables;

use crate::support::error::{Error, Result};
use crate::support::yaml;

pub const FORMAT_VERSION: u32 = 1;
pub const SPEC_FILE: &str = "task.yaml";
const FIXES_FILE: &str = "fixes.yaml";
const PROSE_FILE: &str = "en.md";

/// A task's folder: its files' text by their paths within it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// For messages.
    pub location: String,
    pub files: BTreeMap<String, String>,
}

impl Folder {
    pub fn text(&self, path: &str) -> Result<&str> {
        let text = self.files.get(path.trim_start_matches("./")).map(String::as_str);
        text.ok_or_else(|| self.mistake(path, "the task's folder has no such YAML, JSON or Markdown file"))
    }

    pub fn mistake(&self, path: &str, problem: impl Into<String>) -> Error {
        Error::BadTask { file: format!("{}/{path}", self.location), problem: problem.into() }
    }

    /// The version comes first, since a newer format's keys would only be reported as unknown.
    fn versioned<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = self.text(path)?;
        let Header { version } = yaml::typed(text).map_err(|problem| self.mistake(path, problem))?;
        if version != FORMAT_VERSION {
            let problem = format!(
                "it has format version {version}, and this k8s-practice reads version {FORMAT_VERSION}"
            );
            return Err(self.mistake(path, problem));
        }
        yaml::typed(text).map_err(|problem| self.mistake(path, problem))
    }
}

#[derive(Clone, Debug)]
pub struct Task {
    pub id: String,
    pub spec: Spec,
    pub prose: Prose,
    pub fixes: Fixes,
    pub folder: Folder,
}

impl Task {
    pub fn parse(id: &str, folder: Folder) -> Result<Self> {
        let task = Self {
            id: id.to_owned(),
            spec: folder.versioned(SPEC_FILE)?,
            prose: Prose::parse(folder.text(PROSE_FILE)?),
            fixes: folder.versioned(FIXES_FILE)?,
            folder,
        };
        validate::validate(&task)?;
        Ok(task)
    }

    pub fn manifests(&self, path: &str) -> Result<Vec<Manifest>> {
        manifest::parse(self.folder.text(path)?).map_err(|problem| self.folder.mistake(path, problem))
    }

    /// A file that a fix names: manifests, or a patch.
    pub fn documents(&self, path: &str) -> Result<Vec<serde_json::Value>> {
        manifest::documents(self.folder.text(path)?).map_err(|problem| self.folder.mistake(path, problem))
    }

    /// Every object that the start applies, in order.
    pub fn start_manifests(&self) -> Result<Vec<Manifest>> {
        let mut all = Vec::new();
        for action in &self.spec.start {
            if let Action::Apply(path) = action {
                all.extend(self.manifests(path)?);
            }
        }
        Ok(all)
    }

    /// A step's own checks, after those that earlier steps marked `keep`.
    pub fn checks(&self, step: usize) -> Vec<&Check> {
        let steps = self.spec.steps.iter().enumerate().take(step + 1);
        steps
            .flat_map(|(index, own)| own.checks.iter().filter(move |check| check.keep || index == step))
            .collect()
    }
}
