//! Findings about pods that are selected and ready, and do not seem to belong.

use super::group::{Group, named};
use super::near_miss::IDENTITY_KEYS;
use super::ports::{label, serves};
use super::selector::set_selector;
use super::{Case, Code, Finding, Severity};
use crate::model::membership::target_port;
use crate::snapshot::{Labels, Object, ServiceExt};
use crate::support::language::t;
use crate::support::text::some_of;

/// Pods that differ only in these are releases of one program.
const RELEASE_WORDS: [&str; 9] =
    ["version", "track", "release", "canary", "colo", "slot", "revision", "chart", "hash"];

pub(super) fn findings(case: &Case) -> Vec<Finding> {
    let is_in = |group: &&Group| group.pods.is_empty() || group.pods.iter().any(|pod| case.is_ready(pod));
    let groups: Vec<&Group> = case.groups.iter().filter(is_in).collect();
    let mut found: Vec<Finding> =
        deaf(case, &groups).or_else(|| other_application(case, &groups)).into_iter().collect();
    if found.is_empty() {
        found.extend(without_the_name(case, &groups));
    }
    found
}

/// They get a share of a port's connections, and only the others show a sign of listening there.
fn deaf(case: &Case, groups: &[&Group]) -> Option<Finding> {
    case.service.ports().iter().find_map(|port| {
        let (serving, rest): (Vec<&Group>, Vec<&Group>) =
            groups.iter().partition(|group| serves(case, port, group));
        let gets_traffic = |group: &Group| {
            target_port(port, case.snapshot().containers_of(group.sample)?, case.snapshot().version)
        };
        let (stranger, target) = rest
            .iter()
            .filter(|group| serving.iter().all(|own| differs(own, group)))
            .find_map(|group| Some((group, gets_traffic(group)?)))?;
        let message = t!(
            "diagnosis-stranger-not-listening",
            own = serving.first()?,
            stranger = stranger.with_pods(),
            target,
            port = label(port),
        );
        // The clients of a headless Service choose among the pods themselves.
        let severity = if case.service.is_headless() { Severity::Note } else { Severity::Error };
        Some(
            Finding::new(severity, Code::SelectorTooBroad, message)
                .fix(narrowed(case, &serving, stranger).map(|selector| set_selector(case, &selector))),
        )
    })
}

/// The Service is named after one application, and selects another too.
fn other_application(case: &Case, groups: &[&Group]) -> Option<Finding> {
    let name = case.service.name();
    IDENTITY_KEYS.iter().filter(|_| !case.service.ports().is_empty()).find_map(|key| {
        let (own, rest): (Vec<&Group>, Vec<&Group>) =
            groups.iter().partition(|group| group.sample.label(key).is_some_and(|app| app.starts_with(name)));
        let stranger = rest.iter().find(|group| group.sample.label(key).is_some())?;
        let message = t!(
            "diagnosis-stranger-other-application",
            own = own.first()?,
            stranger = stranger.with_pods(),
            key,
            value = stranger.sample.label(key)?
        );
        Some(
            Finding::warning(Code::SelectorTooBroad, message)
                .fix(narrowed(case, &own, stranger).map(|selector| set_selector(case, &selector))),
        )
    })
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
    let is_meant = group.is_rolling_out() || differs(own, group);
    Some(Finding::new(
        if is_meant { Severity::Note } else { Severity::Warning },
        Code::NamedPortMissing,
        message,
    ))
}

fn telling(group: &Group) -> Labels {
    let mut labels = group.lasting_labels();
    labels.retain(|key, _| !RELEASE_WORDS.iter().any(|word| key.contains(word)));
    labels
}

/// Whether they are two programs, and not two releases of one.
fn differs(a: &Group, b: &Group) -> bool {
    telling(a) != telling(b)
        || (a.lasting_labels() == b.lasting_labels() && (a.kind, a.name) != (b.kind, b.name))
}

/// The selector, with a label that all of `own` have and the stranger lacks.
fn narrowed(case: &Case, own: &[&Group], stranger: &Group) -> Option<Labels> {
    let separates = |(key, value): &(String, String)| {
        own.iter().all(|group| group.sample.label(key) == Some(value))
            && stranger.sample.label(key) != Some(value)
    };
    let mut selector = case.service.selector()?.clone();
    selector.extend([telling(own.first()?).into_iter().find(separates)?]);
    Some(selector)
}
