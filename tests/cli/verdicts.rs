//! What a task's fixes cannot claim: the verdicts that are exit 3, and the words of a refusal.

use serde_json::{Value, json};

use crate::world::{FIX, START, TASK, World, eventually};

fn server(changes: &Value) -> String {
    let mut container = changes.clone();
    container["name"] = "server".into();
    format!("patch deploy api -p '{}'", json!({"spec": {"template": {"spec": {"containers": [container]}}}}))
}

#[test]
fn what_was_not_seen_does_not_pass() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.kubectl("set image pod/client client=localhost:5000/none:1");
    world.run("verify").exits(3).says("`containers[client].image` in Pod client");

    world.kubectl(&server(&json!({"readinessProbe": {"httpGet": null, "exec": {"command": ["check"]}}})));
    let report = world.run("verify -o json").exits(3).json();
    assert_eq!(
        [&report["checks"][0]["status"], &report["checks"][0]["code"]],
        ["not-checked", "needs-kubelet"]
    );
    world
        .run("verify")
        .says("`containers[server].readinessProbe` in Deployment api")
        .says("A kind cluster can judge it");

    // As if the task had gained its `unchanged` checks since it was started.
    world.run("start k8s-incident --seed 1").exits(0);
    world.run(&format!("answer {}", world.run("solution -o json").json()["answer"])).exits(0);
    world.write("state/progress.json", world.read("state/progress.json").replace("/tax-unchanged", "/other"));
    world.run("verify").exits(1).says("not checked This check is newer").omits("field-changed");

    world.run("start k8s-selector-too-broad").exits(0);
    world.run(&format!("answer {}", world.each("pods -l component=worker", "/metadata/name")[0])).exits(0);
    world.kubectl("set selector svc shop component=web");
    world.kubectl("set image deploy worker client=localhost:5000/none:1");
    world.run("verify").exits(3).says("`containers[client].image` in Deployment worker");
    eventually("its pod waits for the image", || world.kubectl("get pods").contains("ImagePullBackOff"));
}

#[test]
fn a_pod_starts_once_what_it_lacked_is_there_and_follows_its_switch_at_its_own_pace() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.kubectl(&server(
        &json!({"envFrom": [{"secretRef": {"name": "login"}}], "readinessProbe": {"failureThreshold": 290}}),
    ));
    world.run("verify").exits(1).says("it needs Secret login, which does not exist");
    eventually("a pod waits for it", || world.kubectl("get pods").contains("CreateContainerConfigError"));
    world.kubectl("create secret generic login --from-literal password=made-up");
    world.run("verify").exits(0).omits("made-up");

    let pod = world.each("pods -l app=api --field-selector status.phase=Running", "/metadata/name").remove(0);
    world.kubectl(&format!("annotate pod {pod} ready=false"));
    eventually("its probe fails", || world.kubectl("get events").contains("Readiness probe failed"));
    world.kubectl(&format!("wait pod {pod} --for condition=Ready --timeout 0"));
}

#[test]
fn an_untouched_step_shows_the_symptom_and_a_touched_one_the_cause() {
    let world = World::embedded();
    let is_untouched = || {
        world
            .run("verify")
            .exits(1)
            .says("Service api has no ready endpoint.")
            .omits("selector-value")
            .omits("aip")
    };
    world.run(START).exits(0);
    is_untouched();
    world.kubectl("label node sim-worker another=task");
    world.kubectl("run look --image busybox:1.37 -- sleep 600");
    is_untouched();
    assert_eq!(world.run("verify -o json").exits(1).json()["checks"][0]["code"], "selector-value-mismatch");
    for attempt in
        ["rollout restart deploy api", "set selector svc api app=apj", "label pods -l app=api mine=yes"]
    {
        world.kubectl(attempt);
        world.run("verify").exits(1).says("[selector-value-mismatch]");
        world.run("reset").exits(0);
        is_untouched();
    }

    let condition = json!({"status": {"conditions": [{"type": "example.com/mine", "status": "True"}]}});
    world.kubectl(&format!("patch pod client --subresource status -p '{condition}'"));
    world.run("verify").exits(1).says("[selector-value-mismatch]");

    world.run("start k8s-target-port").exits(0);
    world.run("answer 80").exits(0);
    world.run("verify").exits(1).says("does not yet do what the brief asks").omits("nothing listens");
    world.run("start k8s-readiness-probe").exits(0);
    world.run("verify").exits(1).says("no ready endpoint").omits("probe.");
}

#[test]
fn a_full_quota_does_not_hide_a_verdict_and_a_closed_cluster_is_not_the_learners_failure() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.kubectl("create quota full --hard services=1");
    world.kubectl("wait quota full --for jsonpath={.status.used.services}=1");
    world.kubectl(r#"patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":[{"conditionType":"example.com/lb"}]}}}}'"#);
    world.run("verify").exits(1).says("[readiness-gate]");

    world.run("reset").exits(0);
    world.kubectl(FIX);
    let hook = json!({"name": "dead.example.com", "clientConfig": {"url": "https://127.0.0.1:1"}, "sideEffects": "None", "admissionReviewVersions": ["v1"], "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]});
    world.apply(&json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration", "metadata": {"name": "dead"}, "webhooks": [hook]}));
    eventually("it is called", || {
        world.program("kubectl", "run x --image busybox:1.37 --dry-run=server").code != Some(0)
    });
    world.kubectl("rollout restart deploy api");
    world.run("verify").exits(3).says("dead.example.com").says("[cluster-cannot-make-pod]");
    world.kubectl("delete validatingwebhookconfiguration dead");

    world.run("reset").exits(0);
    world.kubectl(FIX);
    world.kubectl("cordon -l kubernetes.io/hostname");
    world.kubectl("delete pods -l app=api");
    world.run(&format!("verify {TASK}")).exits(3).says("sim-worker is cordoned").says("cluster repair");
}

#[test]
fn a_refusal_under_auto_hints_names_the_annotation() {
    let world = World::embedded();
    world.run("start k8s-topology-hints").exits(0);
    world.kubectl("label node sim-worker2 topology.kubernetes.io/zone=zone-c");
    world.run("verify").exits(0);
    world.kubectl("annotate svc web service.kubernetes.io/topology-mode=Auto");
    world.run("verify").exits(1).says("service.kubernetes.io/topology-mode=Auto").says("[auto-hints]");
}
