//! Mock exams, variants and review.

use std::os::unix::fs::symlink;

use k8s_openapi::jiff::{SignedDuration, Timestamp};
use k8s_practice::internal::Course;
use serde_json::{Value, json};

use crate::world::{BINARY, FIX, START, TASK, World, eventually};

const EXAM: &str = "state/exam/exam.json";
const PROGRESS: &str = "state/progress.json";

fn stored(world: &World, file: &str) -> Value {
    serde_json::from_str(&world.read(file)).unwrap()
}

/// As a whole, since the clock reads it meanwhile.
fn store(world: &World, file: &str, value: &Value) {
    std::fs::rename(world.write("draft", value.to_string()), world.path(file)).unwrap();
}

/// No command tells the solution during an exam, so the exam is hidden and its attempt passed off as a practice task's.
fn solve(world: &World, shown: &Value) {
    let (exam, progress, id) =
        (stored(world, EXAM), stored(world, PROGRESS), shown["task"].as_str().unwrap());
    let slot = format!("mock-exam-{}", shown["current"]);
    std::fs::remove_file(world.path(EXAM)).unwrap();
    let attempts = json!({&slot: progress["attempts"][&slot]});
    store(
        world,
        PROGRESS,
        &json!({"version": 1, "finished": [], "attempts": attempts, "origins": {slot: {"task": id}}}),
    );
    let solution = world.run(&format!("solution {id} -o json")).exits(0).json();
    for command in solution["commands"].as_array().unwrap() {
        let line = format!("PATH=$PATH:/bin; {}", command.as_str().unwrap());
        world.feed("/bin/sh", &["-c".to_owned(), line], "").exits(0);
    }
    store(world, PROGRESS, &progress);
    store(world, EXAM, &exam);
    if let Some(answer) = solution["answer"].as_str() {
        world.feed(BINARY, &["answer".to_owned(), "-".to_owned()], answer).exits(0);
    }
}

/// Goes through every step once. `at` gets each as it is shown.
fn sit(world: &World, start: &str, mut at: impl FnMut(&Value)) {
    let mut shown = world.run(&format!("exam start {start} -o json")).exits(0).json();
    loop {
        at(&shown);
        if shown["current"] == shown["tasks"].as_array().unwrap().len()
            && shown["step"]["number"] == shown["step"]["of"]
        {
            return;
        }
        shown = world.run("exam next -o json").exits(0).json();
    }
}

fn learner(world: World) -> World {
    symlink(BINARY, world.path("bin/k8s-practice")).unwrap();
    world
}

fn marks(score: &Value) -> Vec<String> {
    let of_task = |task: &Value| {
        let step = |own: &Value| {
            format!("{} {}", own["status"].as_str().unwrap(), own["code"].as_str().unwrap_or("-"))
        };
        let steps: Vec<String> = task["steps"].as_array().unwrap().iter().map(step).collect();
        format!("{}: {}", task["id"].as_str().unwrap(), steps.join(", "))
    };
    let mut all: Vec<String> = score["tasks"].as_array().unwrap().iter().map(of_task).collect();
    all.sort();
    all
}

fn every_solution_scores_full_marks(world: &World, exam: &str) {
    sit(world, exam, |shown| solve(world, shown));
    let run = world.run("exam finish -o json");
    let score = run.json();
    assert_eq!(
        (&score["percent"], &score["passed"], &score["possible"]),
        (&json!(100), &json!(true), &json!(100)),
        "{:#?}",
        marks(&score)
    );
    run.exits(0);
    assert!((15..=20).contains(&score["tasks"].as_array().unwrap().len()));
    assert_eq!(score["domains"].as_array().unwrap().len(), 5);
}

#[test]
fn every_solution_scores_100_and_practice_stays_as_it_was() {
    let world = learner(World::embedded());
    world.run(START).exits(0);
    world.kubectl(FIX);
    let (progress, pods) = (stored(&world, PROGRESS), world.each("pods", "/metadata/uid"));
    every_solution_scores_full_marks(&world, "ckad --seed 1");
    assert_eq!((stored(&world, PROGRESS), world.each("pods", "/metadata/uid")), (progress, pods));
    world.run("exam finish").exits(0).says("no official exam").says("building images");
    world.run("verify").exits(0);
}

#[test]
#[ignore = "needs kind, and takes minutes: just test-all"]
fn slow_every_solution_scores_100_on_kind() {
    every_solution_scores_full_marks(&learner(World::kind()), "cka --seed 1");
}

#[test]
fn an_untouched_exam_scores_0_and_nothing_gives_a_verdict_before_its_end() {
    let world = World::embedded();
    world.run("exam status").fails(2, "No exam");
    world.run("exam start ckda").fails(2, "neither ckad, cka nor");
    let drawn = |world: &World| world.run("exam status -o json").exits(0).json()["tasks"].clone();
    world.run("exam start cka --seed 7 --minutes 90").exits(0).says("1:30:00 left");
    let first = drawn(&world);
    for closed in [
        "hint",
        "solution",
        "verify",
        "watch",
        "explain",
        "list",
        "reset",
        "review",
        "submit",
        START,
        "exam start cka",
        &format!("show {TASK}"),
    ] {
        world.run(closed).fails(2, "An exam is under way");
    }
    world.run("exam go 99").fails(2, "no task 99");
    world.run("exam flag 3").exits(0).says("flagged");
    world.run("exam abandon").exits(0);

    sit(&world, "cka --seed 7", |shown| assert!(shown["current"] != 1 || drawn(&world) == first));
    let score = world.run("exam finish -o json").exits(1).json();
    assert_eq!(
        (&score["percent"], &score["passed"], &score["notGraded"]),
        (&json!(0), &json!(false), &json!(0))
    );
    let weights: Vec<&Value> =
        score["domains"].as_array().unwrap().iter().map(|own| &own["possible"]).collect();
    assert_eq!(json!(weights), json!([30, 25, 20, 15, 10]));
    assert!(score["tasks"].as_array().unwrap().iter().all(|own| own["steps"][0]["reason"] != ""));
    world.run("exam start cka --seed 8").exits(0);
    assert_ne!(drawn(&world), first);
    world.run("exam abandon").exits(0);
}

const PAPER: &str = "{version: 1, title: Week 3, passMark: 40%, tasks: [k8s-target-port, k8s-config-key, k8s-rollout-paused, k8s-slice-fanout]}";

#[test]
fn an_exam_that_is_killed_half_way_scores_as_one_that_is_not() {
    let world = learner(World::embedded());
    world.write("paper.yaml", PAPER);
    let kill = |line: &str, has_begun: &dyn Fn() -> bool| {
        let mut child = world.spawn(line);
        eventually(line, has_begun);
        child.kill().unwrap();
        child.wait().unwrap();
    };
    let score = |is_killed: bool| {
        sit(&world, "paper.yaml --seed 3", |shown| {
            if shown["task"] == "k8s-config-key" || shown["question"] == true {
                solve(&world, shown);
            }
            if is_killed && shown["current"] == 1 && shown["step"]["number"] == shown["step"]["of"] {
                kill("exam go 2", &|| world.read(PROGRESS).contains("mock-exam-2"));
                world.run("cluster stop").exits(0);
                world.run("exam go 1").exits(0);
            }
        });
        if is_killed {
            kill("exam finish", &|| !stored(&world, EXAM)["closed"].is_null());
        }
        world.run("exam finish -o json").exits(0).json()
    };
    let (calm, killed) = (score(false), score(true));
    assert_eq!((marks(&killed), &killed["percent"]), (marks(&calm), &calm["percent"]));
    // The question of the task with two steps gives partial credit, and a fleet cannot share a cluster.
    assert_eq!((&calm["points"], &calm["possible"]), (&json!(14), &json!(30)));
}

#[test]
fn late_work_is_shown_apart_and_a_lost_cluster_costs_no_point() {
    let world = learner(World::embedded());
    world.write(
        "paper.yaml",
        "{version: 1, tasks: [k8s-config-key, k8s-rollout-paused, k8s-endpoints-selector]}",
    );
    let mut late = Value::Null;
    sit(&world, "paper.yaml", |shown| match shown["task"].as_str() {
        Some("k8s-rollout-paused") => late = shown.clone(),
        Some("k8s-config-key") => solve(&world, shown),
        _ => {}
    });
    let mut exam = stored(&world, EXAM);
    exam["ends"] = json!(Timestamp::now() + SignedDuration::from_secs(3));
    store(&world, EXAM, &exam);
    world.run(&format!("exam go {}", late["current"])).exits(0);
    eventually("the time has run out", || world.run("exam status").stdout.contains("ran out"));
    std::thread::sleep(std::time::Duration::from_secs(2));
    solve(&world, &late);
    let score = world.run("exam finish -o json").exits(1).json();
    assert_eq!(
        (&score["points"], &score["late"], &score["percentWithLate"]),
        (&json!(10), &json!(10), &json!(66.66)),
        "{score}"
    );
    world.run("exam finish").says("after the time ran out");

    world.run("exam start paper.yaml").exits(0);
    world.run("cluster down --yes").exits(0);
    assert_ne!(world.run("exam next").code, Some(0));
    // The time runs out before the cluster is back.
    let mut exam = stored(&world, EXAM);
    exam["ends"] = json!(Timestamp::now());
    store(&world, EXAM, &exam);
    let score = world.run("exam finish -o json").exits(3).json();
    assert_eq!(marks(&score).iter().filter(|own| own.contains("not-graded cut-off")).count(), 2);
    assert_eq!((&score["notGraded"], &score["passed"]), (&json!(30), &Value::Null));

    // Once it is back, what the learner leaves is theirs again.
    world.run("exam start paper.yaml").exits(0);
    world.run("cluster down --yes").exits(0);
    assert_ne!(world.run("exam go 2").code, Some(0));
    world.run("cluster up").exits(0);
    let score = world.run("exam finish -o json").exits(1).json();
    assert_eq!(marks(&score).iter().filter(|own| own.contains("failed not-opened")).count(), 2);
    assert_eq!(score["notGraded"], 10);
}

#[test]
fn at_least_forty_tasks_vary() {
    let course = Course::built_in();
    assert!(course.ids().filter(|id| course.task(id).unwrap().has_variants()).count() >= 40);
}

#[test]
fn a_review_takes_the_worst_go_and_a_remembered_command_fails_in_it() {
    const OTHER: &str = "k8s-config-key";
    let world = learner(World::embedded());
    let by_solution = || {
        for command in world.run("solution -o json").exits(0).json()["commands"].as_array().unwrap() {
            world.feed("/bin/sh", &["-c".to_owned(), command.as_str().unwrap().to_owned()], "").exits(0);
        }
        world.run("verify").exits(0);
    };
    world.run("review").fails(2, "nothing to review");
    world.run(&format!("start {OTHER}")).exits(0);
    world.run("hint").exits(0);
    world.run(&format!("clean {OTHER}")).exits(0);
    assert_eq!(world.run("review -o json").exits(0).says("gave it up").json()["task"], OTHER);
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0);
    world.run(&format!("start {OTHER}")).exits(0);
    by_solution();
    let listed = world.run("list -o json").json();
    let entry = |id: &str| listed["tasks"].as_array().unwrap().iter().find(|own| own["id"] == id).unwrap();
    assert_eq!(
        json!([entry(TASK)["strength"], entry(TASK)["due"], entry(OTHER)["strength"], entry(OTHER)["due"]]),
        json!([100, false, 0, true])
    );
    world.run("list").says("strength 100%").says("strength 0%");
    let review = world.run("review -o json").exits(0).says("read its solution").json();
    assert!(review["task"] == OTHER && review["variant"].is_u64(), "{review}");
    assert_eq!(world.run("review -o json").json()["variant"], review["variant"]);

    // The work for an assignment is recorded, also where it takes the place of a review.
    world.run(&format!("start {OTHER} --variant 'Ann Lee'")).exits(0);
    by_solution();
    let variant = world.run("show -o json").json()["variant"].clone();
    world.run(&format!("start {OTHER} --variant 'Ann Lee'")).exits(0);
    world.run("solution").exits(0);
    world.run(&format!("clean {OTHER}")).exits(0);
    assert_eq!(world.run("review -o json").exits(0).json()["task"], OTHER);
    by_solution();
    world.run(&format!("submit mine --task {OTHER} --cluster embedded")).exits(0);
    assert_eq!(stored(&world, &format!("mine/{OTHER}/fix.json"))["variant"], variant);

    world.run(&format!("{START} --variant 'Ann Lee'")).exits(0).omits("`api`");
    world.program("kubectl", FIX).exits(1);
    by_solution();
    world.run(&format!("submit class/lee-ann --task {TASK} --cluster embedded")).exits(0);
    std::fs::remove_file(world.path("class/lee-ann.zip")).unwrap();
    let record = world.read(&format!("class/lee-ann/{TASK}/fix.json"));
    world.write(&format!("class/bob/{TASK}/fix.json"), record);
    world.write("class/assignment.yaml", format!("{{version: 1, variants: true, tasks: [{TASK}]}}"));
    let graded = world.run("grade --class class --cluster embedded -o json").exits(3).json();
    let codes: Vec<&Value> = graded["learners"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| &own["tasks"][0]["steps"][0]["code"])
        .collect();
    assert_eq!(json!(codes), json!(["needs-review", null]));

    // A lesson has its own names again.
    world.run(START).exits(0).says("`api`");
}

#[test]
fn progress_from_before_reviews_is_due_at_once() {
    let world = World::bare();
    world.write(
        PROGRESS,
        json!({"version": 1, "current": null, "finished": [TASK], "attempts": {}}).to_string(),
    );
    let first = &world.run("list -o json").exits(0).json()["tasks"][0];
    assert_eq!(json!([first["state"], first["due"]]), json!(["finished", true]));
}
