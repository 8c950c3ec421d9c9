//! The course's application, for the lessons that are in a running container. Its program comes from a ConfigMap, so
//! that a pod's command is as short as it would be at work, and no other image is pulled.

use k8s_openapi::api::core::v1::{Container, EnvVar, PodSpec, VolumeMount};
use serde_json::{Value, json};

use crate::snapshot::{ConfigKind, ConfigRef, Configs};

const SCRIPT: &str = include_str!("app.sh");
const CONFIG_MAP: &str = "app-program";
const VOLUME: &str = "program";
const FOLDER: &str = "/app";
const FILE: &str = "server";
/// Of the variables that stand for how the program is built.
const BUILD_PREFIX: &str = "APP_";

/// Mounts the program in each container of a pod spec whose command line names it.
pub fn install(spec: &mut Value) {
    let append = |holder: &mut Value, list: &str, item: Value| {
        let mut items = holder[list].as_array().cloned().unwrap_or_default();
        items.push(item);
        holder[list] = items.into();
    };
    append(spec, "volumes", json!({"name": VOLUME, "configMap": {"name": CONFIG_MAP, "defaultMode": 0o555}}));
    for list in ["initContainers", "containers"] {
        for container in spec.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            if json!([container["command"], container["args"]])
                .to_string()
                .contains(&format!("{FOLDER}/{FILE}"))
            {
                append(container, "volumeMounts", json!({"name": VOLUME, "mountPath": FOLDER}));
            }
        }
    }
}

/// Whether a pod somewhere in this object mounts the program.
pub fn is_needed_by(object: &Value) -> bool {
    match object {
        Value::Array(items) => items.iter().any(is_needed_by),
        Value::Object(fields) => {
            object["configMap"]["name"] == CONFIG_MAP || fields.values().any(is_needed_by)
        }
        _ => false,
    }
}

/// As a task's manifest, in which `${` would begin a variable.
pub fn manifest() -> Value {
    let data = json!({FILE: SCRIPT.replace("${", "$${")});
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": CONFIG_MAP}, "immutable": true, "data": data})
}

pub fn is_in(container: &Container) -> bool {
    over_the_folder(container).any(|mount| mount.name == VOLUME)
}

/// Whether `now` has the program of `then`, built the same way.
pub fn is_kept(then: &Container, now: &Container, spec: &PodSpec) -> bool {
    fn build(container: &Container) -> Vec<&EnvVar> {
        let mut all: Vec<_> =
            container.env.iter().flatten().filter(|own| own.name.starts_with(BUILD_PREFIX)).collect();
        all.sort_by_key(|own| &own.name);
        all
    }
    let is_whole = |mount: &VolumeMount| {
        let volume = spec.volumes.iter().flatten().find(|volume| volume.name == mount.name);
        mount.mount_path.trim_end_matches('/') == FOLDER
            && volume.and_then(|own| own.config_map.as_ref()).is_some_and(|own| own.name == CONFIG_MAP)
    };
    build(then) == build(now)
        && matches!(over_the_folder(now).collect::<Vec<_>>()[..], [only] if is_whole(only))
}

/// `None` if the ConfigMap was not read. A later release may have another script, so it is compared with the start's.
pub fn program_in(configs: &Configs) -> Option<&[u8]> {
    let found = configs.get(&ConfigRef { kind: ConfigKind::ConfigMap, name: CONFIG_MAP.to_owned() })?;
    Some(found.as_ref().and_then(|own| own.get(FILE)).unwrap_or_default())
}

fn over_the_folder(container: &Container) -> impl Iterator<Item = &VolumeMount> {
    let mounts = container.volume_mounts.iter().flatten();
    mounts.filter(|mount| std::path::Path::new(&mount.mount_path).starts_with(FOLDER))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::workload::Program;

    fn app(change: impl Fn(&mut Value)) -> PodSpec {
        let mut spec = Program::App.pod_spec();
        spec["containers"][0]["env"] =
            json!([{"name": "APP_MEMORY", "value": "48"}, {"name": "PORT", "value": "80"}]);
        install(&mut spec);
        change(&mut spec);
        serde_json::from_value(spec).unwrap()
    }

    #[test]
    fn settings_may_change_and_the_build_may_not() {
        let (then, own) =
            (app(|_| {}), json!({"name": "own", "mountPath": "/app/server", "subPath": "server"}));
        assert!(is_in(&then.containers[0]) && is_needed_by(&json!({"spec": then})));
        for (pointer, value, kept) in [
            ("/containers/0/env/1/value", json!("81"), true),
            ("/containers/0/volumeMounts/0/mountPath", json!("/app/"), true),
            ("/containers/0/env/0/value", json!("1"), false),
            ("/containers/0/env/1/name", json!("APP_MEMORY"), false),
            ("/containers/0/env", json!([]), false),
            ("/volumes/0/configMap/name", json!("mine"), false),
            ("/containers/0/volumeMounts", json!([{"name": "program", "mountPath": "/app"}, own]), false),
            ("/containers/0/volumeMounts", json!([]), false),
        ] {
            let now = app(|spec| *spec.pointer_mut(pointer).unwrap() = value.clone());
            assert_eq!(is_kept(&then.containers[0], &now.containers[0], &now), kept, "{pointer} {value}");
        }
    }
}
