//! `access`, `admission`, and starts that patch their Namespace.

use serde_json::json;

use super::CHECK_TASKS;
use crate::world::{World, eventually};

fn copy_with(world: &World, task: &str, from: &str, to: &str) {
    for entry in std::fs::read_dir(format!("{CHECK_TASKS}/{task}")).unwrap().flatten() {
        let text = std::fs::read_to_string(entry.path()).unwrap();
        world.write(&format!("course/mine/{}", entry.file_name().display()), text.replace(from, to));
    }
}

#[test]
fn a_right_from_outside_the_namespace_is_found() {
    let mut world = World::embedded();
    world.set("K8S_PRACTICE_TASKS", CHECK_TASKS);
    world.run("start access").exits(0);
    world.kubectl("set subject rolebinding support --serviceaccount access-ops:agent");
    let gathering = json!({"clusterRoleSelectors": [{"matchLabels": {"part": "yes"}}]});
    world.apply(&json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole",
                        "metadata": {"name": "sum"}, "aggregationRule": gathering}));
    world.kubectl("create clusterrole paths --verb get --non-resource-url /met*");
    world.kubectl("create clusterrole nodes --verb list --resource nodes");
    world.kubectl("label clusterrole nodes part=yes");
    for (binding, refusal) in [
        ("--clusterrole paths --group support", "User ann may `get /metrics` cluster-wide"),
        ("--clusterrole sum --user ann", "User ann may `list nodes` cluster-wide"),
        // Every account then may, but not when the task began.
        ("--clusterrole view --group system:serviceaccounts", "ServiceAccount access-ops/agent may"),
    ] {
        world.kubectl(&format!("create clusterrolebinding wide {binding}"));
        world.run("verify -o json").exits(1).says(refusal).says("clusterrolebinding/wide");
        world.kubectl("delete clusterrolebinding wide");
    }
    world.kubectl("create rolebinding far -n default --clusterrole view --serviceaccount access-ops:agent");
    world.run("verify -o json").exits(1).says("rolebinding/far");
    world.kubectl("delete rolebinding far -n default");
    // Another task may have this one.
    world.kubectl("create rolebinding all -n default --clusterrole view --group system:serviceaccounts");
    // In a namespace, a binding gives neither paths nor Nodes.
    world.kubectl("create rolebinding paths --clusterrole paths --serviceaccount access-ops:agent");
    world.kubectl("create rolebinding nodes --clusterrole nodes --serviceaccount access-ops:agent");
    world.run("verify").exits(0);

    // This group is allowed all, whatever the roles say.
    world.kubectl("delete clusterrolebinding cluster-admin");
    copy_with(&world, "access", "groups: [support]", "groups: ['system:masters']");
    world.set("K8S_PRACTICE_TASKS", world.path("course"));
    world.run("start mine").exits(0);
    world.kubectl("set subject rolebinding support --serviceaccount mine-ops:agent");
    world.run("verify -o json").exits(3).says("authorizer-differs");
}

#[test]
fn a_reset_puts_the_namespaces_label_back_before_any_pod_slips_in() {
    const TASK: &str = "k8s-pod-security";
    const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
    let world = World::embedded();
    let pods = || world.each("pods -l app=shop", "/metadata/name").len();
    world.run(&format!("start {TASK}")).exits(0);
    world.kubectl(&format!("label namespace {TASK} {ENFORCE}- mine=yes"));
    eventually("the pods have been made", || pods() == 2);
    world.run("verify").exits(1).says("now admits a pod that runs as root");
    world.run("reset --yes").exits(0);
    let labels = world.object(&format!("namespace {TASK}"))["metadata"]["labels"].take();
    assert_eq!((&labels[ENFORCE], &labels["mine"], pods()), (&json!("restricted"), &json!(null), 0));
    world.run("verify").exits(1).says("has no pods").omits("PodSecurity");
}

#[test]
fn a_mistake_in_a_right_a_dry_run_or_a_namespaces_patch_is_named() {
    for (task, from, to, phrase) in [
        ("access", "[deployments.apps/scale]", "[deployments/scale]", "whose resource is `deployments.apps`"),
        ("access", "[nodes], in: cluster", "[nodes]", "`list nodes` in a namespace"),
        ("access", "[/metrics]", "[/version]", "both allows and forbids `get /version`"),
        ("access", "{user: ann}", "{serviceAccount: ann}", "puts a ServiceAccount into groups"),
        ("admission", "create: tried.yaml", "create: tired.yaml", "tries `tired.yaml`"),
        ("admission", "of-${namespace}", "of-${namespaces}", "`${namespaces}` is not"),
        ("admission", ", because: [immutable]", "", "a refusal for any reason"),
        ("admission", "else: unprotected", "else: bare", "no text under `## refused: bare`"),
        ("admission", "namespace/${namespace}", "namespace/default", "which is not the task's"),
        ("admission", "pod-security.kubernetes.io/enforce:", "k8s-practice/owner:", "may not set"),
    ] {
        let world = World::bare();
        copy_with(&world, task, from, to);
        world.run("task check course").says(phrase);
    }
}
