//! The README's commands do what it shows.

use crate::world::{BINARY, World};

const README: &str = include_str!("../../README.md");

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    README.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// Names, addresses and ages differ from run to run, and all have a digit.
fn lasting_words(text: &str) -> String {
    text.split_whitespace()
        .filter(|word| !word.contains(|c: char| c.is_ascii_digit()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_transcript_is_what_the_commands_print() {
    let world = World::embedded();
    std::os::unix::fs::symlink(BINARY, world.path("bin/k8s-practice")).unwrap();
    let turns: Vec<&str> = blocks("console").flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(turns.len() > 3);
    for turn in turns {
        let (command, shown) = turn.split_once('\n').unwrap_or((turn, ""));
        let run = world.feed("/bin/sh", &["-c".to_owned(), command.to_owned()], "");
        assert!(matches!(run.code, Some(0 | 1)), "{run}");
        // `...` stands for lines that the README leaves out.
        for part in shown.split("...") {
            assert!(lasting_words(&run.stdout).contains(&lasting_words(part)), "`{part}` is not in {run}");
        }
    }
}

#[test]
fn ci_runs_the_two_commands() {
    let script = include_str!("../../.ci/run").replace(" --offline", "").replace(" --quiet", "");
    let commands: Vec<&str> =
        blocks("sh\n").find(|block| block.contains("cargo run")).unwrap().lines().collect();
    assert_eq!(commands.len(), 2);
    for command in commands {
        assert!(script.contains(&format!("{command}\n")), "{command}");
    }
}
