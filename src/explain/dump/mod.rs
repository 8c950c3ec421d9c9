//! Reads saved objects and manifests into a snapshot, as people save them.

mod collection;
mod documents;
mod object;
mod prune;
mod walk;

use std::path::{Path, PathBuf};

use serde::de::DeserializeSeed;

use crate::snapshot::Snapshot;
use crate::support::error::{Error, Result};
use crate::support::files::{entries, read_input};
use crate::support::yaml::{self, DEEPEST, YamlError};
use collection::Collection;
use documents::DumpDocument;
use walk::Walk;

const LARGEST_FILE_MIB: u64 = 1024;
/// A larger file was written by a program, so an error in its JSON is damage.
const HAND_WRITTEN_BYTES: usize = 1 << 20;
const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// Each path is a file, a folder or `-`. `namespace` is for objects that name none.
pub fn read(paths: &[PathBuf], namespace: Option<&str>) -> Result<Snapshot> {
    let mut collection = Collection::default();
    for path in paths {
        if path.is_dir() {
            read_folder(path, &mut collection)?;
        } else {
            read_file(path, &mut collection)?;
        }
    }
    Ok(collection.into_snapshot(namespace))
}

/// Hidden folders and links to folders are passed over.
fn read_folder(folder: &Path, collection: &mut Collection) -> Result<()> {
    let paths = entries(folder).map_err(|error| bad(folder, None, format!("it cannot be read: {error}")))?;
    for path in paths
        .iter()
        .filter(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")))
    {
        if path.is_dir() && !path.is_symlink() {
            read_folder(path, collection)?;
        } else if path.is_file()
            && EXTENSIONS
                .iter()
                .any(|known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
        {
            read_file(path, collection)?;
        }
    }
    Ok(())
}

fn read_file(path: &Path, collection: &mut Collection) -> Result<()> {
    let bytes = read_input(path, LARGEST_FILE_MIB).map_err(|problem| bad(path, None, problem))?;
    // Bytes that are not text can only be in comments and logs, since names and labels are ASCII.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    for document in documents::split(&text) {
        let outcome = document.unreadable().map_or_else(|| parse(&document, collection), Err);
        outcome.map_err(|mistake| {
            let YamlError { line, problem } = document.unrendered().unwrap_or(mistake);
            bad(path, Some(document.line + line.max(1) - 1), problem)
        })?;
    }
    Ok(())
}

fn parse(document: &DumpDocument, collection: &mut Collection) -> std::result::Result<(), YamlError> {
    let as_yaml = |collection: &mut Collection| yaml::stream_as_kubectl(document.text, Walk::new(collection));
    if !document.looks_like_json() {
        return as_yaml(collection)
            .map_err(|mistake| YamlError { problem: advise(&mistake.problem), ..mistake });
    }
    let mut reader = serde_json::Deserializer::from_str(document.text);
    // jq prints one value after another.
    while reader.end().is_err() {
        match Walk::new(collection).deserialize(&mut reader) {
            Ok(_) => {}
            // JSON with a comment or a last comma is still YAML.
            Err(error)
                if error.is_syntax()
                    && document.text.len() < HAND_WRITTEN_BYTES
                    && as_yaml(collection).is_ok() =>
            {
                break;
            }
            Err(error) => return Err(YamlError { line: error.line(), problem: json_problem(&error) }),
        }
    }
    Ok(())
}

fn json_problem(error: &serde_json::Error) -> String {
    match error.to_string().split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => {
            "the JSON ends in the middle of a value. Was the file cut short? Save it again.".to_owned()
        }
        "recursion limit exceeded" => {
            format!("it is nested more than {DEEPEST} deep, which no Kubernetes object is.")
        }
        other => advise(other),
    }
}

fn advise(problem: &str) -> String {
    format!(
        "{}. Mend that, or save the objects again with `kubectl get -o yaml`.",
        problem.trim_end_matches('.')
    )
}

fn bad(path: &Path, line: Option<usize>, problem: String) -> Error {
    let name = if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
    Error::BadFile { file: line.map_or(name.clone(), |line| format!("{name}:{line}")), problem }
}
