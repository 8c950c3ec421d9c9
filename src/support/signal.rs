//! Signals a background process, and never a stranger that has got its pid since.

use std::path::Path;

use rustix::process::{Pid, Signal};

/// The process has `file` as its standard input, and holds a lock on it.
///
/// The handle is taken before the question is asked, so the answer is about the process that gets the signal.
#[cfg(target_os = "linux")]
pub fn send_to_holder(file: &Path, pid: Pid, signal: Signal) {
    let handle = rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty());
    if super::files::is_same(Path::new(&format!("/proc/{}/fd/0", pid.as_raw_pid())), file) {
        let _ = match handle {
            Ok(handle) => rustix::process::pidfd_send_signal(handle, signal),
            // Old kernels and some sandboxes have no such handles.
            Err(_) => rustix::process::kill_process(pid, signal),
        };
    }
}

/// Only the lock tells that it still lives.
#[cfg(not(target_os = "linux"))]
pub fn send_to_holder(file: &Path, pid: Pid, signal: Signal) {
    use std::fs::{File, TryLockError};

    if File::open(file).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))) {
        let _ = rustix::process::kill_process(pid, signal);
    }
}
