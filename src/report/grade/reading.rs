//! Grades from the JSON that `json` has drawn.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::grade::{Adjustment, GradeSheet, Grades, Penalty, Points, StepGrade, StepMark, TaskGrade};

pub fn grades(document: &Value) -> Option<Grades> {
    let is_class = document["learners"].is_array();
    Some(Grades {
        title: typed(&document["title"])?,
        pass_mark: points(&document["passMark"])?,
        is_class,
        rules_are_the_learners: document["selfCheck"] == true,
        assignment_digest: typed(&document["assignmentDigest"]),
        notices: Vec::new(),
        sheets: if is_class { each(&document["learners"], sheet)? } else { vec![sheet(document)?] },
    })
}

fn sheet(learner: &Value) -> Option<GradeSheet> {
    let penalty = match learner.get("latePenalty").map(points) {
        Some(None) => Penalty::Unknown,
        Some(Some(percent)) if percent > Points::default() => Penalty::Percent(percent),
        _ => Penalty::None,
    };
    let adjustment = Adjustment {
        days_late: typed(&learner["daysLate"]),
        penalty,
        total: points(&learner["points"]).filter(|_| learner["overridden"] == true),
        notes: typed(&learner["notes"]).unwrap_or_default(),
    };
    Some(GradeSheet {
        name: typed(&learner["name"])?,
        id: typed(&learner["id"]),
        is_late: learner["late"] == true,
        handed_in: typed(&learner["handedIn"]),
        tasks: each(&learner["tasks"], task)?,
        remarks: typed(&learner["remarks"])?,
        adjustment,
        ..GradeSheet::default()
    })
}

fn task(task: &Value) -> Option<TaskGrade> {
    Some(TaskGrade {
        id: typed(&task["id"])?,
        title: typed(&task["title"])?,
        steps: each(&task["steps"], step)?,
        basis: typed(&task["basis"]),
        record: typed(&task["record"]).unwrap_or_default(),
    })
}

fn step(step: &Value) -> Option<StepGrade> {
    let mark = typed(&step["status"])?;
    Some(StepGrade {
        id: typed(&step["id"])?,
        number: typed(&step["number"])?,
        worth: points(&step["possible"])?,
        mark,
        code: typed(&step["code"]),
        reason: typed(&step["message"])?,
        checks: typed(&step["checks"])?,
        file: typed(&step["file"]),
        output: typed(&step["output"])?,
        given: points(&step["points"]).filter(|_| mark == StepMark::Failed),
        ..StepGrade::default()
    })
}

fn each<T>(list: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    list.as_array()?.iter().map(read).collect()
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn points(value: &Value) -> Option<Points> {
    Points::parse(&value.as_number()?.to_string())
}
