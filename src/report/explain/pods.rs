//! The table of pods against the five rules.

use std::collections::BTreeMap;

use super::{MOST_ROWS, more, yes_no};
use crate::diagnosis::{Case, PodDetail, RuleResult};
use crate::report::Page;
use crate::report::page::{BOLD, DIM, PLAIN, row};
use crate::snapshot::ServiceExt;
use crate::support::language::t;
use crate::support::text::selector_text;

pub(super) fn draw(case: &Case, page: &mut Page) {
    let (pods, Some(selector)) = (case.pod_rows(), case.service.selector()) else { return };
    if pods.is_empty() {
        return;
    }
    let rules =
        |pod: &PodDetail| [Some(pod.namespace), Some(pod.labels), pod.running, pod.ready, pod.not_deleted];
    // Those that break a rule come first.
    let mut groups: BTreeMap<_, Vec<&PodDetail>> = BTreeMap::new();
    for pod in &pods {
        let apart =
            if pods.len() > MOST_ROWS && pod.pod.is_some() { None } else { Some((&pod.workload, &pod.pod)) };
        groups.entry((rules(pod), &pod.why_in_words, apart)).or_default().push(pod);
    }
    let name = |alike: &[&PodDetail]| match alike {
        [one] => one.pod.clone().or_else(|| one.workload.clone()).unwrap_or_default(),
        many => t!("explain-pod-count", count = many.len()),
    };
    let mark = |rule: RuleResult| rule.map_or("-".to_owned(), yes_no);
    let why =
        if groups.keys().any(|(_, why, _)| why.is_some()) { t!("explain-column-why") } else { String::new() };
    let mut rows = vec![
        row(
            BOLD,
            ["", &t!("explain-column-namespace-above"), "", "", "", &t!("explain-column-not-deleted-above")],
        ),
        row(
            BOLD,
            [
                &t!("explain-column-pod"),
                &t!("explain-column-namespace"),
                &t!("explain-column-labels"),
                &t!("explain-column-running"),
                &t!("explain-column-ready"),
                &t!("explain-column-not-deleted"),
                &why,
            ],
        ),
    ];
    for ((rules, why, _), alike) in groups.iter().take(MOST_ROWS) {
        let cells =
            [name(alike)].into_iter().chain(rules.map(mark)).chain([(*why).clone().unwrap_or_default()]);
        rows.push((if rules.contains(&Some(false)) { PLAIN } else { DIM }, cells.collect()));
    }
    page.paragraph(BOLD, &t!("explain-pods-title", selector = selector_text(selector)));
    page.table_within(rows, &[6]);
    more(groups.values().skip(MOST_ROWS).map(Vec::len).sum(), |count| t!("explain-more-pods", count), page);
}
