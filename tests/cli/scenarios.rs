//! What must hold on every kind of cluster. `embedded` and `kind` each run these.

use serde_json::{Value, json};

use crate::world::{FIX, START, TASK, TEST_TASKS, World, eventually};

pub fn start_fix_verify(world: &World) {
    world
        .run(START)
        .exits(0)
        .says("Get both pods of Deployment `api` behind Service `api`")
        .says("kubectl now uses context");
    assert!(world.kubectl("get endpoints api").contains("<none>"));
    let pods = world.each("pods -l app=api", "/metadata/name");
    let refused = world
        .run("verify")
        .exits(1)
        .says("no ready endpoint")
        .says("INTENDED IN SLICES IN ENDPOINTS")
        .says(&pods[1])
        .omits("app=api");
    assert!(
        refused.stdout.lines().all(|line| line.chars().count() <= 80 && !line.contains('\u{1b}')),
        "{refused}"
    );

    let report = world.run("verify -o json").exits(1).json();
    assert_eq!(report["step"], json!({"id": "fix-selector", "number": 1, "of": 1}));
    assert_eq!(
        [&report["task"], &report["passed"], &report["complete"]],
        [&json!(TASK), &json!(false), &json!(false)]
    );
    assert_eq!(
        [&report["checks"][0]["id"], &report["checks"][0]["status"], &report["checks"][0]["code"]],
        ["api-backed", "failed", "selector-value-mismatch"]
    );
    assert_eq!([&report["checks"][1]["id"], &report["checks"][1]["status"]], ["api-traffic", "not-checked"]);

    world.kubectl(FIX);
    world.run("verify").exits(0).says("Solved");
    let report = world.run(&format!("verify {TASK} -o json")).exits(0).json();
    assert_eq!([&report["passed"], &report["complete"]], [true, true]);
    assert_eq!(report["checks"][1]["status"], if world.has_kubelets() { "passed" } else { "not-checked" });

    world.run(START).exits(0).says("You have solved this task");
    assert_eq!(world.each("pods -l app=api", "/metadata/name"), pods);
    world.kubectl("set selector svc api app=reports");
    world.run("verify").exits(1).says("[wrong-pods-selected]");
}

pub fn fix_by_editing(world: &mut World) {
    world.run(START).exits(0);
    world.run("reset").exits(0);
    world.script("mend", "exec /bin/sed -i s/aip/api/ \"$1\"");
    world.set("KUBE_EDITOR", "mend");
    world.kubectl("edit svc api");
    world.run("verify").exits(0);
}

pub fn reset_undoes_anything(world: &World) {
    let uids = |selector: &str| world.each(&format!("pods {selector}"), "/metadata/uid");
    let is_broken_again = || {
        world.run("reset").exits(0).says("The broken state is back");
        world.run("verify").exits(1).says("no ready endpoint");
    };
    world.run(START).exits(0);
    is_broken_again();

    let (all, api) = (uids(""), uids("-l app=api"));
    world.kubectl(FIX);
    is_broken_again();
    assert_eq!(uids(""), all, "no pod was touched");

    let first = &world.each("pods -l app=api", "/metadata/name")[0];
    world.kubectl(&format!("annotate pod {first} ready=false"));
    world.kubectl("label deploy api note=mine");
    is_broken_again();
    assert_eq!(uids("").iter().filter(|uid| !all.contains(uid)).count(), 1, "one pod was touched");
    assert_eq!(uids("-l app=api").iter().filter(|uid| api.contains(uid)).count(), 1);

    let clean = lasting_objects(world);
    let hold = r#"--type=merge -p '{"metadata":{"finalizers":["example.com/hold"]}}'"#;
    for line in [
        "create configmap notes",
        "create secret generic password",
        "create cronjob tick --image busybox:1.37 --schedule '0 0 1 1 *'",
        "create deploy other --image busybox:1.37 -- sleep 600",
        "run stray --image busybox:1.37 -- sleep 600",
        "create role reader --verb get --resource pods",
        "create pdb guard --selector app=api --min-available 2",
        "autoscale deploy api --min 1 --max 2",
        "scale deploy reports --replicas 0",
        &format!("patch svc api {hold}"),
        &format!("patch configmap notes {hold}"),
        &format!("patch pod client {hold}"),
        "delete pod client --wait=false",
        "rollout restart deploy api",
        "rollout pause deploy api",
        "create quota nothing --hard pods=0,services=0",
        &format!("label namespace {TASK} pod-security.kubernetes.io/enforce=restricted k8s-practice/owner-"),
    ] {
        world.kubectl(line);
    }
    world.apply(&json!({"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": "deny"}, "spec": {"podSelector": {}}}));
    is_broken_again();
    assert_eq!(lasting_objects(world), clean);
    assert_eq!(world.each("deploy,configmaps", "/metadata/name"), ["api", "kube-root-ca.crt", "reports"]);
    world.kubectl(FIX);
    world.run("verify").exits(0);

    world.kubectl(&format!("patch pod client {hold}"));
    world.kubectl(&format!("delete namespace {TASK} --wait=false"));
    is_broken_again();
    world.kubectl(FIX);
    world.run("verify").exits(0);
}

/// Each by its kind and name, without the random end of a generated one, once those that are being deleted have gone.
fn lasting_objects(world: &World) -> Vec<String> {
    let kinds =
        "all,configmaps,secrets,quota,limitranges,networkpolicies,serviceaccounts,roles,endpoints,pdb";
    eventually("nothing is being deleted", || world.each(kinds, "/metadata/deletionTimestamp").is_empty());
    let named = |object: &Value| {
        let metadata = &object["metadata"];
        format!("{} {}", object["kind"], metadata.get("generateName").unwrap_or(&metadata["name"]))
    };
    let mut all: Vec<String> = world.object(kinds)["items"].as_array().unwrap().iter().map(named).collect();
    all.sort();
    all
}

/// 256 pods on the simulated node that any cluster of ours can be given.
pub fn fleet(world: &World) {
    world.run(&format!("start fleet --tasks {TEST_TASKS}")).exits(0).says("nodes are simulated");
    world.run(&format!("verify --tasks {TEST_TASKS}")).exits(1).says("and 76 more");
    world.kubectl("scale deploy fleet --replicas 256");
    world
        .run(&format!("verify --tasks {TEST_TASKS}"))
        .exits(0)
        .says("256 ready pods")
        .says("no request was sent");
    assert!(world.each("endpointslices", "/metadata/name").len() >= 3);
}
