//! Findings about the workloads that should make a Service's pods, and give them names.

use super::command::KubectlPrefix;
use super::group::Group;
use super::roots::quote;
use super::{Case, Code, Finding, Severity};
use crate::snapshot::{GENERATED_LABELS, Labels, Neighbour, Object, ServiceExt, Template, ViewPart};
use crate::support::language::t;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let with_pods = case.groups.iter().filter(|group| group.is_live() && !group.pods.is_empty());
    let short = with_pods.filter_map(|group| {
        let (message, look) = refusal(case, case.here().template_of(group)?)?;
        let message = t!("diagnosis-some-pods-refused", group, message);
        Some(Finding::note(Code::PodsNotCreated, message).fix(look).about_group(group))
    });
    short.chain(case.groups.iter().filter_map(|group| nameless(case, group))).collect()
}

/// A workload that the selector fits, and that has no pods.
pub(super) fn without_pods(case: &Case, selector: &Labels) -> Option<Finding> {
    let here = case.here();
    let fitting: Vec<&Template> = here.fitting(selector).filter(|template| !template.is_batch()).collect();
    let template =
        *fitting.iter().max_by_key(|own| (!here.is_idle(own), own.particulars.failure.is_some()))?;
    let group = Group::of_template(template);
    let on_it = |verb| group.patchable().map(|workload| case.kubectl(verb).name(&workload));
    let (message, fix) = if here.is_idle(template) {
        // Of several, one may be retired for good. An owner would scale it back.
        let is_the_one = fitting.len() == 1 && template.pod.controller().is_none();
        let scale = on_it("scale").filter(|_| is_the_one).map(|scale| scale.flag("--replicas=1"));
        (t!("diagnosis-scaled-to-zero", group), scale.or_else(|| on_it("describe")))
    } else if let Some((message, look)) = refusal(case, template) {
        (t!("diagnosis-pods-refused", group, message), Some(look))
    } else if !case.groups.is_empty() {
        return None;
    } else if let Some(scaler) = here.around.scalers.get(&(group.kind, group.name)) {
        let look = case.kubectl("describe").name(&scaler.kind.to_lowercase()).name(scaler.name());
        (t!("diagnosis-scaled-by-other", group, other = titled(scaler)), Some(look))
    } else {
        (t!("diagnosis-made-no-pod", group), on_it("describe"))
    };
    Some(Finding::error(Code::NoPods, message).fix(fix).about_group(&group))
}

/// Why the API server refuses the workload's pods, and where to look.
fn refusal(case: &Case, template: &Template) -> Option<(String, KubectlPrefix)> {
    let group = Group::of_template(template);
    // An event outlasts its cause, so it counts only while there is no pod at all.
    let has_none = case.pods().next().is_none() && template.particulars.has_ready_pods != Some(true);
    let event = || case.here().around.refusals.get(&(group.kind, group.name)).copied().filter(|_| has_none);
    let message = template.particulars.failure.as_deref().or_else(event)?;
    let look = if message.contains("quota") {
        case.kubectl("describe resourcequota")
    } else if message.contains("serviceaccount") {
        case.kubectl("get serviceaccounts")
    } else {
        case.kubectl("describe").name(&group.kind.to_lowercase()).name(group.name)
    };
    Some((quote(message.split_once("is forbidden: ").map_or(message, |(_, why)| why)), look))
}

/// A custom resource in the files, for which an operator may make the pods.
pub(super) fn operator(case: &Case, selector: &Labels) -> Option<Finding> {
    let name = case.service.name();
    let beginnings = name.match_indices('-').map(|(at, _)| &name[..at]).chain([name]);
    let mut words = selector.values().map(String::as_str).chain(beginnings);
    let resource = words.find_map(|word| case.here().around.operated.get(word))?;
    Some(Finding::note(Code::NotSeen, t!("diagnosis-made-by-operator", resource = titled(resource))))
}

/// A StatefulSet's pods get DNS names only under the Service that its `serviceName` names.
fn nameless(case: &Case, group: &Group) -> Option<Finding> {
    let is_for_one_pod = case.service.selector()?.keys().any(|key| GENERATED_LABELS.contains(&key.as_str()));
    if group.kind != "StatefulSet" || is_for_one_pod {
        return None;
    }
    let named = match case.here().template_of(group) {
        Some(template) => template.particulars.service_name.as_deref(),
        None => group.sample.spec.as_ref()?.subdomain.as_deref(),
    }?;
    let other = case.here().services.get(named);
    let selects_them = other.and_then(|other| other.selector()).is_none_or(|own| group.would_match(own));
    let is_headless = case.service.is_headless();
    // A saved Service may have been saved alone, and one that was read by name was.
    let may_exist = case.is_applied()
        && case.here().services.len() == 1
        && (case.snapshot().view.from_files || !case.snapshot().view.sees(ViewPart::Workloads));
    let severity = match other {
        _ if named == case.service.name() => return None,
        Some(other) if !is_headless || (other.is_headless() && selects_them) => return None,
        None if is_headless && !may_exist => Severity::Warning,
        _ => Severity::Note,
    };
    let message = if other.is_some() {
        t!("diagnosis-service-name-other", group, named)
    } else {
        t!("diagnosis-service-name-absent", group, named)
    };
    // The field cannot be changed, so no one command mends it.
    let look = case.kubectl("get statefulset").name(group.name).flag("-o yaml");
    Some(
        Finding::new(severity, Code::ServiceNameMismatch, message)
            .fix((severity != Severity::Note).then_some(look))
            .about_group(group),
    )
}

fn titled(neighbour: &Neighbour) -> String {
    format!("{} {}", neighbour.kind, neighbour.name())
}
