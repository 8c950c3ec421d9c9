//! Writes the reports of `grade`, each over the grades that it holds already.

use std::fs::OpenOptions;
use std::io::{self, Write};

use super::earlier::Earlier;
use super::form::ReportForm;
use super::gradebook::GradebookFile;
use super::outlet::{Outlet, mistake};
use super::{github, gradescope};
use crate::grade::{Grades, Receipt, RunScope, plain};
use crate::support::error::{Error, Result};
use crate::support::meter::Meter;
use crate::support::text::count;

pub struct Reports {
    pub(super) files: Vec<(ReportForm, Outlet)>,
    /// One for each learner, or none.
    pub(super) pages: Vec<Outlet>,
    pub(super) gradebook: Option<GradebookFile>,
    pub(super) gradescope: Option<Outlet>,
    pub(super) scope: RunScope,
    /// What the worksheet or Gradescope says of each hand-in.
    pub receipts: Vec<Receipt>,
}

/// What becomes of a file's contents.
enum Fate {
    Replaced,
    Merged(Grades),
    SetAside,
}

impl Reports {
    pub(super) fn outlets(&self) -> impl Iterator<Item = &Outlet> {
        let files = self.files.iter().map(|(_, outlet)| outlet).chain(&self.pages);
        files.chain(self.gradebook.iter().map(|book| &book.outlet)).chain(&self.gradescope)
    }

    pub(super) fn check(&self, grades: &Grades) -> Result<()> {
        for (form, outlet) in &self.files {
            self.fate(*form, outlet, grades)?;
        }
        for (outlet, own) in self.pages(grades) {
            self.fate(ReportForm::Feedback, outlet, &own)?;
        }
        if let Some(outlet) = &self.gradescope
            && outlet.contents()?.is_some_and(|bytes| !gradescope::is_results(&bytes))
        {
            return Err(outlet.foreign());
        }
        self.gradebook.as_ref().map_or(Ok(()), GradebookFile::check)?;
        self.outlets().try_for_each(Outlet::prepare)
    }

    /// The points so far, which are written next, would take the place of a finished grade.
    pub fn begin(&self, meter: &Meter) -> Result<()> {
        match &self.gradescope {
            Some(outlet) if outlet.contents()?.is_some_and(|bytes| gradescope::is_final(&bytes)) => {
                outlet.set_aside(meter)
            }
            _ => Ok(()),
        }
    }

    /// Gradescope reads its file when the time is up, however far the run has come.
    pub fn keep_current(&self, grades: impl FnOnce() -> Grades) -> Result<()> {
        let Some(outlet) = self.gradescope.as_ref().filter(|outlet| !outlet.is_stream) else { return Ok(()) };
        gradescope::document(&grades()).map_or_else(|| outlet.remove(), |text| outlet.write(Ok(text)))
    }

    /// After a run that could not begin, whose points so far would be recorded as a zero.
    pub fn withdraw(&self) -> Result<()> {
        self.gradescope.as_ref().map_or(Ok(()), Outlet::remove)
    }

    /// Who has no place in the gradebook, and which of its rows get no grade.
    pub fn notices(&self, grades: &Grades) -> Vec<String> {
        let is_whole_class = grades.is_class && !self.scope.is_partial;
        self.gradebook.iter().flat_map(|book| book.notices(grades, is_whole_class)).collect()
    }

    /// One report that cannot be written does not cost the others.
    pub fn write(&self, grades: &Grades, meter: &Meter) -> Result<()> {
        let mut outcomes = Vec::new();
        outcomes.extend(self.gradescope.iter().map(|outlet| tell_gradescope(outlet, grades, meter)));
        outcomes.extend(self.gradebook.iter().map(|book| book.write(grades, meter)));
        outcomes.extend(self.files.iter().map(|(form, outlet)| self.save(*form, outlet, grades, meter)));
        outcomes.extend(
            self.pages(grades).map(|(outlet, own)| self.save(ReportForm::Feedback, outlet, &own, meter)),
        );
        outcomes.push(tell_github(grades));
        outcomes.into_iter().collect()
    }

    fn pages(&self, grades: &Grades) -> impl Iterator<Item = (&Outlet, Grades)> {
        let own = |sheet| Grades { is_class: false, ..grades.of_one(sheet) };
        self.pages.iter().zip(grades.sheets.iter().map(own))
    }

    fn save(&self, form: ReportForm, outlet: &Outlet, grades: &Grades, meter: &Meter) -> Result<()> {
        // If it has changed during the run, neither its contents nor the run's grades are given up.
        let merged = match self.fate(form, outlet, grades).unwrap_or(Fate::SetAside) {
            Fate::Replaced => None,
            Fate::SetAside => outlet.set_aside(meter).map(|()| None)?,
            Fate::Merged(merged) => Some(merged),
        };
        let all = merged.as_ref().unwrap_or(grades);
        outlet.write(form.draw(all))?;
        let finished = |grades: &Grades| {
            grades
                .sheets
                .iter()
                .flat_map(|sheet| &sheet.tasks)
                .filter(|task| task.score().points.is_some())
                .count()
        };
        let kept = finished(all).saturating_sub(finished(grades));
        if kept > 0 && form != ReportForm::Feedback {
            let (name, kept) = (outlet.name.display(), count(kept, "task grade"));
            meter.note(&plain::line(&format!("{name} keeps {kept} from earlier runs.")));
        }
        Ok(())
    }

    fn fate(&self, form: ReportForm, outlet: &Outlet, grades: &Grades) -> Result<Fate> {
        let Some(bytes) = outlet.contents()? else { return Ok(Fate::Replaced) };
        // A class's report must not shrink to the few who are graded again.
        let refusal = |holds: &str| {
            let problem = format!(
                "it holds {holds}, so this run cannot add to it. Use the class's --assignment with `--class DIR \
                 --learner NAME`, or grade the whole class, or name another file."
            );
            Err(mistake(&outlet.name, &problem))
        };
        let is_part = self.scope.is_partial || !grades.is_class;
        match form.read(&bytes, grades) {
            Earlier::Foreign => Err(outlet.foreign()),
            Earlier::Opaque if is_part && grades.is_class => refusal("grades that cannot be read back"),
            Earlier::Opaque => Ok(Fate::SetAside),
            Earlier::Grades(earlier) => match grades.over(&earlier, &self.scope) {
                Ok(merged) => Ok(Fate::Merged(merged)),
                Err(misfit) if is_part && earlier.is_class => refusal(misfit),
                Err(_) if grades.supersedes(&earlier) => Ok(Fate::Replaced),
                Err(_) => Ok(Fate::SetAside),
            },
        }
    }
}

fn tell_gradescope(outlet: &Outlet, grades: &Grades, meter: &Meter) -> Result<()> {
    if let Some(text) = gradescope::document(grades) {
        return outlet.write(Ok(text));
    }
    meter.warn(&format!("{} is not written, so that Gradescope records no score.", outlet.name.display()));
    outlet.remove()
}

fn tell_github(grades: &Grades) -> Result<()> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    if let Some(workspace) = crate::report::workflow::workspace() {
        // The runner reads both streams, and standard output may have to be one JSON document.
        let _ = io::stderr().write_all(github::annotations(grades, workspace.as_ref()).as_bytes());
    }
    let append = |name, draw: fn(&Grades) -> String| {
        let Some(path) = variable(name) else { return Ok(()) };
        let file = OpenOptions::new().create(true).append(true).open(&path);
        file.and_then(|mut file| file.write_all(draw(grades).as_bytes()))
            .map_err(Error::file("write", path.as_ref()))
    };
    append("GITHUB_STEP_SUMMARY", github::summary).and(append("GITHUB_OUTPUT", github::outputs))
}
