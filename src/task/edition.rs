//! The students' edition of a task: all that `start`, `verify` and `hint` need, and nothing that gives the fix away.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};
use serde::de::IgnoredAny;
use serde_yaml::Value;

use super::prose::{self, HintLevel};
use super::{FIXES_FILE, Fixes, Folder, Mistake, Prose, SCRIPT_FOLDERS, SPEC_FILE, Task, VARIANTS_FILE};
use crate::support::error::Result;
use crate::support::language::Language;
use crate::support::yaml;

/// It stands in for `fixes.yaml`, whose absence alone is an author's mistake.
const MARK_FILE: &str = "students-edition.yaml";
const MARK: &str =
    "# This edition of the task has no solutions. `k8s-practice grade --init` wrote it.\nversion: 1\n";

/// From a step's id, which may name its fix, to one that tells nothing.
type Names<'a> = BTreeMap<&'a str, String>;

impl Folder {
    pub(super) fn is_edition(&self) -> bool {
        self.get(MARK_FILE).is_some() && self.get(FIXES_FILE).is_none()
    }
}

pub(super) fn no_fixes(folder: &Folder) -> std::result::Result<Fixes, Mistake> {
    folder.versioned::<IgnoredAny>(MARK_FILE).map(|_| Fixes::default())
}

impl Task {
    /// Whether this is the step's id, here or in the students' edition, from which work is handed in.
    pub fn is_step(&self, step: usize, id: &str) -> bool {
        let own = self.step_id(step);
        own == id || self.plain_names().get(own).is_some_and(|name| name == id)
    }

    fn plain_names(&self) -> Names<'_> {
        let steps = &self.spec.steps;
        let plain =
            steps.iter().zip(1..).map(|(step, number): (_, usize)| (&*step.id, format!("step-{number}")));
        plain.filter(|(_, name)| steps.iter().all(|step| step.id != *name)).collect()
    }

    /// It holds only the files that the start, the steps and the handouts name, without their comments.
    pub fn students_edition(&self) -> Result<Self> {
        let (folder, steps, names) = (&self.folder, &self.spec.steps, self.plain_names());
        let mut files = BTreeMap::from([
            (MARK_FILE.to_owned(), MARK.to_owned()),
            (SPEC_FILE.to_owned(), spec(folder.text(SPEC_FILE)?, &names)),
        ]);
        for file in Language::ALL.map(prose::file) {
            files.extend(folder.get(&file).map(|text| lesson(text, self, &names)).map(|text| (file, text)));
        }
        let values: Vec<String> = self.start_values().collect();
        let restored = steps.iter().flat_map(|step| &step.restore);
        let others = restored.chain(self.handed_out_files()).chain(&values).map(String::as_str);
        for path in self.start_files().chain(self.tried_files()).chain(self.drill_files()).chain(others) {
            let text = match self.verbatim(path) {
                Some(text) => text.to_owned(),
                None => {
                    manifests(path, folder.text(path)?).map_err(|problem| folder.mistake(path, problem))?
                }
            };
            files.insert(path.trim_start_matches("./").to_owned(), text);
        }
        files.extend(
            folder.get(VARIANTS_FILE).map(|text| (VARIANTS_FILE.to_owned(), spec(text, &Names::new()))),
        );
        let scripts = folder.files.iter().filter(|(path, _)| path.starts_with(SCRIPT_FOLDERS[0]));
        files.extend(
            scripts
                .filter(|_| self.spec.needs.whole_cluster)
                .map(|(path, text)| (path.clone(), text.clone())),
        );
        Self::parse(&self.id, Folder { files, is_built_in: false, ..folder.clone() })
    }
}

fn manifests(path: &str, text: &str) -> std::result::Result<String, String> {
    let is_json = path.rsplit('.').next() == Some("json");
    let write = |document| if is_json { Ok(format!("{document:#}\n")) } else { yaml::for_kubectl(document) };
    let documents = yaml::documents_as_kubectl(text)?;
    Ok(documents.iter().map(write).collect::<std::result::Result<Vec<_>, _>>()?.join("---\n"))
}

/// The text is edited, and not written anew, since a parser would make 1.3 of a version `1.30`.
fn spec(text: &str, names: &Names) -> String {
    let meaning = |text: &str| {
        let mut spec = yaml::untyped(text).ok()?;
        rename_steps(&mut spec, names);
        Some(spec)
    };
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let meant = meaning(&text);
    // An edit stands only if the task means the same after it: a `#` may be in a string, and a step named like a pod.
    let edit = |text: &mut String, span: Range<usize>, new: &str| {
        let edited = [&text[..span.start], new, &text[span.end..]].concat();
        if meaning(&edited) == meant {
            *text = edited;
        }
    };
    let places = |text: &str, word: &str| text.rmatch_indices(word).map(|(at, _)| at).collect::<Vec<_>>();
    for at in places(&text, "#") {
        let (before, end) =
            (text[..at].trim_end_matches([' ', '\t']), text[at..].find('\n').map(|end| at + end));
        let is_whole_line = before.is_empty() || before.ends_with('\n');
        let span = before.len()..end.map_or(text.len(), |end| end + usize::from(is_whole_line));
        edit(&mut text, span, "");
    }
    for (id, name) in names {
        for at in places(&text, id) {
            edit(&mut text, at..at + id.len(), name);
        }
    }
    text
}

/// Wherever `task.yaml` names a step.
fn rename_steps(spec: &mut Value, names: &Names) {
    fn rename(id: Option<&mut Value>, names: &Names) {
        let Some(id) = id else { return };
        // An id may be written as a number.
        let text = id.as_str().map(str::to_owned).or_else(|| id.as_u64().map(|number| number.to_string()));
        if let Some(name) = text.and_then(|text| names.get(text.as_str())) {
            *id = name.as_str().into();
        }
    }
    fn in_truths(value: &mut Value, names: &Names) {
        rename(value.get_mut("refusedServices"), names);
        match value {
            Value::Sequence(items) => items.iter_mut().for_each(|item| in_truths(item, names)),
            Value::Mapping(fields) => fields.values_mut().for_each(|field| in_truths(field, names)),
            _ => {}
        }
    }
    for step in spec.get_mut("steps").and_then(Value::as_sequence_mut).into_iter().flatten() {
        rename(step.get_mut("id"), names);
    }
    rename(spec.get_mut("draw").and_then(|draw| draw.get_mut("step")), names);
    in_truths(spec, names);
}

/// The title, of each step its brief and where to look, and all that `verify` says.
fn lesson(text: &str, task: &Task, names: &Names) -> String {
    let prose = Prose::parse(&without_comments(text));
    let mut lesson = format!("# {}\n", prose.title);
    for id in task.spec.steps.iter().map(|step| step.id.as_str()) {
        let name = names.get(id).map_or(id, String::as_str);
        let asides =
            prose.sections.keys().filter(|heading| heading.starts_with(&prose::mistake_section(id, "")));
        let own = [id.to_owned(), prose::symptom_section(id), HintLevel::Where.section(id)];
        for heading in own.iter().chain(asides) {
            if let Some(text) = prose.sections.get(heading) {
                let _ = write!(lesson, "\n## {name}{}\n\n{text}\n", &heading[id.len()..]);
            }
        }
    }
    let of_checks = [prose::refusal_section(""), prose::passed_section(""), prose::drill_section("")];
    for (heading, text) in &prose.sections {
        if of_checks.iter().any(|start| heading.starts_with(start)) {
            let _ = write!(lesson, "\n## {heading}\n\n{text}\n");
        }
    }
    lesson
}

/// An author's notes in Markdown, which a terminal does not show.
pub fn without_comments(markdown: &str) -> String {
    let mut text = markdown.replace("\r\n", "\n").replace('\r', "\n");
    let is_html = |event: &Event| matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_));
    let html: Vec<_> = Parser::new(&text)
        .into_offset_iter()
        .filter(|(event, _)| is_html(event))
        .map(|(_, span)| span)
        .collect();
    for mut span in html.into_iter().rev() {
        while let Some(start) = text[span.clone()].find("<!--").map(|at| span.start + at) {
            let end = text[start..span.end].find("-->").map_or(span.end, |at| start + at + "-->".len());
            text.replace_range(start..end, "");
            span.end -= end - start;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_the_names_of_steps_change() {
        let text = "# Delete it.\nneeds: {kubernetes: 1.30}  ## so # on\ndraw: {step: web}\nsteps:\n  # web\n\
                    - id: web # again\n  note: 'a # web'\n  text: |\n    # kept\n  truth: {refusedServices: web}\n# end";
        assert_eq!(
            super::spec(text, &[("web", "step-1".to_owned())].into()),
            "needs: {kubernetes: 1.30}\ndraw: {step: step-1}\nsteps:\n\
             - id: step-1\n  note: 'a # web'\n  text: |\n    # kept\n  truth: {refusedServices: step-1}\n"
        );
    }

    #[test]
    fn a_comment_goes_from_prose_and_stays_in_code() {
        let text = "Mend it. <!-- so -->\n\n<!--\n## fix\n\nthus\n-->\n\n`<!-- a -->`\n";
        assert_eq!(super::without_comments(text), "Mend it. \n\n\n\n`<!-- a -->`\n");
    }
}
