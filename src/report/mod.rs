//! One result, drawn as terminal text or as JSON.

mod authoring;
mod bundle;
mod cluster;
mod doctor;
mod document;
mod exam;
mod explain;
mod fanout;
mod grade;
mod help;
mod imported;
mod markdown;
mod overview;
mod page;
mod pods;
mod started;
mod submitted;
mod verified;
mod watched;
mod workflow;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use serde_json::{Value, json};

pub use authoring::{Created, Reviewed};
pub use bundle::Bundled;
pub use cluster::Up;
pub use exam::Abandoned;
pub use explain::deliver as deliver_explanation;
pub use grade::Destinations;
pub use page::Page;
pub use watched::{Log, Screen};

use crate::grade::plain;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::meter::{Meter, width};
use crate::task::Task;
use document::Lists;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub trait Report {
    fn text(&self, page: &mut Page);
    /// An object; the version is added to it.
    fn json(&self) -> Value;
    /// More of its keys.
    fn long_lists(&self) -> Lists<'_> {
        Lists::new()
    }
    /// What belongs on stderr in either format.
    fn remarks(&self, _meter: &Meter) {}
}

pub fn print(report: &impl Report, format: Format, meter: &Meter) -> Result<()> {
    meter.clear();
    report.remarks(meter);
    match format {
        Format::Json => print_json(report.json(), report.long_lists()),
        Format::Text => {
            let mut page = Page::new(width());
            report.text(&mut page);
            write(&page.finish()).map(drop)
        }
    }
}

pub fn print_error(error: &Error, format: Format, meter: &Meter) {
    let message = error.to_string();
    // It may quote a stranger's file, and the runner obeys what it reads in the log.
    meter.error(&if workflow::workspace().is_some() { plain::lines(&message) } else { message });
    if format == Format::Json {
        let _ = print_error_json(error);
    }
}

pub fn print_error_json(error: &Error) -> Result<()> {
    print_json(json!({"error": {"code": error.code(), "message": error.to_string()}}), Lists::new())
}

fn print_json(body: Value, lists: Lists) -> Result<()> {
    write_with(|stdout| document::write(body, lists, stdout)).map(drop)
}

/// False if the reader has gone away, like `head`, which does not change the result.
pub fn write(text: &str) -> Result<bool> {
    write_with(|stdout| stdout.write_all(text.as_bytes()))
}

fn write_with(say: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool> {
    // Stripping the styles cuts the text up, and stdout would make a system call of each piece.
    let whole: Box<dyn Write> = Box::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let styled = anstream::AutoStream::new(whole, anstream::AutoStream::choice(&io::stdout()));
    let mut stdout = BufWriter::with_capacity(1 << 16, styled);
    match say(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::file("write to", Path::new(&t!("place-stdout")))(error))
        }
        written => Ok(written.is_ok()),
    }
}

fn step_json(task: &Task, step: usize) -> Value {
    let steps = &task.spec.steps;
    json!({"id": steps.get(step).map(|step| &step.id), "number": step + 1, "of": steps.len()})
}
