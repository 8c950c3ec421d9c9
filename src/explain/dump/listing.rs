//! The files that the user's paths stand for.

use std::path::{Path, PathBuf};

use super::kustomize::FILE_NAMES;
use super::remark::{Omission, PassedOver, Place, Remarks, rendering};
use crate::support::error::{Error, Result, system_words};
use crate::support::files::entries;
use crate::support::language::t;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];
const OF_A_CHART: [&str; 5] = ["templates", "charts", "crds", "Chart.yaml", "values.yaml"];

pub(super) struct Listed {
    pub path: PathBuf,
    /// By the user, as opposed to found in a folder.
    pub is_named: bool,
}

#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<Listed>,
    pub kustomizations: Vec<PathBuf>,
}

impl Listing {
    pub fn of(paths: &[PathBuf], remarks: &mut Remarks) -> Result<Self> {
        let mut listing = Self::default();
        for path in paths {
            if path.is_dir() {
                listing
                    .enter(path, remarks)
                    .map_err(|problem| Error::BadFile { file: Place::of(path).to_string(), problem })?;
            } else {
                listing.files.push(Listed { path: path.clone(), is_named: true });
            }
        }
        Ok(listing)
    }

    /// Hidden entries and links to folders are left out.
    fn enter(&mut self, folder: &Path, remarks: &mut Remarks) -> std::result::Result<(), String> {
        let paths = entries(folder).map_err(|error| t!("input-unreadable", cause = system_words(&error)))?;
        let is_chart = folder.join("Chart.yaml").is_file();
        if is_chart {
            let chart = PassedOver::new(Omission::Chart, Place::of(folder), t!("files-chart"));
            remarks.passed_over.push(PassedOver { command: rendering("helm template", folder), ..chart });
        }
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let has_extension =
                |known: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
            if name.starts_with('.') || name == "node_modules" || (is_chart && OF_A_CHART.contains(&&*name)) {
                continue;
            }
            if path.is_dir() && !path.is_symlink() {
                if let Err(problem) = self.enter(&path, remarks) {
                    remarks.passed_over.push(PassedOver::new(
                        Omission::Unreadable,
                        Place::of(&path),
                        problem,
                    ));
                }
            } else if path.is_file() && FILE_NAMES.contains(&&*name) {
                self.kustomizations.push(path);
            } else if path.is_file() && EXTENSIONS.iter().any(has_extension) {
                self.files.push(Listed { path, is_named: false });
            }
        }
        Ok(())
    }
}
