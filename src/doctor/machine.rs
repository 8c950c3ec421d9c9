//! Checks of this machine.

use std::path::Path;

use super::{DoctorCheck, DoctorStatus, cache, proxy};
use crate::cluster::ClusterError;
use crate::cluster::{Engine, tools};
use crate::snapshot::Version;
use crate::support::language::t;
use crate::support::platform::Platform;
use crate::support::process::on_path;
use crate::support::text::some_of;

/// What kind's list of known issues recommends for several nodes.
const INOTIFY_LIMITS: [(&str, u64); 2] = [("max_user_instances", 512), ("max_user_watches", 524_288)];
const EMBEDDED_MIB: u64 = 600;
const KIND_MIB: u64 = 2500;

/// `server` is the version of the cluster that is running, if one is.
pub(super) async fn examine(server: Option<Version>) -> Vec<DoctorCheck> {
    let (engine, kubectl) = tokio::join!(Engine::detect(), kubectl(server));
    let has_engine = engine.is_ok();
    let engine = match engine {
        Ok(engine) => DoctorCheck::new(
            "engine",
            DoctorStatus::Ok,
            t!("doctor-engine-answers", engine = engine.to_string()),
        ),
        Err(ref error)
            if !Platform::CURRENT.has_embedded_cluster()
                && let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() =>
        {
            let message = t!("platform-no-cluster", platform = Platform::CURRENT, why = detail);
            DoctorCheck::new("engine", DoctorStatus::Problem, message)
        }
        Err(ref error) if let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() => {
            DoctorCheck::new("engine", DoctorStatus::Note, t!("doctor-engine-none", detail))
                .mend(t!("doctor-engine-fix"))
        }
        Err(other) => DoctorCheck::new("engine", DoctorStatus::Problem, other.to_string()),
    };
    vec![
        engine,
        kubectl,
        inotify(has_engine),
        memory(available_mib(), has_engine, server.is_some()),
        proxy::examine(),
        cache::examine(),
    ]
}

async fn kubectl(server: Option<Version>) -> DoctorCheck {
    let (check, mend) =
        (|grade, message| DoctorCheck::new("kubectl", grade, message), t!("doctor-kubectl-fix"));
    let Some(path) = on_path("kubectl") else {
        return check(DoctorStatus::Note, t!("doctor-kubectl-none")).mend(mend);
    };
    let found = path.display();
    match (tools::kubectl_version(&path).await, server) {
        (None, _) => check(DoctorStatus::Warning, t!("doctor-kubectl-silent", found)).mend(mend),
        (Some(own), None) => {
            check(DoctorStatus::Ok, t!("doctor-kubectl-alone", found, own = own.to_string()))
        }
        (Some(own), Some(server)) if own.is_within_skew_of(server) => check(
            DoctorStatus::Ok,
            t!("doctor-kubectl-fits", found, own = own.to_string(), server = server.to_string()),
        ),
        (Some(own), Some(server)) => check(
            DoctorStatus::Warning,
            t!("doctor-kubectl-skewed", found, own = own.to_string(), server = server.to_string()),
        )
        .mend(mend),
    }
}

fn inotify(has_engine: bool) -> DoctorCheck {
    let read = |(name, wanted): (&'static str, u64)| {
        Some((name, number_in(&Path::new("/proc/sys/fs/inotify").join(name))?, wanted))
    };
    let Some(limits) = INOTIFY_LIMITS.into_iter().map(read).collect::<Option<Vec<_>>>() else {
        return DoctorCheck::new("inotify", DoctorStatus::NotChecked, t!("doctor-inotify-unseen"));
    };
    let low: Vec<_> = limits.iter().filter(|(_, found, wanted)| found < wanted).collect();
    if low.is_empty() {
        return DoctorCheck::new("inotify", DoctorStatus::Ok, t!("doctor-inotify-enough"));
    }
    let found: Vec<String> =
        low.iter().map(|(name, found, _)| t!("doctor-inotify-limit", name, found)).collect();
    let commands: Vec<String> =
        low.iter().map(|(name, _, wanted)| format!("`sudo sysctl fs.inotify.{name}={wanted}`")).collect();
    let message = t!("doctor-inotify-low", limits = some_of(found, INOTIFY_LIMITS.len()));
    DoctorCheck::new("inotify", if has_engine { DoctorStatus::Warning } else { DoctorStatus::Note }, message)
        .mend(t!("doctor-run", commands = some_of(commands, INOTIFY_LIMITS.len())))
}

fn memory(available: Option<u64>, has_engine: bool, is_running: bool) -> DoctorCheck {
    let Some(free) = available else {
        return DoctorCheck::new("memory", DoctorStatus::NotChecked, t!("doctor-memory-unseen"));
    };
    let message = t!("doctor-memory", free, embedded = EMBEDDED_MIB, kind = KIND_MIB);
    let check = |grade| DoctorCheck::new("memory", grade, message);
    match free {
        ..EMBEDDED_MIB => check(if is_running { DoctorStatus::Warning } else { DoctorStatus::Problem })
            .mend(t!("doctor-memory-fix")),
        EMBEDDED_MIB..KIND_MIB if has_engine && !is_running => {
            check(DoctorStatus::Warning).mend(t!("doctor-memory-fix-kind"))
        }
        _ => check(DoctorStatus::Ok),
    }
}

/// The machine's, or the container's limit if that is less.
fn available_mib() -> Option<u64> {
    let report = std::fs::read_to_string("/proc/meminfo").ok()?;
    let kib: u64 = report
        .lines()
        .find_map(|line| line.strip_prefix("MemAvailable:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    let limits = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    limits
        .iter()
        .filter_map(|path| number_in(Path::new(path)))
        .map(|bytes| bytes >> 20)
        .chain([kib >> 10])
        .min()
}

fn number_in(path: &Path) -> Option<u64> {
    std::fs::read_to_string(path).ok()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::{DoctorStatus, memory};

    #[test]
    fn memory_is_judged_by_the_cluster_that_would_be_made() {
        assert_eq!(memory(Some(400), false, false).status, DoctorStatus::Problem);
        assert_eq!(memory(Some(1000), false, false).status, DoctorStatus::Ok);
        assert_eq!(memory(Some(1000), true, false).status, DoctorStatus::Warning);
        assert_eq!(memory(Some(1000), true, true).status, DoctorStatus::Ok);
        assert_eq!(memory(None, true, false).status, DoctorStatus::NotChecked);
    }
}
