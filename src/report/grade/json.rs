//! Grades as JSON. Points that could not be given are null, never zero.

use serde_json::{Value, json};

use crate::grade::{GradeSheet, Grades, Penalty, Points, Score, StepGrade, StepMark, TaskGrade};

pub fn document(grades: &Grades) -> Value {
    let mut document = json!({
        "title": grades.title,
        "passMark": grades.pass_mark.json(),
        "selfCheck": grades.rules_are_the_learners,
        "assignmentDigest": grades.assignment_digest,
        "notices": grades.notices,
    });
    let rest = match grades.sheets.as_slice() {
        [sheet] if !grades.is_class => learner(grades, sheet),
        sheets => json!({
            "status": grades.overall(),
            "passed": grades.overall() == StepMark::Passed,
            "learners": sheets.iter().map(|sheet| learner(grades, sheet)).collect::<Value>(),
        }),
    };
    if let (Some(fields), Value::Object(rest)) = (document.as_object_mut(), rest) {
        fields.extend(rest);
    }
    document
}

fn learner(grades: &Grades, sheet: &GradeSheet) -> Value {
    let (score, adjustment) = (sheet.score(), &sheet.adjustment);
    let penalty = match adjustment.penalty {
        Penalty::None => json!(0),
        Penalty::Percent(percent) => percent.json(),
        Penalty::Unknown => Value::Null,
    };
    json!({
        "name": sheet.name,
        "id": sheet.id,
        "status": grades.mark(sheet),
        "passed": grades.mark(sheet) == StepMark::Passed,
        "points": points(score),
        "possible": score.possible.json(),
        "percent": score.percent().map(Points::json),
        "earned": points(sheet.earned()),
        "late": sheet.is_late,
        "handedIn": sheet.handed_in,
        "daysLate": adjustment.days_late,
        "latePenalty": penalty,
        "overridden": adjustment.total.is_some(),
        "notes": adjustment.notes,
        "remarks": sheet.remarks,
        "tasks": sheet.tasks.iter().map(task).collect::<Value>(),
    })
}

fn task(task: &TaskGrade) -> Value {
    json!({
        "id": task.id,
        "title": task.title,
        "status": task.mark(),
        "points": points(task.score()),
        "possible": task.score().possible.json(),
        "basis": task.basis,
        "record": task.record,
        "steps": task.steps.iter().map(step).collect::<Value>(),
    })
}

fn step(step: &StepGrade) -> Value {
    json!({
        "id": step.id,
        "number": step.number,
        "status": step.mark,
        "points": points(step.score()),
        "possible": step.worth.json(),
        "code": step.code,
        "message": step.reason,
        "checks": step.checks,
        "file": step.file,
        "output": step.output,
    })
}

fn points(score: Score) -> Option<Value> {
    score.points.map(Points::json)
}
