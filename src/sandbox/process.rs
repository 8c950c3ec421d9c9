//! Runs the launcher of a job: with a time limit and a cap on its output, and leaving no process.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::fchown;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};

use super::job::{BEGUN, BOUNDARY, Files, unpacked};
use crate::support::language::t;
use crate::support::process::complaint;
use crate::support::secrets;

pub const MOST_OUTPUT_MIB: usize = 16;
/// Of each stream, this much of the beginning and of the end.
const KEPT: usize = 32 << 10;
/// A process that got away may hold the pipes open for good.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// A busy engine may take long to start a container, and that is not the script's time.
const START_LIMIT: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLoud,
}

/// Its text holds no credentials.
pub struct ScriptRun {
    pub ending: Ending,
    pub answer: String,
    pub output: String,
    /// The folder, if it was wanted and came back whole.
    pub files: Option<Files>,
    /// Likewise, the files of its machine.
    pub machine: Option<Files>,
}

impl ScriptRun {
    pub(super) fn complaint(&self) -> String {
        complaint(&self.output).unwrap_or_else(|| t!("sandbox-no-reason"))
    }
}

/// `cleaner` is dropped as soon as the script is over, and also on Ctrl-C.
pub async fn run(
    mut command: Command,
    user: Option<u32>,
    input: &[u8],
    limit: Duration,
    cleaner: impl Sized,
) -> io::Result<ScriptRun> {
    if let Some(user) = user {
        command.uid(user).gid(user);
    }
    let mut child = command
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let group = Group::of(&child);
    let (Some(mut leash), Some(mut stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    if user.is_some() {
        // Or it could not open `/dev/stderr`.
        [stdout.as_fd(), stderr.as_fd()].into_iter().try_for_each(|pipe| fchown(pipe, user, user))?;
    }
    let mut begun = [0; BEGUN.len()];
    let start = async { leash.write_all(input).await.and(stdout.read_exact(&mut begun).await) };
    let has_begun = matches!(tokio::time::timeout(START_LIMIT, start).await, Ok(Ok(_))) && begun == BEGUN;

    let (mut printed, mut said) = (Vec::new(), Vec::new());
    let ending = {
        let reading = async { tokio::try_join!(read(stdout, &mut printed), read(stderr, &mut said)).is_ok() };
        let mut reading = std::pin::pin!(futures_util::future::maybe_done(reading));
        let too_loud = async {
            reading.as_mut().await;
            if reading.as_mut().output_mut() == Some(&mut true) {
                std::future::pending::<()>().await;
            }
        };
        let ending = tokio::select! {
            biased;
            () = too_loud => Ending::TooLoud,
            status = child.wait() => Ending::Exited(status?),
            () = tokio::time::sleep(if has_begun { limit } else { LAST_WORDS }) => Ending::TooSlow,
        };
        drop((group, leash, cleaner));
        let _ = tokio::time::timeout(LAST_WORDS, reading).await;
        ending
    };
    let boundary = printed.windows(BOUNDARY.len()).position(|window| window == BOUNDARY);
    let (answer, rest) = printed.split_at(boundary.unwrap_or(printed.len()));
    let (files, machine) = rest.strip_prefix(BOUNDARY).and_then(|archive| unpacked(archive).ok()).unzip();
    let ran = ScriptRun { ending, answer: text(answer), output: text(&said), files, machine };
    if has_begun { Ok(ran) } else { Err(io::Error::other(ran.complaint())) }
}

/// An error once there has been too much.
async fn read(pipe: impl AsyncRead + Unpin, all: &mut Vec<u8>) -> Result<(), ()> {
    let _ = pipe.take((MOST_OUTPUT_MIB << 20) as u64).read_to_end(all).await;
    if all.len() < MOST_OUTPUT_MIB << 20 { Ok(()) } else { Err(()) }
}

fn text(all: &[u8]) -> String {
    if all.len() <= 2 * KEPT {
        return secrets::hidden(&String::from_utf8_lossy(all));
    }
    // The word that is cut may be a token, which is known only when it is whole.
    let (head, tail) = (&all[..KEPT], &all[all.len() - KEPT..]);
    let cut = |byte: &&u8| secrets::is_of_token(char::from(**byte));
    let head = &head[..KEPT - head.iter().rev().take_while(cut).count()];
    let tail = &tail[tail.iter().take_while(cut).count()..];
    secrets::hidden(&String::from_utf8_lossy(&[head, b"\n[...]\n", tail].concat()))
}

/// Ends the process group when it is dropped.
struct Group(Option<Pid>);

impl Group {
    fn of(leader: &Child) -> Self {
        Self(leader.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(group) = self.0 {
            let _ = rustix::process::kill_process_group(group, Signal::KILL);
        }
    }
}
