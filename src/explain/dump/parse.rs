//! One document, as JSON or as YAML.

use std::marker::PhantomData;

use serde::de::DeserializeSeed;
use serde_json::error::Category;

use super::documents::DumpDocument;
use super::intake::Intake;
use super::tree::Tree;
use super::walk::{Found, Walk};
use crate::support::language::t;
use crate::support::parallel::in_a_pipeline;
use crate::support::yaml::{self, DEEPEST, YamlError};

/// A larger document was written by a program: an error in its JSON is damage, and its keys are not misspelt.
const HAND_WRITTEN_BYTES: usize = 1 << 20;

pub(super) fn objects(document: &DumpDocument, intake: &mut Intake) -> Result<(), YamlError> {
    if let Some(mistake) = document.unreadable() {
        return Err(mistake);
    }
    if document.text.len() >= HAND_WRITTEN_BYTES {
        return in_a_pipeline(|give| walk(document, give), |found| intake.take(found))
            .map_err(|(mistake, _)| mistake);
    }
    match walk(document, &mut |found| intake.take(found)) {
        // JSON with a comment or a last comma is still YAML.
        Err((mistake, Some(Category::Syntax))) => {
            (intake.outlines, intake.rejected) = Default::default();
            yaml::stream_as_kubectl(document.text, Walk::new(&mut |found| intake.take(found)))
                .map(drop)
                .or(Err(mistake))
        }
        outcome => outcome.map_err(|(mistake, _)| mistake),
    }
}

/// A mistake in JSON comes with its sort.
fn walk(document: &DumpDocument, give: &mut dyn FnMut(Found)) -> Result<(), (YamlError, Option<Category>)> {
    if !document.looks_like_json() {
        let advised = |mistake: YamlError| (YamlError { problem: advise(&mistake.problem), ..mistake }, None);
        return yaml::stream_as_kubectl(document.text, Walk::new(give)).map(drop).map_err(advised);
    }
    let mut reader = serde_json::Deserializer::from_str(document.text);
    // jq prints one value after another.
    while reader.end().is_err() {
        Walk::new(give).deserialize(&mut reader).map_err(|error| {
            (YamlError { line: error.line(), problem: json_problem(&error) }, Some(error.classify()))
        })?;
    }
    Ok(())
}

/// None of a document that is too large to be hand-written.
pub(super) fn trees(document: &DumpDocument) -> Vec<Tree> {
    if document.text.len() >= HAND_WRITTEN_BYTES {
        return Vec::new();
    }
    let values = serde_json::Deserializer::from_str(document.text).into_iter();
    let as_json = document.looks_like_json().then(|| values.collect::<Result<_, _>>().ok()).flatten();
    as_json.unwrap_or_else(|| yaml::stream_as_kubectl(document.text, PhantomData).into_iter().collect())
}

fn json_problem(error: &serde_json::Error) -> String {
    match error.to_string().split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => t!("files-cut-short"),
        "recursion limit exceeded" => t!("files-too-deep", most = DEEPEST),
        other => advise(other),
    }
}

pub(super) fn advise(problem: &str) -> String {
    t!("files-mend-or-save", problem = problem.trim_end_matches('.'))
}
