//! `start`, `verify`, `watch` and `reset`.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use k8s_openapi::api::core::v1::Service;
use k8s_practice::internal::{Course, pins};
use kube::api::{Patch, PatchParams};
use serde_json::json;

use crate::checks::SCRIPT;
use crate::measure::{Cost, earlier_release, median, pairs, program, row, timed, verdict};
use crate::world::{BINARY, FIX, START, TASK, World, download};

const RUN_SH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/run.sh");

pub fn embedded() {
    let mut world = World::embedded();
    world.set("PATH", format!("{}:/usr/bin:/bin", world.get("PATH")));
    world.run(START).exits(0);
    verify(&world, "wrong, embedded", "api", 1, 15.0);
    world.kubectl(FIX);
    verify(&world, "right, embedded", "api", 0, 15.0);
    watch(&world, "embedded");
    reset(&world, "embedded");
}

pub fn kind() {
    first_start();
    let world = World::kind();
    world.run(START).exits(0);
    verify(&world, "wrong, kind", "api", 1, 15.0);
    world.kubectl(FIX);
    verify(&world, "with a request, kind", "api request", 0, 5.0);
    watch(&world, "kind");
    // This task sends no request.
    world.run("start k8s-selector-all-labels").exits(0);
    world.run("answer tier").exits(0);
    world.kubectl("set selector svc shop app=shop");
    verify(&world, "right, kind", "shop", 0, 15.0);
    let costs = pairs(31, || (program(&world, BINARY, "verify", 0), program(&world, SCRIPT, "services", 0)));
    row("The same, beside a script with the same nine reads", costs, 15.0, None);
    world.run(START).exits(0);
    reset(&world, "kind");
}

fn verify(world: &World, case: &str, script: &str, exit: i32, goal: f64) {
    world.run("verify").exits(exit);
    let costs = pairs(51, || (program(world, BINARY, "verify", exit), program(world, RUN_SH, script, exit)));
    row(&format!("`verify`, {case}"), costs, goal, None);
    if let Some(earlier) = earlier_release() {
        let costs =
            pairs(201, || (program(world, BINARY, "verify", exit), program(world, &earlier, "verify", exit)));
        row("The same, beside an earlier release", costs, 1.0, None);
    }
}

/// From sending the fix until the line that says that the Service's check has passed.
fn watch(world: &World, cluster: &str) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let services = runtime.block_on(world.api()).within::<Service>(TASK);
    let fix = Patch::Merge(json!({"spec": {"selector": {"app": "api"}}}));
    let once = |_| {
        world.run("reset").exits(0);
        let mut child = world.spawn("watch");
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("failed")));
        std::thread::sleep(Duration::from_secs(1));
        let cost = timed(|| {
            runtime.block_on(services.patch("api", &PatchParams::default(), &fix)).unwrap();
            assert!(lines.any(|line| line.starts_with("passed")));
        });
        assert!(lines.count() > 0 && child.wait().unwrap().success());
        cost
    };
    let cost = median((0..5).map(once).collect());
    println!(
        "| `watch` after a fix, {cluster} | {cost} | | | 100 ms: {} |",
        verdict(cost.time <= Duration::from_millis(100))
    );
}

fn reset(world: &World, cluster: &str) {
    let by_hand = || {
        world.kubectl("delete namespace baseline");
        apply(world);
    };
    apply(world);
    let costs = pairs(3, || {
        world.kubectl(FIX);
        (program(world, BINARY, "reset", 0), timed(by_hand))
    });
    row(&format!("`reset`, {cluster}"), costs, 10.0, None);
}

fn apply(world: &World) {
    let manifests = Course::built_in().task(TASK).unwrap().start_manifests().unwrap();
    world.write("start.json", manifests.iter().map(|manifest| manifest.body.to_string()).collect::<String>());
    world.kubectl("create namespace baseline");
    world.kubectl("wait -n baseline --for create serviceaccount/default");
    world.kubectl("apply -n baseline -f start.json");
    world.kubectl("rollout status -n baseline deploy api");
}

fn first_start() {
    let ours = {
        let world = World::embedded();
        let time = program(&world, BINARY, START, 0).time;
        let resident = |pid: u32| {
            let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
            status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok())
                .unwrap()
        };
        Cost {
            time,
            memory: Some(world.processes().into_iter().map(resident).sum::<u64>() * 1024 / 1_000_000),
        }
    };
    let (world, name) = (World::kind(), format!("k8s-practice-bench-{}", std::process::id()));
    let kind = download(pins::KIND).join("kind").display().to_string();
    let nodes = ["control-plane", "worker", "worker"].map(|role| json!({"role": role}));
    world.write(
        "kind.json",
        json!({"kind": "Cluster", "apiVersion": "kind.x-k8s.io/v1alpha4", "nodes": nodes}).to_string(),
    );
    let theirs = timed(|| {
        let image = world.get("K8S_PRACTICE_NODE_IMAGE");
        world
            .program(&kind, &format!("create cluster --name {name} --image {image} --config kind.json"))
            .exits(0);
        apply(&world);
    });
    world.program(&kind, &format!("delete cluster --name {name}")).exits(0);
    row("First `start`, embedded", (ours, theirs), 8.0, Some(600));
}
