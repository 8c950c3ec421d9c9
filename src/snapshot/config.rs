//! The ConfigMaps, Secrets, accounts and claims that pods refer to.

use std::collections::BTreeMap;
use std::fmt;

use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1::{ConfigMap, PersistentVolume, PersistentVolumeSpec, Secret, ServiceAccount};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{FieldsV1, ObjectMeta};

/// Well below what `execve` takes for one variable.
pub const LONGEST_VARIABLE: usize = 32 * 1024;
const FREE_FOLDERS: [&str; 6] = ["/data/", "/mnt/", "/opt/", "/srv/", "/tmp/", "/var/"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum ConfigKind {
    ConfigMap,
    Secret,
    ServiceAccount,
    PersistentVolumeClaim,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConfigRef {
    pub kind: ConfigKind,
    pub name: String,
}

/// `configmap/NAME`, as kubectl takes it.
impl fmt::Display for ConfigRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.kind.to_string().to_lowercase(), self.name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    pub data: BTreeMap<String, Vec<u8>>,
    /// A ConfigMap's `binaryData`.
    pub binary: BTreeMap<String, Vec<u8>>,
    /// The second in which a value was last set, and the object's version in the store.
    pub written: Option<(i64, u64)>,
    pub claim: Option<Claim>,
}

/// What a pod that starts now would make of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Terminating,
    Unbound,
    /// Its volume is a folder that any kubelet makes and mounts; if pinned, only on some nodes.
    Mountable {
        is_pinned: bool,
    },
    /// Its volume is of another sort, or may not be read.
    Bound,
}

impl Claim {
    pub fn bound_to(volume: &PersistentVolume) -> Self {
        let is_mountable = |spec: &&PersistentVolumeSpec| {
            let folder =
                spec.host_path.as_ref().filter(|own| own.type_.as_deref() == Some("DirectoryOrCreate"));
            // Elsewhere a node may have a file in the way, or nothing that can be written.
            folder.is_some_and(|own| FREE_FOLDERS.iter().any(|free| own.path.starts_with(free)))
                && spec.volume_mode.as_deref() != Some("Block")
                && spec.mount_options.is_none()
        };
        let spec = volume.spec.as_ref().filter(is_mountable);
        spec.map_or(Self::Bound, |spec| Self::Mountable { is_pinned: spec.node_affinity.is_some() })
    }
}

impl From<Claim> for Config {
    fn from(claim: Claim) -> Self {
        Self { claim: Some(claim), ..Self::default() }
    }
}

impl Config {
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.data.keys().chain(self.binary.keys()).map(String::as_str)
    }

    pub fn get(&self, key: &str) -> Option<&[u8]> {
        self.data.get(key).or_else(|| self.binary.get(key)).map(Vec::as_slice)
    }

    /// Each of its values can be that of an environment variable.
    pub fn fits_environment(&self) -> bool {
        self.binary.is_empty() && self.data.values().all(|value| fits_variable(value))
    }
}

/// Of one namespace. `None` for one that does not exist; one that could not be read is left out.
pub type Configs = BTreeMap<ConfigRef, Option<Config>>;

pub fn fits_variable(value: &[u8]) -> bool {
    value.len() <= LONGEST_VARIABLE && str::from_utf8(value).is_ok_and(|text| !text.contains('\0'))
}

impl From<ConfigMap> for Config {
    fn from(map: ConfigMap) -> Self {
        let data = map.data.into_iter().flatten().map(|(key, text)| (key, text.into_bytes())).collect();
        Self { data, binary: bytes(map.binary_data), written: written(&map.metadata), claim: None }
    }
}

impl From<Secret> for Config {
    fn from(secret: Secret) -> Self {
        Self { data: bytes(secret.data), written: written(&secret.metadata), ..Self::default() }
    }
}

impl From<ServiceAccount> for Config {
    fn from(_: ServiceAccount) -> Self {
        Self::default()
    }
}

fn bytes(values: Option<BTreeMap<String, ByteString>>) -> BTreeMap<String, Vec<u8>> {
    values.into_iter().flatten().map(|(key, value)| (key, value.0)).collect()
}

fn written(metadata: &ObjectMeta) -> Option<(i64, u64)> {
    let has_values = |fields: &FieldsV1| {
        ["f:data", "f:binaryData", "f:stringData"].iter().any(|own| fields.0.get(own).is_some())
    };
    let writers =
        metadata.managed_fields.iter().flatten().filter(|own| own.fields_v1.as_ref().is_some_and(has_values));
    let times = writers.flat_map(|own| &own.time).chain(&metadata.creation_timestamp);
    let version = metadata.resource_version.as_ref().and_then(|own| own.parse().ok());
    Some((times.map(|time| time.0.as_second()).max()?, version.unwrap_or_default()))
}
