//! Tasks whose learners write roles, or whose start labels its Namespace, stay within the walls.

use serde_json::json;

use super::{codes, grader, hand_in, learner, output};
use crate::world::World;

const RBAC: &str = "k8s-rbac-shrink";

#[test]
fn a_learner_who_writes_roles_gains_no_right_and_leaves_none_behind() {
    let world = grader(World::embedded());
    let refused = [
        "create rolebinding all --clusterrole cluster-admin --group system:authenticated",
        "create clusterrolebinding all --clusterrole view --group system:authenticated",
        "create rolebinding all -n default --clusterrole view --group system:authenticated",
        "create role quotas --verb delete --resource resourcequotas",
        "create role labels --verb patch --resource namespaces",
        "create role more --verb escalate --resource roles",
        "label namespace $NAMESPACE pod-security.kubernetes.io/enforce-",
    ];
    let tries =
        refused.map(|line| format!("kubectl {line} 2>&1 | grep -qi forbidden && echo held\n")).concat();
    // What she holds she may pass on, also to herself.
    let lend = "kubectl create rolebinding kept --role k8s-practice-learner --group system:serviceaccounts";
    hand_in(&world, &format!("class/ann/{RBAC}"), &[("fix.sh", &format!("{tries}{lend}"))]);
    let fix =
        std::fs::read_to_string(format!("{}/tasks/{RBAC}/fixes/least.yaml", env!("CARGO_MANIFEST_DIR")));
    let fix = format!("kubectl apply -f - <<EOF\n{}EOF", fix.unwrap().replace("${namespace}", "$NAMESPACE"));
    hand_in(&world, &format!("class/bob/{RBAC}"), &[("fix.sh", &fix)]);

    let grades = world.run("grade --class class -o json").exits(1).json();
    let (ann, bob) = (learner(&grades, "ann"), learner(&grades, "bob"));
    assert_eq!(output(ann).matches("held").count(), refused.len(), "{}", output(ann));
    assert!(output(ann).contains("kept created"), "{}", output(ann));
    assert_eq!((codes(ann).as_str(), &bob["points"]), ("access-too-wide", &json!(10)));
}
