use super::CHECK_TASKS;
use super::drill::changed_copy;
use crate::world::World;

/// Takes real nodes.
pub fn every_pod_is_asked_and_the_control_first(world: &World) {
    let verify = || world.run(&format!("verify --tasks {CHECK_TASKS}"));
    world.run(&format!("start exec --tasks {CHECK_TASKS}")).exits(0);
    let pods = world.each("pods", "/metadata/name");
    let write = |pod: &str, mode: &str| {
        world.kubectl(&format!("exec {pod} -- sh -c 'mkdir -p /tmp/work; echo {mode} >/tmp/work/mode'"));
    };
    write(&pods[0], "live");
    verify().exits(1).says(&format!("the work folder of {} ends with 1", pods[1]));
    write(&pods[1], "alive");
    verify().exits(1).says(&format!("The mode of {} is not live", pods[1])).omits("alive");
    write(&pods[1], "live");
    verify().exits(0).says("in every pod (2)");
}

#[test]
fn simulated_nodes_never_pass_a_command() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    world.run(&format!("start exec --tasks {CHECK_TASKS}")).fails(3, "start exec --cluster kind");
    changed_copy(&world, "exec", "needs: {realNodes: true}", "");
    world.run("start mine --tasks course").exits(0);
    world.run("verify --tasks course").exits(3).says("[needs-real-nodes]");
    world.kubectl("scale deploy web --replicas 0");
    world.run("verify --tasks course").exits(1).says("[too-few-replicas]");
}

#[test]
fn a_command_that_has_to_fail_needs_its_control() {
    let world = World::bare();
    changed_copy(&world, "exec", "control: {command: [touch, /tmp/work/note], else: no-work-folder}", "");
    world.run("task check course").exits(2).says("Add a `control`");
}
