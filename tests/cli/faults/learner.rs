//! A learner who reaches a real cluster only through the proxy.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::proxy::Proxy;
use crate::world::{FIX, Run, START, TASK, World, files_under, words};

// A confined script cannot go through the proxy, which speaks plain HTTP.
pub const GRADE_RIGHT: &str = "grade right --context class --unconfined -o json";
pub const GRADE_WRONG: &str = "grade wrong --context class --unconfined -o json";
pub const SYMPTOM: &str = "no ready endpoint";

/// An embedded cluster behind `kubectl proxy`, which sees to TLS and credentials.
pub struct Host {
    pub world: World,
    gateway: Child,
    port: u16,
}

impl Host {
    pub fn new() -> Self {
        let world = World::embedded();
        world.run("cluster up").exits(0);
        let mut command = world.command("kubectl", &words("proxy --port 0"));
        let mut gateway = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(gateway.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().rsplit(':').next().unwrap().parse().unwrap();
        Self { world, gateway, port }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.gateway.kill().and_then(|()| self.gateway.wait());
    }
}

pub struct Learner<'a> {
    pub world: World,
    pub proxy: Proxy,
    host: &'a Host,
    name: String,
}

impl<'a> Learner<'a> {
    pub fn new(host: &'a Host, name: &str) -> Self {
        let (mut world, proxy) = (World::beside_another(), Proxy::before(host.port));
        world.unset("K8S_PRACTICE_CLUSTER");
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "class",
            "clusters": [{"name": "class", "cluster": {"server": format!("http://127.0.0.1:{}", proxy.port)}}],
            "users": [{"name": "class", "user": {}}],
            "contexts": [{"name": "class", "context": {"cluster": "class", "user": "class"}}],
        });
        world.write("kubeconfig", serde_yaml::to_string(&kubeconfig).unwrap());
        hand_in(&mut world);
        Self { world, proxy, host, name: name.to_owned() }
    }

    pub fn started(host: &'a Host, name: &str) -> Self {
        let learner = Self::new(host, name);
        learner.run(&learner.start()).exits(0);
        learner
    }

    pub fn start(&self) -> String {
        format!("{START} --context class --namespace-prefix {}", self.name)
    }

    pub fn explain(&self) -> String {
        format!("explain api --context class -n {}-{TASK}", self.name)
    }

    pub fn run(&self, line: &str) -> Run {
        self.world.run(line)
    }

    /// Past the proxy, so that the test knows the true state.
    pub fn kubectl(&self, line: &str) {
        self.host.world.kubectl(&format!("{line} -n {}-{TASK}", self.name));
    }

    pub fn fix(&self) {
        self.kubectl(FIX);
    }
}

/// The submissions `right` and `wrong`. A grader that is killed leaves its temporary files in this world.
pub fn hand_in(world: &mut World) {
    world.write(&format!("right/{TASK}/fix.sh"), format!("kubectl {FIX}"));
    world.write(&format!("wrong/{TASK}/fix.sh"), "kubectl set selector svc api tier=backend");
    std::fs::create_dir(world.path("tmp")).unwrap();
    world.set("TMPDIR", world.path("tmp"));
}

/// Whether the task is on record as finished. No stored file may have been damaged.
#[track_caller]
pub fn has_finished(world: &World) -> bool {
    let files = files_under(&world.path("state"));
    assert!(!files.iter().any(|path| path.to_string_lossy().contains(".damaged-")), "{files:?}");
    let progress: Value = serde_json::from_str(&world.read("state/progress.json")).unwrap();
    progress["finished"].as_array().unwrap().contains(&json!(TASK))
}

/// The true exit code, or 3 with a reason. Gives whether it was the true one.
#[track_caller]
pub fn true_or_unchecked(run: &Run, truth: i32) -> bool {
    let is_explained = run.stderr.contains("error:") || !run.stdout.is_empty();
    assert!(
        run.code == Some(truth) || (run.code == Some(3) && is_explained),
        "{truth} or 3 is due from {run}"
    );
    run.code == Some(truth)
}

/// As [`true_or_unchecked`], where what could not be graded has no points.
#[track_caller]
pub fn truly_graded(run: &Run, truth: i32) {
    let points = match (true_or_unchecked(run, truth), truth) {
        (false, _) => Value::Null,
        (true, 0) => json!(10),
        (true, _) => json!(0),
    };
    assert_eq!(run.json()["points"], points, "{run}");
}
