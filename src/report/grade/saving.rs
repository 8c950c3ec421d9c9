//! Where the reports of `grade` go.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{csv, github, gradescope, html, json, junit};
use crate::grade::Grades;
use crate::report::document::JSON_VERSION;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::meter::Meter;
use crate::support::store::Versioned;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
#[group(id = "reports")]
pub struct Destinations {
    /// Write JUnit XML, with a test case for each step
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write what `-o json` prints
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a gradebook, with a row for each learner
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one page of learners by tasks, where each cell opens its reasons
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the Markdown that GitHub Actions gets as its step summary
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE", conflicts_with = "class")]
    gradescope: Option<PathBuf>,
}

impl Destinations {
    /// Finds a wrong path before an hour of grading does.
    pub fn prepare(&self) -> Result<()> {
        let all = [&self.junit, &self.json, &self.csv, &self.html, &self.summary, &self.gradescope];
        let paths: Vec<&PathBuf> = all.into_iter().flatten().collect();
        for (index, path) in paths.iter().enumerate() {
            let problem = if paths[..index].contains(path) {
                "it is named for two reports. Give each a file of its own.".to_owned()
            } else if path.is_dir() {
                "it is a folder. Name a file in it.".to_owned()
            } else if let Err(error) = try_folder(path) {
                format!("it cannot be written: {error}. Name another place.")
            } else {
                continue;
            };
            return Err(Error::BadFile { file: path.display().to_string(), problem });
        }
        Ok(())
    }

    /// One report that cannot be written does not cost the others.
    pub fn write(&self, grades: &Grades, meter: &Meter) -> Result<()> {
        let save = |path: &Option<PathBuf>, draw: &dyn Fn(&Grades) -> io::Result<String>| {
            let Some(path) = path else { return Ok(()) };
            draw(grades).and_then(|text| replace(path, &text)).map_err(Error::file("write", path))
        };
        let versioned = |grades: &Grades| {
            let document = Versioned { version: JSON_VERSION, body: json::document(grades) };
            Ok(serde_json::to_string_pretty(&document)? + "\n")
        };
        [
            save(&self.junit, &junit::document),
            save(&self.json, &versioned),
            save(&self.csv, &|grades| Ok(csv::document(grades))),
            save(&self.html, &|grades| Ok(html::document(grades))),
            save(&self.summary, &|grades| Ok(github::summary(grades))),
            self.gradescope.as_deref().map_or(Ok(()), |path| tell_gradescope(path, grades, meter)),
            tell_github(grades),
        ]
        .into_iter()
        .collect()
    }
}

fn tell_gradescope(path: &Path, grades: &Grades, meter: &Meter) -> Result<()> {
    if let Some(text) = gradescope::document(grades) {
        return replace(path, &text).map_err(Error::file("write", path));
    }
    meter.warn(&format!("{} is not written, so that Gradescope records no score.", path.display()));
    if is_special(path) { Ok(()) } else { files::remove(path) }
}

fn tell_github(grades: &Grades) -> Result<()> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    if variable("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
        let workspace = variable("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into());
        // The runner reads both streams, and standard output may have to be one JSON document.
        let _ = io::stderr().write_all(github::annotations(grades, workspace.as_ref()).as_bytes());
    }
    let append = |name, draw: fn(&Grades) -> String| {
        let Some(path) = variable(name) else { return Ok(()) };
        let file = OpenOptions::new().create(true).append(true).open(&path);
        file.and_then(|mut file| file.write_all(draw(grades).as_bytes()))
            .map_err(Error::file("write", path.as_ref()))
    };
    append("GITHUB_STEP_SUMMARY", github::summary).and(append("GITHUB_OUTPUT", github::outputs))
}

/// Such as `/dev/stdout`, which must be written to and never replaced.
fn is_special(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| !found.is_file())
}

fn try_folder(path: &Path) -> io::Result<()> {
    if is_special(path) {
        return Ok(());
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).map(drop)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    if is_special(path) { fs::write(path, text) } else { files::write_shared(path, text.as_bytes()) }
}
