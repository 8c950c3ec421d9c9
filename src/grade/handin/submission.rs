//! One learner, and their files for each task.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;
use std::path::PathBuf;

use k8s_openapi::jiff::Timestamp;

use super::doubt::{Doubt, Steps};
use super::picking::Picked;
use super::placing::{KnownTasks, place};
use super::spool::{Spool, Spooled};
use super::upload::Upload;
use super::work::{Pick, Work};
use crate::grade::plain;
use crate::support::text::sha256;

const MOST_REMARKS: usize = 30;

pub struct Submission {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// Only a clone says so: the times in a site's zip cannot be relied on.
    pub handed_in: Option<Timestamp>,
    pub folder: PathBuf,
    tasks: BTreeMap<String, Bundle>,
    remarks: Vec<String>,
}

/// Copied before any script runs, so that none can change another's work.
struct Bundle {
    files: Vec<(String, Spooled)>,
    picks: Vec<Pick>,
    doubts: Vec<Doubt>,
    digest: String,
}

impl Submission {
    /// The error is the spool's. What is wrong with the hand-in is told in its steps.
    pub fn read(upload: Upload, scope: &KnownTasks, spool: &Spool) -> io::Result<Self> {
        let placed = place(&upload.items(), scope);
        let bundle = |(id, picked): (&str, Picked)| Ok((id.to_owned(), Bundle::of(picked, spool)?));
        let ids: Vec<&str> = scope.tasks.iter().map(|task| task.id.as_str()).collect();
        Ok(Self {
            tasks: ids.iter().copied().zip(placed.tasks).map(bundle).collect::<io::Result<_>>()?,
            remarks: placed.remarks.iter().take(MOST_REMARKS).map(|remark| plain::line(remark)).collect(),
            handed_in: super::clone::last_change(&upload.place, &ids),
            name: upload.name,
            id: upload.id,
            is_late: upload.is_late,
            folder: upload.place,
        })
    }

    /// The error is a sentence.
    pub fn work(&self, id: &str) -> Result<Work, String> {
        let Some(Bundle { files, picks, .. }) = self.tasks.get(id) else { return Ok(Work::default()) };
        let files: io::Result<Vec<_>> =
            files.iter().map(|(name, kept)| Ok((name.clone(), kept.read()?))).collect();
        let files = files.map_err(|error| {
            format!("The grader's copy of the files cannot be read: {error}. Grade it again.")
        })?;
        Ok(Work::new(files, picks.clone()))
    }

    /// Why a person must look at this step, if one must.
    pub fn doubt(&self, id: &str, step: usize, asks: bool, is_missing: bool) -> Option<&str> {
        let doubts = &self.tasks.get(id)?.doubts;
        doubts.iter().find(|doubt| doubt.steps.has(step, asks, is_missing)).map(|doubt| doubt.why.as_str())
    }

    pub fn digest(&self, id: &str) -> String {
        self.tasks.get(id).map_or_else(|| sha256(b""), |bundle| bundle.digest.clone())
    }

    pub fn remarks(&self) -> Vec<String> {
        self.remarks.clone()
    }
}

impl Bundle {
    fn of(picked: Picked, spool: &Spool) -> io::Result<Self> {
        let (mut files, mut doubts, mut sums) = (Vec::new(), Vec::new(), String::new());
        for (name, item) in &picked.files {
            match item.read() {
                Ok(bytes) => {
                    let _ = writeln!(sums, "{}  {name}", sha256(&bytes));
                    files.push((name.clone(), spool.keep(&bytes)?));
                }
                Err(why) if picked.mentions(item) || picked.picks.iter().any(|pick| pick.name == *name) => {
                    doubts.push(Doubt { steps: Steps::All, why: format!("{} {why}.", item.shown()) });
                }
                Err(_) => {}
            }
        }
        // Only the first for any step is ever shown.
        for doubt in picked.doubts {
            if !doubts.iter().any(|earlier: &Doubt| earlier.steps == doubt.steps) {
                doubts.push(doubt);
            }
        }
        Ok(Self { files, picks: picked.picks, doubts, digest: sha256(sums.as_bytes()) })
    }
}
