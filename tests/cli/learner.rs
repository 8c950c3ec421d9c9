//! The learner's loop, from one task to the next.

use serde_json::json;

use crate::world::{FIX, TASK, TEST_TASKS, World, eventually};

fn finished(count: usize) -> String {
    format!("{count} of {} finished", k8s_practice::internal::Course::built_in().ids().count())
}

/// Runs what `solution` prints, in a shell, as a learner who pastes it would.
pub fn paste_solution(world: &World) {
    let shown = world.run("solution").exits(0).stdout;
    let commands: Vec<&str> = shown.lines().filter(|line| line.starts_with("  k")).collect();
    let script =
        commands.join(" &&\n").replace("k8s-practice answer", &format!("{} answer", crate::world::BINARY));
    world.feed("/bin/sh", &["-c".to_owned(), script], "").exits(0);
    if !shown.contains("k8s-practice answer") {
        world.run("verify").exits(0);
    }
}

#[test]
fn from_the_first_task_to_the_next() {
    let world = World::embedded();
    world.run("list").exits(0).says("The five membership rules").says(&finished(0));
    world.run("start").exits(0).says("A Service with no endpoints");
    world.run("answer api").fails(2, "asks no question");
    world.run("hint").exits(0).says("Hint 1 of 3").omits("app=api");
    world.run("hint").exits(0).says("have app=api where it asks for app=aip").omits("set selector");
    world.run("hint").exits(0).says("Hint 3 of 3").says("k8s-practice solution");
    assert_eq!(world.run("hint -o json").json()["rung"], "how");
    world.kubectl(FIX);
    world
        .run("verify")
        .exits(0)
        .says("A Service does not know about Deployments")
        .says("Next: Three pods, two addresses");

    world.run("start").exits(0).says("(step 1 of 3)").says(&format!("{TASK} is solved, and was taken off"));
    world.run("hint").says("Hint 1 of 3");
    world.run("verify").exits(1).says("[not-answered]");
    world.run("answer web-a").exits(1).says("[wrong-answer]").omits("web-b");
    // Mended before it is answered, the question keeps its answer.
    world.kubectl("label pod web-b app=web --overwrite");
    world
        .feed(crate::world::BINARY, &crate::world::words("answer -"), "pod/WEB-B\r\n")
        .exits(0)
        .says("Step 2 of 3");
    world.run("verify").exits(0);
    let pods = world.each("pods -l app=cart", "/metadata/name");
    world.run("solution").exits(0).says(&format!("kubectl label pod {}", pods[0]));

    // Another task in between leaves this one's step and pods alone.
    world.run("start k8s-pod-not-running").exits(0);
    for _ in 0..3 {
        paste_solution(&world);
    }
    world.run("start k8s-endpoints-relabel").exits(0).says("(step 3 of 3)").says("as you left it");
    assert_eq!(world.each("pods -l app=cart", "/metadata/name"), pods);
    world.run("show").exits(0).says("(step 3 of 3)").says("`cart`");
    let list = world.run("list -o json").json();
    let states: Vec<_> =
        list["tasks"].as_array().unwrap().iter().take(5).map(|task| task["state"].clone()).collect();
    assert_eq!(states, ["finished", "started", "new", "new", "finished"]);
    assert_eq!(
        (&list["tasks"][1]["step"], &list["next"]),
        (&json!({"number": 3, "of": 3}), &json!("k8s-endpoints-relabel"))
    );

    let namespaces =
        || world.each("namespaces -l app.kubernetes.io/managed-by=k8s-practice", "/metadata/name");
    eventually("only the unsolved task is left", || namespaces() == ["k8s-endpoints-relabel"]);
    world.run("list").says(&finished(2));
    world.run("clean").exits(0).says("nothing to remove");
    paste_solution(&world);
    assert_eq!(world.run("clean -o json").json()["removed"], json!(["k8s-endpoints-relabel"]));
    eventually("no task is left", || namespaces().is_empty());
}

#[test]
fn what_lies_outside_a_tasks_step_is_put_back() {
    let world = World::embedded();
    let zones = || world.each("nodes", "/metadata/labels/topology.kubernetes.io~1zone");
    world.run("start").exits(0);
    world.kubectl(FIX);
    world.run("start k8s-topology-hints").exits(0);
    assert_eq!(zones(), ["zone-a", "zone-b"]);
    // The first task's slices still name the zone that is gone.
    world.run(&format!("verify {TASK}")).exits(0);
    // In the other order, the zone does not reach the slice, unless the controller happens to look again.
    let mut tries = 0;
    eventually("the hints are stale", || {
        tries += 1;
        world.run("reset").exits(0);
        world.kubectl(r#"patch svc web -p '{"spec":{"trafficDistribution":"PreferClose"}}'"#);
        std::thread::sleep(std::time::Duration::from_secs(tries));
        world.kubectl("label node sim-worker2 topology.kubernetes.io/zone=north");
        world.run("verify").exits(0);
        world.run("verify").stdout.contains("[hints-stale]")
    });
    world.run("reset").exits(0);
    world.run("clean k8s-topology-hints").exits(0);
    assert_eq!(zones(), ["zone-a", "zone-b", "zone-c"]);

    world.run("start k8s-manual-endpoints").exits(0);
    world.run("cluster stop").exits(0);
    world.run("cluster up").exits(0);
    // By the time the controllers publish this one, they have deleted what they were going to.
    world.kubectl("create service clusterip later --tcp 80");
    world.kubectl("wait endpoints later --for create --timeout 120s");
    assert_eq!(world.each("endpoints", "/metadata/name"), ["later", "legacydb"]);
    world.kubectl("delete namespace k8s-manual-endpoints");
    world.run("verify").exits(1);
    world.run("cluster up").exits(0);

    world.run("start k8s-slice-sharding").exits(0);
    world.kubectl("scale deploy fleet --replicas 256");
    world.run("verify").exits(0);
    world.run("start k8s-incident --seed 7").exits(0).says("is scaled to 0").says("drawn with seed 7");
    eventually("the fleet is freed", || world.kubectl("get pods -n k8s-slice-sharding -o name").is_empty());
    world.run("verify k8s-slice-sharding").fails(3, "Run `k8s-practice start k8s-slice-sharding`");
    let causes = |line: &str| {
        (
            world.run(line).exits(0).json()["seed"].clone(),
            world.run("solution -o json").json()["answer"].clone(),
        )
    };
    let seventh = causes("start -o json");
    assert_eq!(causes("reset -o json"), seventh);
    assert_ne!(causes("start --seed 1 -o json"), seventh);
    for _ in 0..3 {
        paste_solution(&world);
    }
    world.run("verify").exits(0).says("has been answered");

    world.run("start k8s-slice-sharding").exits(0).says("(step 2 of 3)").says("The fleet is back");
    assert_eq!(world.kubectl("get pods -o name").lines().count(), 256);
    paste_solution(&world);
    paste_solution(&world);
    world.run("start k8s-slice-sharding --seed 1").fails(2, "takes no --seed");
}

#[test]
fn every_language_fits_a_pipe_and_keeps_the_codes() {
    let mut world = World::embedded();
    world.run("start").exits(0);
    let english = world.run("verify -o json").json();
    for (locale, letters) in [("ru_RU.UTF-8", 'а'..='я'), ("ko_KR.UTF-8", '가'..='힣')] {
        world.set("LANG", locale);
        for line in ["start", "verify", "hint --rung 2", "solution", "list", "show k8s-incident"] {
            let run = world.run(line);
            assert!(
                run.stdout.chars().any(|letter| letters.contains(&letter)) && !run.stdout.contains('\u{1b}'),
                "{run}"
            );
            let prose = run.stdout.lines().filter(|line| !line.trim_start().starts_with("kubectl"));
            assert!(prose.map(unicode_width::UnicodeWidthStr::width).all(|width| width <= 80), "{run}");
        }
        let own = world.run("verify -o json").json();
        let (own, english) = (&own["checks"][0], &english["checks"][0]);
        assert!(
            own["code"] == english["code"]
                && own["pods"] == english["pods"]
                && own["message"] != english["message"]
        );
        world.run("verify --lang en").says("no ready endpoint");
    }
    world.set("K8S_PRACTICE_LANG", "en");
    world.run("verify").says("no ready endpoint");
    world.run("verify --lang de").exits(2).says("en, ru and ko");
}

/// The file is as the first release wrote it.
#[test]
fn progress_of_format_1_opens_whole() {
    let world = World::bare();
    world.write("state/progress.json", include_str!("stored/progress-1.json"));
    world.run("list").exits(0).says(&finished(1)).omits("damaged");
    world.run("show").exits(0).says("Solved: A Service with no endpoints");
    world
        .run(&format!("show staged --tasks {TEST_TASKS}"))
        .exits(0)
        .says("(step 2 of 2)")
        .says("Make Service `db` headless");
}
