//! One file: its objects, what is wrong in it, and what of it is passed over.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use lazy_regex::regex_is_match;

use super::collection::Collection;
use super::documents::{self, DumpDocument};
use super::intake::{Intake, Manner, Rejection, is_placeholder};
use super::lines::Lines;
use super::listing::Listed;
use super::outline::{Outline, Role};
use super::overlay::Overlay;
use super::remark::{FileCode, FileFinding, Omission, PassedOver, Place, Remarks};
use super::tree::Tree;
use super::{parse, refusal};
use crate::diagnosis::Severity;
use crate::support::error::{Error, Result};
use crate::support::files::read_input;
use crate::support::language::t;
use crate::support::yaml::YamlError;

const LARGEST_FILE_MIB: u64 = 1024;
/// Of a document that was not read, this much is searched for labels.
const UNREAD_CHARACTERS: usize = 1 << 16;

/// A larger document with nothing on a request's path, such as a CRD, is not read a second time.
const BULK_BYTES: usize = 1 << 14;

pub(super) struct Source {
    pub path: PathBuf,
    place: Place,
    is_named: bool,
    /// Standard input and a pipe can be read only once.
    held: Option<Vec<u8>>,
    pub outlines: Vec<Outline>,
    pub has_objects: bool,
    /// The first lines of the documents that could not be parsed to their end.
    pub broken: BTreeSet<usize>,
    /// The documents that were not read, and seem to make pods.
    pub unread_workloads: Vec<(Place, String)>,
}

impl Source {
    pub fn new(Listed { path, is_named }: Listed) -> Self {
        let (place, (outlines, broken, unread_workloads)) = (Place::of(&path), Default::default());
        Self { path, place, is_named, held: None, outlines, has_objects: false, broken, unread_workloads }
    }

    /// The first reading. `overlay` marks a resource of a kustomization, which need not be whole.
    pub fn survey(
        &mut self,
        overlay: Option<&Overlay>,
        into: &mut Collection,
        remarks: &mut Remarks,
    ) -> Result<()> {
        let bytes = match read_input(&self.path, LARGEST_FILE_MIB) {
            Ok(bytes) => bytes,
            Err(problem) if self.is_named => return Err(self.bad(problem)),
            Err(problem) => {
                remarks.passed_over.push(PassedOver::new(Omission::Unreadable, self.place.clone(), problem));
                return Ok(());
            }
        };
        // Bytes that are not text can only be in comments and logs, since names and labels are ASCII.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let said = remarks.findings.len() + remarks.passed_over.len();
        if self.is_named || regex_is_match!(r"\b([kK]ind|metadata)\b"B, text.as_bytes()) {
            for document in documents::split(&text) {
                self.survey_document(&document, overlay, into, remarks);
            }
        }
        self.note_copies(remarks);
        if !self.is_named && !self.has_objects && said == remarks.findings.len() + remarks.passed_over.len() {
            remarks.passed_over.push(PassedOver::new(Omission::Data, self.place.clone(), t!("files-data")));
        }
        drop(text);
        if self.place.is_standard_input() || !self.path.is_file() {
            self.held = Some(bytes);
        }
        Ok(())
    }

    /// Once more, for one environment.
    pub fn read(&self, overlay: Option<&Overlay>, into: &mut Collection) -> Result<()> {
        let again;
        let bytes = if let Some(held) = &self.held {
            held
        } else {
            again = read_input(&self.path, LARGEST_FILE_MIB).map_err(|problem| self.bad(problem))?;
            &again
        };
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let manner = Manner { file: &self.place, is_named: self.is_named, overlay };
        for document in
            documents::split(&text).iter().filter(|document| !self.broken.contains(&document.line))
        {
            parse::objects(document, &mut Intake::new(into, manner, document))
                .map_err(|mistake| self.bad(mistake.problem))?;
        }
        Ok(())
    }

    fn bad(&self, problem: String) -> Error {
        Error::BadFile { file: self.place.to_string(), problem }
    }

    fn survey_document(
        &mut self,
        document: &DumpDocument,
        overlay: Option<&Overlay>,
        into: &mut Collection,
        remarks: &mut Remarks,
    ) {
        let manner = Manner { file: &self.place, is_named: self.is_named, overlay };
        let mut intake = Intake::new(into, manner, document);
        let outcome = parse::objects(document, &mut intake);
        let Intake { mut outlines, mut rejected, has_stored, has_manifests, .. } = intake;
        let is_unread = outcome.is_err() || rejected.iter().any(|(_, why)| !matches!(why, Rejection::Patch));
        if is_unread && document.text.contains("containers") {
            let text = document.text.chars().take(UNREAD_CHARACTERS).collect();
            self.unread_workloads.push((self.place.at(document.line), text));
        }
        if let Err(mistake) = outcome {
            self.broken.insert(document.line);
            return self.note_broken(document, mistake, remarks);
        }
        self.has_objects |= has_stored || has_manifests;
        let is_patch = rejected.iter().any(|(_, why)| matches!(why, Rejection::Patch));
        let mut found = Vec::new();
        let is_bulk = outlines.is_empty() && rejected.is_empty() && document.text.len() > BULK_BYTES;
        if (has_manifests || !has_stored) && !is_bulk {
            found = self.check(document, &mut outlines);
        }
        // A misspelt or misplaced `spec` makes a whole object look like a patch.
        if is_patch {
            found.retain(|own| own.code == FileCode::UnknownField && own.severity == Severity::Error);
            rejected.retain(|(_, why)| found.is_empty() || !matches!(why, Rejection::Patch));
        }
        // Only the lines with a finding count, since a rendered document may hold a template as text.
        let rows: Vec<&str> = if found.is_empty() { Vec::new() } else { document.text.lines().collect() };
        let placeholder = found
            .iter()
            .filter_map(|finding| finding.place.line)
            .find(|line| rows.get(line - document.line).is_some_and(|row| is_placeholder(row)));
        let placeholder = placeholder.or_else(|| {
            let unrendered = rejected.first().and_then(|_| document.unrendered());
            let of_service = rejected.iter().find(|(_, why)| matches!(why, Rejection::Placeholder));
            unrendered
                .filter(|_| !has_stored)
                .map(|line| document.line + line - 1)
                .or(of_service.map(|(line, _)| *line))
        });
        self.outlines.append(&mut outlines);
        match placeholder {
            Some(line) if is_unread || !self.is_named => self.note_template(line, remarks),
            _ => {
                self.note_rejected(rejected, &mut found, remarks);
                remarks.findings.append(&mut found);
            }
        }
    }

    /// What kubectl would refuse. The same reading gives the lines of a Service's fields.
    fn check(&self, document: &DumpDocument, outlines: &mut [Outline]) -> Vec<FileFinding> {
        let (mut lines, mut found) = (Lines::new(document.text, document.line), Vec::new());
        let services = outlines.iter_mut().filter(|outline| outline.role == Role::Service);
        let mut services: HashMap<_, _> =
            services.map(|own| ((own.place.line, own.name.clone()), own)).collect();
        for object in parse::trees(document).iter().flat_map(Tree::objects) {
            let metadata = |key| object.get("metadata")?.get(key);
            if metadata("uid").or(metadata("resourceVersion")).is_some() {
                continue;
            }
            let first = object.fields().first().map(|field| lines.of(field.address));
            let name = metadata("name").and_then(Tree::text).unwrap_or_default();
            if let Some(service) = services.get_mut(&(first, name.to_owned())) {
                let mut line_of = |key| Some(lines.of(object.get("spec")?.field(key)?.address));
                (service.selector_line, service.ports_line) = (line_of("selector"), line_of("ports"));
            }
            found.extend(refusal::findings(object, &self.place, &mut lines));
        }
        found
    }

    fn note_rejected(
        &self,
        rejected: Vec<(usize, Rejection)>,
        found: &mut Vec<FileFinding>,
        remarks: &mut Remarks,
    ) {
        // The strict reading says the same, with the line of the value.
        let mut is_said = false;
        if !rejected.is_empty() {
            for finding in found.iter_mut().filter(|finding| finding.code == FileCode::WrongValue) {
                (finding.is_bad_input, is_said) = (self.is_named, true);
            }
        }
        for (line, why) in rejected {
            match why {
                Rejection::Wrong(problem) if !is_said => {
                    let finding = FileFinding::error(
                        FileCode::WrongValue,
                        self.place.at(line),
                        parse::advise(&problem),
                    );
                    found.push(FileFinding { is_bad_input: self.is_named, ..finding });
                }
                Rejection::Patch => {
                    remarks.passed_over.push(PassedOver::new(
                        Omission::Patch,
                        self.place.at(line),
                        t!("files-fragment"),
                    ));
                }
                _ => {}
            }
        }
    }

    fn note_broken(&self, document: &DumpDocument, mistake: YamlError, remarks: &mut Remarks) {
        let line = document.line + mistake.line.max(1) - 1;
        let is_placeholder_row = document.text.lines().nth(line - document.line).is_some_and(is_placeholder);
        let is_object =
            regex_is_match!(r#"(?m)^(\s*"apiVersion"|apiVersion): *"?([\w.]+/)?v\d"#, document.text)
                && regex_is_match!(r#"(?m)^(\s*"kind"|kind):"#, document.text);
        if let Some(own) = document.unrendered() {
            self.note_template(document.line + own - 1, remarks);
        } else if is_placeholder_row && !self.is_named {
            self.note_template(line, remarks);
        } else if self.is_named || is_object {
            let finding = FileFinding::error(FileCode::InvalidDocument, self.place.at(line), mistake.problem);
            remarks.findings.push(FileFinding { is_bad_input: self.is_named, ..finding });
        } else {
            remarks.passed_over.push(PassedOver::new(
                Omission::Unreadable,
                self.place.at(line),
                mistake.problem,
            ));
        }
    }

    /// Once for a file.
    fn note_template(&self, line: usize, remarks: &mut Remarks) {
        let (place, message) = (self.place.at(line), t!("files-template"));
        if self.is_named {
            let finding = FileFinding::error(FileCode::InvalidDocument, place, message);
            remarks.findings.push(FileFinding { is_bad_input: true, ..finding });
        } else if remarks
            .passed_over
            .last()
            .is_none_or(|last| (last.reason, &last.place.file) != (Omission::Template, &place.file))
        {
            remarks.passed_over.push(PassedOver::new(Omission::Template, place, message));
        }
    }

    fn note_copies(&self, remarks: &mut Remarks) {
        let mut seen = HashMap::new();
        for own in self.outlines.iter().filter(|own| own.uid.is_none() && !own.name.is_empty()) {
            if let Some(earlier) = seen.insert((&own.kind, &own.namespace, &own.name), own) {
                let line = own.place.line.unwrap_or_default();
                let message = t!("files-replaced", kind = own.kind, name = own.name, line);
                remarks.passed_over.push(PassedOver::new(Omission::Replaced, earlier.place.clone(), message));
            }
        }
    }
}
