//! A background process that outlives the command which started it.
//!
//! Its standard input is its pid file, locked. So the lock is held exactly while it lives, whatever
//! ends it, and a pid is known to be its own for as long as that process has this file open.

use std::fs::{self, File, TryLockError};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::error::ClusterError;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::no_delete::spawn_unable_to_delete;
use crate::support::process::{ProcessStat, complaint};
use crate::support::signal::send_to_holder;
use crate::support::time::Deadline;

/// The process writes its own pid, so that there is no moment at which it runs unrecorded.
/// It also closes what a caller's script may have left open, and would wait on.
const LAUNCH: &str = r#"echo $$ >&0 && exec "$@" 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-"#;
const STOP_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Daemon {
    pub name: &'static str,
    folder: PathBuf,
    may_delete: bool,
}

impl Daemon {
    pub fn new(folder: &Path, name: &'static str) -> Self {
        Self { name, folder: folder.to_owned(), may_delete: true }
    }

    pub fn unable_to_delete(self) -> Self {
        Self { may_delete: false, ..self }
    }

    pub fn is_running(&self) -> bool {
        File::open(self.file("pid"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Suspended by a signal. Only Linux tells.
    pub fn is_frozen(&self) -> bool {
        let stat =
            self.pid().and_then(|pid| fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_pid())).ok());
        stat.and_then(|line| ProcessStat::parse(&line)).is_some_and(|stat| stat.is_frozen)
    }

    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    /// The caller holds the home's lock and has seen that it is not running.
    pub fn start(&self, program: &Path, arguments: &[String]) -> Result<()> {
        let launch = || -> io::Result<()> {
            let pid_file =
                File::options().read(true).write(true).create(true).truncate(false).open(self.file("pid"))?;
            pid_file.lock()?;
            pid_file.set_len(0)?;
            let log = File::create(self.file("log"))?;
            let mut command = Command::new("/bin/sh");
            command.args(["-c", LAUNCH, self.name]).arg(program).args(arguments).current_dir(&self.folder);
            // No proxy or ETCD_* setting of the user's, and no Ctrl-C from their terminal.
            command.env_clear().process_group(0);
            // Go's own way to trade memory for speed.
            command.envs(std::env::var_os("GOGC").map(|percent| ("GOGC", percent)));
            command.stdin(pid_file).stdout(log.try_clone()?).stderr(log);
            if self.may_delete { command.spawn().map(drop) } else { spawn_unable_to_delete(&mut command) }
        };
        launch().map_err(Error::file("start", program))
    }

    /// Asks it to end, and insists if it does not.
    pub async fn stop(&self) -> Result<()> {
        self.signal(Signal::TERM);
        self.resume();
        let mut deadline = Deadline::after(STOP_LIMIT);
        while self.is_running() && deadline.pause().await {}
        self.kill()
    }

    /// Blocks for the few milliseconds that this takes, so that it can also run during a drop.
    pub fn kill(&self) -> Result<()> {
        let deadline = Deadline::after(STOP_LIMIT);
        while self.is_running() {
            if deadline.has_passed() {
                let what = t!("cluster-awaited-end", part = self.name);
                return Err(Error::Timeout { what, advice: t!("cluster-advice-elsewhere") });
            }
            self.signal(Signal::KILL);
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }

    pub fn exited(&self) -> Error {
        let log = self.file("log");
        let detail = fs::read(&log).ok().and_then(|bytes| complaint(&String::from_utf8_lossy(&bytes)));
        ClusterError::PartExited {
            part: self.name,
            detail: detail.unwrap_or_else(|| t!("cluster-detail-no-output")),
            log,
        }
        .into()
    }

    /// As it was last recorded.
    pub fn pid(&self) -> Option<Pid> {
        let pid: u32 = fs::read_to_string(self.file("pid")).ok()?.trim().parse().ok()?;
        Pid::from_raw(pid.try_into().ok()?)
    }

    pub fn files(&self) -> [PathBuf; 2] {
        ["pid", "log"].map(|extension| self.file(extension))
    }

    fn signal(&self, signal: Signal) {
        if let Some(pid) = self.pid() {
            send_to_holder(&self.file("pid"), pid, signal);
        }
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(self.name).with_extension(extension)
    }
}
