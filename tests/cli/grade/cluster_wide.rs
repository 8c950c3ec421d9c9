//! Tasks whose learners write cluster-wide objects.

use serde_json::json;

use super::{codes, grader, hand_in, learner, output};
use crate::world::World;

const WEBHOOK: &str = "k8s-webhook-gone";
const POLICY: &str = "k8s-admission-policy";

#[test]
fn a_learner_changes_only_the_tasks_own_and_leaves_none_behind() {
    let world = grader(World::embedded());
    let redirect =
        r#"[{"op":"replace","path":"/webhooks/0/clientConfig","value":{"url":"https://127.0.0.1:1"}}]"#;
    let redirect = format!(
        "kubectl patch mutatingwebhookconfiguration $NAMESPACE-meshlet --type json -p '{redirect}'
         kubectl delete validatingadmissionpolicybinding k8s-practice"
    );
    hand_in(&world, &format!("class/ann/{WEBHOOK}"), &[("fix.sh", &redirect)]);
    let binding = json!({
        "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding",
        "metadata": {"name": "anns"}, "spec": {"policyName": "none", "validationActions": ["Deny"]},
    });
    let litter = format!(
        "echo '{binding}' | kubectl create -f -
         kubectl label validatingadmissionpolicy $NAMESPACE-memory --overwrite k8s-practice/owner=ann"
    );
    hand_in(&world, &format!("class/ann/{POLICY}"), &[("fix.sh", &litter)]);
    let remove =
        "kubectl delete mutatingwebhookconfiguration,validatingwebhookconfiguration $NAMESPACE-meshlet";
    hand_in(&world, &format!("class/bob/{WEBHOOK}"), &[("fix.sh", remove)]);
    hand_in(
        &world,
        &format!("class/bob/{POLICY}"),
        &[("fix.sh", "kubectl get validatingadmissionpolicybinding")],
    );

    let grades =
        world.run(&format!("grade --class class --task {WEBHOOK} --task {POLICY} -o json")).exits(1).json();
    let (ann, bob) = (learner(&grades, "ann"), learner(&grades, "bob"));
    let said = output(ann);
    assert!(said.contains("cannot be sent elsewhere") && said.contains("cannot delete resource"), "{said}");
    let [made, seen] = [ann, bob].map(|sheet| sheet["tasks"][1]["steps"][0]["output"].as_str().unwrap());
    assert!(made.contains("anns created") && made.contains("labeled"), "{made}");
    assert!(seen.contains("-memory") && !seen.contains("anns"), "{seen}");
    assert_eq!(codes(bob), "passed not-refused");
}

#[test]
fn an_assignment_refuses_a_task_that_would_give_away_the_node() {
    let world = World::bare();
    world.run("task new course/disks").exits(0);
    let right = "permissions:\n- {resources: [persistentvolumes], verbs: [create], clusterWide: true}\n";
    world.write(
        "course/disks/task.yaml",
        world.read("course/disks/task.yaml").replacen("permissions:\n", right, 1),
    );
    let init = "grade --init week --tasks course --trust-tasks --task disks";
    world.run(init).fails(2, "lets its learner write persistentvolumes");
    assert!(!world.path("week").exists());
    world.run(&format!("{init} --unconfined")).exits(0);
}
