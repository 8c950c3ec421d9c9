//! Where an explanation goes: the terminal, a SARIF file, and the annotations of a pull request.

use std::io::{self, Write};
use std::path::Path;

use super::alerts::{self, Alert};
use super::sarif;
use crate::diagnosis::Severity;
use crate::explain::Explanation;
use crate::grade::plain;
use crate::report::workflow::{self, data, property};
use crate::report::{self, Format, Page, Report};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::meter::{Meter, width};

pub fn deliver(explanation: &Explanation, format: Format, sarif: Option<&Path>, meter: &Meter) -> Result<()> {
    let workspace = workflow::workspace().filter(|_| explanation.is_of_files);
    if workspace.is_some() && format == Format::Text {
        // The files are a stranger's, and the runner obeys what it reads in the log.
        let mut page = Page::new(width());
        explanation.text(&mut page);
        report::write(&(plain::lines(&page.finish()) + "\n"))?;
    } else {
        report::print(explanation, format, meter)?;
    }
    if workspace.is_none() && sarif.is_none() {
        return Ok(());
    }
    let alerts = alerts::all(explanation, workspace.as_deref().unwrap_or(Path::new(".")));
    if workspace.is_some() {
        // The runner reads both streams, and standard output may have to be one JSON document.
        let _ = io::stderr().write_all(alerts.iter().map(annotation).collect::<String>().as_bytes());
    }
    let write = |path: &Path| {
        let text = sarif::document(&alerts);
        // A link or a device, such as `/dev/stdout`, is written through and never replaced.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        let written =
            if is_special { std::fs::write(path, text) } else { files::write_shared(path, text.as_bytes()) };
        written.map_err(Error::file("write", path))
    };
    sarif.map_or(Ok(()), write)
}

fn annotation(alert: &Alert) -> String {
    let level = match alert.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let place = alert.file.as_ref().map(|file| {
        format!("file={},line={},", property(&plain::line(&file.to_string_lossy())), alert.line.unwrap_or(1))
    });
    format!(
        "::{level} {}title={}::{}\n",
        place.unwrap_or_default(),
        alert.code,
        data(&plain::lines(&alert.message))
    )
}
