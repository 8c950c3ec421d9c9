//! The table of pods, with intended against published.

use super::Page;
use super::page::{BOLD, DIM, PLAIN};
use crate::check::{Listed, PodRow, PodTable};

const MOST_ROWS: usize = 15;
const ADDRESS_COLUMN: usize = 1;

pub(super) fn draw(table: &PodTable, page: &mut Page) {
    if table.rows.is_empty() {
        return page.paragraph(PLAIN, "The namespace has no pods.");
    }
    let mut sorted: Vec<&PodRow> = table.rows.iter().collect();
    if sorted.len() > MOST_ROWS {
        sorted.sort_by_key(|row| row.is_as_intended());
    }
    let header = ["POD", "ADDRESS", "INTENDED", "IN SLICES", "IN ENDPOINTS"].map(str::to_owned);
    let mut rows = vec![(BOLD, header.to_vec())];
    rows.extend(
        sorted.iter().take(MOST_ROWS).map(|row| (if row.is_as_intended() { DIM } else { PLAIN }, cells(row))),
    );
    if !page.fits(&rows) {
        for ((_, cells), row) in rows.iter_mut().zip([None].into_iter().chain(sorted.iter().map(Some))) {
            let address = cells.remove(ADDRESS_COLUMN);
            if row.is_some_and(|row| row.pod.is_none()) {
                cells[0] = address;
            }
        }
    }
    page.table(&rows);
    if let Some(more) = sorted.len().checked_sub(MOST_ROWS).filter(|more| *more > 0) {
        page.labelled(PLAIN, "", 2, &format!("and {more} more; -o json lists them all"));
    }
}

fn cells(row: &PodRow) -> Vec<String> {
    vec![
        row.pod.clone().unwrap_or_else(|| "(no such pod)".to_owned()),
        row.address.map_or("-".to_owned(), |address| address.to_string()),
        if row.intended { "yes" } else { "no" }.to_owned(),
        listed(row.slices.as_ref()),
        listed(row.endpoints.as_ref()),
    ]
}

fn listed(listed: Option<&Listed>) -> String {
    match listed {
        None => "-".to_owned(),
        Some(Listed { state, ports }) if ports.is_empty() => format!("{state}, no port"),
        Some(Listed { state, ports }) => {
            format!("{state} :{}", ports.iter().cloned().collect::<Vec<_>>().join(","))
        }
    }
}
