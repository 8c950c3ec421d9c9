//! The `exec` check, apart from the running: where its commands run, and what their results mean.

use k8s_openapi::api::core::v1::Pod;

use super::kind::CheckKind;
use super::observation::output::ready_pods;
use super::{Evidence, Read, Reason, Status};
use crate::snapshot::Object;
use crate::support::language::t;
use crate::task::{Check, Exec, ExecCheck, Task, Values};

/// One command, and what it has to give.
pub struct WantedRun<'a> {
    pub command: &'a [String],
    exits: u8,
    prints: Option<&'a str>,
    contains: Option<&'a str>,
    code: &'a str,
}

impl CheckKind for &ExecCheck {
    fn reads(&self) -> Vec<Read> {
        Vec::new()
    }

    fn rights(&self, _task: &Task) -> Vec<(&'static str, String)> {
        Exec::rights()
    }

    fn judge(&self, _id: &str, evidence: Evidence) -> Status {
        match ready_pods(&self.workload, Some(&self.container), evidence) {
            Ok(_) => Status::Deferred(t!("unchecked-exec")),
            Err(objection) => Status::Objected(objection),
        }
    }
}

/// Empty unless it is an `exec` check that is ready to run.
pub fn pods<'a>(check: &'a Check, evidence: Evidence<'a>) -> Vec<&'a Pod> {
    let of =
        |wanted: &ExecCheck| ready_pods(&wanted.workload, Some(&wanted.container), evidence.of(check)).ok();
    check.exec().and_then(of).unwrap_or_default()
}

/// The control comes first: without it, the other's failure means nothing.
pub fn runs(wanted: &ExecCheck) -> impl Iterator<Item = WantedRun<'_>> {
    let control = wanted.control.as_ref().map(|own| WantedRun {
        command: &own.command,
        exits: 0,
        prints: None,
        contains: None,
        code: &own.code,
    });
    control.into_iter().chain([WantedRun {
        command: &wanted.command,
        exits: wanted.exits,
        prints: wanted.prints.as_deref(),
        contains: wanted.contains.as_deref(),
        code: &wanted.code,
    }])
}

pub fn passed(check: &Check, count: usize, evidence: Evidence) -> Status {
    Status::Passed(evidence.passed(&check.id, t!("passed-exec", count)))
}

impl WantedRun<'_> {
    pub fn accepts(&self, exit: Option<u8>, output: &str) -> bool {
        exit == Some(self.exits)
            && self.prints.is_none_or(|text| text.trim() == output.trim())
            && self.contains.is_none_or(|text| output.contains(text))
    }

    /// The output stays out of it, since it may be a credential.
    pub fn refusal(&self, pod: &Pod, exit: Option<u8>, evidence: Evidence) -> Reason {
        let exit = exit.map_or_else(|| t!("detail-not-set"), |code| code.to_string());
        let values = Values::from([("pod".to_owned(), pod.name().to_owned()), ("exit".to_owned(), exit)]);
        evidence.refusal(self.code, values, String::new())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_result_has_to_fit_in_every_way_that_is_asked() {
        for (mut wanted, exit, output, fits) in [
            (json!({}), Some(0), "anything", true),
            (json!({}), Some(1), "", false),
            (json!({}), None, "", false),
            (json!({"exits": 1}), Some(1), "", true),
            (json!({"exits": 1}), Some(127), "", false),
            (json!({"prints": "live"}), Some(0), "live\n", true),
            (json!({"prints": "live"}), Some(0), "alive\n", false),
            (json!({"prints": "live"}), Some(1), "live\n", false),
            (json!({"contains": "live"}), Some(0), "alive\n", true),
            (json!({"contains": "live"}), Some(0), "", false),
        ] {
            let rest = json!({"in": "pod/a", "container": "a", "command": ["a"], "else": "a"});
            wanted.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
            let check = serde_json::from_value(wanted.clone()).unwrap();
            let run = super::runs(&check).last().unwrap();
            assert_eq!(run.accepts(exit, output), fits, "{wanted} {exit:?} {output}");
        }
    }
}
