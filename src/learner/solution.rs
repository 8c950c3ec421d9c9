//! `solution`, and `act`, which it prints for what kubectl has no command for.

use super::Position;
use super::error::LearnerError;
use super::progress::Progress;
use crate::cluster;
use crate::engine::act::{Performed, perform};
use crate::engine::{TaskRun, Workspace, handouts};
use crate::support::error::{Error, Result};
use crate::support::invocation::respell;
use crate::support::language::t;
use crate::task::{Action, FIXES_FILE, FixLine, NodeCommand, Variables, quoted};

pub struct Solution {
    pub position: Position,
    pub commands: Vec<String>,
    /// The text of each script that one of them runs.
    pub scripts: Vec<String>,
    pub answer: Option<String>,
}

/// The commands that `task test` runs, with today's names, and with their files written out.
pub async fn solution(workspace: &Workspace, named: Option<&str>) -> Result<Solution> {
    let attempted = workspace.attempted(named, &Progress::load(workspace)?)?;
    if !attempted.0.has_solutions() {
        return Err(Error::Usage(t!("usage-no-solution", task = attempted.0.id)));
    }
    if attempted.1.step(&attempted.0).is_some_and(|step| !attempted.0.has_a_solution(step)) {
        return Err(Error::Usage(t!("usage-no-runnable-solution", task = attempted.0.id)));
    }
    let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
    let task_run = workspace.task_run(&cluster, attempted)?;
    let (task, (observations, known)) = (&task_run.task, task_run.look().await?);
    let variables =
        Variables { namespaces: &task_run.namespaces, snapshot: &observations.snapshot, known: &known };
    let lines = task.fixes_of(task_run.step()).solution;
    let lock = workspace.home.lock(&workspace.meter).await?;
    let mut progress = Progress::load(workspace)?;
    if let Some(same) = progress.attempts.get_mut(&task.id).filter(|own| own.is_under_way()) {
        same.effort.saw_solution = true;
        progress.save(workspace, &lock)?;
    }
    Ok(Solution {
        position: Position::of(workspace, task, &task_run.attempt),
        commands: lines
            .iter()
            .map(|line| command(workspace, &task_run, &variables, line))
            .collect::<Result<_>>()?,
        scripts: task_run
            .task_client()
            .script_texts(lines.iter().filter_map(|line| line.action()?.script()))
            .await?,
        answer: known.get("truth").cloned(),
    })
}

fn command(
    workspace: &Workspace,
    task_run: &TaskRun,
    variables: &Variables,
    line: &FixLine,
) -> Result<String> {
    let (task, gone) = (&task_run.task, |problem| LearnerError::SolutionOutdated { problem });
    let written = |name: &str| {
        let path = handouts::fresh(task, name, variables, &handouts::folder(workspace, &task_run.attempt))?;
        Result::Ok(path.to_string_lossy().into_owned())
    };
    let own =
        |name: &str| handouts::folder(workspace, &task_run.attempt).join(name).to_string_lossy().into_owned();
    let action = match line {
        FixLine::Kubectl(line) => {
            let mut command = variables.in_text(&line.text).map_err(gone)?;
            for name in handouts::named_in(task, line) {
                let path = written(name)?;
                let quoted = shlex::try_quote(&path)
                    .map_err(|error| task.folder.mistake(FIXES_FILE, error.to_string()))?;
                command = command.replace(&format!(" {name}"), &format!(" {quoted}"));
            }
            return Ok(command);
        }
        FixLine::Action(Action::Apply(name)) => Action::Apply(written(name)?),
        FixLine::Action(Action::Kustomize(folder)) => Action::Kustomize(own(folder)),
        FixLine::Action(Action::Copy { from, to }) => Action::Copy { from: written(from)?, to: own(to) },
        FixLine::Action(helm @ Action::Helm(_)) => {
            let word = |word: String| match task.folder.get(&word) {
                _ if task.is_a_handed_out_folder(&word) || task.is_in_a_handed_out_folder(&word) => {
                    Ok(quoted(&own(&word)))
                }
                Some(_) => written(&word).map(|path| quoted(&path)),
                None => Ok(quoted(&word)),
            };
            let words = variables.fill(helm).map_err(gone)?.helm_words().into_iter().map(word);
            let (words, namespace) = (words.collect::<Result<Vec<_>>>()?.join(" "), &task_run.namespaces.own);
            return Ok(format!("{} {words} --namespace {namespace}", respell("k8s-practice helm")));
        }
        FixLine::Action(Action::OnNode(own)) if !own.command.concat().trim().contains(char::is_control) => {
            let NodeCommand { node, command } = variables.fill(own).map_err(gone)?;
            let script = match &command[..] {
                [shell, flag, script] if shell == "sh" && flag == "-c" => script.trim().to_owned(),
                words => words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "),
            };
            return Ok(format!(
                "{} --node {} -- -c {}",
                respell("k8s-practice shell"),
                quoted(&node),
                quoted(&script)
            ));
        }
        FixLine::Action(action) => variables.fill(action).map_err(gone)?,
    };
    let own = || format!("{} {} {}", respell("k8s-practice act"), task.id, action.as_argument());
    Ok(action.as_kubectl(&task_run.namespaces.own).unwrap_or_else(own))
}

/// With the learner's rights, as their kubectl has them.
pub async fn act(workspace: &Workspace, id: &str, action: &Action) -> Result<Performed> {
    let attempted = workspace.attempted(Some(id), &Progress::load(workspace)?)?;
    let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
    let task_run = workspace.task_run(&cluster, attempted)?;
    perform(task_run.task_client().into(), action).await
}
