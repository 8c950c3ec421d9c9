//! Findings about a workload whose template shows, before any pod is made, that the Service will get none.

use k8s_openapi::api::core::v1::Container;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::group::Group;
use super::{Case, Code, Finding, Severity};
use crate::snapshot::{Labels, ServiceExt, serving_containers};
use crate::support::language::t;

pub(super) fn findings(case: &Case, selector: &Labels) -> Vec<Finding> {
    let of_group = |group| no_such_ordinal(case, selector, group).or_else(|| probe_without_port(case, group));
    case.groups
        .iter()
        .filter(|group| group.pods.is_empty() && !case.is_applied())
        .filter_map(of_group)
        .collect()
}

/// Only a warning, since something may scale it up.
fn no_such_ordinal(case: &Case, selector: &Labels, group: &Group) -> Option<Finding> {
    let asked =
        selector.get("statefulset.kubernetes.io/pod-name").or(selector.get("apps.kubernetes.io/pod-index"));
    let ordinal: i64 = asked?.rsplit('-').next()?.parse().ok()?;
    let template = case.here().template_of(group).filter(|_| group.kind == "StatefulSet")?;
    let first = template.particulars.first_ordinal;
    let last = first.saturating_add(i64::from(template.replicas?) - 1);
    (!(first..=last).contains(&ordinal))
        .then(|| Finding::warning(Code::NoPods, t!("diagnosis-no-such-ordinal", group, ordinal, first, last)))
}

/// The kubelet looks the name up in the probe's own container.
fn probe_without_port(case: &Case, group: &Group) -> Option<Finding> {
    fn unknown(container: &Container) -> Option<(&String, &String)> {
        let probe = container.readiness_probe.as_ref()?;
        let port =
            probe.http_get.as_ref().map(|get| &get.port).or(probe.tcp_socket.as_ref().map(|own| &own.port));
        let IntOrString::String(name) = port? else { return None };
        let is_known = container.ports.iter().flatten().any(|own| own.name.as_ref() == Some(name));
        let is_a_name =
            name.contains(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '-');
        (is_a_name && !is_known).then_some((&container.name, name))
    }
    let (container, name) =
        serving_containers(case.snapshot().containers_of(group.sample)?).find_map(unknown)?;
    let severity = match case.groups.len() {
        _ if case.service.publishes_not_ready() => Severity::Note,
        1 => Severity::Error,
        _ => Severity::Warning,
    };
    let message = t!("diagnosis-probe-without-port", group, container, name);
    Some(Finding::new(severity, Code::PodNotReady, message).about_group(group))
}
