//! Grades as Gradescope's `results.json`, and what it says of a submission.

use std::path::Path;
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use super::grounds::{grounds, notes, record};
use super::outlet::mistake;
use super::{account, standing, step_name};
use crate::grade::{GradeSheet, Grades, Penalty, Points, Receipt, StepGrade, StepMark, TaskGrade};
use crate::support::error::Result;
use crate::support::files;
use crate::support::text::count;

/// `None` after a fault: the format cannot say "not graded", and any score would be recorded.
pub fn document(grades: &Grades) -> Option<String> {
    let sheet = grades.sheets.first()?;
    let open: Vec<&StepGrade> = sheet
        .steps()
        .map(|(_, step)| step)
        .filter(|step| step.mark == StepMark::Error && !step.is_uncounted())
        .collect();
    let (score, headline) = match sheet.score().points {
        Some(points) => (points, standing(grades, sheet)),
        None if !open.iter().all(|step| step.needs_review() || is_unreached(step)) => return None,
        None => (so_far(sheet), unfinished(&open)),
    };
    let tests = (1..)
        .zip(&sheet.tasks)
        .flat_map(|(number, task)| task.steps.iter().map(move |step| test(number, task, step)));
    let output: Vec<String> = [headline]
        .into_iter()
        .chain(notes(sheet))
        .chain(grounds(grades))
        .chain(grades.notices.clone())
        .collect();
    let records = sheet.tasks.iter().map(|task| (task.id.clone(), json!(record(task))));
    let results = json!({
        "score": score.json(),
        "execution_time": sheet.steps().map(|(_, step)| step.took).sum::<Duration>().as_secs(),
        "output": output.join("\n"),
        // The other formats would let a learner's markup through.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": {"complete": sheet.score().points.is_some(), "records": records.collect::<Value>()},
        "tests": tests.collect::<Value>(),
    });
    Some(format!("{results:#}\n"))
}

fn is_unreached(step: &StepGrade) -> bool {
    step.mark == StepMark::Error && step.code.as_deref() == Some("interrupted")
}

fn so_far(sheet: &GradeSheet) -> Points {
    let points: Points = sheet.steps().filter_map(|(_, step)| step.points()).sum();
    if let Penalty::Percent(percent) = sheet.adjustment.penalty {
        points.less_percent(percent)
    } else {
        points
    }
}

fn unfinished(open: &[&StepGrade]) -> String {
    let unreached = open.iter().filter(|step| is_unreached(step)).count();
    let causes = [
        (unreached, "Not graded, as the time ran out or the run was stopped"),
        (open.len() - unreached, "To be reviewed"),
    ];
    let causes = causes
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, why)| format!("{why}: {}.", count(*number, "step")));
    let first = "This is not the final grade, only the points so far. Tell your instructor.".to_owned();
    [first].into_iter().chain(causes).collect::<Vec<_>>().join(" ")
}

/// A step without a grade has neither a score nor a status.
fn test(number: usize, task: &TaskGrade, step: &StepGrade) -> Value {
    let mut test = json!({"number": format!("{number}.{}", step.number), "name": step_name(task, step)});
    if let Some(points) = step.points() {
        test["status"] = json!(if step.mark == StepMark::Passed { "passed" } else { "failed" });
        (test["score"], test["max_score"], test["output"]) =
            (points.json(), step.worth.json(), json!(account(step)));
    } else {
        test["output"] = json!(format!("Not graded. {}", account(step)));
    }
    test
}

pub fn is_results(bytes: &[u8]) -> bool {
    let has_key = |results: Value| ["score", "tests", "output"].iter().any(|key| results.get(key).is_some());
    serde_json::from_slice(bytes).is_ok_and(has_key)
}

pub fn is_final(bytes: &[u8]) -> bool {
    serde_json::from_slice(bytes).is_ok_and(|results: Value| results["extra_data"]["complete"] != false)
}

/// Gradescope puts `submission_metadata.json` beside the folder `results`.
pub fn receipt(results: &Path) -> Result<Option<Receipt>> {
    let folder = results.parent().filter(|folder| folder.ends_with("results"));
    let Some(path) = folder.map(|folder| folder.with_file_name("submission_metadata.json")) else {
        return Ok(None);
    };
    let Some(bytes) = files::read(&path)? else { return Ok(None) };
    let metadata: Value = serde_json::from_slice(&bytes)
        .map_err(|error| mistake(&path, &format!("it is not JSON: {error}. Run the autograder again.")))?;
    let time = |value: &Value| value.as_str()?.parse::<Timestamp>().ok();
    let (user, due) = (&metadata["users"][0], time(&metadata["assignment"]["due_date"]));
    Ok(Some(Receipt {
        sender: user["name"]
            .as_str()
            .map(|name| (name.to_owned(), user["id"].as_u64().map(|id| id.to_string()))),
        handed_in: time(&metadata["created_at"]),
        due,
        extension: time(&user["assignment"]["due_date"]).filter(|own| Some(*own) != due),
        ..Receipt::default()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::samples::class;

    #[test]
    fn the_points_so_far_are_given_unless_the_cluster_has_failed() {
        let results: Value = serde_json::from_str(&document(&class(&[("ann", "PF IR")])).unwrap()).unwrap();
        assert_eq!([&results["score"], &results["tests"][1]["score"]], [5, 0]);
        assert!(results["tests"][2].get("score").is_none());
        assert!(
            results["output"].as_str().unwrap().ends_with("stopped: 1 step. To be reviewed: 1 step."),
            "{results}"
        );
        assert_eq!(document(&class(&[("ann", "PP IE")])), None);
    }
}
