//! The task format and its prose. `docs/authoring.md` is the reference.

mod about;
mod access;
mod action;
mod admission;
mod cheats;
mod checks;
mod command;
mod confinement;
mod connects;
mod draw;
mod drill;
mod edition;
mod error;
mod exec;
mod expression;
mod fixes;
mod folder;
mod format;
mod guards;
mod holds;
mod images;
mod lent_rights;
mod manifest;
mod members;
mod namespace_patch;
mod needs;
mod object_ref;
mod path;
mod port;
mod prose;
mod question;
mod rehearsal;
mod review;
mod script;
mod scripted;
mod shell;
mod start;
mod syllabus;
pub mod template;
mod tools;
mod validate;
mod variables;
mod variants;
mod walls;

pub use about::{About, Difficulty, ExamDomain, Heading};
pub use access::{Access, Rights, Subject};
pub use action::{Action, Patch, PatchKind, TaintSetting, WAIT_SECONDS, Wait};
pub use admission::{Admission, AdmissionCase, Write};
pub use cheats::{CheatKind, Cheats};
pub use checks::{ANY_SERVICE, BackedBy, Backend, Check, Expect, Field, Is, Manual, Through, Traffic};
pub use command::{Exec, NodeCommand};
pub use confinement::{host_field, names_a_node_port};
pub use connects::Connects;
pub use draw::{Deal, Draw};
pub use drill::Drill;
pub use edition::without_comments;
pub use error::TaskError;
pub use exec::ExecCheck;
pub use expression::{Bindings, Expression};
pub use fixes::{Fix, FixLine, Fixes, KubectlLine, SOLUTION, StepFixes};
pub use folder::{Folder, Mistake};
pub use format::{Permission, Spec};
pub use guards::{Guard, Guards};
pub use holds::{Holds, Kustomized, NodesFor, Observe, Observed, Rule, START_VARIABLE};
pub use manifest::{Manifest, overlay};
pub use members::Members;
pub use needs::{Needs, Outside};
pub use object_ref::{Change, ObjectRef};
pub use path::{FieldPath, Filter, plain};
pub use port::WantedPort;
pub use prose::{HintLevel, Prose};
pub use question::{Clients, Copies, Part, Query, Question, Reads, Truth};
pub use review::review;
pub use script::{PLACES, SCRIPT_FOLDERS, Script};
pub use shell::quoted;
pub use start::ALWAYS_REMADE;
pub use syllabus::{CoursePart, SYLLABUS_FILE, Syllabus};
pub use variables::{DOMAIN_VARIABLE, Namespaces, Values, Variables, fill_prose};
pub use variants::{VARIANT_NUMBERS, VARIANTS_FILE, Variants, lot, variant_for};

use std::collections::BTreeSet;

use crate::model::workload::app;
use crate::support::error::Result;
use crate::support::language::Language;

pub const SPEC_FILE: &str = "task.yaml";
pub const FIXES_FILE: &str = "fixes.yaml";

#[derive(Clone, Debug)]
pub struct Task {
    pub id: String,
    pub spec: Spec,
    /// In the reader's language, with English for whatever that lacks.
    pub prose: Prose,
    pub fixes: Fixes,
    pub folder: Folder,
    /// Once its faults have been drawn.
    pub deal: Option<Deal>,
    /// The number that has given it other names.
    pub variant: Option<u64>,
}

impl Task {
    pub fn parse(id: &str, folder: Folder) -> Result<Self> {
        let mut task = Self::read(id, folder)?;
        if !task.folder.is_built_in
            && let Some(mistake) = validate::mistakes(&task).into_iter().next()
        {
            return Err(mistake.into());
        }
        task.prose = Prose::of(&task.folder);
        Ok(task)
    }

    /// In English, and with nothing checked but each file's shape.
    fn read(id: &str, folder: Folder) -> std::result::Result<Self, Mistake> {
        Ok(Self {
            id: id.to_owned(),
            spec: folder.versioned::<Spec>(SPEC_FILE)?.completed(),
            prose: Prose::parse(folder.text(&prose::file(Language::En))?),
            fixes: if folder.is_edition() {
                edition::no_fixes(&folder)?
            } else {
                folder.versioned(FIXES_FILE)?
            },
            folder,
            deal: None,
            variant: None,
        })
    }

    /// With the names that this number draws. It comes before [`Self::drawn`]. One without variants stays as it is.
    pub fn varied(self, number: Option<u64>) -> Result<Self> {
        let Some((number, variants)) = number.zip(number.map_or(Ok(None), |_| Variants::of(&self.folder))?)
        else {
            return Ok(self);
        };
        Ok(Self { variant: Some(number), ..Self::parse(&self.id, variants.apply(&self.folder, number))? })
    }

    pub fn has_variants(&self) -> bool {
        self.variant.is_some() || self.folder.get(VARIANTS_FILE).is_some()
    }

    /// With the faults that were drawn. The start's first file that runs the app brings its program too.
    pub fn manifests(&self, path: &str) -> std::result::Result<Vec<Manifest>, Mistake> {
        let mut all = self.written_manifests(path)?;
        let runs_the_app = |all: &[Manifest]| all.iter().any(|own| app::is_needed_by(&own.body));
        let does_too =
            |own: &&str| *own == path || self.written_manifests(own).is_ok_and(|all| runs_the_app(&all));
        if runs_the_app(&all) && self.start_files().find(does_too) == Some(path) {
            all.splice(..0, Manifest::read(app::manifest()));
        }
        Ok(all)
    }

    fn written_manifests(&self, path: &str) -> std::result::Result<Vec<Manifest>, Mistake> {
        let changes = self.deal.as_ref().map_or(&[][..], |deal| &deal.changes);
        manifest::parse(self.folder.text(path)?, changes, self.spec.restricted)
            .map_err(|problem| self.folder.misread(path, &problem))
    }

    /// A file that a fix or the prose names: manifests, or a patch.
    pub fn documents(&self, path: &str) -> std::result::Result<Vec<serde_json::Value>, Mistake> {
        manifest::documents(self.folder.text(path)?, self.spec.restricted)
            .map_err(|problem| self.folder.misread(path, &problem))
    }

    pub fn start_files(&self) -> impl Iterator<Item = &str> {
        self.spec.start.iter().filter_map(Action::file)
    }

    /// The files whose objects its checks try in a dry run.
    fn tried_files(&self) -> impl Iterator<Item = &str> {
        let checks = self.spec.steps.iter().flat_map(|step| &step.checks);
        let wanted = checks
            .filter_map(|check| if let Expect::Admission(own) = &check.expect { Some(own) } else { None });
        wanted
            .flat_map(Admission::cases)
            .filter_map(|case| if let Write::Create(path) = &case.write { Some(path.as_str()) } else { None })
    }

    /// Every object that the start applies, in order.
    pub fn start_manifests(&self) -> Result<Vec<Manifest>> {
        let lists: std::result::Result<Vec<_>, _> =
            self.start_files().map(|path| self.manifests(path)).collect();
        Ok(lists?.concat())
    }

    /// Whether it has to know the cluster's DNS domain.
    pub fn uses_domain(&self) -> bool {
        let mut checks = self.spec.steps.iter().flat_map(|step| &step.checks);
        checks.any(|check| matches!(check.expect, Expect::AliasFor(_) | Expect::Dns(_)))
            || self.folder.files.values().any(|text| text.contains(DOMAIN_VARIABLE))
    }

    /// The files and folders that the learner is given.
    pub fn handouts(&self) -> &[String] {
        &self.spec.handouts
    }

    /// A step's own checks, after those that earlier steps marked `keep`.
    pub fn checks(&self, step: usize) -> Vec<&Check> {
        let steps = self.spec.steps.iter().enumerate().take(step + 1);
        steps
            .flat_map(|(index, own)| own.checks.iter().filter(move |check| check.keep || index == step))
            .collect()
    }

    /// The codes with which its checks refuse in its own words.
    pub fn own_codes(&self) -> BTreeSet<&str> {
        self.spec.steps.iter().flat_map(|step| &step.checks).flat_map(Check::own_codes).collect()
    }

    pub fn step_id(&self, step: usize) -> &str {
        self.spec.steps.get(step).map_or("", |step| &step.id)
    }

    /// The check that makes the step a question.
    pub fn question(&self, step: usize) -> Option<(&Check, &Question)> {
        self.spec.steps.get(step)?.checks.iter().find_map(|check| Some((check, check.question()?)))
    }

    pub fn asks(&self, step: usize) -> bool {
        self.question(step).is_some()
    }

    /// The step that the symptom is about.
    pub fn first_to_mend(&self) -> usize {
        (0..self.spec.steps.len()).find(|step| !self.asks(*step)).unwrap_or_default()
    }

    /// False in the students' edition.
    pub fn has_solutions(&self) -> bool {
        !self.folder.is_edition()
    }

    pub fn fixes_of(&self, step: usize) -> StepFixes {
        self.fixes.steps.get(self.step_id(step)).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
impl Task {
    /// With no lesson and no fix.
    fn of_texts(spec: &str, others: &[(&str, &str)]) -> Self {
        let own = [(SPEC_FILE, spec), (FIXES_FILE, "{version: 1, steps: {}}"), ("en.md", "")];
        let files = own.iter().chain(others).map(|(name, text)| ((*name).to_owned(), (*text).to_owned()));
        Self::read("shop", Folder { files: files.collect(), ..Folder::default() }).unwrap()
    }
}
