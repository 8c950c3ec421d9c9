//! The ConfigMaps, Secrets and accounts that pods refer to. No value is kept.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::{ConfigMap, Secret, ServiceAccount};

/// Well below what `execve` takes for one variable.
const LONGEST_VARIABLE: usize = 32 * 1024;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub keys: BTreeSet<String>,
    /// Each of its values can be that of an environment variable.
    pub fits_environment: bool,
}

/// Of one namespace. `None` for one that does not exist; one that could not be read is left out.
pub type Configs = BTreeMap<ConfigRef, Option<Config>>;

pub fn fits_variable(value: &[u8]) -> bool {
    value.len() <= LONGEST_VARIABLE && str::from_utf8(value).is_ok_and(|text| !text.contains('\0'))
}

impl From<ConfigMap> for Config {
    fn from(map: ConfigMap) -> Self {
        let (text, binary) = (map.data.unwrap_or_default(), map.binary_data.unwrap_or_default());
        Self {
            fits_environment: binary.is_empty() && text.values().all(|value| fits_variable(value.as_bytes())),
            keys: text.into_keys().chain(binary.into_keys()).collect(),
        }
    }
}

impl From<Secret> for Config {
    fn from(secret: Secret) -> Self {
        let data = secret.data.unwrap_or_default();
        Self {
            fits_environment: data.values().all(|value| fits_variable(&value.0)),
            keys: data.into_keys().collect(),
        }
    }
}

impl From<ServiceAccount> for Config {
    fn from(_: ServiceAccount) -> Self {
        Self { keys: BTreeSet::new(), fits_environment: false }
    }
}
