//! The result of `doctor`.

use serde_json::{Value, json};

use super::page::{BAD, BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::diagnosis::metrics::GATE;
use crate::diagnosis::range_stream::RangeStream;
use crate::doctor::{Checkup, DoctorStatus};

const LABEL_WIDTH: usize = 13;

impl Report for Checkup {
    fn text(&self, page: &mut Page) {
        for check in &self.checks {
            let (style, label) = match check.status {
                DoctorStatus::Ok => (GOOD, "ok"),
                DoctorStatus::Note => (PLAIN, "note"),
                DoctorStatus::Warning => (UNSURE, "warning"),
                DoctorStatus::Problem => (BAD, "problem"),
                DoctorStatus::NotChecked => (UNSURE, "not checked"),
            };
            page.labelled(style, label, LABEL_WIDTH, &format!("{}: {}", check.id, check.message));
            if let Some(fix) = &check.fix {
                page.labelled(PLAIN, "", LABEL_WIDTH, fix);
            }
        }
        page.blank();
        range_stream(&self.range_stream, page);
    }

    fn json(&self) -> Value {
        json!(self)
    }
}

fn range_stream(found: &RangeStream, page: &mut Page) {
    let answer = match found.in_use {
        Some(true) => "etcd RangeStream is in use: large lists are read in chunks bounded by bytes.",
        Some(false) => "etcd RangeStream is not in use: lists are read with paged Range calls.",
        None => "Whether etcd RangeStream is in use cannot be told.",
    };
    page.paragraph(BOLD, answer);
    let facts = [
        ("Kubernetes", found.kubernetes.clone()),
        ("etcd", found.etcd.clone()),
        ("Gate", Some(format!("{GATE}: {}", found.gate))),
        ("listStream", found.list_stream_count.map(|count| format!("{count} since the API server started"))),
    ];
    if found.in_use.is_some() || found.kubernetes.is_some() {
        for (label, value) in facts {
            page.labelled(PLAIN, label, LABEL_WIDTH, value.as_deref().unwrap_or("unknown"));
        }
    }
    for (label, remarks) in [("In the way", &found.obstacles), ("Not seen", &found.unseen)] {
        for remark in remarks {
            page.labelled(UNSURE, label, LABEL_WIDTH, &remark.message);
        }
    }
}
