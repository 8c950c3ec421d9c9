//! The tasks that need real nodes: how they are refused without, and how a cluster that one has broken comes back.

use serde_json::{Value, json};

use crate::existing;
use crate::grade::submit::solve_and_submit;
use crate::world::{FIX, START, World, eventually};

const CRASH: &str = "k8s-crash-logs";
const NODE: &str = "k8s-node-not-ready";
const SCHEDULER: &str = "k8s-scheduler-down";

#[test]
fn without_them_a_task_is_marked_refused_and_not_graded() {
    let world = World::embedded();
    let listed = |id: &str| {
        let tasks = world.run("list -o json").json()["tasks"].take();
        let task = tasks.as_array().unwrap().iter().find(|task| task["id"] == id).unwrap();
        json!([task["realNodes"], task["ruledOut"]])
    };
    world.run("list").says(&format!("kind {CRASH}")).says("needs real nodes");
    for id in [CRASH, NODE] {
        assert_eq!(listed(id), json!([true, false]));
        world.run(&format!("start {id}")).fails(3, "needs real nodes");
        assert!(!world.path("state/cluster").exists() && !world.path("kubeconfig").exists());
    }

    world.run(START).exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0);
    for id in [CRASH, NODE] {
        assert_eq!(listed(id), json!([true, true]));
        world.run(&format!("start {id}")).fails(3, "needs real nodes");
    }
    // A start that went ahead would have cleared the solved task away.
    assert_eq!(world.object("service api")["kind"], "Service");
    world.run("shell --node worker").fails(3, "Only the nodes of a kind cluster");
    world.run("cluster down").exits(0);

    for id in ["k8s-oom", NODE] {
        world.write(&format!("work/{id}/fix.sh"), "true\n");
    }
    let graded = world.run(&format!("grade work --task k8s-oom --task {NODE} -o json")).exits(3).json();
    let step = |task: &Value| json!([task["steps"][0]["status"], task["steps"][0]["code"]]);
    let steps: Value = graded["tasks"].as_array().unwrap().iter().map(step).collect();
    assert_eq!(steps, json!([["error", "needs-real-nodes"], ["error", "needs-node-shell"]]));
}

#[test]
fn a_start_with_no_name_and_no_cluster_passes_over_them() {
    let world = World::embedded();
    for id in ["a", "b"] {
        world.run(&format!("task new course/{id}")).exits(0);
    }
    world.write("course/a/task.yaml", world.read("course/a/task.yaml") + "needs: {realNodes: true}\n");
    assert_eq!(world.run("start --tasks course -o json").exits(0).json()["task"], "b");
}

#[test]
fn a_task_from_a_folder_enters_a_node_only_if_it_says_so_and_is_trusted() {
    let world = World::bare();
    world.run("task new course/shop").exits(0);
    let spec = world
        .read("course/shop/task.yaml")
        .replace("\nstart:\n", "\nstart:\n- onNode: {node: worker, command: [id]}\n");
    world.write("course/shop/task.yaml", &spec);
    world.run("task check course").exits(2).says("nodeShell: true");
    world.write("course/shop/task.yaml", format!("{spec}needs: {{nodeShell: true}}\n"));
    world.run("start shop --tasks course").fails(2, "as root on the nodes");
}

fn on_node(world: &World, node: &str, script: &str) -> String {
    world.run(&format!("shell --node {node} -- -c '{script}'")).exits(0).stdout
}

fn stop_the_api_server(world: &World) {
    on_node(world, "control-plane", "mv /etc/kubernetes/manifests/kube-apiserver.yaml /root/");
    eventually("it is down", || {
        world.program("kubectl", "get --raw /readyz --request-timeout 2s").code != Some(0)
    });
}

fn assert_is_whole(world: &World) {
    assert_eq!(world.run("cluster status -o json").exits(0).json()["damage"], json!([]));
    assert!(!world.path("state/cluster/checkpoint.json").exists());
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn what_a_task_breaks_on_a_node_is_undone_without_the_api_server() {
    let world = World::kind();
    world.run(&format!("start {NODE}")).exits(0);
    world.run("verify").exits(1);
    world.run("shell --node elsewhere").fails(2, "control-plane, worker, worker2");
    let edit =
        "echo old >/tmp/a; vi -c s/old/new/ -c wq /tmp/a >/dev/null; cat /tmp/a; journalctl -u kubelet";
    let printed = on_node(&world, "worker2", edit);
    assert!(printed.starts_with("new\n") && printed.contains("kubelet"), "{printed}");

    let guest = existing::learner(&world);
    guest.run(&format!("start {SCHEDULER} --context class")).fails(3, "a kind cluster of its own");
    drop(guest);

    // A reset that is cut short has mended the node, and that is no fix.
    let mut reset = world.spawn("reset");
    eventually("it has begun", || {
        world.read("state/cluster/checkpoint.json").contains("\"is_being_restored\": true")
    });
    reset.kill().unwrap();
    reset.wait().unwrap();
    world.run("verify").fails(3, "is not set up");
    stop_the_api_server(&world);
    world.run("reset").exits(0);
    world.run("verify").exits(1);

    // A repair is no fix.
    stop_the_api_server(&world);
    world.run("cluster repair --yes").exits(0).says("has broken the cluster for its lesson");
    world.run("verify").fails(3, "is not set up");
    assert_is_whole(&world);

    // The fault outlasts a restart, which may give the nodes other addresses.
    world.run(&format!("start {SCHEDULER}")).exits(0);
    world.run("cluster stop").exits(0);
    world.run("verify").exits(1);
    stop_the_api_server(&world);
    world.run(&format!("clean --yes {SCHEDULER}")).exits(0);
    assert_is_whole(&world);

    world.run("start k8s-coredns").exits(0);
    world.run(&format!("{START} --yes")).exits(0).says("has broken the cluster");
    assert!(
        world
            .kubectl("exec client -- nslookup -type=a kubernetes.default.svc.cluster.local")
            .contains("Name:")
    );
    world.run("verify k8s-coredns").fails(3, "is not set up");
}

#[test]
#[ignore = "needs kind, and takes long: just test-all"]
fn slow_every_task_for_real_nodes_is_solved_submitted_and_given_full_points() {
    solve_and_submit(&World::kind(), "", |task| task.spec.needs.real_nodes && !task.spec.needs.node_shell);
}
