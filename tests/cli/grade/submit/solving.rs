//! Solves tasks as a learner does: with the commands that `solution` shows, through kubectl.

use std::sync::Mutex;

use k8s_practice::internal::Task;
use serde_json::Value;

use crate::world::{BINARY, World, log, words};

const SIDE_BY_SIDE: usize = 4;

/// Whether the step passed.
pub fn solve_step(world: &World, task: &str, namespace: &str) -> bool {
    let shown = world.run(&format!("solution {task} -o json"));
    let solution = shown.json();
    let Some(commands) = solution["commands"].as_array() else { return false };
    for command in commands {
        // A later `-n` counts.
        let here = format!(
            r#"export HELM_NAMESPACE={namespace}; kubectl() {{ command kubectl -n {namespace} "$@"; }}"#
        );
        let ran =
            world.feed("/bin/sh", &["-c".to_owned(), format!("{here}; {}", command.as_str().unwrap())], "");
        if ran.code != Some(0) {
            log(&ran.to_string());
        }
    }
    let verdict = match solution["answer"].as_str() {
        Some(answer) => world.feed(BINARY, &words(&format!("answer --task {task} -")), answer),
        None => world.run(&format!("verify {task}")),
    };
    if verdict.code != Some(0) {
        log(&verdict.to_string());
    }
    verdict.omits("could not be recorded").code == Some(0)
}

/// Gives how many steps of each passed. Tasks with a fleet or with Nodes of their own take turns.
pub fn solve_all(world: &World, tasks: &[(Task, String)]) -> Vec<(String, usize)> {
    let solved = Mutex::new(Vec::new());
    let solve = |(task, options): &(Task, String)| {
        world.run(&format!("start {} {options}", task.id)).exits(0);
        let passed = task.spec.steps.iter().take_while(|_| solve_step(world, &task.id, &task.id)).count();
        world.run(&format!("clean --yes {}", task.id)).exits(0);
        solved.lock().unwrap().push((task.id.clone(), passed));
    };
    let (alone, together): (Vec<_>, Vec<_>) =
        tasks.iter().partition(|(task, _)| task.spec.needs.many_pods || task.spec.needs.exclusive);
    let waiting = Mutex::new(together);
    let next = || waiting.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..SIDE_BY_SIDE {
            scope.spawn(|| std::iter::from_fn(next).for_each(solve));
        }
    });
    alone.into_iter().for_each(solve);
    solved.into_inner().unwrap()
}

/// The steps that passed in practice and not when they were graded.
pub fn lost_steps(submitted: &Value, solved: &[(String, usize)]) -> Vec<String> {
    let graded = submitted["grade"]["tasks"].as_array().unwrap();
    let mut lost = Vec::new();
    for (id, passed) in solved.iter().filter(|(_, passed)| *passed > 0) {
        let steps = graded.iter().find(|task| task["id"] == *id).unwrap()["steps"].as_array().unwrap();
        let failed = steps[..*passed].iter().filter(|step| step["status"] != "passed");
        lost.extend(
            failed.map(|step| format!("{id} {}: {} {}", step["id"], step["message"], step["output"])),
        );
    }
    lost
}
