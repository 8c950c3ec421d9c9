//! `grade DIR [--task ID]... [--junit FILE]`

use std::path::PathBuf;

use super::options::ClusterOptions;
use super::signals::{tidy, until_interrupted};
use crate::grade::{self, Grading, LONGEST_TIME_LIMIT, Plan, Request};
use crate::practice::Session;
use crate::report::{self, Destinations, Format};
use crate::support::error::{Error, Exit, Result};

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Grade {
    /// The submission: a folder for each task, named by its id
    dir: PathBuf,
    /// Write a skeleton to fill in, with an assignment and a GitHub workflow
    #[arg(long, conflicts_with_all = ["class", "reports"])]
    init: bool,
    /// The published Action, for the workflow that --init writes
    #[arg(long, value_name = "OWNER/REPO@REF", value_parser = action, requires = "init")]
    action: Option<String>,
    /// DIR holds a submission for each learner
    #[arg(long)]
    class: bool,
    /// Only this task; can be repeated
    #[arg(long, value_name = "ID")]
    task: Vec<String>,
    /// The tasks, weights and pass mark, instead of DIR/assignment.yaml
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Run no script, for work that is not trusted: a script is code that runs as you
    #[arg(long)]
    manifests_only: bool,
    /// Refuse to grade on a cluster that cannot send requests
    #[arg(long)]
    require_traffic: bool,
    /// How long one script may run; by default, the assignment's limit or 60
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=LONGEST_TIME_LIMIT))]
    time_limit: Option<u64>,
    /// How many tasks to grade at once; at most 8 without --context
    #[arg(short, long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=128))]
    jobs: u8,
    #[command(flatten)]
    cluster: ClusterOptions,
    #[command(flatten)]
    reports: Destinations,
}

impl Grade {
    /// It meets signals itself, since an interrupted run still has its reports to write.
    pub async fn run(self, session: &Session, format: Format) -> Result<Exit> {
        let Self { dir, class, task, assignment, manifests_only, require_traffic, time_limit, .. } = self;
        let request = Request {
            folder: dir,
            is_class: class,
            assignment,
            tasks: task,
            time_limit,
            manifests_only,
            require_traffic,
        };
        let meter = &session.meter;
        if self.init {
            report::print(&grade::init(&request, self.action.as_deref(), session)?, format, meter)?;
            return Ok(Exit::Passed);
        }
        let plan = Plan::make(&request, session)?;
        self.reports.prepare()?;
        let grading = Grading::new(&plan, session, self.cluster.wish())?;
        let is_interrupted = match until_interrupted(grading.run(self.jobs.into())).await {
            Err(Error::Interrupted) => true,
            outcome => outcome.map(|()| false)?,
        };
        let grades = grading.grades();
        let (written, printed) = (self.reports.write(&grades, meter), report::print(&grades, format, meter));
        // The result has been printed, and JSON allows no second document.
        let failure = written.and(printed).err().inspect(|error| meter.error(&error.to_string()));
        if is_interrupted {
            tidy(session).await;
            meter.error(&Error::Interrupted.to_string());
            return Ok(Exit::Interrupted);
        }
        Ok(failure.map_or(grades.exit(), |error| error.exit()))
    }
}

fn action(text: &str) -> std::result::Result<String, &'static str> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "/@._-".contains(c));
    let has_parts = text.split_once('@').is_some_and(|(name, tag)| name.contains('/') && !tag.is_empty());
    if is_plain && has_parts { Ok(text.to_owned()) } else { Err("write it as OWNER/REPO@REF") }
}
