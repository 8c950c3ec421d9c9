//! Unfinished work goes only after a yes in a terminal, or after a word to a script.

use std::fs::File;
use std::io::Write;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::world::{BINARY, World, words};

/// Gives the exit code. `typed` waits in the terminal for whoever asks.
pub fn in_a_terminal(world: &World, line: &str, typed: &str) -> i32 {
    let master = openpt(
        OpenptFlags::RDWR
            | OpenptFlags::NOCTTY
            | OpenptFlags::from_bits_retain(rustix::fs::OFlags::CLOEXEC.bits()),
    )
    .unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let path = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let end = || File::options().read(true).write(true).open(&path).unwrap();
    let child = world.command(BINARY, &words(line)).stdin(end()).stdout(end()).stderr(end()).spawn();
    let mut keyboard = File::from(master);
    keyboard.write_all(typed.as_bytes()).unwrap();
    // It ends with an error, once nobody has the other end.
    let _ = std::io::copy(&mut keyboard, &mut std::io::sink());
    child.unwrap().wait().unwrap().code().unwrap()
}

#[test]
fn another_seed_clean_and_down_ask_and_reset_does_not() {
    let world = World::embedded();
    let seed = || world.run("show -o json").json()["seed"].take();
    world.run("start k8s-incident --seed 7").exits(0).omits("warning");
    world.kubectl("create configmap mine");
    for line in ["start k8s-incident --seed 8", "clean k8s-incident", "cluster down"] {
        assert_eq!(in_a_terminal(&world, line, "\n"), 130, "{line}");
    }
    assert_eq!(in_a_terminal(&world, "start k8s-incident --seed 7", "n\n"), 0);
    world.kubectl("get configmap mine");
    assert_eq!(seed(), 7);

    assert_eq!(in_a_terminal(&world, "start k8s-incident --seed 8", "y\n"), 0);
    assert_eq!(seed(), 8);
    assert_eq!(in_a_terminal(&world, "reset", "n\n"), 0);
    world.run("start k8s-incident --seed 7").exits(0).says("removes your work").omits("Go on?");
    assert_eq!(in_a_terminal(&world, "cluster down --yes", "n\n"), 0);
    assert_eq!(world.processes(), [0; 0]);
}
