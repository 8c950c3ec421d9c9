//! Grades as a CSV table (RFC 4180). A cell without a grade is empty, never zero.

use super::earlier::Earlier;
use super::table::{BYTE_ORDER_MARK, Table, number};
use crate::grade::{Adjustment, GradeSheet, Grades, Penalty, Points, StepGrade, StepMark, TaskGrade};

const FIRST: &str = "learner";
const TOTALS: [&str; 4] = ["points", "possible", "percent", "result"];
/// Only where some learner has one of them.
const EXTRAS: [&str; 3] = ["id", "late", "note"];

pub fn document(grades: &Grades) -> String {
    let has_extras = grades.sheets.iter().flat_map(extras).any(|cell| !cell.is_empty());
    let tasks = grades.tasks().iter().map(|task| task.id.as_str());
    let header =
        [FIRST].into_iter().chain(tasks).chain(TOTALS).chain(EXTRAS.into_iter().filter(|_| has_extras));
    let rows = grades.sheets.iter().map(|sheet| {
        let extras = extras(sheet).into_iter().filter(|_| has_extras).map(|cell| text(&cell));
        row(grades, sheet).into_iter().chain(extras).collect()
    });
    let rows = [header.map(str::to_owned).collect()].into_iter().chain(rows);
    // Without the mark, Excel misreads names that are not ASCII.
    rows.fold(BYTE_ORDER_MARK.to_owned(), |text, cells: Vec<String>| text + &cells.join(",") + "\r\n")
}

fn row(grades: &Grades, sheet: &GradeSheet) -> Vec<String> {
    let score = sheet.score();
    let numbers = sheet.tasks.iter().map(|task| task.score().points);
    let numbers = numbers.chain([score.points, Some(score.possible), score.percent()]);
    let number = |points: Option<Points>| points.map(|points| points.to_string()).unwrap_or_default();
    [text(&sheet.name)]
        .into_iter()
        .chain(numbers.map(number))
        .chain([grades.mark(sheet).to_string()])
        .collect()
}

fn extras(sheet: &GradeSheet) -> [String; 3] {
    let late = if sheet.is_late { "late" } else { "" };
    [sheet.id.clone().unwrap_or_default(), late.to_owned(), sheet.adjustment.notes.join(" ")]
}

fn is_formula(part: &str) -> bool {
    part.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Quotes do not keep a spreadsheet from running a formula; an apostrophe does.
fn text(cell: &str) -> String {
    // In some locales a spreadsheet begins a new cell at a semicolon.
    let parts =
        cell.split(';').map(|part| if is_formula(part) { format!("'{part}") } else { part.to_owned() });
    format!("\"{}\"", parts.collect::<Vec<_>>().join(";").replace('"', "\"\""))
}

fn unguarded(cell: &str) -> String {
    let parts =
        cell.split(';').map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part));
    parts.collect::<Vec<_>>().join(";")
}

/// The grades serve only to draw this table again, since it has no steps.
pub fn read(bytes: &[u8], now: &Grades) -> Earlier {
    let Ok(table) = Table::read(bytes) else { return Earlier::Foreign };
    let totals = table.header.windows(TOTALS.len()).position(|headers| headers == TOTALS);
    let Some(totals) = totals.filter(|_| table.header[0] == FIRST) else { return Earlier::Foreign };
    let rest = &table.header[totals + TOTALS.len()..];
    let sheets = table.rows.iter().map(|cells| sheet(&table.header[1..totals], cells, now));
    match sheets.collect::<Option<Vec<_>>>().filter(|_| rest.is_empty() || rest == EXTRAS) {
        None => Earlier::Opaque,
        Some(sheets) => Earlier::Grades(Grades {
            title: now.title.clone(),
            pass_mark: now.pass_mark,
            is_class: sheets.len() > 1,
            sheets,
            ..Grades::default()
        }),
    }
}

fn sheet(ids: &[String], cells: &[String], now: &Grades) -> Option<GradeSheet> {
    let (tasks, [points, possible, _, _, extras @ ..]) = cells.get(1..)?.split_at_checked(ids.len())? else {
        return None;
    };
    let read = |cell: &str| if cell.is_empty() { Some(None) } else { number(cell).map(Some) };
    // Only the sum of the tasks' worth is written. Those of this run have theirs, and one other takes the rest.
    let known =
        |id: &String| now.tasks().iter().find(|task| task.id == *id).map(|task| task.score().possible);
    let mut worth: Vec<Points> = ids.iter().map(|id| known(id).unwrap_or_default()).collect();
    let other = ids.iter().position(|id| known(id).is_none()).unwrap_or_default();
    *worth.get_mut(other)? = Points::default();
    worth[other] = number(possible)?.less(worth.iter().copied().sum());
    let task = |((id, cell), worth): ((&String, &String), Points)| {
        let given = read(cell)?;
        let mark = if given.is_some() { StepMark::Failed } else { StepMark::Error };
        let steps = vec![StepGrade { worth, mark, given, ..StepGrade::default() }];
        Some(TaskGrade { id: id.clone(), steps, ..TaskGrade::default() })
    };
    let extra = |index: usize| extras.get(index).filter(|cell| !cell.is_empty()).map(|cell| unguarded(cell));
    let total = read(points)?;
    let penalty = if total.is_some() { Penalty::None } else { Penalty::Unknown };
    Some(GradeSheet {
        name: unguarded(cells.first()?),
        id: extra(0),
        is_late: extra(1).is_some(),
        tasks: ids.iter().zip(tasks).zip(worth).map(task).collect::<Option<_>>()?,
        adjustment: Adjustment { total, penalty, notes: extra(2).into_iter().collect(), days_late: None },
        ..GradeSheet::default()
    })
}
