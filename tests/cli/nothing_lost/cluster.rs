//! What a task or a run leaves behind, and what a reset waits for.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rustix::process::Signal;

use crate::world::{
    BINARY, FIX, Run, START, TASK, TEST_TASKS, World, eventually, files_under, signal, words,
};

#[test]
fn a_reset_makes_no_service_until_the_controllers_have_seen_the_old_one_go() {
    let world = World::embedded();
    let services = || world.each("services", "/metadata/name");
    world.run(START).exits(0);
    let controllers = world.pid("kube-controller-manager");
    signal(controllers, Signal::STOP);
    let reset = world.spawn("reset");
    let is_asking = |name: &String| name.contains("canary");
    eventually("it asks the controllers", || services().iter().any(is_asking));
    let meanwhile = services();
    signal(controllers, Signal::CONT);
    assert!(meanwhile.iter().all(is_asking), "{meanwhile:?}");
    Run::wait(reset).exits(0);
    assert!(!world.each("services,endpoints,endpointslices", "/metadata/name").iter().any(is_asking));
    world.kubectl(FIX);
    world.run("verify").exits(0);
}

#[test]
fn the_fleets_node_goes_and_comes_with_its_fleet() {
    let world = World::embedded();
    let has_its_node = || world.each("nodes", "/metadata/name").contains(&"sim-fleet".to_owned());
    let start = format!("start fleet --tasks {TEST_TASKS}");
    world.run(&start).exits(0);
    assert!(has_its_node());
    world.run(START).exits(0).says("is scaled to 0");
    assert!(!has_its_node());
    eventually("the fleet is freed", || world.kubectl("get pods -n fleet -l app=fleet -o name").is_empty());
    world.run(&start).exits(0).says("The fleet is back");
    world.run(&format!("clean fleet --tasks {TEST_TASKS}")).exits(0);
    assert!(!has_its_node());

    let of_a_kubelet =
        "kubernetes.io/os=linux,beta.kubernetes.io/os=linux,kubernetes.io/arch,beta.kubernetes.io/arch";
    assert_eq!(world.each(&format!("nodes -l {of_a_kubelet}"), "/metadata/name").len(), 3);
}

#[test]
fn a_hangup_ends_a_grading_as_ctrl_c_does_and_its_report_has_no_token() {
    let world = World::embedded();
    let (token, held) = (world.path("token"), world.path("held"));
    // Under root, the scripts run as another user.
    std::fs::set_permissions(world.path(""), PermissionsExt::from_mode(0o777)).unwrap();
    let tells = format!("kubectl config view --raw -o jsonpath='{{..token}}' | tee {}", token.display());
    world.write(&format!("class/ann/{TASK}/fix.sh"), tells);
    world.write(&format!("class/bob/{TASK}/fix.sh"), format!("touch {}; sleep 600", held.display()));
    // The tests themselves may run under `nohup`.
    let mut grading = world.command("/usr/bin/env", &["--default-signal=HUP".to_owned(), BINARY.to_owned()]);
    grading.args(words("grade --class class --unconfined --jobs 1 --time-limit 600 -o json"));
    let grading = grading.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the second script runs", || held.exists());
    signal(grading.id(), Signal::HUP);
    let signature = world.read("token").rsplit('.').next().unwrap().to_owned();
    Run::wait(grading).exits(130).says("REDACTED").omits(&signature);
    assert_eq!((world.processes(), files_under(&world.path("state/scratch"))), (vec![], vec![]));
}
