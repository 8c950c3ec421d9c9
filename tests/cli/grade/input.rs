//! `grade` where no cluster is needed: skeletons, mistakes, and hostile names in every report.

use serde_json::{Value, json};

use super::PORT;
use crate::world::{TASK, World};

#[test]
fn a_skeleton_scores_zero_without_a_cluster_and_is_never_overwritten() {
    let mut world = World::bare();
    let init = format!("grade --init week --task {TASK} --task {PORT} --action school/k8s-practice@v1");
    world.run(&init).exits(0).says("for 2 tasks");
    assert!(world.read("week/.github/workflows/grade.yml").contains("- uses: school/k8s-practice@v1\n"));
    assert!(world.read(&format!("week/{TASK}/README.md")).contains("Service `api`"));

    world.set("GITHUB_OUTPUT", world.path("outputs"));
    let grades = world.run("grade week -o json").exits(1).json();
    assert_eq!(world.read("outputs"), "result=failed\npoints=0\npossible=20\n");
    assert_eq!([&grades["points"], &grades["possible"]], [0, 20]);
    assert_eq!(grades["tasks"][1]["steps"][0]["message"], "answer-1.txt is empty, or has only comments.");
    assert!(!world.path("state").exists());

    world.write(&format!("week/{TASK}/fix.sh"), "mine");
    assert_eq!(world.run(&format!("{init} -o json")).exits(0).json()["written"], json!([]));
    assert_eq!(world.read(&format!("week/{TASK}/fix.sh")), "mine");
}

#[test]
fn the_skeleton_of_the_whole_course_can_be_graded() {
    let world = World::bare();
    let tasks =
        world.run("grade --init all -o json").exits(0).says("OWNER/k8s-practice").json()["tasks"].take();
    let grades = world.run("grade all -o json").exits(1).json();
    let listed = grades["tasks"].as_array().unwrap();
    assert_eq!(listed.iter().map(|task| task["id"].clone()).collect::<Value>(), tasks);
    for task in listed {
        assert_eq!(task["status"], "missing");
        let readme = world.read(&format!("all/{}/README.md", task["id"].as_str().unwrap()));
        assert!(!readme.contains("namespace}") && !readme.contains("${file"), "{readme}");
    }
}

#[test]
fn what_is_missing_is_named() {
    let world = World::bare();
    world.write(
        "s/assignment.yaml",
        format!("version: 1\npassMark: 0\ntasks: [{TASK}, {{id: {PORT}, weight: 0.25}}]"),
    );
    world.write("s/k8s-endpoint-selectr/fix.sh", "# Later.");
    world.write("s/notes/todo.txt", "true");
    world.write(&format!("s/{PORT}/fix-2.sh"), "set -euo pipefail");
    world
        .run("grade s")
        .exits(0)
        .says(&format!("Folder `k8s-endpoint-selectr` is taken for `{TASK}`."))
        .says("There is no answer-1.sh or answer-1.txt.")
        .says("fix-2.sh is empty, or has only comments.")
        .says("0 of 12.5 points")
        .omits("notes");
    world.run(&format!("grade s --task {PORT}")).exits(0).says("0 of 2.5 points");
}

#[test]
fn mistakes_are_refused_before_a_cluster_is_made() {
    let world = World::bare();
    world.write(&format!("class/ann/{TASK}/fix.sh"), "true");
    world.write(&format!("class/bob/{TASK}/fix.sh"), "true");
    world.write("typo.yaml", "version: 1\ntasks: [k8s-target-prot]");
    world.write("other.yaml", format!("version: 1\ntasks: [{PORT}]"));
    for (line, phrase) in [
        ("nowhere", "nowhere: it cannot be read"),
        ("bin", "no folder that is named after a task"),
        ("class", "add --class"),
        ("--class class/ann", "Leave out --class"),
        ("--class bin", "no learner's folder"),
        ("class/ann --task selector", "Did you mean"),
        (
            "class/ann --assignment typo.yaml",
            "typo.yaml: There is no task `k8s-target-prot`. Did you mean `k8s-target-port`?",
        ),
        (&format!("class/ann --assignment other.yaml --task {TASK}"), "does not list task"),
        ("class/ann --junit bin", "bin: it is a folder"),
        ("class/ann --junit a --csv a", "two reports"),
        ("class/ann --html typo.yaml/x", "cannot be written"),
        ("--class class --gradescope results.json", "cannot be used with"),
        ("--init new --action 'a b'", "OWNER/REPO@REF"),
    ] {
        world.run(&format!("grade {line}")).fails(2, phrase);
    }
}

#[test]
fn a_cluster_that_cannot_be_made_gives_no_zero() {
    let world = World::bare();
    world.write(&format!("s/{TASK}/fix.sh"), "true");
    world.write("results.json", r#"{"score": 10}"#);
    let line = &format!(
        "grade s --task {TASK} --cluster kind -o json --junit out/junit.xml --csv g.csv --gradescope results.json"
    );
    let grades = world.run(line).exits(3).json();
    assert_eq!([&grades["status"], &grades["points"]], [&json!("error"), &Value::Null]);
    assert_eq!(grades["tasks"][0]["steps"][0]["code"], "no-engine");
    assert!(world.read("out/junit.xml").contains(r#"failures="0" errors="1""#));
    assert!(world.read("g.csv").ends_with("\"s\",,,10,,error\r\n"));
    assert!(!world.path("results.json").exists());
}

#[test]
fn names_stay_text_in_every_report() {
    let mut world = World::bare();
    let names =
        ["::error::a\n::add-mask::b", "<img src=x>|`@all`", "=1+1;@b", "x ##[error]\u{1b}[2J", "김민수"];
    for name in names {
        world.write(&format!("class/{name}/<{}>/fix.sh", &TASK[..TASK.len() - 1]), "# Later.");
    }
    world.set("GITHUB_ACTIONS", "true");
    world.set("GITHUB_STEP_SUMMARY", world.write("summary.md", "earlier\n\n"));
    let run = world.run("grade --class class --junit j.xml --csv g.csv --html g.html --json g.json").exits(1);

    let log = format!("{}{}{}", run.stdout, run.stderr, world.read("g.json"));
    assert!(!log.contains("##[") && !log.contains('\u{1b}'), "{log}");
    let commands = log.lines().filter_map(|line| line.trim().strip_prefix("::")?.split([' ', ':']).next());
    assert_eq!(
        commands.collect::<Vec<_>>(),
        ["warning", "warning", "warning", "warning", "warning", "notice"]
    );
    assert!(log.contains("::warning title=%3A %3Aerror%3A%3Aa"), "{log}");

    let csv = world.read("g.csv");
    assert!(csv.contains("\r\n\"'=1+1;'@b\",0,0,10,0,failed\r\n") && csv.contains("\"김민수\""), "{csv}");
    for text in [world.read("j.xml"), world.read("g.html")] {
        assert!(
            text.contains("&lt;img src=x&gt;") && !text.contains("<img") && !text.contains("<k8s"),
            "{text}"
        );
    }
    let summary = world.read("summary.md");
    assert!(summary.starts_with("earlier\n"));
    let mut rendered = pulldown_cmark::Parser::new_ext(&summary, pulldown_cmark::Options::ENABLE_TABLES);
    assert!(!rendered.any(|event| match event {
        pulldown_cmark::Event::Html(html) | pulldown_cmark::Event::InlineHtml(html) => {
            html.contains("<img") || html.contains("<k8s")
        }
        pulldown_cmark::Event::Text(text) => text.contains("@all") && !text.contains("Folder"),
        _ => false,
    }));
}
