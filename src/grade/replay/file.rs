//! A record as a file of a hand-in. Anyone can have written it.

use serde_json::{Value, json};

use crate::learner::record::{RecordedAction, StepRecord};
use crate::support::language::{Phrase, phrase, t};
use crate::support::store::Versioned;
use crate::support::text::sha256;
use crate::task::Task;

const MOST_KIB: usize = 512;
/// Enough to change each pod of a fleet.
const MOST_CHANGES: usize = 600;
const MOST_NAMES: usize = 1000;
const LONGEST_ANSWER: usize = 16_000;
const LONGEST_NAME: usize = 253;
const DIGEST: &str = "digest";
const AGAIN: &Phrase = &phrase!("record-again");

/// With a digest, which shows a later `submit` that it may replace the file. It is no signature.
pub fn text(record: &StepRecord) -> String {
    let mut document = json!(Versioned { version: StepRecord::VERSION, body: record });
    document[DIGEST] = digest(&document).into();
    format!("{document:#}\n")
}

/// Whether it is as [`text`] wrote it, whatever has become of its spaces and line ends.
pub fn is_untouched(text: &str) -> bool {
    let mut document: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    let given = document.as_object_mut().and_then(|fields| fields.shift_remove(DIGEST));
    given.is_some_and(|given| given == digest(&document))
}

fn digest(document: &Value) -> String {
    sha256(document.to_string().as_bytes()).chars().take(16).collect()
}

/// The error completes "fix.json ...".
pub fn read(text: &str) -> Result<StepRecord, String> {
    if text.len() > MOST_KIB << 10 {
        return Err(t!("record-too-large", limit = MOST_KIB));
    }
    let document: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| t!("record-no-json", error = error.to_string(), again = AGAIN))?;
    match document["version"].as_u64() {
        Some(version) if version == u64::from(StepRecord::VERSION) => {}
        Some(version) => {
            return Err(t!("record-version", version, known = StepRecord::VERSION));
        }
        None => {
            return Err(t!("record-foreign"));
        }
    }
    let record: StepRecord = serde_path_to_error::deserialize(document)
        .map_err(|error| t!("record-unreadable", error = error.to_string(), again = AGAIN))?;
    flaw(&record).map_or(Ok(record), Err)
}

fn flaw(record: &StepRecord) -> Option<String> {
    let sizes = [
        (phrase!("record-changes"), record.changes.len(), MOST_CHANGES),
        (phrase!("record-names"), record.names.len(), MOST_NAMES),
        (phrase!("record-answer-bytes"), record.answer.as_ref().map_or(0, String::len), LONGEST_ANSWER),
    ];
    if let Some((what, _, most)) = sizes.iter().find(|(_, size, most)| size > most) {
        return Some(t!("record-too-many", most, what));
    }
    record.changes.iter().zip(1..).find_map(|(change, number)| {
        let has_object = |body: &Value| body.is_object() && body.get("metadata").is_none_or(Value::is_object);
        match &change.action {
            _ if !is_a_name(&change.target.name) => Some(t!("record-no-name", number, again = AGAIN)),
            RecordedAction::Create(body) | RecordedAction::Patch(body) if !has_object(body) => {
                Some(t!("record-no-object", number, again = AGAIN))
            }
            _ => None,
        }
    })
}

/// It becomes a part of a request's path.
pub fn is_a_name(text: &str) -> bool {
    text.len() <= LONGEST_NAME
        && text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-.:_".contains(c))
}

pub fn fitting(record: StepRecord, task: &Task, step: usize) -> Result<StepRecord, String> {
    if record.task == task.id && task.is_step(step, &record.step) {
        Ok(record)
    } else {
        Err(t!("record-other-step", step = record.step, task = record.task, again = AGAIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_shows_and_other_line_ends_do_not() {
        let written = text(&StepRecord { answer: Some("80".to_owned()), ..StepRecord::default() });
        assert!(
            is_untouched(&written) && is_untouched(&format!("\u{feff}{}", written.replace('\n', "\r\n")))
        );
        assert!(
            !is_untouched(&written.replace("\"80\"", "\"81\"")) && !is_untouched("[]") && !is_untouched("")
        );
        assert_eq!(read(&written).unwrap().answer.unwrap(), "80");
    }

    #[test]
    fn what_is_wrong_with_a_file_is_named() {
        let with =
            |key: &str, value: Value| json!({"version": 1, "task": "t", "step": "s", key: value}).to_string();
        let delete = |name: &str| json!({"resource": "pods", "name": name, "delete": "begun"});
        for (text, problem) in [
            (String::new(), "is not JSON"),
            ("[".repeat(100_000), "is not JSON"),
            (" ".repeat(600_000), "larger than 512 KiB"),
            (json!({"kind": "Service"}).to_string(), "end its name in .yaml"),
            (json!({"version": 2}).to_string(), "format version 2"),
            (with("draw", json!(-1)), "cannot be read: draw"),
            (with("names", json!({"x": {"is": "truth"}})), "unknown variant `truth`"),
            (with("answer", json!("x".repeat(20_000))), "more than 16000 bytes"),
            (with("changes", json!(vec![delete("a"); 601])), "more than 600 changes"),
            (with("changes", json!([delete("a"), delete("../b")])), "no object in change 2"),
            (
                with("changes", json!([{"resource": "pods", "name": "a", "create": {"metadata": 1}}])),
                "holds no object",
            ),
        ] {
            let said = read(&text).unwrap_err();
            assert!(said.contains(problem), "{problem}: {said}");
        }
    }
}
