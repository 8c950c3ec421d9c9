//! `hint` and `solution`.

use super::Position;
use super::error::LearnerError;
use super::progress::Progress;
use crate::check::{Patience, Reason};
use crate::cluster;
use crate::diagnosis::{Finding, Index, Severity, diagnose};
use crate::engine::{TaskRun, Workspace, handouts};
use crate::snapshot::{Object, within};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::{Check, FIXES_FILE, HintLevel, Variables};

const MOST_FINDINGS: usize = 4;

pub struct Hint {
    pub position: Position,
    pub level: HintLevel,
    /// For the middle level: what `explain` finds now, by Service, without its fix.
    pub findings: Vec<(String, Finding)>,
    /// Where it finds nothing: why the step does not pass.
    pub refusal: Option<Reason>,
}

pub struct Solution {
    pub position: Position,
    pub commands: Vec<String>,
    pub answer: Option<String>,
}

/// Each call climbs one level, unless one is asked for.
pub async fn hint(workspace: &Workspace, named: Option<&str>, asked: Option<HintLevel>) -> Result<Hint> {
    let (task, attempt) = workspace.attempted(named, &Progress::load(workspace)?)?;
    let level = asked.or(HintLevel::ALL.get(attempt.hints).copied()).unwrap_or(HintLevel::How);
    let mut hint = Hint {
        position: Position::of(workspace, &task, &attempt),
        level,
        findings: Vec::new(),
        refusal: None,
    };
    if level == HintLevel::What {
        let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
        look_into(&workspace.task_run(&cluster, (task, attempt.clone()))?, &mut hint).await?;
    }
    let lock = workspace.home.lock(&workspace.meter).await?;
    let mut progress = Progress::load(workspace)?;
    if let Some(same) = progress.attempts.get_mut(&hint.position.task.id).filter(|now| now.is_at(&attempt)) {
        same.hints = level as usize + 1;
        progress.save(workspace, &lock)?;
    }
    Ok(hint)
}

async fn look_into(task_run: &TaskRun<'_>, hint: &mut Hint) -> Result<()> {
    task_run.restore().await?;
    let (task_client, judge) = (task_run.task_client(), task_run.judging(None)?);
    let own = task_run.task.spec.steps.get(task_run.step()).into_iter().flat_map(|step| &step.checks);
    let named: Vec<&str> = own.filter_map(Check::service).collect();
    let (survey, observations) =
        tokio::try_join!(task_client.api.survey(Some(task_client.namespace), None), judge.observe())?;
    let index = Index::new(&survey, None);
    for service in within(&survey.services, task_client.namespace)
        .filter(|service| named.is_empty() || named.contains(&service.name()))
    {
        let faults = diagnose(service, &index, None, None)
            .findings
            .into_iter()
            .filter(|finding| finding.severity != Severity::Note);
        hint.findings
            .extend(faults.map(|finding| (service.name().to_owned(), Finding { fix: None, ..finding })));
    }
    hint.findings.truncate(MOST_FINDINGS);
    let verdict = judge.judge(&observations);
    let is_telling = |reason: &Reason| hint.findings.is_empty() && !matches!(reason, Reason::NotAnswered {});
    let certain = verdict.objections().filter(|objection| objection.patience == Patience::None);
    hint.refusal = certain.map(|objection| objection.reason.clone()).find(is_telling);
    Ok(())
}

/// The commands that `task test` runs, with today's names, and with their files written out.
pub async fn solution(workspace: &Workspace, named: Option<&str>) -> Result<Solution> {
    let attempted = workspace.attempted(named, &Progress::load(workspace)?)?;
    if !attempted.0.has_solutions() {
        return Err(Error::Usage(t!("usage-no-solution", task = attempted.0.id)));
    }
    let cluster = cluster::open(&workspace.home, &workspace.meter).await?;
    let task_run = workspace.task_run(&cluster, attempted)?;
    let (task, (observations, known)) = (&task_run.task, task_run.look().await?);
    let variables =
        Variables { namespaces: &task_run.namespaces, snapshot: &observations.snapshot, known: &known };
    let mut commands = Vec::new();
    for line in task.fixes_of(task_run.step()).solution {
        let gone = |problem| LearnerError::SolutionOutdated { problem };
        let mut command = variables.in_text(&line.text).map_err(gone)?;
        for name in handouts::named_in(task, &line) {
            let path =
                handouts::fresh(task, name, &variables, &handouts::folder(workspace, &task_run.attempt))?
                    .to_string_lossy()
                    .into_owned();
            let quoted = shlex::try_quote(&path)
                .map_err(|error| task.folder.mistake(FIXES_FILE, error.to_string()))?;
            command = command.replace(&format!(" {name}"), &format!(" {quoted}"));
        }
        commands.push(command);
    }
    Ok(Solution {
        position: Position::of(workspace, task, &task_run.attempt),
        commands,
        answer: known.get("truth").cloned(),
    })
}
