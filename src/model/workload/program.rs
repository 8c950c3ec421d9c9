//! The programs that every task shares.

use std::path::Path;
use std::sync::LazyLock;

use k8s_openapi::api::core::v1::{Container, PodSpec, Volume};
use serde_json::{Value, json};

use crate::snapshot::{FLEET_LABEL, all_containers};
use crate::support::yaml;

/// The annotation with which the server's `/ready` is turned off.
pub const SWITCH: &str = "ready";
/// Where the server keeps its pages, and where it reads its switch.
pub(super) const PAGES: &str = "/tmp/www";
pub(super) const SWITCH_FOLDER: &str = "/switch";
/// That of the files in a volume, unless it says otherwise.
const DEFAULT_MODE: i32 = 0o644;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Program {
    Server,
    Client,
    Job,
    /// No model knows what it does, so only a real kubelet can tell.
    App,
    /// The server, placed on the simulated node that takes hundreds of pods.
    Fleet,
}

impl Program {
    pub fn pod_spec(self) -> Value {
        let text = match self {
            Self::Server | Self::Fleet => include_str!("server.yaml"),
            Self::Client => include_str!("client.yaml"),
            Self::Job => include_str!("job.yaml"),
            Self::App => include_str!("app.yaml"),
        };
        let mut spec = yaml::as_kubectl(text).unwrap_or_default();
        if self == Self::Fleet {
            spec["nodeSelector"] = json!({FLEET_LABEL: "true"});
            // So that they are neither evicted nor left terminating while their node is not being played.
            spec["tolerations"] = json!([{"operator": "Exists"}]);
            spec["terminationGracePeriodSeconds"] = 0.into();
        }
        spec
    }

    /// A container is known by its command, so that a learner may rename it or add to it.
    pub fn run_by(container: &Container) -> Option<Self> {
        KNOWN.iter().find(|(_, known)| known.command == container.command).map(|(program, _)| *program)
    }

    /// All of them have the same.
    pub fn image() -> &'static str {
        KNOWN.iter().find_map(|(_, known)| known.image.as_deref()).unwrap_or_default()
    }

    pub fn is_course_image(container: &Container) -> bool {
        container.image.as_deref().is_some_and(Self::is_its_image)
    }

    pub fn is_its_image(image: &str) -> bool {
        let image = image.strip_prefix("docker.io/").unwrap_or(image);
        let image = image.strip_prefix("library/").unwrap_or(image);
        KNOWN.iter().any(|(_, known)| known.image.as_deref() == Some(image))
    }

    /// The field of a server's container that lacks something that it needs to do as it says.
    pub(super) fn missing_part(server: &Container, spec: &PodSpec) -> Option<&'static str> {
        let name = server.env.iter().flatten().rfind(|variable| variable.name == "POD");
        let name = name.and_then(|variable| variable.value_from.as_ref()?.field_ref.as_ref());
        let has_pages = mounted(PAGES, server, spec)
            .is_some_and(|(volume, is_read_only)| volume.empty_dir.is_some() && !is_read_only);
        let switch =
            mounted(SWITCH_FOLDER, server, spec).and_then(|(volume, _)| volume.downward_api.as_ref());
        let has_switch = switch
            .filter(|files| files.default_mode.is_none_or(|mode| mode == DEFAULT_MODE))
            .and_then(|files| {
                files
                    .items
                    .iter()
                    .flatten()
                    .rfind(|file| file.path == SWITCH && file.mode.is_none())?
                    .field_ref
                    .as_ref()
            });
        if name.is_none_or(|field| field.field_path != "metadata.name") {
            Some("env[POD]")
        } else if !has_pages
            || has_switch.is_none_or(|field| field.field_path != format!("metadata.annotations['{SWITCH}']"))
            || Self::shares_its_pages(server, spec)
        {
            Some("volumeMounts")
        } else {
            None
        }
    }

    /// Whether something besides the server may put pages there.
    pub(super) fn shares_its_pages(server: &Container, spec: &PodSpec) -> bool {
        let volume = mounted(PAGES, server, spec).map(|(volume, _)| volume);
        let has_it = |other: &&Container| {
            other
                .volume_mounts
                .iter()
                .flatten()
                .any(|mount| volume.is_some_and(|volume| volume.name == mount.name))
        };
        let mut paths = server.volume_mounts.iter().flatten().map(|mount| Path::new(&mount.mount_path));
        server.lifecycle.as_ref().is_some_and(|hooks| hooks.post_start.is_some())
            || volume.is_some_and(|volume| volume.empty_dir.is_none())
            || all_containers(spec).filter(has_it).count() > 1
            || paths.any(|path| path.starts_with(PAGES) && path != Path::new(PAGES))
    }
}

pub(super) fn digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub(super) fn plain_setting<'a>(container: &'a Container, name: &str) -> Option<&'a str> {
    container.env.iter().flatten().rfind(|variable| variable.name == name)?.value.as_deref()
}

/// The volume that is mounted whole at a path, and whether only for reading.
fn mounted<'a>(path: &str, container: &Container, spec: &'a PodSpec) -> Option<(&'a Volume, bool)> {
    let mut mounts = container.volume_mounts.iter().flatten();
    let mount =
        mounts.find(|mount| Path::new(&mount.mount_path) == Path::new(path) && mount.sub_path.is_none())?;
    let volume = spec.volumes.iter().flatten().find(|volume| volume.name == mount.name)?;
    Some((volume, mount.read_only == Some(true)))
}

static KNOWN: LazyLock<Vec<(Program, Container)>> = LazyLock::new(|| {
    let first = |program: Program| {
        let spec: PodSpec = serde_json::from_value(program.pod_spec()).ok()?;
        Some((program, spec.containers.into_iter().next()?))
    };
    [Program::Server, Program::Client, Program::Job].into_iter().filter_map(first).collect()
});
