//! `explain` on dumps with faults in them, at two sizes. It needs no cluster.

use crate::measure::{pairs, verdict, with_memory, with_memory_and_exit};
use crate::shapes::{Dump, SHAPES};
use crate::world::{BINARY, World};

/// Pods, or where a shape has none, objects. A debug build shows only the growth.
const SMALL: usize = if cfg!(debug_assertions) { 300 } else { 1000 };
const RUNS: usize = if cfg!(debug_assertions) { 1 } else { 3 };
const MOST_GROWTH: f64 = 15.0;

pub fn run() {
    let mut world = World::bare();
    world.set("PATH", std::env::var_os("PATH").unwrap());
    let explain = format!("{BINARY} explain -A -f dump.json");
    for shape in &SHAPES {
        let [(small, _), (large, baseline)] = [SMALL, 10 * SMALL].map(|size| {
            world.write("dump.json", Dump::of(shape, size));
            if size == SMALL {
                world.run("explain -A -f dump.json").says(&format!("[{}]", shape.code));
            }
            pairs(RUNS, || {
                (with_memory_and_exit(&world, &explain, 1), with_memory(&world, "jq length dump.json"))
            })
        });
        let (growth, ratio) =
            (large.time.div_duration_f64(small.time), baseline.time.div_duration_f64(large.time));
        let is_linear = growth <= MOST_GROWTH && large.memory <= small.memory.map(|memory| 15 * memory);
        println!(
            "| {}, {} | {large} | {baseline} | {ratio:.2} | 1: {} |\n| The same, a tenth the size | {small} | | {growth:.1} times less | at most {MOST_GROWTH}: {} |",
            shape.name,
            10 * SMALL,
            verdict(ratio >= 1.0),
            verdict(is_linear)
        );
    }
}
