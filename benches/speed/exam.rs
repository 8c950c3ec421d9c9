//! How long a learner waits for an exam's first task, on a machine that has no cluster yet.

use crate::measure::{pairs, program, verdict};
use crate::world::{BINARY, START, World};

const MOST_SECONDS: u64 = 15;

pub fn run() {
    let mut seeds = 1..;
    let first = |line: &str| program(&World::embedded(), BINARY, line, 0);
    let (ours, baseline) =
        pairs(5, || (first(&format!("exam start ckad --seed {}", seeds.next().unwrap())), first(START)));
    let (ratio, met) =
        (baseline.time.div_duration_f64(ours.time), verdict(ours.time.as_secs() < MOST_SECONDS));
    println!("| First `exam start`, embedded | {ours} | {baseline} | {ratio:.2} | {MOST_SECONDS} s: {met} |");
}
