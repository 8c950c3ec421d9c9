//! A home that is copied, moved or oddly named, and the context that it adds.

use serde_json::json;

use super::WORK;
use crate::world::{FIX, START, TASK, World};

fn current(world: &World) -> String {
    world.kubectl("config current-context").trim().to_owned()
}

fn copy(from: &World, to: &World) {
    from.program("/bin/cp", &format!("-a state {}", to.path("state").display())).exits(0);
}

#[test]
fn a_copy_is_a_second_cluster_and_a_moved_home_keeps_its_own() {
    let (mut world, mut other) = (World::embedded(), World::beside_another());
    other.set("KUBECONFIG", world.write("kubeconfig", WORK));
    world.run(START).exits(0);
    world.kubectl("create configmap mine");
    let (original, server) = (current(&world), world.run("cluster status -o json").json()["server"].take());
    world.run("cluster stop").exits(0);

    copy(&world, &other);
    other.run(START).exits(0).says("is a copy").says("as you left it");
    assert_ne!(current(&other), original);
    assert_ne!(other.run("cluster status -o json").json()["server"], server);
    other.kubectl("delete configmap mine");
    other.run("cluster down").exits(0);
    assert_eq!(current(&world), original);

    world.run("cluster up").exits(0);
    std::fs::rename(world.path("state"), world.path("week 3: services")).unwrap();
    // Another home in its old place.
    std::fs::create_dir(world.path("state")).unwrap();
    world.run("cluster down").exits(0);
    world.set("K8S_PRACTICE_HOME", "week 3: services");
    world.run("verify").exits(1).omits("is a copy");
    assert_eq!(current(&world), original);
    world.kubectl("get configmap mine");
    world.run("kubectl config current-context").exits(0).says(&original);
    world.run("shell -c 'kubectl get configmap mine'").exits(0);
    world.run("cluster down").exits(0).says("kubectl uses context work again");
    let left = world.read("kubeconfig");
    assert!(left.starts_with(WORK), "{left}");
}

/// With no engine on PATH, an attempt to delete the nodes shows as a warning.
#[test]
fn only_the_home_that_has_a_kind_cluster_deletes_it() {
    for is_of_the_first_release in [false, true] {
        let (mut world, mut other) = (World::bare(), World::bare());
        let provider = json!({"kind": {"engine": "docker", "image": "node"}});
        let mut record = json!({"version": 1, "name": "ours", "id": "0", "provider": provider, "made": true, "hasFleet": false});
        if !is_of_the_first_release {
            record["home"] = json!(world.path("state"));
        }
        let kubeconfig = world.write("kubeconfig", "{current-context: ours, contexts: [{name: ours}]}");
        let memory = json!({"version": 1, "files": {kubeconfig.to_str().unwrap(): "work"}});
        world.write("state/contexts.json", memory.to_string());
        let written = world.write("state/cluster/cluster.json", record.to_string());
        copy(&world, &other);
        // As if kind had taken a minute.
        let later = std::time::SystemTime::now() + std::time::Duration::from_mins(1);
        std::fs::File::open(written).unwrap().set_modified(later).unwrap();

        other.set("KUBECONFIG", kubeconfig);
        other.run("cluster down").exits(0).says("is a copy").omits("Docker");
        assert!(world.read("kubeconfig").contains("ours"));

        let mut older = World::bare();
        copy(&world, &older);
        std::fs::rename(world.path("state"), world.path("moved")).unwrap();
        world.set("K8S_PRACTICE_HOME", "moved");
        world.run("cluster stop");
        older.set("XDG_CACHE_HOME", world.path("cache"));
        older.run("cluster down").exits(0).says("is a copy").omits("Docker");
        world.run("cluster down").exits(0).says("Docker is not on PATH").says("uses context work again");
    }
}

#[test]
fn a_colon_in_the_home_does_not_keep_a_fix_from_its_credentials() {
    let mut world = World::embedded();
    world.set("K8S_PRACTICE_HOME", "week 3: services");
    world.run("task new course/shop").exits(0);
    world.run("task test course/shop --only fixes --jobs 1").exits(0);
}

#[test]
fn the_choice_of_context_outlasts_the_command_and_the_terminal() {
    let mut world = World::embedded();
    world.write("first", "current-context: work");
    world.write("second", WORK);
    world.set("KUBECONFIG", "first:second");
    world.run(&format!("{START} --keep-context")).exits(0);
    world.run("reset").exits(0).says("--keep-context");
    assert_eq!(current(&world), "work");

    world.run(START).exits(0).says("switches back to work");
    world.run("reset").exits(0).omits("--keep-context");
    world.kubectl(FIX);
    world.run(&format!("verify {TASK}")).exits(0);
    world.unset("KUBECONFIG");
    world.run("cluster down").exits(0).omits("unfinished");
    assert!(world.read("first").contains("current-context: work"));
}
