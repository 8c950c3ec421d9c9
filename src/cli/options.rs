//! Options that several commands share.

use crate::cluster::{ClusterOptions, OwnKind};
use crate::learner::StartRequest;
use crate::snapshot::Version;
use crate::support::language::{Language, t};
use crate::support::text::{is_dns_label, some_of};
use crate::task::variant_for;

#[derive(clap::Args)]
pub struct ClusterFlags {
    /// The cluster to make; by default kind where an engine answers, and embedded elsewhere
    #[arg(long, value_enum, env = "K8S_PRACTICE_CLUSTER", value_name = "KIND")]
    cluster: Option<OwnKind>,
    /// The image for kind's nodes, instead of kind's own
    #[arg(long, env = "K8S_PRACTICE_NODE_IMAGE", value_name = "IMAGE")]
    node_image: Option<String>,
    /// The embedded cluster's release: 1.34 or 1.30
    #[arg(long, value_parser = release, value_name = "VERSION", conflicts_with = "context")]
    kubernetes: Option<Version>,
    /// Use the cluster of this kubeconfig context instead of making one
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
    /// Put each task in namespace PREFIX-TASK, so that a class can share a cluster
    #[arg(long, env = "K8S_PRACTICE_NAMESPACE_PREFIX", value_parser = prefix, value_name = "PREFIX")]
    namespace_prefix: Option<String>,
}

impl ClusterFlags {
    pub fn options(self) -> ClusterOptions {
        ClusterOptions {
            real_nodes_for: None,
            kind: self.cluster,
            node_image: self.node_image,
            kubernetes: self.kubernetes,
            context: self.context,
            namespace_prefix: self.namespace_prefix,
        }
    }
}

#[derive(clap::Args)]
pub struct TargetOptions {
    /// The namespace, instead of the context's
    #[arg(short, long, value_name = "NS")]
    pub namespace: Option<String>,
    /// The kubeconfig context, instead of the current one
    #[arg(long, value_name = "NAME")]
    pub context: Option<String>,
}

/// As kubectl takes it: `api`, `svc/api` or `service/api`.
pub fn service_name(text: &str) -> Result<String, String> {
    match text.split_once('/') {
        None => Ok(text.to_owned()),
        Some(("svc" | "service" | "services", name)) => Ok(name.to_owned()),
        Some(_) => Err(t!("value-service")),
    }
}

pub fn language(text: &str) -> Result<Language, String> {
    Language::of_locale(text).ok_or_else(|| t!("value-language"))
}

/// For a command line that clap did not take, and may not have read to its end.
pub fn language_in(words: &[String]) -> Language {
    let words: Vec<&str> = words.iter().map(String::as_str).take_while(|word| *word != "--").collect();
    let typed = words.windows(2).filter_map(|pair| match pair {
        ["--lang", value] => Some(*value),
        [_, word] => word.strip_prefix("--lang="),
        _ => None,
    });
    let variable = |name: &str| std::env::var(name).ok();
    typed
        .rev()
        .find_map(Language::of_locale)
        .or_else(|| Language::of_locale(&variable("K8S_PRACTICE_LANG")?))
        .unwrap_or_else(|| Language::of_environment(variable))
}

pub fn release(text: &str) -> Result<Version, String> {
    text.parse()
        .ok()
        .filter(|wanted| ClusterOptions::releases().any(|pinned| pinned == *wanted))
        .ok_or_else(|| t!("value-release", releases = some_of(ClusterOptions::releases(), usize::MAX)))
}

fn variant(text: &str) -> Result<u64, String> {
    let is_a_name = text.chars().any(char::is_alphabetic);
    text.parse().or_else(|_| if is_a_name { Ok(variant_for(text)) } else { Err(t!("value-variant")) })
}

fn prefix(text: &str) -> Result<String, String> {
    const LONGEST: usize = 24;
    let prefix = text.trim_end_matches('-');
    if is_dns_label(prefix) && prefix.len() <= LONGEST {
        Ok(prefix.to_owned())
    } else {
        Err(t!("value-prefix", longest = LONGEST))
    }
}

#[derive(clap::Args)]
pub struct TaskName {
    /// The task's id, or its number in `list`; by default, the one that was started last
    pub task: Option<String>,
}

#[derive(clap::Args)]
pub struct AttemptOptions {
    /// For a task whose faults are drawn: the number that draws them, the same for everyone
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw other names, ports and numbers, from a number or from your name
    #[arg(long, value_name = "N|NAME", value_parser = variant)]
    variant: Option<u64>,
    #[command(flatten)]
    context: ContextOptions,
}

impl AttemptOptions {
    pub fn request(&self) -> StartRequest {
        StartRequest {
            seed: self.seed,
            variant: self.variant,
            is_fresh: false,
            keep_context: self.context.keep_context,
        }
    }
}

#[derive(clap::Args)]
pub struct ContextOptions {
    /// Leave your kubeconfig and its current context as they are; `reset` remembers it
    #[arg(long)]
    pub keep_context: bool,
}
