//! What keeps a kubelet from starting a container, as far as API objects show it.

use k8s_openapi::api::core::v1::{Container, PodSpec, Volume};

use super::Program;
use super::uses::{Use, claim_of, environment_uses, mounted_volumes, volume_uses};
use crate::snapshot::{Claim, ConfigKind, ConfigRef, Configs, MEBI, all_containers, amount};

/// The runtime's own first process does not fit into this.
const NO_MEMORY: f64 = MEBI;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// Without a key, the whole object is missing. Without a volume, it is wanted for a variable.
    Missing {
        config: ConfigRef,
        key: Option<String>,
        volume: Option<String>,
    },
    /// Without a state, it is missing.
    Claim {
        name: String,
        state: Option<Claim>,
        volume: String,
    },
    /// Against `runAsNonRoot`; by `runAsUser`, or else by its image.
    RunsAsRoot {
        container: String,
        is_asked_for: bool,
    },
    NoMemory {
        container: String,
        limit: String,
    },
}

impl Use<'_> {
    fn hindrance(self, volume: Option<&Volume>, configs: &Configs) -> Option<Hindrance> {
        let key = match configs.get(&self.config).filter(|_| !self.is_optional)? {
            Some(found) => Some((*self.keys.iter().find(|key| found.get(key).is_none())?).to_owned()),
            None => None,
        };
        Some(Hindrance::Missing {
            config: self.config,
            key,
            volume: volume.map(|volume| volume.name.clone()),
        })
    }
}

/// Those that have to be read to know whether the pod starts.
pub fn configs_of(spec: &PodSpec) -> impl Iterator<Item = ConfigRef> {
    let in_volumes = mounted_volumes(spec).flat_map(volume_uses);
    let uses = in_volumes.chain(all_containers(spec).flat_map(environment_uses));
    uses.map(|used| used.config).chain(spec.volumes.iter().flatten().filter_map(claim_of))
}

/// It has claims, and nothing is the matter with any of them.
pub fn has_bound_claims(spec: &PodSpec, configs: &Configs) -> bool {
    let mut claimed = spec.volumes.iter().flatten().filter(|own| claim_of(own).is_some()).peekable();
    claimed.peek().is_some() && claimed.all(|volume| claim_hindrance(volume, configs).is_none())
}

fn claim_hindrance(volume: &Volume, configs: &Configs) -> Option<Hindrance> {
    let claim = claim_of(volume)?;
    let state = configs.get(&claim)?.as_ref().and_then(|found| found.claim);
    matches!(state, None | Some(Claim::Terminating | Claim::Unbound)).then(|| Hindrance::Claim {
        name: claim.name,
        state,
        volume: volume.name.clone(),
    })
}

/// `None` for the one that every namespace has.
pub fn account_of(spec: &PodSpec) -> Option<ConfigRef> {
    let name = spec.service_account_name.clone().filter(|name| name != "default")?;
    Some(ConfigRef { kind: ConfigKind::ServiceAccount, name })
}

/// The first that the kubelet would meet.
pub fn hindrance(spec: &PodSpec, configs: &Configs) -> Option<Hindrance> {
    pod_hindrance(spec, configs)
        .or_else(|| all_containers(spec).find_map(|container| container_hindrance(container, spec, configs)))
}

/// With one of these, the pod does not even get an address.
pub fn pod_hindrance(spec: &PodSpec, configs: &Configs) -> Option<Hindrance> {
    let unmountable =
        |volume| volume_uses(volume).into_iter().find_map(|used| used.hindrance(Some(volume), configs));
    let starved = |container: &Container| {
        let limit = container.resources.as_ref()?.limits.as_ref()?.get("memory")?;
        amount(limit).filter(|bytes| *bytes > 0.0 && *bytes <= NO_MEMORY)?;
        Some(Hindrance::NoMemory { container: container.name.clone(), limit: limit.0.clone() })
    };
    mounted_volumes(spec)
        .find_map(unmountable)
        .or_else(|| all_containers(spec).find_map(starved))
        .or_else(|| mounted_volumes(spec).find_map(|volume| claim_hindrance(volume, configs)))
}

pub fn container_hindrance(container: &Container, spec: &PodSpec, configs: &Configs) -> Option<Hindrance> {
    let (own, shared) = (container.security_context.as_ref(), spec.security_context.as_ref());
    let as_root = || {
        own.and_then(|own| own.run_as_non_root).or_else(|| shared?.run_as_non_root).filter(|asked| *asked)?;
        let user = user(container, spec);
        user.map_or(Program::is_course_image(container), |user| user == 0).then(|| Hindrance::RunsAsRoot {
            container: container.name.clone(),
            is_asked_for: user.is_some(),
        })
    };
    environment_uses(container).find_map(|used| used.hindrance(None, configs)).or_else(as_root)
}

pub(super) fn user(container: &Container, spec: &PodSpec) -> Option<i64> {
    let own = container.security_context.as_ref().and_then(|own| own.run_as_user);
    own.or_else(|| spec.security_context.as_ref()?.run_as_user)
}
