use k8s_openapi::jiff::tz::Offset;

use super::{Gradebook, Table};
use crate::grade::samples::class;

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Week 2 (70),Week 3 (71),Final Score (2026)
,,,,,Manual Posting,
    Points Possible,,,,5.00,30.00,(read only)
\"Lee, Ann\",11,ann,A,4.00,,80.00
\"Kim, Min\",12,kim1,A,,3.00,
\"Kim, Min\",13,kim2,A,,,
\"Roe, Bo\",14,bo,A,,EX,
";

const MOODLE: &str = "\
ID,Vollständiger Name,Matrikel,Status,Bewertung,Bestwertung,Workflow,Änderbar,Abgabe,Texteingabe,Bewertet,Feedback
Teilnehmer/in7,Ann Lee,4711,\"Abgegeben - Verlängert bis: Freitag, 6. März 2026, 12:00\",,\"10,00\",Offen,Ja,\"Montag, 2. März 2026, 00:30\",,-,Gut.
Teilnehmer/in8,Bo Roe,4711,Keine Abgabe,\"2,50\",\"10,00\",Offen,Ja,-,,\"Montag, 2. März 2026, 09:00\",
";

fn read(text: &str) -> Gradebook {
    Gradebook::read(text.as_bytes(), "week 3", None).unwrap()
}

fn cells(book: &Gradebook) -> Vec<&str> {
    book.learners.iter().map(|row| book.table.rows[row.index][book.grade].as_str()).collect()
}

#[test]
fn only_a_sure_match_with_a_grade_changes_a_cell() {
    let mut grades = class(&[("leeann", "PP PF"), ("x", "PP EE"), ("Min Kim", "PP PP"), ("Bo Roe", "PP PP")]);
    grades.sheets[1].id = Some("12".to_owned());
    let mut book = read(CANVAS);
    let (filled, notices) = book.fill(&grades, true);
    assert_eq!((filled, book.table.text().unwrap()), (1, CANVAS.replace("4.00,,", "4.00,22.5,")));
    let named: Vec<_> = notices.iter().map(|notice| notice.rsplit(": ").next().unwrap()).collect();
    assert_eq!(named, ["Min Kim.", "Kim, Min (13).", "x (12).", "Bo Roe."]);
}

#[test]
fn an_id_that_is_not_there_is_not_matched_by_name_nor_one_row_by_two_names() {
    let mut grades = class(&[("Ann Lee", "P"), ("bo-roe", "P"), ("Roe Bo", "P")]);
    grades.sheets[0].id = Some("99".to_owned());
    assert!(read(CANVAS).rows(&grades.sheets).iter().all(Option::is_none));
}

#[test]
fn a_groups_number_is_not_a_participants() {
    let mut grades = class(&[("Team B", "P")]);
    grades.sheets[0].id = Some("7".to_owned());
    assert!(read(&MOODLE.replace("Bo Roe,4711", "Bo Roe,Team B")).rows(&grades.sheets)[0].is_none());
}

#[test]
fn canvas_keeps_its_semicolons_and_decimal_commas() {
    let export = "LastName;FirstName;ID;Section;Other (5)\nPoints Possible;;;;1.000,00\nLee;Ann;11;A;\n";
    let mut book = read(export);
    book.fill(&class(&[("Ann Lee", "PFF")]), true);
    assert_eq!(book.table.text().unwrap(), export.replace("A;\n", "A;333,33\n"));
}

#[test]
fn a_worksheet_is_filled_in_any_language_and_keeps_the_instructors_comment() {
    let (mut book, grades) = (read(MOODLE), class(&[("Ann Lee", "PP PF")]));
    book.fill(&grades, true);
    let mut again = read(&book.table.text().unwrap());
    again.fill(&grades, true);
    assert_eq!((cells(&again), &again.table.rows), (vec!["7,5", "2,50"], &book.table.rows));
    let comment = &book.table.rows[0][11];
    assert!(
        comment.starts_with("Gut.<br>k8s-practice: Passed: 15 of 20") && comment.contains("&lt;F&gt;"),
        "{comment}"
    );

    let receipt = &book.receipts(&grades.sheets, Offset::from_hours(1).ok())[0];
    let times = [receipt.handed_in, receipt.extension].map(|time| time.unwrap().to_string());
    assert_eq!(times, ["2026-03-01T23:30:00Z", "2026-03-06T11:00:00Z"]);
}

#[test]
fn a_worksheet_that_a_spreadsheet_saved_goes_back_with_commas_and_points() {
    let mut saved = Table::read(MOODLE.as_bytes()).unwrap();
    saved.delimiter = b';';
    let mut book = read(&saved.text().unwrap());
    book.fill(&class(&[("Ann Lee", "PP PF")]), true);
    assert_eq!((cells(&book), book.table.delimiter), (vec!["7.5", "2.50"], b','));
}

#[test]
fn an_earlier_runs_cells_stay_unless_a_later_export_has_others() {
    let earlier = Table::read(CANVAS.replace("4.00,,", "4.00,9,").replace("3.00", "8").as_bytes()).unwrap();
    for (wins, expected) in [(true, ["9", "8", "", "EX"]), (false, ["9", "3.00", "", "EX"])] {
        let mut book = read(CANVAS);
        assert!(book.carry(&earlier, wins));
        assert_eq!(cells(&book), expected);
    }
    assert!(!read(&CANVAS.replace(",11,", ",21,")).carry(&earlier, true));
}

#[test]
fn a_mistake_is_named() {
    for (text, column, problem) in [
        (CANVAS.replace("Week 3", "Lab"), None, "it has `Week 2 (70)` and `Lab (71)`"),
        (CANVAS.replace("Week 2", "Week 3"), None, "several columns"),
        (CANVAS.to_owned(), Some("2026"), "no column `2026`"),
        (CANVAS.replace("30.00", "0.00"), None, "has no points"),
        (CANVAS.replace("30.00", "\"1,000\""), None, "two ways"),
        (CANVAS.replace(",13,", ",12,"), None, "two rows with the id 12"),
        (CANVAS.replace("Lee, Ann\"", "Lee\", Ann"), None, "line 4 has more cells"),
        (MOODLE.replace("10,00", "gut\nschlecht"), None, "grade type to Point"),
        (MOODLE.to_owned(), Some("x"), "Leave out --column"),
        ("a,b,c,d\n1,2,3,4".to_owned(), None, "neither"),
        ("PK\u{3}\u{4}".to_owned(), None, "workbook"),
    ] {
        let said = Gradebook::read(text.as_bytes(), "Week 3", column).unwrap_err();
        assert!(said.contains(problem), "{problem}: {said}");
    }
}
