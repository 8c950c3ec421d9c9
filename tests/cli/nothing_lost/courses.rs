//! Progress belongs to a course.

use super::asking::in_a_terminal;
use crate::learner::paste_solution;
use crate::world::World;

#[test]
fn two_courses_each_have_their_own_shop() {
    let mut world = World::embedded();
    let state = |world: &World, course: &str| {
        world.run(&format!("list --tasks {course} -o json")).json()["tasks"][0]["state"].take()
    };
    world.run("task new one/shop").exits(0);
    world.run("task new two/shop").exits(0);
    world.set("K8S_PRACTICE_TASKS", "one");
    world.run("start shop").exits(0);
    for _ in 0..3 {
        paste_solution(&world);
    }
    assert_eq!([state(&world, "one/shop"), state(&world, "two")], ["finished", "new"]);

    world.set("K8S_PRACTICE_TASKS", "two");
    world.run("verify").fails(2, "is of the course in");
    world.run("start 1").exits(0).says("(step 1 of 3)").says("namespace shop-2");
    world.run("answer web").exits(0);
    world.run("verify").exits(1);
    world.run("verify shop --tasks one").exits(0);
    world.run("list").says("step 2 shop");

    world.kubectl("create configmap mine");
    for file in ["task.yaml", "fixes.yaml", "en.md"].map(|name| format!("two/shop/{name}")) {
        world.write(&file, world.read(&file).replace("fix-selector", "mend"));
    }
    assert_eq!(in_a_terminal(&world, "start shop", "n\n"), 130);
    world.kubectl("get configmap mine");
    world.run("start shop").exits(0).says("no longer has the step").says("(step 1 of 3)");

    world.run("cluster down").exits(0).says("unfinished work on shop-2");
    std::fs::rename(world.path("one"), world.path("moved")).unwrap();
    assert_eq!([state(&world, "moved"), state(&world, "two")], ["finished", "new"]);
}

#[test]
fn a_task_can_be_named_by_its_number() {
    let world = World::bare();
    let listed = world.run("list -o json").json()["tasks"][20].take();
    assert_eq!(listed["number"], 21);
    assert_eq!(world.run("show 21 -o json").json()["task"], listed["id"]);
    let total = world.run("list -o json").json()["tasks"].as_array().unwrap().len();
    for number in [0, total + 1] {
        world.run(&format!("start {number}")).fails(2, &format!("numbers them from 1 to {total}"));
    }
}
