//! Cases for a real kind cluster. Its nodes cannot reach this machine's loopback, so what they run was loaded.

use serde_json::json;

use super::registry::{REFUSAL, Registry};
use crate::world::{TEST_TASKS, World};

/// A course in `own/`, whose task `any-pod` also has a pod of each image.
pub fn course_with(world: &World, images: &[&str]) {
    for name in ["en.md", "fixes.yaml", "task.yaml", "start.yaml"] {
        let mut text = std::fs::read_to_string(format!("{TEST_TASKS}/any-pod/{name}")).unwrap();
        for (number, image) in images.iter().enumerate().filter(|_| name == "start.yaml") {
            let container = json!({"name": "a", "image": image, "command": ["/busybox", "sleep", "1d"]});
            let spec = json!({"containers": [container], "terminationGracePeriodSeconds": 0});
            let metadata = json!({"name": format!("own-{number}")});
            text = format!(
                "{text}---\n{}\n",
                json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})
            );
        }
        world.write(&format!("own/any-pod/{name}"), text);
    }
}

/// It serves the node image's busybox. Docker takes plain HTTP on loopback unasked.
pub fn registry(world: &mut World, engine: &str) -> Registry {
    let read = format!(
        "run --rm --pull=never --network=none --entrypoint=cat {} /usr/bin/busybox",
        world.get("K8S_PRACTICE_NODE_IMAGE")
    );
    let registry =
        Registry::serving(&world.command(engine, &crate::world::words(&read)).output().unwrap().stdout);
    let settings = format!("[[registry]]\nlocation = \"{}\"\ninsecure = true\n", registry.address);
    world.set("CONTAINERS_REGISTRIES_CONF", world.write("registries.conf", settings));
    registry
}

pub fn are_pulled_once_and_loaded(world: &mut World, engine: &str, cluster: &str) {
    let registry = registry(world, engine);
    let at = |name: &str| format!("{}/{name}", registry.address);
    let (tagged, pinned) = (at("shop:1"), at(&format!("till@{}", registry.digest)));
    course_with(world, &[&tagged, &pinned, &at("private:1")]);
    let start =
        world.run("start any-pod --tasks own").exits(0).says(&format!("Loading {tagged} into the nodes"));
    let start = start.says("private:1 cannot be had").omits("busybox:1.37");
    // Docker's containerd store asks with HEAD, whose answer has no body.
    assert!(
        start.stderr.contains("403")
            || start.stderr.split_whitespace().collect::<Vec<_>>().join(" ").contains(REFUSAL),
        "{start}"
    );
    world.kubectl("wait --for=condition=Ready pod/own-0 pod/own-1 --timeout=60s");

    let requests = ["shop", "till"].map(|name| registry.requests_for(name));
    // Podman finds the second by its digest, which is that of the first.
    assert!(requests[0] > 0);
    course_with(world, &[&tagged, &pinned]);
    world
        .program(engine, &format!("exec {cluster}-control-plane ctr -n k8s.io images list -q"))
        .says(&tagged);
    world.run("reset --tasks own").exits(0).omits("Pulling").omits("Loading");
    assert_eq!(["shop", "till"].map(|name| registry.requests_for(name)), requests);

    world.run("clean any-pod --tasks own").exits(0);
    let alias = format!("localhost/k8s-practice/pinned:{}", registry.digest.replace(':', "-"));
    world.program(engine, &format!("rmi {alias} {pinned} {tagged}"));
}

/// This node image has no kindnet, so a `DaemonSet` of that name and those limits stands in.
pub fn add_capped_kindnet(world: &World) {
    let (labels, cap) = (json!({"app": "kindnet"}), json!({"cpu": "100m", "memory": "50Mi"}));
    let container = json!({"name": "kindnet-cni", "image": "busybox:1.37", "command": ["sleep", "1d"],
        "resources": {"requests": cap, "limits": cap}});
    let spec = json!({"containers": [container], "hostNetwork": true, "tolerations": [{"operator": "Exists"}],
        "terminationGracePeriodSeconds": 0});
    world.apply(&json!({
        "apiVersion": "apps/v1", "kind": "DaemonSet", "metadata": {"name": "kindnet", "namespace": "kube-system"},
        "spec": {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": spec}},
    }));
    world.kubectl("rollout status ds kindnet -n kube-system");
}

pub fn assert_kindnet_is_uncapped(world: &World) {
    let each = |field: &str| {
        world.each(
            "pods -n kube-system -l app=kindnet",
            &format!("/spec/containers/0/resources/{field}/memory"),
        )
    };
    assert_eq!((each("requests"), each("limits")), (vec!["50Mi".to_owned(); 3], vec![]));
}
