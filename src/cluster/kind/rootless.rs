//! What kind demands of a rootless engine, judged from the engine's `info` before an image is pulled.

use serde_json::Value;

const NEEDS_V2: &str = "it is rootless, and kind then needs cgroup v2";
const NEEDS_DELEGATION: &str =
    "it is rootless, and kind then needs `Delegate=yes` on systemd's user@.service";

pub(super) fn docker_obstacle(info: &Value) -> Option<&'static str> {
    let is_rootless = has(&info["SecurityOptions"], "name=rootless");
    // With no driver, the three say nothing.
    let is_delegated = info["CgroupDriver"] != "none"
        && ["MemoryLimit", "PidsLimit", "CPUShares"].iter().all(|limit| info[limit] == true);
    obstacle(info["CgroupVersion"] == "2", is_delegated).filter(|_| is_rootless)
}

pub(super) fn podman_obstacle(info: &Value) -> Option<&'static str> {
    let host = &info["host"];
    // kind believes the list only from Podman 4 on.
    let is_delegated = info["version"]["Version"].as_str().is_none_or(|version| version.starts_with("3."))
        || ["memory", "pids", "cpu"].iter().all(|controller| has(&host["cgroupControllers"], controller));
    obstacle(host["cgroupVersion"] == "v2", is_delegated).filter(|_| host["security"]["rootless"] == true)
}

fn obstacle(has_v2: bool, is_delegated: bool) -> Option<&'static str> {
    match (has_v2, is_delegated) {
        (false, _) => Some(NEEDS_V2),
        (true, false) => Some(NEEDS_DELEGATION),
        (true, true) => None,
    }
}

fn has(list: &Value, wanted: &str) -> bool {
    list.as_array().is_some_and(|items| items.iter().any(|item| item == wanted))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_rootless_docker_needs_its_cgroups() {
        let judge = |option: &str, version: &str, driver: &str| {
            docker_obstacle(&json!({
                "SecurityOptions": ["name=seccomp,profile=builtin", option], "CgroupVersion": version,
                "CgroupDriver": driver, "MemoryLimit": true, "PidsLimit": true, "CPUShares": true,
            }))
        };
        assert_eq!(judge("name=cgroupns", "1", "none"), None);
        assert_eq!(judge("name=rootless", "1", "none"), Some(NEEDS_V2));
        assert_eq!(judge("name=rootless", "2", "none"), Some(NEEDS_DELEGATION));
        assert_eq!(judge("name=rootless", "2", "systemd"), None);
    }

    #[test]
    fn only_rootless_podman_needs_its_cgroups() {
        let judge = |rootless: bool, release: &str, version: &str, controllers: &[&str]| {
            podman_obstacle(&json!({
                "host": {"security": {"rootless": rootless}, "cgroupVersion": version, "cgroupControllers": controllers},
                "version": {"Version": release},
            }))
        };
        assert_eq!(judge(false, "4.3.1", "v1", &[]), None);
        assert_eq!(judge(true, "4.3.1", "v1", &[]), Some(NEEDS_V2));
        assert_eq!(judge(true, "4.3.1", "v2", &["memory", "pids"]), Some(NEEDS_DELEGATION));
        assert_eq!(judge(true, "3.4.4", "v2", &["memory", "pids"]), None);
        assert_eq!(judge(true, "5.4.0", "v2", &["cpu", "memory", "pids"]), None);
    }
}
