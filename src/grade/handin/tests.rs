//! From files on the disk to the piece of each step.

use std::path::Path;

use serde_json::json;

use super::{Class, KnownTasks, Spool, StepPiece, Submission, TaskOutline, manifest};

const IDS: [&str; 5] = ["k8s-one-fix", "k8s-ask-fix", "k8s-two-fixes", "k8s-two-fixes-more", "k8s-two-asks"];
const ONE: &str = IDS[0];
const ASK: &str = IDS[1];
const TWO: &str = IDS[2];

fn outline(id: &str) -> TaskOutline {
    let asks = match id {
        ONE => vec![false],
        ASK => vec![true, false],
        "k8s-two-asks" => vec![true, true],
        _ => vec![false, false],
    };
    TaskOutline { id: id.to_owned(), asks, handouts: vec![("given.yaml".to_owned(), "kind: Pod".to_owned())] }
}

/// Each is a path, or `PATH=TEXT`. Without a text, no two say the same.
fn learner(files: &[&str], tasks: &[&str]) -> Submission {
    let class = tempfile::tempdir().unwrap();
    for (index, file) in files.iter().enumerate() {
        let own = format!("kubectl get {index}");
        let (name, text) = file.split_once('=').unwrap_or((file, &own));
        let path = class.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let mut uploads = Class::open(class.path(), &IDS).unwrap().uploads;
    assert_eq!(uploads.len(), 1, "{files:?}");
    let tasks: Vec<_> = tasks.iter().map(|id| outline(id)).collect();
    Submission::read(uploads.remove(0), &KnownTasks { ids: &IDS, tasks: &tasks }, &Spool::new().unwrap())
        .unwrap()
}

/// For each step, the index of its file; `+` where an earlier one goes on, `-` for none, and `?` for a doubt.
fn steps(files: &[&str], tasks: &[&str]) -> String {
    let learner = learner(files, tasks);
    let task = |id: &&str| {
        let (work, asks) = (learner.work(id).unwrap(), outline(id).asks);
        let shown = |(step, piece): (usize, StepPiece)| match piece {
            _ if learner.doubt(id, step, asks[step], matches!(piece, StepPiece::Missing(_))).is_some() => {
                "?".to_owned()
            }
            StepPiece::File { name, .. } => work.answer(&name).replace("kubectl get ", ""),
            StepPiece::Earlier { .. } => "+".to_owned(),
            StepPiece::Missing(_) => "-".to_owned(),
        };
        work.pieces(&asks, true).into_iter().enumerate().map(shown).collect::<Vec<_>>().join(" ")
    };
    tasks.iter().map(task).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_steps(cases: &[(&[&str], &[&str], &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(files, tasks, wanted)| (files, steps(files, tasks), wanted))
        .filter(|(_, got, wanted)| got != **wanted)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn files_find_their_tasks_and_steps() {
    assert_steps(&[
        (&["a/x/y/k8s-ask-fix/Answer1.TXT", "a/x/y/k8s-ask-fix/fix_02.yml"], &[ASK], "0 1"),
        (&["a/k8s-two-fixes/fix.sh.txt"], &[TWO], "0 +"),
        (&["a/k8s-two-fixes/step-1/fix.sh", "a/k8s-two-fixes/step-2/fix.sh"], &[TWO], "0 1"),
        (&["a/k8s-one-fix/fix.yaml", "a/k8s-one-fix/fix.sh"], &[ONE], "1"),
        (&["a/k8s-one-fix/fix.yaml", "a/k8s-one-fix/fix.sh=set -euo pipefail"], &[ONE], "0"),
        (&["a/k8s-one-fix/solution.sh"], &[ONE], "0"),
        (&["a/k8s-ask-fix/fix-1.sh"], &[ASK], "- 0"),
        (&["a/K8s_One_Fix/fix.txt", "a/k8s-ask-fx/answer"], &[ONE, ASK], "0 | 1 -"),
        (&["a/k8s-one-fix.sh", "a/ask-fix-2.sh", "a/ask-fix.txt=80"], &[ONE, ASK], "0 | 80 1"),
        (&["a/k8s-two-fixes-more.sh"], &[TWO], "- -"),
        (&["a/homework.sh"], &[ONE], "0"),
        (&["a/k8s-one-fix/README.md"], &[ONE], "0"),
        (&["a/k8s-one-fix/fix.sh", "a/task.yaml=steps: []"], &[ONE], "0"),
        (&["a/k8s-one-fix/task.yaml=kind: Pod"], &[ONE], "kind: Pod"),
        (&["a/Assignment 2.yml=kind: Pod"], &[ONE], "kind: Pod"),
        (&["a/k8s-one-fix/fix.sh=# todo", "a/k8s-one-fix/given.yaml=kind: Job"], &[ONE], "kind: Job"),
        (&["a/answer-1.txt", "a/fix-2.sh"], &[ONE, ASK], "- | 0 1"),
        (&["a/k8s-two-asks/answer.txt=Step 1: x\nStep 2:\ny"], &["k8s-two-asks"], "x y"),
    ]);
}

#[test]
fn the_latest_attempt_counts_and_canvas_numbers_are_not_steps() {
    assert_steps(&[
        (&["a_1_10_fix.sh", "a_1_11_fix-1.sh", "a_1_12_fix-2.sh"], &[ONE], "2"),
        (&["a_1_12_fix.sh", "a_1_9_fix-1.sh"], &[ONE], "0"),
        (&["a_1_10_answer-1-1.txt", "a_1_11_fix-2-3.sh"], &[ASK], "0 1"),
        (&["a_1_10_answer-2.txt", "a_1_11_fix-1.sh"], &[ASK], "0 1"),
        (&["a_1_10_fix-1.sh"], &[TWO], "0 +"),
        (&["a_1_11_fix-1.sh", "a_1_10_fix-2.sh"], &[TWO], "0 1"),
        (&["a_1_10_fix-2.sh"], &[TWO], "? ?"),
        (&["a_1_10_fix-2.sh"], &[ONE, ASK], "? | - ?"),
        (&["a_1_10_w/k8s-two-fixes/fix-2.sh"], &[TWO], "- 0"),
        (&["a_1_10_w/k8s-one-fix/fix.sh", "a_1_11_w-1/k8s-one-fix/fix.yaml"], &[ONE], "1"),
        (&["a/k8s-one-fix/fix (2).sh", "a/k8s-one-fix/fix.sh"], &[ONE], "0"),
        (&["a/attempt-10/k8s-one-fix/fix.sh", "a/attempt-9/k8s-one-fix/fix.sh"], &[ONE], "0"),
        (&["a/old/k8s-one-fix/fix.sh", "a/k8s-one-fix/fix.sh", "a/k8s-one-fix/fix-old.sh"], &[ONE], "1"),
        (&["a/x/k8s-one-fix/fix.sh=same", "a/y/k8s-one-fix/fix.sh=same"], &[ONE], "same"),
    ]);
    let remarks = learner(&["a_1_10_fix.sh", "a_1_11_fix-1.sh"], &[ONE]).remarks();
    assert_eq!(
        remarks,
        ["There are several attempts at step 1 of k8s-one-fix: `fix-1.sh` counts, and not `fix.sh`."]
    );
}

#[test]
fn what_cannot_be_placed_is_a_doubt_and_nothing_else_is() {
    assert_steps(&[
        (&["a/fix.sh"], &[ONE, ASK], "? | - ?"),
        (&["a/work.docx"], &[ONE, ASK], "? | ? ?"),
        (&["a/k8s-one-fix/fix.sh", "a/work.rar"], &[ONE, ASK], "0 | ? ?"),
        (&["a/k8s-one-fix/fix.sh={\\rtf1 kubectl}"], &[ONE], "?"),
        (&["a/k8s-one-fix/screen.png"], &[ONE, ASK], "? | - -"),
        (&["a/k8s-one-fix/a.yaml", "a/k8s-one-fix/b.yaml"], &[ONE], "?"),
        (&["a_1_10_a.yaml", "a_1_11_b.yaml"], &[ONE], "?"),
        (&["a/final/k8s-one-fix/fix.sh", "a/v1/k8s-one-fix/fix.sh"], &[ONE], "?"),
        (&["a/k8s-ask-fix/fix-2.sh", "a/k8s-ask-fix/notes.txt=80"], &[ASK], "? 0"),
        (&["a/k8s-ask-fix/fix-2.sh", "a/k8s-ask-fix/screen.png", "a/screen.png"], &[ONE, ASK], "- | - 0"),
        (
            &[
                "a/k8s-one-fix/fix.sh=# todo",
                "a/k8s-one-fix/given.yaml=# A note.\r\nkind: Pod\r\n",
                "a/k8s-one-fix/README.md=k8s-practice start\nkubectl get pods",
                "a/setup.sh=#!/bin/sh\nmake",
            ],
            &[ONE],
            "-",
        ),
        (&["a/course/k8s-one-fix/task.yaml=steps: []", "a/course/k8s-one-fix/start/all.yaml"], &[ONE], "-"),
        (&["a/README.md=Sorry.", "a/assignment.yaml=tasks: []", "a/grades.csv"], &[ONE], "-"),
        (&["a/k8s-one-fix/fix.sh=# todo", "a/solution.sh"], &[ONE], "?"),
    ]);
}

#[test]
fn work_that_is_passed_over_is_named() {
    assert_eq!(
        learner(&["a/k8s-one-fix/fix.sh", "a/k8s-one-fix/fix-final.sh", "a/more.sh"], &[ONE]).remarks(),
        [
            "Not graded, as outside the tasks' folders: `more.sh`.",
            "`k8s-one-fix/fix-final.sh` is not graded, as it is not named for a step."
        ]
    );
}

#[test]
fn a_script_finds_its_files_by_the_names_that_the_learner_gave() {
    let files = ["a_1_10_svc.yaml=old", "a_1_11_svc-1.yaml=new", "a_1_12_fix-1.sh=kubectl apply -f svc.yaml"];
    assert_eq!(learner(&files, &[ONE]).work(ONE).unwrap().text("svc.yaml"), "new");
    let files = ["a/k8s-one-fix/fix.sh=k apply -f m/k8s-one-fix.yaml", "a/k8s-one-fix/m/k8s-one-fix.yaml=x"];
    assert_eq!(learner(&files, &[ONE]).work(ONE).unwrap().text("m/k8s-one-fix.yaml"), "x");
}

#[test]
fn the_digest_is_of_the_bytes_as_they_came() {
    let digest = |file| learner(&[file], &[ONE]).digest(ONE);
    assert_eq!(digest("a/k8s-one-fix/fix.sh=ls\n"), digest("b_1_2_w/k8s-one-fix/fix.sh=ls\n"));
    assert_ne!(digest("a/k8s-one-fix/fix.sh=ls\n"), digest("a/k8s-one-fix/fix.sh=ls\r\n"));
}

#[test]
fn a_saved_object_forgets_its_cluster() {
    let saved = "
kind: List
items:
- {kind: Deployment, metadata: {name: a, namespace: other, uid: u, annotations: {deployment.kubernetes.io/revision: '2', own: x}}}
- {kind: ReplicaSet, metadata: {name: a-1, uid: u, ownerReferences: [{kind: Deployment, name: a, controller: true}]}}
- {kind: Pod, metadata: {name: a-1-x, uid: u, ownerReferences: [{kind: ReplicaSet, name: a-1, controller: true}]}}
- {kind: Pod, metadata: {name: b, uid: u}, spec: {nodeName: node, volumes: [{name: kube-api-access-x}]}}
- {kind: Job, metadata: {uid: u}, spec: {selector: {}, template: {metadata: {labels: {controller-uid: u, own: x}}}}}
- {kind: PersistentVolumeClaim, metadata: {uid: u, annotations: {pv.kubernetes.io/bound-by-controller: 'yes'}}, spec: {volumeName: v}}
- {kind: Service, metadata: {uid: u}, spec: {type: LoadBalancer, healthCheckNodePort: 1, ports: [{nodePort: 2}]}}
- {kind: Service, metadata: {uid: u}, spec: {type: ClusterIP, clusterIP: None, clusterIPs: [10.0.0.1], ports: [{nodePort: 2}]}}
- {kind: EndpointSlice, metadata: {uid: u}, endpoints: [{targetRef: {name: b, uid: u}}]}
- {kind: Pod, metadata: {name: written}, spec: {nodeName: node}}";
    assert_eq!(
        manifest::list(saved).unwrap()["items"],
        json!([
            {"kind": "Deployment", "metadata": {"name": "a", "namespace": "other", "annotations": {"own": "x"}}},
            {"kind": "Pod", "metadata": {"name": "b"}, "spec": {}},
            {"kind": "Job", "metadata": {}, "spec": {"template": {"metadata": {"labels": {"own": "x"}}}}},
            {"kind": "PersistentVolumeClaim", "metadata": {"annotations": {}}, "spec": {}},
            {"kind": "Service", "metadata": {}, "spec": {"type": "LoadBalancer", "ports": [{"nodePort": 2}]}},
            {"kind": "Service", "metadata": {}, "spec": {"type": "ClusterIP", "clusterIP": "None", "ports": [{}]}},
            {"kind": "EndpointSlice", "metadata": {}, "endpoints": [{"targetRef": {"name": "b"}}]},
            {"kind": "Pod", "metadata": {"name": "written"}, "spec": {"nodeName": "node"}},
        ])
    );
}
