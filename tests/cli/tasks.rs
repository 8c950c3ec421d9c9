//! The task format: the course is valid, and mistakes are named before a cluster is made.

use std::path::Path;

use k8s_practice::internal::Reason;

use crate::world::{TASK, World, files_under};

#[test]
fn every_code_is_documented() {
    for code in Reason::built_in_codes() {
        assert!(include_str!("../../docs/verdicts.md").contains(&format!("`{code}`")), "{code}");
    }
}

/// A course of one task: the first one, with one change.
fn with_change(file: &str, from: &str, to: &str) -> World {
    let (world, source) = (World::bare(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tasks").join(TASK));
    for path in files_under(&source) {
        let (name, text) =
            (path.strip_prefix(&source).unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        assert!(name != file || text.contains(from), "{from}");
        world.write(
            &format!("course/mine/{name}"),
            if name == file { text.replacen(from, to, 1) } else { text },
        );
    }
    world
}

#[test]
fn a_mistake_in_a_task_is_named_with_its_file() {
    for (file, from, to, phrase) in [
        ("task.yaml", "version: 1", "version: 2\nnew: key", "format version 2"),
        ("task.yaml", "replicas: 2", "replicsa: 2", "unknown field `replicsa`"),
        ("task.yaml", "replicas: 2", "replicsa: 2", "line 28"),
        ("task.yaml", "replicas: 2", "replicas: 0", "would pass with no replicas"),
        ("task.yaml", "{app: api}", "{app: api, app: aip}", "duplicate"),
        ("task.yaml", "backedBy:", "backed:", "unknown variant `backed`"),
        ("task.yaml", "from: client", "from: nobody", "which the start does not apply"),
        ("task.yaml", "id: api-traffic", "id: api-backed", "is taken"),
        ("task.yaml", "ready: pod/client", "ready: job/client", "is not deployment/NAME"),
        ("start/service.yaml", "{name: api}", "{name: api, namespace: kube-system}", "names a namespace"),
        ("start/service.yaml", "aip", "'${HOME}'", "for a literal"),
        (
            "start/workloads.yaml",
            "$workload: server",
            "$workload: nginx",
            "not server, client, job, app or fleet",
        ),
        ("en.md", "## fix-selector", "## fix", "no text under `## fix-selector`"),
        ("fixes.yaml", "- kubectl patch", "- sh -c patch", "does not begin with kubectl"),
        ("fixes.yaml", "      code: headless\n", "", "names no code"),
    ] {
        with_change(file, from, to)
            .run("start mine --tasks course")
            .fails(2, phrase)
            .says(&format!("course/mine/{file}"));
    }
}

#[test]
fn a_task_reads_nothing_outside_its_folder() {
    for path in ["../outside.yaml", "start/link.yaml"] {
        let world = with_change("task.yaml", "start/service.yaml", path);
        let outside =
            world.write("course/outside.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: s}}");
        std::os::unix::fs::symlink(outside, world.path("course/mine/start/link.yaml")).unwrap();
        world.run("start mine --tasks course").fails(2, "has no such");
    }
    World::bare().run("start mine --tasks bin").fails(2, "There is no task in bin");
}

#[test]
fn a_task_writes_nothing_outside_its_namespace() {
    let (course, world) =
        (with_change("start/service.yaml", "kind: Service", "kind: Namespace"), World::embedded());
    world
        .run(&format!("start mine --tasks {}", course.path("course").display()))
        .fails(2, "not a kind that a namespace");
    world.program("kubectl", "--kubeconfig state/cluster/admin.kubeconfig get namespace api").exits(1);
}
