//! The real kind, on a script that stands in for a broken engine.

use k8s_practice::internal::pins;
use serde_json::{Value, json};

use crate::world::{World, download};

const UP: &str = "cluster up --cluster kind --node-image localhost/node:v1.34.3";

/// It has every image, and its nodes never boot. `first` has cases that come before its own.
fn engine(program: &str, info: &Value, first: &str) -> World {
    let world = World::bare();
    std::os::unix::fs::symlink(download(pins::KIND).join("kind"), world.path("bin/kind")).unwrap();
    let version = if program == "docker" { "Docker version 28.0.0" } else { "podman version 5.4.0" };
    world.script(
        program,
        &format!(
            r#"echo "$*" >>"$HOME.calls"
case $* in
  {first}
  -v | --version) echo {version} ;;
  info*) echo '{info}' ;;
  'network ls'*) echo 1 ;;
  'run --name '*) echo "$3" >>"$HOME.node" ;;
  'logs -f'*) # kind ends at the first node that fails, so all three are made first.
    for _ in $(/usr/bin/seq 100); do {{ read -r _ && read -r _ && read -r _; }} <"$HOME.node" && break; /bin/sleep 0.05; done ;;
  'ps --all'*) [ ! -s "$HOME.node" ] || echo "a-control-plane ${{STATUS:-Up}}" ;;
  'ps -a'*) [ ! -s "$HOME.node" ] || echo a-control-plane ;;
  rm*) : >"$HOME.node" ;;
esac"#
        ),
    );
    world
}

fn calls(world: &World, start: &str) -> usize {
    world.read("user.calls").lines().filter(|line| line.starts_with(start)).count()
}

/// How often kind was run. No node may be left.
fn tries(world: &World) -> usize {
    assert_eq!(world.read("user.node"), "");
    calls(world, "run --name ") / 3
}

#[test]
fn a_busy_machine_is_tried_again_and_then_named() {
    let world = engine("docker", &json!({}), "");
    world.run(UP).fails(3, "Close other programs").says("Trying again (3 of 3)").omits("log line");
    assert_eq!(tries(&world), 3);
    assert!(world.read("state/cluster/kind.log").contains("could not find a log line"));
    world.run(&format!("{UP} --lang ru")).exits(3).says("Пробуем ещё раз (2 из 3)").omits("Preparing");
    let error =
        world.run(&format!("{UP} --lang ko -o json")).exits(3).says("노드가 매번 너무 느렸습니다").json();
    assert_eq!(error["error"]["code"], "kind-failed");
}

#[test]
fn what_no_second_try_mends_is_named_after_the_first() {
    let inotify = "Failed to create control group inotify object: Too many open files";
    for (case, phrase) in [
        (format!("'logs --since'*) echo {inotify} ;;"), "sysctl fs.inotify.max_user_instances=512"),
        ("exec*) echo 'inotify_add_watch: no space left on device' ;;".to_owned(), "max_user_watches"),
        ("exec*) echo 'write /var/lib/etcd: no space left on device' ;;".to_owned(), "docker system df"),
        ("'logs --since'*) echo exec format error >&2 ;;".to_owned(), "with the words `exec format error`"),
    ] {
        let mut world = engine("docker", &json!({}), &case);
        world.set("STATUS", if case.contains("format") { "Exited (1)" } else { "Up" });
        world.run(UP).fails(3, phrase).omits("Trying again");
        assert_eq!(tries(&world), 1, "{case}");
    }
}

#[test]
fn podman_is_kept_from_the_journal_and_else_the_setting_is_named() {
    let info = json!({"host": {"logDriver": "journald", "cgroupVersion": "v2"}});
    let settings = r#"'volume create'*) /bin/cat "$CONTAINERS_CONF_OVERRIDE" >"$HOME.conf" ;;"#;
    let mut world = engine("podman", &info, settings);
    world.run(UP).fails(3, r#"set `log_driver = "k8s-file"`"#);
    assert_eq!(tries(&world), 2);
    assert_eq!(world.read("user.conf"), "[containers]\nlog_driver = \"k8s-file\"\n");
    world.run("cluster down").exits(0);
    assert!(!world.path("state/cluster").exists());

    world.set("CONTAINERS_CONF_OVERRIDE", world.write("own.conf", "mine"));
    world.run(UP).exits(3);
    assert_eq!(world.read("user.conf"), "mine");
}

#[test]
fn cgroup_v1_is_named_before_kind_is_tried_on_a_release_that_refuses_it() {
    let has_no_new_image = "image*v1.35.0) exit 1 ;; 'run --rm'*) echo v1.36.1 ;;";
    for (program, info) in
        [("docker", json!({"CgroupVersion": "1"})), ("podman", json!({"host": {"cgroupVersion": "v1"}}))]
    {
        let world = engine(program, &info, has_no_new_image);
        let up = |image: &str| world.run(&format!("cluster up --cluster kind -o json --node-image {image}"));
        for (image, release) in [("127.0.0.1:1/node:v1.35.0", "1.35"), ("localhost/node:own", "1.36")] {
            let refused = up(image).exits(3).says(&format!("kubelet of Kubernetes {release} refuses"));
            assert_eq!(refused.json()["error"]["code"], "cgroup-v1");
        }
        assert_eq!((calls(&world, "pull"), calls(&world, "run --name")), (0, 0));
        up("localhost/node:v1.34.3").exits(3).says("Making kind cluster");
    }
}

#[test]
fn an_engine_that_wakes_is_waited_for() {
    // Docker Desktop and Colima hold the first call; a virtual machine without its daemon drops it.
    for (program, dozing) in [
        ("docker", "/bin/sleep 5"),
        ("docker", "{ echo 'request returned 500 Internal Server Error' >&2; exit 1; }"),
        ("podman", "{ echo 'Error: ssh: handshake failed: EOF' >&2; exit 1; }"),
    ] {
        let first = format!(r#"ps*) [ -e "$HOME" ] || {{ : >"$HOME"; {dozing}; }} ;; image*) exit 1 ;;"#);
        let run = engine(program, &json!({}), &first).run(UP).fails(3, "has no such image");
        if dozing.contains("sleep") {
            run.says("Waiting for the container engine to wake");
        }
    }
}

#[test]
fn kinds_own_image_needs_the_courses_before_anything_is_made() {
    let refusal = "image*busybox*) exit 1 ;; pull*) echo 'Error: toomanyrequests: slow down' >&2; exit 1 ;;";
    let world = engine("docker", &json!({}), refusal);
    let run = world.run("cluster up --cluster kind").fails(3, "busybox:1.37 cannot be had: toomanyrequests");
    run.says("docker login").says("bundle load");
    assert_eq!((calls(&world, "pull"), calls(&world, "run --name")), (1, 0));
}
