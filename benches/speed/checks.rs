//! `verify` with the general checks and the guards.

use crate::measure::{pairs, program, row};
use crate::world::{BINARY, World};

pub const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/checks.sh");

pub fn run() {
    let mut world = World::embedded();
    world.set("PATH", format!("{}:/usr/bin:/bin", world.get("PATH")));
    for (task, case, goal) in [("k8s-env-shadow", "environment", 15.0), ("k8s-rbac-shrink", "access", 10.0)] {
        let measure = |state: &str, exit: i32| {
            world.run("verify").exits(exit);
            let costs =
                pairs(31, || (program(&world, BINARY, "verify", exit), program(&world, SCRIPT, case, 0)));
            row(&format!("`verify`, {case}, {state}, embedded"), costs, goal, None);
        };
        world.run(&format!("start {task}")).exits(0);
        measure("wrong", 1);
        for command in world.run("solution -o json").json()["commands"].as_array().unwrap() {
            world.kubectl(command.as_str().unwrap().strip_prefix("kubectl ").unwrap());
        }
        measure("right", 0);
    }
}
