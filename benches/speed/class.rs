//! `grade --class`, beside the same work one learner at a time, and one task at a time.

use k8s_practice::internal::Course;

use crate::measure::{program, row, timed};
use crate::world::{BINARY, World};

const LEARNERS: usize = 30;
/// Their solutions have no file and no variable, so they can be handed in as they are.
const TASKS: [&str; 5] = [
    "k8s-endpoints-selector",
    "k8s-selector-all-labels",
    "k8s-selector-too-broad",
    "k8s-target-port",
    "k8s-named-port",
];

pub fn run() {
    let world = World::embedded();
    for task in TASKS.map(|id| Course::built_in().task(id).unwrap()) {
        for (step, learner) in
            (0..task.spec.steps.len()).flat_map(|step| (0..LEARNERS).map(move |learner| (step, learner)))
        {
            let fixes = task.fixes_of(step);
            let commands =
                fixes.solution.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
            let script = fixes.answer.map_or(commands, |answer| format!("echo {answer}"));
            let kind = if task.asks(step) { "answer" } else { "fix" };
            world.write(&format!("class/learner-{learner}/{}/{kind}-{}.sh", task.id, step + 1), script);
        }
    }
    let grade = |line: &str| program(&world, BINARY, &format!("grade {line}"), 0);
    let before = processor_time();
    let class = grade("--class class");
    let used = processor_time() - before;
    let each = timed(|| {
        for learner in 0..LEARNERS {
            grade(&format!("class/learner-{learner} --jobs 1"));
        }
    });
    row("`grade --class`, 30 learners, 5 tasks", (class, each), 5.0, None);
    row("The same, beside `--jobs 1`", (class, grade("--class class --jobs 1")), 5.0, None);
    let cores = std::thread::available_parallelism().unwrap();
    println!("| The same, cores kept busy | {:.2} of {cores} | | | |", used / class.time.as_secs_f64());
}

/// In seconds, of the whole machine: the control plane's processes are nobody's children.
fn processor_time() -> f64 {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<f64> =
        stat.split_whitespace().skip(1).take(7).map(|field| field.parse().unwrap()).collect();
    let (idle, waiting) = (ticks[3], ticks[4]);
    (ticks.iter().sum::<f64>() - idle - waiting) / 100.0
}
