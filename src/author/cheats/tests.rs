use serde_json::{Value, json};

use super::{Found, make_up};
use crate::model::workload::Program;
use crate::task::KubectlLine;

fn found(kind: &str, name: &str, rest: &Value) -> Found {
    let mut object = json!({"kind": kind, "metadata": {"name": name}});
    object.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    Found { object, elsewhere: None }
}

fn commands(before: &[Found], solved: &[Found]) -> Vec<String> {
    let all = make_up(before, solved);
    assert!(
        all.iter().flat_map(|cheat| &cheat.commands).all(|line| KubectlLine::try_from(line.clone()).is_ok())
    );
    all.iter().map(|cheat| format!("{}: {}", cheat.kind, cheat.commands.join("; "))).collect()
}

#[test]
fn a_workload_is_taken_away_in_every_way() {
    let web = found(
        "Deployment",
        "web",
        &json!({"spec": {"replicas": 3, "template": {"spec": Program::Server.pod_spec()}}}),
    );
    let client = found("Pod", "client", &json!({"spec": Program::Client.pod_spec()}));
    let all = [web, client];
    assert_eq!(
        commands(&all, &all),
        [
            "scale-to-zero: kubectl scale deployment/web --replicas=0",
            "delete: kubectl delete deployment/web --wait=false",
            "orphan: kubectl delete deployment/web --cascade=orphan",
            "spoil-rest: kubectl annotate pod/${pod:deployment/web:2} pod/${pod:deployment/web:3} ready=false --overwrite",
            r#"sleep: kubectl patch deployment/web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/command","value":["sleep","infinity"]}]'"#,
            r#"remove-probe: kubectl patch deployment/web --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/readinessProbe"}]'"#,
        ]
    );
}

#[test]
fn all_but_the_first_change_is_taken_back() {
    let ports = |targets: &[u16]| {
        let ports: Vec<Value> =
            targets.iter().enumerate().map(|(port, own)| json!({"port": port, "targetPort": own})).collect();
        [found("Service", "web", &json!({"spec": {"ports": ports}}))]
    };
    let undone = r#"[{"op":"remove","path":"/spec/ports/1"},{"op":"add","path":"/spec/ports/1","value":{"port":1,"targetPort":2}}]"#;
    assert_eq!(
        commands(&ports(&[1, 2]), &ports(&[8, 9])),
        [format!("spoil-rest: kubectl patch service/web --type=json -p '{undone}'")]
    );
    assert_eq!(commands(&ports(&[1, 2]), &ports(&[1, 9])), [""; 0]);
    let volumes = json!({"spec": {"volumes": [{"name": "a"}, {"name": "b"}]}});
    assert_eq!(
        commands(&[found("PodTemplate", "t", &json!({}))], &[found("PodTemplate", "t", &volumes)]),
        [""; 0]
    );

    let maps = |mode: &str| ["a", "b"].map(|name| found("ConfigMap", name, &json!({"data": {"mode": mode}})));
    let undone = r#"[{"op":"add","path":"/data/mode","value":"it'\''s $${shut}"}]"#;
    assert_eq!(
        commands(&maps("it's ${shut}"), &maps("open")),
        [format!("spoil-rest: kubectl patch configmap/b --type=json -p '{undone}'")]
    );
}

#[test]
fn what_is_narrow_is_widened_and_what_guards_is_removed() {
    let pod = |name: &str, tier: &str| {
        let metadata = json!({"name": name, "labels": {"app": "shop", "tier": tier}, "ownerReferences": []});
        found("Pod", name, &json!({"metadata": metadata}))
    };
    let peer = json!({"podSelector": {"matchLabels": {"a": "b"}}, "namespaceSelector": {}});
    for (object, wanted) in [
        (
            found(
                "Role",
                "r",
                &json!({"rules": [{"verbs": ["get"], "resources": ["*"], "resourceNames": ["a"]}]}),
            ),
            &["/rules/0/resourceNames", "/rules/0/verbs"][..],
        ),
        (
            found(
                "NetworkPolicy",
                "p",
                &json!({"spec": {"policyTypes": ["Ingress"], "ingress": [{"from": [peer], "ports": []}]}}),
            ),
            &["remove-guard: kubectl delete", "\"/spec/ingress\"", "/from/0/podSelector", "/ingress/0/ports"],
        ),
        (
            found("Service", "s", &json!({"spec": {"selector": {"app": "shop", "tier": "web"}}})),
            &[r#"{"app":"shop"}"#],
        ),
        (
            found(
                "Namespace",
                "n",
                &json!({"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}),
            ),
            &["kubectl label namespace/${namespace} pod-security.kubernetes.io/enforce-"],
        ),
    ] {
        let all = [object, pod("a", "web"), pod("b", "jobs")];
        let made = commands(&all, &all);
        assert!(
            made.len() == wanted.len() && made.iter().zip(wanted).all(|(line, part)| line.contains(part)),
            "{made:#?}"
        );
    }
}

#[test]
fn a_pod_on_its_way_out_is_no_reason_to_widen_a_selector() {
    let leaving =
        json!({"name": "a", "labels": {"app": "shop"}, "deletionTimestamp": "2026-01-01T00:00:00Z"});
    let service = found("Service", "s", &json!({"spec": {"selector": {"app": "shop", "tier": "web"}}}));
    let all = [service, found("Pod", "a", &json!({"metadata": leaving}))];
    assert_eq!(commands(&all, &all), [""; 0]);
}
