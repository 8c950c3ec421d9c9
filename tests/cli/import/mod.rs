//! An instructor imports a course of scripts.

mod running;

use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use crate::world::{World, files_under};

const COURSES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/courses");

/// One of the courses in `tests/courses`, to `out`.
fn import(world: &World, course: &str, out: &str) -> Value {
    world.run(&format!("task import '{COURSES}/{course}' {out} -o json")).exits(0).json()
}

fn ids(report: &Value) -> Vec<&str> {
    report["tasks"].as_array().unwrap().iter().map(|task| task["id"].as_str().unwrap()).collect()
}

fn yaml(world: &World, file: &str) -> Value {
    serde_yaml::from_str(&world.read(file)).unwrap()
}

fn write_task(world: &World, folder: &str) {
    world.write(&format!("{folder}/README.md"), "Make a pod.");
    world.write(&format!("{folder}/verify.sh"), "kubectl get pod a");
}

#[test]
fn every_layout_gives_tasks_without_a_mistake() {
    let world = World::bare();
    for (course, tasks) in [
        ("killercoda", &["opening-day", "cold-store", "add-on"][..]),
        ("manifests", &["level-2-till", "level-10-port"]),
        ("scripts", &["always-passes", "missing-tool", "never-passes", "node-shell", "oven-heat"]),
        ("run-sh", &["01-selector", "02-settings"]),
    ] {
        assert_eq!(ids(&import(&world, course, course)), tasks);
        world.run(&format!("task check {course}")).exits(0);
    }
}

#[test]
fn a_scenario_keeps_its_steps_and_hides_its_solutions() {
    let world = World::bare();
    let report = import(&world, "killercoda", "out");
    let spec = yaml(&world, "out/opening-day/task.yaml");
    let at_home = |run: &str| json!({"script": {"run": run, "in": "/root", "mayFail": true}});
    let assets = json!({"script": {"run": "scripts/assets.sh", "mayFail": true}});
    assert_eq!(spec["start"], json!([assets, at_home("scripts/setup.sh")]));
    assert_eq!(spec["steps"][0]["checks"][0]["expect"], "unchecked");
    assert_eq!(spec["steps"][1]["start"], json!([at_home("scripts/step2/background.sh")]));

    let prose = world.read("out/opening-day/en.md");
    let (told, hidden) = prose.split_once("## step-2: where").unwrap();
    assert!(told.contains("$${HOME}") && !told.contains("kubectl apply") && hidden.contains("kubectl apply"));
    assert!(!prose.contains("{{") && !prose.contains('<'), "{prose}");
    assert!(world.read("out/opening-day/fixes/solution-2.sh").ends_with("\nkubectl apply -f door.yaml\n"));

    assert!(world.read("out/cold-store/en.md").contains("the node ${node:2} to"));
    assert_eq!(report["tasks"][1]["needs"]["nodeNames"], json!(["controlplane", "node01"]));
    assert_eq!(report["tasks"][2]["needs"]["outside"], json!({"download": "add-on/setup.sh:2"}));
}

#[test]
fn a_shared_file_goes_along_and_a_verdict_in_words_is_read() {
    let world = World::bare();
    import(&world, "run-sh", "out");
    let check =
        |id: &str| yaml(&world, &format!("out/{id}/task.yaml"))["steps"][0]["checks"][0]["expect"].clone();
    assert_eq!(check("01-selector"), json!({"script": {"run": "scripts/01_Selector/verify.sh"}}));
    assert!(world.path("out/01-selector/scripts/lib.sh").exists());
    assert_eq!(check("02-settings")["script"]["failsIfPrints"], json!(["FAIL"]));
    assert_ne!(world.path("out/run.sh").metadata().unwrap().permissions().mode() & 0o100, 0);
}

#[test]
fn a_second_import_changes_nothing() {
    let world = World::bare();
    write_task(&world, "course/one");
    world
        .run("task import course course/out")
        .exits(0)
        .says("Wrote 1 of 1 task")
        .says("No licence was found");
    world.write("course/out/one/en.md", "mine");
    world.write("course/out/run.sh", "mine");
    let contents = || {
        files_under(&world.path("course")).iter().map(|file| std::fs::read(file).unwrap()).collect::<Vec<_>>()
    };
    let before = contents();
    world.run("task import course course/out").exits(0).says("left unchanged: 1 task, course.yaml, run.sh");
    assert_eq!(contents(), before);
}

#[test]
fn the_credit_has_the_licence_and_an_origin_without_its_password() {
    let world = World::bare();
    write_task(&world, "repository/labs/one");
    world.write("repository/LICENSE.txt", "Terms\r\n");
    world.write(
        "repository/.git/config",
        "[remote \"origin\"]\n\turl = https://ann:hunter2@example.invalid/labs.git\n",
    );
    world.run("task import repository/labs out").exits(0).says("LICENSE.txt");
    assert_eq!(world.read("out/LICENSE.txt"), "Terms\r\n");
    assert!(world.read("out/CREDIT.md").contains("<https://example.invalid/labs.git>"));
}

#[test]
fn any_folder_name_gives_an_id_of_its_own() {
    let world = World::bare();
    for folder in ["a/Pods!", "b/pods", "b/pods_", "c/10", "c/9", "c/задача"] {
        write_task(&world, &format!("course/{folder}"));
    }
    let report = world.run("task import course out -o json").exits(0).json();
    assert_eq!(ids(&report), ["a-pods", "b-pods", "b-pods-2", "9", "10", "task-6"]);
}

#[test]
fn what_cannot_be_carried_over_is_named() {
    let world = World::bare();
    let secret = world.write("secret.sh", "echo not of the course");
    let index = |details: Value| json!({"title": "T", "details": details}).to_string();
    world.write(
        "course/far/index.json",
        index(json!({"steps": [{"text": "a.md", "verify": "../../secret.sh"}]})),
    );
    world.write("course/far/a.md", "Title\n===\n\u{1b}[2J\n```\n# open");
    world.write("course/far/logo.png", [0xff, 0, 0xfe]);
    symlink(secret, world.path("course/far/link.sh")).unwrap();
    world.write("course/no-set-up/index.json", index(json!({"intro": {"background": "gone.sh"}})));
    world.write("course/torn/index.json", "{\"details\": ");
    world.run("task new course/ours").exits(0);
    let run = world.run("task import course out").exits(0).says("Wrote 1 of 4 tasks").says("far not checked");
    run.says("far/../../secret.sh")
        .says("far/link.sh")
        .says("far/logo.png")
        .says("no-set-up/gone.sh")
        .says("torn/index.json");
    assert!(!world.path("out/far/scripts").exists());
    assert!(world.read("out/far/en.md").ends_with("### Title\n\u{fffd}[2J\n\n```\n# open\n```\n"));
}

#[test]
fn a_source_without_a_task_is_refused() {
    let world = World::bare();
    world.run("task import nowhere out").fails(2, "nowhere is not a folder");
    world.write("course/README.md", "Soon.");
    world.run("task import course out").fails(2, "has no task to import");
    world.run("task import course course").fails(2, "a folder of their own");
    assert!(!world.path("out").exists());
}
