//! The files that a kubelet writes into a container's mounts. Those of its image and of other volumes are not known.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use k8s_openapi::api::core::v1::{Container, Pod, Volume, VolumeMount};

use super::Environment;
use super::setting::{Setting, changed_since_start};
use super::uses::{Source, Unread, volume_sources, volume_uses};
use crate::snapshot::{ConfigRef, Configs, all_containers};

#[derive(Clone, Debug, Default)]
pub struct Files {
    /// By path, as the container would get them if it started now.
    pub files: BTreeMap<PathBuf, File>,
    /// The name of the volume at each path. It hides whatever the image has there.
    pub mounts: BTreeMap<PathBuf, String>,
    /// The sources of `subPath` mounts that have changed since the container started.
    pub stale: Vec<ConfigRef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub setting: Setting,
    /// A change of its source reaches a running container. It does not through a `subPath`.
    pub follows: bool,
}

impl Files {
    pub fn of(container: &Container, pod: &Pod, configs: &Configs) -> Result<Self, Unread> {
        let mut mounts: Vec<&VolumeMount> = container.volume_mounts.iter().flatten().collect();
        // The runtime mounts the outer ones first, whatever their order in the spec.
        mounts.sort_by_key(|mount| place(mount).components().count());
        let (mut own, mut frozen) = (Self::default(), Vec::new());
        for mount in mounts {
            let at = place(mount);
            own.files.retain(|path, _| !path.starts_with(&at));
            own.mounts.insert(at.clone(), mount.name.clone());
            let mut volumes = pod.spec.iter().flat_map(|spec| spec.volumes.iter().flatten());
            let Some(volume) = volumes.find(|volume| volume.name == mount.name) else { continue };
            let part = match mount.sub_path_expr.as_deref().filter(|text| !text.is_empty()) {
                Some(text) => Environment::of(container, pod, configs)?.expand(text),
                None => Some(mount.sub_path.clone().unwrap_or_default()),
            };
            let Some(part) = part else { continue };
            let follows = part.is_empty();
            frozen.extend(volume_uses(volume).into_iter().filter(|_| !follows));
            for (path, setting) in contents(volume, pod, configs)? {
                let Ok(rest) = path.strip_prefix(cleaned(&part)) else { continue };
                own.files.insert(at.iter().chain(rest).collect(), File { setting, follows });
            }
        }
        own.stale = changed_since_start(frozen.into_iter(), pod, container, configs);
        Ok(own)
    }
}

/// By their paths in the volume. Of two with one path, the later counts.
fn contents(volume: &Volume, pod: &Pod, configs: &Configs) -> Result<BTreeMap<PathBuf, Setting>, Unread> {
    let mut all = BTreeMap::new();
    for source in volume_sources(volume).into_iter().flatten() {
        match source {
            Source::Config(used, items) => {
                let Some(found) = used.found(configs)? else { continue };
                let whole = found.keys().filter(|_| items.is_empty()).map(|key| (key, key));
                for (key, path) in whole.chain(items.iter().map(|item| (&*item.key, &*item.path))) {
                    let setting = found.get(key).map(|bytes| Setting::of_key(&used.config, key, bytes));
                    all.extend(setting.map(|setting| (cleaned(path), setting)));
                }
            }
            Source::Fields(items) => all.extend(items.iter().map(|item| {
                let of_field = item.field_ref.as_ref().map(|field| Setting::of_field(pod, &field.field_path));
                (cleaned(&item.path), of_field.unwrap_or(Setting::OF_KUBELET))
            })),
            Source::Issued(path) => drop(all.insert(cleaned(path), Setting::OF_KUBELET)),
        }
    }
    let taken = taken_by_mounts(volume, pod);
    all.retain(|path, _| !taken.iter().any(|name| path.starts_with(name)));
    Ok(all)
}

/// For a mount inside this volume, in any container, the kubelet makes an empty folder where it would have linked the
/// volume's own entry of that name.
fn taken_by_mounts(volume: &Volume, pod: &Pod) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for container in pod.spec.iter().flat_map(all_containers) {
        let mounts = || container.volume_mounts.iter().flatten();
        for outer in mounts().filter(|mount| mount.name == volume.name).map(place) {
            let first_name =
                |inner: PathBuf| inner.strip_prefix(&outer).ok()?.iter().next().map(PathBuf::from);
            names.extend(mounts().map(place).filter_map(first_name));
        }
    }
    names
}

fn place(mount: &VolumeMount) -> PathBuf {
    Path::new("/").join(cleaned(&mount.mount_path))
}

/// Relative, and without `.` and `..`.
fn cleaned(path: &str) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in Path::new(path).components() {
        match part {
            Component::Normal(name) => clean.push(name),
            Component::ParentDir => drop(clean.pop()),
            _ => {}
        }
    }
    clean
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::core::v1::{ConfigMap, Pod};
    use serde_json::json;

    use super::{Configs, Files};
    use crate::snapshot::{ConfigKind, ConfigRef};

    #[test]
    fn a_mount_shows_its_part_and_hides_what_is_under_it() {
        let map: ConfigMap = serde_json::from_value(json!({"data": {"a": "1", "b": "2"}})).unwrap();
        let name = ConfigRef { kind: ConfigKind::ConfigMap, name: "map".to_owned() };
        let configs = Configs::from([(name, Some(map.into()))]);
        let volumes = json!([
            {"name": "whole", "configMap": {"name": "map"}},
            {"name": "some", "configMap": {"name": "map", "items": [{"key": "b", "path": "sub/c"}]}},
            {"name": "empty", "emptyDir": {}},
        ]);
        let mount = |name, path, part| json!({"name": name, "mountPath": path, "subPath": part});
        for (mounts, wanted) in [
            (vec![mount("whole", "/m/", "")], "/m/a=1 /m/b=2"),
            (vec![mount("some", "/m", "")], "/m/sub/c=2"),
            (vec![mount("whole", "/m/x", "a")], "/m/x=1 (frozen)"),
            (vec![mount("some", "/m", "sub")], "/m/c=2 (frozen)"),
            (vec![mount("whole", "/m", "none")], ""),
            (vec![mount("empty", "/m/a", ""), mount("whole", "/m", "")], "/m/b=2"),
            (vec![mount("whole", "/m/sub", ""), mount("some", "/m", "")], "/m/sub/a=1 /m/sub/b=2"),
        ] {
            let spec = json!({"containers": [{"name": "c", "volumeMounts": mounts}], "volumes": volumes});
            let pod: Pod = serde_json::from_value(json!({"spec": spec})).unwrap();
            let found = Files::of(&pod.spec.as_ref().unwrap().containers[0], &pod, &configs).unwrap();
            let shown = found.files.into_iter().map(|(path, file)| {
                let remark = if file.follows { "" } else { " (frozen)" };
                format!("{}={}{remark}", path.display(), file.setting.value.unwrap())
            });
            assert_eq!(shown.collect::<Vec<_>>().join(" "), wanted, "{mounts:?}");
        }
    }
}
