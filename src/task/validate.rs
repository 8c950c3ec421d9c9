//! What a task's files must agree on, beyond their own shapes.

use std::collections::BTreeSet;

use serde_json::Value;

use super::prose::DEBRIEF;
use super::variables::check_spelling;
use super::{Action, Check, Expect, FIXES_FILE, PROSE_FILE, SPEC_FILE, Task};
use crate::snapshot::Protocol;
use crate::support::error::Result;
use crate::support::text::is_dns_label;

type Problem = std::result::Result<(), String>;

pub(super) fn validate(task: &Task) -> Result<()> {
    let in_file = |path: &str, found: Problem| found.map_err(|problem| task.folder.mistake(path, problem));
    for action in &task.spec.start {
        match action {
            Action::Apply(path) => in_file(
                path,
                task.manifests(path)?.iter().try_for_each(|manifest| check_spelling(&manifest.body)),
            )?,
            Action::Patch { object, merge } => {
                in_file(SPEC_FILE, check_spelling(&serde_json::json!([object.name, merge])))?;
            }
            Action::Delete(object) => in_file(SPEC_FILE, check_spelling(&Value::from(object.name.as_str())))?,
            Action::Wait(_) => {}
        }
    }
    let manifests = task.start_manifests()?;
    let pods: Vec<&str> =
        manifests.iter().filter(|manifest| manifest.kind == "Pod").map(|pod| pod.name.as_str()).collect();
    in_file(SPEC_FILE, steps(task, &pods))?;
    in_file(PROSE_FILE, prose(task))?;
    in_file(FIXES_FILE, fixes(task))
}

fn require(holds: bool, problem: impl FnOnce() -> String) -> Problem {
    if holds { Ok(()) } else { Err(problem()) }
}

fn steps(task: &Task, pods: &[&str]) -> Problem {
    require(is_dns_label(&task.id), || {
        "the folder's name becomes a namespace, so it takes only a-z, 0-9 and -".to_owned()
    })?;
    require(!task.spec.steps.is_empty(), || "it has no step".to_owned())?;
    let mut step_ids = BTreeSet::from([DEBRIEF]);
    for (index, step) in task.spec.steps.iter().enumerate() {
        require(step_ids.insert(&step.id), || format!("the step id `{}` is taken", step.id))?;
        require(!step.checks.is_empty(), || {
            format!("step `{}` has no check, so it could not fail", step.id)
        })?;
        let checks = task.checks(index);
        let mut check_ids = BTreeSet::new();
        for own in &checks {
            require(check_ids.insert(&own.id), || format!("the check id `{}` is taken", own.id))?;
            check(own, &checks, pods).map_err(|problem| format!("check `{}` {problem}", own.id))?;
        }
    }
    Ok(())
}

fn check(check: &Check, beside: &[&Check], pods: &[&str]) -> Problem {
    match &check.expect {
        Expect::BackedBy(backed) => {
            require(!backed.workloads.is_empty(), || "names no workload".to_owned())?;
            require(backed.workloads.iter().all(|backend| backend.replicas > 0), || {
                "would pass with no replicas".to_owned()
            })?;
            require(backed.headless || !backed.ports.is_empty(), || "names no port".to_owned())
        }
        Expect::Traffic(traffic) => {
            let leads_the_way = |other: &&Check| {
                matches!(&other.expect, Expect::BackedBy(backed) if backed.service == traffic.service
                    && !backed.headless
                    && backed.ports.iter().any(|port| port.protocol == Protocol::Tcp))
            };
            require(beside.iter().any(leads_the_way), || {
                format!(
                    "needs a backedBy check on Service {}, with a cluster IP and a TCP port",
                    traffic.service
                )
            })?;
            require(pods.contains(&traffic.from.as_str()), || {
                format!("sends from pod {}, which the start does not apply", traffic.from)
            })
        }
    }
}

fn prose(task: &Task) -> Problem {
    require(!task.prose.title.is_empty(), || "it has no `# Title`".to_owned())?;
    let wanted: Vec<&str> = task.spec.steps.iter().map(|step| step.id.as_str()).chain([DEBRIEF]).collect();
    for section in &wanted {
        require(!task.prose.brief(section).is_empty(), || format!("it has no text under `## {section}`"))?;
    }
    task.prose.sections.keys().try_for_each(|section| {
        require(wanted.contains(&section.as_str()), || format!("`## {section}` names no step"))
    })
}

fn fixes(task: &Task) -> Problem {
    for step in &task.spec.steps {
        let solved = task.fixes.steps.get(&step.id).is_some_and(|fixes| !fixes.solution.is_empty());
        require(solved, || format!("step `{}` has no solution", step.id))?;
    }
    for (id, fixes) in &task.fixes.steps {
        require(task.spec.steps.iter().any(|step| step.id == *id), || format!("`{id}` names no step"))?;
        for fix in &fixes.right {
            require(fix.code.is_none(), || format!("the right fix `{}` has a code", fix.name))?;
        }
        for fix in &fixes.wrong {
            require(fix.code.is_some(), || format!("the wrong fix `{}` names no code", fix.name))?;
        }
        let lines = fixes.right.iter().chain(&fixes.wrong).flat_map(|fix| &fix.run).chain(&fixes.solution);
        check_spelling(&lines.flat_map(|line| line.arguments.clone()).collect())?;
    }
    Ok(())
}
