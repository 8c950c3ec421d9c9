//! The built-in course: it proves itself, and its lessons say what its checks demand.

use std::collections::BTreeSet;

use k8s_practice::internal::{Course, HintLevel, Prose, Task};
use serde_json::{Value, json};

use crate::world::{TASK, World, words};

const NEEDS_REAL_NODES: &str = "It needs real nodes: add `--cluster kind`.";

fn tasks() -> Vec<Task> {
    let course = Course::built_in();
    course.ids().map(|id| course.task(id).unwrap()).collect()
}

/// Fails unless every claim holds, bar those that need a kubelet where there is none. Gives the claims.
pub fn prove(world: &World, options: &str) -> Vec<Value> {
    let proof = world.run(&format!("task test -o json {options}"));
    let report = proof.json();
    let mut all = Vec::new();
    for task in report["tasks"].as_array().unwrap() {
        let claims = task["claims"].as_array().unwrap();
        let is_tried = claims.iter().any(|claim| claim["name"] == "the solution");
        assert!(is_tried || claims.iter().all(|claim| claim["message"] == NEEDS_REAL_NODES), "{task}");
        // On simulated nodes, a cheat that takes a real kubelet does not pass either.
        let cheats =
            task["cheats"].as_array().unwrap().iter().filter(|cheat| cheat["code"] != "needs-kubelet");
        all.extend(claims.iter().chain(cheats).cloned().map(|mut claim| {
            claim["task"] = task["task"].clone();
            claim
        }));
    }
    let is_excused = |claim: &Value| {
        !world.has_kubelets()
            && ["Only a real kubelet can judge it.", NEEDS_REAL_NODES]
                .iter()
                .any(|why| claim["message"] == *why)
    };
    let unproved: Vec<String> = all
        .iter()
        .filter(|claim| claim["status"] != "held" && !is_excused(claim))
        .map(Value::to_string)
        .collect();
    assert!(unproved.is_empty(), "{}", unproved.join("\n"));
    assert_eq!((proof.code, &report["simulated"]), (Some(0), &Value::from(!world.has_kubelets())));
    all
}

#[test]
fn every_claim_holds_on_simulated_nodes() {
    prove_fixes(|task| !task.changes_nodes());
}

/// These take turns, so on the same cluster they would leave the cores idle.
#[test]
fn every_claim_holds_where_a_task_changes_the_simulated_nodes() {
    prove_fixes(Task::changes_nodes);
}

/// Every task, unless CI has named a share.
fn share() -> impl Iterator<Item = Task> {
    let named = std::env::var("TASKS_ON_EMBEDDED").ok();
    tasks()
        .into_iter()
        .filter(move |task| named.as_ref().is_none_or(|all| all.split(' ').any(|id| id == task.id)))
}

#[test]
fn every_solution_holds_in_a_variant() {
    let ids: Vec<String> =
        share().filter(Task::has_variants).map(|task| task.id).chain([TASK.to_owned()]).collect();
    let ids = Vec::from_iter(BTreeSet::from_iter(ids)).join(" ");
    let claims = prove(&World::embedded(), &format!("--only solutions --variant 2026 --jobs 6 {ids}"));
    assert!(claims.iter().all(|claim| claim["variant"] == 2026));
}

#[test]
#[ignore = "takes long: just test-all"]
fn slow_every_fix_holds_in_several_variants() {
    prove(&World::embedded(), "--only variants --jobs 6");
}

fn prove_fixes(is_wanted: fn(&Task) -> bool) {
    let (world, tasks) = (World::embedded(), share().filter(is_wanted).collect::<Vec<_>>());
    let ids: Vec<&str> = tasks.iter().map(|task| task.id.as_str()).collect();
    let claims = prove(&world, &format!("--only fixes --jobs 6 {}", ids.join(" ")));
    for task in tasks.iter().filter(|task| !task.spec.needs.real_nodes) {
        for fix in task
            .fixes
            .steps
            .values()
            .chain(task.fixes.faults.values())
            .flat_map(|fixes| fixes.right.iter().chain(&fixes.wrong))
        {
            let is_it = |claim: &&Value| {
                claim["task"] == task.id && claim["name"].as_str().unwrap().ends_with(&fix.name)
            };
            assert!(claims.iter().any(|claim| is_it(&claim)), "{}: {} was not tried", task.id, fix.name);
        }
    }
    assert!(
        !world.path("kubeconfig").exists()
            && !world.path("state/scratch").exists()
            && world.processes().is_empty()
    );
}

/// Here, since tests begin in the order of their names, and a long one should begin early.
#[test]
fn every_sort_of_change_is_solved_submitted_and_given_full_points() {
    const TASKS: &str = "endpoints-relabel endpoints-terminating readiness-gate slice-migration slice-sharding topology-hints \
                         etcd-rangestream incident secret-move rbac-shrink resize-in-place cron-blocked pvc-terminating \
                         preemption crd-schema kustomize-overlay helm-values";
    let is_wanted = |task: &Task| TASKS.split(' ').any(|own| task.id.strip_prefix("k8s-") == Some(own));
    crate::grade::submit::solve_and_submit(&World::embedded(), "", is_wanted);
}

#[test]
#[ignore = "takes minutes: just test-all"]
fn slow_every_cheat_is_refused_on_simulated_nodes() {
    let claims = prove(&World::embedded(), "--only cheats --jobs 6");
    assert!(claims.iter().filter(|claim| claim["commands"].is_array()).count() > tasks().len());
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn solutions_probes_and_traffic_hold_on_kind() {
    let tasks = std::env::var("TASKS_ON_KIND").unwrap_or_default();
    prove(&World::kind(), &format!("--only kubelet --seed 2026 {tasks}"));
}

#[test]
#[ignore = "needs kind, and takes long: just test-all"]
fn slow_every_claim_holds_on_kind() {
    prove(&World::kind(), &std::env::var("TASKS_ON_KIND").unwrap_or_default());
}

#[test]
fn the_courses_pods_are_admitted_under_restricted_except_where_that_is_the_lesson() {
    let world = World::embedded();
    world.run("cluster up").exits(0);
    world.kubectl("create namespace strict");
    world.kubectl("label namespace strict pod-security.kubernetes.io/enforce=restricted");
    world.kubectl("wait -n strict --for create serviceaccount/default");
    let mut refused = Vec::new();
    for task in tasks() {
        let handed_out = task.handed_out_files().flat_map(|path| task.manifests(path).unwrap_or_default());
        let pods = task.start_manifests().unwrap().into_iter().chain(handed_out).filter_map(|manifest| {
            let mut spec =
                manifest.body.pointer("/spec/template/spec").unwrap_or(&manifest.body["spec"]).clone();
            spec.get("containers")?;
            spec["serviceAccountName"] = "default".into();
            spec["priorityClassName"].take();
            Some(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "one"}, "spec": spec}))
        });
        let list = json!({"apiVersion": "v1", "kind": "List", "items": pods.collect::<Vec<_>>()});
        let text = lazy_regex::regex!(r"\$\{[^}]*\}").replace_all(&list.to_string(), "x").into_owned();
        let run = world.feed("kubectl", &words("create -n strict --dry-run=server -f -"), &text);
        if run.code != Some(0) && list["items"] != json!([]) {
            run.says("violates PodSecurity");
            refused.push(task.id);
        }
    }
    // The first has a revision from before its hardening, which makes no pod.
    assert_eq!(refused, ["k8s-readonly-root", "k8s-pod-security"]);
}

#[test]
fn the_course_has_no_mistake() {
    World::bare()
        .run("task check")
        .exits(0)
        .says(&format!("No mistake was found in {} tasks", tasks().len()));
}

#[test]
fn every_step_has_its_brief_and_three_hints_in_every_language() {
    for task in tasks() {
        for (file, letters) in [("en.md", 'a'..='z'), ("ru.md", 'а'..='я'), ("ko.md", '가'..='힣')] {
            let prose =
                Prose::parse(task.folder.get(file).unwrap_or_else(|| panic!("{} has no {file}", task.id)));
            let steps = task.spec.steps.iter().map(|step| step.id.as_str());
            let texts = steps.flat_map(|step| {
                HintLevel::ALL.map(|level| prose.hint(step, level)).into_iter().chain([prose.brief(step)])
            });
            for text in texts.chain([prose.title.as_str(), prose.debrief()]) {
                assert!(text.chars().any(|letter| letters.contains(&letter)), "{}/{file}: `{text}`", task.id);
            }
        }
    }
}

#[test]
fn a_brief_names_every_service_workload_and_port_that_its_checks_demand() {
    let mut unsaid = Vec::new();
    for task in tasks() {
        for (file, step) in ["en.md", "ru.md", "ko.md"]
            .into_iter()
            .flat_map(|file| task.spec.steps.iter().map(move |step| (file, step)))
        {
            let prose = Prose::parse(task.folder.get(file).unwrap());
            let brief = prose.brief(&step.id);
            for check in step.checks.iter().filter(|check| check.question().is_none()) {
                let names = check
                    .service()
                    .into_iter()
                    .chain(check.workloads().into_iter().map(|workload| workload.name.as_str()));
                let spec = serde_json::to_value(&check.expect).unwrap();
                let ports = spec
                    .as_object()
                    .into_iter()
                    .flat_map(|kind| kind.values())
                    .filter_map(|own| own["ports"].as_array())
                    .flatten();
                let demanded =
                    names.map(|name| format!("`{name}`")).chain(ports.map(|port| port["port"].to_string()));
                unsaid.extend(
                    demanded
                        .filter(|word| !brief.contains(word))
                        .map(|word| format!("{}/{file}, {}: {word}", task.id, step.id)),
                );
            }
        }
    }
    assert!(unsaid.is_empty(), "{}", unsaid.join("\n"));
}

#[test]
fn a_brief_states_the_bound_on_a_probe_that_its_step_is_about() {
    let mut stated = 0;
    for task in tasks() {
        let is_bound = |checks| serde_json::json!(checks).to_string().contains("\"followsSwitch\":true");
        for step in task.spec.steps.iter().filter(|step| is_bound(&step.checks)) {
            for file in ["en.md", "ru.md", "ko.md"] {
                let prose = Prose::parse(task.folder.get(file).unwrap());
                assert!(prose.brief(&step.id).contains("60"), "{}/{file}: {}", task.id, step.id);
                stated += 1;
            }
        }
    }
    assert!(stated > 0);
}

/// A class that was given a number last year gets the same incident this year.
#[test]
fn a_number_always_draws_the_same_faults() {
    let incident = tasks().into_iter().find(|task| task.spec.draw.is_some()).unwrap();
    let drawn =
        |seed| serde_json::json!(incident.clone().drawn(seed).unwrap().deal.unwrap().faults).to_string();
    assert_eq!(
        [drawn(1), drawn(2026)],
        [
            r#"{"payments":["protocol"],"stock":["gate","port-name"]}"#,
            r#"{"cart":["namespace"],"payments":["port-name","probe"]}"#
        ]
    );
    for seed in 0..200 {
        let deal = incident.clone().drawn(seed).unwrap().deal.unwrap();
        let mut sizes: Vec<usize> = deal.faults.values().map(std::collections::BTreeSet::len).collect();
        sizes.sort_unstable();
        assert_eq!(sizes, [1, 2], "{seed}");
    }
}

#[test]
fn prose_is_the_same_whatever_ends_its_lines() {
    let text = "# Title\n\n## fix\n\nOne\ntwo.\n\n## fix: how\n\n```\n## no heading\n```\n";
    for end in ["\n", "\r\n", "\r"] {
        let prose = Prose::parse(&text.replace('\n', end));
        assert_eq!(
            (prose.title.as_str(), prose.brief("fix"), prose.hint("fix", HintLevel::How)),
            ("Title", "One\ntwo.", "```\n## no heading\n```"),
            "{end:?}"
        );
    }
}
