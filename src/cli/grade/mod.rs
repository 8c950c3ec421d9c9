//! `grade DIR [--task ID]... [--junit FILE]`

mod choice;
mod init;
mod place;

use super::signals::{tidy, until_interrupted};
use crate::engine::Workspace;
use crate::grade::{Grading, GradingPlan};
use crate::report::{self, Destinations, Format};
use crate::support::error::{Error, Exit, Result};

#[derive(clap::Args)]
#[command(mut_arg("cluster", |option| option.help("The cluster to make; by default kind")))]
pub struct GradeArgs {
    #[command(flatten)]
    choice: choice::SubmissionFlags,
    #[command(flatten)]
    init: init::InitFlags,
    #[command(flatten)]
    place: place::GradingFlags,
    /// Reuse no grade of an unfinished run
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    reports: Destinations,
}

impl GradeArgs {
    /// It meets signals itself, since an interrupted run still has its reports to write.
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let (request, meter) = (self.choice.request(), &workspace.meter);
        if self.init.init {
            return self.init.run(&request, self.place.unconfined, workspace, format);
        }
        let plan = GradingPlan::make(&request, workspace)?;
        if self.place.open {
            return self.place.open(&plan, workspace).await;
        }
        let begin = if self.fresh { Grading::fresh } else { Grading::new };
        let mut grading = begin(&plan, workspace, self.place.grading_options())?;
        let reports = self.reports.open(&plan, &grading.grades())?;
        grading.receive(reports.receipts.clone())?;
        reports.begin(meter)?;
        let changed = || {
            if let Err(error) = reports.keep_current(|| grading.grades()) {
                meter.warn(&error.to_string());
            }
        };
        changed();
        let is_interrupted = match until_interrupted(grading.run_telling(&changed)).await {
            Ok(()) => false,
            Err(Error::Interrupted) => true,
            Err(error) => return reports.withdraw().and(Err(error)),
        };
        let mut grades = grading.grades();
        grades.notices.extend(reports.notices(&grades));
        let (written, printed) = (reports.write(&grades, meter), report::print(&grades, format, meter));
        // The result has been printed, and JSON allows no second document.
        let failure = written.and(printed).err().inspect(|error| meter.error(&error.to_string()));
        if is_interrupted {
            tidy(workspace).await;
            meter.error(&Error::Interrupted.to_string());
            return Ok(Exit::Interrupted);
        }
        Ok(failure.map_or(grades.exit(), |error| error.exit()))
    }
}
