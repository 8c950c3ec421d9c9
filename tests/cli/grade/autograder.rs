//! The autograder for Gradescope, run as Gradescope runs it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use k8s_practice::internal::pins;
use serde_json::Value;

use super::assignments::{hand_in_all, init, instructor};
use crate::world::{World, download};

fn mode(world: &World, name: &str) -> u32 {
    fs::metadata(world.path(name)).unwrap().permissions().mode() & 0o777
}

/// Unpacks the zip, and leaves the world with no kubectl, no network and no package manager.
fn upload(world: &mut World) {
    let zip = fs::File::open(world.path("scope/autograder.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(world.path("site/source")).unwrap();
    fs::rename(world.path("site/source/run_autograder"), world.path("site/run_autograder")).unwrap();
    fs::set_permissions(world.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let _ = fs::remove_file(world.path("bin/kubectl"));
    world.script("apt-get", "true");
    world.set("PATH", format!("{}:/usr/bin:/bin", world.path("bin").display()));
    world.set("AUTOGRADER_ROOT", world.path("site"));
}

#[test]
fn the_zip_sets_itself_up_and_grades_a_submission() {
    let mut world = instructor(World::embedded());
    world.run(&init("--autograder scope")).exits(0).says("scope/autograder.zip").says("are enough");
    upload(&mut world);
    // In place of the downloads.
    let cache = world.path("site/k8s-practice/cache/k8s-practice");
    fs::create_dir_all(&cache).unwrap();
    for package in [pins::CONTROL_PLANE_1_34, pins::ETCD, pins::KUBECTL_1_34] {
        world.program("cp", &format!("-R {} {}", download(package).display(), cache.display())).exits(0);
    }
    world.program("bash", "site/source/setup.sh").exits(0).says("Server Version");

    hand_in_all(&world, "site/submission");
    world.write("site/submission/shop/fix-2.sh", "kubectl get pods");
    world.write("site/submission/assignment.yaml", "version: 1\ntasks: [{id: shop, weight: 100}]");
    world.program("bash", "site/run_autograder").exits(0);
    let results: Value = serde_json::from_str(&world.read("site/results/results.json")).unwrap();
    let scores: Vec<_> =
        results["tests"].as_array().unwrap().iter().map(|test| test["score"].as_f64()).collect();
    assert_eq!(scores, [2.0, 0.0, 3.0, 10.0].map(Some), "{results}");
    for private in ["source", "results", "submission", "state"] {
        assert_eq!(mode(&world, &format!("site/{private}")), 0o700);
    }
}

#[test]
fn a_program_that_does_not_run_there_is_replaced_by_the_release() {
    let mut world = instructor(World::bare());
    world.run(&init("--autograder scope")).exits(0);
    upload(&mut world);
    world.write("site/source/k8s-practice", "#!/bin/sh\nexit 1");
    world.script("released", r#"echo "the release does $*""#);
    world
        .program(
            &format!("{}/pack", crate::shipping::SCRIPTS),
            "bin/released hub/school/k8s-practice/releases/download/v1",
        )
        .exits(0);
    // GitHub is a folder.
    world.script("curl", r#"for word; do case $word in /*) cp "$word" . || exit; esac; done"#);
    world.set("GITHUB_SERVER_URL", world.path("hub"));
    world.program("bash", "site/source/setup.sh").exits(0).says("the release does cluster up");
}

#[test]
fn what_cannot_work_is_refused_and_a_long_assignment_says_what_to_set() {
    let world = instructor(World::bare());
    world.write("taken/mine", "");
    for (more, phrase) in [
        ("--autograder week/scope", "apart from the learners' folder"),
        ("--autograder taken", "left as it is"),
        ("--autograder scope --require-traffic", "no traffic can be checked"),
    ] {
        world.run(&init(more)).fails(2, phrase);
        assert!(!world.path("week").exists() && !world.path("scope").exists());
    }
    world.run(&init("")).exits(0);
    world.run("grade --init again --tasks week/.course --autograder scope").fails(2, "needs the solutions");
    let tasks = concat!(env!("CARGO_MANIFEST_DIR"), "/tasks");
    let line = format!("grade --init all --tasks {tasks} --autograder scope");
    world
        .run(&line)
        .exits(0)
        .says("Set the timeout to 30 minutes")
        .says("makes many pods")
        .says("it needs real nodes");
}
