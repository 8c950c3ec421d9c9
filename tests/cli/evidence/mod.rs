//! The pure checks, fed with what a real cluster showed after right and wrong fixes. `just record` writes it anew.

mod record;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use bzip2::read::BzDecoder;
use k8s_practice::internal::{Check, Course, Evidence, Facts, Namespaces, Snapshot, Task, Version, judge};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const TASKS: [&str; 7] = [
    "k8s-endpoints-selector",
    "k8s-target-port",
    "k8s-named-port",
    "k8s-selector-too-broad",
    "k8s-readiness-probe",
    "k8s-headless",
    "k8s-manual-endpoints",
];

/// Of one task. Most objects are the same after most fixes, so cases name what they hold by its index in `values`.
#[derive(Default, Serialize, Deserialize)]
struct Recording {
    cases: Vec<Case>,
    values: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct Case {
    step: String,
    fix: String,
    /// With which the task says that the fix is refused.
    code: Option<String>,
    version: Version,
    checks: usize,
    facts: usize,
    objects: Vec<usize>,
}

impl Recording {
    fn path(task: &str) -> PathBuf {
        [env!("CARGO_MANIFEST_DIR"), "tests/cli/evidence/recorded", &format!("{task}.json.bz2")]
            .iter()
            .collect()
    }

    fn wrong_verdicts(&self, task: &Task) -> Vec<String> {
        let wrong = |case: &Case| {
            let (Case { step, fix, code: claimed, .. }, code) = (case, self.code_of(case, task));
            (code != *claimed).then(|| format!("{}, {step}, {fix}: {code:?}, not {claimed:?}", task.id))
        };
        self.cases.iter().filter_map(wrong).collect()
    }

    fn code_of(&self, case: &Case, task: &Task) -> Option<String> {
        let checks = Vec::<Check>::deserialize(&self.values[case.checks]).unwrap();
        let facts = Facts::deserialize(&self.values[case.facts]).unwrap();
        let objects: Vec<&Value> = case.objects.iter().map(|index| &self.values[*index]).collect();
        let evidence = Evidence {
            task,
            namespaces: &Namespaces::new(&task.id, &task.spec.needs),
            namespace: &task.id,
            snapshot: &snapshot(&objects, case.version),
            facts: &facts,
            check: None,
            control_plane: None,
            decisions: &[],
            answer: None,
        };
        judge(&checks, evidence).objection().map(|objection| objection.reason.code().to_owned())
    }
}

fn snapshot(objects: &[&Value], version: Version) -> Snapshot {
    fn all<T: DeserializeOwned + k8s_openapi::Resource>(objects: &[&Value]) -> Vec<T> {
        let of_kind = objects.iter().filter(|object| object["kind"] == T::KIND);
        of_kind.map(|object| T::deserialize(*object).unwrap()).collect()
    }
    Snapshot {
        version,
        services: all(objects),
        pods: all(objects),
        nodes: all(objects),
        slices: all(objects),
        endpoints: all(objects),
        deployments: all(objects),
        replica_sets: all(objects),
        stateful_sets: all(objects),
        policies: all(objects),
        ..Snapshot::default()
    }
}

#[test]
fn each_recorded_fix_gets_the_code_that_its_task_claims() {
    let (mut wrong, mut codes) = (Vec::new(), BTreeSet::new());
    for id in TASKS {
        let task = Course::built_in().task(id).unwrap();
        let recording: Recording =
            serde_json::from_reader(BufReader::new(BzDecoder::new(File::open(Recording::path(id)).unwrap())))
                .unwrap();
        wrong.extend(recording.wrong_verdicts(&task));
        codes.extend(recording.cases.into_iter().map(|case| case.code));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(codes.contains(&None) && codes.len() > 30, "{codes:?}");
}
