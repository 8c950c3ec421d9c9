//! Mistakes and missing parts get one message and the contract's exit code.

use crate::world::{START, TASK, World};

#[test]
fn an_unknown_task_gets_the_nearest_name() {
    let world = World::bare();
    for line in ["start k8s-endpoint-selecter", "verify endpoints-selector", "reset K8S-ENDPOINTS-SELECTOR"] {
        world.run(line).fails(2, &format!("Did you mean `{TASK}`?"));
    }
    world.run("start ../../etc").fails(2, "There is no task");
    assert!(!world.run("start '\u{1b}[2J'").exits(2).stderr.contains('\u{1b}'));
    assert_eq!(world.run("start nope -o json").exits(2).json()["error"]["code"], "unknown-task");
    assert!(!world.path("state").exists());
}

#[test]
fn with_nothing_started_there_is_nothing_to_check() {
    let world = World::bare();
    for line in ["verify", &format!("verify {TASK}"), "reset"] {
        world.run(line).fails(3, &format!("Run `k8s-practice start {TASK}`"));
    }
    for line in ["kubectl get pods", "shell"] {
        world.run(line).fails(3, "There is no practice cluster");
    }
    assert_eq!(world.run("cluster status -o json").exits(3).json()["state"], "absent");
    world.run("cluster stop").exits(0);
    world.run("cluster down").exits(0);
    assert!(!world.path("state").exists() && !world.path("kubeconfig").exists());
}

#[test]
fn wrong_usage_exits_2_also_in_json() {
    let world = World::bare();
    world.run(&format!("{START} --kubernetes 1.12")).exits(2).says("1.34 and 1.30");
    world.run(&format!("{START} --kubernetes 1.30 --cluster kind")).fails(2, "--node-image");
    world.run(&format!("{START} --namespace-prefix Ann")).exits(2).says("a-z");
    assert_eq!(world.run("verify -o json --fast").exits(2).json()["error"]["code"], "usage");
    world.run("--help").exits(0).says("Begin with: k8s-practice start").omits("simulate");
}

#[test]
fn an_engine_that_is_missing_stopped_or_hung_is_named() {
    let world = World::bare();
    let start = &format!("{START} --cluster kind");
    world.run(start).fails(3, "docker: not installed; podman: not installed");
    world.script(
        "docker",
        "echo 'Cannot connect to the Docker daemon. Is the docker daemon running?' >&2; exit 1",
    );
    world.run(start).fails(3, "Is the docker daemon running?");
    world.script("docker", "exec /bin/sleep 600");
    world.run(start).fails(3, "docker: no answer in 15 s");
}

#[test]
fn an_engine_that_kind_would_refuse_is_named_before_any_download() {
    let world = World::bare();
    let info = r#"{"host": {"cgroupVersion": "v1", "security": {"rootless": true}}}"#;
    // As Podman behind a link, it goes by the name with which it was called.
    let podman =
        format!("case $1 in --version) echo ${{0##*/}} version 4.3.1 ;; info) echo '{info}' ;; esac");
    world.script("docker", &podman);
    world.script("podman", &podman);
    world
        .run(&format!("{START} --cluster kind"))
        .fails(3, "docker: it is not Docker")
        .says("podman: it is rootless, and kind then needs cgroup v2");
    world.run("doctor").says("needs cgroup v2").says("tasks run on the embedded cluster");
}

#[test]
fn an_empty_variable_is_an_unset_one() {
    let mut world = World::bare();
    for name in ["CLUSTER", "NODE_IMAGE", "NAMESPACE_PREFIX", "TASKS"] {
        world.set(&format!("K8S_PRACTICE_{name}"), "");
    }
    world.run("start nope").fails(2, "Did you mean");
}

#[test]
fn a_home_that_cannot_be_written_is_named() {
    let mut world = World::bare();
    world.set("K8S_PRACTICE_HOME", world.write("a-file", "").join("home"));
    world.run(START).fails(3, "a-file/home");
}
