//! The source keeps to the table of modules in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use lazy_regex::regex;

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

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each file's source, without its unit tests.
fn sources_by_module() -> BTreeMap<Module, String> {
    let one = |(source, path): (String, PathBuf)| {
        let path = path.strip_prefix(SOURCE).unwrap().with_extension("");
        let module = path.iter().map(|name| name.display().to_string()).filter(|name| name != "mod");
        (module.collect(), source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    sources("").filter(|(_, path)| !path.ends_with("tests.rs")).map(one).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    regex!(r"\w+").find_iter(text).map(|word| word.as_str().to_owned())
}

/// The child of `parent` that has this name, or from which the parent takes it.
fn child_with(name: &str, parent: &[String], all: &BTreeMap<Module, String>) -> Option<String> {
    let is_child = |name: &str| all.contains_key(&[parent, &[name.to_owned()]].concat());
    let mut imports = regex!(r"use (?:self::)?(\w+)::([^;]*);").captures_iter(all.get(parent)?);
    if is_child(name) {
        return Some(name.to_owned());
    }
    let import = imports.find(|import| is_child(&import[1]) && words(&import[2]).any(|own| own == name))?;
    Some(import[1].to_owned())
}

/// For each file or folder, the others in its folder that it uses.
fn siblings_used() -> BTreeMap<Module, BTreeSet<Module>> {
    let (all, mut used) = (sources_by_module(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (module, source) in &all {
        for path in regex!(r"\b(crate::|(?:super::)+)((?:\w+::)*)(\{[^;]*\}|\w+)").captures_iter(source) {
            let kept =
                if &path[1] == "crate::" { 0 } else { module.len() - path[1].matches("super").count() };
            let prefix: Module = module[..kept].iter().cloned().chain(words(&path[2])).collect();
            let shared = prefix.iter().zip(module).take_while(|(one, other)| one == other).count();
            let (parent, Some(own)) = (&module[..shared], module.get(shared)) else { continue };
            let names =
                prefix.get(shared).map_or_else(|| words(&path[3]).collect(), |name| vec![name.clone()]);
            let siblings =
                names.iter().filter_map(|name| child_with(name, parent, &all)).filter(|name| name != own);
            used.entry(module[..=shared].to_vec())
                .or_default()
                .extend(siblings.map(|name| [parent, &[name]].concat()));
        }
    }
    used
}

#[test]
fn the_files_of_a_folder_use_each_other_in_no_circle() {
    let mut used = siblings_used();
    assert!(
        used[&words("grade/retries").collect::<Module>()].contains(&words("grade/batch").collect::<Module>())
    );
    // What uses nothing that is left, or is used by nothing that is left, is in no circle.
    while let Some(free) = used.iter().find_map(|(module, own)| {
        let is_used = used.values().any(|others| others.contains(module));
        (!is_used || own.iter().all(|other| !used.contains_key(other))).then(|| module.clone())
    }) {
        used.remove(&free);
    }
    let circles: Vec<String> = used.keys().map(|module| module.join("/")).collect();
    assert!(circles.is_empty(), "these use each other in a circle: {circles:?}");
}
