//! The volumes and mounts that are understood.

use std::path::{Component, Path};

use k8s_openapi::api::core::v1::{Container, Volume, VolumeMount};
use serde_json::{Value, json};

use super::{Blueprint, Understood, fields, holds, require};
use crate::model::workload::program::SWITCH_FOLDER;
use crate::model::workload::uses::{claim_of, mounted_volumes, volume_uses};
use crate::snapshot::{Claim, MEBI, amount};

/// The image needs these, and under `/etc` those after them.
const SYSTEM_FOLDERS: [&str; 9] = ["bin", "dev", "lib", "lib64", "proc", "run", "sbin", "sys", "usr"];
const SYSTEM_FILES: [&str; 9] = [
    "group",
    "hostname",
    "hosts",
    "httpd.conf",
    "localtime",
    "nsswitch.conf",
    "passwd",
    "resolv.conf",
    "shadow",
];

impl Blueprint<'_> {
    pub(super) fn volume(&self, volume: &Volume) -> Understood {
        let is_mounted = mounted_volumes(self.spec).any(|own| own.name == volume.name);
        holds(!is_mounted || volume_uses(volume).iter().all(|used| self.configs.contains_key(&used.config)))?;
        require(!has_overlapping_files(&json!(volume)), "items")?;
        fields(volume, |field| match field {
            "name" | "configMap" | "secret" => Ok(()),
            "persistentVolumeClaim" => holds(!is_mounted || self.knows_claim(volume)),
            "emptyDir" => fields(&volume.empty_dir, |field| {
                let own = volume.empty_dir.as_ref();
                holds(match field {
                    "medium" => own.is_some_and(|own| own.medium.as_deref() == Some("Memory")),
                    _ => {
                        own.and_then(|own| amount(own.size_limit.as_ref()?)).is_some_and(|size| size >= MEBI)
                    }
                })
            }),
            "downwardAPI" | "projected" => {
                // Either can name what does not exist, and then is never mounted.
                let text = json!(volume).to_string();
                ["resourceFieldRef", "clusterTrustBundle", "podCertificate"]
                    .into_iter()
                    .try_for_each(|field| require(!text.contains(field), field))
            }
            _ => holds(false),
        })
    }

    /// Whether it is known to be mounted, or known to keep the pod from starting.
    fn knows_claim(&self, volume: &Volume) -> bool {
        let found = claim_of(volume).and_then(|claim| self.configs.get(&claim));
        found.is_some_and(|found| match found.as_ref().and_then(|own| own.claim) {
            Some(Claim::Bound) => false,
            // A kubelet does not mount it on a node that the scheduler would not have chosen.
            Some(Claim::Mountable { is_pinned: true }) => self.is_scheduled || self.spec.node_name.is_none(),
            _ => true,
        })
    }

    pub(super) fn mount(&self, mount: &VolumeMount, container: &Container) -> Understood {
        fields(mount, |field| holds(matches!(field, "name" | "mountPath" | "readOnly")))?;
        let path = Path::new(&mount.mount_path);
        let names: Option<Vec<&str>> = (path.components().skip(1))
            .map(|part| if let Component::Normal(name) = part { name.to_str() } else { None })
            .collect();
        let is_free = match names.as_deref() {
            Some(["etc", file, ..]) => !SYSTEM_FILES.contains(file),
            Some([folder, ..]) => *folder != "etc" && !SYSTEM_FOLDERS.contains(folder),
            _ => false,
        };
        // No folder can be made inside a volume that is only for reading.
        let blocks = |outer: &VolumeMount| {
            let mut volumes = self.spec.volumes.iter().flatten();
            let is_writable = outer.read_only != Some(true)
                && outer.mount_path != SWITCH_FOLDER
                && volumes.any(|volume| volume.name == outer.name && volume.empty_dir.is_some());
            !std::ptr::eq(outer, mount)
                && path.starts_with(&outer.mount_path)
                && (!is_writable || path == Path::new(&outer.mount_path))
        };
        require(
            path.has_root() && is_free && !container.volume_mounts.iter().flatten().any(blocks),
            "mountPath",
        )
    }
}

/// One path cannot be two files, or a file and a folder.
fn has_overlapping_files(volume: &Value) -> bool {
    fn paths(value: &Value) -> Vec<&Path> {
        match value {
            Value::Object(fields) => {
                (fields.values().flat_map(paths)).chain(value["path"].as_str().map(Path::new)).collect()
            }
            Value::Array(items) => items.iter().flat_map(paths).collect(),
            _ => Vec::new(),
        }
    }
    let all = paths(volume);
    all.iter().any(|path| all.iter().filter(|other| other.starts_with(path)).count() > 1)
}
