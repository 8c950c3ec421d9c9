//! The `aliasFor` check: an ExternalName for a working Service in the task's other namespace.

use k8s_openapi::api::core::v1::Service;

use super::backed_by;
use crate::check::objection::Judged;
use crate::check::{Evidence, Reason};
use crate::snapshot::{Object, ServiceExt};
use crate::support::language::t;
use crate::task::BackedBy;

pub(in crate::check) fn judge(wanted: &BackedBy, evidence: Evidence) -> Judged<String> {
    let (name, target) = resolve(wanted, evidence)?;
    backed_by::judge_service(wanted, target, evidence.elsewhere())?;
    Ok(t!("passed-alias", service = wanted.service, name))
}

/// The name that it stands for, and the Service that has it. An alias gets no search path.
pub(in crate::check) fn resolve<'a>(
    wanted: &BackedBy,
    evidence: Evidence<'a>,
) -> Judged<(&'a str, &'a Service)> {
    let (alias, there) = (backed_by::service(&wanted.service, evidence)?, evidence.elsewhere());
    let service = alias.name().to_owned();
    if let Some(backend) = wanted.workloads.first().filter(|_| !alias.is_external_name()) {
        return Err(Reason::NotAnAlias { service, workload: backend.name.clone() }.into());
    }
    let name = alias.spec.as_ref().and_then(|spec| spec.external_name.as_deref()).unwrap_or_default();
    let short = name
        .trim_end_matches('.')
        .strip_suffix(&format!(".{}.svc.{}", there.namespace, evidence.namespaces.domain));
    let target = short.and_then(|short| backed_by::service(short, there).ok());
    Ok((name, target.ok_or_else(|| Reason::AliasUnresolved { service, name: name.to_owned() })?))
}
