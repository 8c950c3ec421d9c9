//! A throwaway copy of a task's folder, in which the learner's files run.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::handin::Work;
use super::script::{Ran, SYSTEM_PATH, Script, interpreter};

const WORK: &str = "work";
const KUBECONFIG: &str = "home/kubeconfig";
const BRIEF: &str = "home/brief.md";

pub struct Bench {
    root: tempfile::TempDir,
    variables: Vec<(&'static str, OsString)>,
    limit: Duration,
}

pub struct Tools<'a> {
    pub kubectl: &'a Path,
    pub variables: Vec<(&'static str, OsString)>,
    pub limit: Duration,
}

impl Bench {
    pub fn new(tools: Tools) -> io::Result<Self> {
        let private = fs::Permissions::from_mode(0o700);
        let root = tempfile::Builder::new().prefix("k8s-practice-script-").permissions(private).tempdir()?;
        let at = |name: &str| root.path().join(name);
        [WORK, "home", "bin", "tmp"].iter().try_for_each(|name| fs::create_dir(at(name)))?;
        symlink(std::path::absolute(tools.kubectl)?, at("bin/kubectl"))?;
        let folders = [at("bin")].into_iter().chain(SYSTEM_PATH.map(PathBuf::from));
        let mut variables = vec![
            ("PATH", std::env::join_paths(folders).map_err(io::Error::other)?),
            ("HOME", at("home").into()),
            ("TMPDIR", at("tmp").into()),
            ("KUBECONFIG", at(KUBECONFIG).into()),
            ("BRIEF", at(BRIEF).into()),
            ("LANG", "C.UTF-8".into()),
        ];
        variables.extend(tools.variables);
        Ok(Self { root, variables, limit: tools.limit })
    }

    pub fn folder(&self) -> PathBuf {
        self.root.path().join(WORK)
    }

    pub fn kubeconfig(&self) -> PathBuf {
        self.root.path().join(KUBECONFIG)
    }

    pub fn lay_out(&self, work: &Work) -> io::Result<()> {
        work.files.iter().try_for_each(|(name, bytes)| put(&self.folder().join(name), bytes))
    }

    /// It gets the brief, since a question may name an object that differs from one run to the next.
    pub async fn script(&self, name: &str, text: &str, brief: &str, one_stream: bool) -> io::Result<Ran> {
        put(&self.root.path().join(BRIEF), brief.as_bytes())?;
        self.run(interpreter(text).into_iter().chain([format!("./{name}").into()]).collect(), one_stream)
            .await
    }

    /// `--force` makes an object again where the change is to a field that cannot be changed.
    pub async fn apply(&self, list: &serde_json::Value) -> io::Result<Ran> {
        put(&self.root.path().join("tmp/fix.json"), list.to_string().as_bytes())?;
        self.run(["kubectl", "apply", "--force", "-f", "../tmp/fix.json"].map(OsString::from).to_vec(), true)
            .await
    }

    async fn run(&self, words: Vec<OsString>, one_stream: bool) -> io::Result<Ran> {
        let folder = self.folder();
        // An earlier step's script may have removed it.
        fs::create_dir_all(&folder)?;
        Script { words, folder: &folder, variables: self.variables.clone(), limit: self.limit, one_stream }
            .run()
            .await
    }
}

/// With a run bit, which Windows and archives lose, so that one script can call another.
fn put(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::OpenOptions::new().write(true).create(true).truncate(true).mode(0o700).open(path)?.write_all(bytes)
}
