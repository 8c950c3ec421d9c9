//! Every finding as one flat list, for the formats that put findings beside the code.

use std::path::{Path, PathBuf};

use crate::diagnosis::{Health, Severity};
use crate::explain::Explanation;
use crate::explain::dump::{Omission, Place};
use crate::snapshot::Object;

pub(super) struct Alert {
    pub code: String,
    pub severity: Severity,
    pub message: String,
    /// From the repository's root, if it lies there. Standard input and a cluster give none.
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
}

/// The gravest first. A note is among them only if it says that a Service was not judged, or is about a key.
pub(super) fn all(explanation: &Explanation, root: &Path) -> Vec<Alert> {
    let (root, mut alerts) = (root.canonicalize().unwrap_or_default(), Vec::new());
    let mut add = |code: String, severity, message, place: Option<&Place>| {
        let place = place.filter(|place| !place.is_standard_input());
        let file = place.map(|place| {
            let real =
                Path::new(&*place.file).canonicalize().unwrap_or_else(|_| place.file.to_string().into());
            real.strip_prefix(&root).unwrap_or(&real).to_owned()
        });
        alerts.push(Alert { code, severity, message, file, line: place.and_then(|place| place.line) });
    };
    for finding in &explanation.file_findings {
        add(finding.code.to_string(), finding.severity, finding.message.clone(), Some(&finding.place));
    }
    for verdict in explanation.troubled() {
        let (service, is_unknown) = (verdict.service, verdict.health == Health::Unknown);
        for finding in
            verdict.findings.iter().filter(|finding| is_unknown || finding.severity != Severity::Note)
        {
            let message = format!("Service {}/{}: {}", service.namespace(), service.name(), finding.message);
            add(finding.code.to_string(), finding.severity, message, verdict.place_of(finding).as_ref());
        }
    }
    for doubt in explanation.passed_over.iter().filter(|own| own.reason == Omission::NotJudged) {
        let command = doubt.command.as_ref().map(|command| format!("\n{command}")).unwrap_or_default();
        add(doubt.reason.to_string(), Severity::Note, doubt.message.clone() + &command, Some(&doubt.place));
    }
    alerts.sort_by_key(|alert| alert.severity);
    alerts
}
