//! Runs `network-config-analyzer`, and reads its map of connections.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use super::generate::Case;

const PACKAGE: &str = "network-config-analyzer==2.1.0";

/// Its lines, each a source, a target and what is open between them.
pub struct Map(Vec<[String; 3]>);

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Gives the Python that has it.
pub fn install() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("analyzer");
    let python = folder.join("bin/python");
    if !python.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&folder));
    }
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", PACKAGE]));
    python
}

impl Map {
    pub fn of(case: &Case, python: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let items = [&case.namespaces[..], &case.pods, &case.policies].concat();
        let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
        std::fs::write(folder.path().join("case.yaml"), list.to_string()).unwrap();
        let arguments = "-m nca --connectivity -r case.yaml -o txt_no_fw_rules".split(' ');
        // With no kubectl in reach, it cannot turn to a cluster.
        let printed = run(Command::new(python).args(arguments).current_dir(folder.path()).env("PATH", ""));
        let line = |line: &str| {
            let (from, rest) = line.split_once(" => ")?;
            let (to, open) = rest.split_once(" : ")?;
            Some([from, to, open].map(str::to_owned))
        };
        let lines: Vec<_> = printed.lines().filter_map(line).collect();
        assert!(!lines.is_empty(), "{printed}");
        Self(lines)
    }

    /// An end is `NAMESPACE/POD` or an address.
    pub fn allows(&self, from: &str, to: &str, protocol: &str, port: i32) -> bool {
        self.0
            .iter()
            .any(|[source, target, open]| is(source, from) && is(target, to) && has(open, protocol, port))
    }
}

fn is(printed: &str, end: &str) -> bool {
    let Ok(address) = end.parse::<Ipv4Addr>() else { return printed.strip_suffix("[Pod]") == Some(end) };
    !printed.ends_with("[Pod]") && is_in(printed, &address)
}

/// Such as `80-81,83`.
fn is_in<T: std::str::FromStr<Err: std::fmt::Debug> + PartialOrd>(ranges: &str, value: &T) -> bool {
    ranges.split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        (first.trim().parse::<T>().unwrap()..=last.trim().parse().unwrap()).contains(value)
    })
}

/// Such as `{protocols:TCP,dst_ports:80},{protocols:UDP, SCTP}`.
fn has(open: &str, protocol: &str, port: i32) -> bool {
    if open == "All connections" {
        return true;
    } else if let Some(closed) = open.strip_prefix("All but ") {
        return !has(closed, protocol, port);
    }
    open.trim_matches(['{', '}']).split("},{").any(|entry| {
        let entry = entry.strip_prefix("protocols:").unwrap_or_else(|| panic!("cannot read {open}"));
        let (named, ranges) = entry.split_once(",dst_ports:").unwrap_or((entry, "1-65535"));
        named.contains(protocol) != named.starts_with("all but") && is_in(ranges, &port)
    })
}
