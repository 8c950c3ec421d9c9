//! What an engine says of the machine that its containers run on, which may be a virtual one.

use serde_json::Value;

use crate::support::language::t;

/// The default is that of an engine which tells nothing, and then kind is left to judge.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct EngineInfo {
    pub has_cgroup_v1: bool,
    pub logs_to_journal: bool,
    pub architecture: Option<String>,
    /// Why kind would refuse it. kind says so too, but after the downloads, and too late to choose another cluster.
    pub obstacle: Option<String>,
}

impl EngineInfo {
    pub fn of_docker(info: &Value) -> Self {
        let has_cgroup_v1 = info["CgroupVersion"] == "1";
        let lacks_controllers = info["CgroupDriver"] == "none"
            || ["MemoryLimit", "PidsLimit", "CPUShares"].iter().any(|limit| info[limit] == false);
        let is_rootless = has(&info["SecurityOptions"], "name=rootless");
        Self {
            has_cgroup_v1,
            // Its daemon reads the journal for the user.
            logs_to_journal: false,
            architecture: info["Architecture"].as_str().map(str::to_owned),
            obstacle: is_rootless.then(|| without_root(has_cgroup_v1, lacks_controllers)).flatten(),
        }
    }

    pub fn of_podman(info: &Value) -> Self {
        let (host, has_cgroup_v1) = (&info["host"], info["host"]["cgroupVersion"] == "v1");
        // Before Podman 4 the list is not to be believed.
        let lacks_controllers = info["version"]["Version"].as_str().is_some_and(|own| !own.starts_with("3."))
            && !["memory", "pids", "cpu"].iter().all(|wanted| has(&host["cgroupControllers"], wanted));
        let is_rootless = host["security"]["rootless"] == true;
        Self {
            has_cgroup_v1,
            logs_to_journal: host["logDriver"] == "journald",
            architecture: host["arch"].as_str().map(str::to_owned),
            obstacle: is_rootless.then(|| without_root(has_cgroup_v1, lacks_controllers)).flatten(),
        }
    }
}

fn without_root(has_cgroup_v1: bool, lacks_controllers: bool) -> Option<String> {
    if has_cgroup_v1 {
        Some(t!("engine-rootless-needs-v2"))
    } else {
        lacks_controllers.then(|| t!("engine-rootless-needs-delegation"))
    }
}

fn has(list: &Value, wanted: &str) -> bool {
    list.as_array().is_some_and(|items| items.iter().any(|item| item == wanted))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::EngineInfo;

    #[test]
    fn only_a_rootless_engine_needs_its_cgroups() {
        let docker = |option: &str, version: &str, driver: &str| {
            EngineInfo::of_docker(&json!({
                "SecurityOptions": ["name=seccomp,profile=builtin", option], "CgroupVersion": version,
                "CgroupDriver": driver, "MemoryLimit": true, "PidsLimit": true, "CPUShares": true,
            }))
        };
        let podman = |rootless: bool, release: &str, version: &str, controllers: &[&str]| {
            EngineInfo::of_podman(&json!({
                "host": {"security": {"rootless": rootless}, "cgroupVersion": version, "cgroupControllers": controllers},
                "version": {"Version": release},
            }))
        };
        for (info, need) in [
            (docker("name=cgroupns", "1", "none"), None),
            (docker("name=rootless", "1", "none"), Some("cgroup v2")),
            (docker("name=rootless", "2", "none"), Some("Delegate=yes")),
            (docker("name=rootless", "2", "systemd"), None),
            (podman(false, "4.3.1", "v1", &[]), None),
            (podman(true, "4.3.1", "v1", &[]), Some("cgroup v2")),
            (podman(true, "4.3.1", "v2", &["memory", "pids"]), Some("Delegate=yes")),
            (podman(true, "3.4.4", "v2", &["memory", "pids"]), None),
            (podman(true, "5.4.0", "v2", &["cpu", "memory", "pids"]), None),
        ] {
            match need {
                Some(need) => {
                    assert!(info.obstacle.as_ref().is_some_and(|why| why.contains(need)), "{info:?}");
                }
                None => assert_eq!(info.obstacle, None),
            }
        }
    }
}
