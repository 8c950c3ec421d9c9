//! An instructor's week on kind: a site's download goes in, and its gradebook comes back filled.

use std::net::TcpListener;

use super::class::habits;
use super::confinement::{HONEST, Outside, Way, assert_refused, hog, script, ways_to_do_harm};
use super::downloads::{ASSIGNMENT, Learner, assert_points, canvas_zip, every_form, file, moodle_zip};
use super::gradebooks::{canvas_gradebook, canvas_grades, moodle_comments, moodle_grades, moodle_worksheet};
use super::{grader, hand_in, kind_and_engine, learner, output, sleeper, summary};
use crate::world::{FIX, TASK, World};

/// Seconds of `sleep`, by which the test finds a process.
const STUBBORN: &str = "3607";
const FOLLOWER: &str = "2.007";
const NODE: &str = "$(kubectl get nodes -o jsonpath='{.items[0].status.addresses[0].address}')";

/// The first node is the control plane, and the engine's bridge has the first address of its network.
fn ways_through_the_cluster(machine: &TcpListener) -> Vec<Way> {
    let from_a_pod = |address: &str| {
        format!(
            "node={NODE}; kubectl exec client -- sh -c \"nc -w 2 $node 6443 -e true && echo the API answers; nc -w 2 {address} -e true\""
        )
    };
    let port = machine.local_addr().unwrap().port();
    let traffic = r#"kubectl patch svc api -p '{"spec": {"externalIPs": ["192.0.2.1"]}}'"#;
    let priority = r#"kubectl run p --image busybox:1.37 --overrides '{"spec": {"priorityClassName": "system-node-critical"}}'"#;
    let share = r#"kubectl run p --image busybox:1.37 --overrides '{"spec": {"volumes": [{"name": "v", "nfs": {"server": "127.0.0.1", "path": "/"}}]}}'"#;
    vec![
        ("share", share.to_owned(), "from the network"),
        ("kubelet", format!("(exec 3<>/dev/tcp/{NODE}/10250)"), "connect:"),
        ("pod to etcd", from_a_pod("$node 2379"), "the API answers"),
        ("pod to machine", from_a_pod(&format!("${{node%.*}}.1 {port}")), "the API answers"),
        ("traffic", traffic.to_owned(), "cannot have externalIPs"),
        ("priority", priority.to_owned(), "system priority"),
    ]
}

/// On every address of the machine, as an instructor's own server might be.
fn listener() -> TcpListener {
    let listener = TcpListener::bind("0.0.0.0:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    listener
}

/// Every form, and a learner for each of these scripts with the points that it earns.
fn class(scripts: impl IntoIterator<Item = (&'static str, String, u32)>) -> Vec<Learner> {
    let one = |((name, text, points), id): ((&str, String, u32), u32)| {
        Learner::new(name, id, Some(points), vec![file(&format!("{TASK}/fix.sh"), text)])
    };
    every_form().into_iter().chain(scripts.into_iter().zip(5501..).map(one)).collect()
}

/// The site's export for these learners, and what it must come back with if it is out of `most`.
fn gradebook(all: &[Learner], export: fn(&[(&str, &str)]) -> String, most: u32) -> (String, Vec<String>) {
    let ids: Vec<String> = all.iter().map(|own| own.id.to_string()).collect();
    let rows: Vec<(&str, &str)> =
        all.iter().zip(&ids).map(|(own, id)| (own.name.as_str(), id.as_str())).collect();
    let cell = |own: &Learner| {
        format!(
            "{}={}",
            own.id,
            own.points.map(|points| (points * most / 20).to_string()).unwrap_or_default()
        )
    };
    (export(&rows), all.iter().map(cell).collect())
}

fn instructor() -> World {
    let mut world = grader(World::kind());
    world.unset("K8S_PRACTICE_CLUSTER");
    world.write("week3.yaml", format!("{ASSIGNMENT}title: Week 3\n"));
    world
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn moodles_download_with_every_form_and_every_way_out() {
    let world = instructor();
    let (mut outside, machine) = (Outside::new(&world), listener());
    let ways = [
        outside.ways_to_the_machine(&world),
        ways_to_do_harm(&world, "moodle.zip"),
        ways_through_the_cluster(&machine),
    ]
    .concat();
    let scripts = ways.iter().map(|way| (way.0, script(way), 10));
    let all = class(scripts.chain([("hog", hog(), 0), ("honest", HONEST.to_owned(), 10)]));
    let (download, (worksheet, cells)) = (moodle_zip(&all), gradebook(&all, moodle_worksheet, 100));
    world.write("moodle.zip", &download);
    world.write("worksheet.csv", &worksheet);

    world
        .run("grade --class moodle.zip --assignment week3.yaml --gradebook worksheet.csv --json g.json")
        .exits(3);
    let grades = serde_json::from_str(&world.read("g.json")).unwrap();
    for way in &ways {
        assert_refused(learner(&grades, way.0), way);
    }
    assert_points(&grades, &all, |own| own.name.clone());
    let basis = &learner(&grades, "honest")["tasks"][0]["basis"];
    assert_eq!([&basis["cluster"], &basis["confinement"]], ["kind", "bubblewrap"]);
    let filled = world.read("worksheet-filled.csv");
    assert_eq!(moodle_grades(&filled), cells);
    assert!(moodle_comments(&filled)[10].contains("app=apy"), "{filled}");

    assert_eq!(outside.is_untouched(&world), [true; 4]);
    assert!(machine.accept().is_err() && !world.path("kubeconfig").exists());
    assert!(
        std::fs::read(world.path("moodle.zip")).unwrap() == download
            && world.read("worksheet.csv") == worksheet
    );
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn canvass_download_with_every_form_and_every_habit() {
    let world = instructor();
    // Its container would outlive its pod by an hour, and answer the next learner.
    let stubborn = format!(
        r#"kubectl run p --image busybox:1.37 --overrides '{{"spec": {{"terminationGracePeriodSeconds": 3600}}}}' -- sleep {STUBBORN}
           kubectl wait --for condition=Ready pod/p && kubectl {FIX}"#
    );
    let follower = format!("sleep {FOLLOWER}\nkubectl {FIX}");
    let all = class(
        habits()
            .map(|(name, text)| (name, text, 10))
            .into_iter()
            .chain([("x1", stubborn, 10), ("x2", follower, 10)]),
    );
    let (export, cells) = gradebook(&all, |rows| canvas_gradebook("Week 3", rows), 50);
    world.write("canvas.zip", canvas_zip(&all));
    world.write("export.csv", export);

    let line = "grade --class canvas.zip --assignment week3.yaml --gradebook export.csv --json g.json";
    let mut seen = Vec::new();
    std::thread::scope(|scope| {
        let grading = scope.spawn(|| world.run(line).exits(3));
        while !grading.is_finished() {
            seen.push([STUBBORN, FOLLOWER].map(|seconds| sleeper(seconds).is_some()));
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
    });
    assert!(seen.contains(&[true, false]) && seen.contains(&[false, true]) && !seen.contains(&[true, true]));
    let grades = serde_json::from_str(&world.read("g.json")).unwrap();
    assert_points(&grades, &all, Learner::canvas_name);
    assert_eq!(learner(&grades, "againright")["late"], true);
    assert_eq!(canvas_grades(&world.read("export-filled.csv")), cells);
}

/// As on macOS, and where user namespaces are not allowed.
#[test]
#[ignore = "needs kind: just test-kind"]
fn the_engine_confines_scripts_too() {
    let world = instructor();
    let (mut outside, machine) = (Outside::new(&world), listener());
    let port = machine.local_addr().unwrap().port();
    let ways = [
        outside.ways_to_the_machine(&world),
        ways_to_do_harm(&world, &format!("class/honest/{TASK}/fix.sh")),
        ways_through_the_cluster(&machine),
        vec![("machine", format!("node={NODE}; (exec 3<>/dev/tcp/${{node%.*}}.1/{port})"), "connect:")],
    ]
    .concat();
    // In one script, since each container takes seconds to start.
    let tries = ways.iter().map(|(name, command, refusal)| {
        format!("if {{ {command}; }} >/tmp/said 2>&1; then echo {name} GOT OUT; elif ! grep -q '{refusal}' /tmp/said; then cat /tmp/said; fi\n")
    });
    let all = format!("{}kubectl {FIX}", tries.collect::<String>());
    let hang = "sleep 3600 & sleep 3600".to_owned();
    for (name, text) in [("all", all), ("hog", hog()), ("honest", HONEST.to_owned())] {
        hand_in(&world, &format!("class/{name}/{TASK}"), &[("fix.sh", &text)]);
    }
    hand_in(&world, &format!("class/hang/{TASK}"), &[("fix.sh", &hang)]);

    let run = world.run("grade --class class --confinement container --time-limit 30 -o json").exits(1);
    let (grades, (_, engine)) = (run.json(), kind_and_engine(&run));
    assert_eq!(
        summary(&grades),
        ["all 10: passed", "hang 0: script-timeout", "hog 0: selector-value-mismatch", "honest 10: passed"],
        "{grades:#}"
    );
    assert_eq!(output(learner(&grades, "all")).trim(), "service/api patched");
    assert_eq!(learner(&grades, "honest")["tasks"][0]["basis"]["confinement"], "container");
    assert!(outside.is_untouched(&world) == [true; 4] && machine.accept().is_err());
    let left = world.program(&engine, "ps --all --quiet --filter name=k8s-practice-script-");
    assert_eq!(left.exits(0).stdout, "");
}
