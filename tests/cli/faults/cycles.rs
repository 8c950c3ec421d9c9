//! Reset, fix and verify, over and over: every verdict is right, and nothing piles up.

use std::sync::Arc;

use super::learner::SYMPTOM;
use crate::world::{FIX, START, World, eventually, log};

const KINDS: &str = "all,endpoints,endpointslices,configmaps,secrets,serviceaccounts,leases";
/// Room for the allocator to settle.
const SLACK_KIB: u64 = 4096;

fn cycle(world: &World, number: usize) {
    world.run("reset").exits(0);
    world.run("verify").exits(1).says(SYMPTOM);
    // New pods give the simulated nodes something to remember.
    if number.is_multiple_of(4) {
        world.kubectl("rollout restart deploy api");
    }
    world.kubectl(FIX);
    world.run("verify").exits(0);
}

fn resident_kib(pid: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn run(world: &World, cycles: usize) {
    let objects = || world.kubectl(&format!("get {KINDS} -o name")).lines().count();
    world.run(START).exits(0);
    let (at_first, processes, nodes) = (objects(), world.processes(), world.pid("simulated-nodes"));
    let mut warm = 0;
    for number in 0..cycles {
        cycle(world, number);
        if number == cycles / 10 {
            warm = resident_kib(nodes);
        }
        if number % 20 == 19 {
            log(&format!(
                "cycle {}: {} objects, nodes at {} KiB",
                number + 1,
                objects(),
                resident_kib(nodes)
            ));
        }
    }
    world.run("reset").exits(0);
    eventually("no more objects are there than at first", || objects() <= at_first);
    assert_eq!(world.processes(), processes);
    assert!(resident_kib(nodes) <= warm + SLACK_KIB, "{warm} KiB became {}", resident_kib(nodes));
}

/// Spins on every core for as long as the result is held, except while other work overloads them anyway.
fn keep_busy() -> Arc<()> {
    let (held, cores) = (Arc::new(()), std::thread::available_parallelism().unwrap().get());
    for _ in 0..cores {
        let held = Arc::downgrade(&held);
        std::thread::spawn(move || {
            while held.strong_count() > 0 {
                let load = std::fs::read_to_string("/proc/loadavg").unwrap();
                if load.split('.').next().unwrap().parse::<usize>().unwrap() > 2 * cores {
                    std::thread::sleep(std::time::Duration::from_millis(200));
                }
            }
        });
    }
    held
}

#[test]
#[ignore = "slow: just test-all"]
fn slow_200_cycles_on_busy_cores_give_no_wrong_verdict_and_no_growth() {
    let (world, _busy) = (World::embedded(), keep_busy());
    run(&world, 200);
}
