//! The gradebook that a course's site exported, filled in so that the site takes it back.

mod canvas;
mod dates;
mod file;
mod moodle;
#[cfg(test)]
mod tests;

use k8s_openapi::jiff::tz::Offset;

pub use file::GradebookFile;

use super::table::Table;
use crate::grade::{GradeSheet, Grades, Name, Points, Receipt, plain};
use crate::support::text::{count, some_of};

const MOST_NAMED: usize = 50;
/// Canvas's cells for a learner who is excused, and for one who was not given the assignment.
const NOT_TO_BE_GRADED: [&str; 2] = ["EX", "N/A"];

#[derive(Clone, Debug)]
struct Gradebook {
    table: Table,
    learners: Vec<Row>,
    /// The column that is filled.
    grade: usize,
    maximum: Points,
    has_decimal_comma: bool,
    /// `None` for Canvas.
    worksheet: Option<moodle::Worksheet>,
}

#[derive(Clone, Debug)]
struct Row {
    /// Among the table's rows.
    index: usize,
    id: String,
    name: String,
}

impl Gradebook {
    /// The error completes "FILE: ...".
    fn read(bytes: &[u8], title: &str, column: Option<&str>) -> Result<Self, String> {
        let table = Table::read(bytes)?;
        let book = match canvas::id_column(&table) {
            Some(ids) => canvas::read(table, ids, title, column)?,
            None if !moodle::is_worksheet(&table) => {
                return Err("it is neither Canvas's gradebook, which begins with the columns Student and ID, nor \
                            Moodle's grading worksheet, whose rows begin with a participant's number. Export one of \
                            those."
                    .to_owned());
            }
            None if column.is_some() => {
                return Err(
                    "it is Moodle's worksheet, which is for one assignment. Leave out --column.".to_owned()
                );
            }
            None => moodle::read(table)?,
        };
        let is_repeated =
            |row: &&Row| book.learners.iter().any(|other| other.id == row.id && other.index < row.index);
        match book.learners.iter().find(is_repeated) {
            Some(row) => Err(format!("it has two rows with the id {}. Export it again.", row.id)),
            None => Ok(book),
        }
    }

    /// For each sheet, its row. A name counts only for a sheet without an id, and only if nobody else could be meant.
    fn rows(&self, sheets: &[GradeSheet]) -> Vec<Option<&Row>> {
        let is_free = |row: &&Row| sheets.iter().all(|sheet| sheet.id.as_ref() != Some(&row.id));
        let names: Vec<_> = self.learners.iter().map(|row| (row, Name::of(&row.name))).collect();
        let find = |sheet: &GradeSheet| {
            let own = Name::of(&sheet.name);
            if let Some(id) = &sheet.id {
                // Moodle names a group's folder by the group's number, which may be a stranger's too.
                let is_a_group = || {
                    self.worksheet.is_some()
                        && self.table.rows.iter().flatten().any(|cell| *cell == sheet.name)
                };
                let (row, name) = names.iter().find(|(row, _)| row.id == *id)?;
                return (name.is(&own) || !is_a_group()).then_some(*row);
            }
            let mut rows = names.iter().filter(|(row, name)| name.is(&own) || row.id == sheet.name);
            rows.next().filter(|_| rows.next().is_none()).map(|(row, _)| *row).filter(is_free)
        };
        let found: Vec<Option<&Row>> = sheets.iter().map(find).collect();
        let is_unique =
            |row: &&Row| found.iter().flatten().filter(|other| other.index == row.index).count() == 1;
        found.iter().map(|row| row.filter(is_unique)).collect()
    }

    fn receipts(&self, sheets: &[GradeSheet], offset: Option<Offset>) -> Vec<Receipt> {
        let receipt = |row: Option<&Row>| {
            Some(self.worksheet?.receipt(&self.table.rows[row?.index], self.grade, offset))
        };
        self.rows(sheets).into_iter().map(|row| receipt(row).unwrap_or_default()).collect()
    }

    /// Takes over what an earlier run has filled in; `wins` where both have a value. Gives whether all of it had a place.
    fn carry(&mut self, earlier: &Table, wins: bool) -> bool {
        let (ids, columns): (usize, Vec<usize>) = match self.worksheet {
            Some(worksheet) => (0, [self.grade].into_iter().chain(worksheet.comments).collect()),
            None => (
                canvas::id_column(&self.table).unwrap_or_default(),
                canvas::assignments(&self.table).into_iter().map(|(index, ..)| index).collect(),
            ),
        };
        let header = &self.table.header;
        let in_earlier = |column: usize| earlier.header.iter().position(|other| *other == header[column]);
        let Some(old_ids) = in_earlier(ids) else { return false };
        let mut is_whole = earlier.header.iter().all(|old| header.contains(old));
        for old in earlier.rows.iter().filter(|old| !old[old_ids].trim().is_empty()) {
            let Some(row) = self.table.rows.iter_mut().find(|row| row[ids].trim() == old[old_ids].trim())
            else {
                is_whole = false;
                continue;
            };
            for (column, cell) in
                columns.iter().filter_map(|column| Some((*column, &old[in_earlier(*column)?])))
            {
                if !cell.trim().is_empty() && (wins || row[column].trim().is_empty()) {
                    row[column].clone_from(cell);
                }
            }
        }
        is_whole
    }

    /// Gives how many cells it has filled, and what the instructor should know of the others.
    fn fill(&mut self, grades: &Grades, is_whole_class: bool) -> (usize, Vec<String>) {
        let rows: Vec<Option<usize>> =
            self.rows(&grades.sheets).iter().map(|row| row.map(|row| row.index)).collect();
        let (mut unmatched, mut ungraded, mut excused, mut filled) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for (sheet, row) in grades.sheets.iter().zip(&rows) {
            match (row.map(|index| &mut self.table.rows[index]), sheet.score().points) {
                (None, _) => unmatched.push(sheet.label()),
                (_, None) => ungraded.push(sheet.label()),
                (Some(cells), _)
                    if NOT_TO_BE_GRADED.contains(&cells[self.grade].trim().to_uppercase().as_str()) =>
                {
                    excused.push(sheet.label());
                }
                (Some(cells), Some(points)) => {
                    let number = points.scaled(sheet.score().possible, self.maximum).to_string();
                    cells[self.grade] =
                        if self.has_decimal_comma { number.replace('.', ",") } else { number };
                    if let Some(column) = self.worksheet.and_then(|worksheet| worksheet.comments) {
                        cells[column] = moodle::comment(&cells[column], grades, sheet);
                    }
                    filled += 1;
                }
            }
        }
        let absent = self.learners.iter().filter(|row| is_whole_class && !rows.contains(&Some(row.index)));
        let absent = absent.map(|row| format!("{} ({})", row.name, row.id)).collect();
        let notice = |(names, noun, what): (Vec<String>, &str, &str)| {
            let text = format!("{} {what}: {}.", count(names.len(), noun), some_of(&names, MOST_NAMED));
            (!names.is_empty()).then(|| plain::line(&text))
        };
        let notices = [
            (unmatched, "hand-in", "matched no row of the gradebook, or more than one. Enter by hand"),
            (absent, "row", "of the gradebook matched no hand-in, and stayed unchanged"),
            (ungraded, "cell", "of the gradebook stayed unchanged, for lack of a grade"),
            (excused, "cell", "of the gradebook stayed EX or N/A"),
        ];
        (filled, notices.into_iter().filter_map(notice).collect())
    }
}
