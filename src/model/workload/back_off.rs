//! When a kubelet tries a crashed container again, and whether that try can go otherwise.

use k8s_openapi::api::core::v1::{ContainerStatus, PodSpec};

use super::configs_of;
use crate::snapshot::Configs;

const FIRST_PAUSE: i64 = 10;
const LONGEST_PAUSE: i64 = 300;

/// The most seconds until its next start, if that will read a ConfigMap or a Secret which the last start had not seen.
pub fn seconds_to_another_try(status: &ContainerStatus, spec: &PodSpec, configs: &Configs) -> Option<i64> {
    let ended =
        [&status.state, &status.last_state].into_iter().find_map(|own| own.as_ref()?.terminated.as_ref())?;
    // A container that could not be started has the epoch here.
    let started =
        ended.started_at.as_ref().filter(|own| own.0.as_second() > 0).or(ended.finished_at.as_ref())?;
    let written = configs_of(spec).filter_map(|own| configs.get(&own)?.as_ref()?.written).max()?;
    let doublings = status.restart_count.saturating_sub(1).clamp(0, 5);
    // Times are whole seconds, so within one the write may have come later.
    (written.0 >= started.0.as_second()).then_some(LONGEST_PAUSE.min(FIRST_PAUSE << doublings))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::snapshot::{Config, ConfigKind, ConfigRef, Configs};

    #[test]
    fn only_a_try_with_other_settings_is_worth_waiting_for() {
        let spec =
            json!({"containers": [{"name": "a", "envFrom": [{"configMapRef": {"name": "settings"}}]}]});
        let ended = json!({"terminated": {"exitCode": 1, "startedAt": "1970-01-01T00:01:40Z"}});
        for (restarts, written, wanted) in [
            (2, 99, None),
            (1, 100, Some(10)),
            (3, 101, Some(40)),
            (6, 101, Some(300)),
            (900, 101, Some(300)),
        ] {
            let status = json!({"name": "a", "image": "", "imageID": "", "ready": false, "restartCount": restarts, "lastState": ended});
            let name = ConfigRef { kind: ConfigKind::ConfigMap, name: "settings".to_owned() };
            let configs =
                Configs::from([(name, Some(Config { written: Some((written, 1)), ..Config::default() }))]);
            let (status, spec) =
                (serde_json::from_value(status).unwrap(), serde_json::from_value(spec.clone()).unwrap());
            assert_eq!(
                super::seconds_to_another_try(&status, &spec, &configs),
                wanted,
                "{restarts} {written}"
            );
        }
    }
}
