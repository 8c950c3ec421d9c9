//! `verify [TASK]` and `answer TEXT...`

use std::path::Path;

use super::options::TaskName;
use crate::check::Outcome;
use crate::engine::Workspace;
use crate::exam;
use crate::learner;
use crate::report::{self, Format};
use crate::support::error::{Error, Exit, Result};
use crate::support::language::{Language, t};
use crate::support::{files, text};

#[derive(clap::Args)]
pub struct AnswerArgs {
    /// Your answer; a list goes in any order, and - reads it from standard input
    #[arg(required = true, value_name = "TEXT")]
    words: Vec<String>,
    /// The task's id; by default, the one that was started last
    #[arg(long)]
    pub task: Option<String>,
}

impl AnswerArgs {
    pub async fn run(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let answer = self.text().await?;
        run(&TaskName { task: self.task }, Some(&answer), workspace, format).await
    }

    /// In an exam, where it is judged later.
    pub async fn note(self, workspace: &Workspace, format: Format) -> Result<Exit> {
        let exam = exam::answer(workspace, self.text().await?).await?;
        workspace.meter.note(&t!("exam-answer-noted"));
        report::print(&exam, format, &workspace.meter).map(|()| Exit::Passed)
    }

    async fn text(&self) -> Result<String> {
        let mut answer = self.words.join(" ");
        if answer == "-" {
            // On another thread, so that Ctrl-C still works while standard input is awaited.
            let read = tokio::task::spawn_blocking(|| text::decode(&files::read_input(Path::new("-"), 1)?));
            let bad = |problem| Error::BadFile { file: t!("place-stdin"), problem };
            answer = read.await.map_err(|_| Error::Interrupted)?.map_err(bad)?;
        }
        Ok(answer)
    }
}

pub async fn run(
    name: &TaskName,
    answer: Option<&str>,
    workspace: &Workspace,
    format: Format,
) -> Result<Exit> {
    Language::prepare();
    let verified = learner::verify(workspace, name.task.as_deref(), answer).await?;
    report::print(&verified, format, &workspace.meter)?;
    Ok(match verified.verdict.outcome() {
        Outcome::Passed => Exit::Passed,
        Outcome::Failed => Exit::NotSolved,
        Outcome::CouldNotCheck => Exit::CouldNotCheck,
    })
}
