//! What the user asked for, and the cluster that follows from it.

use std::path::Path;

use super::embedded::{Embedded, RELEASES, require_embedded};
use super::error::ClusterError;
use super::existing::Existing;
use super::kind::{KindCluster, KindError};
use super::provider::Provider;
use super::record::ClusterRecord;
use super::unmet::NeedError;
use crate::snapshot::Version;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::meter::Meter;
use crate::support::platform::Platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OwnKind {
    /// Real nodes in Docker or Podman
    Kind,
    /// A real control plane with simulated nodes; needs no engine and no root
    Embedded,
}

#[derive(Clone, Debug, Default)]
pub struct ClusterOptions {
    pub kind: Option<OwnKind>,
    pub node_image: Option<String>,
    pub kubernetes: Option<Version>,
    /// It outranks `kind`, which may only be a default from the environment.
    pub context: Option<String>,
    pub namespace_prefix: Option<String>,
    /// The task for which it is made, if that needs real nodes.
    pub real_nodes_for: Option<String>,
}

impl ClusterOptions {
    pub fn releases() -> impl Iterator<Item = Version> {
        RELEASES.iter().map(|(version, _)| *version)
    }

    /// Does all that can fail before anything is made.
    pub(super) async fn choose(&self, folder: &Path, meter: &Meter) -> Result<Provider> {
        if let Some(context) = &self.context {
            return Ok(Provider::Existing(Existing::named(context)));
        }
        let is_kinds_release = self.kubernetes.is_none_or(|wanted| wanted == KindCluster::RELEASE);
        match self.kind {
            Some(OwnKind::Kind) if !is_kinds_release => {
                return Err(Error::Usage(t!("usage-release-on-kind")));
            }
            Some(OwnKind::Kind) => {
                return KindCluster::prepare(self.node_image.as_deref(), meter).await.map(Provider::Kind);
            }
            None if is_kinds_release => {
                let why = match KindCluster::prepare(self.node_image.as_deref(), meter).await {
                    Err(ref error) if let Some(ClusterError::NoEngine { detail }) = error.downcast_ref() => {
                        t!("fallback-no-engine", detail)
                    }
                    Err(ref error)
                        if let Some(ClusterError::NoNodeImage { image, detail }) = error.downcast_ref() =>
                    {
                        t!("fallback-no-image", image, detail)
                    }
                    Err(ref error)
                        if let Some(KindError::NoImage { image, detail }) = error.downcast_ref() =>
                    {
                        t!("kind-because-no-image", image, detail)
                    }
                    other => return other.map(Provider::Kind),
                };
                self.allow_simulated_nodes(&why)?;
                require_embedded(Platform::CURRENT, Some(&why))?;
                meter.note(&t!("note-fallback", why));
            }
            _ => self.allow_simulated_nodes(&t!("why-embedded-was-asked"))?,
        }
        Embedded::prepare(self.kubernetes, folder, meter).await.map(Provider::Embedded)
    }

    fn allow_simulated_nodes(&self, why: &str) -> Result<()> {
        let refusal = |task: &String| NeedError::NeedsKind { task: task.clone(), why: why.to_owned() };
        self.real_nodes_for.as_ref().map_or(Ok(()), |task| Err(refusal(task).into()))
    }

    /// A home has one cluster, and no flag replaces it behind the learner's back.
    pub(super) fn agrees_with(&self, record: &ClusterRecord, meter: &Meter) -> Result<()> {
        let (is_alike, has) = match &record.provider {
            Provider::Existing(existing) => {
                let is_named = self
                    .context
                    .as_ref()
                    .map(|context| *context == existing.context || *context == record.name);
                (
                    is_named.unwrap_or(self.kind.is_none() && self.kubernetes.is_none()),
                    phrase!("home-has-context", context = existing.context),
                )
            }
            Provider::Kind(kind) => {
                if let Some(image) = self.node_image.as_ref().filter(|image| **image != kind.image) {
                    meter.warn(&t!("note-other-image", running = kind.image, image));
                }
                (self.fits_own(record, OwnKind::Kind, KindCluster::RELEASE), phrase!("home-has-kind"))
            }
            Provider::Embedded(Embedded { kubernetes, .. }) => (
                self.fits_own(record, OwnKind::Embedded, *kubernetes),
                phrase!("home-has-embedded", kubernetes),
            ),
        };
        let has = match &record.namespace_prefix {
            _ if !is_alike => has,
            prefix if self.namespace_prefix.is_none() || self.namespace_prefix == *prefix => return Ok(()),
            Some(prefix) => phrase!("home-has-prefix", prefix),
            None => phrase!("home-has-no-prefix"),
        };
        Err(Error::Usage(t!("usage-home-in-use", has)))
    }

    fn fits_own(&self, record: &ClusterRecord, kind: OwnKind, release: Version) -> bool {
        match &self.context {
            Some(context) => *context == record.name,
            None => {
                self.kind.is_none_or(|wanted| wanted == kind)
                    && self.kubernetes.is_none_or(|wanted| wanted == release)
            }
        }
    }

    /// For a cluster that takes the place of a deleted one: like that one, where nothing else is asked.
    pub(super) fn or_like(&self, record: &ClusterRecord) -> Self {
        let mut cluster_options = Self {
            namespace_prefix: self.namespace_prefix.clone().or_else(|| record.namespace_prefix.clone()),
            ..self.clone()
        };
        match &record.provider {
            Provider::Kind(kind) => {
                cluster_options.node_image = cluster_options.node_image.or_else(|| Some(kind.image.clone()));
            }
            Provider::Embedded(embedded) if cluster_options.kind.is_none() => {
                (cluster_options.kind, cluster_options.kubernetes) =
                    (Some(OwnKind::Embedded), cluster_options.kubernetes.or(Some(embedded.kubernetes)));
            }
            _ => {}
        }
        cluster_options
    }
}
