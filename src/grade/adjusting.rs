//! Applies an assignment's late penalty and overrides to the grades that the work has earned.

use super::assignment::Assignment;
use super::lateness::{self, Receipt};
use super::policy::Override;
use super::{GradeSheet, Grades, Name, Points, StepGrade, StepMark, plain};
use crate::support::text::{count, some_of};

/// The mistakes that it gives complete "assignment.yaml: ...". `receipts` go with the sheets, in their order.
/// `others` are the classmates who have no sheet in this run, whom an override may mean too.
pub fn adjust(
    grades: &mut Grades,
    rules: &Assignment,
    receipts: &[Receipt],
    others: &[(String, Option<String>)],
) -> Vec<String> {
    for (sheet, receipt) in grades.sheets.iter_mut().zip(receipts) {
        if let Some((name, id)) = &receipt.sender {
            (sheet.name, sheet.id) = (plain::line(name), id.as_deref().map(plain::line));
        }
    }
    let (mut mistakes, mut untold) = (Vec::new(), Vec::new());
    let mut own: Vec<Vec<&Override>> = vec![Vec::new(); grades.sheets.len()];
    let present = grades.sheets.iter().map(|sheet| (sheet.name.clone(), sheet.id.clone()));
    let class: Vec<_> = present.chain(others.iter().cloned()).collect();
    // Nobody gives points to themselves.
    for one in rules.overrides.iter().filter(|_| !grades.rules_are_the_learners) {
        match meant(&class, &one.learner)[..] {
            [index] => own.get_mut(index).into_iter().for_each(|own| own.push(one)),
            [] if !grades.is_class => {}
            [] => grades.notices.push(plain::line(&format!("No hand-in matches {one}, so it is not used."))),
            _ => mistakes.push(format!("{one} fits more than one learner. Name them by their id.")),
        }
    }
    let none = Receipt::default();
    for (index, (sheet, overrides)) in grades.sheets.iter_mut().zip(&own).enumerate() {
        let receipt = receipts.get(index).unwrap_or(&none);
        let has_work = sheet.steps().any(|(_, step)| step.mark != StepMark::Missing);
        if !lateness::assess(sheet, rules, receipt, overrides) && rules.late_penalty.is_some() {
            if let Some(time) = &receipt.unreadable {
                mistakes.push(format!(
                    "its latePenalty needs the time at which {} handed in, and the worksheet's `{time}` cannot be \
                     read. Download the worksheet with Moodle set to English.",
                    sheet.name
                ));
            }
            untold.extend(has_work.then(|| sheet.name.clone()));
        }
        for (position, one) in overrides.iter().enumerate() {
            if overrides[..position].iter().any(|earlier| collide(sheet, earlier, one)) {
                mistakes.push(format!("{one} sets what an earlier one has set. Keep one of them."));
            } else if let Err(problem) = apply(sheet, one) {
                mistakes.push(format!("{one} {problem}"));
            }
        }
    }
    if !untold.is_empty() && !grades.rules_are_the_learners {
        grades.notices.push(format!(
            "No late penalty is taken for {} ({}): there is no late mark, and no time to hold against a deadline. \
             Canvas marks what is late; with Moodle, set `deadline` and give the worksheet with --gradebook.",
            count(untold.len(), "hand-in"),
            some_of(&untold, 3)
        ));
    }
    mistakes
}

/// An id or an exact name goes before a name that is spelt another way.
fn meant(class: &[(String, Option<String>)], learner: &str) -> Vec<usize> {
    let all = |fits: &dyn Fn(&str, Option<&str>) -> bool| {
        (0..).zip(class).filter(|(_, (name, id))| fits(name, id.as_deref())).map(|(index, _)| index).collect()
    };
    let exact: Vec<usize> = all(&|name, id| id == Some(learner) || name == learner);
    let spelt = Name::of(learner);
    if exact.is_empty() { all(&|name, _| Name::of(name).is(&spelt)) } else { exact }
}

fn collide(sheet: &GradeSheet, one: &Override, other: &Override) -> bool {
    let covers = |one: &Override, step| one.step.as_deref().is_none_or(|name| is_step(step, name));
    let mut steps = sheet.steps().filter(|(task, _)| Some(&task.id) == one.task.as_ref());
    match &one.task {
        Some(_) => one.task == other.task && steps.any(|(_, step)| covers(one, step) && covers(other, step)),
        None => other.task.is_none() && one.points.is_some() == other.points.is_some(),
    }
}

fn is_step(step: &StepGrade, name: &str) -> bool {
    step.id == name || step.number.to_string() == name
}

fn apply(sheet: &mut GradeSheet, one: &Override) -> Result<(), String> {
    let too_many = |points, possible| format!("gives {points} points, and there are {possible}. Give fewer.");
    let what = match (one.points, &one.task) {
        (None, _) => match one.days_late {
            Some(0) => "The hand-in counts as on time".to_owned(),
            Some(days) => format!("The hand-in counts as {} late", count(days as usize, "day")),
            None => "The deadline was moved".to_owned(),
        },
        (Some(points), None) => {
            let possible = sheet.score().possible;
            if points > possible {
                return Err(too_many(points, possible));
            }
            sheet.adjustment.total = Some(points);
            format!("The total was set to {points}")
        }
        (Some(points), Some(id)) => {
            // --task may have left it out.
            let Some(task) = sheet.tasks.iter_mut().find(|task| task.id == *id) else { return Ok(()) };
            let (all, name) = (task.steps.len(), one.step.as_deref());
            let steps: Vec<_> =
                task.steps.iter_mut().filter(|step| name.is_none_or(|name| is_step(step, name))).collect();
            let possible = steps.iter().map(|step| step.worth).sum();
            let place = match (name, steps.first()) {
                (Some(name), None) => return Err(format!("names step `{name}`. {id} has steps 1 to {all}.")),
                _ if points > possible => return Err(too_many(points, possible)),
                (Some(_), Some(step)) => format!("Step {} of {id}", step.number),
                (None, _) => format!("Task {id}"),
            };
            let what = format!("{place} was set to {points} of {possible}");
            spread(steps, points, &sentence(&what, one));
            what
        }
    };
    sheet.adjustment.notes.push(sentence(&what, one));
    Ok(())
}

fn sentence(what: &str, one: &Override) -> String {
    plain::line(&format!("{what} by the instructor: {}", one.note.trim()))
}

/// Steps that had passed are filled first, so that as few as can be change their mark.
fn spread(mut steps: Vec<&mut StepGrade>, mut left: Points, reason: &str) {
    steps.sort_by_key(|step| step.mark != StepMark::Passed);
    for step in steps {
        let points = left.min(step.worth);
        left = left.less(points);
        step.mark = if points == step.worth { StepMark::Passed } else { StepMark::Failed };
        (step.given, step.code, step.reason) =
            (Some(points), Some(StepGrade::OVERRIDDEN.to_owned()), reason.to_owned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::samples::class;

    fn adjusted(rules: &str, grades: &mut Grades) -> Result<Vec<String>, String> {
        let rules = Assignment::parse(&format!("version: 1\ntasks: [a, b]\n{rules}"))?;
        let mistake = adjust(grades, &rules, &[], &[]).into_iter().next();
        mistake.map_or_else(|| Ok(grades.sheets.iter().map(|sheet| sheet.score().to_string()).collect()), Err)
    }

    #[test]
    fn an_override_for_a_classmate_stays_theirs_when_one_learner_is_graded_again() {
        let overrides = "[{learner: Ann Lee, points: 20, note: x}, {learner: Bib, points: 1, note: x}]";
        let rules = Assignment::parse(&format!("version: 1\ntasks: [a, b]\noverrides: {overrides}")).unwrap();
        let mut grades = class(&[("Lee Ann", "FF FF")]);
        adjust(&mut grades, &rules, &[], &[("Ann Lee".to_owned(), None)]);
        assert_eq!(grades.sheets[0].score().to_string(), "0/20");
        assert!(matches!(&grades.notices[..], [notice] if notice.contains("Bib")), "{:?}", grades.notices);
    }

    #[test]
    fn each_day_begun_after_the_deadlines_minute_costs_its_share() {
        let times = ["01T22:59:59Z", "01T23:00:00Z", "02T22:59:00Z", "02T23:00:00Z", "30T00:00:00Z"];
        let mut grades = class(&[("ann", "PP PP"); 5]);
        for (sheet, time) in grades.sheets.iter_mut().zip(times) {
            sheet.handed_in = format!("2026-03-{time}").parse().ok();
        }
        let scores = adjusted("deadline: 2026-03-01 23:59+01:00\nlatePenalty: 10% per day", &mut grades);
        assert_eq!(scores.unwrap(), ["20/20", "18/20", "18/20", "16/20", "0/20"]);
        assert!(!grades.sheets[0].is_late && grades.notices.is_empty());
        grades.sheets[0].is_late = true;
        let scores = adjusted("deadline: 2026-03-01 23:59+01:00\nlatePenalty: 50%", &mut grades);
        assert_eq!(scores.unwrap()[0], "10/20");
    }

    #[test]
    fn a_mark_alone_serves_a_flat_penalty_and_leaves_a_daily_one_to_the_instructor() {
        let marked = || {
            let mut grades = class(&[("ann", "PP PF"), ("bob", "PP PP"), ("cy", "PP PP")]);
            grades.sheets[..2].iter_mut().for_each(|sheet| sheet.is_late = true);
            grades
        };
        let mut flat = marked();
        assert_eq!(adjusted("latePenalty: 12.5%", &mut flat).unwrap(), ["13.13/20", "17.5/20", "20/20"]);
        assert!(flat.notices[0].contains("for 1 hand-in (cy)"), "{:?}", flat.notices);
        let daily = "latePenalty: 10% a day\noverrides: [{learner: Bob, daysLate: 3, note: mail}]";
        assert_eq!(adjusted(daily, &mut marked()).unwrap(), ["?/20", "14/20", "20/20"]);
    }

    #[test]
    fn an_override_settles_a_step_a_task_or_the_total_but_not_from_a_learners_copy() {
        let rules = "overrides:
            - {learner: ann, task: a, step: 2, points: 2.5, note: read it}
            - {learner: bob, task: b, points: 7, note: dispute}
            - {learner: cy, points: 1, note: copied}
            - {learner: nobody, points: 1, note: typo}";
        let fresh = || class(&[("ann", "PR PP"), ("bob", "MM FP"), ("cy", "PP EE")]);
        let mut grades = fresh();
        assert_eq!(adjusted(rules, &mut grades).unwrap(), ["17.5/20", "7/20", "1/20"]);
        assert_eq!(grades.sheets[1].tasks[1].steps[1].mark, StepMark::Passed);
        assert_eq!(
            grades.sheets[0].adjustment.notes,
            ["Step 2 of a was set to 2.5 of 5 by the instructor: read it"]
        );
        assert!(grades.notices[0].contains("`nobody`"));
        let mut own = Grades { rules_are_the_learners: true, ..fresh() };
        assert_eq!(adjusted(rules, &mut own).unwrap(), ["?/20", "5/20", "?/20"]);
    }

    #[test]
    fn a_mistake_is_named() {
        for (rules, problem) in [
            ("deadline: 2026-03-01", "with its offset"),
            ("deadline: 2026-03-01T23:59", "with its offset"),
            ("latePenalty: 0.1", "such as `20%`"),
            ("overrides: [{learner: bob, points: 1}]", "missing field `note`"),
            ("overrides: [{learner: bob, note: x}]", "just one of"),
            ("overrides: [{learner: bob, task: c, points: 1, note: x}]", "not under `tasks`"),
            ("overrides: [{learner: bob, task: a, step: 3, points: 1, note: x}]", "steps 1 to 2"),
            ("overrides: [{learner: bob, task: a, points: 11, note: x}]", "there are 10"),
            ("overrides: [{learner: Lee Ann, points: 1, note: x}]", "more than one learner"),
            (
                "overrides: [{learner: bob, task: a, points: 1, note: x}, {learner: Bob, task: a, step: 1, points: 1, note: x}]",
                "an earlier one",
            ),
        ] {
            let mut grades = class(&[("Ann Lee", "PP PP"), ("ann-lee", "PP PP"), ("bob", "PP PP")]);
            let said = adjusted(rules, &mut grades).unwrap_err();
            assert!(said.contains(problem), "{rules}: {said}");
        }
    }
}
