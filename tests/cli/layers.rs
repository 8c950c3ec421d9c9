//! The source keeps to the table of modules in `docs/architecture.md`.

use std::path::{Path, PathBuf};

use crate::world::files_under;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
const PURE_SUPPORT: [&str; 4] = ["error", "language", "text", "yaml"];
const SIGNS_OF_IO: [&str; 11] = [
    "std::env",
    "std::fs",
    "std::io",
    "std::process",
    "std::thread",
    "tokio::",
    "kube::",
    "async ",
    "print!(",
    "println!(",
    "::now()",
];

/// From the top down, each with whether it is pure.
fn modules() -> Vec<(&'static str, bool)> {
    let table = include_str!("../../docs/architecture.md").split("\n## ").next().unwrap();
    let module =
        |row: &'static str| Some((row.strip_prefix("| `")?.split_once("/`")?.0, row.ends_with("| no |")));
    table.lines().filter_map(module).collect()
}

fn sources(module: &str) -> impl Iterator<Item = (String, PathBuf)> {
    files_under(&Path::new(SOURCE).join(module))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(|path| (std::fs::read_to_string(&path).unwrap(), path))
}

/// The name after each `prefix`. It is empty for a group in braces, which is thereby refused.
fn names_after<'a>(source: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    source
        .split(prefix)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn the_table_has_every_module() {
    let mut listed: Vec<PathBuf> = modules().iter().map(|(name, _)| Path::new(SOURCE).join(name)).collect();
    let entries = std::fs::read_dir(SOURCE).unwrap().map(|entry| entry.unwrap().path());
    let mut found: Vec<PathBuf> =
        entries.filter(|path| !path.ends_with("lib.rs") && !path.ends_with("main.rs")).collect();
    listed.sort();
    found.sort();
    assert_eq!(listed, found);
}

#[test]
fn a_module_uses_only_those_below_it() {
    let modules = modules();
    for (level, (module, _)) in modules.iter().enumerate() {
        for (source, path) in sources(module) {
            for used in names_after(&source, "crate::") {
                let is_allowed = modules[level..].iter().any(|(name, _)| *name == used);
                assert!(is_allowed, "{} uses crate::{used}", path.display());
            }
        }
    }
}

#[test]
fn a_pure_module_does_no_io() {
    let pure = modules().into_iter().filter(|(_, is_pure)| *is_pure);
    for (source, path) in pure.flat_map(|(module, _)| sources(module)) {
        for sign in SIGNS_OF_IO {
            assert!(!source.contains(sign), "{} has {sign}", path.display());
        }
        for used in names_after(&source, "crate::support::") {
            assert!(PURE_SUPPORT.contains(&used), "{} uses support::{used}", path.display());
        }
    }
}
