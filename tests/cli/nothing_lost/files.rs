//! A home that is also a project's folder, and handouts that the learner has changed.

use crate::world::{START, World, eventually, files_under};

fn contents(world: &World) -> Vec<(String, std::path::PathBuf)> {
    let mut paths = files_under(&world.path("state"));
    paths.sort();
    paths.into_iter().map(|path| (std::fs::read_to_string(&path).unwrap(), path)).collect()
}

#[test]
fn a_projects_folders_are_left_as_they_are() {
    let world = World::bare();
    for name in [
        "cluster/prod.yaml",
        "cluster/kubeconfig",
        "cluster/tls.key",
        "cluster/etcd/member",
        "files/thesis.txt",
        "scratch/ideas/notes.md",
        "scratch/20260102/cluster/notes.md",
    ] {
        world.write(&format!("state/{name}"), "mine");
    }
    world.write("state/cluster/cluster.json", r#"{"version": 1, "name": "prod", "provider": "aws"}"#);
    let before = contents(&world);
    world.run("cluster status").exits(3);
    world.run("cluster stop").exits(0);
    world.run("cluster down").exits(0);
    world.run(START).fails(2, "was not made by k8s-practice").says("K8S_PRACTICE_HOME");
    assert_eq!(contents(&world), before);

    world.write("state/progress.json", r#"{"chapters": 3}"#);
    world.run("cluster down").fails(2, "progress.json was not made by k8s-practice");
    assert_eq!(world.read("state/progress.json"), r#"{"chapters": 3}"#);
}

#[test]
fn only_what_is_as_it_was_handed_out_is_replaced_or_removed() {
    let world = World::embedded();
    let (start, handout) = ("start k8s-pod-not-running", "state/files/k8s-pod-not-running/report.yaml");
    world.write("state/files/thesis.txt", "mine");
    world.run(start).exits(0);
    world.run(start).exits(0).omits("is kept");
    world.kubectl(&format!("create --dry-run=client -f {handout}"));

    let original = world.read(handout);
    let edited = format!("{original}# mine\n");
    world.write(handout, &edited);
    for line in [start, "reset", "clean k8s-pod-not-running", start] {
        world.run(line).exits(0).says("kept");
        assert_eq!(world.read(handout), edited, "after {line}");
    }

    // As the first release wrote it.
    world.write(handout, original.split_once('\n').unwrap().1);
    world.write("state/files/k8s-pod-not-running/backup.yaml", &original);
    world.write("state/cluster/notes.md", "mine");
    world.run("cluster down").exits(0).says("are kept");
    let left: Vec<_> = contents(&world).into_iter().map(|(_, path)| path).collect();
    let mine = ["cluster/notes.md", "files/k8s-pod-not-running/backup.yaml", "files/thesis.txt"];
    assert_eq!(left, mine.map(|name| world.path("state").join(name)));
}

#[test]
fn a_volume_that_is_reclaimed_takes_no_file_of_this_machine() {
    let world = World::embedded();
    let file = world.write("tmp/data/mine", "mine");
    world.run("cluster up").exits(0);
    let spec = serde_json::json!({
        "capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "persistentVolumeReclaimPolicy": "Delete",
        "hostPath": {"path": file.parent()}, "claimRef": {"namespace": "default", "name": "gone", "uid": "gone"},
    });
    world.apply(&serde_json::json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "data"}, "spec": spec}));
    eventually("the controller has tried", || {
        world.each("pv", "/status/phase").iter().all(|phase| phase == "Failed")
    });
    assert!(file.exists() && world.kubectl("describe pv data").contains("not permitted"));
}
