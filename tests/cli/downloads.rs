//! Downloads that go wrong, from a mirror on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use k8s_practice::internal::pins;
use rustix::process::Signal;

use crate::world::{Run, START, World, download, files_under, signal};

fn mirror(world: &mut World, variable: &str) -> TcpListener {
    let mirror = TcpListener::bind("127.0.0.1:0").unwrap();
    world.set(variable, format!("http://me:secret@{}/forge/", mirror.local_addr().unwrap()));
    mirror
}

/// Its first line, and its connection.
fn request(mirror: &TcpListener) -> (String, TcpStream) {
    let connection = mirror.accept().unwrap().0;
    let head: Vec<String> =
        BufReader::new(&connection).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    (head[0].clone(), connection)
}

/// Starts the task, and gives the request of its first download.
fn first_request(world: &mut World) -> (Child, String, TcpStream) {
    let mirror = mirror(world, "K8S_PRACTICE_MIRROR");
    let start = world.spawn(&format!("{START} --cluster embedded"));
    let (line, connection) = request(&mirror);
    (start, line, connection)
}

fn assert_nothing_is_left(world: &World) {
    assert_eq!((files_under(&world.path("cache")), files_under(&world.path("state"))), (vec![], vec![]));
}

#[test]
fn each_failure_gets_one_message_and_leaves_nothing() {
    let mut world = World::bare();
    for (answer, phrase) in [
        ("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", "the server answered 404"),
        ("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nwrong", "SHA-256 is not the pinned one"),
        ("HTTP/1.1 200 OK\r\nContent-Length: 5000\r\n\r\ncut short", "Could not download"),
    ] {
        let (start, request, mut connection) = first_request(&mut world);
        assert_eq!(
            request,
            format!("GET /forge/linux-64/{} HTTP/1.1", pins::CONTROL_PLANE_1_34.pin.unwrap().file)
        );
        connection.write_all(answer.as_bytes()).unwrap();
        drop(connection);
        Run::wait(start).fails(3, phrase).says("K8S_PRACTICE_MIRROR").omits("secret");
        assert_nothing_is_left(&world);
    }
}

#[test]
fn a_mirror_that_is_absent_is_given_up_in_each_language() {
    let world = World::bare();
    for (language, phrase) in
        [("en", "refused"), ("ru", "в соединении отказано"), ("ko", "연결이 거부되었습니다")]
    {
        world
            .run(&format!("{START} --lang {language}"))
            .exits(3)
            .says("http://127.0.0.1:1/linux-64/")
            .says(phrase);
    }
}

#[test]
fn a_mirror_that_takes_five_seconds_is_waited_for() {
    let mut world = World::bare();
    let (start, _, mut connection) = first_request(&mut world);
    std::thread::sleep(std::time::Duration::from_secs(5));
    connection.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nlate").unwrap();
    Run::wait(start).fails(3, "SHA-256 is not the pinned one").omits("in time");
}

#[test]
fn a_damaged_program_is_named_by_doctor_and_never_run() {
    let world = World::bare();
    let whole = download(pins::CONTROL_PLANE_1_34);
    let folder = world.path("cache/k8s-practice").join(whole.file_name().unwrap());
    std::fs::create_dir_all(&folder).unwrap();
    // Links, so that only a copy is ever damaged.
    for file in files_under(&whole) {
        std::os::unix::fs::symlink(&file, folder.join(file.file_name().unwrap())).unwrap();
    }
    let cache = || {
        let checks = world.run("doctor -o json").json()["checks"].as_array().unwrap().clone();
        checks.into_iter().find(|check| check["id"] == "cache").unwrap()
    };
    assert_eq!(cache()["status"], "ok");

    let scheduler = folder.join("kube-scheduler");
    std::fs::remove_file(&scheduler).unwrap();
    std::fs::copy(whole.join("kube-scheduler"), &scheduler).unwrap();
    for length in [1 << 20, 0] {
        std::fs::File::options().write(true).open(&scheduler).unwrap().set_len(length).unwrap();
        assert_eq!(cache()["status"], "warning");
        assert!(cache()["message"].as_str().unwrap().contains("Damaged: Kubernetes 1.34.3"));
    }
    world
        .run("cluster up --cluster embedded")
        .fails(3, "damaged, so it is downloaded again")
        .says("Could not download");
}

#[test]
fn a_node_image_of_1_37_gets_a_kind_that_knows_it() {
    for image in ["localhost/node:v1.37.0", "localhost/node:ours"] {
        let mut world = World::bare();
        let mirror = mirror(&mut world, "K8S_PRACTICE_KIND_MIRROR");
        world.script("kind", "echo kind v0.31.0");
        world.script(
            "docker",
            r#"case $* in --version) echo "Docker version 28" ;; */kind/version*) echo v1.37.0 ;; esac"#,
        );
        let serving = std::thread::spawn(move || {
            let (line, mut connection) = request(&mirror);
            connection.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n").unwrap();
            line
        });
        world
            .run(&format!("cluster up --cluster kind --node-image {image}"))
            .fails(3, "put kind 0.33.0 on PATH, or set K8S_PRACTICE_KIND_MIRROR")
            .omits("secret");
        assert_eq!(serving.join().unwrap(), "GET /forge/v0.33.0/kind-linux-amd64.sha256sum HTTP/1.1");
    }
}

#[test]
fn an_interrupted_or_killed_download_leaves_nothing() {
    let mut world = World::bare();
    for (how, code) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let (start, _, mut connection) = first_request(&mut world);
        connection.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 60000000\r\n\r\n").unwrap();
        connection.write_all(&vec![0; 20_000_000]).unwrap();
        signal(start.id(), how);
        assert_eq!(Run::wait(start).code, code);
        assert_nothing_is_left(&world);
    }
}
