//! The `aliasFor` check: an ExternalName for a working Service in the task's other namespace.

use k8s_openapi::api::core::v1::Service;

use super::objection::Judged;
use super::{Reason, Scene, backed_by};
use crate::snapshot::{Object, ServiceExt};
use crate::support::language::t;
use crate::task::BackedBy;

pub(super) fn judge(wanted: &BackedBy, scene: Scene) -> Judged<String> {
    let (name, target) = resolve(wanted, scene)?;
    backed_by::judge_service(wanted, target, scene.elsewhere())?;
    Ok(t!("passed-alias", service = wanted.service, name))
}

/// The name that it stands for, and the Service that has it. An alias gets no search path.
pub(super) fn resolve<'a>(wanted: &BackedBy, scene: Scene<'a>) -> Judged<(&'a str, &'a Service)> {
    let (alias, there) = (backed_by::service(&wanted.service, scene)?, scene.elsewhere());
    let service = alias.name().to_owned();
    if let Some(backend) = wanted.workloads.first().filter(|_| !alias.is_external_name()) {
        return Err(Reason::NotAnAlias { service, workload: backend.name.clone() }.into());
    }
    let name = alias.spec.as_ref().and_then(|spec| spec.external_name.as_deref()).unwrap_or_default();
    let short = name
        .trim_end_matches('.')
        .strip_suffix(&format!(".{}.svc.{}", there.namespace, scene.namespaces.domain));
    let target = short.and_then(|short| backed_by::service(short, there).ok());
    Ok((name, target.ok_or_else(|| Reason::AliasUnresolved { service, name: name.to_owned() })?))
}
