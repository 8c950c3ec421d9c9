//! Running other programs, always with a time limit.

use std::ffi::OsStr;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use tokio::process::Command;

use super::error::{Error, Result, system_words};
use super::language::t;
use super::secrets;

/// The child reads nothing, and ends if its caller gives up on it.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// Its standard output, or one line on why there is none.
pub async fn try_run(command: &mut Command, limit: Duration) -> std::result::Result<String, String> {
    let output = tokio::time::timeout(limit, command.output())
        .await
        .map_err(|_| t!("cause-no-answer", seconds = limit.as_secs()))?
        .map_err(|error| {
            if error.kind() == std::io::ErrorKind::NotFound {
                t!("cause-not-installed")
            } else {
                system_words(&error)
            }
        })?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    Err(complaint(&String::from_utf8_lossy(&output.stderr)).unwrap_or_else(|| output.status.to_string()))
}

pub async fn run(command: &mut Command, limit: Duration) -> Result<String> {
    try_run(command, limit).await.map_err(|detail| {
        let spelt = command.as_std();
        let words: Vec<_> =
            [spelt.get_program()].into_iter().chain(spelt.get_args()).map(OsStr::to_string_lossy).collect();
        Error::CommandFailed {
            command: shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default(),
            detail,
        }
    })
}

/// The line of a program's output that says what went wrong: its last error, or else its last line.
pub fn complaint(output: &str) -> Option<String> {
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let error = lines.iter().rposition(|line| line.to_lowercase().starts_with("error"));
    let rest = &lines[error.or(lines.len().checked_sub(1))?..];
    // kustomize quotes several lines in the middle of an error, and gives the cause after them.
    let is_quoting = rest[0].matches('`').count() % 2 == 1;
    let line = if is_quoting { rest.join(" ") } else { rest[0].to_owned() };
    Some(secrets::hidden(
        line.trim_start_matches("ERROR: ").trim_start_matches("Error: ").trim_end_matches('.'),
    ))
}

/// A line of Linux's `/proc/PID/stat`.
#[derive(Debug)]
pub struct ProcessStat {
    pub pid: u32,
    name: String,
    /// By a signal, as opposed to waiting for its turn.
    pub is_frozen: bool,
    /// In ticks since the machine's boot.
    pub started: u64,
}

impl ProcessStat {
    pub fn parse(line: &str) -> Option<Self> {
        let (pid, rest) = line.split_once(" (")?;
        let (name, rest) = rest.rsplit_once(") ")?;
        let (is_frozen, started) = (rest.starts_with('T'), rest.split(' ').nth(19)?.parse().ok()?);
        Some(Self { pid: pid.parse().ok()?, name: name.to_owned(), is_frozen, started })
    }

    /// The kernel keeps 15 bytes of a name.
    pub fn is_of(&self, program: &str) -> bool {
        program.get(..15).unwrap_or(program) == self.name
    }
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let is_program = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(program)).find(is_program)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_complaint_is_one_line_with_its_cause() {
        for (output, wanted) in [
            ("warning\nError: `a` is missing.\nSee the help.\n", Some("`a` is missing")),
            (
                "error: bad config: `\npath: p.yaml\n`: no patch\n",
                Some("error: bad config: ` path: p.yaml `: no patch"),
            ),
            ("first\nlast\n\n", Some("last")),
            ("\n", None),
        ] {
            assert_eq!(super::complaint(output).as_deref(), wanted);
        }
    }
}
