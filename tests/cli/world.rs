//! One user on one machine: a home, a kubeconfig and a PATH of their own.

#[path = "../common/programs.rs"]
mod programs;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use k8s_practice::internal::{Api, Package, pins};
use serde_json::Value;

pub const TASK: &str = "k8s-endpoints-selector";
pub const START: &str = "start k8s-endpoints-selector";
pub const FIX: &str = r#"patch svc api --type=merge -p '{"spec":{"selector":{"app":"api"}}}'"#;
pub const TEST_TASKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tasks");
pub const BINARY: &str = env!("CARGO_BIN_EXE_k8s-practice");

/// Only so that a hang ends as a failure.
const COMMAND_LIMIT: Duration = Duration::from_mins(20);
/// For a command that goes through the whole course.
const COURSE_LIMIT: Duration = Duration::from_hours(6);

pub struct World {
    root: tempfile::TempDir,
    variables: BTreeMap<OsString, OsString>,
    turn: Option<Turn>,
}

impl World {
    /// With an empty cache, nothing on PATH, and a mirror that is not there.
    pub fn bare() -> Self {
        let mut world = Self { root: tempfile::tempdir().unwrap(), variables: BTreeMap::new(), turn: None };
        std::fs::create_dir(world.path("bin")).unwrap();
        for (variable, name) in [
            ("HOME", "user"),
            ("PATH", "bin"),
            ("K8S_PRACTICE_HOME", "state"),
            ("KUBECONFIG", "kubeconfig"),
            ("KUBECACHEDIR", "kubectl-cache"),
            ("XDG_CACHE_HOME", "cache"),
        ] {
            world.set(variable, world.path(name));
        }
        for mirror in ["K8S_PRACTICE_MIRROR", "K8S_PRACTICE_KIND_MIRROR", "K8S_PRACTICE_KUBECTL_MIRROR"] {
            world.set(mirror, "http://127.0.0.1:1");
        }
        world
    }

    /// With kubectl on PATH and no engine. It waits for a turn, since each cluster takes half a gigabyte.
    pub fn embedded() -> Self {
        let mut world = Self::beside_another();
        world.turn = Some(Turn::take());
        world
    }

    /// As [`Self::embedded`], for a test that has its turn already.
    pub fn beside_another() -> Self {
        let mut world = Self::bare();
        download(pins::CONTROL_PLANE_1_34);
        download(pins::ETCD);
        download(pins::BUBBLEWRAP);
        download(pins::HELM);
        let kubectl = download(pins::KUBECTL_1_34);
        std::os::unix::fs::symlink(kubectl.join("kubectl"), world.path("bin/kubectl")).unwrap();
        world.set("XDG_CACHE_HOME", kubectl.ancestors().nth(2).unwrap());
        world.set("K8S_PRACTICE_CLUSTER", "embedded");
        if let Some(percent) = std::env::var_os("GOGC") {
            world.set("GOGC", percent);
        }
        world
    }

    /// With this machine's engine, and the node image that the environment names.
    pub fn kind() -> Self {
        let mut world = Self::embedded();
        download(pins::KIND);
        let engines = [
            "HOME",
            "DOCKER_",
            "CONTAINER",
            "KIND_",
            "XDG_RUNTIME_DIR",
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "DBUS_",
        ];
        for (name, value) in
            std::env::vars().filter(|(name, _)| engines.iter().any(|prefix| name.starts_with(prefix)))
        {
            world.set(&name, value);
        }
        world.set("PATH", format!("{}:{}", world.path("bin").display(), std::env::var("PATH").unwrap()));
        world.set("K8S_PRACTICE_CLUSTER", "kind");
        let image = std::env::var("K8S_PRACTICE_NODE_IMAGE");
        world.set(
            "K8S_PRACTICE_NODE_IMAGE",
            image.unwrap_or_else(|_| {
                panic!("name a node image in K8S_PRACTICE_NODE_IMAGE, as `just test-kind` does")
            }),
        );
        world
    }

    pub fn has_kubelets(&self) -> bool {
        self.get("K8S_PRACTICE_CLUSTER") == "kind"
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Puts a shell script on PATH.
    pub fn script(&self, name: &str, body: &str) {
        // Written by another process: a file that this one has open for writing cannot be run.
        let write = format!("/bin/cat >bin/{name} && /bin/chmod +x bin/{name}");
        self.feed("/bin/sh", &["-c".to_owned(), write], &format!("#!/bin/sh\n{body}\n")).exits(0);
    }

    pub fn set(&mut self, variable: &str, value: impl Into<OsString>) {
        self.variables.insert(variable.into(), value.into());
    }

    pub fn get(&self, variable: &str) -> String {
        self.variables
            .get(&OsString::from(variable))
            .map(|value| value.to_str().unwrap().to_owned())
            .unwrap_or_default()
    }

    pub fn unset(&mut self, variable: &str) {
        self.variables.remove(&OsString::from(variable));
    }

    /// Runs `k8s-practice` with the words of this line.
    pub fn run(&self, line: &str) -> Run {
        self.feed(BINARY, &words(line), "")
    }

    pub fn program(&self, program: &str, line: &str) -> Run {
        self.feed(program, &words(line), "")
    }

    /// Gives its output, and fails the test if it fails.
    pub fn kubectl(&self, line: &str) -> String {
        self.program("kubectl", line).exits(0).stdout
    }

    pub fn apply(&self, manifest: &Value) {
        self.feed("kubectl", &words("apply -f -"), &manifest.to_string()).exits(0);
    }

    /// The object, or the list, that `kubectl get` gives.
    pub fn object(&self, what: &str) -> Value {
        serde_json::from_str(&self.kubectl(&format!("get {what} -o json"))).unwrap()
    }

    /// The product's own client for this world's cluster.
    pub async fn api(&self) -> Api {
        let own: Value = serde_yaml::from_str(&self.read("state/cluster/kubeconfig")).unwrap();
        let cluster = serde_json::from_value(own["clusters"][0]["cluster"].clone()).unwrap();
        let user = serde_json::from_value(own["users"][0]["user"].clone()).unwrap();
        Api::connect(&cluster, &user).await.unwrap()
    }

    /// The sorted values of one field of each object.
    pub fn each(&self, what: &str, pointer: &str) -> Vec<String> {
        let list = self.object(what);
        let mut values: Vec<String> = list["items"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|item| Some(item.pointer(pointer)?.as_str()?.to_owned()))
            .collect();
        values.sort();
        values
    }

    pub fn feed(&self, program: &str, arguments: &[String], input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(program, arguments));
        let is_long = arguments.starts_with(&words("task test")) || arguments.starts_with(&words("submit"));
        let output = command
            .write_stdin(input)
            .timeout(if is_long { COURSE_LIMIT } else { COMMAND_LIMIT })
            .output()
            .unwrap();
        Run::of(format!("{program} {}", arguments.join(" ")), &output)
    }

    pub fn spawn(&self, line: &str) -> Child {
        let mut command = self.command(BINARY, &words(line));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn command(&self, program: &str, arguments: &[String]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(&self.variables).current_dir(self.root.path());
        command
    }

    /// The pid that a part of this world's cluster recorded.
    pub fn pid(&self, part: &str) -> u32 {
        self.read(&format!("state/cluster/{part}.pid")).trim().parse().unwrap()
    }

    /// The processes that work in this world's home, found without the product's help.
    pub fn processes(&self) -> Vec<u32> {
        let home = self.root.path().canonicalize().unwrap().join("state");
        let pids = std::fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        pids.filter(|pid: &u32| {
            std::fs::read_link(format!("/proc/{pid}/cwd")).is_ok_and(|folder| folder.starts_with(&home))
        })
        .collect()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        let _ = self.command(BINARY, &words("cluster down")).output();
    }
}

pub struct Run {
    line: String,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(line: String, output: &Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { line, code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    pub fn wait(child: Child) -> Self {
        Self::of("a command in the background".to_owned(), &child.wait_with_output().unwrap())
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// On either stream, wherever the lines are broken.
    #[track_caller]
    pub fn says(self, phrase: &str) -> Self {
        assert!(self.flat().contains(phrase), "`{phrase}` is not in {self}");
        self
    }

    #[track_caller]
    pub fn omits(self, phrase: &str) -> Self {
        assert!(!self.flat().contains(phrase), "`{phrase}` is in {self}");
        self
    }

    /// One message on stderr, and nothing else.
    #[track_caller]
    pub fn fails(self, code: i32, phrase: &str) -> Self {
        assert!(
            self.stdout.is_empty()
                && self.stderr.lines().filter(|line| line.starts_with("error:")).count() == 1,
            "{self}"
        );
        self.exits(code).says(phrase)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        let document: Value =
            serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self}"));
        assert_eq!(document["version"], 1);
        document
    }

    fn flat(&self) -> String {
        self.stdout.split_whitespace().chain(self.stderr.split_whitespace()).collect::<Vec<_>>().join(" ")
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}`, which gave {:?}:\n{}{}", self.line, self.code, self.stdout, self.stderr)
    }
}

pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

/// Into the user's own cache, which the product shares.
pub fn download(package: Package) -> PathBuf {
    block_on(programs::download(package))
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_mins(2), "it never came to pass that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Only for processes that the test, or the product under it, started.
pub fn signal(pid: u32, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid.try_into().unwrap()).unwrap(), signal)
        .unwrap();
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Says how far a long test has come, past the harness's capture.
pub fn log(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

struct Turn;

static TURNS: (Mutex<usize>, Condvar) = (Mutex::new(3), Condvar::new());

impl Turn {
    fn take() -> Self {
        *TURNS.1.wait_while(TURNS.0.lock().unwrap(), |free| *free == 0).unwrap() -= 1;
        Self
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *TURNS.0.lock().unwrap() += 1;
        TURNS.1.notify_one();
    }
}
