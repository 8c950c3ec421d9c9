//! One page for one learner, with their own results and nobody else's.

use std::fmt::{self, Write};

use super::grounds::{grounds, notes};
use super::html::{self, escaped};
use super::standing;
use crate::grade::{GradeSheet, Grades};
use crate::support::text::sha256;

pub const BODY: &str = r#"<body class="feedback">"#;
/// In characters, which take up to four of a name's 255 bytes.
const LONGEST_NAME: usize = 50;

/// It depends on this learner alone, so that grading them again finds the same page.
pub fn file_name(sheet: &GradeSheet) -> String {
    let whole = sheet.id.as_ref().map_or_else(|| sheet.name.clone(), |id| format!("{}_{id}", sheet.name));
    let is_safe = |c: char| c.is_alphanumeric() || " _-".contains(c);
    let safe: String = whole.chars().take(LONGEST_NAME).map(|c| if is_safe(c) { c } else { '_' }).collect();
    if safe == whole {
        format!("{safe}.html")
    } else {
        format!("{safe}_{}.html", &sha256(whole.as_bytes())[..8])
    }
}

pub fn document(grades: &Grades) -> String {
    let mut page = html::head(&grades.title);
    // Writing to a string cannot fail.
    let _ = grades.sheets.first().map(|sheet| draw(grades, sheet, &mut page));
    page
}

fn draw(grades: &Grades, sheet: &GradeSheet, page: &mut String) -> fmt::Result {
    writeln!(page, "{BODY}\n<h1>{}</h1>\n<p>{}</p>", escaped(&grades.title), escaped(&sheet.label()))?;
    writeln!(page, "<p><b>{}</b></p>", standing(grades, sheet))?;
    html::paragraphs("", &notes(sheet), page)?;
    html::paragraphs("quiet", &grounds(grades), page)?;
    for task in &sheet.tasks {
        writeln!(page, "<article><h2>{}</h2>", escaped(&task.title))?;
        writeln!(page, r#"<p class="quiet">{}, {}</p>"#, escaped(&task.id), task.score())?;
        html::steps(task, page)?;
        writeln!(page, "</article>")?;
    }
    writeln!(page, "</html>")
}
