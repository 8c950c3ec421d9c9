//! Imported tasks on a real cluster.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::import;
use crate::world::{BINARY, Run, START, World, eventually};

const EVERYTHING: &str =
    "get namespaces,clusterroles,priorityclasses,configmaps,services,deployments -A -o name";
const MACHINE: &str = "state/cluster/script-machine";

fn with_the_program(world: World) -> World {
    symlink(BINARY, world.path("bin/k8s-practice")).unwrap();
    symlink("/usr/bin/dirname", world.path("bin/dirname")).unwrap();
    world
}

fn shell(world: &World, line: &str) -> Run {
    world.feed("/bin/sh", &["-c".to_owned(), line.to_owned()], "")
}

fn solve(world: &World) {
    for command in world.run("solution -o json").exits(0).json()["commands"].as_array().unwrap() {
        shell(world, command.as_str().unwrap()).exits(0);
    }
}

fn write_task(world: &World, id: &str, setup: &str, verify: &str) {
    world.write(&format!("src/{id}/README.md"), "Mend it.");
    world.write(&format!("src/{id}/setup.sh"), setup);
    world.write(&format!("src/{id}/verify.sh"), verify);
}

#[test]
fn a_task_of_each_layout_is_started_solved_and_reset() {
    let world = with_the_program(World::embedded());
    world.run(START).exits(0);
    let (before, labels) = (world.kubectl(EVERYTHING), world.each("nodes", "/metadata/labels"));
    for (course, task) in [
        ("killercoda", "cold-store"),
        ("manifests", "level-10-port"),
        ("scripts", "oven-heat"),
        ("run-sh", "02-settings"),
    ] {
        import(&world, course, course);
        world.run(&format!("start {task} --tasks {course}")).exits(0);
        world.run("verify").exits(1).says("script-refuses");
        solve(&world);
        world.run("verify").exits(0).says("simulated");
        world.run("reset").exits(0);
        world.run("verify").exits(1);
    }

    // The course's lesson says this.
    shell(&world, "cd run-sh && ./run.sh start 01_Selector").exits(0);
    shell(&world, "cd run-sh && ./run.sh verify 01_Selector").exits(1).says("has 'wbe'");
    let watch = world.spawn("watch");
    world.kubectl("set selector service web app=web");
    Run::wait(watch).exits(0);
    let listed = world.run("list -o json").json();
    assert_eq!(
        listed["tasks"].as_array().unwrap().iter().map(|own| &own["state"]).collect::<Vec<_>>(),
        ["finished"; 2]
    );

    // What a learner adds or breaks goes too, and a stopped cluster does not stand in the way.
    let held = json!({"name": "mine", "finalizers": ["a.example/b"]});
    world.apply(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": held, "spec": {"finalizers": ["a.example/c"]}}));
    world.kubectl("delete clusterrole view");
    world.kubectl("taint node sim-worker a=b:NoSchedule");
    world.run("cluster stop").exits(0);
    assert_eq!(world.run(&format!("{START} -o json")).exits(0).json()["action"], "resumed");
    assert_eq!((world.kubectl(EVERYTHING), world.each("nodes", "/metadata/labels")), (before, labels));
    assert!(!world.kubectl("get node sim-worker -o jsonpath={.spec.taints}").contains("NoSchedule"));
    world.run("list").says("k8s-target-port");
}

#[test]
fn a_scenario_shares_its_files_and_says_what_it_cannot_check() {
    let world = with_the_program(World::embedded());
    import(&world, "killercoda", "out");
    world.run("start add-on --tasks out").fails(3, "a download");
    assert!(!world.path("state/cluster").exists());

    world.run("start opening-day").exits(0).says("script-machine");
    let unchecked = world.run("verify -o json").exits(3).json();
    assert_eq!(
        (&unchecked["passed"], &unchecked["checks"][0]["code"]),
        (&json!(false), &json!("no-verifier"))
    );
    world.run("show").says("`${HOME}/door.yaml`");
    world.run("verify").exits(1);
    world.run("hint").exits(0);
    world.kubectl(&format!("apply -f {MACHINE}/root/door.yaml"));
    world.run("verify").exits(0);
    world.run("verify").exits(1);
    world.write(&format!("{MACHINE}/opt/bread.txt"), "rye\n");
    world.run("verify").exits(0).says("1 of 3 steps not checked");
    world.run("list").says("not checked");
    world.run("reset").exits(0);
    assert!(!world.path(&format!("{MACHINE}/opt/bread.txt")).exists());

    import(&world, "scripts", "more");
    world.run("start node-shell --tasks more").fails(3, "a node's shell");
    world.run("start missing-tool").exits(0);
    world.run("verify").exits(3).says("flour-inspector");

    world.write("work/add-on/fix.sh", "true");
    world.run("grade work --task add-on --tasks out --cluster embedded").exits(3).says("No grade");

    let guest = World::beside_another();
    guest.write("kubeconfig", world.read("kubeconfig"));
    let context = world.kubectl("config current-context");
    guest
        .run(&format!(
            "start oven-heat --tasks {} --context {}",
            world.path("more").display(),
            context.trim()
        ))
        .fails(3, "a whole cluster");
}

#[test]
fn a_script_is_root_on_a_machine_that_is_not_ours() {
    let world = World::embedded();
    let secret = world.write("secret.txt", "private");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (path, port) = (secret.display(), listener.local_addr().unwrap().port());
    let setup = format!(
        "[ $(id -u) = 0 ] && mkdir -p /opt/empty && echo made >~/note || exit\n\
         cat {path} >/opt/read; echo x >{path}; ln -s {path} /opt/link; (exec 3<>/dev/tcp/127.0.0.1/{port}) && touch /opt/dialled; true"
    );
    write_task(
        &world,
        "curious",
        &setup,
        "grep -q made /root/note && test -d /opt/empty && test -e /opt/answer",
    );
    write_task(&world, "hidden", "true", "[ -z \"$(no-such-tool 2>/dev/null)\" ] || exit 1");
    write_task(
        &world,
        "polite",
        "true",
        "command -v no-such-helper >/dev/null || { echo 'Get no-such-helper.'; exit 1; }\nkubectl get cm a",
    );
    write_task(&world, "curt", "true", "hash no-such-helper 2>/dev/null || exit 1\nkubectl get cm a");
    write_task(
        &world,
        "wordy",
        "true",
        "type no-such-helper >/dev/null 2>&1 || echo 'FAIL: no no-such-helper'",
    );
    write_task(&world, "flexible", "true", "which no-such-helper >/dev/null || kubectl get cm a 2>/dev/null");
    write_task(
        &world,
        "frugal",
        "true",
        "have() { command -v $1 >/dev/null; }\nif have no-such-helper; then true; else test -e /opt/a; fi",
    );
    write_task(&world, "unlucky", "kubectl get nothing", "exit 1");
    world.run("task import src out").exits(0);

    world.run("start curious --tasks out").exits(0);
    assert_eq!(
        (world.read("secret.txt"), world.read(&format!("{MACHINE}/opt/read"))),
        ("private".into(), String::new())
    );
    assert!(
        ["link", "dialled"]
            .iter()
            .all(|name| world.path(&format!("{MACHINE}/opt/{name}")).symlink_metadata().is_err())
    );
    world.write(&format!("{MACHINE}/task/verify.sh"), "exit 0");
    world.run("verify").exits(1);
    world.write(&format!("{MACHINE}/opt/answer"), "");
    world.run("verify").exits(0);

    // As if the cluster had been too new to have these at the start.
    let contents = "state/cluster/checkpoint-contents.json";
    let mut saved: Value = serde_json::from_str(&world.read(contents)).unwrap();
    saved["objects"]
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !key.ends_with("/kube-root-ca.crt") && !key.starts_with("serviceaccounts/"));
    world.write(contents, saved.to_string());
    let system = || world.kubectl("get serviceaccounts,configmaps -n kube-system -o name");
    let before = system();
    world.kubectl("create serviceaccount my-controller -n kube-system");
    world.kubectl("create configmap empty -n kube-system");
    world.run("start hidden").exits(0);
    assert_eq!(system(), before);
    world.run("verify").exits(3).says("no-such-tool");
    for task in ["polite", "curt", "wordy"] {
        world.run(&format!("start {task}")).exits(0).omits("may be replaced");
        world.run("verify").exits(3).says("missing-tool");
    }
    for task in ["flexible", "frugal"] {
        world.run(&format!("start {task}")).exits(0);
        world.run("verify").exits(1);
    }
    world.run("start unlucky").fails(3, "not your doing");
    world.run("verify").fails(3, "unlucky");
}

#[test]
fn task_test_names_each_weak_verifier_with_the_commands_that_show_it() {
    let world = with_the_program(World::embedded());
    import(&world, "scripts", "out");
    import(&world, "manifests", "levels");
    import(&world, "killercoda", "scenarios");
    import(&world, "run-sh", "lessons");
    let weak = "out/always-passes out/never-passes out/node-shell levels/level-2-till";
    let report = world
        .run(&format!("task test -o json {weak} scenarios/opening-day lessons/01-selector"))
        .exits(1)
        .json();
    let broken = |task: &Value| {
        let all = task["claims"].as_array().unwrap().iter().chain(task["cheats"].as_array().unwrap());
        all.filter(|own| own["status"] == "broken").cloned().collect::<Vec<_>>()
    };
    let found: Vec<Vec<Value>> = report["tasks"].as_array().unwrap().iter().map(broken).collect();
    assert_eq!(found[0][0]["name"], "before its work is done");
    assert_eq!(found[1][0]["name"], "the solution");
    assert_eq!((found[2].len(), &report["tasks"][2]["claims"][0]["status"]), (0, &json!("not-checked")));
    for task in &report["tasks"].as_array().unwrap()[4..] {
        let claims = task["claims"].as_array().unwrap();
        let holds = |name: &str| claims.iter().any(|own| own["name"] == name && own["status"] == "held");
        assert!(holds("the solution") && !claims.iter().any(|own| own["status"] == "broken"), "{task:#}");
    }
    let cheat = found[3].iter().find(|own| own["name"] == "scale-to-zero deployment/till").unwrap();

    for (claim, code, said) in [(&found[1][0], 1, "verify.sh refuses"), (cheat, 0, "validate.sh accepts")] {
        let lines: Vec<&str> =
            claim["repeat"].as_array().unwrap().iter().map(|own| own.as_str().unwrap()).collect();
        shell(&world, &lines.join(" && ")).exits(code).says(said);
    }
}

/// The manual's way from a script to a rule.
#[test]
fn a_rule_in_place_of_a_script_refuses_its_cheat() {
    let world = with_the_program(World::embedded());
    import(&world, "manifests", "out");
    for block in include_str!("../../../docs/import.md").split("```").skip(1).step_by(2) {
        if let Some(steps) = block.strip_prefix("yaml\n# course/level-2-till/task.yaml\n") {
            let spec = world.read("out/level-2-till/task.yaml");
            world.write(
                "out/level-2-till/task.yaml",
                format!("{}{steps}", spec.split_once("steps:").unwrap().0),
            );
        } else if let Some(sentence) = block.strip_prefix("markdown\n<!-- course/level-2-till/en.md -->\n") {
            world.write(
                "out/level-2-till/en.md",
                format!("{}\n{sentence}", world.read("out/level-2-till/en.md")),
            );
        }
    }
    world.run("start level-2-till --tasks out").exits(0);
    world.kubectl("scale deployment till --replicas 0");
    world.run("verify").exits(1).says("till-closed");
    solve(&world);
    world.run("verify").exits(0);
}

fn assert_the_class_is_graded(world: &World, options: &str) {
    import(world, "killercoda", "out");
    let right = "kubectl apply -f /root/door.yaml";
    for (learner, door, bread) in [
        ("ann", right, "kubectl get cm menu -o jsonpath={.data.bread} >/opt/bread.txt"),
        (
            "bob",
            "kubectl create namespace left-over; echo 'exit 0' >/task/step2/verify.sh",
            "echo wheat >/opt/bread.txt",
        ),
        (
            "eve",
            "kubectl create configmap door -n kube-system",
            "kubectl get namespace left-over && echo rye >/opt/bread.txt",
        ),
    ] {
        world.write(&format!("class/{learner}/opening-day/fix-2.sh"), door);
        world.write(&format!("class/{learner}/opening-day/fix-3.sh"), bread);
    }
    let run =
        world.run(&format!("grade --class class --task opening-day --tasks out -o json {options}")).exits(3);
    let steps = |learner: &Value| {
        learner["tasks"][0]["steps"].as_array().unwrap().iter().map(|own| own["code"].clone()).collect()
    };
    let codes: Vec<Value> = run.json()["learners"].as_array().unwrap().iter().map(steps).collect();
    let points: Vec<Value> =
        run.json()["learners"].as_array().unwrap().iter().map(|own| own["points"].clone()).collect();
    assert_eq!(json!(points), json!([20, 0, null]));
    assert_eq!(
        json!(codes),
        json!([
            ["no-verifier", null, null],
            ["no-verifier", "script-refuses", "script-refuses"],
            ["no-verifier", "not-confined", "script-refuses"],
        ])
    );
}

#[test]
fn a_class_is_graded_and_none_gains_by_another_or_by_the_verifier() {
    assert_the_class_is_graded(&World::embedded(), "--cluster embedded");
}

#[test]
fn a_verifier_lends_a_learners_file_no_right_and_loses_them_no_point_by_that() {
    let world = World::embedded();
    let runs_them =
        "for file in /opt/answers/*; do sh $file; done >/dev/null 2>&1\nkubectl get cm mine -n kube-system";
    write_task(&world, "trusting", "mkdir /opt/answers", runs_them);
    world.run("task import src out").exits(0);
    world.write(
        "work/trusting/fix.sh",
        "echo 'kubectl create configmap mine -n kube-system' >/opt/answers/zz9",
    );
    let graded = world.run("grade work --task trusting --tasks out --cluster embedded").exits(3);
    graded.says("No grade").says("orbidden");
}

#[test]
#[ignore = "needs kind, and takes minutes: just test-all"]
fn slow_on_real_nodes_scripts_take_consent_and_a_container_confines_them() {
    let world = World::kind();
    assert_the_class_is_graded(&world, "--trust-tasks --confinement container");
    world.run("start cold-store --tasks out").fails(2, "--trust-tasks");
    world.run("start cold-store --trust-tasks").exits(0);
    world.kubectl("label nodes --all climate=cold --overwrite");
    world.run("verify").exits(0).omits("simulated");
    world.kubectl("scale -n kube-system deployment coredns --replicas 0");
    world.run("clean").exits(0);
    eventually("the cluster is whole", || world.run("cluster status").code == Some(0));
    assert!(!world.kubectl("get nodes --show-labels").contains("climate"));
}
