//! Which of the objects that one Service's diagnosis needs are out of view.

use std::collections::BTreeSet;

use super::Case;
use crate::model::membership::{Manager, Source};
use crate::snapshot::{ServiceExt, ViewPart};

pub(super) fn unseen(case: &Case) -> BTreeSet<ViewPart> {
    if case.service.is_external_name() || case.is_the_api_server() {
        return BTreeSet::new();
    }
    let (view, published) = (&case.snapshot().view, &case.published);
    let hidden = |kind, left_out_of_files: bool| {
        (kind, case.is_applied() && (!view.sees(kind) || (view.from_files && left_out_of_files)))
    };
    let mut kinds = if case.service.selector().is_some() {
        vec![
            (ViewPart::Pods, pods_are_hidden(case)),
            // A Service with a selector always has both, so files without them left them out.
            hidden(ViewPart::Slices, published.slices.is_empty() && !case.here().slices.contains_key("")),
            hidden(ViewPart::Endpoints, published.endpoints.is_none()),
            (ViewPart::Nodes, !case.groups.is_empty() && hidden(ViewPart::Nodes, false).1),
            hidden(ViewPart::Workloads, false),
            hidden(ViewPart::CronJobs, false),
            hidden(ViewPart::Policies, false),
            (ViewPart::OtherNamespaces, case.groups.is_empty() && !view.sees(ViewPart::OtherNamespaces)),
        ]
    } else {
        vec![
            hidden(
                ViewPart::Slices,
                case.expected.source == Source::Endpoints && case.here().slices.is_empty(),
            ),
            (ViewPart::Endpoints, published.slices.is_empty() && hidden(ViewPart::Endpoints, false).1),
        ]
    };
    kinds.extend([ViewPart::Ingresses, ViewPart::Routes].map(|kind| hidden(kind, false)));
    kinds.into_iter().filter_map(|(kind, is_hidden)| is_hidden.then_some(kind)).collect()
}

fn pods_are_hidden(case: &Case) -> bool {
    let snapshot = case.snapshot();
    if !snapshot.view.sees(ViewPart::Pods) {
        // Among manifests, templates are all the pods that there are.
        return case.is_applied() || !case.index.has_manifests;
    }
    let nothing_of_its_namespace =
        case.is_applied() && case.here().pods.is_empty() && case.published.slices.is_empty();
    snapshot.view.from_files && (nothing_of_its_namespace || names_an_absent_pod(case))
}

/// Both controllers notice a deletion. So if all that they publish names a pod which the files
/// lack, it is the files that are partial.
fn names_an_absent_pod(case: &Case) -> bool {
    let (published, is_absent) = (&case.published, |name: &str| !case.here().pod_names.contains(name));
    let entries = published
        .slices
        .iter()
        .filter(|slice| slice.manager == Manager::SliceController)
        .flat_map(|slice| &slice.entries);
    let in_slices: BTreeSet<&str> = entries
        .filter_map(|entry| Some(entry.pod.as_ref()?.name.as_str()))
        .filter(|name| is_absent(name))
        .collect();
    let in_endpoints = || {
        published
            .endpoints_entries()
            .into_iter()
            .filter_map(|entry| entry.pod)
            .filter(|pod| is_absent(&pod.name))
    };
    if published.slices.is_empty() {
        return in_endpoints().next().is_some();
    }
    let has_only_slices = published.endpoints.is_none() || case.groups.is_empty();
    !in_slices.is_empty()
        && (has_only_slices || in_endpoints().any(|pod| in_slices.contains(pod.name.as_str())))
}
