//! The result of `explain`: the cause first, then the evidence, then what to run.

mod pods;
mod routes;
mod slices;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::document::{Lists, Streamed};
use super::page::{BAD, BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::diagnosis::{Case, Diagnosis, Finding, Health, Listing, Severity};
use crate::explain::Explanation;
use crate::snapshot::Object;
use crate::support::language::t;
use crate::support::text::some_of;

/// More rows than this are grouped, and more groups than this are counted.
const MOST_ROWS: usize = 6;

impl Report for Explanation<'_> {
    fn text(&self, page: &mut Page) {
        if let Some(only) = self.single() {
            return in_full(&only, page);
        }
        let having = |health| self.troubled.iter().filter(move |diagnosis| diagnosis.health() == health);
        for diagnosis in having(Health::Faulty).chain(having(Health::Unknown)) {
            page.paragraph(BOLD, &title(diagnosis));
            for finding in diagnosis
                .findings
                .iter()
                .filter(|finding| finding.severity != Severity::Note || diagnosis.health() == Health::Unknown)
            {
                line(finding, page);
                finding.fix.iter().for_each(|fix| page.command(label_width(), fix));
            }
            page.blank();
        }
        if let Some(unseen) = self.unseen.as_ref().filter(|_| self.checked() > 0) {
            page.paragraph(PLAIN, unseen);
        }
        let (faulty, unknown) = (having(Health::Faulty).count(), having(Health::Unknown).count());
        let count = self.checked();
        let (style, verdict) = match (count, faulty, unknown) {
            (0, ..) => (PLAIN, t!("explain-nothing-here")),
            (_, 0, 0) => (GOOD, t!("explain-no-faults", count)),
            (_, 0, _) => (UNSURE, t!("explain-no-faults-some-unknown", count, unknown)),
            (_, _, 0) => (BAD, t!("explain-faults", count, faulty)),
            _ => (BAD, t!("explain-faults-some-unknown", count, faulty, unknown)),
        };
        page.paragraph(style, &verdict);
    }

    fn json(&self) -> Value {
        json!({"checked": self.checked()})
    }

    fn long_lists(&self) -> Lists<'_> {
        let service = |diagnosis: Diagnosis| {
            let case = &diagnosis.case;
            json!({
                "namespace": case.service.namespace(),
                "name": case.service.name(),
                "health": diagnosis.health(),
                "summary": diagnosis.summary(),
                "inSync": case.is_in_sync(),
                "unseen": case.unseen,
                "findings": diagnosis.findings,
                "expected": Listing::expected(case),
                "published": Listing::published(case),
                "pods": case.pod_rows(),
                "entrances": case.entrances(),
                "routes": routes::json(case),
            })
        };
        [("services", Streamed::new(self.listed().map(service)))].into()
    }
}

fn title(diagnosis: &Diagnosis) -> String {
    format!("Service {}/{}", diagnosis.case.service.namespace(), diagnosis.case.service.name())
}

/// The longest severity, and a gap.
fn label_width() -> usize {
    let widths = [Severity::Error, Severity::Warning, Severity::Note].map(|label| label.to_string().width());
    widths.into_iter().max().unwrap_or_default() + 2
}

fn line(finding: &Finding, page: &mut Page) {
    let style = match finding.severity {
        Severity::Error => BAD,
        Severity::Warning => UNSURE,
        Severity::Note => PLAIN,
    };
    page.labelled(
        style,
        &finding.severity.to_string(),
        label_width(),
        &format!("{} [{}]", finding.message, finding.code),
    );
}

fn in_full(diagnosis: &Diagnosis, page: &mut Page) {
    let (case, summary) = (&diagnosis.case, diagnosis.summary());
    let first = diagnosis.findings.first().filter(|finding| finding.message == summary);
    let style = match diagnosis.health() {
        Health::Healthy => GOOD,
        Health::Unknown => UNSURE,
        Health::Faulty => BAD,
    };
    page.labelled(
        style,
        &format!("{}:", title(diagnosis)),
        0,
        &first.map_or(summary.clone(), |first| format!("{summary} [{}]", first.code)),
    );
    page.blank();
    for finding in diagnosis.findings.iter().skip(usize::from(first.is_some())) {
        line(finding, page);
    }
    for section in [entrances, pods::draw, slices::draw, routes::draw] {
        page.blank();
        section(case, page);
    }
    page.blank();
    let is_wanted =
        |finding: &&Finding| finding.severity != Severity::Note || diagnosis.health() != Health::Faulty;
    let mut fixes: Vec<&String> =
        diagnosis.findings.iter().filter(is_wanted).filter_map(|finding| finding.fix.as_ref()).collect();
    fixes.dedup();
    if !fixes.is_empty() {
        let mends = diagnosis.findings.iter().filter(is_wanted).any(|finding| finding.mends);
        let heading = match (mends, case.is_applied()) {
            (false, _) => t!("diagnosis-to-look-at"),
            (true, true) => t!("explain-to-try"),
            (true, false) => t!("explain-mend-manifest"),
        };
        page.paragraph(BOLD, &heading);
        for fix in fixes {
            page.command(2, fix);
        }
    }
}

fn entrances(case: &Case, page: &mut Page) {
    let all = case.entrances();
    if !all.is_empty() {
        page.labelled(BOLD, &t!("diagnosis-entrances"), 0, &some_of(all, 3));
    }
}

fn yes_no(holds: bool) -> String {
    if holds { t!("yes") } else { t!("no") }
}

fn more(hidden: usize, message: fn(usize) -> String, page: &mut Page) {
    if hidden > 0 {
        page.labelled(PLAIN, "", 2, &message(hidden));
    }
}
