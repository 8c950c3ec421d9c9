//! Sentences on what the grades rest on, and on what waits for the instructor.

use std::collections::BTreeSet;

use super::step_name;
use crate::grade::{Confinement, GradeBasis, GradeRecord, GradeSheet, Grades, Penalty, StepMark, TaskGrade};
use crate::support::text::count;

pub fn grounds(grades: &Grades) -> Vec<String> {
    let tasks = || grades.sheets.iter().flat_map(|sheet| &sheet.tasks);
    let bases: BTreeSet<String> = tasks().filter_map(|task| task.basis.as_ref()).map(cluster).collect();
    let walls: BTreeSet<String> = tasks().filter_map(|task| task.basis.as_ref().and_then(scripts)).collect();
    let mut lines: Vec<String> = bases.into_iter().chain(walls).collect();
    let some = |number: usize, noun| (number > 0).then(|| count(number, noun));
    lines.extend(some(grades.partly_checked(), "step").map(|steps| {
        format!("{steps} passed without a check that this cluster cannot make, such as sending a request.")
    }));
    let reused = tasks().filter(|task| task.record.is_reused).count();
    lines.extend(some(reused, "task grade").map(|reused| format!("Reused from an earlier run: {reused}.")));
    if grades.rules_are_the_learners {
        lines.push(
            "This is a self-check: the submission's own folder chose the tasks and the rules.".to_owned(),
        );
    }
    lines
}

fn cluster(basis: &GradeBasis) -> String {
    let nodes = if basis.real_nodes { "real nodes" } else { "simulated nodes, which run no program" };
    format!("Graded on the {} cluster, with Kubernetes {} and {nodes}.", basis.cluster, basis.kubernetes)
}

fn scripts(basis: &GradeBasis) -> Option<String> {
    Some(match basis.confinement? {
        Confinement::Waived => "Scripts ran unconfined.".to_owned(),
        means => format!("Scripts were confined ({means})."),
    })
}

/// What was graded, when, by what and on what.
pub fn record(task: &TaskGrade) -> String {
    let GradeRecord { files_digest, graded_at, program, is_reused, .. } = &task.record;
    let parts = [
        is_reused.then(|| "Reused from an earlier run.".to_owned()),
        task.basis.as_ref().map(cluster),
        task.basis.as_ref().and_then(scripts),
        graded_at.map(|time| format!("Time: {time}.")),
        program.as_ref().map(|version| format!("Program: k8s-practice {version}.")),
        files_digest.as_ref().map(|digest| format!("Digest of the files: {digest}.")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The penalty, the overrides, and the files that were not graded.
pub fn notes(sheet: &GradeSheet) -> Vec<String> {
    let late = match sheet.adjustment.penalty {
        Penalty::Unknown if sheet.score().points.is_none() => Some(
            "Needs review: it is marked late, and nothing says by how much. Add an override with `daysLate`.",
        ),
        Penalty::None if sheet.is_late => Some("Handed in late."),
        _ => None,
    };
    late.map(str::to_owned)
        .into_iter()
        .chain(sheet.adjustment.notes.clone())
        .chain(sheet.remarks.clone())
        .collect()
}

/// As [`notes`], with why there is no grade. Steps that share a reason are told once.
pub fn for_the_instructor(sheet: &GradeSheet) -> Vec<String> {
    let mut told = BTreeSet::new();
    let open = sheet.steps().filter(|(_, step)| {
        step.mark == StepMark::Error && !step.is_uncounted() && sheet.adjustment.total.is_none()
    });
    let lines =
        open.filter(|(task, step)| told.insert(step.needs_review().then_some((&task.id, &step.reason))));
    let lines = lines.map(|(task, step)| {
        if step.needs_review() {
            format!("Needs review: {}. {}", step_name(task, step), step.reason)
        } else {
            step.reason.clone()
        }
    });
    notes(sheet).into_iter().chain(lines).collect()
}

/// How to settle what needs review.
pub fn advice(grades: &Grades) -> Option<&'static str> {
    let waits = |sheet: &GradeSheet| {
        sheet.score().points.is_none() && sheet.steps().any(|(_, step)| step.needs_review())
    };
    (grades.is_class && grades.sheets.iter().any(waits)).then_some(
        "To settle a review, put the files right, or give the points under `overrides` in the assignment. Then grade \
         again with --learner.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::samples::class;

    #[test]
    fn each_basis_is_told_once() {
        let mut grades = class(&[("ann", "P P P")]);
        for (task, confinement) in grades.sheets[0].tasks.iter_mut().zip([None, Some(Confinement::Waived)]) {
            let (cluster, kubernetes) = ("embedded".to_owned(), "1.34".to_owned());
            task.basis = Some(GradeBasis { cluster, kubernetes, real_nodes: false, confinement });
        }
        let cluster =
            "Graded on the embedded cluster, with Kubernetes 1.34 and simulated nodes, which run no program.";
        assert_eq!(grounds(&grades), [cluster, "Scripts ran unconfined."]);
    }

    #[test]
    fn each_task_to_review_is_listed_with_its_reason_and_a_fault_once() {
        assert_eq!(
            for_the_instructor(&class(&[("ann", "EE RR PR EE")]).sheets[0]),
            [
                "Because <E>.",
                "Needs review: b, step 1: step-1. Because <R>.",
                "Needs review: c, step 2: step-2. Because <R>."
            ]
        );
    }
}
