//! What a learner waits for in the median task, and whether a larger course slows the commands that need one task.

use k8s_practice::internal::{Course, Task};

use crate::measure::{Cost, earlier_release, median, pairs, program, row, timed, verdict};
use crate::world::{BINARY, START, World};

pub fn run() {
    let world = World::embedded();
    world.run(START).exits(0);
    if let Some(earlier) = earlier_release() {
        for line in ["show", "hint --rung 1"] {
            let costs = pairs(201, || (program(&world, BINARY, line, 0), program(&world, &earlier, line, 0)));
            row(&format!("`{line}`, beside an earlier release"), costs, 1.0, None);
        }
    }
    world.run("clean k8s-endpoints-selector").exits(0);

    let course = Course::built_in();
    let tasks = course.ids().map(|id| course.task(id).unwrap()).filter(|task| !task.spec.needs.real_nodes);
    let (mut starts, mut resets, mut baselines) = (Vec::new(), Vec::new(), Vec::new());
    for task in tasks {
        starts.push(program(&world, BINARY, &format!("start {}", task.id), 0));
        resets.push(program(&world, BINARY, "reset", 0));
        world.run(&format!("clean {}", task.id)).exits(0);
        baselines.extend(by_hand(&world, &task));
    }
    let baseline = median(baselines);
    for (command, costs, most) in [("start", starts, 3), ("reset", resets, 1)] {
        let ours = median(costs);
        let ratio = baseline.time.div_duration_f64(ours.time);
        let met = verdict(ours.time.as_secs_f64() <= most.into());
        println!(
            "| `{command}` of the median task, embedded | {ours} | {baseline} | {ratio:.2} | {most} s: {met} |"
        );
    }
}

/// `None` for a task whose manifests kubectl cannot take as they are.
fn by_hand(world: &World, task: &Task) -> Option<Cost> {
    let text: String = task.start_manifests().unwrap().iter().map(|one| one.body.to_string()).collect();
    if text.is_empty() || text.contains("${") || task.definitions().next().is_some() {
        return None;
    }
    world.write("start.json", text);
    let namespace = format!("by-hand-{}", task.id);
    let cost = timed(|| {
        world.kubectl(&format!("create namespace {namespace}"));
        world.kubectl(&format!("wait -n {namespace} --for create serviceaccount/default"));
        world.kubectl(&format!("apply -n {namespace} -f start.json"));
        // Many of these never become ready, so it waits only until their controller has seen them.
        world.program(
            "kubectl",
            &format!("wait -n {namespace} deploy --all --for jsonpath={{.status.observedGeneration}}"),
        );
    });
    world.kubectl(&format!("delete namespace {namespace} --wait=false"));
    Some(cost)
}
