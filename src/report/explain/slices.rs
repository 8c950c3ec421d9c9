//! What the slices hold, and where Endpoints disagrees with them.

use std::collections::{BTreeMap, BTreeSet};

use super::{MOST_ROWS, more, yes_no};
use crate::diagnosis::Case;
use crate::model::membership::{Manager, Slice, SliceEntry};
use crate::report::Page;
use crate::report::page::{BOLD, PLAIN, row};
use crate::snapshot::Object;
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn draw(case: &Case, page: &mut Page) {
    let slices = &case.published.slices;
    if !slices.is_empty() {
        let name = |slice: &Slice| {
            let name = slice.object.name();
            match slice.manager {
                Manager::SliceController => name.to_owned(),
                Manager::MirroringController => t!("explain-slice-mirrored", name),
                Manager::Other => t!("explain-slice-hand-written", name),
            }
        };
        let names = if slices.len() > 3 {
            t!("explain-slice-count", count = slices.len())
        } else {
            some_of(slices.iter().map(name), 3)
        };
        page.labelled(BOLD, "EndpointSlices:", 0, &names);
        entries(&case.published.slice_entries(), page);
    } else if case.sees_slices() && case.disagreements().is_some() {
        page.labelled(BOLD, "EndpointSlices:", 0, &t!("explain-none"));
    }
    match case.disagreements() {
        Some(lines) if lines.is_empty() && case.published.endpoints.is_some() => {
            page.labelled(PLAIN, "", 2, &t!("explain-endpoints-agree"));
        }
        lines => lines.iter().flatten().for_each(|line| page.labelled(PLAIN, "", 2, line)),
    }
}

fn entries(entries: &BTreeSet<SliceEntry>, page: &mut Page) {
    if entries.is_empty() {
        return page.labelled(PLAIN, "", 2, &t!("explain-no-addresses"));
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
    let mut rows = vec![row(
        BOLD,
        [
            &t!("explain-column-address"),
            &t!("explain-column-pod"),
            &t!("explain-column-ports"),
            "READY",
            "SERVING",
            "TERMINATING",
            &t!("explain-column-zone"),
            &t!("explain-column-hints"),
        ],
    )];
    for ((ready, serving, terminating, ports, _), alike) in groups.iter().take(MOST_ROWS) {
        let (address, pod) = match alike.as_slice() {
            [one] => (one.address.to_string(), one.pod.as_ref().map_or("-", |pod| &pod.name)),
            many => (t!("explain-address-count", count = many.len()), "-"),
        };
        let ports = ports.iter().map(|port| port.number.to_string()).collect::<Vec<_>>().join(",");
        let zones =
            distinct(alike.iter().flat_map(|entry| &entry.zone), |count| t!("explain-zone-count", count));
        let hints = distinct(
            alike.iter().filter_map(|entry| entry.hints.nodes.first().or(entry.hints.zones.first())),
            |count| t!("explain-place-count", count),
        );
        let ports = if ports.is_empty() { t!("explain-none") } else { ports };
        rows.push(row(
            PLAIN,
            [
                &address,
                pod,
                &ports,
                &yes_no(*ready),
                &yes_no(*serving),
                &yes_no(*terminating),
                &zones,
                &hints,
            ],
        ));
    }
    page.table_within(rows, &[1]);
    more(
        groups.values().skip(MOST_ROWS).map(Vec::len).sum(),
        |count| t!("explain-more-addresses", count),
        page,
    );
}

fn distinct<'a>(values: impl Iterator<Item = &'a String>, counted: fn(usize) -> String) -> String {
    match Vec::from_iter(values.collect::<BTreeSet<_>>()).as_slice() {
        [] => "-".to_owned(),
        [one] => (*one).clone(),
        many => counted(many.len()),
    }
}
