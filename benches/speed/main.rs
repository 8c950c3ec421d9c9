//! Each kind of work beside its baseline, in one run. `just bench [GROUP]...`; `docs/performance.md` has the method.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod checks;
mod class;
mod course;
mod exam;
mod explain;
mod faults;
mod measure;
mod practice;
mod shapes;
#[path = "../../tests/cli/world.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod world;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); 8] = [
        ("embedded", practice::embedded),
        ("kind", practice::kind),
        ("checks", checks::run),
        ("course", course::run),
        ("exam", exam::run),
        ("explain", explain::run),
        ("faults", faults::run),
        ("class", class::run),
    ];
    assert!(
        asked.iter().all(|name| groups.iter().any(|(known, _)| known == name)),
        "the groups are embedded, kind, checks, course, exam, explain, faults and class"
    );
    println!("| Work | Ours | Baseline | Ratio | Goal |\n|---|---|---|---|---|");
    for (name, run) in groups {
        if asked.is_empty() || asked.iter().any(|own| own == name) {
            run();
        }
    }
}
