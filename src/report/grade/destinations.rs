//! The options of `grade` that say where its reports go, and their mistakes.

use std::path::{Path, PathBuf};

use super::form::ReportForm;
use super::gradebook::GradebookFile;
use super::outlet::{Outlet, mistake};
use super::saving::Reports;
use super::{feedback, gradescope};
use crate::grade::{ChosenBy, GradeSheet, Grades, GradingPlan};
use crate::support::error::{Error, Result};

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
#[group(id = "reports")]
pub struct Destinations {
    /// Fill in Canvas's gradebook export or Moodle's grading worksheet, as NAME-filled.csv beside it
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// Canvas's column, by its title or number; by default, the one with the assignment's title
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Where to write the filled gradebook instead
    #[arg(long, value_name = "FILE", requires = "gradebook")]
    gradebook_out: Option<PathBuf>,
    /// Write a page for each learner, with only their own results
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write JUnit XML, with a test case for each step
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write what `-o json` prints
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a table, with a row for each learner
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one page of learners by tasks, where each cell opens its reasons
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the Markdown that GitHub Actions gets as its step summary
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Write Gradescope's results.json, and keep it current
    #[arg(long, value_name = "FILE", conflicts_with_all = ["class", "gradebook"])]
    gradescope: Option<PathBuf>,
}

impl Destinations {
    /// Refuses what would go wrong, before a cluster is made. `grades` are as they stand before the run.
    pub fn open(&self, plan: &GradingPlan, grades: &Grades) -> Result<Reports> {
        let official = [("--gradebook", &self.gradebook), ("--gradescope", &self.gradescope)];
        if let Some((flag, _)) =
            official.iter().find(|(_, path)| path.is_some() && plan.chooser != ChosenBy::Instructor)
        {
            return Err(Error::Usage(format!(
                "{flag} records a grade, so what was handed in may not choose the rules. Name your \
                 assignment with --assignment."
            )));
        }
        let forms = [
            (ReportForm::Junit, &self.junit),
            (ReportForm::Json, &self.json),
            (ReportForm::Csv, &self.csv),
            (ReportForm::Html, &self.html),
            (ReportForm::Summary, &self.summary),
        ];
        let named = forms.into_iter().filter_map(|(form, path)| Some((form, path.as_ref()?)));
        let book = |export: &Path| {
            GradebookFile::open(export, self.gradebook_out.as_deref(), self.column.as_deref(), plan, grades)
        };
        let mut reports = Reports {
            files: named.map(|(form, path)| Ok((form, Outlet::at(path)?))).collect::<Result<_>>()?,
            pages: self.feedback.as_ref().map_or(Ok(Vec::new()), |folder| pages(folder, &grades.sheets))?,
            gradebook: self.gradebook.as_deref().map(book).transpose()?,
            gradescope: self.gradescope.as_deref().map(Outlet::at).transpose()?,
            scope: crate::grade::RunScope {
                is_partial: plan.is_partial,
                listed: plan.rules.listed.clone(),
                takes_a_penalty: plan.rules.late_penalty.is_some(),
            },
            receipts: Vec::new(),
        };
        self.spare_the_inputs(&reports, plan)?;
        reports.check(grades)?;
        reports.receipts = match (&reports.gradebook, &reports.gradescope) {
            (Some(book), _) => book.receipts(plan, grades),
            (None, Some(results)) => gradescope::receipt(&results.path)?.into_iter().collect(),
            (None, None) => Vec::new(),
        };
        Ok(reports)
    }

    fn spare_the_inputs(&self, reports: &Reports, plan: &GradingPlan) -> Result<()> {
        let inputs = [Some(&plan.folder), plan.rules.file.as_ref(), self.gradebook.as_ref()];
        let outlets: Vec<&Outlet> = reports.outlets().collect();
        for (index, outlet) in outlets.iter().enumerate() {
            let problem = if inputs.iter().flatten().any(|input| outlet.is(input)) {
                "this run reads it, and a report never replaces an input. Name another file."
            } else if outlet.is_among_the_work(plan) {
                "it lies among the files that are graded. Name another place."
            } else if !outlet.is_stream && outlets[..index].iter().any(|other| other.path == outlet.path) {
                "it is named for two reports. Give each a file of its own."
            } else {
                continue;
            };
            return Err(mistake(&outlet.name, problem));
        }
        Ok(())
    }
}

/// Learners with one name and no id are numbered, also where only the case differs.
fn pages(folder: &Path, sheets: &[GradeSheet]) -> Result<Vec<Outlet>> {
    let names: Vec<String> = sheets.iter().map(feedback::file_name).collect();
    let page = |(index, name): (usize, &String)| {
        let path = folder.join(name);
        match names[..index].iter().filter(|other| other.to_lowercase() == name.to_lowercase()).count() {
            0 => Outlet::at(&path),
            before => Outlet::at(&path.with_extension(format!("{}.html", before + 1))),
        }
    };
    names.iter().enumerate().map(page).collect()
}
