//! Every right fix of the course, not only its solutions, is recorded and graded.

use std::path::Path;

use k8s_practice::internal::Course;
use serde_json::Value;

use super::solving::{lost_steps, solve_all};
use crate::world::{World, log};

/// Writes a copy of its task for each right fix that runs commands, with that fix as its solution. Gives each
/// copy's id, the options that start it, and how many steps it takes to get through the fix.
fn write_copies(world: &World) -> Vec<(String, String, usize)> {
    let (course, mut copies) = (Course::built_in(), Vec::new());
    for task in course.ids().map(|id| course.task(id).unwrap()).filter(|task| !task.spec.needs.real_nodes) {
        let fixes: Value = serde_yaml::from_str(task.folder.get("fixes.yaml").unwrap()).unwrap();
        let sections = ["steps", "faults"].into_iter();
        let all = sections.flat_map(|section| {
            fixes[section].as_object().into_iter().flatten().map(move |own| (section, own))
        });
        for (section, (name, own)) in all {
            let routes = own["right"].as_array().into_iter().flatten();
            for route in routes.filter(|route| route["run"].is_array() && route["needsKubelet"] != true) {
                let id = format!("{}-r{}", task.id, copies.len());
                let mut changed = fixes.clone();
                changed[section][name]["solution"] = route["run"].clone();
                for (file, text) in &task.folder.files {
                    world.write(&format!("course/{id}/{file}"), text.as_bytes());
                }
                world.write(&format!("course/{id}/fixes.yaml"), serde_yaml::to_string(&changed).unwrap());
                let draws_it = |seed: &u64| {
                    task.clone()
                        .drawn(*seed)
                        .unwrap()
                        .deal
                        .unwrap()
                        .faults
                        .values()
                        .any(|own| own.contains(name))
                };
                let (options, step) = match &task.spec.draw {
                    Some(draw) if section == "faults" => {
                        (format!("--seed {}", (1..1000).find(draws_it).unwrap()), &draw.step)
                    }
                    _ => (String::new(), name),
                };
                copies.push((
                    id,
                    options,
                    1 + task.spec.steps.iter().position(|own| own.id == *step).unwrap(),
                ));
            }
        }
    }
    copies
}

#[test]
#[ignore = "takes long: just test-all"]
fn slow_every_right_fix_passes_as_it_was_recorded() {
    let mut world = World::embedded();
    let copies = write_copies(&world);
    world.set("K8S_PRACTICE_TASKS", world.path("course"));
    let course = Course::in_folder(Path::new(&world.path("course"))).unwrap().trusting(true);
    let tasks: Vec<_> = (copies.iter())
        .map(|(id, options, _)| (course.task(id).unwrap(), format!("--trust-tasks {options}")))
        .collect();
    let solved = solve_all(&world, &tasks);
    world.run("cluster down").exits(0);
    log(&format!("{} right fixes were tried.", copies.len()));

    // A later step's solution need not fit an earlier step's other fix.
    let mut lost = lost_steps(&world.run("submit --trust-tasks -o json").json(), &solved);
    let is_short =
        |(id, _, steps): &&(String, String, usize)| solved.iter().any(|own| own.0 == *id && own.1 < *steps);
    lost.extend(copies.iter().filter(is_short).map(|(id, ..)| format!("{id} did not pass in practice")));
    assert!(copies.len() > 50 && lost.is_empty(), "{}", lost.join("\n"));
}
