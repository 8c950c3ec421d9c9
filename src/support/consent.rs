//! Asks before unfinished work goes.

use std::io::{IsTerminal, Write, stderr, stdin};

use rustix::process::getpgrp;
use rustix::termios::tcgetpgrp;

use super::error::{Error, Result};
use super::language::t;
use super::meter::Meter;

const YES: [&str; 6] = ["y", "yes", "д", "да", "예", "네"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Given,
    /// In a terminal. A script is told, and goes on.
    Ask,
    /// The keyboard is in other use.
    Withheld,
}

impl Consent {
    /// Then [`Self::to`] would go on without a yes.
    pub fn has_nobody_to_ask(self) -> bool {
        self == Self::Ask && !is_attended()
    }

    /// `loss` says what is about to go.
    pub async fn to(self, loss: &str, meter: &Meter) -> Result<()> {
        if self == Self::Withheld {
            return Err(Error::Usage(t!("ask-elsewhere", loss)));
        }
        meter.clear();
        meter.warn(loss);
        if self == Self::Given || !is_attended() {
            return Ok(());
        }
        let _ = write!(stderr(), "{} ", t!("ask-go-on"));
        // On another thread, so that Ctrl-C still works.
        let reply = tokio::task::spawn_blocking(|| stdin().lines().next()?.ok()).await.ok().flatten();
        let agrees = reply.is_some_and(|reply| YES.contains(&reply.trim().to_lowercase().as_str()));
        if agrees { Ok(()) } else { Err(Error::Declined) }
    }
}

/// A job in the background would be stopped by reading.
fn is_attended() -> bool {
    stdin().is_terminal()
        && stderr().is_terminal()
        && tcgetpgrp(stdin()).ok().is_none_or(|front| front == getpgrp())
}
