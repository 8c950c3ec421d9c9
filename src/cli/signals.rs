//! Ctrl-C, `kill`, and a terminal that is closed.

use std::io::IsTerminal;

use futures_util::future::select_all;
use tokio::signal::unix::{SignalKind, signal};

use crate::engine::Workspace;
use crate::learner;
use crate::support::error::{Error, Result};

const DELIBERATE: [SignalKind; 2] = [SignalKind::interrupt(), SignalKind::terminate()];

/// A signal drops the work at its next `await`, which ends its children and releases its locks.
pub async fn until_interrupted<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let hangup = (!ignores_hangup()).then(SignalKind::hangup);
    until(DELIBERATE.into_iter().chain(hangup), work).await
}

/// A second Ctrl-C skips this; the next start or `cluster down` then finishes it. A second hangup does not, since
/// both the shell and the kernel send one.
pub async fn tidy(workspace: &Workspace) {
    let _ = until(DELIBERATE.into_iter(), learner::tidy(workspace)).await;
}

async fn until<T>(
    kinds: impl Iterator<Item = SignalKind>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let arrival = |kind| {
        let listener = signal(kind);
        Box::pin(async {
            match listener {
                Ok(mut listener) => listener.recv().await,
                Err(_) => std::future::pending().await,
            }
        })
    };
    let arrivals = select_all(kinds.map(arrival));
    tokio::select! {
        biased;
        _ = arrivals => Err(Error::Interrupted),
        outcome = Box::pin(work) => outcome,
    }
}

/// Under `nohup`, which a listener would undo. Where the system does not tell, `nohup` shows in taking the output.
fn ignores_hangup() -> bool {
    let told = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        Some(u64::from_str_radix(mask.trim(), 16).ok()? & 1 == 1)
    };
    told().unwrap_or_else(|| !std::io::stdout().is_terminal())
}
