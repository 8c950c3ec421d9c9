//! Timing, peak memory, and the table's rows.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::world::{World, words};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub time: Duration,
    /// The peak, in megabytes, where it was measured.
    pub memory: Option<u64>,
}

pub fn timed(work: impl FnOnce()) -> Cost {
    let began = Instant::now();
    work();
    Cost { time: began.elapsed(), memory: None }
}

/// From the start of a process to its end, with its output thrown away.
pub fn program(world: &World, program: &str, line: &str, exit: i32) -> Cost {
    let mut command = world.command(program, &words(line));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    timed(|| assert_eq!(command.status().unwrap().code(), Some(exit), "{program} {line}"))
}

/// The path of another build, for the rows that compare with it.
pub fn earlier_release() -> Option<String> {
    std::env::var("K8S_PRACTICE_EARLIER").ok()
}

pub fn with_memory(world: &World, line: &str) -> Cost {
    with_memory_and_exit(world, line, 0)
}

pub fn with_memory_and_exit(world: &World, line: &str, exit: i32) -> Cost {
    let time = program(world, "/usr/bin/time", &format!("-q -o peak -f %M {line}"), exit).time;
    Cost { time, memory: Some(world.read("peak").trim().parse::<u64>().unwrap() * 1024 / 1_000_000) }
}

pub fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort();
    costs[costs.len() / 2]
}

/// The two take turns, so that whatever else the machine does falls on both.
pub fn pairs(runs: usize, mut both: impl FnMut() -> (Cost, Cost)) -> (Cost, Cost) {
    let (ours, theirs) = (0..runs).map(|_| both()).unzip();
    (median(ours), median(theirs))
}

pub fn row(work: &str, (ours, baseline): (Cost, Cost), times: f64, most_memory: Option<u64>) {
    let ratio = baseline.time.div_duration_f64(ours.time);
    let holds = ratio >= times && most_memory.is_none_or(|most| ours.memory < Some(most));
    let memory = most_memory.map(|most| format!(", under {most} MB")).unwrap_or_default();
    println!("| {work} | {ours} | {baseline} | {ratio:.2} | {times}{memory}: {} |", verdict(holds));
}

pub fn verdict(holds: bool) -> &'static str {
    if holds { "met" } else { "missed" }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.time.as_secs_f64() {
            seconds if seconds < 1.0 => write!(f, "{:.0} ms", seconds * 1000.0)?,
            seconds => write!(f, "{seconds:.1} s")?,
        }
        self.memory.map_or(Ok(()), |memory| write!(f, ", {memory} MB"))
    }
}
