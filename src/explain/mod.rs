//! The read-only commands, `explain` and `fanout`: what they read, and from where.

pub mod dump;
mod error;
mod explanation;
mod fanout;
mod lean;
mod neighbours;
mod service;
mod survey;
mod trim;

use error::ExplainError;
pub use explanation::{Explanation, Judged, ServiceVerdict};
pub use fanout::measure;
pub use service::{ExplainInput, ExplainRequest};

use crate::cluster::TargetCluster;
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::support::text::{is_dns_label, nearest};

/// As kubectl chooses it. It goes into a URL, so it has to be a name.
fn namespace<'a>(asked: Option<&'a str>, target: &'a TargetCluster) -> Result<&'a str> {
    let namespace = asked.or(target.namespace.as_deref()).unwrap_or("default");
    if is_dns_label(namespace) {
        Ok(namespace)
    } else {
        Err(Error::Usage(t!("explain-bad-namespace", namespace)))
    }
}

/// `place` completes "There is no Service X ...".
fn unknown_service<'a>(name: &str, place: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let advice = nearest(name, known)
        .map_or_else(|| t!("explain-none-at-all"), |name| t!("explain-did-you-mean", name));
    ExplainError::UnknownService(t!("explain-unknown-service", name, place, advice)).into()
}
