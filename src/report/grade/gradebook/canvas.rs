//! Canvas's gradebook export: the learner's name and id, a column `Title (id)` for each assignment, and a row of
//! possible points.

use super::{Gradebook, Row};
use crate::grade::{Name, Points};
use crate::report::grade::table::{Table, number};
use crate::support::text::some_of;

/// Canvas imports these headers in English only.
pub fn id_column(table: &Table) -> Option<usize> {
    let headers: Vec<String> =
        table.header.iter().take(3).map(|header| header.trim().to_lowercase()).collect();
    match headers.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [student, "id", _] if student.starts_with("student") => Some(1),
        ["lastname", "firstname", "id"] => Some(2),
        _ => None,
    }
}

/// Each with its title and id.
pub fn assignments(table: &Table) -> Vec<(usize, &str, &str)> {
    let columns = table.header.iter().enumerate().filter_map(|(index, header)| {
        let (title, id) = header.trim().strip_suffix(')')?.rsplit_once('(')?;
        id.parse::<u64>().is_ok().then_some((index, title.trim(), id))
    });
    // The totals of a grading period that is named `2026` are "(read only)".
    columns.filter(|(index, ..)| !possible(table, *index).starts_with('(')).collect()
}

pub fn read(mut table: Table, ids: usize, title: &str, asked: Option<&str>) -> Result<Gradebook, String> {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let id = cells[ids].trim().to_owned();
        (!id.is_empty()).then(|| Row { index, id, name: cells[..ids].join(", ") })
    };
    let learners: Vec<Row> = table.rows.iter().enumerate().filter_map(row).collect();
    let grade = column(&table, &learners, title, asked)?;
    let (header, cell) = (&table.header[grade], possible(&table, grade));
    let maximum = number(cell).filter(|maximum| *maximum > Points::default()).ok_or_else(|| {
        format!("`{header}` has no points in the row `Points Possible`. Give the assignment points, and export again.")
    })?;
    if cell.rsplit_once(['.', ',']).is_some_and(|(_, places)| places.len() == 3) {
        return Err(format!(
            "`{cell}`, the possible points of `{header}`, can be read in two ways. Export again."
        ));
    }
    let has_decimal_comma = cell.rfind(',') > cell.rfind('.');
    if table.delimiter == b'\t' {
        table.delimiter = b',';
    }
    Ok(Gradebook { table, learners, grade, maximum, has_decimal_comma, worksheet: None })
}

fn possible(table: &Table, column: usize) -> &str {
    let row = table.rows.iter().find(|row| row[0].split_whitespace().eq(["Points", "Possible"]));
    row.map_or("", |row| row[column].trim())
}

fn column(table: &Table, learners: &[Row], title: &str, asked: Option<&str>) -> Result<usize, String> {
    let (all, wanted) = (assignments(table), asked.unwrap_or(title));
    let name = Name::of(wanted);
    let fits = |(index, title, id): &&(usize, &str, &str)| {
        asked == Some(id)
            || [title, table.header[*index].as_str()].iter().any(|text| Name::of(text).reads_as(&name))
    };
    let is_blank = |column: usize| learners.iter().all(|row| table.rows[row.index][column].trim().is_empty());
    let headers = some_of(all.iter().map(|(index, ..)| format!("`{}`", table.header[*index])), 20);
    match (&all.iter().filter(fits).collect::<Vec<_>>()[..], &all[..]) {
        ([(index, ..)], _) => Ok(*index),
        ([], [(index, ..)]) if asked.is_none() && is_blank(*index) => Ok(*index),
        (_, []) => Err("it has no assignment's column. Publish the assignment, and export again.".to_owned()),
        ([], _) => Err(format!("it has no column `{wanted}`. Name one with --column: it has {headers}.")),
        _ => Err(format!(
            "it has several columns `{wanted}`. Give one's number with --column: it has {headers}."
        )),
    }
}
