//! Plays a task's fixes on an embedded cluster, and keeps what `verify` judged them by.

use std::collections::BTreeSet;
use std::fs::File;

use bzip2::Compression;
use bzip2::read::BzEncoder;
use k8s_practice::internal::{Course, Facts, Namespaces, Task, Variables, Version};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Case, Recording, TASKS, snapshot};
use crate::world::{World, log};

const KINDS: &str =
    "services,pods,nodes,endpointslices,endpoints,deployments,replicasets,statefulsets,networkpolicies";
/// Their verdicts rest on more than these lists: on a ConfigMap or a Secret.
const CODES_LEFT_OUT: [&str; 1] = ["pod-not-started"];
/// No check reads them.
const FIELDS_LEFT_OUT: [&str; 5] = [
    "kubectl.kubernetes.io/last-applied-configuration",
    "lastHeartbeatTime",
    "lastUpdateTime",
    "lastProbeTime",
    "nodeInfo",
];

#[test]
#[ignore = "slow: just record"]
fn slow_a_cluster_gives_evidence_that_replays() {
    let (world, mut wrong) = (World::embedded(), Vec::new());
    for id in TASKS {
        let task = Course::built_in().task(id).unwrap();
        let fixes: Value = serde_yaml::from_str(&task.folder.files["fixes.yaml"]).unwrap();
        let mut recorder = Recorder { world: &world, task: &task, fixes, recording: Recording::default() };
        world.run(&format!("start {id}")).exits(0);
        for step in (0..task.spec.steps.len()).filter(|step| !task.asks(*step)) {
            for fix in recorder.chosen(step) {
                log(&format!("{id}: {}", fix["name"]));
                recorder.record(step, &fix);
            }
        }
        wrong.extend(recorder.recording.wrong_verdicts(&task));
        if std::env::var_os("RECORD_EVIDENCE").is_some() {
            let text = one_to_a_line(&recorder.recording);
            let mut packed = BzEncoder::new(text.as_bytes(), Compression::best());
            std::io::copy(&mut packed, &mut File::create(Recording::path(id)).unwrap()).unwrap();
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

struct Recorder<'a> {
    world: &'a World,
    task: &'a Task,
    fixes: Value,
    recording: Recording,
}

impl Recorder<'_> {
    fn solution(&self, step: usize) -> Value {
        let own = &self.fixes["steps"][self.task.step_id(step)];
        json!({"name": "the solution", "run": own["solution"], "answer": own["answer"]})
    }

    /// The solution, one other right fix, and the first wrong one of each code.
    fn chosen(&self, step: usize) -> Vec<Value> {
        let listed = |key: &str| {
            let all = self.fixes["steps"][self.task.step_id(step)][key].as_array().into_iter().flatten();
            all.filter(|fix| fix["needsKubelet"] != true && fix["rejected"] != true).cloned()
        };
        let mut codes = BTreeSet::from(CODES_LEFT_OUT.map(str::to_owned));
        let wrong = listed("wrong").filter(|fix| codes.insert(fix["code"].as_str().unwrap().to_owned()));
        [self.solution(step)].into_iter().chain(listed("right").take(1)).chain(wrong).collect()
    }

    fn record(&mut self, step: usize, fix: &Value) {
        self.world.run("reset").exits(0);
        for earlier in 0..step {
            let answer = self.play(&self.solution(earlier));
            let answer = shlex::try_quote(&answer).unwrap();
            let line = if self.task.asks(earlier) { format!("answer {answer}") } else { "verify".to_owned() };
            self.world.run(&line).exits(0);
        }
        let facts = self.facts();
        let checks = self.with_variables(|variables| variables.fill(&json!(self.task.checks(step))).unwrap());
        self.play(fix);
        let code = fix["code"].as_str().map(str::to_owned);
        self.world
            .run("verify -o json")
            .exits(code.is_some().into())
            .says(code.as_deref().unwrap_or("passed"));
        let case = Case {
            step: self.task.step_id(step).to_owned(),
            fix: fix["name"].as_str().unwrap().to_owned(),
            code,
            version: self.version(),
            checks: self.keep(checks),
            facts: self.keep(facts),
            objects: self.objects().into_iter().map(|object| self.keep(object)).collect(),
        };
        self.recording.cases.push(case);
    }

    /// Gives its answer.
    fn play(&self, fix: &Value) -> String {
        self.with_variables(|variables| {
            for name in self.task.folder.files.keys().filter(|name| name.starts_with("fixes/")) {
                // One for a later step may name what is not there yet.
                if let Ok(text) = self.task.text_of(name, variables) {
                    self.world.write(name, text);
                }
            }
            let mut output = String::new();
            for line in fix["run"].as_array().into_iter().flatten() {
                let line = variables.in_text(line.as_str().unwrap()).unwrap();
                output = self.world.kubectl(line.strip_prefix("kubectl ").unwrap());
            }
            fix["answer"].as_str().map_or(output, |answer| variables.in_text(answer).unwrap())
        })
    }

    fn with_variables<T>(&self, work: impl FnOnce(&Variables) -> T) -> T {
        work(&Variables {
            namespaces: &Namespaces::new(&self.task.id, &self.task.spec.needs),
            snapshot: &snapshot(&Vec::from_iter(&self.objects()), self.version()),
            known: &Facts::deserialize(self.facts()).unwrap().values,
        })
    }

    fn facts(&self) -> Value {
        let mut progress: Value = serde_json::from_str(&self.world.read("state/progress.json")).unwrap();
        progress["attempts"][&self.task.id]["facts"].take()
    }

    fn version(&self) -> Version {
        let server: Value = serde_json::from_str(&self.world.kubectl("get --raw /version")).unwrap();
        Version::v1(server["minor"].as_str().unwrap().parse().unwrap())
    }

    fn objects(&self) -> Vec<Value> {
        let mut list = self.world.object(&format!("{KINDS} --show-managed-fields"));
        trim(&mut list);
        let mut objects = Vec::<Value>::deserialize(list["items"].take()).unwrap();
        // Of these, the checks ask only whether kubectl wrote a Service's addresses.
        for object in &mut objects {
            let has_addresses = object["kind"] == "Endpoints" || object["kind"] == "EndpointSlice";
            if let Some(Value::Array(entries)) = object["metadata"].get_mut("managedFields") {
                entries.retain(|entry| {
                    has_addresses && entry["manager"].as_str().unwrap().starts_with("kubectl")
                });
            }
        }
        // Each heartbeat would make another Node of it.
        for node in objects.iter_mut().filter(|object| object["kind"] == "Node") {
            node["metadata"].as_object_mut().unwrap().remove("resourceVersion");
        }
        objects
    }

    fn keep(&mut self, value: Value) -> usize {
        let values = &mut self.recording.values;
        values.iter().position(|known| *known == value).unwrap_or_else(|| {
            values.push(value);
            values.len() - 1
        })
    }
}

fn trim(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !FIELDS_LEFT_OUT.contains(&key.as_str()));
            fields.values_mut().for_each(trim);
        }
        Value::Array(items) => items.iter_mut().for_each(trim),
        _ => {}
    }
}

/// For `bzgrep`.
fn one_to_a_line(recording: &Recording) -> String {
    let cases: Vec<String> = recording.cases.iter().map(|case| json!(case).to_string()).collect();
    let values: Vec<String> = recording.values.iter().map(Value::to_string).collect();
    format!("{{\"cases\": [\n{}\n], \"values\": [\n{}\n]}}\n", cases.join(",\n"), values.join(",\n"))
}
