//! The models of a container's variables and files, and of a pod with a `nodeName`, held to a real kubelet.

use std::collections::BTreeMap;

use fastrand::Rng;
use k8s_openapi::api::core::v1::{ConfigMap, Node, Pod, Secret};
use k8s_practice::internal::{
    ConfigKind, ConfigRef, Configs, Environment, Files, Object, PodExt, all_containers, obstacles,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::checks::models::{pick, seeded, some};
use crate::world::{World, eventually, words};

const NAMES: [&str; 6] = ["A", "B", "C", "P_A", "P_B", "dotted.key"];
const DRAWN_CONTAINERS: usize = 4;
/// Each file under `/m` as a variable would be, but not the kubelet's own folders.
const READ_FILES: &str = r#"for f in $(find -L /m -name '..*' -prune -o -type f -print); do
    printf '%s=' "$f"; cat "$f"; printf '\0'; done"#;

fn drawn_container(rng: &mut Rng, index: usize) -> Value {
    let source = |rng: &mut Rng, suffix: &str| {
        let name = pick(rng, &["one", "two", "login", "none"]);
        (format!("{}{suffix}", if name == "login" { "secret" } else { "configMap" }), name)
    };
    let whole = |rng: &mut Rng| {
        let (kind, name) = source(rng, "Ref");
        json!({"prefix": pick(rng, &["", "", "P_"]), kind: {"name": name, "optional": true}})
    };
    let variable = |rng: &mut Rng| {
        let name = pick(rng, &NAMES);
        if rng.bool() {
            let parts = ["$(A)", "$(B)", "$(P_A)", "$(dotted.key)", "$(NONE)", "$", "$$", "$(", ")", "x"];
            return json!({"name": name, "value": (0..rng.u8(..5)).map(|_| pick(rng, &parts)).collect::<String>()});
        }
        let (kind, source) = source(rng, "KeyRef");
        json!({"name": name, "valueFrom": {kind: {"name": source, "key": pick(rng, &NAMES), "optional": true}}})
    };
    let env_from = [vec![whole(rng)], some(rng, 3, whole)].concat();
    json!({"name": format!("drawn-{index}"), "envFrom": env_from, "env": some(rng, 8, variable)})
}

fn configs(world: &World) -> Configs {
    let named = |kind, name: &str| ConfigRef { kind, name: name.to_owned() };
    let all = world.object("configmaps,secrets -n settings --show-managed-fields");
    let read = |object: &Value| {
        let name = object["metadata"]["name"].as_str().unwrap();
        if object["kind"] == "Secret" {
            (named(ConfigKind::Secret, name), Some(Secret::deserialize(object).unwrap().into()))
        } else {
            (named(ConfigKind::ConfigMap, name), Some(ConfigMap::deserialize(object).unwrap().into()))
        }
    };
    all["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .chain([(named(ConfigKind::ConfigMap, "none"), None)])
        .collect()
}

fn pod(world: &World, name: &str) -> Pod {
    serde_json::from_value(world.object(&format!("pod {name} -n settings"))).unwrap()
}

fn inside(world: &World, container: &str, script: &str) -> BTreeMap<String, String> {
    let mut arguments = words(&format!("exec -n settings all -c {container} -- sh -c"));
    arguments.push(script.to_owned());
    let printed = world.feed("kubectl", &arguments, "").exits(0).stdout;
    let pairs = printed.split_terminator('\0').map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

/// Both have the same names, and the same value wherever the model has one. Gives the names for which it has none.
#[track_caller]
fn unknown(
    model: &BTreeMap<String, Option<String>>,
    real: &BTreeMap<String, String>,
    what: &str,
) -> Vec<String> {
    let agrees =
        |(name, value): (&String, &Option<String>)| value.as_ref().is_none_or(|own| *own == real[name]);
    assert!(
        model.keys().eq(real.keys()) && model.iter().all(agrees),
        "{what}:\n{model:#?}\nbut really\n{real:#?}"
    );
    model.iter().filter(|(_, value)| value.is_none()).map(|(name, _)| name.clone()).collect()
}

pub fn are_the_models(world: &World) {
    let (seed, mut rng) = seeded();
    world.kubectl("create namespace settings");
    eventually("pods are admitted", || {
        world.program("kubectl", "get sa default -n settings").code == Some(0)
    });
    let mut objects: Vec<Value> = serde_yaml::from_str(include_str!("settings.yaml")).unwrap();
    let containers = objects.last_mut().unwrap()["spec"]["containers"].as_array_mut().unwrap();
    containers.extend((0..DRAWN_CONTAINERS).map(|index| drawn_container(&mut rng, index)));
    for container in containers {
        (container["image"], container["command"]) = ("busybox:1.37".into(), json!(["sleep", "1d"]));
    }
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
    world.feed("kubectl", &words("create -n settings -f -"), &list.to_string()).exits(0);
    a_named_node_admits_what_has_no_obstacle(world);
    world.kubectl("wait -n settings pod/all --for condition=Ready --timeout 3m");

    let (all, before) = (pod(world, "all"), configs(world));
    let mut not_known = Vec::new();
    for container in all_containers(all.spec.as_ref().unwrap()) {
        let what = format!("seed {seed}, {}", json!(container));
        let environment = Environment::of(container, &all, &before).unwrap();
        assert_eq!(environment.stale, [], "{what}");
        let mut real = inside(world, &container.name, "cat /proc/1/environ");
        real.retain(|name, _| {
            !["HOME", "HOSTNAME", "PATH"].contains(&&**name) && !name.starts_with("KUBERNETES_")
        });
        let model = environment.variables.into_iter().map(|(name, own)| (name, own.value)).collect();
        not_known.extend(unknown(&model, &real, &what));
        if container.name.starts_with("files") {
            let files = Files::of(container, &all, &before).unwrap().files.into_iter();
            let model = files.map(|(path, own)| (path.display().to_string(), own.setting.value)).collect();
            not_known.extend(unknown(&model, &inside(world, &container.name, READ_FILES), &what));
        }
    }
    assert_eq!(not_known, ["API", "LIMIT", "/m/projected/annotations"]);

    // A change of the pod has the kubelet write its volumes at once.
    world.kubectl(r#"patch cm one -n settings -p '{"data":{"A":"changed"}}'"#);
    world.kubectl("annotate pod all -n settings again=yes");
    eventually("the file follows", || {
        let now = inside(world, "files", "cd /m; printf 'all='; cat whole/A items/sub/a projected/A");
        now["all"] == "changed".repeat(3)
    });
    let (after, containers) = (configs(world), &all.spec.as_ref().unwrap().containers);
    let (files, real) =
        (Files::of(&containers[1], &all, &after).unwrap(), inside(world, "files", READ_FILES));
    for (path, file) in
        files.files.iter().filter(|(_, file)| file.setting.value.as_deref() == Some("changed"))
    {
        // A folder that is mounted by `subPath` is even emptied.
        let has_followed = real.get(path.to_str().unwrap()).is_some_and(|now| now == "changed");
        assert_eq!(has_followed, file.follows, "{}", path.display());
    }
    for stale in [files.stale, Environment::of(&containers[0], &all, &after).unwrap().stale] {
        assert_eq!(stale.iter().map(ToString::to_string).collect::<Vec<_>>(), ["configmap/one"]);
    }
    world.kubectl("delete namespace settings --wait=false");
}

fn a_named_node_admits_what_has_no_obstacle(world: &World) {
    let nodes = world.object("nodes -l node-role.kubernetes.io/control-plane");
    let node: Node = serde_json::from_value(nodes["items"][0].clone()).unwrap();
    for (name, system, phase) in [("past-the-taint", "linux", "Running"), ("turned-away", "none", "Failed")] {
        let containers = json!([{"name": "c", "image": "busybox:1.37", "command": ["sleep", "1d"]}]);
        let spec = json!({
            "nodeName": node.name(), "nodeSelector": {"kubernetes.io/os": system},
            "terminationGracePeriodSeconds": 1, "containers": containers,
        });
        let metadata = json!({"name": name, "namespace": "settings"});
        world.apply(&json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}));
        eventually("the kubelet decides", || pod(world, name).phase() != "Pending");
        let is_free = obstacles(&serde_json::from_value(spec).unwrap(), &node).is_empty();
        assert_eq!((pod(world, name).phase(), is_free), (phase, phase == "Running"));
    }
}
