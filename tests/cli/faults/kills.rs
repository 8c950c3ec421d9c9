//! `kill -9` at random moments. The next command has to cope, with nothing mended by hand.

use std::process::Child;
use std::time::{Duration, Instant};

use super::learner::{GRADE_RIGHT, Learner, SYMPTOM, hand_in, has_finished, true_or_unchecked};
use crate::world::{FIX, START, World, eventually, log};

fn kill_when(mut child: Child, is_time: impl Fn() -> bool) {
    while !is_time() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// Moments are counted in requests, so that they spread over a command on a machine of any speed.
pub fn at_random_requests(learner: &Learner, seed: u64) {
    let (mut random, world) = (fastrand::Rng::with_seed(seed), &learner.world);
    let measure = |line: &str, code| {
        let before = learner.proxy.requests();
        learner.run(line).exits(code);
        learner.proxy.requests() - before
    };
    let mut kill = |line: &str, of: usize| {
        let moment = learner.proxy.requests() + random.usize(1..=of);
        kill_when(world.spawn(line), || learner.proxy.requests() >= moment);
    };
    let to_reset = measure("reset", 0);
    for line in ["reset", &learner.start()] {
        kill(line, to_reset);
        true_or_unchecked(&learner.run("verify"), 1);
    }
    learner.run(&learner.start()).exits(0);
    let to_verify = measure("verify", 1);
    learner.fix();
    let had_finished = has_finished(world);
    kill("verify", to_verify);
    assert!(has_finished(world) || !had_finished);
    learner.run("verify").exits(0);

    kill(GRADE_RIGHT, to_reset);
    learner.run(GRADE_RIGHT).exits(0);
    assert!(has_finished(world));
}

#[test]
#[ignore = "slow: just test-all"]
fn slow_kills_while_a_cluster_is_made_leave_nothing_behind() {
    let (mut world, mut random) = (World::embedded(), fastrand::Rng::with_seed(1));
    hand_in(&mut world);
    let began = Instant::now();
    world.run(START).exits(0);
    let whole = began.elapsed();
    world.kubectl(FIX);
    world.run("verify").exits(0);
    let mut kill = |line: &str| {
        let moment = Instant::now() + whole.mul_f64(random.f64());
        kill_when(world.spawn(line), || Instant::now() >= moment);
    };
    for round in 1..=6 {
        world.run("cluster down").exits(0);
        kill(START);
        world.run(START).exits(0);
        world.run("verify").exits(1).says(SYMPTOM);
        world.run("cluster down").exits(0);
        kill("grade right");
        world.run("grade right").exits(0);
        eventually("every process has ended", || world.processes().is_empty());
        assert!(has_finished(&world));
        log(&format!("kills of a new cluster {round} of 6"));
    }
}
