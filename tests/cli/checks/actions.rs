//! Actions, starts with a history, and what a task owns.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::CHECK_TASKS;
use crate::existing::{learner, student};
use crate::world::{BINARY, World, eventually};

const ABSENT: &str = "{absent: configmap/kube-root-ca.crt}";
const ROLE: &str = "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader}}";
const VOLUME: &str = "{apiVersion: v1, kind: PersistentVolume, metadata: {name: 'data-${namespace}'}, spec: \
                      {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: none, volumeHandle: a}}}";

/// Writes the task `course/mine`.
fn write_task(world: &mut World, start: &str, expect: &str, files: &[(&str, &str)]) {
    let steps = format!("[{{id: mend, points: 1, checks: [{{id: it, expect: {expect}}}]}}]");
    world.write(
        "course/mine/task.yaml",
        format!("version: 1\npermissions: []\nstart: {start}\nsteps: {steps}\n"),
    );
    world.write("course/mine/fixes.yaml", "version: 1\nsteps: {mend: {solution: [kubectl version]}}\n");
    world.write("course/mine/en.md", "# Mine\n\n## mend\n\nMend it.\n\n## debrief\n\nDone.\n");
    for (name, text) in files {
        world.write(&format!("course/mine/{name}"), text);
    }
    world.set("K8S_PRACTICE_TASKS", world.path("course"));
}

fn workload(kind: &str, name: &str, replicas: u32, container: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: {name}}}, spec: {{replicas: {replicas}, selector: \
         {{matchLabels: {{app: {name}}}}}, template: {{metadata: {{labels: {{app: {name}}}}}, spec: \
         {{$workload: server, containers: [{{name: server, {container}}}]}}}}}}}}"
    )
}

/// Runs the indented lines that `solution` prints, in a shell.
fn run_solution(world: &World) -> String {
    let link = world.path("bin/k8s-practice");
    if !link.exists() {
        std::os::unix::fs::symlink(BINARY, link).unwrap();
    }
    let printed = world.run("solution --trust-tasks").exits(0).stdout;
    let script = printed.lines().filter(|line| line.starts_with("  ")).collect::<Vec<_>>().join("\n");
    world.feed("/bin/sh", &["-ec".to_owned(), script], "").exits(0).stdout
}

#[test]
fn every_action_works_as_it_is_printed_and_the_nodes_are_put_back() {
    let mut world = World::embedded();
    world.run("cluster up").exits(0);
    world.kubectl("label node --all example.com/pool=first example.com/other=mine");
    let marks = |world: &World| {
        let nodes = world.object("nodes")["items"].as_array().unwrap().clone();
        nodes
            .iter()
            .map(|node| json!([node["metadata"]["labels"], node["spec"]["taints"]]))
            .collect::<Value>()
    };
    let before = marks(&world);
    world.set("K8S_PRACTICE_TASKS", CHECK_TASKS);
    world.run("start actions").fails(2, "--trust-tasks");
    world.run("start actions --trust-tasks").exits(0);
    let broken = marks(&world);
    assert!(broken.to_string().contains("example.com/busy"), "{broken}");

    world.run("verify").exits(1);
    run_solution(&world);
    world.run("verify").exits(0);
    world.run("act actions '{evict: pod/held}'").exits(1).says("disruption budget");
    world.run("act actions '{exec: {in: pod/held, command: [date]}}'").fails(3, "a real kubelet");
    world.run("act actions '{delete: clusterrole/view}'").fails(3, "left alone");
    world.run("act actions '{sleep: 1}'").fails(2, "no action");

    // The learner's own copy, under the task's name.
    world.kubectl("delete priorityclass urgent-actions");
    world.kubectl("create priorityclass urgent-actions --value 99");
    world.run("reset --trust-tasks").exits(0);
    assert_eq!(marks(&world), broken);
    assert_eq!(world.object("priorityclass urgent-actions")["value"], 10);
    world.run("clean actions --yes").exits(0);
    assert_eq!(marks(&world), before);
    world.program("kubectl", "get priorityclass urgent-actions").exits(1);
}

#[test]
fn what_a_learner_added_to_a_task_goes_with_a_new_start_and_nothing_else_does() {
    const TASK: &str = "k8s-admission-policy";
    let world = World::embedded();
    let bind = |name: &str, policy: &str, namespace: &str| {
        let selector =
            json!({"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}}});
        world.apply(&json!({
            "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": name},
            "spec": {"policyName": policy, "validationActions": ["Warn"], "matchResources": selector},
        }));
    };
    world.run(&format!("start {TASK}")).exits(0);
    bind("for-its-namespace", "mine", TASK);
    bind("for-its-policy", &format!("{TASK}-memory"), "other");
    bind("unrelated", "mine", &format!("{TASK}-copy"));
    world.kubectl(&format!("delete namespace {TASK}"));
    world.run(&format!("start {TASK}")).exits(0);
    let left = world.each("validatingadmissionpolicybindings", "/metadata/name");
    assert_eq!(left, [&format!("{TASK}-memory"), "unrelated"]);
}

/// On real nodes.
pub fn a_start_and_a_solution_run_commands(world: &mut World) {
    let start = "[{apply: all.yaml}, {wait: settled}, {exec: {in: deploy/web, command: [sh, -c, 'echo started >/tmp/www/note']}}]";
    write_task(world, start, ABSENT, &[("all.yaml", &workload("Deployment", "web", 1, ""))]);
    let solution = r#"[{exec: {in: 'pod/${pod:deploy/web:1}', command: [sh, -c, 'echo "it''s $PORT" >>/tmp/www/note']}},
        {exec: {in: deploy/web, command: [cat, /tmp/www/note]}}]"#;
    world.write("course/mine/fixes.yaml", format!("version: 1\nsteps: {{mend: {{solution: {solution}}}}}"));
    world.run("start mine").exits(0);
    assert_eq!(run_solution(world), "started\nit's 8080\n");
    world.run("act mine '{exec: {in: deploy/web, command: [cat, /none]}}'").exits(1).says("/none");
    world.run("clean mine --yes").exits(0);
    world.unset("K8S_PRACTICE_TASKS");
}

#[test]
fn a_second_apply_ends_where_kubectls_does_and_a_reset_plays_the_history_again() {
    let mut world = World::embedded();
    let manifest = |spec: Value, container: Value, volume: Value| {
        let pod =
            json!({"containers": [container], "volumes": [volume], "nodeSelector": {"nowhere": "true"}});
        let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": pod});
        let mut all =
            json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec});
        (all["spec"]["selector"], all["spec"]["template"]) =
            (json!({"matchLabels": {"app": "web"}}), template);
        all.to_string()
    };
    let first = manifest(
        json!({"minReadySeconds": 3}),
        json!({"name": "a", "image": "busybox:1.37", "args": ["1", "2"], "ports": [{"containerPort": 1}, {"containerPort": 2}],
            "env": [{"name": "A", "value": "1"}, {"name": "B", "value": "1"}], "readinessProbe": {"tcpSocket": {"port": 1}}}),
        json!({"name": "v"}),
    );
    let second = manifest(
        json!({"strategy": {"type": "Recreate"}}),
        json!({"name": "a", "image": "busybox:1.37", "args": ["3"], "ports": [{"containerPort": 2, "name": "two"}],
            "env": [{"name": "B", "value": "2"}, {"name": "D"}], "readinessProbe": {"httpGet": {"port": 2}}}),
        json!({"name": "v", "configMap": {"name": "c"}}),
    );
    let between = r#"[{"op":"replace","path":"/spec/replicas","value":0},
        {"op":"add","path":"/spec/template/spec/containers/0/env/0","value":{"name":"C"}}]"#;
    let start =
        format!("[{{apply: 1.json}}, {{patch: {{object: deploy/web, json: {between}}}}}, {{apply: 2.json}}]");
    write_task(&mut world, &start.replace('\n', ""), ABSENT, &[("1.json", &first), ("2.json", &second)]);
    world.run("start mine").exits(0);
    world.kubectl("apply -n default -f course/mine/1.json");
    world.kubectl(&format!("patch -n default deploy web --type json -p '{between}'"));
    world.kubectl("apply -n default -f course/mine/2.json");
    assert_eq!(world.object("deploy web")["spec"], world.object("deploy web -n default")["spec"]);

    let history = |world: &World| {
        let columns = r"{.metadata.name} {.metadata.annotations.deployment\.kubernetes\.io/revision} {.spec.replicas} {.status.readyReplicas}";
        world
            .kubectl(&format!(r#"get replicasets -o 'jsonpath={{range .items[*]}}{columns}{{"\n"}}{{end}}'"#))
    };
    world.run("start k8s-rollback").exits(0);
    let started = history(&world);
    let mut revisions: Vec<&str> =
        started.lines().map(|line| line.split_once(' ').unwrap().1.trim()).collect();
    revisions.sort_unstable();
    assert_eq!(revisions, ["1 0", "2 2 2", "3 0", "4 1"]);
    world.run("reset").exits(0);
    assert_eq!(history(&world), started);
    world.kubectl("rollout undo deploy shop");
    world.run("verify").exits(1).says("[not-last-good]");
    world.run("reset").exits(0);
    assert_eq!(history(&world), started);
}

#[test]
fn what_can_go_no_further_is_settled_and_an_edited_file_takes_effect() {
    let mut world = World::embedded();
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: few}, spec: {hard: {pods: '3'}}}";
    let files = [
        ("db.yaml", workload("StatefulSet", "db", 3, "readinessProbe: {httpGet: {path: /none}}")),
        ("quota.yaml", quota.to_owned()),
        ("web.yaml", workload("Deployment", "web", 4, "")),
    ];
    let counted =
        "{holds: {observe: {few: {object: quota/few}}, rules: [{that: \"few.status.used.pods == '1'\"}]}}";
    let start = format!(
        "[{{apply: db.yaml}}, {{wait: settled}}, {{apply: quota.yaml}}, {{wait: {counted}}}, {{apply: web.yaml}}, {{wait: settled}}]"
    );
    write_task(&mut world, &start, ABSENT, &files.each_ref().map(|(name, text)| (*name, text.as_str())));
    world.run("start mine").exits(0);
    assert_eq!(world.each("pods", "/metadata/labels/app"), ["db", "web", "web"]);
    assert_eq!(world.each("pods", "/status/phase"), ["Running"; 3]);

    for value in ["old", "new"] {
        let notes =
            format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: notes}}, data: {{is: {value}}}}}");
        write_task(&mut world, "[{apply: notes.yaml}]", ABSENT, &[("notes.yaml", &notes)]);
        world.run("reset").exits(0);
        let made = world.object("configmap notes");
        assert_eq!(made["data"]["is"], value);
        world.run("reset").exits(0);
        assert_eq!(world.object("configmap notes"), made, "what is untouched stays");
    }

    let never = "{observe: {notes: {object: cm/notes}}, rules: [{that: \"notes.data.is == 'x'\", hopelessIf: has(notes.data)}]}";
    write_task(&mut world, &format!("[{{apply: notes.yaml}}, {{wait: {{holds: {never}}}}}]"), ABSENT, &[]);
    let began = Instant::now();
    world.run("reset").fails(2, "cannot come true");
    assert!(began.elapsed() < Duration::from_mins(1));
}

#[test]
fn on_a_borrowed_cluster_its_own_objects_go_even_after_a_kill_and_no_other_is_touched() {
    const START: &str = "start mine --context class --trust-tasks";
    let host = World::embedded();
    host.run("cluster up").exits(0);
    let ours = || host.each("clusterroles,pv -l k8s-practice/task=mine", "/metadata/name");
    let mut ann = learner(&host);
    let files = [("role.yaml", ROLE), ("volume.yaml", VOLUME)];
    let never = "{holds: {observe: {go: {object: cm/go}}, rules: [{that: has(go.metadata)}]}}";
    write_task(
        &mut ann,
        &format!("[{{apply: volume.yaml}}, {{apply: role.yaml}}, {{wait: {never}}}]"),
        ABSENT,
        &files,
    );
    ann.run("start mine --context class").fails(2, "PersistentVolume").says("--trust-tasks");

    host.kubectl("create clusterrole reader --verb get --resource pods");
    let theirs = host.object("clusterrole reader");
    ann.run(START).fails(3, "ClusterRole reader exists and was not made for this task");
    ann.run("cluster down").exits(0);
    assert_eq!((host.object("clusterrole reader"), ours()), (theirs, vec![]));
    host.kubectl("delete clusterrole reader");

    let start_and_kill = |world: &World| {
        let mut child = world.spawn(START);
        eventually("both are there", || ours() == ["data-mine", "reader"]);
        child.kill().unwrap();
        child.wait().unwrap();
    };
    start_and_kill(&ann);
    ann.run("clean mine --yes").exits(0);
    assert!(ours().is_empty());

    // Somebody else takes the name of one.
    start_and_kill(&ann);
    host.kubectl("delete clusterrole reader");
    host.kubectl("create clusterrole reader --verb get --resource pods");
    ann.run("reset --trust-tasks").fails(3, "left alone");
    ann.run("cluster down --yes").exits(0);
    assert!(ours().is_empty());
    host.kubectl("get clusterrole reader");

    // Rights that neither the start nor the task's permissions name.
    let mut bob = student(&host);
    write_task(&mut bob, "[]", "{absent: cronjob/tick}}, {id: guards, expect: {guards: {}}", &[]);
    bob.run("start mine --context class --namespace-prefix bob")
        .fails(3, "list cronjobs.batch")
        .says("create, delete, list pods");
    host.program("kubectl", "get namespace bob-mine").exits(1);
}

#[test]
fn task_check_finds_what_a_start_would() {
    let web = workload("Deployment", "web", 1, "");
    let apply = "[{apply: all.yaml}]";
    let after = |action: &str| format!("[{{apply: all.yaml}}, {action}]");
    for (start, expect, manifest, phrase) in [
        (apply.to_owned(), ABSENT, web.replace("Deployment", "Deploymnet"), "Did you mean `Deployment`?"),
        (
            apply.to_owned(),
            ABSENT,
            web.replace("apps/v1", "extensions/v1beta1"),
            "Write `apiVersion: apps/v1`.",
        ),
        (
            apply.to_owned(),
            ABSENT,
            "{apiVersion: v1, kind: Node, metadata: {name: a}}".to_owned(),
            "cannot apply a Node",
        ),
        (
            apply.to_owned(),
            ABSENT,
            web.replace("replicas: 1", "replicas: one"),
            "spec.replicas: invalid type",
        ),
        (apply.to_owned(), ABSENT, web.replace("name: web", "name: Web"), "its name takes only"),
        (apply.to_owned(), ABSENT, web.replacen("app: web", "app: wbe", 1), "does not select"),
        (apply.to_owned(), "{absent: confgmap/a}", web.clone(), "Did you mean `configmap`?"),
        (after("{delete: servce/a}"), ABSENT, web.clone(), "`servce` is no kind"),
        (after("{wait: {ready: deploy/wbe}}"), ABSENT, web.clone(), "Did you mean `web`?"),
        (after("{delete: clusterrole/view}"), ABSENT, web.clone(), "before it applies it"),
        ("[{roll: deploy/web}, {apply: all.yaml}]".to_owned(), ABSENT, web.clone(), "before it applies it"),
        (after("{roll: pod/web}"), ABSENT, web.clone(), "a bare pod"),
        (after("{patch: {object: deploy/web}}"), ABSENT, web.clone(), "one of merge, strategic and json"),
        (
            after("{wait: {holds: {observe: {}, rules: [{that: a.b}]}}}"),
            ABSENT,
            web.clone(),
            "does not observe it",
        ),
    ] {
        let mut world = World::bare();
        write_task(&mut world, &start, expect, &[("all.yaml", &manifest)]);
        world.run("task check").exits(2).says(phrase);
    }

    let mut world = World::bare();
    let custom = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}";
    write_task(&mut world, apply, "{absent: widget/w}", &[("all.yaml", &format!("{VOLUME}\n---\n{custom}"))]);
    for hidden in ["course/mine/._task.yaml", "course/mine/.old/all.yaml", "course/.trash/task.yaml"] {
        world.write(hidden, b"\0\x05\x16\x07\xff\xfe\xfd");
    }
    world.run("task check").exits(0);
    world.write("course/course.yaml", "version: 1\nparts:\n- title: {en: All}\n  tasks: [mine, mnie]\n");
    for line in ["task check", "task check course"] {
        world.run(line).exits(2).says("course.yaml:4: no folder beside it holds a task `mnie`");
    }
    world.run("list").exits(0);
}

#[test]
fn a_json_patch_takes_the_same_consent_as_any_other() {
    let patch =
        "{patch: {object: deploy/web, json: [{op: add, path: /spec/template/spec/hostPID, value: true}]}}";
    let mut world = World::bare();
    let files = [("all.yaml", &*workload("Deployment", "web", 1, ""))];
    write_task(&mut world, &format!("[{{apply: all.yaml}}, {patch}]"), ABSENT, &files);
    world.run("start mine --cluster embedded").fails(2, "hostPID").says("--trust-tasks");
    write_task(&mut world, "[{apply: all.yaml}]", ABSENT, &files);
    world.write("course/mine/fixes.yaml", format!("version: 1\nsteps: {{mend: {{solution: [{patch}]}}}}"));
    world.run("task test --cluster embedded").fails(2, "hostPID").says("--trust-tasks");
}
