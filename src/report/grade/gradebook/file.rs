//! The export that is read, and the file beside it that is written.

use std::path::{Path, PathBuf};

use super::{Gradebook, canvas, moodle};
use crate::grade::{Grades, GradingPlan, Receipt, plain};
use crate::report::grade::outlet::{Outlet, mistake};
use crate::report::grade::table::Table;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::meter::Meter;
use crate::support::text::{count, some_of};

const LARGEST_MIB: u64 = 16;

pub struct GradebookFile {
    book: Gradebook,
    export: PathBuf,
    pub outlet: Outlet,
}

impl GradebookFile {
    /// `grades` are as they stand before the run.
    pub fn open(
        export: &Path,
        filled: Option<&Path>,
        column: Option<&str>,
        plan: &GradingPlan,
        grades: &Grades,
    ) -> Result<Self> {
        let left_out =
            plan.rules.listed.iter().filter(|id| grades.tasks().iter().all(|task| task.id != **id));
        if left_out.clone().next().is_some() {
            return Err(Error::Usage(format!(
                "A gradebook takes the grade for the whole assignment, and --task leaves out {}. Grade without --task.",
                some_of(left_out, 3)
            )));
        }
        let book = files::read_input(export, LARGEST_MIB)
            .and_then(|bytes| Gradebook::read(&bytes, &grades.title, column))
            .map_err(|problem| mistake(export, &problem))?;
        if book.rows(&grades.sheets).iter().all(Option::is_none) {
            let learners = some_of(grades.sheets.iter().map(crate::grade::GradeSheet::label), 3);
            let problem = format!(
                "none of its rows matches {learners}. Export it from the same assignment as the hand-ins."
            );
            return Err(mistake(export, &problem));
        }
        let mut sibling = export.file_stem().unwrap_or_default().to_owned();
        sibling.push("-filled.csv");
        let outlet = Outlet::at(filled.unwrap_or(&export.with_file_name(sibling)))?;
        Ok(Self { book, export: export.to_owned(), outlet })
    }

    pub fn check(&self) -> Result<()> {
        self.earlier().map(drop)
    }

    pub fn receipts(&self, plan: &GradingPlan, grades: &Grades) -> Vec<Receipt> {
        self.book.receipts(&grades.sheets, plan.rules.deadline.map(|deadline| deadline.offset))
    }

    pub fn notices(&self, grades: &Grades, is_whole_class: bool) -> Vec<String> {
        self.book.clone().fill(grades, is_whole_class).1
    }

    pub fn write(&self, grades: &Grades, meter: &Meter) -> Result<()> {
        let mut book = self.book.clone();
        // A later export has what was changed on the site since.
        let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let wins = changed(&self.outlet.path) >= changed(&self.export);
        if !self.earlier().is_ok_and(|earlier| earlier.is_none_or(|earlier| book.carry(&earlier, wins))) {
            self.outlet.set_aside(meter)?;
        }
        let (filled, _) = book.fill(grades, false);
        self.outlet.write(book.table.text())?;
        meter.note(&plain::line(&format!(
            "Wrote {} out of {} into column `{}` of {}.{}",
            count(filled, "grade"),
            book.maximum,
            book.table.header[book.grade],
            self.outlet.name.display(),
            if filled > 0 { " Upload that file." } else { "" }
        )));
        Ok(())
    }

    fn earlier(&self) -> Result<Option<Table>> {
        let is_alike = |table: &Table| match self.book.worksheet {
            Some(_) => moodle::is_worksheet(table),
            None => canvas::id_column(table).is_some(),
        };
        let read =
            |bytes: Vec<u8>| Table::read(&bytes).ok().filter(is_alike).ok_or_else(|| self.outlet.foreign());
        self.outlet.contents()?.map(read).transpose()
    }
}
