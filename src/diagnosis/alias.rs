//! Findings about an ExternalName Service, which is a DNS alias and nothing more.

use serde_json::json;

use super::{Case, Code, Finding};
use crate::model::membership::CLUSTER_DOMAIN;
use crate::snapshot::{Object, ServiceExt, parse_address};
use crate::support::language::t;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let target =
        case.service.spec.as_ref().and_then(|spec| spec.external_name.as_deref()).unwrap_or_default();
    let finding = if let Some(group) = case.groups.iter().find(|group| group.is_live()) {
        let message = t!("diagnosis-alias-with-selector", target, group);
        let fix = case.patch_service().merge(&json!({"spec": {"type": "ClusterIP", "externalName": null}}));
        Finding::warning(Code::ExternalName, message).fix((!case.service.ports().is_empty()).then_some(fix))
    } else if parse_address(target).is_some() {
        let message = t!("diagnosis-alias-is-address", target);
        Finding::error(Code::ExternalName, message)
    } else if let Some(whole) = completed(case, target) {
        let message = t!("diagnosis-alias-is-short", target);
        Finding::error(Code::ExternalName, message)
            .fix(case.patch_service().merge(&json!({"spec": {"externalName": whole}})))
    } else {
        Finding::note(Code::ExternalName, t!("diagnosis-alias", target))
    };
    vec![finding]
}

/// The whole name, if `target` is a short one for a Service of this cluster.
fn completed(case: &Case, target: &str) -> Option<String> {
    let (name, namespace) = match target.trim_end_matches('.').split('.').collect::<Vec<_>>()[..] {
        [name, namespace, "svc"] => (name, namespace),
        [name, namespace] if case.index.service(namespace, name).is_some() => (name, namespace),
        [name] if name != case.service.name() && case.here().services.contains_key(name) => {
            (name, case.service.namespace())
        }
        _ => return None,
    };
    Some(format!("{name}.{namespace}.svc.{CLUSTER_DOMAIN}"))
}
