//! Findings as SARIF 2.1.0, which code scanning reads.

use std::collections::BTreeSet;
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::alerts::Alert;

const ESCAPED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(super) fn document(alerts: &[Alert]) -> String {
    let codes: BTreeSet<&str> = alerts.iter().map(|alert| alert.code.as_str()).collect();
    let rules: Vec<Value> =
        codes.iter().map(|code| json!({"id": code, "shortDescription": {"text": code}})).collect();
    let driver = json!({"name": "k8s-practice", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    let run = json!({"tool": {"driver": driver}, "results": alerts.iter().map(result).collect::<Value>()});
    let schema = "https://json.schemastore.org/sarif-2.1.0.json";
    format!("{:#}\n", json!({"$schema": schema, "version": "2.1.0", "runs": [run]}))
}

fn result(alert: &Alert) -> Value {
    let location = |file: &Path| {
        let scheme = if file.is_absolute() { "file://" } else { "" };
        let path = percent_encode(file.as_os_str().as_encoded_bytes(), ESCAPED_IN_A_PATH);
        let region = json!({"startLine": alert.line.unwrap_or(1)});
        json!({"physicalLocation": {"artifactLocation": {"uri": format!("{scheme}{path}")}, "region": region}})
    };
    // In a message, `[text](target)` would be a link.
    let text = alert.message.replace("](", "] (");
    let locations = Vec::from_iter(alert.file.as_deref().map(location));
    json!({"ruleId": alert.code, "level": alert.severity, "message": {"text": text}, "locations": locations})
}
