//! Runs every fix of a task's `fixes.yaml` with real kubectl, and verifies at once.

use std::collections::BTreeMap;

use k8s_practice::internal::{Api, Fix, KubectlLine, Snapshot, Task, Variables};
use kube::config::Kubeconfig;

use crate::world::{World, block_on, log};

/// For each fix that any cluster can judge: the exit code, and the code of the refusal.
pub type Verdicts = BTreeMap<String, (Option<i32>, Option<String>)>;

/// Fails unless each fix gets the verdict that the task claims for it.
pub fn prove(world: &World, task: &Task) -> Verdicts {
    world.run(&format!("start {}", task.id)).exits(0);
    let (mut verdicts, mut mistakes) = (Verdicts::new(), Vec::new());
    for (index, step) in task.spec.steps.iter().enumerate() {
        let fixes = &task.fixes.steps[&step.id];
        let solution = Fix {
            name: "the solution".to_owned(),
            code: None,
            needs_kubelet: false,
            run: fixes.solution.clone(),
        };
        for fix in [&solution]
            .into_iter()
            .chain(&fixes.right)
            .chain(&fixes.wrong)
            .filter(|fix| !fix.needs_kubelet || world.has_kubelets())
        {
            go_to(world, task, index);
            run(world, task, &fix.run);
            let verified = world.run("verify -o json");
            let report = verified.json();
            let code = report["checks"]
                .as_array()
                .into_iter()
                .flatten()
                .find_map(|check| Some(check["code"].as_str()?.to_owned()));
            let verdict = (verified.code, code);
            log(&format!("{} {}: {}", task.id, fix.name, verdict.1.as_deref().unwrap_or("passed")));
            if verdict != (Some(i32::from(fix.code.is_some())), fix.code.clone()) {
                mistakes.push(format!("{} should give {:?}: {verified}", fix.name, fix.code));
            }
            if !fix.needs_kubelet {
                verdicts.insert(format!("{}: {}", step.id, fix.name), verdict);
            }
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    verdicts
}

/// From whatever the last fix left, to a step whose work is not done.
fn go_to(world: &World, task: &Task, step: usize) {
    world.run("reset").exits(0);
    if let Some(symptom) = &task.spec.symptom {
        world.run("verify").exits(1).says(&format!("[{symptom}]"));
    }
    for earlier in &task.spec.steps[..step] {
        run(world, task, &task.fixes.steps[&earlier.id].solution);
        world.run("verify").exits(0);
        world.run("verify").exits(1);
    }
}

pub fn snapshot(world: &World, namespace: &str) -> Snapshot {
    let kubeconfig = Kubeconfig::read_from(world.path("state/cluster/kubeconfig")).unwrap();
    block_on(async { Api::connect(kubeconfig).await?.snapshot(namespace).await }).unwrap()
}

/// Variables name the objects as they were before the fix began.
fn run(world: &World, task: &Task, lines: &[KubectlLine]) {
    let variables = Variables { namespace: &task.id, snapshot: &snapshot(world, &task.id) };
    for line in lines {
        for file in line.arguments.iter().filter(|word| task.folder.files.contains_key(*word)) {
            let documents = task.documents(file).unwrap();
            world.write(
                file,
                documents
                    .iter()
                    .map(|document| variables.in_json(document).unwrap().to_string())
                    .collect::<String>(),
            );
        }
        let arguments: Vec<String> =
            line.arguments.iter().map(|word| variables.in_text(word).unwrap()).collect();
        world.feed("kubectl", &arguments, "").exits(0);
    }
}
