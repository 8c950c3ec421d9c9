//! Moodle's offline grading worksheet. Its headers are in the site's language, so the columns are found by their
//! order and by what they hold.

use k8s_openapi::jiff::tz::Offset;

use super::{Gradebook, Row, dates};
use crate::grade::{GradeSheet, Grades, Points, Receipt, plain};
use crate::report::grade::table::{Table, number};
use crate::report::grade::{html, reasons, standing, step_name};

/// What a comment holds before this is the instructor's own.
const SIGNATURE: &str = "k8s-practice: ";
/// With its markup it still fits into a spreadsheet's cell.
const LONGEST_COMMENT: usize = 6000;

/// The columns that not every worksheet has.
#[derive(Clone, Copy, Debug)]
pub struct Worksheet {
    handed_in: Option<usize>,
    pub comments: Option<usize>,
}

/// The number in `Participant 12`, whatever the word is.
pub fn participant(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|number| !number.is_empty() && word.chars().any(char::is_alphabetic))
}

pub fn is_worksheet(table: &Table) -> bool {
    table.column(0).next().and_then(participant).is_some()
}

pub fn read(mut table: Table) -> Result<Gradebook, String> {
    let row = |(index, cells): (usize, &Vec<String>)| {
        Some(Row { index, id: participant(&cells[0])?.to_owned(), name: cells[1].trim().to_owned() })
    };
    let learners: Vec<Row> = table.rows.iter().enumerate().filter_map(row).collect();
    let cells = |column: usize| {
        let rows = learners.iter().map(|row| &table.rows[row.index]);
        rows.map(move |cells| cells.get(column).map_or("", |cell| cell.trim()))
    };
    // The grade, the maximum, which is the same for all, and a word: whether it can be changed.
    let maximum_in = |column: usize| {
        let maximum = number(cells(column).next()?).filter(|maximum| *maximum > Points::default())?;
        let fits = cells(column - 1).all(|cell| cell.is_empty() || number(cell).is_some())
            && cells(column).all(|cell| number(cell) == Some(maximum))
            && cells(column + 1).all(|cell| cell.starts_with(char::is_alphabetic));
        fits.then_some((column, maximum))
    };
    let (column, maximum) = (3..table.header.len()).rev().find_map(maximum_in).ok_or(
        "it has no column of numeric grades with one maximum for all beside it. In Moodle, set the \
         assignment's grade type to Point, download the grading worksheet again, and leave its columns as they are.",
    )?;
    let mut times = (column + 2..table.header.len()).filter(|column| cells(*column).all(dates::is_time_cell));
    let (handed_in, graded) = match (times.next(), times.next()) {
        (None, _) => {
            return Err(
                "it lacks the times of the last changes, without which Moodle does not take it. Download \
                        the grading worksheet again."
                    .to_owned(),
            );
        }
        (Some(graded), None) => (None, graded),
        (handed_in, Some(graded)) => (handed_in, graded),
    };
    let comments = Some(graded + 1).filter(|column| *column < table.header.len());
    // A spreadsheet's decimal comma need not be the site's, and every site reads a point.
    let has_decimal_comma = table.delimiter == b',' && cells(column).any(|cell| cell.contains(','));
    if table.delimiter != b',' {
        table.rows.iter_mut().for_each(|row| row[column - 1] = row[column - 1].replace(',', "."));
        table.delimiter = b',';
    }
    let worksheet = Some(Worksheet { handed_in, comments });
    Ok(Gradebook { table, learners, grade: column - 1, maximum, has_decimal_comma, worksheet })
}

impl Worksheet {
    /// Its times name no zone, so without the deadline's `offset` they tell nothing.
    pub fn receipt(self, cells: &[String], grade: usize, offset: Option<Offset>) -> Receipt {
        let time = |text: &str| offset?.to_timestamp(dates::read(text)?).ok();
        let written =
            self.handed_in.map(|column| cells[column].trim()).filter(|cell| cell.contains(char::is_numeric));
        let handed_in = written.and_then(time);
        // The status is a list, and the only time in it is that of an extension.
        let status =
            || cells[..grade].iter().filter(|cell| cell.contains(" - ")).flat_map(|cell| cell.split(" - "));
        Receipt {
            handed_in,
            unreadable: written.filter(|_| offset.is_some() && handed_in.is_none()).map(plain::line),
            extension: status().find_map(time),
            is_late: status().any(|part| part.trim_end().ends_with(" late")),
            ..Receipt::default()
        }
    }
}

/// Moodle shows it as HTML.
pub fn comment(before: &str, grades: &Grades, sheet: &GradeSheet) -> String {
    let steps = sheet.steps().map(|(task, step)| {
        let why = if step.points() == Some(step.worth) { String::new() } else { reasons(step).join(" ") };
        format!("{} ({}) {why}", step_name(task, step), step.score()).trim_end().to_owned()
    });
    let lines = [standing(grades, sheet)].into_iter().chain(sheet.adjustment.notes.clone()).chain(steps);
    let text =
        plain::shortened(&lines.chain(sheet.remarks.clone()).collect::<Vec<_>>().join("\n"), LONGEST_COMMENT);
    let own = before.split(SIGNATURE).next().unwrap_or_default().trim().trim_end_matches("<br>");
    let gap = if own.is_empty() { "" } else { "<br>" };
    format!("{own}{gap}{SIGNATURE}{}", html::escaped(&text).replace('\n', " <br>"))
}
