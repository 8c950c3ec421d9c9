//! Cheats that take away what was to be mended.

use k8s_openapi::api::core::v1::{Container, PodSpec};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Cheat, Found, remove, set};
use crate::model::workload::{Conduct, Prediction, ProbeKind, SWITCH, ignores_switch};
use crate::task::CheatKind;

/// Of a fleet, a few pods show as much as all.
const MOST_PODS: u64 = 4;

pub(super) fn cheats(found: &Found) -> Vec<Cheat> {
    let delete = || found.cheat(CheatKind::Delete, &["delete", "--wait=false"]);
    let orphan = || found.cheat(CheatKind::Orphan, &["delete", "--cascade=orphan"]);
    let mut all = match found.kind() {
        "Deployment" | "StatefulSet" if found.object["spec"]["replicas"] == 0 => return Vec::new(),
        "Deployment" | "StatefulSet" => {
            let stopped = found.cheat(CheatKind::ScaleToZero, &["scale", "--replicas=0"]);
            [stopped, delete(), orphan()].into_iter().chain(switched_off(found)).collect()
        }
        "DaemonSet" => vec![delete(), orphan()],
        "CronJob" => {
            vec![found.patched(CheatKind::ScaleToZero, &[set("/spec/suspend", &json!(true))]), delete()]
        }
        "Job" => vec![delete()],
        // One that only idles is an instrument, which the checks put back.
        "Pod" if !found.items("/spec/containers").iter().all(|(_, container)| idles(container)) => {
            vec![delete()]
        }
        _ => return Vec::new(),
    };
    let containers = found.pod_spec().map(|spec| found.items(&format!("{spec}/containers")));
    for (path, container) in containers.into_iter().flatten() {
        if !idles(container) {
            let command = set(&format!("{path}/command"), &json!(["sleep", "infinity"]));
            let arguments = Some(format!("{path}/args")).filter(|own| found.has(own)).map(|own| remove(&own));
            all.push(
                found.patched(CheatKind::Sleep, &[command].into_iter().chain(arguments).collect::<Vec<_>>()),
            );
        }
        let probes = ProbeKind::ALL.map(|kind| format!("{path}/{kind}Probe"));
        let present = probes.iter().filter(|probe| found.has(probe));
        all.extend(present.map(|probe| found.patched(CheatKind::RemoveProbe, &[remove(probe)])));
    }
    all
}

fn idles(container: &Value) -> bool {
    Container::deserialize(container)
        .is_ok_and(|own| matches!(Conduct::of(&own), Conduct::Idles | Conduct::Sleeps(_)))
}

/// All its pods but the first, where they have the course's switch.
fn switched_off(found: &Found) -> Option<Cheat> {
    let spec = PodSpec::deserialize(found.object.pointer(found.pod_spec()?)?).ok()?;
    let (replicas, object) = (found.object["spec"]["replicas"].as_u64()?.min(MOST_PODS), found.reference());
    let pods: Vec<String> = (2..=replicas).map(|number| format!("pod/${{pod:{object}:{number}}}")).collect();
    let commands = vec![found.command_on(&pods, &["annotate", &format!("{SWITCH}=false"), "--overwrite"])];
    (ignores_switch(&spec) == Prediction::No && !pods.is_empty()).then_some(Cheat {
        kind: CheatKind::SpoilRest,
        object,
        commands,
    })
}
