//! Runs Helm and kustomize, each in a throwaway folder that holds only what it may read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::act::{Actor, Performed};
use super::client::TaskClient;
use super::working_copy::{Built, original};
use crate::cluster::tools;
use crate::model::kustomization::{self, TextFiles};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::process::{command, try_run};
use crate::support::{files, yaml};
use crate::task::{Kustomized, Manifest};

const HELM_LIMIT: Duration = Duration::from_mins(2);
const BUILD_LIMIT: Duration = Duration::from_secs(20);
/// A few lines can make kustomize fill any memory, so it gets 1 GiB.
const BUILD: &str = r#"ulimit -d 1048576 2>/dev/null; exec "$0" kustomize "$1""#;

impl TaskClient<'_> {
    pub fn working_files(&self) -> Result<TextFiles> {
        self.working_copy.files(self.task, self.namespaces)
    }

    /// As an object of a snapshot.
    pub(super) async fn kustomized(&self, wanted: &Kustomized) -> Result<Value> {
        let mut all = self.working_files()?;
        all.extend(wanted.with.clone());
        let (objects, problem) = match self.build(&all, &wanted.folder).await? {
            Ok(objects) => (objects, String::new()),
            Err(problem) => (Vec::new(), problem),
        };
        let built = json!({"objects": objects, "problem": problem});
        Ok(json!({"kind": Kustomized::KIND, "metadata": {"name": wanted.name()}, "built": built}))
    }

    async fn build(&self, all: &TextFiles, folder: &str) -> Result<Built> {
        let key = match kustomization::inputs(all, folder) {
            Ok(inputs) => (folder.to_owned(), inputs),
            Err(problem) => return Ok(Err(problem)),
        };
        if let Some(built) = self.working_copy.built.borrow().get(&key) {
            return Ok(built.clone());
        }
        let kubectl = tools::standalone_kubectl(self.api.version, self.meter).await?;
        let (_guard, root) = folder_with(&key.1)?;
        let mut shell = command("/bin/sh");
        shell.args(["-c", BUILD]).arg(absolute(&kubectl)?).arg(root.join(folder)).current_dir(&root);
        // With no git to be found.
        shell.env_clear().env("PATH", "/dev/null").env("HOME", &root);
        // A slow machine is not the learner's fault.
        let printed =
            tokio::time::timeout(BUILD_LIMIT, try_run(&mut shell, BUILD_LIMIT * 2)).await.map_err(|_| {
                let detail = t!("cause-no-answer", seconds = BUILD_LIMIT.as_secs());
                Error::CommandFailed { command: format!("kubectl kustomize {folder}"), detail }
            })?;
        let built = printed.and_then(|text| yaml::documents_as_kubectl(&text)).map_err(|problem| {
            problem.trim_start_matches("error: ").replace(&format!("{}/", root.display()), "")
        });
        self.working_copy.built.borrow_mut().insert(key, built.clone());
        Ok(built)
    }
}

impl Actor<'_> {
    pub(super) async fn kustomize(&self, folder: &str) -> Result<Performed> {
        let built = self.task_client.build(&self.task_client.working_files()?, folder).await?;
        match built
            .and_then(|all| all.into_iter().map(Manifest::read).collect::<std::result::Result<Vec<_>, _>>())
        {
            Ok(manifests) => {
                for manifest in &manifests {
                    self.apply(manifest).await?;
                }
                Ok(Performed::Done(String::new()))
            }
            Err(problem) => Ok(Performed::Refused(problem)),
        }
    }

    pub(super) async fn helm(&self, words: &[String]) -> Result<Performed> {
        let TaskClient { task, cluster, namespaces, namespace, meter, .. } = self.task_client;
        let mut all = self.task_client.working_files()?;
        for path in words.iter().filter(|word| task.folder.get(word).is_some()) {
            if !all.contains_key(path) {
                all.insert(path.clone(), original(task, namespaces, path)?);
            }
        }
        // Helm follows a schema's references, to any file or address.
        all.retain(|path, _| kustomization::is_plain(path) && !path.to_lowercase().ends_with(".schema.json"));
        let (_guard, root) = folder_with(&all)?;
        let own = root.join(".kubeconfig");
        if self.kubeconfig.is_none() {
            cluster.save_kubeconfig(&own)?;
        }
        let mut helm = command(absolute(&tools::helm(meter).await?)?);
        // The rest of the environment stays, since a kubeconfig's plugin may need it.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"HELM_"))
        {
            helm.env_remove(name);
        }
        helm.envs(
            ["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "KUBECACHEDIR"]
                .map(|name| (name, root.join(".helm"))),
        );
        helm.args(words)
            .args(["--namespace", namespace, "--kubeconfig"])
            .arg(absolute(self.kubeconfig.unwrap_or(&own))?);
        Ok(try_run(helm.current_dir(&root), HELM_LIMIT)
            .await
            .map_or_else(Performed::Refused, Performed::Done))
    }
}

/// With its real path, which is the one that a tool's messages have. The paths of `all` are plain.
fn folder_with(all: &TextFiles) -> Result<(TempDir, PathBuf)> {
    let temporary = std::env::temp_dir();
    let guard = tempfile::tempdir().map_err(Error::file("write", &temporary))?;
    let root = guard.path().canonicalize().map_err(Error::file("read", &temporary))?.join("files");
    files::create_private_dir(&root)?;
    for (name, text) in all {
        let path = root.join(name);
        path.parent().map_or(Ok(()), files::create_private_dir)?;
        std::fs::write(&path, text).map_err(Error::file("write", &path))?;
    }
    Ok((guard, root))
}

fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(Error::file("read", path))
}
