//! `task new|import|check|test|schema`

use std::path::{Path, PathBuf};

use super::options::ClusterFlags;
use crate::author::{self, Coverage, Order};
use crate::check::{self, Reason};
use crate::engine::{Course, Workspace};
use crate::report::{self, Created, Format, Reviewed};
use crate::support::error::{Error, Exit, Result};
use crate::support::files;
use crate::support::meter::Meter;
use crate::support::text::is_dns_label;
use crate::task::template::{self, Schema};
use crate::task::{self, Folder, Mistake};

#[derive(clap::Subcommand)]
pub enum TaskCommand {
    /// Make a task to start from, which passes its own test
    New {
        /// The folder to make, in --tasks if that is given; its name is the task's id
        folder: PathBuf,
    },
    /// Make tasks of a course of scripts, without running any of them
    Import {
        /// The folder of the course, or of one of its tasks
        #[arg(value_name = "SRC")]
        source: PathBuf,
        /// The folder for the tasks; what it holds already is left as it is
        out: PathBuf,
    },
    /// Find the mistakes in tasks, without a cluster
    Check(Chosen),
    /// Prove tasks on a throwaway cluster: each fix has to get the verdict that it claims
    Test(Test),
    /// Print the JSON Schema of one of a task's files, for an editor
    Schema {
        /// task, fixes, course or variants
        #[arg(default_value_t)]
        file: Schema,
    },
}

#[derive(clap::Args)]
pub struct Chosen {
    /// Ids, or folders that are or hold tasks; by default, every task of the course
    #[arg(value_name = "TASK|DIR")]
    names: Vec<String>,
}

#[derive(clap::Args)]
pub struct Test {
    #[command(flatten)]
    chosen: Chosen,
    /// Which fixes to try
    #[arg(long, value_enum, default_value_t)]
    only: Coverage,
    /// For a task with a draw; by default, enough numbers to draw every fault
    #[arg(long = "seed", value_name = "N")]
    seeds: Vec<u64>,
    /// Try this variant, in place of the task as it is written
    #[arg(long = "variant", value_name = "N")]
    variants: Vec<u64>,
    /// How many namespaces to work in side by side
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    jobs: u16,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl TaskCommand {
    pub async fn run(self, workspace: &Workspace, consent: bool, format: Format) -> Result<Exit> {
        match self {
            Self::New { folder } => create(&folder, format, &workspace.meter),
            Self::Import { source, out } => import(&source, &out, format, &workspace.meter),
            Self::Schema { file } => report::write(&format!("{:#}\n", file.json())).map(|_| Exit::Passed),
            Self::Check(chosen) => {
                let folders = chosen.folders(workspace, consent)?;
                let tasks = folders.len();
                let mistakes: Vec<_> = folders
                    .into_iter()
                    .flat_map(|(id, folder)| {
                        task::review(&id, folder, &Reason::built_in_codes(), check::kinds_read)
                    })
                    .chain(chosen.course_mistakes(workspace)?)
                    .collect();
                let exit = if mistakes.is_empty() { Exit::Passed } else { Exit::BadInput };
                report::print(&Reviewed { tasks, mistakes }, format, &workspace.meter).map(|()| exit)
            }
            Self::Test(Test { chosen, only, seeds, variants, jobs, cluster }) => {
                let tasks = chosen
                    .folders(workspace, consent)?
                    .into_iter()
                    .map(|(id, folder)| task::Task::parse(&id, folder));
                let order = Order {
                    tasks: tasks.collect::<Result<_>>()?,
                    scope: only,
                    seeds,
                    variants,
                    jobs: jobs.into(),
                };
                let proof = author::prove(workspace, &order, &cluster.options()).await?;
                report::print(&proof, format, &workspace.meter).map(|()| proof.exit())
            }
        }
    }
}

impl Chosen {
    /// Of each course that is checked as a whole.
    fn course_mistakes(&self, workspace: &Workspace) -> Result<Vec<Mistake>> {
        let mut all = if self.names.is_empty() { workspace.course.mistakes.clone() } else { Vec::new() };
        for folder in self.names.iter().map(Path::new).filter(|path| path.is_dir()) {
            all.extend(Course::in_folder(folder)?.mistakes);
        }
        Ok(all)
    }

    /// Each with its task's id.
    fn folders(&self, workspace: &Workspace, consent: bool) -> Result<Vec<(String, Folder)>> {
        let all_of = |course: &Course| {
            course.ids().map(|id| Ok((id.to_owned(), course.folder(id)?))).collect::<Result<Vec<_>>>()
        };
        let named = |name: &String| {
            if Path::new(name).is_dir() {
                all_of(&Course::in_folder(Path::new(name))?.trusting(consent))
            } else {
                Ok(vec![(name.clone(), workspace.course.folder(name)?)])
            }
        };
        if self.names.is_empty() {
            all_of(&workspace.course)
        } else {
            Ok(self.names.iter().map(named).collect::<Result<Vec<_>>>()?.concat())
        }
    }
}

pub fn import(source: &Path, out: &Path, format: Format, meter: &Meter) -> Result<Exit> {
    report::print(&author::import::import(source, out)?, format, meter).map(|()| Exit::Passed)
}

pub fn create(folder: &Path, format: Format, meter: &Meter) -> Result<Exit> {
    if !folder.file_name().and_then(|name| name.to_str()).is_some_and(is_dns_label) {
        let problem = "A task's folder names its namespace, so its name takes only a-z, 0-9 and -";
        return Err(Error::Usage(format!("{problem}: not {}.", folder.display())));
    }
    if folder.symlink_metadata().is_ok() {
        return Err(Error::Usage(format!(
            "{} exists, and is left as it is. Choose another name.",
            folder.display()
        )));
    }
    let all = template::files();
    files::create_folder_with(folder, &all)?;
    let files = all.iter().map(|(name, _)| *name).filter(|name| !name.starts_with('.')).collect();
    report::print(&Created { folder: folder.to_owned(), files }, format, meter).map(|()| Exit::Passed)
}
