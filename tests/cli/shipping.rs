//! The binary under its other names, its completions, and the Action's install step.

use crate::world::{BINARY, FIX, START, TASK, World};

pub const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts");

#[test]
fn linked_as_a_script_or_a_plugin_it_starts_and_verifies_a_task() {
    let world = World::embedded();
    std::os::unix::fs::symlink(BINARY, world.path("run.sh")).unwrap();
    std::os::unix::fs::symlink(BINARY, world.path("bin/kubectl-practice")).unwrap();
    let lesson = |line: &str| world.program("/bin/sh", &format!("-c './run.sh {line}'"));
    lesson(START).exits(0).says("./run.sh verify").omits("k8s-practice verify");
    lesson(&format!("verify {TASK}")).exits(1);
    world.program("kubectl", "practice verify").exits(1).says("kubectl practice hint");
    world.program("kubectl", "practice verify --help").exits(0).says("Usage: kubectl practice verify");
    world.kubectl(FIX);
    lesson(&format!("verify {TASK}")).exits(0);
    lesson("watch").exits(0).says("./run.sh start").omits("k8s-practice start");
    assert_eq!(world.program("kubectl", "practice verify -o json").exits(0).json()["passed"], true);
}

#[test]
fn completions_know_the_task_ids() {
    let world = World::bare();
    world.write("completions", world.run("completions bash").exits(0).stdout);
    world.write(
        "complete",
        r#"source ./completions
        COMP_WORDS=(k8s-practice "$@") COMP_CWORD=$#
        function=$(complete -p k8s-practice); function=${function##*-F }
        ${function%% *} k8s-practice "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        echo "${COMPREPLY[@]}""#,
    );
    for line in ["start", "verify", "grade --task"] {
        let offered =
            world.program("/bin/bash", &format!("complete {line} k8s-endpoints-se")).exits(0).stdout;
        assert_eq!(offered.trim(), TASK, "after {line}");
    }
    for shell in ["zsh", "fish"] {
        world.run(&format!("completions {shell}")).exits(0).says(TASK);
    }
    let line = format!("completions bash --tasks {}", crate::world::TEST_TASKS);
    world.run(&line).exits(0).says("staged").omits(TASK);
}

/// Makes the world a runner, with a release of this binary on a GitHub that is a folder.
pub fn release(world: &mut World) {
    let folder = "github/school/k8s-practice/releases/download/v1";
    world.set("GZIP_LEVEL", "1");
    world.program(&format!("{SCRIPTS}/pack"), &format!("{BINARY} {folder}")).exits(0);
    world.set("GITHUB_SERVER_URL", format!("file://{}", world.path("github").display()));
    for (variable, value) in
        [("GITHUB_ACTIONS", "true"), ("ACTION_REPOSITORY", "school/k8s-practice"), ("ACTION_REF", "v1")]
    {
        world.set(variable, value);
    }
    for variable in ["RUNNER_TEMP", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"] {
        world.set(variable, world.path(variable));
    }
    world.set("GITHUB_WORKSPACE", world.path(""));
}
