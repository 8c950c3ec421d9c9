//! `hint` and `solution`.

use super::Position;
use super::progress::Progress;
use crate::check::{Patience, Reason};
use crate::cluster;
use crate::diagnosis::{Finding, Index, Severity, diagnose};
use crate::engine::{Session, Sitting, handouts};
use crate::snapshot::{Object, within};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::{Check, FIXES_FILE, Rung, Variables};

const MOST_FINDINGS: usize = 4;

pub struct Hint {
    pub position: Position,
    pub rung: Rung,
    /// For the middle rung: what `explain` finds now, by Service, without its fix.
    pub findings: Vec<(String, Finding)>,
    /// Where it finds nothing: why the step does not pass.
    pub refusal: Option<Reason>,
}

pub struct Solution {
    pub position: Position,
    pub commands: Vec<String>,
    pub answer: Option<String>,
}

/// Each call climbs one rung, unless one is asked for.
pub async fn hint(session: &Session, named: Option<&str>, asked: Option<Rung>) -> Result<Hint> {
    let (task, attempt) = session.attempted(named, &Progress::load(session)?)?;
    let rung = asked.or(Rung::ALL.get(attempt.hints).copied()).unwrap_or(Rung::How);
    let mut hint =
        Hint { position: Position::of(session, &task, &attempt), rung, findings: Vec::new(), refusal: None };
    if rung == Rung::What {
        let cluster = cluster::open(&session.home, &session.meter).await?;
        look_into(&session.sitting(&cluster, (task, attempt.clone()))?, &mut hint).await?;
    }
    let lock = session.home.lock(&session.meter).await?;
    let mut progress = Progress::load(session)?;
    if let Some(same) = progress.attempts.get_mut(&hint.position.task.id).filter(|now| now.is_at(&attempt)) {
        same.hints = rung as usize + 1;
        progress.save(session, &lock)?;
    }
    Ok(hint)
}

async fn look_into(sitting: &Sitting<'_>, hint: &mut Hint) -> Result<()> {
    sitting.restore().await?;
    let (site, judge) = (sitting.site(), sitting.judging(None)?);
    let own = sitting.task.spec.steps.get(sitting.step()).into_iter().flat_map(|step| &step.checks);
    let named: Vec<&str> = own.filter_map(Check::service).collect();
    let (survey, sight) =
        tokio::try_join!(site.api.survey(Some(site.namespace), None), site.look(&judge.checks))?;
    let index = Index::new(&survey, None);
    for service in within(&survey.services, site.namespace)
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
    let verdict = judge.judge(&sight);
    let is_telling = |reason: &Reason| hint.findings.is_empty() && !matches!(reason, Reason::NotAnswered {});
    let certain = verdict.objections().filter(|objection| objection.patience == Patience::None);
    hint.refusal = certain.map(|objection| objection.reason.clone()).find(is_telling);
    Ok(())
}

/// The commands that `task test` runs, with today's names, and with their files written out.
pub async fn solution(session: &Session, named: Option<&str>) -> Result<Solution> {
    let attempted = session.attempted(named, &Progress::load(session)?)?;
    if !attempted.0.has_solutions() {
        return Err(Error::Usage(t!("usage-no-solution", task = attempted.0.id)));
    }
    let cluster = cluster::open(&session.home, &session.meter).await?;
    let sitting = session.sitting(&cluster, attempted)?;
    let (task, (sight, known)) = (&sitting.task, sitting.look().await?);
    let variables = Variables { namespaces: &sitting.namespaces, snapshot: &sight.snapshot, known: &known };
    let mut commands = Vec::new();
    for line in task.fixes_of(sitting.step()).solution {
        let gone = |problem| Error::SolutionOutdated { problem };
        let mut command = variables.in_text(&line.text).map_err(gone)?;
        for name in handouts::named_in(task, &line) {
            let path = handouts::fresh(task, name, &variables, &handouts::folder(session, &sitting.attempt))?
                .to_string_lossy()
                .into_owned();
            let quoted = shlex::try_quote(&path)
                .map_err(|error| task.folder.mistake(FIXES_FILE, error.to_string()))?;
            command = command.replace(&format!(" {name}"), &format!(" {quoted}"));
        }
        commands.push(command);
    }
    Ok(Solution {
        position: Position::of(session, task, &sitting.attempt),
        commands,
        answer: known.get("truth").cloned(),
    })
}
