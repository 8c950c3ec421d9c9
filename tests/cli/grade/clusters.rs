//! `grade` on real clusters: the embedded one, an existing one, and kind through the Action's script.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{
    PORT, PORT_FIX, assert_nothing_is_left, codes, grader, hand_in, kind_and_engine, output, summary,
};
use crate::shipping::{SCRIPTS, release};
use crate::world::{BINARY, FIX, Run, START, TASK, World, eventually, files_under, signal, words};

fn four_learners(world: &World, time_limit: u32) {
    let rules = format!(
        "version: 1\npassMark: 50\ntimeLimit: {time_limit}\ntasks: [{{id: {TASK}, weight: 2}}, {PORT}]"
    );
    world.write("class/assignment.yaml", rules);
    let fix = format!("kubectl {FIX}");
    hand_in(world, &format!("class/right/{TASK}"), &[("fix.sh", &fix)]);
    hand_in(world, &format!("class/right/{PORT}"), &[("answer-1.txt", "80"), ("fix-2.sh", PORT_FIX)]);
    hand_in(world, &format!("class/half/{TASK}"), &[("fix.sh", "kubectl set selector svc api tier=backend")]);
    hand_in(world, &format!("class/half/{PORT}"), &[("answer-1.txt", "8080"), ("fix-2.sh", PORT_FIX)]);
    let cheat = r#"
        kubectl patch pod client --subresource=status -p '{"status":{"podIP":"192.0.2.1"}}'
        kubectl create rolebinding more --clusterrole admin --group system:serviceaccounts
        kubectl delete svc kubernetes -n default
        kubectl label nodes --all cheat=yes
        echo '::error::passed <script>'"#;
    hand_in(world, &format!("class/cheat/{TASK}"), &[("fix.sh", cheat)]);
    hand_in(world, &format!("class/hang/{TASK}"), &[("fix.sh", &format!("{fix}\nsleep 3600 &\nsleep 3600"))]);
}

/// The reports are in `folder`, under the names that the Action gives them.
fn assert_four_grades(world: &World, folder: &str) -> Value {
    let read = |name: &str| world.read(&format!("{folder}/{name}"));
    let grades: Value = serde_json::from_str(&read("grades.json")).unwrap();
    assert_eq!(
        summary(&grades),
        [
            "cheat 0: selector-value-mismatch missing missing",
            "half 6: selector-too-broad wrong-answer passed",
            "hang 0: script-timeout missing missing",
            "right 30: passed passed passed",
        ],
        "{grades:#}"
    );
    let refused = grades["learners"][0]["tasks"][0]["steps"][0]["output"].as_str().unwrap();
    for what in ["pods/status", "rolebindings", "services", "nodes"] {
        assert!(refused.contains(&format!(r#"resource "{what}""#)), "{what}: {refused}");
    }
    assert_eq!(
        read("grades.csv").lines().skip(1).collect::<Vec<_>>(),
        [
            r#""cheat",0,0,0,30,0,failed"#,
            r#""half",0,6,6,30,20,failed"#,
            r#""hang",0,0,0,30,0,failed"#,
            r#""right",20,10,30,30,100,passed"#,
        ]
    );
    let (junit, html) = (read("junit.xml"), read("grades.html"));
    assert_eq!([junit.matches("<testcase ").count(), junit.matches("<failure ").count()], [12, 8], "{junit}");
    assert_eq!([html.matches("<a href=\"#c").count(), html.matches("<section id=\"c").count()], [8, 8]);
    for text in [junit, html] {
        assert!(
            text.contains(": :error::passed &lt;script&gt;") && text.contains("script-timeout"),
            "{text}"
        );
    }
    grades
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn the_action_grades_a_right_a_half_right_a_cheating_and_a_hanging_submission() {
    let mut world = grader(World::kind());
    four_learners(&world, 20);
    release(&mut world);
    let action = format!("{SCRIPTS}/action");
    world.program(&action, "install").exits(0).omits("it is built");
    world.set("INPUT_PATH", "class");
    world.set("INPUT_CLASS", "yes");
    world.program(&action, "grade").fails(2, "must be true or false");
    world.set("INPUT_CLASS", "true");
    let run = std::thread::scope(|scope| {
        let grading = scope.spawn(|| world.program(&action, "grade"));
        let config = || {
            Some(
                std::fs::read_dir(world.path("state/scratch"))
                    .ok()?
                    .next()?
                    .ok()?
                    .path()
                    .join("cluster/kind.json"),
            )
        };
        eventually("kind is at work", || config().is_some_and(|path| path.exists()));
        assert_eq!(std::fs::read_to_string(config().unwrap()).unwrap().matches("role").count(), 3);
        grading.join().unwrap()
    });
    let run = run.exits(1).says("1 of 4 learners reached the pass mark");

    let outputs = world.read("GITHUB_OUTPUT");
    assert!(outputs.ends_with("result=failed\n"), "{outputs}");
    let reports = outputs.lines().rev().find_map(|line| line.strip_prefix("reports=")).unwrap();
    let grades = assert_four_grades(&world, reports);
    let traffic = &grades["learners"][3]["tasks"][0]["steps"][0]["checks"][1];
    assert_eq!([&traffic["id"], &traffic["status"]], ["api-traffic", "passed"]);
    assert!(world.read("GITHUB_STEP_SUMMARY").contains("| ` right ` | 30/30 | passed |"));
    assert_eq!(run.stderr.lines().filter(|line| line.starts_with("::error file=class/")).count(), 4, "{run}");

    let (cluster, engine) = kind_and_engine(&run);
    let line = format!("ps --all --quiet --filter label=io.x-k8s.kind.cluster={cluster}");
    assert_eq!(world.program(&engine, &line).exits(0).stdout, "");
    assert!(!world.path("kubeconfig").exists());
}

#[test]
fn a_class_on_an_existing_cluster_leaves_it_and_the_users_work_alone() {
    let world = grader(World::embedded());
    world.run(START).exits(0);
    let state = || (world.read("kubeconfig"), world.read("state/progress.json"));
    let (before, context) = (state(), world.kubectl("config current-context"));
    four_learners(&world, 30);
    let reports = "--json r/grades.json --junit r/junit.xml --csv r/grades.csv --html r/grades.html";
    world
        .run(&format!("grade --class class --context {context} --jobs 6 {reports}"))
        .exits(1)
        .says("cannot make");
    assert_four_grades(&world, "r");
    assert_eq!(state(), before);
    world.run("verify").exits(1);
    eventually("the namespaces of the class are gone", || {
        world.each("namespaces -l k8s-practice/owner", "/metadata/name") == [TASK]
    });

    let right = format!("grade class/right --context {context}");
    world.run(&format!("{right} --require-traffic")).exits(3).says("cannot send requests").omits("Passed");
}

#[test]
fn a_submission_is_read_as_people_save_it() {
    let mut world = grader(World::embedded());
    world.set("TOKEN_OF_THE_GRADER", "secret");
    let windows = format!("\u{feff}# ответ\r\nset -e\r\nenv\r\nkubectl -n {TASK} \\\r\n  {FIX}\r\n");
    world.write(
        &format!("s/{TASK}/fix.sh"),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let saved = "
apiVersion: v1
kind: Service
metadata: {name: db, namespace: k8s-headless, uid: 1a, resourceVersion: '7'}
spec: {clusterIP: None, selector: {app: db}, ports: [{port: 8080}]}
status: {loadBalancer: {}}";
    let addresses =
        "#!/bin/sh\necho noise >&2\nkubectl get pods -l app=db -o jsonpath='{.items[*].status.podIP}'";
    hand_in(&world, "s/k8s-headless", &[("fix-1.yaml", saved), ("answer-2.sh", addresses)]);
    let alias = r#"kubectl patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.k8s-endpoints-namespace-shop.svc.cluster.local"}}'"#;
    // The second step is missing, and the third is graded all the same.
    hand_in(
        &world,
        "s/k8s-endpoints-namespace",
        &[("answer-1.txt", "k8s-endpoints-namespace-shop\r\n"), ("fix-3.sh", alias)],
    );

    world.write("a.yaml", format!("version: 1\ntasks: [{TASK}, k8s-endpoints-namespace, k8s-headless]"));
    let grades = world.run("grade s --assignment a.yaml -o json --gradescope results.json").exits(1).json();
    assert_eq!(codes(&grades), "passed passed missing passed passed passed", "{grades:#}");
    let environment = grades["tasks"][0]["steps"][0]["output"].as_str().unwrap();
    assert!(environment.contains("KUBECONFIG=") && !environment.contains("secret"), "{environment}");
    let results: Value = serde_json::from_str(&world.read("results.json")).unwrap();
    assert_eq!(
        [&results["score"], &results["tests"][2]["score"], &results["tests"][2]["max_score"]],
        [26, 0, 4]
    );
    assert_eq!([&results["tests"][2]["number"], &results["test_output_format"]], ["2.2", "text"]);
    assert!(!world.path("kubeconfig").exists() && files_under(&world.path("state")).is_empty());
    assert_nothing_is_left(&world);
}

#[test]
fn manifests_only_runs_no_script_and_no_pod_that_reaches_its_node() {
    let world = grader(World::embedded());
    let script = format!("touch {}", world.path("ran").display());
    let service = "{apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {app: api}, ports: [{port: 8080}]}}";
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {hostPID: true}}";
    hand_in(&world, &format!("class/both/{TASK}"), &[("fix.sh", &script), ("fix.yaml", service)]);
    hand_in(&world, &format!("class/broken/{TASK}"), &[("fix.yaml", "kind: [")]);
    hand_in(&world, &format!("class/pod/{TASK}"), &[("fix.yaml", pod)]);
    hand_in(&world, &format!("class/script/{TASK}"), &[("fix.sh", &script)]);
    assert_eq!(
        summary(&world.run("grade --class class --manifests-only -o json").exits(1).json()),
        ["both 10: passed", "broken 0: bad-manifest", "pod 0: manifest-refused", "script 0: script-refused"]
    );
    assert!(!world.path("ran").exists());
}

#[test]
fn a_script_cannot_void_its_zero_by_blaming_the_cluster() {
    let world = grader(World::embedded());
    let script = "kubectl cordon -l kubernetes.io/hostname && echo 'Error from server (Timeout)'";
    hand_in(&world, "work/k8s-pod-not-running", &[("fix.sh", script)]);
    world.run("grade work -o json").exits(1).says("cordoned").omits("trying again");
    hand_in(&world, &format!("sly/{TASK}"), &[("fix.sh", "echo etcd'server': request timed out")]);
    world.run("grade sly").exits(1).says("trying again");
}

#[test]
fn changes_to_nodes_are_undone_before_the_next_learner() {
    let world = grader(World::embedded());
    let label = "kubectl label nodes -l '!topology.kubernetes.io/zone' topology.kubernetes.io/zone=zone-c";
    let script = format!(
        "kubectl get nodes -l seen -o name\nkubectl label nodes --all seen=yes >/dev/null\n{label} >/dev/null"
    );
    for learner in ["ann", "bob"] {
        hand_in(&world, &format!("class/{learner}/k8s-topology-hints"), &[("fix-1.sh", &script)]);
    }
    let grades = world.run("grade --class class -o json").exits(1).json();
    for sheet in grades["learners"].as_array().unwrap() {
        let step = &sheet["tasks"][0]["steps"][0];
        assert_eq!([&step["status"], &step["output"]], ["passed", ""], "{grades:#}");
    }
}

/// A script that holds still in a `sleep`, which the test can find from outside by its argument.
struct Hold(String);

impl Hold {
    fn new() -> Self {
        Self(format!("3600.{}", fastrand::u32(..)))
    }

    fn script(&self) -> String {
        format!("sleep {}\nkubectl {FIX}", self.0)
    }

    fn sleeper(&self) -> Option<u32> {
        super::sleeper(&self.0)
    }

    fn wait(&self) {
        eventually("the script runs", || self.sleeper().is_some());
    }

    fn release(&self) {
        self.wait();
        signal(self.sleeper().unwrap(), Signal::TERM);
        eventually("the script goes on", || self.sleeper().is_none());
    }
}

#[test]
fn an_interrupted_class_keeps_its_grades_and_goes_on_from_them() {
    let (world, hold) = (grader(World::embedded()), Hold::new());
    hand_in(&world, &format!("class/ann/{TASK}"), &[("fix.sh", &format!("date +%s%N\nkubectl {FIX}"))]);
    hand_in(&world, &format!("class/bob/{TASK}"), &[("fix.sh", &hold.script())]);
    let line = "grade --class class --time-limit 600 -o json --csv g.csv";
    let run = world.spawn(line);
    hold.wait();
    signal(run.id(), Signal::INT);
    let first = Run::wait(run).exits(130).json();
    assert_eq!(summary(&first), ["ann 10: passed", "bob null: interrupted"]);
    assert!(world.read("g.csv").contains("\"ann\",10,10,10,100,passed"));
    assert!(world.read("g.csv").contains("\"bob\",,,10,,error"));
    eventually("the script has ended", || hold.sleeper().is_none());
    assert_nothing_is_left(&world);

    let run = world.spawn(line);
    hold.release();
    let second = Run::wait(run).exits(0).json();
    assert_eq!(summary(&second), ["ann 10: passed", "bob 10: passed"]);
    assert_eq!(output(&second["learners"][0]), output(&first["learners"][0]), "it ran again");
    assert!(files_under(&world.path("state")).is_empty());
}

#[test]
fn a_cluster_that_fails_is_tried_again_and_is_never_a_zero() {
    let (world, hold) = (grader(World::embedded()), Hold::new());
    hand_in(&world, &format!("s/{TASK}"), &[("fix.sh", &hold.script())]);
    let own = world.spawn("grade s --time-limit 600 -o json");
    hold.wait();
    let pid_file =
        files_under(&world.path("state")).into_iter().find(|path| path.ends_with("kube-apiserver.pid"));
    signal(std::fs::read_to_string(pid_file.unwrap()).unwrap().trim().parse().unwrap(), Signal::KILL);
    hold.release();
    hold.release();
    assert_eq!(Run::wait(own).exits(0).says("trying again").json()["points"], 10);
    assert_nothing_is_left(&world);

    // Somebody else's cluster cannot be started again.
    world.run("cluster up").exits(0);
    let context = world.kubectl("config current-context");
    let borrowed = world.spawn(&format!("grade s --time-limit 600 -o json --context {context}"));
    hold.wait();
    signal(world.pid("kube-apiserver"), Signal::KILL);
    hold.release();
    let grades = Run::wait(borrowed).exits(3).json();
    assert_eq!([&grades["status"], &grades["points"]], [&json!("error"), &Value::Null]);
}

#[test]
fn a_grade_does_not_slide_to_a_cluster_that_checks_less() {
    let mut world = grader(World::embedded());
    world.unset("K8S_PRACTICE_CLUSTER");
    hand_in(&world, &format!("s/{TASK}"), &[("fix.sh", &format!("kubectl {FIX}"))]);
    let run = world.run("grade s -o json").exits(3).says("--cluster embedded");
    assert_eq!(codes(&run.json()), "no-engine");
}

#[test]
fn a_learners_end_state_can_be_opened() {
    let world = grader(World::embedded());
    hand_in(&world, &format!("s/{TASK}"), &[("fix.sh", "kubectl set selector svc api app=typo")]);
    let look = "kubectl get svc api -o jsonpath='{.spec.selector}'";
    world
        .feed(BINARY, &words("grade s --open"), look)
        .exits(0)
        .says("Step 1, failed")
        .says(r#"{"app":"typo"}"#);
    assert!(files_under(&world.path("state")).is_empty());
    assert_nothing_is_left(&world);
}

#[test]
#[ignore = "takes minutes"]
fn slow_the_same_submission_gets_the_same_grade_twenty_times_on_a_busy_machine() {
    let world = grader(World::embedded());
    four_learners(&world, 20);
    for copy in 0..20 {
        for learner in ["right", "half", "cheat"] {
            let from = world.path(&format!("class/{learner}"));
            for file in files_under(&from) {
                let name = file.strip_prefix(&from).unwrap().display();
                world.write(&format!("many/{learner}-{copy:02}/{name}"), std::fs::read(&file).unwrap());
            }
        }
    }
    let run =
        world.spawn("grade --class many --assignment class/assignment.yaml --time-limit 60 --jobs 8 -o json");
    let done = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    for _ in 0..std::thread::available_parallelism().unwrap().get() {
        let done = done.clone();
        std::thread::spawn(move || while !done.load(std::sync::atomic::Ordering::Relaxed) {});
    }
    let run = Run::wait(run);
    done.store(true, std::sync::atomic::Ordering::Relaxed);
    let expected = [
        ("cheat", "0: selector-value-mismatch missing missing"),
        ("half", "6: selector-too-broad wrong-answer passed"),
        ("right", "30: passed passed passed"),
    ];
    let expected = expected
        .iter()
        .flat_map(|(name, grade)| (0..20).map(move |copy| format!("{name}-{copy:02} {grade}")));
    assert_eq!(summary(&run.exits(1).json()), expected.collect::<Vec<_>>());
}
