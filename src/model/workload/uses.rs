//! Where a pod's variables and volumes take their contents from.

use k8s_openapi::api::core::v1::{
    Container, DownwardAPIVolumeFile, EnvFromSource, EnvVarSource, KeyToPath, PodSpec, Volume,
    VolumeProjection,
};

use crate::snapshot::{Config, ConfigKind, ConfigRef, Configs, all_containers};

/// A controller puts it into every namespace, and a pod with a token mounts it.
const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

/// One use of a ConfigMap or a Secret.
pub(super) struct Use<'a> {
    pub config: ConfigRef,
    /// None for all that it has.
    pub keys: Vec<&'a str>,
    pub is_optional: bool,
}

/// It could not be read, so what it gives is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread(pub ConfigRef);

/// A part of a volume whose files the kubelet writes.
pub(super) enum Source<'a> {
    Config(Use<'a>, &'a [KeyToPath]),
    Fields(&'a [DownwardAPIVolumeFile]),
    /// The path of a token or a certificate.
    Issued(&'a str),
}

impl<'a> Use<'a> {
    fn new(kind: ConfigKind, name: &str, keys: Vec<&'a str>, optional: Option<bool>) -> Self {
        Self { config: ConfigRef { kind, name: name.to_owned() }, keys, is_optional: optional == Some(true) }
    }

    pub fn of_whole(from: &'a EnvFromSource) -> Option<Self> {
        let map = from.config_map_ref.as_ref().map(|own| (ConfigKind::ConfigMap, &own.name, own.optional));
        let secret = from.secret_ref.as_ref().map(|own| (ConfigKind::Secret, &own.name, own.optional));
        map.or(secret).map(|(kind, name, optional)| Self::new(kind, name, Vec::new(), optional))
    }

    pub fn of_key(from: &'a EnvVarSource) -> Option<Self> {
        let (map, secret) = (from.config_map_key_ref.as_ref(), from.secret_key_ref.as_ref());
        let map = map.map(|own| (ConfigKind::ConfigMap, &own.name, &own.key, own.optional));
        let secret = secret.map(|own| (ConfigKind::Secret, &own.name, &own.key, own.optional));
        map.or(secret).map(|(kind, name, key, optional)| Self::new(kind, name, vec![key], optional))
    }

    /// `None` if it does not exist.
    pub fn found<'c>(&self, configs: &'c Configs) -> Result<Option<&'c Config>, Unread> {
        configs.get(&self.config).map(Option::as_ref).ok_or_else(|| Unread(self.config.clone()))
    }
}

impl<'a> Source<'a> {
    fn config(kind: ConfigKind, name: &str, items: Option<&'a [KeyToPath]>, optional: Option<bool>) -> Self {
        let items = items.unwrap_or_default();
        Self::Config(
            Use::new(kind, name, items.iter().map(|item| item.key.as_str()).collect(), optional),
            items,
        )
    }

    fn projected(from: &'a VolumeProjection) -> Vec<Self> {
        let mut all = Vec::new();
        match &from.config_map {
            Some(own) if own.name == ROOT_CERTIFICATE => match own.items.as_deref().unwrap_or_default() {
                [] => all.push(Self::Issued("ca.crt")),
                items => all.extend(items.iter().map(|item| Self::Issued(&item.path))),
            },
            Some(own) => {
                all.push(Self::config(ConfigKind::ConfigMap, &own.name, own.items.as_deref(), own.optional));
            }
            None => {}
        }
        let secret = from.secret.iter();
        all.extend(
            secret.map(|own| Self::config(ConfigKind::Secret, &own.name, own.items.as_deref(), own.optional)),
        );
        all.extend(from.downward_api.iter().filter_map(|own| own.items.as_deref()).map(Self::Fields));
        all.extend(from.service_account_token.iter().map(|own| Self::Issued(&own.path)));
        all.extend(from.cluster_trust_bundle.iter().map(|own| Self::Issued(&own.path)));
        all
    }

    pub fn into_use(self) -> Option<Use<'a>> {
        if let Self::Config(used, _) = self { Some(used) } else { None }
    }
}

/// In the order in which they are written. `None` for a volume whose files are not the kubelet's.
pub(super) fn volume_sources(volume: &Volume) -> Option<Vec<Source<'_>>> {
    Some(if let Some(own) = &volume.config_map {
        vec![Source::config(ConfigKind::ConfigMap, &own.name, own.items.as_deref(), own.optional)]
    } else if let Some(own) = &volume.secret {
        vec![Source::config(
            ConfigKind::Secret,
            own.secret_name.as_ref()?,
            own.items.as_deref(),
            own.optional,
        )]
    } else if let Some(own) = &volume.downward_api {
        vec![Source::Fields(own.items.as_deref().unwrap_or_default())]
    } else {
        volume.projected.as_ref()?.sources.iter().flatten().flat_map(Source::projected).collect()
    })
}

pub(super) fn volume_uses(volume: &Volume) -> Vec<Use<'_>> {
    volume_sources(volume).into_iter().flatten().filter_map(Source::into_use).collect()
}

pub(super) fn claim_of(volume: &Volume) -> Option<ConfigRef> {
    let name = volume.persistent_volume_claim.as_ref()?.claim_name.clone();
    Some(ConfigRef { kind: ConfigKind::PersistentVolumeClaim, name })
}

pub(super) fn environment_uses(container: &Container) -> impl Iterator<Item = Use<'_>> {
    let by_key = container.env.iter().flatten().flat_map(|variable| &variable.value_from);
    container.env_from.iter().flatten().filter_map(Use::of_whole).chain(by_key.filter_map(Use::of_key))
}

/// A kubelet passes over the others.
pub(super) fn mounted_volumes(spec: &PodSpec) -> impl Iterator<Item = &Volume> {
    spec.volumes.iter().flatten().filter(|volume| {
        let mut mounts = all_containers(spec).flat_map(|container| container.volume_mounts.iter().flatten());
        mounts.any(|mount| mount.name == volume.name)
    })
}
