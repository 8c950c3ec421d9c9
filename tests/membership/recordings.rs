//! What the controllers of Kubernetes 1.34.3 published for Service `demo/svc`, with pod status
//! written through the API. Those in `stale/` had settled, yet differ from a fresh computation.

use std::path::PathBuf;

use k8s_practice::internal::{Difference, Manager, Object, Snapshot, Version, published};
use serde_json::Value;

use crate::disagreements;

fn folder(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/membership/recorded", name].iter().collect()
}

pub fn recorded(name: &str) -> Snapshot {
    fn all<T: serde::de::DeserializeOwned + k8s_openapi::Resource>(list: &Value) -> Vec<T> {
        let items = list["items"].as_array().unwrap().iter().filter(|item| item["kind"] == T::KIND);
        items.map(|item| serde_json::from_value(item.clone()).unwrap()).collect()
    }
    let list = &serde_json::from_slice(&std::fs::read(folder(name).with_extension("json")).unwrap()).unwrap();
    let (services, pods, nodes, slices, endpoints) = (all(list), all(list), all(list), all(list), all(list));
    Snapshot { version: Version::v1(34), services, pods, nodes, slices, endpoints, ..Snapshot::default() }
}

#[test]
fn every_settled_recording_is_what_the_rules_give() {
    let names: Vec<_> =
        std::fs::read_dir(folder("settled")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(names.len() > 50);
    for name in names {
        let snapshot = recorded(&format!("settled/{}", name.display()));
        assert_eq!(disagreements(&snapshot.services[0], &snapshot), [], "{}", name.display());
    }
}

#[test]
fn every_leftover_is_reported_as_what_it_is() {
    for (name, wanted) in [
        ("history-selector-removed", &["LeftoverSlice", "LeftoverEndpoints"][..]),
        ("history-to-external-name", &["LeftoverSlice", "LeftoverEndpoints"]),
        ("history-slice-relabelled", &["NoSlice", "MissingFromSlices"]),
        ("history-endpoints-edited", &["MissingFromEndpoints", "SurplusInEndpoints"]),
        ("history-node-deleted", &["SurplusInSlices"]),
        ("history-phase-only", &["SurplusInSlices", "SurplusInEndpoints"]),
        ("pod-node-unset", &["RejectedEndpoints"]),
    ] {
        let snapshot = recorded(&format!("stale/{name}"));
        let variant =
            |difference: &Difference| format!("{difference:?}").split('(').next().unwrap().to_owned();
        let mut found: Vec<String> =
            disagreements(&snapshot.services[0], &snapshot).iter().map(variant).collect();
        found.dedup();
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn a_slice_belongs_to_a_service_by_its_label_alone() {
    let managers = |name| {
        let snapshot = recorded(name);
        assert_eq!(snapshot.services[0].name(), "svc");
        published(&snapshot.services[0], &snapshot)
            .slices
            .iter()
            .map(|slice| slice.manager)
            .collect::<Vec<_>>()
    };
    assert_eq!(managers("settled/manual-slice"), [Manager::Other]);
    assert_eq!(managers("settled/manual-slice-unlabelled"), []);
    assert_eq!(managers("settled/mirror-basic"), [Manager::MirroringController]);
}
