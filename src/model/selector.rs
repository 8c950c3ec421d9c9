//! Label selectors, as workloads, policies, budgets and affinities write them.

use std::collections::BTreeSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, LabelSelectorRequirement};

use super::membership::selects;
use crate::snapshot::{Labels, or_empty};

/// An empty selector matches everything. What a missing one means is the caller's to say.
pub fn matches(selector: &LabelSelector, labels: &Labels) -> bool {
    let holds = |term: &LabelSelectorRequirement| {
        let value = labels.get(&term.key);
        let is_in = value.is_some_and(|value| term.values.iter().flatten().any(|listed| listed == value));
        match term.operator.as_str() {
            "In" => is_in,
            "NotIn" => !is_in,
            "Exists" => value.is_some(),
            _ => value.is_none(),
        }
    };
    selects(or_empty(selector.match_labels.as_ref()), labels)
        && selector.match_expressions.iter().flatten().all(holds)
}

pub fn keys(selector: &LabelSelector) -> impl Iterator<Item = &str> {
    let of_terms = selector.match_expressions.iter().flatten().map(|term| &term.key);
    or_empty(selector.match_labels.as_ref()).keys().chain(of_terms).map(String::as_str)
}

/// All that the selectors mention for a key.
pub fn values<'a>(selectors: &[&'a LabelSelector], key: &str) -> BTreeSet<&'a str> {
    let mut all = BTreeSet::new();
    for &selector in selectors {
        let terms = selector.match_expressions.iter().flatten().filter(|term| term.key == key);
        all.extend(terms.flat_map(|term| term.values.iter().flatten()).map(String::as_str));
        all.extend(or_empty(selector.match_labels.as_ref()).get(key).map(String::as_str));
    }
    all
}

/// What it asks of one key.
pub fn on_key(selector: &LabelSelector, key: &str) -> LabelSelector {
    let mut own = selector.clone();
    own.match_labels.get_or_insert_default().retain(|other, _| other == key);
    own.match_expressions.get_or_insert_default().retain(|term| term.key == key);
    own
}

/// One set of labels for each combination of the selectors that can match together, with `fixed` in each.
/// `None` if there are more than `most`.
pub fn label_sets(selectors: &[&LabelSelector], fixed: &Labels, most: usize) -> Option<Vec<Labels>> {
    // A selector is an "and" over its keys, so sets that leave the same selectors standing need not both go on.
    let mut sets = vec![(fixed.clone(), vec![true; selectors.len()])];
    for key in selectors.iter().flat_map(|selector| keys(selector)).collect::<BTreeSet<_>>() {
        let (named, mut unnamed) = (values(selectors, key), "other".to_owned());
        while named.contains(unnamed.as_str()) {
            unnamed.push('0');
        }
        let choices: Vec<Option<&str>> = match fixed.get(key) {
            Some(value) => vec![Some(value)],
            None => [None]
                .into_iter()
                .chain(named.into_iter().map(Some))
                .chain([Some(unnamed.as_str())])
                .collect(),
        };
        let terms: Vec<LabelSelector> = selectors.iter().map(|selector| on_key(selector, key)).collect();
        let (mut seen, mut longer) = (BTreeSet::new(), Vec::new());
        for choice in choices {
            for (labels, standing) in &sets {
                let mut labels = labels.clone();
                labels.extend(choice.map(|value| (key.to_owned(), value.to_owned())));
                let left: Vec<bool> = standing
                    .iter()
                    .zip(&terms)
                    .map(|(stands, term)| *stands && matches(term, &labels))
                    .collect();
                if seen.insert(left.clone()) {
                    longer.push((labels, left));
                }
            }
            if longer.len() > most {
                return None;
            }
        }
        sets = longer;
    }
    Some(sets.into_iter().map(|(labels, _)| labels).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_selector_is_read_with_its_expressions() {
        let labels = [("app".to_owned(), "api".to_owned())].into();
        let term = |key: &str, operator: &str, values: &[&str]| json!({"matchExpressions": [{"key": key, "operator": operator, "values": values}]});
        for (selector, selects) in [
            (json!({}), true),
            (json!({"matchLabels": {"app": "web"}}), false),
            (term("app", "In", &["web", "api"]), true),
            (term("app", "NotIn", &["api"]), false),
            (term("tier", "NotIn", &["api"]), true),
            (term("tier", "Exists", &[]), false),
            (term("tier", "DoesNotExist", &[]), true),
        ] {
            assert_eq!(
                super::matches(&serde_json::from_value(selector.clone()).unwrap(), &labels),
                selects,
                "{selector}"
            );
        }
    }
}
