//! The options of `grade` that say whose work is graded, and by which rules.

use std::path::PathBuf;

use crate::grade::{GradingRequest, LONGEST_TIME_LIMIT};

#[derive(clap::Args)]
pub struct SubmissionFlags {
    /// One learner's folder or zip, with a folder for each task
    dir: PathBuf,
    /// DIR is the zip that Moodle or Canvas gave, or has a folder or zip for each learner
    #[arg(long)]
    class: bool,
    /// Only this task; can be repeated
    #[arg(long, value_name = "ID")]
    task: Vec<String>,
    /// Only this learner of the class; can be repeated
    #[arg(long, value_name = "NAME_OR_ID", requires = "class")]
    learner: Vec<String>,
    /// The tasks, weights and pass mark, instead of DIR/assignment.yaml
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Run no script
    #[arg(long)]
    manifests_only: bool,
    /// Refuse to grade on a cluster that cannot send requests
    #[arg(long)]
    require_traffic: bool,
    /// How long one script may run; by default, the assignment's limit or 60
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=LONGEST_TIME_LIMIT))]
    time_limit: Option<u64>,
}

impl SubmissionFlags {
    pub fn request(self) -> GradingRequest {
        let Self { dir, class, task, learner, assignment, manifests_only, require_traffic, time_limit } =
            self;
        GradingRequest {
            folder: dir,
            is_class: class,
            assignment,
            tasks: task,
            learners: learner,
            time_limit,
            manifests_only,
            require_traffic,
        }
    }
}
