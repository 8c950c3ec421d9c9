use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::CHECK_TASKS;
use crate::world::{Run, World, eventually, files_under, signal};

/// Writes a task of `tests/checks` to `course/mine`, with one change to its `task.yaml`.
pub fn changed_copy(world: &World, task: &str, from: &str, to: &str) {
    for path in files_under(format!("{CHECK_TASKS}/{task}").as_ref()) {
        let (name, text) =
            (path.file_name().unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        assert!(name != "task.yaml" || text.contains(from), "{from}");
        world.write(
            &format!("course/mine/{name}"),
            if name == "task.yaml" { text.replace(from, to) } else { text },
        );
    }
}

fn lamp(world: &World) -> Value {
    world.object("cm lamp")["data"]["state"].take()
}

#[test]
fn a_drill_is_undone_however_it_ends_and_a_change_during_it_spoils_it() {
    let mut world = World::embedded();
    changed_copy(&world, "drill", "        eventually:", "        for: 4\n        eventually:");
    world.set("K8S_PRACTICE_TASKS", world.path("course"));
    world.run("start mine").exits(0);
    world.run("verify").exits(1).says("Once all other checks pass: Blinking the lamp.");
    assert_eq!(world.object("cm lamp")["data"], json!({"state": "lit"}));
    world.kubectl(r#"patch cm settings -p '{"data":{"mode":"tolerant"}}'"#);
    let under_way = || {
        let verify = world.spawn("verify");
        eventually("the drill has acted", || lamp(&world) == "bright");
        verify
    };
    let is_undone = || lamp(&world) == "lit" && !world.kubectl("get cm").contains("guest");

    let verify = under_way();
    signal(verify.id(), Signal::INT);
    Run::wait(verify).exits(130).says("Blinking the lamp.");
    assert!(is_undone());

    let verify = under_way();
    signal(verify.id(), Signal::KILL);
    Run::wait(verify);
    assert_eq!(lamp(&world), "bright");
    world.kubectl(r#"patch cm lamp -p '{"data":{"mine":"kept"}}'"#);
    world.run("hint").exits(0).says("A drill was cut short.");
    assert!(is_undone() && world.object("cm lamp")["data"]["mine"] == "kept");

    let verify = under_way();
    world.kubectl(r#"patch cm lamp -p '{"data":{"mine":null}}'"#);
    Run::wait(verify).exits(3).says("[drill-spoiled]");

    // Four drills have each evicted a pod by the end, and none of that is the learner's work.
    world.run("verify").exits(0);
    let record: Value = serde_json::from_str(&world.read("state/records/mine.json")).unwrap();
    let changes = record["steps"][0]["changes"].as_array().unwrap();
    assert_eq!(changes.iter().map(|change| &change["name"]).collect::<Vec<_>>(), ["settings"]);

    // An action that does not end in time, or that is refused, says nothing about the fix.
    let never =
        "wait: {holds: {observe: {lamp: {object: cm/lamp}}, rules: [{that: \"lamp.data.state == 'gone'\"}]}}";
    for (action, within, phrase) in
        [(never, 4, "did not end in time"), ("roll: deployment/absent", 30, "absent")]
    {
        let last = "        - patch: {object: cm/lamp, merge: {data: {state: bright}}}";
        changed_copy(&world, "drill", last, &format!("{last}\n        - {action}\n        within: {within}"));
        world.run("reset").exits(0);
        world.kubectl(r#"patch cm settings -p '{"data":{"mode":"tolerant"}}'"#);
        world.run("verify").exits(3).says("[drill-spoiled]").says(phrase);
        assert!(is_undone());
    }
}

#[test]
fn a_drills_own_writes_do_not_set_watch_off_again() {
    let world = World::embedded();
    world.run("start k8s-rollout-no-downtime").exits(0);
    let solution = world.run("solution -o json").json()["commands"][0].take();
    let fix = solution.as_str().unwrap().strip_prefix("kubectl ").unwrap();
    world.kubectl(&fix.replace(r#""maxUnavailable":0"#, r#""maxUnavailable":1"#));
    let before = world.object("deploy shop");
    let generation = || world.object("deploy shop")["metadata"]["generation"].as_u64().unwrap();
    let (first, watch) = (generation(), world.spawn("watch"));
    eventually("the result is kept", || world.read("state/progress.json").contains("bad-release-spreads"));
    // Longer than `watch` rests before it tries a verdict again.
    let after = generation();
    std::thread::sleep(Duration::from_secs(6));
    assert!(after > first && generation() == after);
    assert_eq!(world.object("deploy shop")["spec"], before["spec"]);
    assert_eq!(world.each("rs", "/metadata/name").len(), 2);
    world.kubectl(fix);
    Run::wait(watch).exits(0).says("[bad-release-spreads]").says("no request was sent during the drill");
}

#[test]
fn a_drill_that_could_not_be_undone_is_a_mistake() {
    for (from, to, phrase) in [
        ("evict: deployment/web", "delete: deployment/web", "nothing would bring back"),
        ("evict: deployment/web", "labelNodes: {labels: {a: b}}", "outside the task's namespaces"),
        ("cm/lamp, merge", "node/any, merge", "outside the task's namespaces"),
        ("        eventually:", "        for: 31\n        eventually:", "60 at most"),
        (
            "        eventually:",
            "        requests: {of: open, else: went-dark}\n        eventually:",
            "`traffic`",
        ),
        ("id: blink", "id: wink", "no text under `## drill: wink`"),
    ] {
        let world = World::bare();
        changed_copy(&world, "drill", from, to);
        world.run("task check course").exits(2).says(phrase);
    }
}
