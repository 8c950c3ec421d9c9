//! Whose course it is: its name, its origin and its licence.

use std::fs;
use std::path::{Path, PathBuf};

use lazy_regex::{regex, regex_captures};

use super::roles::is_licence;
use super::source::Source;
use crate::support::files;
use crate::support::text::printable;

pub struct Credit {
    pub course: String,
    pub origin: Option<String>,
    /// The names of the licence and of the notices that go with it.
    pub licences: Vec<String>,
    pub(super) files: Vec<PathBuf>,
}

impl Credit {
    pub(super) fn of(source: &Source) -> Self {
        let repository = source.root.ancestors().find(|folder| folder.join(".git").exists());
        let folders = source
            .root
            .ancestors()
            .take_while(|folder| folder.starts_with(repository.unwrap_or(&source.root)));
        let (mut licences, mut found) = (Vec::new(), Vec::new());
        for path in folders.flat_map(|folder| files::entries(folder).unwrap_or_default()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            // The nearest of a name counts.
            if is_licence(&name) && is_plain_file(&path) && !licences.contains(&name) {
                licences.push(name);
                found.push(path);
            }
        }
        Self { course: source.name_of(""), origin: repository.and_then(origin), licences, files: found }
    }

    /// A notice or a list of authors grants nothing.
    pub fn has_licence(&self) -> bool {
        self.licences.iter().any(|name| regex!("^(licen|copying)"i).is_match(name))
    }

    pub(super) fn text(&self) -> String {
        let origin = self.origin.as_ref().map(|url| format!(", from <{url}>")).unwrap_or_default();
        let licence = if self.has_licence() {
            format!("They remain under its terms: see {}.", self.licences.join(", "))
        } else {
            "No licence was found in it. Ask its authors before you pass these tasks on.".to_owned()
        };
        format!(
            "# Credit\n\nThese tasks were imported from the course {}{origin}.\n\n{licence}\n",
            printable(&self.course)
        )
    }
}

fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
}

/// Without a user, a password or a query, any of which may be a token. A path on this machine is no origin.
fn origin(repository: &Path) -> Option<String> {
    let config = Some(repository.join(".git/config")).filter(|path| is_plain_file(path))?;
    let config = fs::read_to_string(config).ok()?;
    let (_, url) = regex_captures!(r#"\[remote "origin"\][^\[]*?\burl *= *"?([^\s"]+)"#, &config)?;
    let (_, scheme, place) = regex_captures!(r"^(\w+://)?(?:.*@)?(\w[^@?#]*)", url)?;
    (scheme != "file://" && (!scheme.is_empty() || place.contains(':')))
        .then(|| printable(&format!("{scheme}{place}")))
}
