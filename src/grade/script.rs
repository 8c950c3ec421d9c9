//! Runs a learner's program: a clean environment, a time limit, a cap on output, and no process left.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal};
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::support::process::command;
use crate::support::secrets;

pub const SYSTEM_PATH: [&str; 4] = ["/usr/local/bin", "/usr/bin", "/bin", "/opt/homebrew/bin"];
pub const MOST_OUTPUT_MIB: usize = 16;
/// Of each stream, this much of the beginning and of the end.
const KEPT: usize = 32 << 10;
/// A process that got away may hold the pipes open for good.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// Every descendant inherits it, also one that leaves the process group.
const MARKER: &str = "K8S_PRACTICE_SCRIPT";

/// Leaves a watchman in the group, who ends it when our end of standard input closes: even if we are killed.
const LAUNCH: &str = r#"exec 3<&0; ( (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
exec "$@" </dev/null 3<&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-"#;

pub struct Script<'a> {
    pub words: Vec<OsString>,
    /// It is this script's alone.
    pub folder: &'a Path,
    pub variables: Vec<(&'static str, OsString)>,
    pub limit: Duration,
    /// Standard error goes with standard output, in the order in which they were written.
    pub one_stream: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLoud,
}

pub struct Ran {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Script<'_> {
    pub async fn run(self) -> io::Result<Ran> {
        let launch = format!("{LAUNCH}{}", if self.one_stream { " 2>&1" } else { "" });
        let mut child = command("/bin/sh")
            .args(["-c", &launch, "sh"])
            .args(&self.words)
            .current_dir(self.folder)
            .env_clear()
            .envs(self.variables)
            .env(MARKER, self.folder)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let leash = child.stdin.take();
        let family = Family {
            group: child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)),
            folder: self.folder,
        };
        let (mut stdout, mut stderr) = (Capture::default(), Capture::default());
        let ending = {
            let pipes = (child.stdout.take(), child.stderr.take());
            let reading = async { tokio::try_join!(stdout.read(pipes.0), stderr.read(pipes.1)).is_ok() };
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
                () = tokio::time::sleep(self.limit) => Ending::TooSlow,
            };
            drop((family, leash));
            let _ = tokio::time::timeout(LAST_WORDS, reading).await;
            ending
        };
        Ok(Ran { ending, stdout: stdout.text(), stderr: stderr.text() })
    }
}

/// The command for a script. It needs no run bit, and without a `#!` line it is bash's.
pub fn interpreter(text: &str) -> Vec<OsString> {
    let line = text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or_default();
    let mut words = line.split_whitespace();
    let program = match words.next().map(Path::new) {
        Some(named) if named.is_file() => named.to_owned(),
        // The learner's machine may keep it elsewhere.
        Some(named) => named.file_name().map_or_else(|| named.to_owned(), PathBuf::from),
        None if SYSTEM_PATH.iter().any(|folder| Path::new(folder).join("bash").is_file()) => "bash".into(),
        None => "sh".into(),
    };
    [program.into()].into_iter().chain(words.map(OsString::from)).collect()
}

#[derive(Default)]
struct Capture {
    kept: Vec<u8>,
    total: usize,
}

impl Capture {
    /// An error once there has been too much.
    async fn read(&mut self, pipe: Option<impl AsyncRead + Unpin>) -> Result<(), ()> {
        let Some(mut pipe) = pipe else { return Ok(()) };
        let mut chunk = vec![0; KEPT];
        while let Ok(length @ 1..) = pipe.read(&mut chunk).await {
            self.total += length;
            self.kept.extend(&chunk[..length]);
            if self.kept.len() > 2 * KEPT {
                self.kept.drain(KEPT..self.kept.len() - KEPT);
            }
            if self.total > MOST_OUTPUT_MIB << 20 {
                return Err(());
            }
        }
        Ok(())
    }

    /// Without credentials, since it goes into reports.
    fn text(mut self) -> String {
        if self.total > self.kept.len() {
            // The word that was cut may be a token, which is known only when it is whole.
            let (head, tail) = self.kept.split_at(KEPT);
            let cut = |byte: &&u8| secrets::is_of_token(char::from(**byte));
            let around =
                KEPT - head.iter().rev().take_while(cut).count()..KEPT + tail.iter().take_while(cut).count();
            self.kept.splice(around, *b"\n[...]\n");
        }
        secrets::hidden(&String::from_utf8_lossy(&self.kept))
    }
}

/// Ends the script and all that it started when it is dropped, so also on Ctrl-C.
struct Family<'a> {
    group: Option<Pid>,
    folder: &'a Path,
}

impl Drop for Family<'_> {
    fn drop(&mut self) {
        if let Some(group) = self.group {
            let _ = rustix::process::kill_process_group(group, Signal::KILL);
        }
        // Again, for those that were being forked meanwhile.
        for _ in 0..10 {
            let strays = self.strays();
            if strays.is_empty() {
                break;
            }
            for stray in strays {
                let _ = rustix::process::kill_process(stray, Signal::KILL);
            }
        }
    }
}

impl Family<'_> {
    /// `timeout`, `setsid` and job control all leave the group. Only Linux lists them.
    fn strays(&self) -> Vec<Pid> {
        let mark = [MARKER.as_bytes(), b"=", self.folder.as_os_str().as_encoded_bytes()].concat();
        let stray = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let environment = std::fs::read(entry.path().join("environ")).ok()?;
            environment.split(|byte| *byte == 0).any(|variable| variable == mark).then_some(pid)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(stray).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn run(text: &str, limit: Duration) -> Ran {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("fix.sh"), text).unwrap();
        let words = interpreter(text).into_iter().chain(["fix.sh".into()]).collect();
        let variables = vec![("PATH", SYSTEM_PATH.join(":").into())];
        Script { words, folder: folder.path(), variables, limit, one_stream: false }.run().await.unwrap()
    }

    const AMPLE: Duration = Duration::from_mins(2);

    #[tokio::test]
    async fn a_script_reads_nothing_and_inherits_nothing() {
        let ran = run(
            "#!/no/such/sh -u\ncat; wait; echo \"${CARGO_MANIFEST_DIR-clean}\"; echo oops >&2; exit 4",
            AMPLE,
        )
        .await;
        assert!(matches!(ran.ending, Ending::Exited(status) if status.code() == Some(4)));
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), ("clean\n", "oops\n"));
    }

    #[tokio::test]
    async fn a_flood_and_a_hang_are_ended() {
        let flood = run("echo first; yes", AMPLE).await;
        assert_eq!(flood.ending, Ending::TooLoud);
        assert!(flood.stdout.starts_with("first\ny\n") && flood.stdout.len() < 3 * KEPT);
        assert_eq!(run("exec >&- 2>&-; sleep 600", Duration::from_millis(200)).await.ending, Ending::TooSlow);
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn children_end_with_it_even_in_a_session_of_their_own() {
        let text = "sleep 600 & echo $!
            setsid sh -c 'echo $$; touch left; exec sleep 600' &
            until [ -e left ]; do sleep 0.01; done";
        let ran = run(text, AMPLE).await;
        assert_eq!(ran.stdout.lines().count(), 2);
        for pid in ran.stdout.lines() {
            // A process that is dead but not yet reaped has no command line.
            assert_eq!(std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default(), b"");
        }
    }
}
