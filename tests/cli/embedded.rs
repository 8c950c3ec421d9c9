//! The course on the embedded cluster.

use k8s_practice::internal::pins;
use rustix::process::Signal;

use crate::scenarios;
use crate::world::{FIX, START, TEST_TASKS, World, download, signal};

#[test]
fn a_task_is_started_fixed_and_verified() {
    let mut world = World::embedded();
    // A proxy that is not there: loopback must not go through it.
    world.set("HTTPS_PROXY", "http://127.0.0.1:1");
    world.set("NO_PROXY", "example.com,");
    scenarios::start_fix_verify(&world);
    scenarios::fix_by_editing(&mut world);
}

#[test]
fn a_task_is_started_fixed_and_verified_on_the_older_release() {
    let world = World::embedded();
    download(pins::CONTROL_PLANE_1_30);
    download(pins::KUBECTL_1_30);
    world.run("cluster up --kubernetes 1.30").exits(0).says("Kubernetes v1.30.3");
    scenarios::start_fix_verify(&world);
    world.run("kubectl version").exits(0).says("Client Version: v1.30.3");
    world.run("doctor").says("kubectl is 1.34, more than one minor version from the cluster's 1.30");
    world
        .run(&format!("{START} --kubernetes 1.34"))
        .fails(2, "already uses an embedded cluster of Kubernetes 1.30");
    world.run(&format!("{START} --cluster kind")).fails(2, "cluster down");
    world.run(&format!("start staged --tasks {TEST_TASKS}")).fails(3, "needs Kubernetes 1.33 or later");
}

#[test]
fn a_staged_task_of_two_steps() {
    crate::course::prove(&World::embedded(), &format!("staged --only fixes --tasks {TEST_TASKS}"));
}

#[test]
fn reset_undoes_anything() {
    scenarios::reset_undoes_anything(&World::embedded());
}

#[test]
fn a_fleet_of_256_pods() {
    scenarios::fleet(&World::embedded());
}

#[test]
fn with_no_engine_and_no_kubectl_start_says_what_it_does_instead() {
    let mut world = World::embedded();
    world.unset("K8S_PRACTICE_CLUSTER");
    std::fs::remove_file(world.path("bin/kubectl")).unwrap();
    world
        .run(START)
        .exits(0)
        .says("Using the embedded cluster, because no container engine can be used (docker: not installed; podman: not installed)")
        .says("`kubectl exec`, `kubectl logs`, traffic and DNS do not work")
        .says("kubectl is not on your PATH");
    for ours in ["", "--lang ru --trust-tasks"] {
        world.run(&format!("{ours} kubectl -o name get svc")).exits(0).says("service/api");
    }
    world.run("kubectl get svc none").exits(1).says("NotFound");
    world
        .run(&format!("shell -c {}", shlex::try_quote(&format!("kubectl {FIX}; exit 7")).unwrap()))
        .exits(7)
        .says("patched");
    world.run("verify").exits(0).says("not checked The pods are on simulated nodes");
}

#[test]
fn an_engine_without_the_image_also_means_embedded() {
    let mut world = World::embedded();
    download(pins::KIND);
    world.unset("K8S_PRACTICE_CLUSTER");
    world.script("docker", r#"case $1 in --version) echo "Docker version 28" ;; ps) ;; *) echo "Error: no route to the registry" >&2; exit 1 ;; esac"#);
    world.run("cluster up --cluster kind").fails(3, "no route to the registry").says("just node-image");
    world.run("cluster up").exits(0).says("because kind's node image kindest/node").says("Kind embedded");
}

#[test]
fn controllers_that_hang_are_not_the_learners_failure() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    world.run("verify").fails(2, "No task has been started");
    world.run(START).exits(0);
    signal(world.pid("kube-controller-manager"), Signal::STOP);
    world.run("verify").exits(1).says("no ready endpoint");
    world.kubectl(FIX);
    world.run("verify").exits(3).says("[controllers-down]").omits("Not solved");
    signal(world.pid("kube-controller-manager"), Signal::CONT);
    world.run("verify").exits(0);
    assert_eq!(world.each("svc", "/metadata/name"), ["api"]);
}
