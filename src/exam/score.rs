//! What an exam's marks add up to.

use super::paper::{Exam, ExamTask, Mark};
use crate::engine::Workspace;
use crate::grade::Points;
use crate::support::error::Exit;
use crate::task::ExamDomain;

const MOST_ADVICE: usize = 3;

pub struct Score {
    pub exam: Exam,
    /// Tasks to practise, from the weakest domains first.
    pub advice: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Tally {
    pub earned: Points,
    pub late: Points,
    pub not_graded: Points,
    pub possible: Points,
}

impl Tally {
    pub fn of<'a>(tasks: impl Iterator<Item = &'a ExamTask> + Clone) -> Self {
        let steps = tasks.flat_map(|task| task.marks.iter().zip(&task.worth));
        let sum = |mark: Option<Mark>| {
            steps
                .clone()
                .filter(|(step, _)| mark.is_none_or(|own| own == step.mark))
                .map(|(_, worth)| *worth)
                .sum()
        };
        Self {
            earned: sum(Some(Mark::Passed)),
            late: sum(Some(Mark::Late)),
            not_graded: sum(Some(Mark::NotGraded)),
            possible: sum(None),
        }
    }

    /// Of what could be graded, if anything could.
    pub fn percent(&self) -> Option<Points> {
        self.share(self.earned)
    }

    pub fn percent_with_late(&self) -> Option<Points> {
        self.share([self.earned, self.late].into_iter().sum())
    }

    fn share(&self, points: Points) -> Option<Points> {
        let graded = self.possible.less(self.not_graded);
        (graded > Points::default()).then(|| points.percent_of(graded))
    }

    /// `None` where that depends on what was not graded.
    pub fn reaches(&self, mark: Points) -> Option<bool> {
        let [least, most] = [Points::default(), self.not_graded]
            .map(|more| [self.earned, more].into_iter().sum::<Points>().percent_of(self.possible) >= mark);
        (least == most).then_some(least)
    }
}

impl Score {
    pub(super) fn of(exam: Exam, workspace: &Workspace) -> Self {
        let mut score = Self { exam, advice: Vec::new() };
        let mut domains = score.domains();
        domains.sort_by_key(|(_, tally)| tally.percent());
        let is_lost =
            |task: &&ExamTask| task.marks.iter().any(|step| matches!(step.mark, Mark::Failed | Mark::Late));
        let mut lost: Vec<&ExamTask> = score.exam.tasks.iter().filter(is_lost).collect();
        lost.retain(|task| workspace.course.known_ids().any(|id| id == task.id));
        // What was tried and missed teaches more than what was never opened.
        lost.sort_by_key(|task| (!task.is_opened, domains.iter().position(|(own, _)| *own == task.domain)));
        score.advice = lost.into_iter().take(MOST_ADVICE).map(|task| task.id.clone()).collect();
        score
    }

    pub fn total(&self) -> Tally {
        Tally::of(self.exam.tasks.iter())
    }

    pub fn domains(&self) -> Vec<(Option<ExamDomain>, Tally)> {
        let tasks = |domain| self.exam.tasks.iter().filter(move |task| task.domain == domain);
        let present = ExamDomain::all().map(Some).chain([None]).filter(|own| tasks(*own).next().is_some());
        present.map(|domain| (domain, Tally::of(tasks(domain)))).collect()
    }

    pub fn has_passed(&self) -> Option<bool> {
        self.total().reaches(self.exam.pass_mark)
    }

    pub fn exit(&self) -> Exit {
        match self.has_passed() {
            Some(true) => Exit::Passed,
            Some(false) => Exit::NotSolved,
            None => Exit::CouldNotCheck,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_not_graded_is_no_lost_point_and_no_way_to_pass() {
        for ([earned, late, not_graded], percent, passed) in [
            ([66, 0, 0], Some("66"), Some(true)),
            ([65, 35, 0], Some("65"), Some(false)),
            ([10, 0, 90], Some("100"), None),
            ([70, 0, 20], Some("87.5"), Some(true)),
            ([10, 0, 20], Some("12.5"), Some(false)),
            ([0, 0, 100], None, None),
        ] {
            let [earned, late, not_graded, possible] = [earned, late, not_graded, 100].map(Points::whole);
            let tally = Tally { earned, late, not_graded, possible };
            assert_eq!(tally.percent().map(|own| own.to_string()).as_deref(), percent);
            assert_eq!(tally.reaches(Points::whole(66)), passed, "{earned} {not_graded}");
        }
    }
}
