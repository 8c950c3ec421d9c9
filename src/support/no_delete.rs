//! Starts a Go program that can delete no file.

use std::io;
use std::process::Command;

/// A filter holds for the thread that sets it and for what that starts, so it gets a thread of its own. Under an emulator
/// that has no filters, the program runs without one.
pub fn spawn_unable_to_delete(command: &mut Command) -> io::Result<()> {
    let spawn = || {
        forbid_deleting();
        command.spawn().map(drop)
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, spawn)?.join().map_err(|_| io::ErrorKind::Other)?
    })
}

/// Go removes both files and folders with this one call.
#[cfg(target_os = "linux")]
fn forbid_deleting() -> Option<()> {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let (calls, refusal) =
        ([(libc::SYS_unlinkat, Vec::new())], SeccompAction::Errno(libc::EPERM.unsigned_abs()));
    let arch = super::platform::Platform::CURRENT.arch.try_into().ok()?;
    let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, refusal, arch).ok()?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter).ok()?).ok()
}

/// No control plane runs there.
#[cfg(not(target_os = "linux"))]
fn forbid_deleting() -> Option<()> {
    None
}
