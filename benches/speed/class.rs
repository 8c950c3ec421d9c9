//! `grade --class`: beside the same work unconfined, one learner at a time, and in a class a tenth the size.

use std::time::Duration;

use k8s_practice::internal::Course;

use crate::measure::{Cost, earlier_release, median, pairs, program, row, timed};
use crate::world::{BINARY, Run, World};

const LEARNERS: usize = 30;
/// Their solutions have no file and no variable, so they can be handed in as they are.
const TASKS: [&str; 5] = [
    "k8s-endpoints-selector",
    "k8s-selector-all-labels",
    "k8s-selector-too-broad",
    "k8s-target-port",
    "k8s-named-port",
];
/// Confinement may add a tenth.
const NEARLY_AS_FAST: f64 = 0.91;

pub fn run() {
    let world = World::embedded();
    write_class(&world, "class", LEARNERS, &TASKS);
    let grade = |line: &str| program(&world, BINARY, &format!("grade {line}"), 0);
    let mut earlier = Vec::new();
    let (class, unconfined) = pairs(3, || {
        earlier.extend(earlier_release().map(|binary| program(&world, &binary, "grade --class class", 0)));
        (grade("--class class"), grade("--class class --unconfined"))
    });
    row(
        "`grade --class`, 30 learners, 5 tasks, beside `--unconfined`",
        (class, unconfined),
        NEARLY_AS_FAST,
        None,
    );
    if !earlier.is_empty() {
        row("The same, beside an earlier release", (class, median(earlier)), NEARLY_AS_FAST, None);
    }
    let each = timed(|| {
        for learner in 0..LEARNERS {
            grade(&format!("class/learner-{learner} --jobs 1"));
        }
    });
    row("The same, beside one learner at a time", (class, each), 5.0, None);

    for learner in 0..LEARNERS {
        let wrong = "kubectl set selector svc api tier=backend";
        world.write(&format!("wrong/learner-{learner}/{}/fix.sh", TASKS[0]), wrong);
    }
    let wrong = |flag: &str| program(&world, BINARY, &format!("grade --class wrong {flag}"), 1);
    row("30 wrong fixes, beside `--unconfined`", (wrong(""), wrong("--unconfined")), NEARLY_AS_FAST, None);

    let [small, large] = [20, 200].map(|size| {
        write_class(&world, &format!("class-{size}"), size, &TASKS[..1]);
        with_its_cluster(&world, &format!("grade --class class-{size}"))
    });
    row("200 learners, 1 task, beside 20", (large, small), 0.1, small.memory.map(|memory| memory * 11 / 10));
}

fn write_class(world: &World, folder: &str, learners: usize, tasks: &[&str]) {
    for task in tasks.iter().map(|id| Course::built_in().task(id).unwrap()) {
        for step in 0..task.spec.steps.len() {
            let fixes = task.fixes_of(step);
            let commands = fixes.solution.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
            let script = fixes.answer.map_or(commands, |answer| format!("echo {answer}"));
            let kind = if task.asks(step) { "answer" } else { "fix" };
            for learner in 0..learners {
                world.write(
                    &format!("{folder}/learner-{learner}/{}/{kind}-{}.sh", task.id, step + 1),
                    &script,
                );
            }
        }
    }
}

/// Memory is the peak of the grader and its control plane together, whose processes are nobody's children.
fn with_its_cluster(world: &World, line: &str) -> Cost {
    let resident = |pid: u32| {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()
    };
    let (grader, mut peak) = (world.spawn(line), 0);
    let pid = grader.id();
    let waiting = std::thread::spawn(|| timed(|| drop(Run::wait(grader).exits(0))));
    while !waiting.is_finished() {
        peak = peak.max(world.processes().into_iter().chain([pid]).filter_map(resident).sum());
        std::thread::sleep(Duration::from_millis(500));
    }
    Cost { memory: Some(peak * 1024 / 1_000_000), ..waiting.join().unwrap() }
}
