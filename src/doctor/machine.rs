//! Checks of this machine.

use std::path::Path;

use super::{DoctorCheck, DoctorStatus, cache, proxy};
use crate::cluster::ClusterError;
use crate::cluster::{Engine, tools};
use crate::snapshot::Version;
use crate::support::language::t;
use crate::support::platform::Platform;
use crate::support::process::on_path;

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
            format!("{engine} answers, so tasks can run on kind."),
        ),
        Err(ref error)
            if !Platform::CURRENT.has_embedded_cluster()
                && let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() =>
        {
            let message = t!("platform-no-cluster", platform = Platform::CURRENT, why = detail);
            DoctorCheck::new("engine", DoctorStatus::Problem, message)
        }
        Err(ref error) if let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() => {
            DoctorCheck::new(
                "engine",
                DoctorStatus::Note,
                format!("No container engine can be used ({detail}), so tasks run on the embedded cluster."),
            )
            .mend("For real nodes and traffic, install, start or set up Docker or Podman.")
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
    let (check, mend) = (
        |grade, message| DoctorCheck::new("kubectl", grade, message),
        "Use `k8s-practice shell` or `k8s-practice kubectl`, which fetch a matching one.",
    );
    let Some(path) = on_path("kubectl") else {
        return check(DoctorStatus::Note, "kubectl is not on PATH.".to_owned()).mend(mend);
    };
    let found = path.display();
    match (tools::kubectl_version(&path).await, server) {
        (None, _) => check(DoctorStatus::Warning, format!("{found} does not tell its version.")).mend(mend),
        (Some(own), None) => {
            check(DoctorStatus::Ok, format!("{found} is {own}. There is no cluster to compare it with."))
        }
        (Some(own), Some(server)) if own.is_within_skew_of(server) => {
            check(DoctorStatus::Ok, format!("{found} is {own}, which supports the cluster's {server}."))
        }
        (Some(own), Some(server)) => check(
            DoctorStatus::Warning,
            format!("{found} is {own}, more than one minor version from the cluster's {server}."),
        )
        .mend(mend),
    }
}

fn inotify(has_engine: bool) -> DoctorCheck {
    let read = |(name, wanted): (&'static str, u64)| {
        Some((name, number_in(&Path::new("/proc/sys/fs/inotify").join(name))?, wanted))
    };
    let Some(limits) = INOTIFY_LIMITS.into_iter().map(read).collect::<Option<Vec<_>>>() else {
        return DoctorCheck::new(
            "inotify",
            DoctorStatus::NotChecked,
            "This machine does not show its inotify limits.",
        );
    };
    let low: Vec<_> = limits.iter().filter(|(_, found, wanted)| found < wanted).collect();
    if low.is_empty() {
        return DoctorCheck::new("inotify", DoctorStatus::Ok, "The limits are high enough for kind.");
    }
    let found: Vec<String> = low.iter().map(|(name, found, _)| format!("{name} is {found}")).collect();
    let commands: Vec<String> =
        low.iter().map(|(name, _, wanted)| format!("`sudo sysctl fs.inotify.{name}={wanted}`")).collect();
    let message = format!(
        "{}. With less than kind recommends, its nodes can fail with \"too many open files\".",
        found.join(" and ")
    );
    DoctorCheck::new("inotify", if has_engine { DoctorStatus::Warning } else { DoctorStatus::Note }, message)
        .mend(format!("Run {}.", commands.join(" and ")))
}

fn memory(available: Option<u64>, has_engine: bool, is_running: bool) -> DoctorCheck {
    let Some(free) = available else {
        return DoctorCheck::new(
            "memory",
            DoctorStatus::NotChecked,
            "This machine does not show its free memory.",
        );
    };
    let message = format!(
        "{free} MiB are free. A new cluster takes about {EMBEDDED_MIB} MiB embedded, and {KIND_MIB} MiB on kind."
    );
    let check = |grade| DoctorCheck::new("memory", grade, message);
    match free {
        ..EMBEDDED_MIB => check(if is_running { DoctorStatus::Warning } else { DoctorStatus::Problem })
            .mend("Close other programs, or raise the container's memory limit."),
        EMBEDDED_MIB..KIND_MIB if has_engine && !is_running => {
            check(DoctorStatus::Warning).mend("Close other programs, or use `--cluster embedded`.")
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
