//! `grade` and `submit`.

mod assignments;
mod autograder;
mod class;
mod cluster_wide;
mod clusters;
mod confinement;
pub mod downloads;
mod gradebooks;
mod input;
mod reports;
mod rights;
pub mod submit;
mod uploads;
mod week;

use std::path::Path;

use serde_json::Value;

use crate::world::{Run, World, eventually, files_under};

const PORT: &str = "k8s-target-port";
const PORT_FIX: &str =
    r#"kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/ports/0/targetPort","value":8080}]'"#;

fn hand_in(world: &World, folder: &str, files: &[(&str, &str)]) {
    for (name, text) in files {
        world.write(&format!("{folder}/{name}"), text);
    }
}

/// With a temporary folder of its own, so that what a run leaves behind can be seen.
fn grader(mut world: World) -> World {
    std::fs::create_dir(world.path("tmp")).unwrap();
    world.set("TMPDIR", world.path("tmp"));
    world
}

#[track_caller]
fn assert_nothing_is_left(world: &World) {
    let (root, tmp) = (world.path("").canonicalize().unwrap(), world.path("tmp"));
    let works_here = |entry: std::fs::DirEntry| std::fs::read_link(entry.path().join("cwd")).ok();
    eventually("every process has ended", || {
        !std::fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter_map(works_here)
            .any(|cwd| cwd.starts_with(&root))
    });
    assert_eq!(files_under(&tmp), [] as [&Path; 0]);
}

/// The process that runs `sleep` with this argument, in whatever container.
fn sleeper(seconds: &str) -> Option<u32> {
    let mut pids = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let line = format!("sleep\0{seconds}\0").into_bytes();
    pids.find(|pid: &u32| std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|own| own == line))
}

/// The name of the cluster that this run made, and its engine's program.
fn kind_and_engine(run: &Run) -> (String, String) {
    let made = run.stderr.split("Making kind cluster ").nth(1).unwrap();
    let words: Vec<&str> = made.split([' ', '.', '\n']).collect();
    (words[0].to_owned(), words[2].to_lowercase())
}

/// For each step, its code, or `passed`.
fn codes(sheet: &Value) -> String {
    let steps = sheet["tasks"].as_array().unwrap().iter().flat_map(|task| task["steps"].as_array().unwrap());
    steps.map(|step| step["code"].as_str().unwrap_or("passed")).collect::<Vec<_>>().join(" ")
}

fn summary(grades: &Value) -> Vec<String> {
    let line =
        |sheet: &Value| format!("{} {}: {}", sheet["name"].as_str().unwrap(), sheet["points"], codes(sheet));
    grades["learners"].as_array().unwrap().iter().map(line).collect()
}

/// What a learner's first step printed.
fn output(sheet: &Value) -> &str {
    sheet["tasks"][0]["steps"][0]["output"].as_str().unwrap()
}

fn learner<'a>(grades: &'a Value, name: &str) -> &'a Value {
    let sheets = grades["learners"].as_array().unwrap();
    sheets.iter().find(|sheet| sheet["name"] == name).unwrap_or_else(|| panic!("{name} is not in {grades:#}"))
}
