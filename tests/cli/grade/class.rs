//! What worked in a learner's terminal works when graded, whoever is graded before or beside them.

use super::{PORT, PORT_FIX, codes, grader, hand_in, learner, output, summary};
use crate::world::{FIX, TASK, World};

const SERVICE: &str = "{apiVersion: v1, kind: Service, metadata: {name: api}, \
                       spec: {type: NodePort, selector: {app: api}, ports: [{port: 8080, nodePort: 30080}]}}";

/// Each is a right `fix.sh`.
pub fn habits() -> [(&'static str, String); 7] {
    [
        ("k", format!("k {FIX}")),
        ("alias", format!("alias kn='kubectl -n {TASK}'\nkn {FIX}")),
        ("sudo", format!("sudo kubectl {FIX}")),
        (
            "reads",
            format!("set -e\nkubectl get all\nkubectl get nodes,ns\nkubectl describe svc api\nkubectl {FIX}"),
        ),
        ("context", format!("set -e\nkubectl config use-context mine\nkubectl --context kind-mine {FIX}")),
        (
            "wrapper",
            format!("set -e\nk8s-practice start {TASK}\nk8s-practice kubectl {FIX}\nk8s-practice verify"),
        ),
        ("prefix", format!("kubectl -n ann-{TASK} {FIX}")),
    ]
}

#[test]
fn a_learners_habits_cost_nothing_and_the_graders_faults_are_no_zero() {
    let world = grader(World::embedded());
    let script =
        |name: &str, text: &str| hand_in(&world, &format!("class/{name}/{TASK}"), &[("fix.sh", text)]);
    for (name, text) in habits() {
        script(name, &text);
    }
    script("named", &format!("kubectl apply -f {TASK}.yaml"));
    world.write(&format!("class/named/{TASK}/{TASK}.yaml"), SERVICE);
    world.write(&format!("class/port/{TASK}/fix.yaml"), SERVICE);
    // The same port in a second task.
    let port = r#"kubectl patch svc web --type=json -p '[{"op":"add","path":"/spec/type","value":"NodePort"},
        {"op":"add","path":"/spec/ports/0/nodePort","value":30080}]'"#;
    hand_in(
        &world,
        &format!("class/port/{PORT}"),
        &[("answer-1.txt", "80"), ("fix-2.sh", &format!("{port} && {PORT_FIX}"))],
    );
    script("search", &format!("kubectl -n $(kubectl get ns -o name | grep -m1 {TASK} | cut -d/ -f2) {FIX}"));
    script("editor", "kubectl edit svc api");
    script("refused", &format!("set -e\nkubectl delete node --all\nkubectl {FIX}"));
    script("tool", "kustomize build . | kubectl apply -f -");
    script("inside", "echo 'sh: kustomize: not found'");
    script("typo", "kubctl get svc");
    script("token", "kubectl config view --raw");

    let grades = world.run("grade --class class -o json").exits(3).json();
    let first = |name: &str| &learner(&grades, name)["tasks"][0]["steps"][0];
    for name in habits().map(|(name, _)| name).into_iter().chain(["named", "search"]) {
        assert_eq!(first(name)["status"], "passed", "{name}: {:#}", first(name));
    }
    assert_eq!(codes(learner(&grades, "port")), "passed passed passed", "{grades:#}");
    assert_eq!([&first("editor")["code"], &first("editor")["status"]], ["script-needs-editor", "failed"]);
    assert_eq!([&first("tool")["code"], &first("tool")["status"]], ["missing-tool", "error"]);
    assert_eq!(first("inside")["status"], "failed");
    let reason = |name: &str| first(name)["message"].as_str().unwrap();
    assert!(
        reason("refused").starts_with("fix.sh met an error: \"Error from server (Forbidden)"),
        "{}",
        reason("refused")
    );
    assert!(reason("typo").contains("kubctl: command not found"), "{}", reason("typo"));
    let token = output(learner(&grades, "token"));
    assert!(token.contains("token:") && !token.contains("eyJ"), "{token}");
}

#[test]
fn nothing_of_one_learner_is_there_for_the_next() {
    let world = grader(World::embedded());
    let look = r#"kubectl get deploy,svc,pods,sa,cm,secrets,jobs,netpol -o name | sed 's/-[a-z0-9-]*$//' | sort
        kubectl get deploy,svc,pods,sa,cm -o json | grep -c left-behind
        kubectl get deploy api -o jsonpath='{.metadata.generation}{"\n"}'
        kubectl get events | grep -c extra"#;
    let litter = r#"kubectl create deploy extra --image busybox:1.37 --replicas 5000 -- sleep 600
        kubectl create job extra --image busybox:1.37 -- sleep 600
        kubectl create secret generic extra
        kubectl create sa extra && kubectl label sa extra k8s-practice/grant=true
        kubectl create cm extra && kubectl patch cm extra -p '{"metadata":{"finalizers":["a.b/c"]}}'
        kubectl annotate pod/client sa/default cm/kube-root-ca.crt note=left-behind
        kubectl annotate deploy api deployment.kubernetes.io/note=left-behind
        kubectl scale deploy api --replicas 3 && kubectl scale deploy api --replicas 2"#;
    let fixed = format!("{look}\nkubectl {FIX}");
    for (name, text) in [("a", fixed.as_str()), ("b", litter), ("c", &fixed), ("d", look)] {
        hand_in(&world, &format!("class/{name}/{TASK}"), &[("fix.sh", text)]);
    }
    let grades = world.run("grade --class class -o json").exits(1).json();
    let lost = |name: &str| format!("{name} 0: selector-value-mismatch");
    assert_eq!(
        summary(&grades),
        ["a 10: passed".to_owned(), lost("b"), "c 10: passed".to_owned(), lost("d")],
        "{grades:#}"
    );
    assert!(!output(learner(&grades, "b")).contains("rror"), "{grades:#}");
    assert_eq!(output(learner(&grades, "c")), output(learner(&grades, "a")));
}

#[test]
fn work_that_only_a_person_can_read_is_flagged_and_no_zero() {
    let world = grader(World::embedded());
    let fix = |name: &str, files: &[(&str, &str)]| hand_in(&world, &format!("class/{name}/{TASK}"), files);
    fix("editor", &[("fix.sh", "kubectl edit svc api"), ("api.yaml", "kind: Service")]);
    fix("laptop", &[("fix.sh", "kubectl apply -f ~/Desktop/api.yaml"), ("api.yaml", "kind: Service")]);
    fix("forgot", &[("fix.sh", "kubectl apply -f api.yaml")]);
    fix("backup", &[("fix.sh", &format!("kubectl {FIX}")), ("fix.sh~", "kubectl get svc")]);
    for (name, answer) in [("sentence", "It sends them to port 80."), ("hedge", "80 or 8080")] {
        hand_in(&world, &format!("class/{name}/{PORT}"), &[("answer-1.txt", answer)]);
    }
    let grades = world.run("grade --class class -o json").exits(3).json();
    for (name, task, status) in [
        ("editor", 0, "error"),
        ("laptop", 0, "error"),
        ("forgot", 0, "failed"),
        ("backup", 0, "passed"),
        ("sentence", 1, "error"),
        ("hedge", 1, "failed"),
    ] {
        let step = &learner(&grades, name)["tasks"][task]["steps"][0];
        assert_eq!(step["status"], status, "{name}: {step:#}");
        assert_eq!(step["code"] == "needs-review", status == "error", "{name}: {step:#}");
    }
}
