//! Downloads that go wrong, from a mirror on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use k8s_practice::internal::pins;
use rustix::process::Signal;

use crate::world::{Run, START, World, files_under, signal};

/// Starts the task, and gives the request line and the connection of its first download.
fn first_request(world: &mut World) -> (Child, String, TcpStream) {
    let mirror = TcpListener::bind("127.0.0.1:0").unwrap();
    world.set("K8S_PRACTICE_MIRROR", format!("http://me:secret@{}/forge/", mirror.local_addr().unwrap()));
    let start = world.spawn(&format!("{START} --cluster embedded"));
    let connection = mirror.accept().unwrap().0;
    let head: Vec<String> =
        BufReader::new(&connection).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    (start, head[0].clone(), connection)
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
        assert_eq!(request, format!("GET /forge/linux-64/{} HTTP/1.1", pins::CONTROL_PLANE_1_34.file));
        connection.write_all(answer.as_bytes()).unwrap();
        drop(connection);
        Run::wait(start).fails(3, phrase).says("K8S_PRACTICE_MIRROR").omits("secret");
        assert_nothing_is_left(&world);
    }
}

#[test]
fn a_mirror_that_is_silent_or_absent_is_given_up() {
    let mut world = World::bare();
    world.run(START).fails(3, "Could not download http://127.0.0.1:1/linux-64/");
    let (start, _, _open) = first_request(&mut world);
    Run::wait(start).fails(3, "did not answer in time");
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
