//! Commands against an API server that refuses, hangs up, stalls and forgets.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};

use super::learner::{
    GRADE_RIGHT, GRADE_WRONG, Learner, SYMPTOM, has_finished, true_or_unchecked, truly_graded,
};
use super::proxy::{Fault, Request};
use crate::world::{Run, TASK, eventually};

const PASSING: [Fault; 5] = [Fault::Busy, Fault::Broken, Fault::Dropped, Fault::Unanswered, Fault::Cut];

/// These faults, one for each of the first requests that `is_hit` picks.
fn in_turn(faults: &[Fault], is_hit: fn(&Request) -> bool) -> impl FnMut(&Request) -> Option<Fault> + use<> {
    let mut faults = Vec::from(faults).into_iter();
    move |request| is_hit(request).then(|| faults.next()).flatten()
}

/// The first two tries of each list.
fn twice(fault: Fault) -> impl FnMut(&Request) -> Option<Fault> {
    let mut tries = BTreeMap::<String, usize>::new();
    move |request| {
        let count = tries.entry(request.target.clone()).or_default();
        *count += 1;
        (request.is_list() && !request.is_later_page() && *count <= 2).then_some(fault)
    }
}

/// A fault that passes is ridden out, and one that lasts is named.
pub fn passing_and_lasting(learner: &Learner) {
    let proxy = &learner.proxy;
    // With no NetworkPolicy, the labels of namespaces are of no use.
    let of_dns = |request: &Request| request.target.contains("/kube-system").then_some(Fault::Broken);
    let before = proxy.faults();
    proxy.with(of_dns, || learner.run("verify")).exits(1);
    assert_eq!(proxy.faults(), before);
    for truth in [1, 0] {
        for fault in [Fault::Broken, Fault::Dropped, Fault::Cut] {
            let always = move |request: &Request| request.is_list().then_some(fault);
            proxy.with(always, || learner.run("verify")).fails(3, "could not list");
        }
        let expired = |request: &Request| request.is_later_page().then_some(Fault::Expired);
        proxy.with(expired, || learner.run("verify")).fails(3, "injected 410");
        assert!(!has_finished(&learner.world));

        for fault in PASSING {
            proxy.with(twice(fault), || learner.run("verify")).exits(truth);
        }
        let is_version = |request: &Request| request.target.starts_with("/version");
        proxy
            .with(in_turn(&[Fault::Broken, Fault::Dropped], is_version), || learner.run("verify"))
            .exits(truth);
        for line in ["verify".to_owned(), learner.explain()] {
            let (calm, before) = (learner.run(&line).exits(truth), proxy.faults());
            let run =
                proxy.with(in_turn(&[Fault::Expired; 2], Request::is_later_page), || learner.run(&line));
            // A page that was kept from before the new beginning would show as a pod listed twice.
            assert_eq!(run.exits(truth).stdout.lines().count(), calm.stdout.lines().count());
            assert_eq!(proxy.faults(), before + 2);
        }
        learner.fix();
    }
    assert!(has_finished(&learner.world));
}

/// A server that never answers, and one that is busy for ever.
pub fn silence(learner: &Learner) {
    learner.fix();
    let rule = |request: &Request| {
        let fault = if request.target.contains("/default/") { Fault::Busy } else { Fault::Stalled };
        request.target.contains("/pods").then_some(fault)
    };
    learner.proxy.with(rule, || {
        let busy = learner.world.spawn("explain --context class -n default");
        learner.run("verify").fails(3, "no answer in 15 s");
        Run::wait(busy).fails(3, "could not list pods");
    });
    assert!(!has_finished(&learner.world));
    learner.run("verify").exits(0);
}

/// A timeout counts against the learner only once the nodes are known to be alive.
pub fn unreadable_leases(learner: &Learner) {
    learner.fix();
    learner.kubectl(
        r#"patch deploy api -p '{"spec":{"template":{"spec":{"readinessGates":[{"conditionType":"a.io/b"}]}}}}'"#,
    );
    let rule = |request: &Request| request.target.contains("/leases/").then_some(Fault::Broken);
    learner.proxy.with(rule, || learner.run("verify")).fails(3, "could not read a node's Lease");
}

/// The fault meets the submission's own kubectl.
pub fn under_a_script(learner: &Learner) {
    let writes = |request: &Request| request.is_from_kubectl() && request.method == "PATCH";
    let before = learner.proxy.faults();
    learner
        .proxy
        .with(in_turn(&[Fault::Broken, Fault::Dropped], writes), || learner.run(GRADE_RIGHT))
        .exits(0);
    assert_eq!(learner.proxy.faults(), before + 2);

    // The course's own solution meets it too, so it is not taken for the script's.
    let always = move |request: &Request| writes(request).then_some(Fault::Broken);
    truly_graded(&learner.proxy.with(always, || learner.run(GRADE_RIGHT)).exits(3), 0);

    // A script that only says so has failed.
    let lie = r#"echo "Error from server (Internal$(echo Error))"; exit 1"#;
    learner.world.write(&format!("lying/{TASK}/fix.sh"), lie);
    truly_graded(&learner.run(&GRADE_RIGHT.replace("right", "lying")).exits(1).says("trying again"), 1);

    // Two tries end before the script runs, so its one stumble proves nothing.
    let mut setup = in_turn(&[Fault::Broken; 2], |request| request.target.contains("/token"));
    let rule = move |request: &Request| setup(request).or(writes(request).then_some(Fault::Broken));
    truly_graded(&learner.proxy.with(rule, || learner.run(GRADE_RIGHT)).exits(3), 0);
}

/// Each fault ends the watch of Services once, so the fix is seen only if it is made again every time.
pub fn broken_watches(learner: &Learner) {
    learner.run("reset").exits(0);
    let faults = [Fault::Expired, Fault::Broken, Fault::Dropped, Fault::Cut];
    let all = learner.proxy.faults() + faults.len();
    let rule = in_turn(&faults, |request| request.is_watch() && request.target.contains("/services"));
    learner.proxy.with(rule, || {
        watch(learner, || eventually("every watch has been broken", || learner.proxy.faults() == all));
    });
}

/// It refuses the broken state, and ends with a pass after the fix.
fn watch(learner: &Learner, before_the_fix: impl FnOnce()) {
    let mut child = learner.world.spawn("watch");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains(SYMPTOM)));
    before_the_fix();
    assert!(child.try_wait().unwrap().is_none(), "it ended before the fix");
    learner.fix();
    eventually("watch ends", || child.try_wait().unwrap().is_some());
    assert!(lines.any(|line| line.starts_with("Solved")));
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert!(has_finished(&learner.world));
}

/// Any fault but a stall, on one request in `one_in`.
fn weather(seed: u64, one_in: usize) -> impl FnMut(&Request) -> Option<Fault> {
    let mut random = fastrand::Rng::with_seed(seed);
    // A script that complains in all three tries cannot be told from one that only prints the words.
    let mut for_scripts = 0..2;
    move |request| {
        if random.usize(..one_in) > 0 || (request.is_from_kubectl() && for_scripts.next().is_none()) {
            return None;
        }
        let expires = (request.is_watch() || request.is_later_page()) && random.bool();
        if expires { Some(Fault::Expired) } else { random.choice(PASSING) }
    }
}

/// The learner's whole loop, and grading, under random faults.
pub fn storm(learner: &Learner, seed: u64) {
    let (mut random, before) = (fastrand::Rng::with_seed(seed), learner.proxy.faults());
    let mut run =
        |line: &str, one_in| learner.proxy.with(weather(random.u64(..), one_in), || learner.run(line));
    if !true_or_unchecked(&run(&learner.start(), 20), 0) {
        learner.run(&learner.start()).exits(0);
    }
    for truth in [0, 1] {
        if truth == 0 {
            learner.fix();
        } else if !true_or_unchecked(&run("reset", 20), 0) {
            learner.run("reset").exits(0);
        }
        for _ in 0..3 {
            true_or_unchecked(&run("verify", 5), truth);
        }
        learner.run("verify").exits(truth);
        true_or_unchecked(&run(&learner.explain(), 5), truth);
        assert!(has_finished(&learner.world));
    }
    truly_graded(&run(GRADE_RIGHT, 40), 0);
    truly_graded(&run(GRADE_WRONG, 40), 1);
    learner.proxy.with(weather(seed, 20), || watch(learner, || ()));
    assert!(learner.proxy.faults() > before);
}
