//! All that Gradescope needs to grade an assignment, as files and as the zip to upload.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Files, OwnTasks, PublishedAction, assignment_text, below, is_within};
use crate::grade::assignment::{self, Assignment};
use crate::grade::plan::AssignedTask;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::platform::Platform;

const ZIP: &str = "autograder.zip";
const PROGRAM: &str = "k8s-practice";
const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

/// Gradescope's timeout, unless the instructor sets another, and the longest that it offers.
const DEFAULT_MINUTES: u64 = 10;
const MOST_MINUTES: u64 = 40;
/// On half a CPU, with room to spare: `docs/assignments.md` has the measurements.
const SECONDS_TO_START: u64 = 60;
const SECONDS_FOR_A_STEP: u64 = 10;

pub struct Autograder {
    pub zip: PathBuf,
    /// What to change in the assignment's settings on Gradescope, each a sentence.
    pub settings: Vec<String>,
}

pub(super) struct AutograderInputs<'a> {
    pub rules: &'a Assignment,
    pub tasks: &'a [AssignedTask],
    pub own: &'a OwnTasks<'a>,
    pub action: Option<&'a PublishedAction>,
}

impl AutograderInputs<'_> {
    /// The folder appears whole or not at all.
    pub fn write(&self, place: &Path, learners: &Path) -> Result<Autograder> {
        if let Some(problem) = self.obstacle(place, learners) {
            return Err(Error::Usage(problem));
        }
        let program = Platform::CURRENT
            .runs_on_gradescope()
            .then(|| std::env::current_exe().and_then(fs::read))
            .transpose();
        let program = program.map_err(Error::file("read", PROGRAM.as_ref()))?;
        write_folder(place, &self.files(), program.as_deref()).map_err(Error::file("write", place))?;
        Ok(Autograder { zip: place.join(ZIP), settings: self.settings() })
    }

    fn obstacle(&self, place: &Path, learners: &Path) -> Option<String> {
        let name = place.display();
        Some(if is_within(place, learners) || is_within(learners, place) {
            format!(
                "The autograder holds solutions, so {name} must be apart from the learners' folder. Name another."
            )
        } else if place.symlink_metadata().is_ok() && !files::entries(place).is_ok_and(|all| all.is_empty()) {
            format!(
                "{name} exists, and is left as it is. Remove it, or name another folder for the autograder."
            )
        } else if self.rules.require_traffic {
            "Gradescope has no container engine, so no traffic can be checked there. Turn requireTraffic off."
                .to_owned()
        } else if let Some(task) = self.own.0.iter().find(|task| !task.has_solutions()) {
            let task = &task.folder.location;
            format!(
                "{task} is the students' edition, and the autograder needs the solutions. Name your own with --tasks."
            )
        } else if !Platform::CURRENT.runs_on_gradescope() && self.action.is_none() {
            "Gradescope cannot run this build of k8s-practice. Say where it is published, with --action OWNER/REPO@REF."
                .to_owned()
        } else {
            return None;
        })
    }

    fn files(&self) -> Files {
        let (repository, reference) = self.action.map_or(("", ""), |own| (&own.repository, &own.reference));
        let fill = |script: &str| {
            let script =
                script.replace("\r\n", "\n").replace("@COURSE@", self.own.options("course").trim_end());
            script.replace("@REPOSITORY@", repository).replace("@REFERENCE@", reference)
        };
        let mut all = SCRIPTS.map(|(name, script)| (name.to_owned(), fill(script))).to_vec();
        all.push((assignment::FILE.to_owned(), assignment_text(self.rules)));
        for task in &self.own.0 {
            all.extend(below(&format!("course/{}", task.id), task.folder.files.clone()));
        }
        all
    }

    fn settings(&self) -> Vec<String> {
        let steps: usize = self.tasks.iter().map(|one| one.task.spec.steps.len()).sum();
        // One script may hang.
        let minutes =
            (SECONDS_TO_START + SECONDS_FOR_A_STEP * steps as u64 + self.rules.time_limit).div_ceil(60);
        let mut settings = Vec::new();
        if minutes > MOST_MINUTES {
            settings.push(format!(
                "Set the timeout to {MOST_MINUTES} minutes and give it a whole CPU, or assign fewer tasks."
            ));
        } else if minutes > DEFAULT_MINUTES {
            settings
                .push(format!("Set the timeout to {} minutes.", minutes.next_multiple_of(DEFAULT_MINUTES)));
        }
        for AssignedTask { task, .. } in self.tasks.iter().filter(|one| one.task.spec.needs.real_nodes) {
            settings
                .push(format!("Grade {} elsewhere: it needs real nodes, which Gradescope lacks.", task.id));
        }
        // The built-in fleets are known to fit.
        if let Some(task) = self.own.0.iter().find(|task| task.spec.needs.many_pods) {
            settings.push(format!("Give it 1.5 GB of memory or more, since {} makes many pods.", task.id));
        }
        settings
    }
}

fn write_folder(place: &Path, all: &Files, program: Option<&[u8]>) -> io::Result<()> {
    let place = std::path::absolute(place)?;
    let parent = place.parent().unwrap_or(&place);
    fs::create_dir_all(parent)?;
    let draft = tempfile::Builder::new().prefix(files::DRAFT_PREFIX).tempdir_in(parent)?;
    let mut zip = ZipWriter::new(fs::File::create(draft.path().join(ZIP))?);
    // Nearly all of it is the program, which is small enough as it is.
    let options = |mode| {
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored).unix_permissions(mode)
    };
    for (name, bytes) in all
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_bytes()))
        .chain(program.map(|own| (PROGRAM, own)))
    {
        let is_run = name == PROGRAM || SCRIPTS.iter().any(|(script, _)| *script == name);
        let (path, mode) = (draft.path().join(name), if is_run { 0o755 } else { 0o644 });
        fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        fs::write(&path, bytes)?;
        fs::set_permissions(&path, fs::Permissions::from_mode(mode))?;
        zip.start_file(name, options(mode))?;
        zip.write_all(bytes)?;
    }
    zip.finish()?.sync_all()?;
    fs::rename(draft.path(), &place)
}
