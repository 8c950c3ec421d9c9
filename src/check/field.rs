//! The checks on any object: one of its fields, or that it is gone.

use std::time::Duration;

use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use serde_json::Value;

use super::kind::CheckKind;
use super::objection::{Judged, ROLLOUT};
use super::{Evidence, Facts, Read, Reason, Status, foresight, observation};
use crate::model::workload::{Workload, WorkloadRef};
use crate::snapshot::{amount, kind_named};
use crate::support::language::t;
use crate::support::text::some_of;
use crate::task::{Field, Is, ObjectRef, plain};

/// The most of one value that a message quotes.
const QUOTED: usize = 80;

pub(super) struct Absent<'a>(pub &'a ObjectRef);

impl CheckKind for Absent<'_> {
    fn reads(&self) -> Vec<Read> {
        vec![Read::object(self.0)]
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        absent(self.0, evidence).into()
    }
}

impl CheckKind for &Field {
    fn reads(&self) -> Vec<Read> {
        vec![Read::object(&self.object)]
    }

    fn remember_start(&self, _id: &str, evidence: Evidence, facts: &mut Facts) {
        if matches!(self.is, Is::Unchanged) {
            facts.fields.insert(evidence.key(), values(self, evidence).unwrap_or_default());
        }
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        // The task gained this check after it was started, so nothing is known to compare with.
        if matches!(self.is, Is::Unchanged) && remembered(id, evidence).is_none() {
            return Status::Unsupported(t!("unchecked-forgotten"));
        }
        judge(id, self, evidence).into()
    }
}

fn absent(reference: &ObjectRef, evidence: Evidence) -> Judged<String> {
    let object = reference.to_string();
    let Some(found) = evidence.snapshot.json_object(&reference.kind, evidence.namespace, &reference.name)
    else {
        return Ok(t!("passed-absent", object));
    };
    let is_going =
        found["metadata"]["deletionTimestamp"].is_string() && found["metadata"]["finalizers"].is_null();
    let reason = Reason::StillThere { object };
    Err(if is_going { reason.after(ROLLOUT) } else { reason.into() })
}

/// A home may also have it under the id alone.
fn remembered<'a>(id: &str, evidence: Evidence<'a>) -> Option<&'a Vec<Value>> {
    evidence.facts.fields.get(&evidence.key()).or_else(|| evidence.facts.fields.get(id))
}

/// `None` if there is no such object.
fn values(wanted: &Field, evidence: Evidence) -> Option<Vec<Value>> {
    Some(wanted.path.find(&evidence.snapshot.json_object(
        &wanted.object.kind,
        evidence.namespace,
        &wanted.object.name,
    )?))
}

fn judge(check: &str, wanted: &Field, evidence: Evidence) -> Judged<String> {
    let (object, path) = (wanted.object.to_string(), wanted.path.to_string());
    let reference =
        kind_named(&wanted.object.kind).parse().map(|kind| WorkloadRef::new(kind, &wanted.object.name));
    let workload = reference
        .ok()
        .and_then(|reference| Workload::find(&reference, evidence.namespace, evidence.snapshot));
    if let Some(workload) = workload.filter(|_| wanted.path.is_in_status()) {
        foresight::can_be_judged(&workload, evidence)?;
    }
    let seconds = |within: u16| Duration::from_secs(within.into());
    let patience = wanted
        .within
        .map(seconds)
        .or(wanted.path.is_in_status().then_some(ROLLOUT))
        .filter(|wait| !wait.is_zero() && !is_finished_job(&wanted.object, evidence));
    let object_to = |reason: Reason| patience.map_or(reason.clone().into(), |wait| reason.after(wait));
    let Some(values) = values(wanted, evidence) else {
        let reason = Reason::ObjectMissing { object };
        return Err(if wanted.within.is_some() { object_to(reason) } else { reason.into() });
    };
    if matches!(wanted.is, Is::Unchanged) {
        let is_same = remembered(check, evidence) == Some(&values);
        return if is_same {
            Ok(t!("passed-unchanged", object, path))
        } else {
            Err(Reason::FieldChanged { object, path }.into())
        };
    }
    let quoted =
        values.iter().map(|value| format!("`{}`", plain(value).chars().take(QUOTED).collect::<String>()));
    let found = if values.is_empty() { t!("detail-not-set") } else { some_of(quoted, 3) };
    let holds = if values.is_empty() {
        matches!(wanted.is, Is::Absent)
    } else {
        values.iter().all(|value| fits(&wanted.is, value))
    };
    if holds {
        Ok(t!("passed-field", object, path, found))
    } else {
        Err(object_to(Reason::FieldDiffers { object, path, found }))
    }
}

/// Its status will not change again.
fn is_finished_job(object: &ObjectRef, evidence: Evidence) -> bool {
    kind_named(&object.kind) == "Job"
        && (evidence.snapshot.json_object(&object.kind, evidence.namespace, &object.name))
            .is_some_and(|job| observation::is_finished_job(&job))
}

fn fits(is: &Is, value: &Value) -> bool {
    // A ConfigMap holds `"3"` where an author writes 3.
    let equal = |a: &Value, b: &Value| a == b || plain(a) == plain(b);
    let number = || amount(&Quantity(plain(value)));
    match is {
        Is::Present => true,
        Is::Absent | Is::Unchanged => false,
        Is::Equals(wanted) => equal(value, wanted),
        Is::OneOf(all) => all.iter().any(|wanted| equal(value, wanted)),
        Is::Contains(wanted) => match value {
            Value::Array(items) => items.iter().any(|item| equal(item, wanted)),
            Value::Object(fields) => fields.contains_key(&plain(wanted)),
            text => plain(text).contains(&plain(wanted)),
        },
        Is::AtLeast(least) => number().is_some_and(|number| number >= *least),
        Is::AtMost(most) => number().is_some_and(|number| number <= *most),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Is, fits};

    #[test]
    fn a_value_fits_as_its_author_would_expect() {
        for (is, fitting, other) in [
            (Is::Equals(json!(3)), json!("3"), json!(30)),
            (Is::Equals(json!({"a": 1, "b": 2})), json!({"b": 2, "a": 1}), json!({"a": 1})),
            (Is::OneOf(vec![json!("a"), json!(true)]), json!(true), json!("b")),
            (Is::Contains(json!("busy")), json!("busybox:1.37"), json!(["busybox"])),
            (Is::Contains(json!("get")), json!(["list", "get"]), json!({"verb": "get"})),
            (Is::AtLeast(2.0), json!(2), json!("many")),
            (Is::AtLeast(0.05), json!("100m"), json!("10m")),
            (Is::AtMost(0.7), json!("700m"), json!("701m")),
            (Is::AtMost(2.0), json!("1"), json!(3)),
        ] {
            assert!(fits(&is, &fitting) && !fits(&is, &other), "{is:?}");
        }
    }
}
