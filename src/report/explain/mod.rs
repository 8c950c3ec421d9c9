//! The result of `explain`: the cause first, then the evidence, then what to run.

mod alerts;
mod delivery;
mod files;
mod pods;
mod routes;
mod sarif;
mod slices;

use std::sync::LazyLock;

use anstyle::Style;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

pub use delivery::deliver;

use super::document::{Lists, Streamed};
use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::diagnosis::{Case, Finding, Health, Listing, Severity};
use crate::explain::dump::{FileFinding, Place};
use crate::explain::{Explanation, Judged, ServiceVerdict};
use crate::snapshot::Object;
use crate::support::language::t;
use crate::support::parallel::in_stretches;
use crate::support::text::some_of;

/// More rows than this are grouped, and more groups than this are counted.
const MOST_ROWS: usize = 6;

impl Report for Explanation<'_> {
    fn text(&self, page: &mut Page) {
        if let Some(only) = self.single() {
            in_full(only, page);
            return files::draw(self, page);
        }
        let having = |health| self.troubled().filter(move |verdict| verdict.health == health);
        let troubled: Vec<_> = having(Health::Faulty).chain(having(Health::Unknown)).collect();
        let draw = |some: &[&ServiceVerdict]| {
            let mut part = Page::like(page);
            for verdict in some {
                in_brief(verdict, &mut part);
            }
            part
        };
        for part in in_stretches(&troubled, draw) {
            page.append(part);
        }
        if let Some(unseen) = self.unseen.as_ref().filter(|_| self.checked() > 0) {
            page.paragraph(PLAIN, unseen);
        }
        files::draw(self, page);
        let (faulty, unknown) = (having(Health::Faulty).count(), having(Health::Unknown).count());
        let count = self.checked();
        let (style, verdict) = match (count, faulty, unknown) {
            (0, ..) if self.is_of_files => (UNSURE, t!("files-none-judged")),
            (0, ..) => (PLAIN, t!("explain-nothing-here")),
            (_, 0, 0) => (GOOD, t!("explain-no-faults", count)),
            (_, 0, _) => (UNSURE, t!("explain-no-faults-some-unknown", count, unknown)),
            (_, _, 0) => (BAD, t!("explain-faults", count, faulty)),
            _ => (BAD, t!("explain-faults-some-unknown", count, faulty, unknown)),
        };
        page.paragraph(style, &verdict);
        if self.refusals() > 0 {
            page.paragraph(BAD, &t!("files-refusals", count = self.refusals()));
        }
    }

    fn json(&self) -> Value {
        let mut body = json!({"checked": self.checked()});
        if self.is_of_files {
            (body["fileFindings"], body["passedOver"]) = (json!(self.file_findings), json!(self.passed_over));
        }
        if let Some(error) = self.bad_input().map(FileFinding::as_error) {
            body["error"] = json!({"code": error.code(), "message": error.to_string()});
        }
        body
    }

    fn long_lists(&self) -> Lists<'_> {
        let service = |diagnosis: &Judged| {
            let case = &diagnosis.case;
            let finding = |finding| placed(json!(finding), diagnosis.place_of(finding).as_ref());
            let body = json!({
                "namespace": case.service.namespace(),
                "name": case.service.name(),
                "health": diagnosis.health(),
                "summary": diagnosis.summary(),
                "inSync": case.is_in_sync(),
                "unseen": case.unseen,
                "findings": diagnosis.findings.iter().map(finding).collect::<Value>(),
                "expected": Listing::expected(case),
                "published": Listing::published(case),
                "pods": case.pod_rows(),
                "entrances": case.entrances(),
                "routes": routes::json(case),
            });
            placed(body, diagnosis.place())
        };
        [("services", Streamed::new(self.listed(service)))].into()
    }
}

fn placed(mut object: Value, place: Option<&Place>) -> Value {
    if let Some(place) = place {
        (object["file"], object["line"]) = (json!(*place.file), json!(place.line));
    }
    object
}

/// Only a manifest is mended in its file.
fn shown_place(verdict: &ServiceVerdict, place: impl FnOnce() -> Option<Place>) -> Option<Place> {
    (!verdict.is_applied).then(place)?.filter(|place| !place.is_standard_input())
}

fn title(verdict: &ServiceVerdict) -> String {
    format!("Service {}/{}", verdict.service.namespace(), verdict.service.name())
}

/// The longest severity, and a gap.
static LABEL_WIDTH: LazyLock<usize> = LazyLock::new(|| {
    let widths = [Severity::Error, Severity::Warning, Severity::Note].map(|label| label.to_string().width());
    widths.into_iter().max().unwrap_or_default() + 2
});

fn severity_style(severity: Severity) -> Style {
    match severity {
        Severity::Error => BAD,
        Severity::Warning => UNSURE,
        Severity::Note => PLAIN,
    }
}

fn line(verdict: &ServiceVerdict, finding: &Finding, page: &mut Page) {
    let place = shown_place(verdict, || verdict.place_of(finding)).map(|place| format!("{place}: "));
    page.labelled(
        severity_style(finding.severity),
        &finding.severity.to_string(),
        *LABEL_WIDTH,
        &format!("{}{} [{}]", place.unwrap_or_default(), finding.message, finding.code),
    );
}

fn in_brief(verdict: &ServiceVerdict, page: &mut Page) {
    page.paragraph(BOLD, &title(verdict));
    let is_shown =
        |finding: &&Finding| finding.severity != Severity::Note || verdict.health == Health::Unknown;
    for finding in verdict.findings.iter().filter(is_shown) {
        line(verdict, finding, page);
        finding.fix.iter().for_each(|fix| page.command(*LABEL_WIDTH, fix));
    }
    page.blank();
}

fn in_full(diagnosis: &Judged, page: &mut Page) {
    let (case, summary, verdict) = (&diagnosis.case, diagnosis.summary(), &diagnosis.verdict());
    let first = diagnosis.findings.first().filter(|finding| finding.message == summary);
    let style = match diagnosis.health() {
        Health::Healthy => GOOD,
        Health::Unknown => UNSURE,
        Health::Faulty => BAD,
    };
    page.labelled(
        style,
        &format!("{}:", title(verdict)),
        0,
        &first.map_or(summary.clone(), |first| format!("{summary} [{}]", first.code)),
    );
    let place = || first.map_or_else(|| diagnosis.place().cloned(), |first| diagnosis.place_of(first));
    if let Some(place) = shown_place(verdict, place) {
        page.paragraph(DIM, &place.to_string());
    }
    page.blank();
    for finding in diagnosis.findings.iter().skip(usize::from(first.is_some())) {
        line(verdict, finding, page);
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
