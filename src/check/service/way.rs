//! Where a check says that a Service leads.

use k8s_openapi::api::core::v1::{Pod, Service};

use super::{alias, backed_by, manual};
use crate::check::Evidence;
use crate::model::workload::Workload;
use crate::task::{Check, Expect, WantedPort};

pub(in crate::check) struct Way<'a> {
    /// The one with the endpoints, which for an alias is not the one that is called.
    pub service: &'a Service,
    pub is_alias: bool,
    pub ports: &'a [WantedPort],
    pub pods: Vec<&'a Pod>,
}

pub(in crate::check) fn way<'a>(check: &'a Check, evidence: Evidence<'a>) -> Option<Way<'a>> {
    let pods =
        |wanted, evidence| backed_by::intended(wanted, evidence).iter().flat_map(Workload::pods).collect();
    let (service, ports, pods) = match &check.expect {
        Expect::BackedBy(wanted) => {
            (backed_by::chosen(wanted, evidence)?, &wanted.ports, pods(wanted, evidence))
        }
        Expect::AliasFor(wanted) => {
            (alias::resolve(wanted, evidence).ok()?.1, &wanted.ports, pods(wanted, evidence.elsewhere()))
        }
        Expect::Manual(wanted) => (
            backed_by::service(&wanted.service, evidence).ok()?,
            &wanted.ports,
            manual::hosts(wanted, evidence).ok()?,
        ),
        _ => return None,
    };
    Some(Way { service, is_alias: matches!(check.expect, Expect::AliasFor(_)), ports, pods })
}
