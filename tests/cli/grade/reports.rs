//! What the reports of `grade` record, and what writing them leaves alone.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{PORT, PORT_FIX, grader, hand_in, summary};
use crate::world::{FIX, Run, TASK, World, eventually, files_under, signal};

const REPORTS: &str = "--json g.json --csv g.csv --html g.html --junit g.xml --summary g.md --feedback pages";

/// Learners who left the skeleton as it was, so that no cluster is needed.
pub fn idle_class(world: &World, folders: &[&str]) {
    for folder in folders {
        world.write(&format!("class/{folder}/{TASK}/fix.sh"), "# Your commands\n");
    }
}

/// Writes `a.yaml` with one task of ten points, and an override of it for each `(learner, points)`.
pub fn rules(world: &World, more: &str, given: &[(&str, &str)]) {
    let one = |(learner, points): &(&str, &str)| {
        format!("{{learner: {learner}, task: {TASK}, points: {points}, note: Shown in person by {learner}.}}")
    };
    let overrides = given.iter().map(one).collect::<Vec<_>>().join(", ");
    world.write(
        "a.yaml",
        format!("version: 1\ntitle: Week 3\ntasks: [{TASK}]\noverrides: [{overrides}]\n{more}"),
    );
}

fn saved(world: &World, name: &str) -> Value {
    serde_json::from_str(&world.read(name)).unwrap()
}

/// Each of [`REPORTS`] gives these points of ten, to these learners and no others.
#[track_caller]
fn assert_points(world: &World, expected: &[(&str, u32)]) {
    let (json, csv, html) = (saved(world, "g.json"), world.read("g.csv"), world.read("g.html"));
    let (junit, markdown) = (world.read("g.xml"), world.read("g.md"));
    for (index, (name, points)) in expected.iter().enumerate() {
        assert_eq!(
            json!([json["learners"][index]["name"], json["learners"][index]["points"]]),
            json!([name, points])
        );
        assert!(csv.contains(&format!("\n\"{name}\",{points},{points},10,")), "{csv}");
        assert!(html.contains(&format!(">{name}<td>{points}/10<")), "{html}");
        assert!(markdown.contains(&format!("| ` {name} ` | {points}/10 |")), "{markdown}");
        let suite = junit.split("<testsuite ").nth(index + 1).unwrap();
        assert!(suite.contains(name) && suite.contains(&format!(r#""points" value="{points}""#)), "{junit}");
        assert!(world.read(&format!("pages/{name}.html")).contains(&format!(": {points} of 10 points")));
    }
    assert_eq!([csv.lines().count() - 1, junit.matches("<testsuite ").count()], [expected.len(); 2]);
}

#[test]
fn a_later_run_leaves_every_finished_grade_that_it_does_not_give_anew() {
    let world = World::bare();
    idle_class(&world, &["ann", "bob", "cy"]);
    rules(&world, "", &[("ann", "7"), ("cy", "2")]);
    let class = format!("grade --class class --assignment a.yaml {REPORTS}");
    world.run(&class).exits(1);
    assert_points(&world, &[("ann", 7), ("bob", 0), ("cy", 2)]);

    rules(&world, "", &[("bob", "10"), ("cy", "3")]);
    world.run(&format!("{class} --learner bob")).exits(0).says("g.csv keeps 2 task grades");
    world.run(&format!("grade class/cy --assignment a.yaml {REPORTS}")).exits(1);
    let all = [("ann", 7), ("bob", 10), ("cy", 3)];
    assert_points(&world, &all);

    // No cluster can be made here.
    world.write(&format!("class/ann/{TASK}/fix.sh"), "true");
    world.run(&class).exits(3);
    assert_points(&world, &all);
    assert_eq!(saved(&world, "g.json")["learners"][0]["tasks"][0]["record"]["reused"], true);
    assert!(world.read("g.html").contains("Reused from an earlier run: 1 task grade."));

    world.write("class/bob/assignment.yaml", world.read("a.yaml"));
    world
        .run(&format!("grade class/bob {REPORTS}"))
        .fails(2, "a learner's own folder does not set the rules");
    let before = world.read("g.csv");
    world.write("next.yaml", format!("version: 1\ntasks: [{PORT}]"));
    let next = "grade --class class --assignment next.yaml --csv g.csv";
    world.run(&format!("{next} --learner bob")).fails(2, "grades for other tasks");
    world.run(next).exits(1).says("It is kept as g.earlier-1.csv");
    assert_eq!(world.read("g.earlier-1.csv"), before);
}

#[test]
fn one_task_graded_again_leaves_the_other_tasks_and_a_cell_changed_by_hand() {
    let world = World::bare();
    idle_class(&world, &["ann", "bob"]);
    let give = |task: &str| {
        let one = format!("{{learner: ann, task: {task}, points: 4, note: x}}");
        world.write(
            "a.yaml",
            format!("version: 1\ntasks: [{TASK}, {{id: {PORT}, weight: 2}}]\noverrides: [{one}]"),
        );
    };
    let line = "grade --class class --assignment a.yaml --csv g.csv --json g.json";
    give(PORT);
    world.run(line).exits(1);
    world.write("g.csv", world.read("g.csv").replace("\"bob\",0,0,0,", "\"bob\",0,0,1.5,").replace(',', ";"));
    give(TASK);
    world.run(&format!("{line} --task {TASK} --learner ann")).exits(1);
    let csv = world.read("g.csv");
    assert!(csv.contains("\"ann\",4,4,8,30,") && csv.contains("\"bob\",0,0,1.5,30,5,"), "{csv}");
    assert_eq!(saved(&world, "g.json")["learners"][0]["points"], 8);
}

#[test]
fn a_report_replaces_nothing_but_a_report_of_its_kind() {
    let world = World::bare();
    idle_class(&world, &["ann"]);
    rules(&world, "", &[]);
    let line = "grade --class class --assignment a.yaml";
    world.run(&format!("{line} --html g.html --json /dev/stderr")).exits(1).says("\"learners\"");
    world.write("thesis.csv", "name,a,b,c\nann,1,2,3\n");
    world.write("pages/ann.html", "<!doctype html>mine");
    std::os::unix::fs::symlink("thesis.csv", world.path("link")).unwrap();
    let contents = || {
        files_under(&world.path("")).into_iter().map(|path| std::fs::read(path).unwrap()).collect::<Vec<_>>()
    };
    let before = contents();
    for (reports, phrase) in [
        ("--json class/../a.yaml", "never replaces an input"),
        (&format!("--csv class/ann/{TASK}/fix.sh"), "among the files that are graded"),
        (&format!("--html class/ann/{TASK}/new.html"), "among the files that are graded"),
        ("--csv thesis.csv", "is not a report of this kind"),
        ("--junit link", "is not a report of this kind"),
        ("--json g.html", "is not a report of this kind"),
        ("--feedback pages", "ann.html: it exists"),
        ("--csv new --json bin/../new", "two reports"),
    ] {
        world.run(&format!("{line} {reports}")).fails(2, phrase);
    }
    assert!(contents() == before);
}

#[test]
fn a_page_of_feedback_has_nothing_of_anyone_else() {
    let world = World::bare();
    idle_class(&world, &["Annabel", "Roberto", "<i>x"]);
    rules(&world, "", &[("Annabel", "7"), ("Roberto", "3"), ("Nobody", "1")]);
    world
        .run("grade --class class --assignment a.yaml --feedback pages")
        .exits(1)
        .says("override for `Nobody`");
    let page = world.read("pages/Annabel.html");
    assert!(page.contains("Shown in person by Annabel.") && page.contains("Digest of the files"), "{page}");
    assert!(!page.contains("Roberto") && !page.contains("Nobody"), "{page}");
    let pages = files_under(&world.path("pages"));
    assert_eq!(pages.len(), 3);
    assert!(pages.iter().all(|path| !std::fs::read_to_string(path).unwrap().contains("<i>")));
}

#[test]
fn a_learners_own_rules_give_a_self_check_and_no_points() {
    let world = World::bare();
    idle_class(&world, &["ann"]);
    rules(&world, "", &[("ann", "10")]);
    world.write("class/ann/assignment.yaml", world.read("a.yaml"));
    world.run("grade class/ann --json g.json").exits(1).says("This is a self-check").says("0 of 10");
    assert_eq!(saved(&world, "g.json")["selfCheck"], true);
    world.run("grade class/ann --assignment a.yaml").exits(0).omits("self-check");
}

#[test]
fn gradescope_says_who_handed_in_and_when() {
    let world = World::bare();
    idle_class(&world, &["submission"]);
    rules(&world, "latePenalty: 25% per day", &[("Ann Lee", "10")]);
    let metadata = json!({
        "created_at": "2026-03-02T00:10:00.365935-07:00",
        "assignment": {"due_date": "2026-03-01T23:00:00.000000-07:00"},
        "users": [{"id": 5, "name": "Ann Lee"}],
    });
    world.write("autograder/submission_metadata.json", metadata.to_string());
    world
        .run("grade class/submission --assignment a.yaml --gradescope autograder/results/results.json")
        .exits(1);
    let results = saved(&world, "autograder/results/results.json");
    assert_eq!(results["score"], 7.5);
    assert!(results["output"].as_str().unwrap().contains("Late by 1 day: 25%"), "{results}");

    world.write(&format!("class/submission/{TASK}/fix.sh"), "true");
    world.write("a.yaml", format!("version: 1\ntasks: [{TASK}]"));
    world
        .run("grade class/submission --assignment a.yaml --gradescope autograder/results/results.json")
        .exits(3);
    assert_eq!(saved(&world, "autograder/results/results.earlier-1.json"), results);
}

#[test]
fn a_run_that_is_cut_short_keeps_its_points_and_their_reuse_is_shown() {
    let world = grader(World::embedded());
    world.run("cluster up").exits(0);
    let place = format!("--context {} --unconfined --jobs 1", world.kubectl("config current-context").trim());
    world.write("a.yaml", format!("version: 1\ntimeLimit: 600\ntasks: [{TASK}, {PORT}]"));
    let loud = format!("kubectl config view --raw\necho '[[ATTACHMENT|a.yaml]]'\nkubectl {FIX}");
    // Root's scripts run as nobody, who cannot reach the world's folder.
    let shared = tempfile::tempdir_in("/tmp").unwrap();
    std::fs::set_permissions(shared.path(), std::os::unix::fs::PermissionsExt::from_mode(0o777)).unwrap();
    let (waits, go) = (shared.path().join("waits"), shared.path().join("go"));
    let held =
        format!("touch {}\nuntil [ -e {} ]; do sleep 0.05; done\n{PORT_FIX}", waits.display(), go.display());
    hand_in(&world, &format!("class/ann/{TASK}"), &[("fix.sh", &loud)]);
    hand_in(&world, &format!("class/ann/{PORT}"), &[("answer-1.txt", "80"), ("fix-2.sh", &held)]);
    let cut_short = |line: &str, meanwhile: &dyn Fn()| {
        let run = world.spawn(line);
        eventually("the second task's script runs", || waits.exists());
        meanwhile();
        signal(run.id(), Signal::INT);
        Run::wait(run).exits(130);
        std::fs::remove_file(&waits).unwrap();
    };

    cut_short(&format!("grade class/ann --assignment a.yaml {place} --gradescope results.json"), &|| {
        let results = saved(&world, "results.json");
        assert_eq!([&results["score"], &results["tests"][1]["score"]], [&json!(10), &Value::Null]);
        assert!(results["output"].as_str().unwrap().contains("the run was stopped: 2 steps"), "{results}");
    });

    let class = format!("grade --class class --assignment a.yaml {place} {REPORTS} -o json");
    let record = |grades: &Value| grades["learners"][0]["tasks"][0]["record"].clone();
    cut_short(&class, &|| {});
    cut_short(&format!("{class} --fresh"), &|| {});
    let first = record(&saved(&world, "g.json"));
    assert_eq!([&first["reused"], &first["program"]], [&json!(false), &json!(env!("CARGO_PKG_VERSION"))]);
    std::fs::write(&go, "").unwrap();
    let grades = world.run(&class).exits(0).json();
    assert_eq!(summary(&grades), ["ann 20: passed passed passed"]);
    let second = record(&grades);
    assert!(second["reused"] == true && second["gradedAt"] == first["gradedAt"], "{second}");
    assert_eq!(second["filesDigest"].as_str().unwrap().len(), 64);
    for name in ["g.json", "g.html", "g.xml", "pages/ann.html", "results.json"] {
        let text = world.read(name);
        assert!(
            text.contains("token: REDACTED") && !text.contains("eyJ") && !text.contains("[[ATTACHMENT|"),
            "{text}"
        );
    }
}
