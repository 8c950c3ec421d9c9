//! `doctor`. No cluster that streams can run here, so that answer is tested on metrics text.

use serde_json::{Value, json};

use crate::world::{BINARY, World, words};

const STREAMING: &str = r#"# HELP etcd_request_duration_seconds [ALPHA] Etcd request latency in seconds for each operation and object type.
# TYPE etcd_request_duration_seconds histogram
etcd_request_duration_seconds_bucket{group="",operation="listStream",resource="pods",le="+Inf"} 900
etcd_request_duration_seconds_sum{group="",operation="listStream",resource="pods"} 0.25
etcd_request_duration_seconds_count{group="",operation="list",resource="pods"} 49
etcd_request_duration_seconds_count{group="",operation="listStream",resource="nodes"} 0
etcd_request_duration_seconds_count{group="",operation="listStream",resource="pods"} 3
etcd_request_duration_seconds_count{resource="a\"},b",operation="listStream",} 1e+03 1767225600000
kubernetes_build_info{git_version="v1.37.0",major="1",minor="37"} 1
kubernetes_feature_enabled{name="EtcdRangeStream",stage="BETA"} 1
kubernetes_feature_enabled{name="WatchList",stage="BETA"} 1
"#;

fn judged(metrics: impl AsRef<[u8]>) -> Value {
    let world = World::bare();
    world.write("metrics", metrics);
    world.run("doctor --metrics metrics -o json").exits(0).json()["rangeStream"].take()
}

fn without(word: &str) -> String {
    STREAMING.lines().filter(|line| !line.contains(word)).collect::<Vec<_>>().join("\n")
}

fn codes(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|remark| remark["code"].as_str().unwrap()).collect()
}

pub fn assert_not_streaming(world: &World, etcd: &str) {
    let found = world.run("doctor -o json").json()["rangeStream"].take();
    assert_eq!(
        [&found["inUse"], &found["etcd"], &found["gate"], &found["listStreamCount"]],
        [&json!(false), &json!(etcd), &json!("absent"), &json!(0)]
    );
    assert_eq!(codes(&found["obstacles"]), ["kubernetes-too-old", "etcd-too-old"]);

    let saved = judged(world.kubectl("get --raw /metrics"));
    assert_eq!([&saved["inUse"], &saved["kubernetes"]], [&json!(false), &found["kubernetes"]]);
    assert_eq!(codes(&saved["unseen"]), ["etcd-version"]);
}

#[test]
fn a_real_cluster_does_not_stream_and_says_why() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    world
        .run("doctor")
        .exits(0)
        .says("3 Ready nodes")
        .says("RangeStream is not in use")
        .says("it takes 1.37 or later");
    assert_not_streaming(&world, "3.4.16");
}

#[test]
fn the_counter_summed_over_its_series_is_the_proof() {
    let found = judged(STREAMING);
    assert_eq!(
        [&found["inUse"], &found["listStreamCount"], &found["gate"], &found["kubernetes"]],
        [&json!(true), &json!(1003), &json!("on"), &json!("v1.37.0")]
    );
    assert_eq!(judged(without("kubernetes_"))["inUse"], true);
    World::bare()
        .feed(BINARY, &words("doctor --metrics -"), STREAMING)
        .exits(0)
        .says("RangeStream is in use");
}

#[test]
fn without_the_proof_it_names_what_stands_in_the_way() {
    let idle = without("listStream");
    for (metrics, obstacles) in [
        (idle.clone(), &["nothing-streamed"][..]),
        (idle.replace("v1.37.0", "v1.36.2"), &["kubernetes-too-old"]),
        (idle.replace("BETA\"} 1", "BETA\"} 0"), &["gate-off"]),
        (idle.clone() + "\netcd_server_version{server_version=\"3.6.5\"} 1", &["etcd-too-old"]),
        (idle.clone() + "\netcd_server_version{server_version=\"3.10.0\"} 1", &["nothing-streamed"]),
    ] {
        let found = judged(&metrics);
        assert_eq!(
            (&found["inUse"], codes(&found["obstacles"]).as_slice()),
            (&json!(false), obstacles),
            "{metrics}"
        );
    }
    let unknown = judged(without("_count"));
    assert_eq!(
        (&unknown["inUse"], codes(&unknown["unseen"])),
        (&Value::Null, vec!["etcd-version", "counter"])
    );
}

#[test]
fn metrics_are_read_as_people_save_them() {
    let utf16: Vec<u8> = format!("\u{feff}{STREAMING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pasted = format!("$ kubectl get --raw /metrics\n{STREAMING}");
    for saved in [utf16, format!("\u{feff}{}", STREAMING.replace('\n', "\r\n")).into(), pasted.into()] {
        assert_eq!(judged(saved), judged(STREAMING));
    }
    let world = World::bare();
    world.run("doctor --metrics missing").fails(2, "cannot be read");
    for (contents, phrase) in [
        ("", "holds no metrics"),
        ("<html>403</html>", "holds no metrics"),
        ("\netcd_request_duration_seconds_count{operation=\"listS", "line 2"),
    ] {
        world.write("metrics", contents);
        world.run("doctor --metrics metrics").fails(2, phrase);
    }
}

#[test]
fn the_machine_is_checked_with_no_cluster() {
    let mut world = World::bare();
    let report = world.run("doctor -o json").exits(0).json();
    let ids: Vec<_> = report["checks"].as_array().unwrap().iter().map(|check| &check["id"]).collect();
    assert_eq!(ids, ["engine", "kubectl", "inotify", "memory", "proxy", "cache", "cluster"]);
    assert_eq!(report["rangeStream"].get("inUse"), Some(&Value::Null));

    world.set("HTTPS_PROXY", "http://me:secret@localhost:1");
    world.run("doctor").exits(0).says("HTTPS_PROXY points at this machine's loopback").omits("secret");
    world.set("XDG_CACHE_HOME", world.write("a-file", ""));
    world.run("doctor").exits(1).says("cannot be written to").says("Set XDG_CACHE_HOME");
}
