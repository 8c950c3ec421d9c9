//! What a simulated kubelet reports of a pod, sync after sync.

use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};

use super::sync::Kubelet;
use crate::model::workload::{Blueprint, Program};
use crate::snapshot::{Claim, ConfigKind, ConfigRef, Configs, Version};

/// Gives the pod the status that it has at that second. True if it is to be deleted.
fn sync(pod: &mut Value, second: i64, configs: &Configs) -> bool {
    let typed: Pod = serde_json::from_value(pod.clone()).unwrap();
    let kubelet = Kubelet {
        pod: &typed,
        spec: typed.spec.as_ref().unwrap(),
        addresses: &[],
        host: Ipv4Addr::LOCALHOST.into(),
        configs,
        unknown_images: &BTreeSet::new(),
        flipped: None,
        now: Timestamp::from_second(second).unwrap(),
        version: Version::v1(34),
    };
    let duty = kubelet.duty();
    if let Some(mut status) = duty.status {
        status["conditions"].as_array_mut().unwrap().retain(|own| own["$patch"].is_null());
        pod["status"] = status;
    }
    duty.delete
}

fn pod(program: Program) -> Value {
    json!({"metadata": {"name": "p"}, "spec": program.pod_spec()})
}

#[test]
fn a_pod_starts_on_a_bound_claim_and_is_understood_if_its_volume_is() {
    for (claim, phase, is_understood) in [
        (None, "Pending", true),
        (Some(Claim::Unbound), "Pending", true),
        (Some(Claim::Terminating), "Pending", true),
        (Some(Claim::Mountable { is_pinned: false }), "Running", true),
        (Some(Claim::Mountable { is_pinned: true }), "Running", false),
        (Some(Claim::Bound), "Running", false),
    ] {
        let name = ConfigRef { kind: ConfigKind::PersistentVolumeClaim, name: "data".to_owned() };
        let (mut pod, configs) = (pod(Program::Client), &Configs::from([(name, claim.map(Into::into))]));
        pod["spec"]["volumes"] = json!([{"name": "tmp", "persistentVolumeClaim": {"claimName": "data"}}]);
        pod["spec"]["nodeName"] = "by-hand".into();
        sync(&mut pod, 0, configs);
        let typed: Pod = serde_json::from_value(pod.clone()).unwrap();
        let (metadata, spec) = (&typed.metadata, typed.spec.as_ref().unwrap());
        let doubt = Blueprint { metadata, spec, copies: 1, is_scheduled: false, configs }.doubtful_field();
        assert_eq!((&pod["status"]["phase"], doubt.is_none()), (&json!(phase), is_understood), "{claim:?}");
    }
}

#[test]
fn the_status_follows_each_size_that_the_node_has_room_for() {
    for (policy, restarts) in [("NotRequired", 0), ("RestartContainer", 2)] {
        let mut pod = pod(Program::Client);
        pod["spec"]["containers"][0]["resizePolicy"] =
            json!([{"resourceName": "memory", "restartPolicy": policy}]);
        for (asked, given) in [("32Mi", "32Mi"), ("64Mi", "64Mi"), ("65Gi", "64Mi"), ("96Mi", "96Mi")] {
            pod["spec"]["containers"][0]["resources"] = json!({"requests": {"memory": asked}});
            for second in 0..2 {
                sync(&mut pod, second, &Configs::new());
            }
            let own = &pod["status"]["containerStatuses"][0];
            assert_eq!(
                [&own["resources"]["requests"]["memory"], &own["allocatedResources"]["memory"]],
                [given; 2]
            );
            let mut conditions = pod["status"]["conditions"].as_array().unwrap().iter();
            assert_eq!(conditions.any(|own| own["reason"] == "Infeasible"), asked != given, "{asked}");
        }
        assert_eq!(pod["status"]["containerStatuses"][0]["restartCount"], restarts);
    }
}

#[test]
fn a_job_ends_in_its_time_with_its_sidecar_or_fails_when_deleted() {
    for (second, is_deleted, phase, code) in
        [(4, false, "Running", None), (5, false, "Succeeded", Some(0)), (2, true, "Failed", Some(143))]
    {
        let mut pod = pod(Program::Job);
        pod["spec"]["containers"][0]["env"][0]["value"] = "5".into();
        pod["spec"]["initContainers"] =
            json!([{"name": "helper", "restartPolicy": "Always", "command": ["sleep", "infinity"]}]);
        sync(&mut pod, 0, &Configs::new());
        pod["metadata"]["deletionTimestamp"] = json!(is_deleted.then_some("1970-01-01T00:00:02Z"));
        sync(&mut pod, second, &Configs::new());
        let end = |list: &str| pod["status"][list][0]["state"]["terminated"]["exitCode"].as_i64();
        assert_eq!((&pod["status"]["phase"], end("containerStatuses")), (&json!(phase), code));
        assert_eq!(end("initContainerStatuses").is_some(), code.is_some());
    }
}

#[test]
fn a_stopped_pod_is_deleted_until_it_is_gone_or_only_a_finalizer_holds_it() {
    for (grace, is_held, is_deleted) in
        [(30, false, true), (30, true, true), (0, false, true), (0, true, false)]
    {
        let mut pod = pod(Program::Server);
        pod["metadata"] = json!({
            "deletionTimestamp": "1970-01-01T00:00:02Z",
            "deletionGracePeriodSeconds": grace,
            "finalizers": is_held.then_some(["example.com/held"]),
        });
        pod["status"] = json!({"phase": "Succeeded"});
        assert_eq!(sync(&mut pod, 3, &Configs::default()), is_deleted, "{grace} {is_held}");
    }
}
