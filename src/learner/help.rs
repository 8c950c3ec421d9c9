//! `hint`.

use super::Position;
use super::progress::Progress;
use crate::check::{Patience, Reason};
use crate::cluster;
use crate::diagnosis::{Finding, Index, Severity, diagnose};
use crate::engine::{TaskRun, Workspace};
use crate::snapshot::{Object, within};
use crate::support::error::Result;
use crate::task::{Check, HintLevel};

const MOST_FINDINGS: usize = 4;

pub struct Hint {
    pub position: Position,
    pub level: HintLevel,
    /// For the middle level: what `explain` finds now, by Service, without its fix.
    pub findings: Vec<(String, Finding)>,
    /// Where it finds nothing: why the step does not pass.
    pub refusal: Option<Reason>,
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
        (same.hints, same.effort.saw_hint) = (level as usize + 1, true);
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
    let is_telling = |reason: &Reason| {
        hint.findings.is_empty() && !matches!(reason, Reason::NotAnswered {} | Reason::NoVerifier {})
    };
    let certain = verdict.objections().filter(|objection| objection.patience == Patience::None);
    hint.refusal = certain.map(|objection| objection.reason.clone()).find(is_telling);
    Ok(())
}
