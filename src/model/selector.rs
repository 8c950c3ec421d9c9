//! Label selectors, as workloads, policies, budgets and affinities write them.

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
