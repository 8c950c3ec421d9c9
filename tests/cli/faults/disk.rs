//! A full disk, a read-only home, and output that nobody takes.

use std::fs::File;
use std::process::Stdio;

use super::learner::{GRADE_RIGHT, GRADE_WRONG, Learner, SYMPTOM, has_finished, truly_graded};
use crate::world::{BINARY, Run, World, eventually, files_under, words};

/// Files can be made, and no byte can be written to them.
fn on_a_full_disk(world: &World, line: &str) -> Run {
    world.program("/bin/sh", &format!(r#"-c 'trap "" XFSZ; ulimit -f 0; exec "$0" "$@"' '{BINARY}' {line}"#))
}

fn in_a_read_only_home(world: &World, line: &str) -> Run {
    world.program("/bin/chmod", "-R u-w state").exits(0);
    let run = if rustix::process::geteuid().is_root() {
        // Root may write anywhere until it gives up its capabilities.
        world.program("/usr/bin/setpriv", &format!("--bounding-set=-all --inh-caps=-all '{BINARY}' {line}"))
    } else {
        world.run(line)
    };
    world.program("/bin/chmod", "-R u+w state").exits(0);
    run
}

/// What needs no write still works. The rest says what to check, and changes no file.
pub fn unwritable_home(learner: &Learner) {
    let (world, advice) = (&learner.world, "Check the permissions and the free space");
    let stored = || {
        let mut paths = files_under(&world.path("state"));
        paths.push(world.path("kubeconfig"));
        paths.sort();
        paths.into_iter().map(|path| (std::fs::read_to_string(&path).unwrap(), path)).collect::<Vec<_>>()
    };
    let (before, ways) = (stored(), [on_a_full_disk, in_a_read_only_home]);
    for run in ways {
        run(world, "verify").exits(1).says(SYMPTOM);
        run(world, &learner.explain()).exits(1);
    }
    learner.fix();
    for run in ways {
        for line in ["verify", "reset", &learner.start()] {
            run(world, line).fails(3, advice);
        }
        truly_graded(&run(world, GRADE_RIGHT).exits(3).says(advice), 0);
        assert_eq!(stored(), before);
    }
    learner.run("verify").exits(0);
    assert!(has_finished(world));
}

fn exit_code(world: &World, line: &str, sink: fn() -> Stdio) -> Option<i32> {
    let mut child = world.command(BINARY, &words(line)).stdout(sink()).stderr(sink()).spawn().unwrap();
    eventually(&format!("`{line}` ends"), || child.try_wait().unwrap().is_some());
    child.wait().unwrap().code()
}

/// A reader that has left changes no exit code. A result that could not be saved is no result.
pub fn unwritable_output(learner: &Learner) {
    let closed: fn() -> Stdio = || std::io::pipe().unwrap().1.into();
    let full: fn() -> Stdio = || File::options().write(true).open("/dev/full").unwrap().into();
    let (world, explain) = (&learner.world, learner.explain());
    assert_eq!(exit_code(world, "reset", closed), Some(0));
    for (truth, grade) in [(1, GRADE_WRONG), (0, GRADE_RIGHT)] {
        if truth == 0 {
            learner.fix();
            eventually("the fix is published", || learner.run(&explain).code == Some(0));
        }
        for line in ["watch", "watch", "verify", "verify -o json", &explain] {
            assert_eq!(exit_code(world, line, closed), Some(truth), "{line}");
            assert_eq!(exit_code(world, line, full), Some(3), "{line}");
        }
        assert_eq!(exit_code(world, grade, closed), Some(truth));
    }
    assert!(has_finished(world));
}
