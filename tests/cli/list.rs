//! `list`, and the manual's page that is made from it.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::world::World;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tasks.md");
const TABLES_BEGIN: &str = "<!-- `just task-list` writes the rest. -->\n";

fn listed(world: &World, options: &str) -> Vec<Value> {
    world.run(&format!("list -o json {options}")).exits(0).json()["tasks"].as_array().unwrap().clone()
}

/// Each is a task's id and what stands in its `task.yaml`.
fn with_course(world: World, tasks: [(&str, &str); 3]) -> World {
    for (id, heading) in tasks {
        world.run(&format!("task new own/{id}")).exits(0);
        let file = format!("own/{id}/task.yaml");
        world.write(&file, lazy_regex::regex!("about: .*").replace(&world.read(&file), heading).as_bytes());
    }
    let [(first, _), (second, _), (third, _)] = tasks;
    let parts = json!([
        {"title": {"en": "Shops"}, "topic": "shops", "tasks": [first, second]},
        {"title": {"en": "Disks"}, "topic": "disks", "tasks": [third]},
    ]);
    world.write("own/course.yaml", json!({"version": 1, "parts": parts}).to_string());
    world
}

#[test]
fn filters_of_one_sort_add_up_and_those_of_two_narrow() {
    let world = with_course(
        World::bare(),
        [
            ("a", "about: {difficulty: hard, minutes: 25, domains: [ckad-design]}"),
            ("b", ""),
            ("c", "about: {domains: [cka-storage, ckad-design]}"),
        ],
    );
    for (options, numbers) in [
        ("", &[1, 2, 3][..]),
        ("--topic Disks", &[3]),
        ("--topic disks --topic shops", &[1, 2, 3]),
        ("--domain ckad", &[1, 3]),
        ("--domain CKA", &[3]),
        ("--domain ckad-design --topic shops", &[1]),
        ("--domain cka-storage --topic shops", &[]),
    ] {
        let tasks = listed(&world, &format!("--tasks own {options}"));
        assert_eq!(
            tasks.iter().map(|task| task["number"].clone()).collect::<Value>(),
            json!(numbers),
            "{options}"
        );
    }
    world.run("list --tasks own").says("Shops (shops): 0/2 1 a hard 25 min The shop is closed 2 b The shop");
    world.run("list --tasks own --domain cka-workloads").exits(0).says("No task fits");
    world.run("list --tasks own --topic disk").fails(2, "Choose from: shops, disks.");
    world.run("list --domain cks").fails(2, "cka-storage");
}

#[test]
fn what_the_cluster_cannot_run_is_marked_and_start_passes_over_it() {
    let world = with_course(World::embedded(), [("a", "needs: {realNodes: true}"), ("b", ""), ("c", "")]);
    let ruled_out =
        || listed(&world, "--tasks own").iter().map(|task| task["ruledOut"].clone()).collect::<Vec<_>>();
    assert_eq!(ruled_out(), [false; 3]);
    world.run("cluster up").exits(0);
    assert_eq!(ruled_out(), [true, false, false]);
    world.run("list --tasks own").says("1 n/a a").says("this cluster cannot run").says("takes b.");
    assert_eq!(world.run("start --tasks own -o json").exits(0).json()["task"], "b");
}

#[test]
fn the_list_fits_80_columns_in_every_language() {
    for language in ["en", "ru", "ko"] {
        let run = World::bare().run(&format!("list --lang {language}")).exits(0);
        assert!(run.stdout.lines().all(|line| line.width() <= 80), "{run}");
    }
}

fn table_row(task: &Value) -> String {
    let text = |key: &str| task[key].as_str().unwrap_or_else(|| panic!("{} has no {key}", task["id"]));
    let domains: Vec<&str> = task["domains"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert!(!domains.is_empty() && task["minutes"].is_u64(), "{task}");
    format!(
        "| {} | `{}` | {} | {} | {} | {} |\n",
        task["number"],
        text("id"),
        text("title"),
        text("difficulty"),
        task["minutes"],
        domains.join(", ")
    )
}

#[test]
fn the_manual_lists_every_task() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let mut wanted = page.split_inclusive(TABLES_BEGIN).next().unwrap().to_owned();
    for part in listed(&World::bare(), "").chunk_by(|one, next| one["part"] == next["part"]) {
        let [title, topic] = ["part", "topic"].map(|key| part[0][key].as_str().unwrap());
        wanted.extend([
            format!("\n## {title} (`{topic}`)\n\n"),
            "| | Id | Title | Difficulty | Minutes | Exam domains |\n|---|---|---|---|---|---|\n".to_owned(),
        ]);
        wanted.extend(part.iter().map(table_row));
    }
    if std::env::var_os("WRITE_TASK_LIST").is_some() {
        return std::fs::write(PAGE, wanted).unwrap();
    }
    assert!(page == wanted, "docs/tasks.md is out of date: run `just task-list`");
}
