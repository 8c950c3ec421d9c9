//! The result of `doctor`.

use serde_json::{Value, json};

use super::page::{BAD, BOLD, GOOD, PLAIN, UNSURE};
use super::{Page, Report};
use crate::diagnosis::metrics::GATE;
use crate::diagnosis::range_stream::RangeStream;
use crate::doctor::{Checkup, DoctorStatus};
use crate::support::language::t;

const LABEL_WIDTH: usize = 13;

impl Report for Checkup {
    fn text(&self, page: &mut Page) {
        for check in &self.checks {
            let style = match check.status {
                DoctorStatus::Ok => GOOD,
                DoctorStatus::Note => PLAIN,
                DoctorStatus::Warning | DoctorStatus::NotChecked => UNSURE,
                DoctorStatus::Problem => BAD,
            };
            let label = t!("doctor-status", status = check.status.to_string());
            let subject = t!("doctor-subject", id = check.id);
            page.labelled(style, &label, LABEL_WIDTH, &format!("{subject}: {}", check.message));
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
        Some(true) => t!("doctor-stream-used"),
        Some(false) => t!("doctor-stream-unused"),
        None => t!("doctor-stream-unknown"),
    };
    page.paragraph(BOLD, &answer);
    let facts = [
        ("Kubernetes", found.kubernetes.clone()),
        ("etcd", found.etcd.clone()),
        (&t!("doctor-stream-gate"), Some(format!("{GATE}: {}", found.gate))),
        ("listStream", found.list_stream_count.map(|count| t!("doctor-stream-count", count))),
    ];
    if found.in_use.is_some() || found.kubernetes.is_some() {
        for (label, value) in facts {
            page.labelled(PLAIN, label, LABEL_WIDTH, &value.unwrap_or_else(|| t!("cluster-unknown")));
        }
    }
    for (label, remarks) in
        [(t!("doctor-stream-obstacle"), &found.obstacles), (t!("doctor-stream-unseen"), &found.unseen)]
    {
        for remark in remarks {
            page.labelled(UNSURE, &label, LABEL_WIDTH, &remark.message);
        }
    }
}
