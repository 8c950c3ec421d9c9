//! The `admission` check: writes that the API server has to accept, and to refuse for the intended reason.

use std::time::Duration;

use serde_json::{Value, json};

use super::kind::CheckKind;
use super::objection::{Judged, Objection, SYNC};
use super::{Decision, DryRun, Evidence, Read, Reason, Status, observation};
use crate::snapshot::{Object, kind_named};
use crate::support::language::t;
use crate::task::{Admission, AdmissionCase, Task, Values, Variables, Write, overlay};

/// The API server's words while a budget's controller has not seen its latest spec.
const BUDGET_UNSEEN: &str = "still being processed";
const WEBHOOK_FAILED: &str = "failed calling webhook \"";
const CONFLICT: u16 = 409;

impl CheckKind for &Admission {
    fn reads(&self) -> Vec<Read> {
        let of = |case: &AdmissionCase| match &case.write {
            Write::Patch(object) => Some(Read::object(object)),
            // So that `watch` follows them.
            Write::Evict(_) => Some(Read::kind("PodDisruptionBudget")),
            Write::Create(_) | Write::NextPodOf(_) => None,
        };
        self.cases().filter_map(of).collect()
    }

    fn dry_runs(&self, _id: &str, evidence: Evidence) -> Vec<DryRun> {
        self.cases()
            .flat_map(|case| writes(case, evidence).unwrap_or_default())
            .map(|(write, _)| write)
            .collect()
    }

    fn rights(&self, task: &Task) -> Vec<(&'static str, String)> {
        let of = |case: &AdmissionCase| match &case.write {
            Write::Create(path) => {
                task.manifests(path).into_iter().flatten().map(|own| ("create", own.kind)).collect()
            }
            Write::NextPodOf(_) => vec![("create", "Pod".to_owned())],
            Write::Patch(object) => vec![("patch", object.kind.clone())],
            Write::Evict(_) => vec![("create", "pods/eviction".to_owned())],
        };
        self.cases().flat_map(of).collect()
    }

    fn judge(&self, id: &str, evidence: Evidence) -> Status {
        let patience = self.within.map_or(SYNC, |seconds| Duration::from_secs(seconds.into()));
        let mut objections = Vec::new();
        for case in self.cases() {
            for (write, what) in
                writes(case, evidence).map_err(|own| objections.push(own)).unwrap_or_default()
            {
                let Some(decision) = evidence.decision(&write) else { return Status::NotSent };
                let Some(mismatch) = mismatch(decision, &case.because) else { continue };
                objections.push(object_to(mismatch, what, case, patience, evidence));
            }
        }
        let first = objections.into_iter().min_by_key(Objection::rank);
        first.map_or_else(|| Status::Passed(evidence.passed(id, t!("passed-admission"))), Status::Objected)
    }

    fn lasting(&self) -> Duration {
        Duration::from_secs(self.lasting.into())
    }
}

/// Each with what the learner is told that it is.
fn writes(case: &AdmissionCase, evidence: Evidence) -> Judged<Vec<(DryRun, String)>> {
    let namespace = evidence.namespace.to_owned();
    let create = |namespace: &str, mut object: Value| {
        overlay(&mut object, case.merge.clone());
        DryRun::Create { namespace: namespace.to_owned(), object }
    };
    match &case.write {
        Write::Create(path) => {
            let Evidence { namespaces, snapshot, facts, .. } = evidence;
            let variables = Variables { namespaces, snapshot, known: &facts.values };
            let unmade = |detail: String| Reason::DryRunNotMade { detail };
            let mut all = Vec::new();
            for manifest in evidence.task.manifests(path).map_err(|mistake| unmade(mistake.problem))? {
                let namespace = if manifest.is_elsewhere() { namespaces.pick(true) } else { &namespace };
                let object = variables.fill(&manifest.body).map_err(unmade)?;
                let name = object["metadata"]["name"].as_str().unwrap_or_default().to_owned();
                all.push((
                    create(namespace, object),
                    t!("admission-create", kind = manifest.kind, name, namespace),
                ));
            }
            Ok(all)
        }
        Write::NextPodOf(workload) => {
            let pod = json!(observation::workload(workload, evidence)?.next_pod());
            let what = if case.merge.is_empty() {
                t!("admission-next-pod", workload)
            } else {
                t!("admission-changed-pod", workload)
            };
            Ok(vec![(create(&namespace, pod), what)])
        }
        Write::Patch(object) => {
            if evidence.snapshot.json_object(&object.kind, &namespace, &object.name).is_none() {
                return Err(Reason::ObjectMissing { object: object.to_string() }.into());
            }
            let (kind, name) = (kind_named(&object.kind).to_owned(), object.name.clone());
            let write = DryRun::Patch { namespace, kind, name, patch: case.merge.clone().into() };
            Ok(vec![(write, t!("admission-patch", object = object.to_string()))])
        }
        Write::Evict(workload) => {
            let evict = |pod: &str| {
                (
                    DryRun::Evict { namespace: namespace.clone(), pod: pod.to_owned() },
                    t!("admission-evict", pod),
                )
            };
            let all: Vec<_> =
                observation::workload(workload, evidence)?.pods().map(|pod| evict(pod.name())).collect();
            if all.is_empty() {
                Err(Reason::NothingToEvict { workload: workload.clone() }.after(SYNC))
            } else {
                Ok(all)
            }
        }
    }
}

/// How an answer differs from the intended one, with the API server's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mismatch<'a> {
    Accepted,
    Refused(&'a str),
    RefusedOtherwise(&'a str),
    Undecided,
}

/// With no words `because`, it has to be accepted.
fn mismatch<'a>(decision: &'a Decision, because: &[String]) -> Option<Mismatch<'a>> {
    match decision {
        Decision::Refused { message, .. } if message.contains(BUDGET_UNSEEN) => Some(Mismatch::Undecided),
        // A name is found to be taken only after admission has let the object through.
        Decision::Refused { code, message }
            if !(*code == CONFLICT && message.ends_with("already exists")) =>
        {
            if because.is_empty() {
                return Some(Mismatch::Refused(message));
            }
            (!because.iter().all(|words| message.contains(words)))
                .then_some(Mismatch::RefusedOtherwise(message))
        }
        _ => (!because.is_empty()).then_some(Mismatch::Accepted),
    }
}

/// A webhook that the task itself brought is for the learner to deal with. Any other is the cluster's fault.
pub(super) fn is_foreign_webhook_down(message: &str, evidence: Evidence) -> bool {
    let webhook = message.split_once(WEBHOOK_FAILED).and_then(|(_, rest)| rest.split('"').next());
    webhook.is_some_and(|name| !evidence.task.folder.files.values().any(|text| text.contains(name)))
}

fn object_to(
    mismatch: Mismatch,
    what: String,
    case: &AdmissionCase,
    patience: Duration,
    evidence: Evidence,
) -> Objection {
    let message = match mismatch {
        Mismatch::Undecided => return Reason::ControllersDown {}.after(SYNC),
        Mismatch::Accepted => "",
        Mismatch::Refused(message) | Mismatch::RefusedOtherwise(message) => message,
    };
    let why = message.split_once(" is forbidden: ").map_or(message, |(_, why)| why);
    let detail = observation::without_secrets(why.to_owned(), evidence);
    if is_foreign_webhook_down(message, evidence) {
        return Reason::DryRunNotMade { detail }.after(SYNC);
    }
    let reason = match (mismatch, &case.code) {
        (Mismatch::RefusedOtherwise(_), _) => Reason::RefusedOtherwise { what, detail },
        (_, Some(code)) => {
            evidence.refusal(code, Values::from([("detail".to_owned(), detail)]), String::new())
        }
        (Mismatch::Accepted, None) => Reason::NotRefused { what },
        (_, None) => Reason::NotAdmitted { what, detail },
    };
    if patience.is_zero() { reason.into() } else { reason.after(patience) }
}

#[cfg(test)]
mod tests {
    use super::Mismatch::{Accepted, Refused, RefusedOtherwise, Undecided};
    use super::{Decision, Value, mismatch};

    #[test]
    fn a_refusal_counts_only_for_the_intended_reason() {
        const QUOTA: &str = "pods \"a\" is forbidden: exceeded quota: small";
        const BASELINE: &str =
            "pods \"a\" is forbidden: violates PodSecurity \"baseline:latest\": privileged";
        let refused = |code, message: &str| Decision::Refused { code, message: message.to_owned() };
        let taken = refused(409, "pods \"a\" already exists");
        for (decision, because, expected) in [
            (Decision::Accepted(Value::Null), &[][..], None),
            (Decision::Accepted(Value::Null), &["PodSecurity"], Some(Accepted)),
            (refused(403, QUOTA), &[], Some(Refused(QUOTA))),
            (refused(403, QUOTA), &["PodSecurity"], Some(RefusedOtherwise(QUOTA))),
            (refused(403, BASELINE), &["PodSecurity", "privileged"], None),
            (refused(403, BASELINE), &["PodSecurity", "restricted"], Some(RefusedOtherwise(BASELINE))),
            (taken.clone(), &[], None),
            (taken, &["exists"], Some(Accepted)),
            (
                refused(429, "The disruption budget web is still being processed by the server."),
                &["budget"],
                Some(Undecided),
            ),
        ] {
            let because: Vec<String> = because.iter().map(|words| (*words).to_owned()).collect();
            assert_eq!(mismatch(&decision, &because), expected, "{decision:?}");
        }
    }
}
