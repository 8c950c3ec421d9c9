//! One table of changed pods, held to a real kubelet and to simulated nodes. These give kind's verdict or exit 3.

mod settings;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::world::{TEST_TASKS, World};

/// More would starve each other's probes on two cores.
const AT_ONCE: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    metadata: Value,
    pod: Value,
    server: Value,
    set: BTreeMap<String, Value>,
    job: Value,
    objects: Vec<Value>,
    ends: Option<String>,
    shows: Option<String>,
    event: Option<String>,
    code: Option<String>,
    says: Option<String>,
    doubt: Option<String>,
}

impl Case {
    fn pod(&self, name: &str, spec: &Value, job: &Value) -> Value {
        let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec});
        merge(&mut pod["metadata"], &self.metadata);
        merge(&mut pod["spec"], &self.pod);
        if !self.job.is_null() {
            pod["spec"]["initContainers"] = json!([job]);
            merge(&mut pod["spec"]["initContainers"][0], &self.job);
        }
        let server = &mut pod["spec"]["containers"][0];
        merge(server, &self.server);
        server.as_object_mut().unwrap().extend(self.set.clone());
        pod
    }
}

fn merge(into: &mut Value, more: &Value) {
    match (into, more) {
        (_, Value::Null) => {}
        (Value::Array(items), Value::Array(more)) => items.extend(more.clone()),
        (into, Value::Object(fields)) => fields.iter().for_each(|(key, field)| merge(&mut into[key], field)),
        (into, plain) => *into = plain.clone(),
    }
}

fn shows(pod: &Value) -> String {
    let all = |list: &str| pod["status"][list].as_array().cloned().unwrap_or_default();
    let waits = |list: &str| {
        all(list).iter().find_map(|own| Some(own["state"]["waiting"]["reason"].as_str()?.to_owned()))
    };
    if all("conditions").iter().any(|own| own["type"] == "Ready" && own["status"] == "True") {
        return "Ready".to_owned();
    }
    let of_init = waits("initContainerStatuses").map(|reason| format!("Init:{reason}"));
    of_init
        .or_else(|| waits("containerStatuses"))
        .unwrap_or_else(|| pod["status"]["phase"].as_str().unwrap().to_owned())
}

/// Waits until each pod has shown its state and its event. Gives what is wrong with those that do not.
fn unlike_the_table(world: &World, cases: &[(&String, &Case)]) -> Vec<String> {
    let (began, mut shown) = (Instant::now(), BTreeSet::new());
    loop {
        let all = world.object("pods,events")["items"].as_array().unwrap().clone();
        let mut wrong = Vec::new();
        for (name, case) in cases {
            let pod =
                all.iter().find(|one| one["kind"] == "Pod" && one["metadata"]["name"] == **name).unwrap();
            let events = all.iter().filter(|one| one["involvedObject"]["name"] == **name);
            let events: Vec<&str> = events.filter_map(|event| event["message"].as_str()).collect();
            let has_event =
                case.event.as_ref().is_none_or(|part| events.iter().any(|event| event.contains(part)));
            let first = &pod["status"]["initContainerStatuses"][0];
            let has_ended = case.ends.as_ref().is_none_or(|words| {
                ["state", "lastState"].iter().any(|state| first[state]["terminated"]["message"] == **words)
            });
            // A crash loop shows only between restarts.
            if (shows(pod) == case.shows.as_deref().unwrap_or("Ready") && has_event && has_ended)
                || shown.contains(name)
            {
                shown.insert(*name);
            } else {
                wrong.push(format!("{name} shows {}, with {events:?}", shows(pod)));
            }
        }
        if wrong.is_empty() || began.elapsed() > Duration::from_mins(3) {
            return wrong;
        }
        std::thread::sleep(Duration::from_millis(500));
    }
}

/// What is wrong with the verdict while this pod alone is behind the Service.
fn wrong_verdict(world: &World, name: &str, case: &Case) -> Option<String> {
    world.kubectl(&format!("label pod {name} app=web"));
    let run = world.run(&format!("verify -o json --tasks {TEST_TASKS}"));
    world.kubectl(&format!("delete pod {name} --wait=false"));
    world.program("kubectl", &format!("label pod {name} app-"));
    let (exit, code, says) = match (&case.doubt, &case.code) {
        (Some(field), _) if !world.has_kubelets() => (3, Some("needs-kubelet"), Some(field)),
        (_, Some(code)) => (1, Some(code.as_str()), case.says.as_ref()),
        (_, None) => (0, None, None),
    };
    let report = run.json();
    let objection = report["checks"].as_array().unwrap().iter().find(|check| check["code"].is_string());
    let said = |key: &str| objection.and_then(|check| check[key].as_str());
    let is_right = (run.code, said("code")) == (Some(exit), code)
        && says.is_none_or(|part| said("message").unwrap().contains(part));
    (!is_right).then(|| format!("{name} gives {:?}, {:?}: {:?}", run.code, said("code"), said("message")))
}

fn every_pod_gets_its_verdict(world: &World) {
    let table: BTreeMap<String, Case> = serde_yaml::from_str(include_str!("pods.yaml")).unwrap();
    assert!(table.len() >= 40);
    world.run(&format!("start any-pod --tasks {TEST_TASKS}")).exits(0);
    let spec = world.object("deploy web")["spec"]["template"]["spec"].take();
    let job = world.object("job job")["spec"]["template"]["spec"]["containers"][0].take();
    let mut wrong = Vec::new();
    for cases in Vec::from_iter(&table).chunks(AT_ONCE) {
        let objects = cases.iter().flat_map(|(_, case)| case.objects.clone());
        let pods: Value =
            objects.chain(cases.iter().map(|(name, case)| case.pod(name, &spec, &job))).collect();
        world.apply(&json!({"apiVersion": "v1", "kind": "List", "items": pods}));
        let played = cases.iter().filter(|(_, case)| world.has_kubelets() || case.doubt.is_none());
        wrong.extend(unlike_the_table(world, &played.copied().collect::<Vec<_>>()));
        wrong.extend(cases.iter().filter_map(|(name, case)| wrong_verdict(world, name, case)));
    }
    world.kubectl("delete pvc,pv -l table=pods --wait=false");
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    is_resized_in_place(world, &spec);
}

fn is_resized_in_place(world: &World, spec: &Value) {
    let size = |memory| json!({"resources": {"requests": {"memory": memory}}});
    world.apply(&Case { server: size("32Mi"), ..Case::default() }.pod("resized", spec, &Value::Null));
    world.kubectl("wait pod resized --for condition=Ready --timeout 120s");
    for (asked, given) in [("64Mi", "64Mi"), ("900Ti", "64Mi"), ("96Mi", "96Mi")] {
        let patch = json!([{"op": "replace", "path": "/spec/containers/0/resources/requests/memory", "value": asked}]);
        world.kubectl(&format!("patch pod resized --subresource resize --type json -p '{patch}'"));
        let began = Instant::now();
        loop {
            let status = world.object("pod resized")["status"].take();
            let own = &status["containerStatuses"][0];
            let is_infeasible =
                status["conditions"].as_array().unwrap().iter().any(|own| own["reason"] == "Infeasible");
            let sizes = [&own["resources"]["requests"]["memory"], &own["allocatedResources"]["memory"]];
            if sizes == [given; 2] && is_infeasible == (asked != given) && own["restartCount"] == 0 {
                break;
            }
            assert!(began.elapsed() < Duration::from_mins(2), "{asked}: {status}");
            std::thread::sleep(Duration::from_millis(200));
        }
    }
}

#[test]
fn on_simulated_nodes() {
    every_pod_gets_its_verdict(&World::embedded());
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn on_kind() {
    let world = World::kind();
    every_pod_gets_its_verdict(&world);
    settings::are_the_models(&world);
}

#[test]
#[ignore = "needs kind, and is a part of `on_kind`: just test-all"]
fn slow_settings_alone_on_kind() {
    let world = World::kind();
    world.run("cluster up").exits(0);
    settings::are_the_models(&world);
}
