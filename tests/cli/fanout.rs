//! `fanout`, against the sizes that kubectl gets from the same server.

use crate::world::{START, TEST_TASKS, World, eventually};

#[test]
fn the_sizes_are_the_served_ones_and_the_projection_holds() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.run("fanout api").exits(0).says("sent to 3 nodes").says("Nothing can be projected");
    world.run("fanout aip").fails(2, "Did you mean `api`?");

    world.run(&format!("start fleet --tasks {TEST_TASKS}")).exits(0);
    let before = world.run("fanout fleet --nodes 500 -o json").exits(0).json();
    world.kubectl("scale deploy fleet --replicas 250");
    eventually("all pods are published", || {
        world.run("explain fleet").stdout.contains("250 ready endpoints")
            && world.object("endpoints fleet")["subsets"][0]["addresses"].as_array().unwrap().len() == 250
    });
    let after = world.run("fanout fleet --nodes 500 -o json").exits(0).json();

    let number = |value: &serde_json::Value| value.as_u64().unwrap();
    let served = world.kubectl("get --raw /api/v1/namespaces/fleet/endpoints/fleet").len() as u64;
    let endpoints = &after["measured"]["endpoints"];
    assert_eq!((number(&endpoints["jsonBytes"]), number(&endpoints["addresses"])), (served, 250));
    assert!(number(&endpoints["protobufBytes"]) < served);
    assert_eq!(number(&after["oneChange"]["endpoints"]["jsonBytes"]), served * 500);
    let slices = after["measured"]["slices"].as_array().unwrap();
    assert_eq!(slices.iter().map(|slice| number(&slice["addresses"])).sum::<u64>(), 250);
    assert_eq!(
        Some(number(&after["oneChange"]["slices"]["jsonBytes"])),
        slices.iter().map(|slice| number(&slice["jsonBytes"]) * 500).max()
    );

    // What was projected from 90 pods, against what 250 really take.
    let projected =
        before["projected"]["oneChange"].as_array().unwrap().iter().find(|at| at["pods"] == 250).unwrap();
    assert!(
        number(&projected["endpointsJsonBytes"]).abs_diff(served * 500) < served * 500 / 50,
        "{projected}"
    );
    let text = world
        .run("fanout fleet")
        .says("Measured")
        .says("Projected, not measured")
        .says("cut to 1,000")
        .says("assumes 100");
    assert!(text.stdout.lines().all(|line| line.chars().count() <= 80), "{text}");
    world.run("fanout fleet --max-endpoints-per-slice 500").omits("assumes");
}
