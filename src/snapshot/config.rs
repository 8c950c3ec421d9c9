//! The ConfigMaps, Secrets and accounts that pods refer to.

use std::collections::BTreeMap;
use std::fmt;

use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1::{ConfigMap, Secret, ServiceAccount};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{FieldsV1, ObjectMeta};

/// Well below what `execve` takes for one variable.
pub const LONGEST_VARIABLE: usize = 32 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum ConfigKind {
    ConfigMap,
    Secret,
    ServiceAccount,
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
        Self { data, binary: bytes(map.binary_data), written: written(&map.metadata) }
    }
}

impl From<Secret> for Config {
    fn from(secret: Secret) -> Self {
        Self { data: bytes(secret.data), binary: BTreeMap::new(), written: written(&secret.metadata) }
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
