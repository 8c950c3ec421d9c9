//! Process 1 under bubblewrap, which sets no limits and has no network of its own. A script can neither signal nor
//! trace it, and all that the script started ends with it.

use std::collections::BTreeMap;
use std::time::Duration;
use std::{fs, io};

use rustix::process::{DumpableBehavior, Pid, Resource, Rlimit, WaitOptions};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};
use seccompiler::{SeccompFilter, SeccompRule};
use tokio::net::{TcpListener, UnixStream};
use tokio::signal::unix::{SignalKind, signal};

use super::relay::{prompt, relay};
use super::{MOST_MEMORY_MIB, MOST_PROCESSES};
use crate::task::PLACES;

pub(super) const SERVER: &str = "127.0.0.1:6443";
pub(super) const SOCKET: &str = "/run/api.sock";
/// In KiB. Left alone, the allocator would reserve all that the limit on data allows, and no script could start.
pub(super) const SMALL_RESERVE: (&str, &str) = ("MIMALLOC_ARENA_RESERVE", "32768");
const MOST_OPEN_FILES: u64 = 256;
/// An empty file takes no room in `/tmp`, but some in the kernel.
const MOST_FILES: u64 = 10_000;
const ROUND: Duration = Duration::from_millis(50);
const KILLED: i32 = 137;
/// They hold memory that no process is charged for, or reach past the namespaces.
const DENIED: [libc::c_long; 12] = [
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    libc::SYS_userfaultfd,
];

/// Gives the command's exit code.
pub async fn run(words: &[String]) -> io::Result<i32> {
    let Some((program, arguments)) = words.split_first().filter(|_| rustix::process::getpid().is_init())
    else {
        return Err(io::Error::other("it is for the inside of a sandbox"));
    };
    let (listener, mut exits) = (TcpListener::bind(SERVER).await?, signal(SignalKind::child())?);
    restrict()?;
    let child = std::process::Command::new(program).args(arguments).env_remove(SMALL_RESERVE.0).spawn()?;
    let child = Pid::from_child(&child);
    let reap = async {
        loop {
            exits.recv().await;
            while let Ok(Some((pid, status))) = rustix::process::wait(WaitOptions::NOHANG) {
                if pid == child {
                    return status.exit_status().unwrap_or(KILLED);
                }
            }
        }
    };
    let way_out =
        relay(async || prompt(listener.accept().await?.0), async || UnixStream::connect(SOCKET).await);
    Ok(tokio::select! {
        code = reap => code,
        () = watch() => KILLED,
        () = way_out => KILLED,
    })
}

fn restrict() -> io::Result<()> {
    rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Whatever the grader's own shell had open.
    close_fds::set_fds_cloexec_threadsafe(3, &[]);
    for (resource, most) in [
        (Resource::Nproc, MOST_PROCESSES),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Data, (2 * MOST_MEMORY_MIB) << 20),
        (Resource::Msgqueue, 0),
        (Resource::Core, 0),
    ] {
        let most = rustix::process::getrlimit(resource).maximum.map_or(most, |own| own.min(most));
        rustix::process::setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) })?;
    }
    seccompiler::apply_filter(&filter().map_err(io::Error::other)?).map_err(io::Error::other)
}

fn filter() -> Result<BpfProgram, seccompiler::BackendError> {
    let mut rules: BTreeMap<_, Vec<SeccompRule>> = DENIED.map(|call| (call, Vec::new())).into();
    // A virtual machine's sockets to its host belong to no network namespace.
    let vsock = libc::AF_VSOCK.unsigned_abs().into();
    let is_vsock = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, vsock)?;
    rules.insert(libc::SYS_socket, vec![SeccompRule::new(vec![is_vsock])?]);
    let refusal = SeccompAction::Errno(libc::ENOSYS.unsigned_abs());
    SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        refusal,
        crate::support::platform::Platform::CURRENT.arch.try_into()?,
    )?
    .try_into()
}

/// Ends once the processes together take too much. Only a cgroup could refuse it beforehand, and a user has none to give.
async fn watch() {
    loop {
        tokio::time::sleep(ROUND).await;
        let disks = PLACES.iter().filter_map(|place| rustix::fs::statvfs(format!("/{place}")).ok());
        let files: u64 = disks.map(|disk| disk.f_files - disk.f_ffree).sum();
        if memory_in_kib() > MOST_MEMORY_MIB << 10 {
            return eprintln!(
                "error: the script took more than {MOST_MEMORY_MIB} MiB of memory, and was stopped"
            );
        } else if files > MOST_FILES {
            return eprintln!("error: the script made more than {MOST_FILES} files, and was stopped");
        }
    }
}

fn memory_in_kib() -> u64 {
    let of_line = |line: &str| {
        let (name, amount) = line.split_once(':')?;
        let is_its_own = ["RssAnon", "RssShmem", "VmSwap", "VmPTE"].contains(&name);
        amount.trim_end_matches("kB").trim().parse::<u64>().ok().filter(|_| is_its_own)
    };
    let of_process = |entry: fs::DirEntry| {
        entry.file_name().to_str()?.parse::<u32>().ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        Some(String::from_utf8_lossy(&status).lines().filter_map(of_line).sum::<u64>())
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(of_process).sum()
}
