//! `explain`. `field/` holds faults rebuilt from public bug reports on a real cluster; the causes in
//! its `expected.json` are model-labelled.

mod causes;
mod commands;
mod files;
mod languages;
mod live;
mod live_path;
mod objects;
mod path;
mod repositories;

use serde_json::{Value, json};

use crate::world::{BINARY, Run, World, words};

const FIELD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/explain/field");

fn read_json(path: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn field(name: &str) -> Vec<Value> {
    read_json(&format!("{FIELD}/{name}.json"))["items"].as_array().unwrap().clone()
}

fn without(items: &[Value], kinds: &[&str]) -> Vec<Value> {
    items.iter().filter(|item| !kinds.iter().any(|kind| item["kind"] == *kind)).cloned().collect()
}

fn explain_text(arguments: &str, text: &str) -> Run {
    World::bare().feed(BINARY, &words(&format!("explain -f - {arguments}")), text)
}

fn explain(arguments: &str, items: &[Value]) -> Run {
    explain_text(arguments, &json!({"kind": "List", "items": items}).to_string())
}

/// The codes of the first Service's errors and warnings, in order.
fn faults(run: &Run) -> Vec<String> {
    let report = run.json();
    let findings = report["services"][0]["findings"].as_array().unwrap_or_else(|| panic!("{run}"));
    findings
        .iter()
        .filter(|finding| finding["severity"] != "note")
        .map(|finding| finding["code"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_code_is_documented() {
    for code in <k8s_practice::internal::Code as strum::VariantNames>::VARIANTS {
        assert!(include_str!("../../../docs/findings.md").contains(&format!("`{code}`")), "{code}");
    }
}
