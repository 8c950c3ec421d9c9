//! The embedded cluster's processes and files, under stops, kills and interruptions.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::world::{FIX, Run, START, World, eventually, files_under, signal};

const PARTS: [&str; 5] =
    ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "simulated-nodes"];

fn address(world: &World) -> String {
    world.run("cluster status -o json").exits(0).json()["server"].as_str().unwrap().replace("https://", "")
}

fn kill(world: &World, parts: &[&str]) {
    let pids: Vec<u32> = parts.iter().map(|part| world.pid(part)).collect();
    for pid in &pids {
        signal(*pid, Signal::KILL);
    }
    eventually("the parts have ended", || {
        world.run("cluster status").code == Some(3) && world.processes().iter().all(|pid| !pids.contains(pid))
    });
}

#[test]
fn the_task_can_be_finished_after_each_part_is_killed_in_turn() {
    let world = World::embedded();
    world.run(START).exits(0);
    let first_address = address(&world);
    for parts in PARTS.chunks(1).chain([&PARTS[..]]) {
        world.run("reset").exits(0);
        world.kubectl("annotate svc api note=mine");
        kill(&world, parts);
        world.run("verify").exits(1).says("selector-value-mismatch");
        assert_eq!(world.object("svc api")["metadata"]["annotations"]["note"], "mine");
        // A rollout needs every part.
        world.kubectl("rollout restart deploy api");
        world.kubectl(FIX);
        world.run("verify").exits(0);
        assert_eq!(world.processes().len(), PARTS.len(), "after killing {parts:?}");
    }
    assert_eq!(address(&world), first_address);
}

#[test]
fn a_part_that_is_slow_to_die_is_started_again() {
    let world = World::embedded();
    world.run(START).exits(0);
    // A start mends this file right after it has looked at which parts are running.
    let kubeconfig = "state/cluster/admin.kubeconfig";
    let original = world.read(kubeconfig);
    for parts in [&["kube-apiserver"][..], &["kube-apiserver", "etcd"], &["etcd", "kube-apiserver"]] {
        kill(&world, parts);
        // The first one's lock outlives it, as if the kernel were still freeing its memory.
        let held = std::fs::File::open(world.path(&format!("state/cluster/{}.pid", parts[0]))).unwrap();
        held.lock().unwrap();
        world.write(kubeconfig, format!("{original}\n"));
        let verify = world.spawn("verify");
        eventually("the dying part has been taken for alive", || world.read(kubeconfig) == original);
        std::thread::sleep(std::time::Duration::from_secs(1));
        held.unlock().unwrap();
        Run::wait(verify).exits(1).says("no ready endpoint");
        assert_eq!(world.processes().len(), PARTS.len());
    }
}

#[test]
fn stop_keeps_the_work_and_down_leaves_nothing() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    let first_address = address(&world);
    for _ in 0..2 {
        world.run("cluster stop").exits(0).says("(stopped)");
        assert_eq!(world.processes(), [0; 0]);
    }
    world.run("cluster status").exits(3).says("(stopped)");
    world.run("doctor").exits(3).says("is stopped");

    let squatter = TcpListener::bind(&first_address).unwrap();
    world.run("kubectl get svc api -o wide").exits(0).says("app=api").says("taken the cluster's port");
    drop(squatter);
    assert!(world.kubectl("get svc api -o wide").contains("app=api"));

    let second_address = address(&world);
    world.run("cluster down").exits(0).says("are gone");
    world.run("cluster down").exits(0).says("There is no practice cluster");
    assert_eq!((world.processes(), files_under(&world.path("state"))), (vec![], vec![]));
    assert!(TcpStream::connect(second_address).is_err());
    world.run("verify").fails(3, "Nothing has been started");
}

#[test]
fn a_recycled_pid_is_never_signalled() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    kill(&world, &PARTS);
    let mut bystander = std::process::Command::new("/bin/sleep").arg("600").spawn().unwrap();
    // The lock on one file makes it look alive, as a part in another pid namespace would.
    let held = std::fs::File::open(world.path("state/cluster/etcd.pid")).unwrap();
    held.lock().unwrap();
    for part in PARTS {
        world.write(&format!("state/cluster/{part}.pid"), bystander.id().to_string());
    }
    world.run("cluster down").fails(3, "Gave up waiting for etcd to end");
    held.unlock().unwrap();
    world.run("cluster stop").exits(0);
    world.run("cluster down").exits(0);
    let survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert!(survived);
}

#[test]
fn an_interrupted_start_leaves_no_process_and_no_file() {
    let world = World::embedded();
    for (part, how) in
        [("etcd", Signal::INT), ("kube-apiserver", Signal::INT), ("kube-apiserver", Signal::TERM)]
    {
        let start = world.spawn(START);
        eventually("the part is starting", || world.path(&format!("state/cluster/{part}.pid")).exists());
        signal(start.id(), how);
        Run::wait(start).fails(130, "Interrupted");
        assert_eq!((world.processes(), files_under(&world.path("state"))), (vec![], vec![]));
    }

    // Nothing can tidy up after a kill, so the next command does.
    let start = world.spawn(START);
    eventually("the API server is starting", || world.path("state/cluster/kube-apiserver.pid").exists());
    signal(start.id(), Signal::KILL);
    Run::wait(start);
    world.run("cluster status").exits(3).says("(unfinished)");
    world.run(START).exits(0);
    assert_eq!(world.processes().len(), PARTS.len());

    // A restart takes back only what it began.
    let (log, etcd) = (world.path("state/cluster/kube-apiserver.log"), world.pid("etcd"));
    kill(&world, &["kube-apiserver"]);
    std::fs::remove_file(&log).unwrap();
    signal(etcd, Signal::STOP);
    let restart = world.spawn("cluster up");
    eventually("the API server is starting", || log.exists());
    signal(restart.id(), Signal::INT);
    Run::wait(restart).fails(130, "Interrupted");
    signal(etcd, Signal::CONT);
    eventually("the others have ended", || {
        world.processes().iter().all(|pid| [etcd, world.pid("simulated-nodes")].contains(pid))
    });
    assert!(world.processes().contains(&etcd));
}

#[test]
fn commands_at_once_share_one_cluster_and_homes_do_not() {
    let (world, other) = (World::embedded(), World::beside_another());
    for start in [world.spawn(START), world.spawn(START), world.spawn("cluster up"), other.spawn(START)] {
        Run::wait(start).exits(0);
    }
    assert_eq!(world.processes().len(), PARTS.len());
    assert_ne!(address(&world), address(&other));
    world.kubectl(FIX);
    world.run("cluster stop").exits(0);
    for verify in [world.spawn("verify"), world.spawn("verify"), world.spawn("verify")] {
        Run::wait(verify).exits(0);
    }
    assert_eq!(world.processes().len(), PARTS.len());
    other.run("verify").exits(1);
}

#[test]
fn progress_outlives_the_cluster_and_is_never_overwritten() {
    let world = World::embedded();
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0);

    let whole = world.read("state/progress.json");
    world.write("state/progress.json", r#"{"version": 2}"#);
    world.run(START).fails(3, "newer than this k8s-practice");
    for (number, damaged) in [(1, &whole[..whole.len() / 2]), (2, "")] {
        world.write("state/progress.json", damaged);
        world.run(START).exits(0).says("is damaged").says(&format!("progress.json.damaged-{number}"));
        assert_eq!(world.read(&format!("state/progress.json.damaged-{number}")), damaged);
    }
    world.kubectl(FIX);
    world.run("verify").exits(0);
    world.run("cluster down").exits(0);
    assert!(world.read("state/progress.json").contains(crate::world::TASK));
}

#[test]
fn only_its_user_can_reach_it_and_only_on_loopback() {
    let world = World::embedded();
    world.run("cluster up").exits(0).says("etcd 3.4.16");
    assert_eq!(world.path("state/cluster").metadata().unwrap().permissions().mode() & 0o077, 0);
    let token = world.read("state/cluster/token");
    assert!(!world.read("kubeconfig").contains(&token));
    world
        .program("kubectl", "--kubeconfig state/cluster/admin.kubeconfig --token wrong get nodes")
        .exits(1)
        .says("logged in");

    let mut sockets = Vec::new();
    for pid in world.processes() {
        assert!(!std::fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap().contains(&token));
        let links = std::fs::read_dir(format!("/proc/{pid}/fd"))
            .unwrap()
            .filter_map(|entry| std::fs::read_link(entry.ok()?.path()).ok());
        sockets.extend(links.map(|link| link.display().to_string()));
    }
    let tables: String = ["tcp", "tcp6", "udp", "udp6"]
        .iter()
        .map(|name| std::fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default())
        .collect();
    let rows = tables.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let is_listening =
        |row: &Vec<&str>| matches!(row[3], "0A" | "07") && sockets.contains(&format!("socket:[{}]", row[9]));
    let port: u16 = address(&world).rsplit(':').next().unwrap().parse().unwrap();
    assert_eq!(
        rows.filter(is_listening).map(|row| row[1]).collect::<Vec<_>>(),
        [format!("0100007F:{port:04X}")]
    );
}
