//! Whatever is done to a cluster, the next command mends it or names it, and `cluster repair` is the way back.

use rustix::process::Signal;
use serde_json::json;

use crate::existing::learner;
use crate::world::{FIX, START, TASK, World, eventually, signal};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/repair");
const WAY_BACK: &str = "k8s-practice cluster repair";
const HOLD: &str = r#"--type=merge -p '{"metadata":{"finalizers":["example.com/hold"]}}'"#;

fn damage(world: &World) -> Vec<String> {
    let status = world.run("cluster status -o json").exits(3).json();
    status["damage"].as_array().unwrap().iter().map(|own| own["code"].as_str().unwrap().to_owned()).collect()
}

fn repair(world: &World, undone: &str) {
    world.run("cluster repair --yes").exits(0).says(undone).says("is repaired");
    world.run("cluster status").exits(0);
}

fn install(world: &World, file: &str, refused: &str) {
    world.kubectl(&format!("apply -f {INPUTS}/{file}"));
    eventually("it refuses", || {
        world.program("kubectl", &format!("{refused} --dry-run=server")).code != Some(0)
    });
}

#[test]
fn each_accident_is_named_and_undone_and_nothing_else_is() {
    let world = World::embedded();
    world.run("cluster repair").fails(3, "There is no practice cluster");
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0);
    let harmless = std::fs::read_to_string(format!("{INPUTS}/deny-services.yaml")).unwrap();
    world.write("harmless.yaml", harmless.replace(": deny", ": mine").replace("services", "cronjobs"));
    world.kubectl("apply -f harmless.yaml");
    world.kubectl("create quota mine --hard pods=0 -n default");
    let pods = world.each("pods", "/metadata/uid");
    world.run("cluster repair").exits(0).says("No damage was found");
    assert_eq!(world.each("pods", "/metadata/uid"), pods, "its dry runs delete nothing");

    rules_of_admission(&world);
    nodes_and_what_holds_a_deletion(&world);
    a_quota(&world);
    a_lesson_keeps_its_verdict(&world);
    suspended_parts(&world);
    assert_eq!(world.each("validatingadmissionpolicybindings", "/metadata/name"), ["mine"]);
    world.kubectl("get quota mine -n default");
    the_database(&world);
}

fn rules_of_admission(world: &World) {
    install(world, "dead-webhook.yaml", "run x --image busybox:1.37");
    world.run("reset").exits(3).says("ValidatingWebhookConfiguration broken").says(WAY_BACK);
    world.run("doctor").exits(1).says("broken.example.com").says(WAY_BACK);
    world
        .run("cluster repair")
        .fails(2, "nothing was changed")
        .says("Delete ValidatingWebhookConfiguration broken");
    assert_eq!(damage(world), ["webhook-in-the-way"]);
    repair(world, "Delete ValidatingWebhookConfiguration broken");

    install(world, "deny-services.yaml", "create service clusterip x --tcp 80");
    world.run("reset").fails(3, "ValidatingAdmissionPolicy deny").says(WAY_BACK).omits("task.yaml");
    let guest = learner(world);
    let borrow = format!("{START} --context class --namespace-prefix guest");
    guest.run(&borrow).fails(3, "ValidatingAdmissionPolicy deny").says("administrator").omits(WAY_BACK);
    guest.run("cluster repair --yes").exits(3).says("binding deny").says("administrator");
    world.run("cluster status --lang ru").exits(3).says("(повреждён)").says("через привязку deny");
    world.run("doctor --lang ko").exits(1).says("문제 클러스터: deny").omits("answers");
    repair(world, "Delete ValidatingAdmissionPolicyBinding deny");

    let hook = std::fs::read_to_string(format!("{INPUTS}/dead-webhook.yaml")).unwrap();
    for resource in ["serviceaccounts", "namespaces/finalize", "nodes"] {
        if resource == "nodes" {
            world.kubectl("cordon sim-worker");
        }
        world.write("hook.yaml", hook.replace("pods, endpoints", resource));
        world.kubectl("apply -f hook.yaml");
        eventually(resource, || world.run("cluster status").stdout.contains("broken.example.com"));
        repair(world, "Delete ValidatingWebhookConfiguration broken");
    }
    // No dry run is like this write, so the rule shows only when it refuses the repair.
    world.kubectl("cordon sim-worker");
    let only = "  matchConditions: [{name: a, expression: 'has(oldObject.spec.unschedulable) && !has(object.spec.unschedulable)'}]";
    world.write("hook.yaml", hook.replace("pods, endpoints", "nodes").replace("CREATE, ", "") + only);
    world.kubectl("apply -f hook.yaml");
    eventually("it refuses", || {
        world.program("kubectl", "uncordon sim-worker --dry-run=server").stderr.contains("broken")
    });
    repair(world, "Delete ValidatingWebhookConfiguration broken");
    world.run("reset").exits(0);
}

fn nodes_and_what_holds_a_deletion(world: &World) {
    let spec = json!({
        "group": "metrics.example.com", "version": "v1", "groupPriorityMinimum": 100, "versionPriority": 100,
        "insecureSkipTLSVerify": true, "service": {"name": "gone", "namespace": "default"},
    });
    let name = json!({"name": "v1.metrics.example.com"});
    world.apply(&json!({"apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "metadata": name, "spec": spec}));
    for line in [
        "create namespace mine",
        "create configmap notes -n mine",
        &format!("patch configmap notes -n mine {HOLD}"),
        "delete namespace mine --wait=false",
        "cordon sim-worker",
        "taint node sim-worker2 busy=yes:NoSchedule",
        "delete pods --all --force",
    ] {
        world.kubectl(line);
    }
    world.run("reset").exits(3).says("sim-worker is cordoned").says("busy:NoSchedule").says(WAY_BACK);
    world.kubectl(&format!("patch node sim-control-plane {HOLD}"));
    world.kubectl("delete node sim-control-plane --wait=false");
    eventually("the namespace is held", || damage(world).len() == 5);
    assert_eq!(
        damage(world),
        ["api-service-down", "node-down", "node-cordoned", "node-tainted", "namespace-held"]
    );
    repair(world, "Delete APIService v1.metrics.example.com");
    // Nothing holds it now, and its controller finishes it.
    eventually("the namespace is gone", || !world.kubectl("get namespaces").contains("mine"));
    world.run("reset").exits(0);
}

fn a_quota(world: &World) {
    world.kubectl("create quota none --hard pods=0");
    world.kubectl("wait quota none --for jsonpath={.status.hard.pods}=0");
    world.kubectl("delete pods --all --force");
    world.kubectl("wait deploy api --for condition=ReplicaFailure");
    assert_eq!(damage(world), ["quota-in-the-way"]);
    let refused = world.each("replicasets -l app=api", "/metadata/uid");
    world.run("reset").exits(0).omits(WAY_BACK);
    assert_ne!(
        world.each("replicasets -l app=api", "/metadata/uid"),
        refused,
        "it would wait out its back-off"
    );
}

fn a_lesson_keeps_its_verdict(world: &World) {
    world.kubectl("delete node sim-worker2");
    world.run("start k8s-affinity-terms").exits(0).says("sim-worker2 had been deleted, and is back");
    world.kubectl("cordon sim-worker2");
    assert_eq!(world.run("verify -o json").exits(1).json()["checks"][0]["code"], "node-closed");
    world.run("cluster repair --yes").exits(0).says("No damage was found");
    world.run("start k8s-topology-hints").fails(3, "sim-worker2 is cordoned");
    repair(world, "Uncordon sim-worker2");
    world.run("start k8s-affinity-terms").exits(0);
}

fn suspended_parts(world: &World) {
    signal(world.pid("kube-apiserver"), Signal::STOP);
    signal(world.pid("kube-controller-manager"), Signal::STOP);
    world.run("verify").fails(3, "kube-apiserver has been suspended").says(WAY_BACK);
    assert_eq!(damage(world), ["part-stopped", "controllers-down"]);
    repair(world, "Let kube-controller-manager go on");
}

fn the_database(world: &World) {
    world.run("cluster stop").exits(0);
    let database = std::fs::File::options().write(true).open(world.path("state/cluster/etcd/member/snap/db"));
    database.unwrap().set_len(20_000).unwrap();
    world.run("verify").fails(3, "etcd's database is damaged").says(WAY_BACK);
    world.run("cluster repair").exits(2).says("database is damaged").says("made again, empty");
    world.run("cluster repair --yes").exits(0).says("k8s-affinity-terms").says("has been made again");
    assert!(world.read("state/progress.json").contains(&format!("\"{TASK}\"")));
    assert_eq!(world.each("nodes", "/metadata/name").len(), 3);
    world.run("list").exits(0).says("1 of");
}

/// kube-proxy is off already. It ends with the task solved.
pub fn the_parts_of_kind_come_back(world: &World, engine: &str, name: &str) {
    let run = |line: &str| world.program(engine, line).exits(0);
    world.kubectl("delete deploy coredns -n kube-system");
    world.kubectl(&format!("delete node {name}-worker2"));
    run(&format!("exec {name}-worker systemctl stop kubelet"));
    world
        .run("reset")
        .exits(3)
        .says("coredns in kube-system")
        .says("worker2 has been deleted")
        .says(WAY_BACK);
    assert_eq!(damage(world), ["part-stopped", "node-down", "network-down", "network-down"]);
    repair(world, &format!("Start kubelet on {name}-worker again"));
    assert_eq!(
        world.object(&format!("node {name}-worker2"))["metadata"]["labels"]["topology.kubernetes.io/zone"],
        "zone-c"
    );

    run(&format!("pause {name}-worker"));
    let suspend = "for own in /proc/[0-9]*; do grep -qsx kube-apiserver $own/comm && kill -STOP ${own#/proc/}; done; true";
    run(&format!("exec {name}-control-plane sh -c '{suspend}'"));
    world.run("verify").fails(3, "kube-apiserver on node").says(WAY_BACK);
    // `verify` has woken the worker itself.
    repair(world, "Let kube-apiserver go on");
    world.run("reset").exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0).says("answered");
}
