//! What the slices hold, and where Endpoints disagrees with them.

use std::collections::{BTreeMap, BTreeSet};

use super::{MOST_ROWS, more, yes_no};
use crate::diagnosis::Case;
use crate::membership::{Manager, Slice, SliceEntry};
use crate::report::Page;
use crate::report::page::{BOLD, PLAIN, row};
use crate::snapshot::Object;
use crate::support::text::{count, some_of};

pub(super) fn draw(case: &Case, page: &mut Page) {
    let slices = &case.published.slices;
    if !slices.is_empty() {
        let name = |slice: &Slice| {
            let maker = match slice.manager {
                Manager::SliceController => "",
                Manager::MirroringController => " (mirrored)",
                Manager::Other => " (hand-written)",
            };
            format!("{}{maker}", slice.object.name())
        };
        let names =
            if slices.len() > 3 { count(slices.len(), "slice") } else { some_of(slices.iter().map(name), 3) };
        page.labelled(BOLD, "EndpointSlices:", 0, &names);
        entries(&case.published.slice_entries(), page);
    } else if case.sees_slices() && case.disagreements().is_some() {
        page.labelled(BOLD, "EndpointSlices:", 0, "none");
    }
    match case.disagreements() {
        Some(lines) if lines.is_empty() && case.published.endpoints.is_some() => {
            page.labelled(PLAIN, "", 2, "Endpoints says the same.");
        }
        lines => lines.iter().flatten().for_each(|line| page.labelled(PLAIN, "", 2, line)),
    }
}

fn entries(entries: &BTreeSet<SliceEntry>, page: &mut Page) {
    if entries.is_empty() {
        return page.labelled(PLAIN, "", 2, "No addresses.");
    }
    let is_grouped = entries.len() > MOST_ROWS;
    let mut groups: BTreeMap<_, Vec<&SliceEntry>> = BTreeMap::new();
    for entry in entries {
        groups
            .entry((
                entry.ready,
                entry.serving,
                entry.terminating,
                &entry.ports,
                (!is_grouped).then_some(entry),
            ))
            .or_default()
            .push(entry);
    }
    let mut rows =
        vec![row(BOLD, ["ADDRESS", "POD", "PORTS", "READY", "SERVING", "TERMINATING", "ZONE", "HINTS"])];
    for ((ready, serving, terminating, ports, _), alike) in groups.iter().take(MOST_ROWS) {
        let (address, pod) = match alike.as_slice() {
            [one] => (one.address.to_string(), one.pod.as_ref().map_or("-", |pod| &pod.name)),
            many => (format!("{} addresses", many.len()), "-"),
        };
        let ports = ports.iter().map(|port| port.number.to_string()).collect::<Vec<_>>().join(",");
        let zones = distinct(alike.iter().flat_map(|entry| &entry.zone), "zones");
        let hints = distinct(
            alike.iter().filter_map(|entry| entry.hints.nodes.first().or(entry.hints.zones.first())),
            "places",
        );
        let ports = if ports.is_empty() { "none" } else { &ports };
        rows.push(row(
            PLAIN,
            [&address, pod, ports, yes_no(*ready), yes_no(*serving), yes_no(*terminating), &zones, &hints],
        ));
    }
    page.table_within(rows, &[1]);
    more(groups.values().skip(MOST_ROWS).map(Vec::len).sum(), "addresses", page);
}

fn distinct<'a>(values: impl Iterator<Item = &'a String>, plural: &str) -> String {
    match Vec::from_iter(values.collect::<BTreeSet<_>>()).as_slice() {
        [] => "-".to_owned(),
        [one] => (*one).clone(),
        many => format!("{} {plural}", many.len()),
    }
}
