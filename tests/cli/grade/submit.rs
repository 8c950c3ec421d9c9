//! What passed in practice passes when it is graded.

mod routes;
mod solving;

use k8s_practice::internal::{Course, Task};
use serde_json::{Value, json};

use super::{PORT, summary};
use crate::world::{START, TASK, World, files_under};
use solving::{lost_steps, solve_all, solve_step};

fn notes(submitted: &Value) -> Vec<String> {
    let line = |note: &Value| format!("{} {} {}", note["task"], note["step"], note["code"]).replace('"', "");
    submitted["notes"].as_array().unwrap().iter().map(line).collect()
}

#[test]
#[ignore = "takes minutes: just test-all"]
fn slow_every_task_that_is_solved_and_submitted_gets_full_points() {
    solve_and_submit(&World::embedded(), "", |task| {
        !task.spec.needs.real_nodes && task.breaches_walls().is_none()
    });
}

#[test]
#[ignore = "takes minutes, and needs kind"]
fn slow_every_task_that_is_solved_embedded_gets_full_points_on_kind() {
    let mut world = World::kind();
    world.set("K8S_PRACTICE_CLUSTER", "embedded");
    solve_and_submit(&world, "--cluster kind", |task| {
        !task.spec.needs.real_nodes && task.breaches_walls().is_none()
    });
}

pub fn solve_and_submit(world: &World, place: &str, is_wanted: impl Fn(&Task) -> bool) {
    let course = Course::built_in();
    let options = |has_draw| if has_draw { "--seed 2026" } else { "" }.to_owned();
    let tasks = course.ids().map(|id| course.task(id).unwrap()).filter(is_wanted);
    let tasks: Vec<_> = tasks
        .map(|task| (options(task.spec.draw.is_some()), task))
        .map(|(options, task)| (task, options))
        .collect();
    let solved = solve_all(world, &tasks);
    let is_whole = |(id, passed): &&(String, usize)| course.task(id).unwrap().spec.steps.len() == *passed;
    let unjudged: Vec<_> = solved.iter().filter(|own| !is_whole(own)).collect();
    assert!(unjudged.is_empty(), "in practice, these did not pass: {unjudged:?}");
    world.run("cluster down").exits(0);

    let run = world.run(&format!("submit {place} -o json"));
    let (submitted, lost) = (run.json(), lost_steps(&run.json(), &solved));
    assert!(lost.is_empty(), "{}", lost.join("\n"));
    assert_eq!((run.code, &submitted["grade"]["points"]), (Some(0), &json!(10 * tasks.len())));
    assert_eq!(notes(&submitted), [""; 0]);
    let zip = zip::ZipArchive::new(std::fs::File::open(world.path("handin.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), tasks.iter().map(|(task, _)| task.spec.steps.len()).sum::<usize>());
}

#[test]
fn a_record_outlasts_its_namespace_prefix_and_a_forged_one_gains_nothing() {
    const ALIAS: &str = "k8s-endpoints-namespace";
    const STALE: &str = "k8s-stale-slice";
    let mut world = World::embedded();
    world.run("submit").fails(2, "No step has been solved yet");
    world.set("K8S_PRACTICE_NAMESPACE_PREFIX", "ann");
    let mut token = Value::Null;
    for (task, steps) in [(ALIAS, 3), (STALE, 2), (TASK, 1), (PORT, 2)] {
        world.run(&format!("start {task}")).exits(0);
        if task == STALE {
            world.kubectl("create secret generic mine --from-literal word=typed");
            world.kubectl(
                r#"patch secret mine --field-manager issuer -p '{"stringData":{"token":"issued"}}'"#,
            );
            token = world.object("secret mine")["data"]["token"].take();
        }
        assert!((0..steps).all(|_| solve_step(&world, task, &format!("ann-{task}"))));
    }
    // A go that comes less far takes nothing away.
    world.run(&format!("reset {PORT}")).exits(0);
    assert!(solve_step(&world, PORT, &format!("ann-{PORT}")));
    let kept: String = files_under(&world.path("state/records"))
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    assert!(kept.contains("dHlwZWQ=") && !kept.contains(token.as_str().unwrap()));
    // As an older release leaves a solved task.
    std::fs::remove_file(world.path(&format!("state/records/{TASK}.json"))).unwrap();
    world.run("cluster down --yes").exits(0);
    world.unset("K8S_PRACTICE_CLUSTER");

    let own = json!({"version": 1, "task": PORT, "step": "find-port", "answer": "80"}).to_string();
    world.write(&format!("class/ann/{PORT}/answer-1.json"), &own);
    world.write("class/ann.zip", "mine");
    world
        .run("submit class/ann --lang ru")
        .exits(1)
        .says("Не зачтено, баллы: 30/40")
        .says("ваш собственный файл answer-1.json")
        .says("Оцениваем 3 задания")
        .says("Готово 1 из 3")
        .says(&format!(
            "решён, но не записан: прежние версии записей не вели. Выполните `k8s-practice {START}`"
        ))
        .says("Сдайте файл `class/ann-2.zip`");
    assert_eq!(
        [world.read(&format!("class/ann/{PORT}/answer-1.json")), world.read("class/ann.zip")],
        [own, "mine".to_owned()]
    );
    for zip in ["class/ann.zip", "class/ann-2.zip"] {
        std::fs::remove_file(world.path(zip)).unwrap();
    }

    let forge = |learner: &str, file: &str, step: &str, mut record: Value| {
        (record["version"], record["task"], record["step"]) = (json!(1), json!(STALE), json!(step));
        world.write(&format!("class/{learner}/{STALE}/{file}.json"), record.to_string());
    };
    forge("bob", "answer-1", "find-addresses", json!({"answer": "${truth}"}));
    let node = json!({"is": "object", "resource": "nodes"});
    let host = json!({"containers": [{"name": "a", "image": "busybox:1.37"}]});
    let changes = json!([
        {"resource": "nodes", "name": "any", "patch": {"spec": {"unschedulable": true}}},
        {"resource": "clusterroles.rbac.authorization.k8s.io", "name": "mine", "create": {}},
        {"resource": "pods", "name": "odd", "create": {"metadata": {"labels": 7}, "spec": host}},
    ]);
    forge("bob", "fix-2", "remove-slice", json!({"changes": changes, "names": {"any": node}}));
    forge("cat", "answer-1", "find-addresses", json!({"answer": "x", "names": {"x": {"is": "truth"}}}));
    forge("cat", "fix-2", "find-addresses", json!({}));
    // The outside host, which stays the wrong answer on any cluster.
    let address =
        json!({"is": "address", "of": {"resource": "pods", "name": "billing-host"}, "family": "IPv4"});
    forge("dan", "answer-1", "find-addresses", json!({"answer": "10.1.1.1", "names": {"10.1.1.1": address}}));
    world.unset("K8S_PRACTICE_NAMESPACE_PREFIX");
    let grades = world
        .run(&format!("grade --class class --task {STALE} --manifests-only --cluster embedded -o json"))
        .exits(1)
        .json();
    assert_eq!(
        summary(&grades),
        [
            "ann 10: passed passed",
            "bob 0: wrong-answer leftover-slice",
            "cat 0: bad-record bad-record",
            "dan 0: wrong-answer missing"
        ]
    );
    let log = grades["learners"][1]["tasks"][0]["steps"][1]["output"].as_str().unwrap();
    assert!(log.contains("cannot patch resource \"nodes\"") && log.contains("no such object"), "{log}");
}

#[test]
fn an_answer_about_the_control_plane_is_held_to_the_one_that_the_learner_had() {
    const STREAM: &str = "k8s-etcd-rangestream";
    let world = World::embedded();
    let release = json!({"kubernetes": "v1.31.2", "etcd": "3.5.15", "gate": "absent"});
    for (name, answer) in [("right", "kubernetes=1.31 etcd=3.5"), ("wrong", "kubernetes=1.31 etcd=3.6")] {
        let record = json!({"version": 1, "task": STREAM, "step": "own-versions", "answer": answer, "release": release});
        world.write(&format!("class/{name}/{STREAM}/answer-2.json"), record.to_string());
    }
    let grades = world.run("grade --class class -o json").exits(1).json();
    assert_eq!(
        super::summary(&grades),
        ["right 3: missing passed missing", "wrong 0: missing wrong-answer missing"]
    );
}
