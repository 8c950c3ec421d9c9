//! An instructor writes a task of their own.

use serde_json::Value;

use crate::world::World;

fn change(world: &World, file: &str, from: &str, to: &str) {
    let (path, text) = (format!("course/shop/{file}"), world.read(&format!("course/shop/{file}")));
    assert!(text.contains(from), "{from}");
    world.write(&path, text.replacen(from, to, 1));
}

fn with_new_task(world: World) -> World {
    world.run("task new course/shop").exits(0).says("k8s-practice task test course/shop");
    world
}

#[test]
fn a_new_task_passes_its_test_and_a_false_claim_does_not() {
    let world = with_new_task(World::embedded());
    world.run("task new course/shop").fails(2, "exists");
    world.run("task new Shop --tasks course").fails(2, "only a-z");
    world.run("task check course/shop").exits(0);
    world.run("task new shop-2 --tasks course").exits(0);
    world.write("course/course.yaml", "version: 1\nparts: [{title: {en: Shops}, tasks: [shop-2, shop]}]");
    world
        .run("list --tasks course")
        .exits(0)
        .says("Shops: 0/2 1 shop-2 easy 5 min The shop is closed 2 shop");

    change(&world, "fixes.yaml", "code: pods-orphaned", "code: headless");
    change(&world, "fixes.yaml", "--port 8080]", "--port 80]");
    change(
        &world,
        "fixes.yaml",
        "[kubectl delete configmap settings]",
        "[kubectl create configmap mine -n default]",
    );
    change(&world, "fixes.yaml", "answer: website", "answer: WEB");
    world.run("task new course/early").exits(0);
    world.write(
        "course/early/start/all.yaml",
        world.read("course/early/start/all.yaml").replace("closed", "open"),
    );
    world.run("task new course/unequipped").exits(0);
    world.write(
        "course/unequipped/task.yaml",
        world.read("course/unequipped/task.yaml").replace("services, configmaps", "services"),
    );
    world
        .run("task test --tasks course --only fixes")
        .exits(1)
        .says("ok shop-2: 13 of 13 claims held")
        .says("It should be refused with headless, but it gives pods-orphaned")
        .says("It should pass, but it gives port-changed")
        .says("It should be refused with wrong-answer, but it passes")
        .says("before its work is done: It should be refused, but it passes")
        .says("cannot get resource \"configmaps\"")
        // Even a wrong fix, which gets more than the task declares, stays in its namespace.
        .says("in the namespace \"default\"");
}

#[test]
fn a_pod_that_goes_while_kubectl_labels_them_all_breaks_no_claim() {
    let world = with_new_task(World::embedded());
    let (real, met) = (world.path("kubectl"), world.path("met"));
    std::fs::rename(world.path("bin/kubectl"), &real).unwrap();
    let (kubectl, mark) = (real.display(), met.display());
    world.script(
        "kubectl",
        &format!(r#"if [ "$1" = label ] && [ ! -e {mark} ]; then : >{mark}; set -- label pod gone a=b; fi; exec {kubectl} "$@""#),
    );
    world.run("task test course/shop --only fixes").exits(0).says("13 of 13 claims held");
    assert!(met.exists());
}

#[test]
fn each_mistake_comes_with_its_file_its_line_and_a_suggestion() {
    for (file, from, to, suggestion) in [
        ("task.yaml", "replicas: 2", "replicsa: 2", "Did you mean `replicas`?"),
        ("task.yaml", "backedBy:", "backed:", "Did you mean `backedBy`?"),
        (
            "task.yaml",
            "selector-value-mismatch",
            "selector-mismatch",
            "Did you mean `selector-value-mismatch`?",
        ),
        ("task.yaml", "apply: start/all.yaml", "apply: start/al.yaml", "Did you mean `start/all.yaml`?"),
        ("task.yaml", "service: web", "service: wbe", "Did you mean `web`?"),
        ("task.yaml", "path: metadata.labels.app", "path: 'labels[app'", "task schema"),
        ("start/all.yaml", "app: website", "app: '${site}'", "task schema"),
        ("en.md", "Service `web` has no", "Service `wbe` has no", "Did you mean `web`?"),
        ("en.md", "kubectl get svc web", "kubectl get svc wbe", "Did you mean `web`?"),
        ("en.md", "## fix-selector: how", "## fix-selector: howto", "Did you mean `fix-selector: how`?"),
        ("fixes.yaml", "code: wrong-answer", "code: wrong-anwser", "Did you mean `wrong-answer`?"),
        ("fixes.yaml", "kubectl delete svc web", "kubectl cp web:/a /tmp/a", "Did you mean"),
        ("fixes.yaml", "kubectl delete svc web", "kubectl apply -f /etc/hosts", "Did you mean"),
        ("fixes.yaml", "kubectl delete svc web", "kubectl apply -f=../x.yaml", "-f FILE"),
        (
            "fixes.yaml",
            "kubectl delete svc web",
            "kubectl create secret generic s --from-file /etc/hosts",
            "-f FILE",
        ),
        ("fixes.yaml", "kubectl delete svc web", "kubectl get pods -ojsonpath-file=/etc/hosts", "-f FILE"),
        ("fixes.yaml", "kubectl delete svc web", "kubectl get pods --kubeconfig=../admin", "-f FILE"),
        ("fixes.yaml", "kubectl delete svc web", "kubectl get pods -As localhost", "-f FILE"),
    ] {
        let world = with_new_task(World::bare());
        change(&world, file, from, to);
        let line =
            world.read(&format!("course/shop/{file}")).lines().position(|line| line.contains(to)).unwrap()
                + 1;
        world
            .run("task check course")
            .exits(2)
            .says(&format!("course/shop/{file}:{line}:"))
            .says(to)
            .says(suggestion);
    }
    let world = with_new_task(World::bare());
    world.write("course/shop/ru.md", "# Магазин\n\n## find-label\n\nУ пода `wbe` нет метки.");
    world
        .run("task check course")
        .exits(2)
        .says("no text under `## open-shop`")
        .says("course/shop/ru.md:5: the task has no object `wbe`");
    world.run("show shop --tasks course --lang ru").exits(0).says("нет метки");
}

#[test]
fn reaching_beyond_its_namespaces_takes_consent() {
    for (file, from, to, command, reach) in [
        ("task.yaml", "- wait: settled", "- labelNodes: {labels: {a: b}}", "start shop", "labels Nodes"),
        (
            "start/all.yaml",
            "$workload: server",
            "$workload: server, volumes: [{name: h, hostPath: {path: /}}]",
            "start shop",
            "hostPath",
        ),
        ("task.yaml", "[services, configmaps]", "[nodes]", "task test", "nodes in the whole cluster"),
        (
            "fixes.yaml",
            "kubectl delete svc web",
            "kubectl run x --image y --privileged",
            "task test",
            "privileged",
        ),
    ] {
        let mut world = with_new_task(World::bare());
        change(&world, file, from, to);
        world.set("K8S_PRACTICE_TASKS", "course");
        world.run(&format!("{command} --cluster embedded")).fails(2, reach).says("--trust-tasks");
        // With consent it gets as far as the download, which this world does not allow.
        world.run(&format!("{command} --cluster embedded --trust-tasks")).exits(3).says("Could not download");
    }
}

#[test]
fn the_schemas_know_every_key_that_the_course_uses() {
    fn keys(value: &Value) -> Vec<String> {
        match value {
            Value::Array(items) => items.iter().flat_map(keys).collect(),
            // Below these, the keys are the author's own.
            Value::Object(fields) => fields
                .iter()
                .flat_map(|(key, own)| {
                    [key.clone()].into_iter().chain(
                        if [
                            "labels",
                            "merge",
                            "also",
                            "mistakes",
                            "equals",
                            "observe",
                            "pods",
                            "namespaceLabels",
                            "taints",
                            "joining",
                            "strategic",
                            "with",
                            "lift",
                        ]
                        .contains(&key.as_str())
                        {
                            Vec::new()
                        } else {
                            keys(own)
                        },
                    )
                })
                .collect(),
            _ => Vec::new(),
        }
    }
    let world = with_new_task(World::bare());
    let schema = world.run("task schema").exits(0).stdout;
    assert_eq!(world.read("course/shop/.schema/task.json"), schema);
    let parsed: Value = serde_json::from_str(&schema).unwrap();
    assert_eq!(
        [&parsed["additionalProperties"], &parsed["$defs"]["WorkloadRef"]["type"]],
        [&Value::from(false), &Value::from("string")]
    );
    let course = k8s_practice::internal::Course::built_in();
    for task in course.ids().map(|id| course.task(id).unwrap()) {
        for key in keys(&serde_yaml::from_str(task.folder.get("task.yaml").unwrap()).unwrap()) {
            assert!(schema.contains(&format!("\"{key}\": ")), "{}: {key}", task.id);
        }
    }
}

#[test]
fn a_known_mistake_needs_its_sentence() {
    let (world, part) = (with_new_task(World::bare()), "path: metadata.labels.app}}");
    let mistakes = "mistakes: {own: {values: {kind: service, path: spec.selector.app}}}";
    change(&world, "task.yaml", part, &format!("{part}\n          {mistakes}"));
    world.run("task check course").exits(2).says("no text under `## find-label: mistake own`");
}

#[test]
fn a_cheat_that_passes_is_shown_as_its_command_and_fails_a_task_that_has_opted_in() {
    let world = with_new_task(World::embedded());
    world.run("task test course/shop --only cheats").exits(0).says("12 of 12 cheats refused");
    change(&world, "task.yaml", "guards: {}", "");
    change(&world, "task.yaml", "keep: true", "keep: false");
    world
        .run("task test course/shop --only cheats")
        .exits(0)
        .says("warning open-shop, scale-to-zero deployment/web: The step still passes.")
        .says("kubectl scale deployment/web --replicas=0");
    let harmless =
        "cheats: {harmless: [{objects: [deploy/web], cheats: [sleep, orphan], because: It is allowed.}]}";
    change(&world, "fixes.yaml", "version: 1", &format!("version: 1\n{harmless}"));
    let report = world.run("task test course/shop --only cheats -o json").exits(1).json();
    let cheats = report["tasks"][0]["cheats"].as_array().unwrap();
    let passing = cheats.iter().filter(|cheat| cheat["status"] == "broken" && cheat["step"] == "open-shop");
    assert_eq!(
        passing.map(|cheat| cheat["name"].as_str().unwrap().split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["scale-to-zero", "delete", "spoil-rest", "remove-probe"]
    );
}

#[test]
fn the_manuals_task_passes_its_test() {
    let world = World::embedded();
    for block in include_str!("../../docs/authoring.md").split("```").skip(1).step_by(2) {
        let mut lines = block.splitn(3, '\n').skip(1);
        let name = lines.next().unwrap().trim_matches(['#', '<', '!', '-', '>', ' ']);
        if ["start/all.yaml", "task.yaml", "en.md", "fixes.yaml"].contains(&name) {
            world.write(&format!("course/shop/{name}"), lines.next().unwrap());
        }
    }
    world.run("task check course").exits(0);
    world.run("task test course").exits(0).says("6 of 6 claims held, 6 of 6 cheats refused");
}
