//! The general checks. Each task in `tests/checks` tries one kind with the fixes that it has to tell apart.

mod access;
pub mod actions;
pub mod connects;
mod drill;
pub mod exec;
mod holds;
pub mod models;

use k8s_practice::internal::BuiltInKind;

use crate::course::prove;
use crate::world::World;

pub const CHECK_TASKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/checks");

#[test]
fn every_kind_of_check_tells_its_fixes_apart() {
    World::bare().run(&format!("task check {CHECK_TASKS}")).exits(0);
    prove(&World::embedded(), &format!("{CHECK_TASKS} --trust-tasks --only fixes --jobs 6"));
}

#[test]
fn the_table_of_kinds_is_the_api_servers() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    let served = world.kubectl("api-resources --no-headers");
    let rows: Vec<Vec<&str>> = served.lines().map(|line| line.split_whitespace().collect()).collect();
    for known in BuiltInKind::all() {
        let is_namespaced = known.is_namespaced.to_string();
        let end = [known.api_version, &is_namespaced, known.kind];
        let row = rows.iter().find(|row| row[0] == known.plural && row.ends_with(&end));
        let short = row.map(|row| if row.len() == 5 { row[1].split(',').next().unwrap() } else { "" });
        assert_eq!(short, Some(known.short), "{known:?}");
    }
}
