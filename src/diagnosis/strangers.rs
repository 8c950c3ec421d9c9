//! Findings about pods that are selected and ready, and do not seem to belong.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::ServicePort;

use super::command::KubectlPrefix;
use super::group::{Group, named};
use super::labels::{self, IDENTITY_KEYS};
use super::listening::serves;
use super::ports::label;
use super::{Case, Code, Finding, Severity, remedy};
use crate::model::membership::target_port;
use crate::snapshot::{Labels, Object, ServiceExt};
use crate::support::language::t;
use crate::support::text::some_of;

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let is_in = |group: &&Group| group.pods.is_empty() || group.pods.iter().any(|pod| case.is_ready(pod));
    let groups: Vec<&Group> = case.groups.iter().filter(is_in).collect();
    let found =
        deaf(case, &groups).or_else(|| other_application(case, &groups)).or_else(|| next_run(case, &groups));
    Vec::from_iter(found.or_else(|| without_the_name(case, &groups)))
}

fn gets_traffic(case: &Case, port: &ServicePort, group: &Group) -> Option<i32> {
    target_port(port, case.snapshot().containers_of(group.sample)?, case.snapshot().version)
}

/// They get a share of a port's connections, and only the others show a sign of listening there.
fn deaf(case: &Case, groups: &[&Group]) -> Option<Finding> {
    case.service.ports().iter().filter(|_| groups.len() > 1).find_map(|port| {
        let (serving, rest): (Vec<&Group>, Vec<&Group>) =
            groups.iter().partition(|group| serves(case, port, group));
        let mut releases: BTreeMap<Labels, BTreeSet<Labels>> = BTreeMap::new();
        for own in serving.iter().filter(|_| !rest.is_empty()) {
            releases.entry(telling(own)).or_default().insert(own.lasting_labels());
        }
        let is_stranger = |group: &&Group| {
            releases.get(&telling(group)).is_none_or(|all| all.iter().eq([&group.lasting_labels()]))
                && gets_traffic(case, port, group).is_some()
        };
        let stranger = rest.iter().copied().find(is_stranger)?;
        let message = t!(
            "diagnosis-stranger-not-listening",
            own = serving.first()?,
            stranger = stranger.with_pods(),
            target = gets_traffic(case, port, stranger)?,
            port = label(port),
        );
        // The clients of a headless Service choose among the pods themselves.
        if case.service.is_headless() {
            return Some(Finding::note(Code::SelectorTooBroad, message));
        }
        let strangers: Vec<&Group> = rest.iter().copied().filter(is_stranger).collect();
        Some(Finding::error(Code::SelectorTooBroad, message).fix(without(case, &strangers)))
    })
}

/// The Service is named after one application, and selects another too.
fn other_application(case: &Case, groups: &[&Group]) -> Option<Finding> {
    let name = case.service.name();
    // A label such as `arbiter: "true"` is put on pods of several kinds in order to gather them.
    let gathers = case.service.selector()?.values().all(|value| value == "true");
    let runs_it_too = |group: &Group| {
        let mut containers =
            case.snapshot().containers_of(group.sample).into_iter().flat_map(|spec| &spec.containers);
        (gathers || containers.any(|container| container.name == name))
            && case.service.ports().iter().all(|port| serves(case, port, group))
    };
    IDENTITY_KEYS.iter().filter(|_| !case.service.ports().is_empty() && groups.len() > 1).find_map(|key| {
        let (own, rest): (Vec<&Group>, Vec<&Group>) =
            groups.iter().partition(|group| group.sample.label(key).is_some_and(|app| app.starts_with(name)));
        let strangers: Vec<&Group> = rest
            .into_iter()
            .filter(|group| group.sample.label(key).is_some() && !runs_it_too(group))
            .collect();
        let stranger = strangers.first()?;
        let message = t!(
            "diagnosis-stranger-other-application",
            own = own.first()?,
            stranger = stranger.with_pods(),
            key,
            value = stranger.sample.label(key)?
        );
        Some(Finding::warning(Code::SelectorTooBroad, message).fix(without(case, &strangers)))
    })
}

/// A Job's pods will join when it runs, and refuse their share of the connections.
fn next_run(case: &Case, groups: &[&Group]) -> Option<Finding> {
    if case.service.is_headless() {
        return None;
    }
    let jobs = case
        .here()
        .fitting(case.service.selector()?)
        .filter(|own| own.is_batch() && !own.particulars.is_at_rest);
    let jobs: Vec<Group> = jobs.map(Group::of_template).collect();
    let own = groups.iter().find(|group| !["Job", "CronJob"].contains(&group.kind))?;
    let refused = |job: &Group| {
        let ports = case.service.ports().iter().filter(|port| !serves(case, port, job));
        ports.into_iter().find_map(|port| Some((port, gets_traffic(case, port, job)?)))
    };
    let deaf: Vec<&Group> = jobs.iter().filter(|job| refused(job).is_some()).collect();
    let job = *deaf.iter().min_by_key(|job| job.kind != "CronJob")?;
    let (port, target) = refused(job)?;
    let message = t!("diagnosis-stranger-next-run", own, job, target, port = label(port));
    // A Job runs once, and often before there is any traffic.
    let severity = if job.kind == "CronJob" { Severity::Warning } else { Severity::Note };
    let fix = (severity != Severity::Note).then(|| without(case, &deaf));
    Some(Finding::new(severity, Code::SelectorTooBroad, message).fix(fix).about_group(job))
}

/// Narrows the selector only if the strangers serve none of the ports, and all the others stay.
fn without(case: &Case, strangers: &[&Group]) -> KubectlPrefix {
    let names: BTreeSet<_> = strangers.iter().map(|group| (group.kind, group.name)).collect();
    let own: Vec<&Group> = case
        .groups
        .iter()
        .filter(|group| group.is_live() && !names.contains(&(group.kind, group.name)))
        .collect();
    let are_idle =
        strangers.iter().all(|group| case.service.ports().iter().all(|port| !serves(case, port, group)));
    let narrowed = are_idle.then(|| remedy::narrow(case, &own, strangers)).flatten();
    narrowed.unwrap_or_else(|| case.kubectl("get pods --show-labels"))
}

/// They are listed as ready, and get no traffic because they lack a port name that the others have.
fn without_the_name(case: &Case, groups: &[&Group]) -> Option<Finding> {
    let resolves = |spec| {
        case.service.ports().iter().any(|port| target_port(port, spec, case.snapshot().version).is_some())
    };
    let ready = || {
        groups
            .iter()
            .flat_map(|group| group.pods.iter().map(move |pod| (*group, *pod)))
            .filter(|(_, pod)| case.is_ready(pod))
    };
    let (with, without): (Vec<_>, Vec<_>) =
        ready().partition(|(_, pod)| case.snapshot().containers_of(pod).is_some_and(resolves));
    let ((own, _), (group, _)) = (with.first()?, without.first()?);
    let pods: Vec<_> = without.iter().map(|(_, pod)| *pod).collect();
    let message = t!(
        "diagnosis-stranger-without-name",
        pods = named(&pods),
        ports = some_of(case.service.ports().iter().map(label), 3)
    );
    // Naming the port is also a way to keep another program's pods out.
    let is_meant = group.is_rolling_out || differs(own, group);
    Some(Finding::new(
        if is_meant { Severity::Note } else { Severity::Warning },
        Code::NamedPortMissing,
        message,
    ))
}

fn telling(group: &Group) -> Labels {
    labels::telling(group.labels()).map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// Whether they are two programs, and not two releases of one.
fn differs(a: &Group, b: &Group) -> bool {
    telling(a) != telling(b)
        || (a.lasting_labels() == b.lasting_labels() && (a.kind, a.name) != (b.kind, b.name))
}
