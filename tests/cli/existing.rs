//! `--context`, on a cluster that another home runs.

use serde_json::json;

use crate::world::{FIX, START, TASK, TEST_TASKS, World, eventually};

/// A learner whose kubeconfig has the host's cluster as context `class`.
pub fn learner(host: &World) -> World {
    let mut world = World::beside_another();
    world.unset("K8S_PRACTICE_CLUSTER");
    let name = host.run("cluster status -o json").json()["name"].as_str().unwrap().to_owned();
    world.write("kubeconfig", host.read("state/cluster/kubeconfig").replace(&name, "class"));
    world
}

/// The same, signed in as an account that has no rights yet.
pub fn student(host: &World) -> World {
    host.kubectl("create serviceaccount student");
    let (student, token) = (learner(host), host.kubectl("create token student"));
    student.kubectl(&format!("config set-credentials class --token {}", token.trim()));
    student
}

#[test]
fn a_class_shares_a_cluster_and_each_touches_only_their_own() {
    let host = World::embedded();
    host.run("cluster up").exits(0);
    let (ann, bob) = (learner(&host), learner(&host));
    ann.run(&format!("{START} --context clas")).fails(2, "Did you mean `class`?");
    ann.run(&format!("{START} --context class --namespace-prefix ann"))
        .exits(0)
        .says(&format!("namespace ann-{TASK}"));
    bob.run(&format!("{START} --context class --namespace-prefix ann"))
        .fails(3, "was not made by this k8s-practice");
    bob.run("cluster down").exits(0);
    bob.run(&format!("{START} --context class --namespace-prefix bob")).exits(0);

    ann.kubectl(FIX);
    bob.run("reset").exits(0);
    ann.run("verify").exits(0).says("not checked");
    bob.run("verify").exits(1);
    ann.run("kubectl get svc api -o wide").exits(0).says("app=api");
    ann.run(START).exits(0).says("You have solved");
    ann.run("cluster status").exits(0).says("Context class");
    ann.run("cluster stop").fails(2, "not k8s-practice's to stop");
    ann.run(&format!("start fleet --tasks {TEST_TASKS}")).fails(3, "needs to change Nodes");

    ann.run("cluster down").exits(0).says("kubectl uses context class again");
    assert_eq!(ann.kubectl("config get-contexts -o name"), "class\n");
    host.kubectl(&format!("wait namespace ann-{TASK} --for delete --timeout 120s"));
    bob.run("verify").exits(1).says("no ready endpoint");

    host.run("cluster stop").exits(0);
    bob.run("verify").fails(3, "context class cannot be reached");
    bob.run("cluster down").exits(0).says("may be left on the cluster");
}

#[test]
fn a_namespace_that_it_did_not_label_is_neither_adopted_nor_deleted() {
    let host = World::embedded();
    host.run("cluster up").exits(0);
    host.kubectl(&format!("create namespace {TASK}"));
    host.kubectl(&format!("create configmap precious -n {TASK}"));
    for (world, line) in [(&learner(&host), format!("{START} --context class")), (&host, START.to_owned())] {
        world.run(&line).fails(3, "so it is left alone");
        world.run("reset").fails(3, "so it is left alone");
        world.run("verify").fails(3, "is not set up");
    }
    assert_eq!(host.object(&format!("namespace {TASK}"))["status"]["phase"], "Active");
    host.kubectl(&format!("get configmap precious -n {TASK}"));
}

#[test]
fn missing_permissions_are_named_and_those_named_are_enough() {
    let host = World::embedded();
    host.run("cluster up").exits(0);
    let student = student(&host);

    let refused = student.run(&format!("{START} --context class -o json")).exits(3).json();
    let message = refused["error"]["message"].as_str().unwrap();
    let list = message.split_once("you may not ").unwrap().1.split_once(". Ask").unwrap().0;
    assert!(
        list.contains("create, get namespaces") && list.contains("list nodes") && list.contains("pods/exec"),
        "{list}"
    );
    student.run("doctor -o json").says("\"inUse\": false").says("cannot get path");

    let rule = |named: &str| {
        let (verbs, resource) = named.rsplit_once(' ').unwrap();
        let (resource, group) = resource.split_once('.').unwrap_or((resource, ""));
        json!({"apiGroups": [group], "resources": [resource], "verbs": verbs.split(", ").collect::<Vec<_>>()})
    };
    let rules: Vec<_> = list.split("; ").map(rule).collect();
    host.apply(&json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "student"}, "rules": rules}));
    host.kubectl("create clusterrolebinding student --clusterrole student --serviceaccount default:student");
    eventually("the role is in force", || {
        student.program("kubectl", "auth can-i list nodes").code == Some(0)
    });

    student.run(&format!("{START} --context class")).exits(0);
    student.kubectl(FIX);
    student.run("verify").exits(0);
    host.kubectl(&format!("scale deploy api --replicas 1 -n {TASK}"));
    student.run("reset").exits(0);
    student.run("verify").exits(1).says("no ready endpoint");
}

#[test]
fn a_reset_that_may_not_enter_the_second_namespace_leaves_the_first_alone() {
    const OWN: &str = "k8s-endpoints-namespace";
    let host = World::embedded();
    host.run("cluster up").exits(0);
    let student = student(&host);
    let bind = |what: &str| host.kubectl(&format!("create {what} --serviceaccount default:student"));
    let may = |what: &str| student.program("kubectl", &format!("auth can-i {what}")).code == Some(0);
    bind("clusterrolebinding all --clusterrole cluster-admin");
    eventually("the student may do anything", || may("list nodes -A"));
    student.run(&format!("start {OWN} --context class")).exits(0);
    student.kubectl("create configmap work");
    student.kubectl("create service clusterip probe --tcp 80");

    bind(&format!("rolebinding all --clusterrole cluster-admin -n {OWN}"));
    host.kubectl("delete clusterrolebinding all");
    eventually("only one namespace is left", || !may("list nodes -A") && may("list pods"));
    student.run("fanout probe").fails(2, "Give their number with --nodes");
    student.run("fanout probe --nodes 7").exits(0);

    host.kubectl("create clusterrole look --verb get,list --resource nodes,namespaces");
    bind("clusterrolebinding look --clusterrole look");
    eventually("the role is in force", || may("list nodes -A"));
    student.run("reset").fails(3, "you may not").omits(&format!("for namespace {OWN},"));
    student.kubectl("get configmap work");
}
