//! Lays a run's grades over those that a report holds already, so that no finished grade is lost.

use super::{GradeSheet, Grades, Penalty, StepGrade, StepMark, TaskGrade};

/// How much of the assignment a run covers.
#[derive(Clone, Debug, Default)]
pub struct RunScope {
    /// Only some learners or tasks were asked for.
    pub is_partial: bool,
    /// All the tasks of the assignment's file, if there is one.
    pub listed: Vec<String>,
    pub takes_a_penalty: bool,
}

impl Grades {
    /// The error says why the two do not fit into one report. It completes "it holds ...".
    pub fn over(&self, earlier: &Self, scope: &RunScope) -> Result<Self, &'static str> {
        if let Some(misfit) = self.misfit(earlier, scope) {
            return Err(misfit);
        }
        let mut sheets = earlier.sheets.clone();
        for sheet in &self.sheets {
            match self.place_of(sheet, earlier) {
                Some(index) => sheets[index] = sheet.over(&earlier.sheets[index], scope),
                None => sheets.push(sheet.clone()),
            }
        }
        let mut columns: Vec<&TaskGrade> = earlier.tasks().iter().collect();
        columns.extend(self.tasks().iter().filter(|task| task_of(earlier.tasks(), &task.id).is_none()));
        for sheet in &mut sheets {
            let own = |column: &&TaskGrade| task_of(&sheet.tasks, &column.id).cloned();
            sheet.tasks =
                columns.iter().map(|column| own(column).unwrap_or_else(|| left_out(column))).collect();
        }
        Ok(Self { is_class: self.is_class || earlier.is_class, sheets, ..self.clone() })
    }

    /// Whether it has a grade for all that `earlier` has one for, so that it may simply take its place.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        let finished = |task: &&TaskGrade| task.mark() != StepMark::Error;
        earlier.sheets.iter().all(|old| {
            let new = earlier.place_of(old, self).filter(|_| self.title == earlier.title);
            let tasks = new.map_or(&[][..], |index| &self.sheets[index].tasks);
            old.tasks
                .iter()
                .filter(finished)
                .all(|task| task_of(tasks, &task.id).as_ref().is_some_and(finished))
        })
    }

    fn misfit(&self, earlier: &Self, scope: &RunScope) -> Option<&'static str> {
        let (new, old) = (self.tasks(), earlier.tasks());
        let is_reweighted = |task: &TaskGrade| {
            task_of(old, &task.id).is_some_and(|old| old.score().possible != task.score().possible)
        };
        let is_dropped = |task: &TaskGrade| {
            let is_listed = scope.listed.is_empty() || scope.listed.contains(&task.id);
            task_of(new, &task.id).is_none() && !(scope.is_partial && is_listed)
        };
        let is_added = |task: &TaskGrade| task_of(old, &task.id).is_none();
        let has_others = earlier.sheets.iter().any(|sheet| earlier.place_of(sheet, self).is_none());
        if earlier.is_class && self.rules_are_the_learners {
            Some("a class's grades, for which a learner's own folder does not set the rules")
        } else if earlier.rules_are_the_learners && !self.rules_are_the_learners {
            Some("a learner's self-check")
        } else if self.title != earlier.title {
            Some("the grades of an assignment with another title")
        } else if new.iter().any(is_reweighted) || old.iter().any(is_dropped) {
            Some("grades for other tasks or weights")
        } else if has_others && new.iter().any(is_added) {
            Some("grades for fewer tasks")
        } else if has_others && !earlier.is_class && !self.is_class {
            Some("another learner's grades")
        } else {
            None
        }
    }

    /// Where one of its learners is among `others`: by id, or else by a name that is unique in both.
    fn place_of(&self, sheet: &GradeSheet, others: &Self) -> Option<usize> {
        let by_id = others.sheets.iter().position(|other| other.id.is_some() && other.id == sheet.id);
        by_id.or_else(|| {
            let is_namesake = |other: &GradeSheet| other.name == sheet.name;
            let is_unique = |grades: &Self| grades.sheets.iter().filter(|one| is_namesake(one)).count() == 1;
            let index = others.sheets.iter().position(is_namesake)?;
            let has_two_ids = sheet.id.is_some() && others.sheets[index].id.is_some();
            (!has_two_ids && is_unique(self) && is_unique(others)).then_some(index)
        })
    }
}

impl GradeSheet {
    fn over(&self, earlier: &Self, scope: &RunScope) -> Self {
        // A total is never made of two hand-ins.
        if self.score().points.is_none() && earlier.score().points.is_some() {
            let mut sheet = earlier.clone();
            sheet.tasks.iter_mut().for_each(|task| task.record.is_reused = true);
            return sheet;
        }
        let mut sheet = Self { id: self.id.clone().or_else(|| earlier.id.clone()), ..self.clone() };
        // Only a run with Moodle's worksheet knows the times.
        let is_untold = self.handed_in.is_none() && self.adjustment.days_late.is_none() && !self.is_late;
        if is_untold && earlier.handed_in.is_some() && scope.is_partial && scope.takes_a_penalty {
            let (now, then) = (&mut sheet.adjustment, &earlier.adjustment);
            (sheet.is_late, sheet.handed_in) = (earlier.is_late, earlier.handed_in);
            (now.days_late, now.penalty) = (then.days_late, then.penalty);
            now.notes.extend(then.notes.first().filter(|_| then.penalty != Penalty::None).cloned());
        }
        for old in &earlier.tasks {
            match sheet.tasks.iter_mut().find(|task| task.id == old.id) {
                None => {
                    let notes = &mut sheet.adjustment.notes;
                    notes.extend(
                        old.steps.iter().filter(|step| step.is_overridden()).map(|step| step.reason.clone()),
                    );
                    notes.dedup();
                    sheet.tasks.push(old.clone());
                }
                Some(task) if task.mark() == StepMark::Error && old.mark() != StepMark::Error => {
                    *task = old.clone();
                    task.record.is_reused = true;
                }
                Some(_) => {}
            }
        }
        sheet
    }
}

fn task_of<'a>(tasks: &'a [TaskGrade], id: &str) -> Option<&'a TaskGrade> {
    tasks.iter().find(|task| task.id == id)
}

fn left_out(model: &TaskGrade) -> TaskGrade {
    let step = |step: &StepGrade| StepGrade {
        id: step.id.clone(),
        number: step.number,
        worth: step.worth,
        code: Some("left-out".to_owned()),
        reason: "No run has graded this task for this learner yet.".to_owned(),
        ..StepGrade::default()
    };
    let steps = model.steps.iter().map(step).collect();
    TaskGrade { id: model.id.clone(), title: model.title.clone(), steps, ..TaskGrade::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::samples::class;

    fn merged(new: &Grades, is_partial: bool) -> Result<String, &'static str> {
        let earlier = class(&[("ann", "PP PF"), ("bob", "FF EE")]);
        let grades = new.over(&earlier, &RunScope { is_partial, ..RunScope::default() })?;
        Ok(grades
            .sheets
            .iter()
            .map(|sheet| format!("{} {}", sheet.name, sheet.score()))
            .collect::<Vec<_>>()
            .join(", "))
    }

    #[test]
    fn only_a_finished_grade_replaces_a_finished_grade() {
        for (new, is_partial, all) in [
            (&[("bob", "PP PP")][..], true, "ann 15/20, bob 20/20"),
            (&[("ann", "FF II"), ("bob", "EE PP")], false, "ann 15/20, bob 10/20"),
            (&[("cy", "PP MM")], false, "ann 15/20, bob ?/20, cy 10/20"),
            (&[("ann", "- PP"), ("cy", "- PP")], true, "ann 20/20, bob ?/20, cy ?/20"),
        ] {
            assert_eq!(merged(&class(new), is_partial).unwrap(), all);
        }
    }

    #[test]
    fn a_run_without_the_worksheet_lifts_no_penalty() {
        let mut earlier = class(&[("ann", "PP FF")]);
        earlier.sheets[0].handed_in = "2026-03-03T00:00:00Z".parse().ok();
        earlier.sheets[0].adjustment.penalty = Penalty::Percent(crate::grade::Points::whole(20));
        let scope = RunScope { is_partial: true, takes_a_penalty: true, ..RunScope::default() };
        assert_eq!(
            class(&[("ann", "- PP")]).over(&earlier, &scope).unwrap().sheets[0].score().to_string(),
            "16/20"
        );
    }

    #[test]
    fn grades_by_other_rules_are_not_mixed() {
        let ann = || class(&[("ann", "PP PP")]);
        for (new, misfit) in [
            (Grades { title: "Week 4".to_owned(), ..ann() }, "another title"),
            (Grades { rules_are_the_learners: true, ..ann() }, "own folder"),
            (class(&[("ann", "PPP PP")]), "weights"),
            (class(&[("ann", "PP PP PP")]), "fewer tasks"),
        ] {
            assert!(merged(&new, true).unwrap_err().contains(misfit), "{misfit}");
        }
        assert!(
            class(&[("ann", "FFF PP")]).supersedes(&ann()) && !class(&[("ann", "PPP EE")]).supersedes(&ann())
        );
    }

    #[test]
    fn namesakes_are_told_apart_by_their_ids() {
        let with_ids = |mut grades: Grades, ids: &[&str]| {
            grades.sheets.iter_mut().zip(ids).for_each(|(sheet, id)| sheet.id = Some((*id).to_owned()));
            grades
        };
        let earlier = with_ids(class(&[("kim", "F"), ("kim", "F")]), &["1", "2"]);
        let grades = with_ids(class(&[("kim", "P")]), &["2"]).over(&earlier, &RunScope::default()).unwrap();
        assert_eq!(
            grades.sheets.iter().map(|sheet| sheet.score().to_string()).collect::<Vec<_>>(),
            ["0/5", "5/5"]
        );
    }
}
