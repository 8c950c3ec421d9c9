//! What kubectl would refuse in the files, and what of them was passed over.

use super::{LABEL_WIDTH, more, severity_style};
use crate::explain::Explanation;
use crate::explain::dump::{Omission, PassedOver};
use crate::report::Page;
use crate::report::page::{BOLD, PLAIN};
use crate::support::language::t;

/// Of one reason. `-o json` has them all.
const MOST_PASSED_OVER: usize = 6;

pub(super) fn draw(explanation: &Explanation, page: &mut Page) {
    page.blank();
    if !explanation.file_findings.is_empty() {
        page.paragraph(BOLD, &t!("files-findings-title"));
    }
    for finding in &explanation.file_findings {
        let text = format!("{}: {} [{}]", finding.place, finding.message, finding.code);
        page.labelled(severity_style(finding.severity), &finding.severity.to_string(), *LABEL_WIDTH, &text);
    }
    page.blank();
    if !explanation.passed_over.is_empty() {
        page.paragraph(BOLD, &t!("files-passed-over-title"));
    }
    for alike in explanation.passed_over.chunk_by(|one, other| one.reason == other.reason) {
        let most = if alike[0].reason == Omission::NotJudged { alike.len() } else { MOST_PASSED_OVER };
        for PassedOver { place, message, command, .. } in alike.iter().take(most) {
            page.labelled(PLAIN, "", 2, &format!("{place}: {message}"));
            if let Some(command) = command {
                page.command(4, command);
            }
        }
        more(alike.len().saturating_sub(most), |count| t!("files-more-passed-over", count), page);
    }
    page.blank();
}
