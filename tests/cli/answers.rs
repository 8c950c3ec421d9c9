//! Answers as learners type them. The spellings are in `src/check/answer/tests.rs` and each task's `fixes.yaml`.

use crate::world::World;

#[test]
fn an_answer_counts_as_a_whole_and_a_refusal_quotes_it() {
    let world = World::embedded();
    world.run("start k8s-target-port").exits(0);
    world.run("answer -- -80").exits(1).says("`-80` is not what the cluster shows");
    world.run("answer not 80").exits(1).says("[answer-unreadable]").says("`not` cannot be read");
    for typed in ["80 or 8080", "80 8080", "80/UDP"] {
        world.run(&format!("answer {typed}")).exits(1);
    }
    world.run("answer TCP port 80").exits(0);

    world.run("start k8s-endpoints-relabel").exits(0);
    world.run("answer Pod WEB-A").exits(1).says("`Pod WEB-A` is not");
    for typed in ["svc/web-b", "web-b:9", "not web-b"] {
        world.run(&format!("answer {typed}")).exits(1).says("[wrong-answer]");
    }
    world.run("answer pod web-b:8080").exits(0);

    world.run("start k8s-etcd-rangestream").exits(0).says("Kubernetes 1.37 or later, etcd 3.7 or later");
    world
        .run("answer alpha=etcd bravo=streams charly=kubernetes delta=gate")
        .exits(1)
        .says("no part `charly`");

    // This number breaks `payments` and `stock`.
    world.run("start k8s-incident --seed 1").exits(0);
    let told = |name: &str| {
        let run = world.run(&format!("answer -o json {name}")).exits(1).says("wrong-answer");
        run.stdout.replace(&format!("`{name}`"), "")
    };
    assert_eq!(told("stock"), told("cart"));
}

#[test]
fn a_known_mistake_gets_its_own_sentence() {
    let world = World::embedded();
    world.run("start k8s-slice-fanout").exits(0);
    world.kubectl(&format!("annotate pod {} ready=false", world.each("pods", "/metadata/name")[0]));
    world.run("verify").exits(0);
    let changed = world.run("solution -o json").exits(0).json()["answer"].as_str().unwrap().to_owned();
    world.run(&format!("answer {changed}")).exits(0);
    for (typed, sentence) in [
        ("43KB 26KB", "what one node receives"),
        ("21MB 26KB", "what one node receives"),
        ("21MB 33MB", "all the slices together"),
        ("--lang ru 21MB 33MB", "сумме всех слайсов"),
        ("--lang ko 43KB 26KB", "노드 하나가 받는 양"),
        ("21MB 1MB", "judged as a whole"),
    ] {
        world.run(&format!("answer {typed}")).exits(1).says("[wrong-answer]").says(sentence);
    }
    world.run("answer 21MB 13MB").exits(0);
}
