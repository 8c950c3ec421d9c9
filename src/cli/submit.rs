//! `submit [DIR] [--task ID]...`

use std::path::{Path, PathBuf};

use super::options::ClusterFlags;
use crate::engine::Workspace;
use crate::grade::{self, GradingOptions, GradingRequest};
use crate::report::{self, Format};
use crate::support::error::{Exit, Result};

const JOBS: usize = 4;

#[derive(clap::Args)]
#[command(mut_arg("cluster", |option| option.help("The cluster to make; by default as you practised")))]
pub struct SubmitArgs {
    /// Where to write it; by default here, if this folder has an assignment.yaml, and else in ./handin
    dir: Option<PathBuf>,
    /// Only this task; can be repeated
    #[arg(long, value_name = "ID")]
    task: Vec<String>,
    /// The tasks to hand in, instead of DIR/assignment.yaml
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Run scripts of your own with your own rights, where nothing can confine them
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl SubmitArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let is_here = ["assignment.yaml", "assignment.yml"].iter().any(|name| Path::new(name).is_file());
        let request = GradingRequest {
            folder: self.dir.unwrap_or_else(|| if is_here { "." } else { "handin" }.into()),
            assignment: self.assignment,
            tasks: self.task.iter().map(|name| workspace.course.id_of(name)).collect::<Result<_>>()?,
            ..GradingRequest::default()
        };
        let mut cluster_options = self.cluster.options();
        // The instructor's cluster has none.
        cluster_options.namespace_prefix.take_if(|_| cluster_options.context.is_none());
        let grading_options = GradingOptions {
            cluster_options,
            jobs: JOBS,
            confinement: self.unconfined.then_some(crate::sandbox::Confinement::Waived),
        };
        let submitted = grade::submit(request, grading_options, workspace).await?;
        report::print(&submitted, format, &workspace.meter)?;
        Ok(submitted.grades.exit())
    }
}
