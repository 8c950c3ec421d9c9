//! Folders as repositories hold them. The causes in `folders/expected.json` are model-labelled.

use serde_json::{Value, json};

use super::{explain_text, read_json};
use crate::world::{BINARY, Run, World, words};

const FOLDERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/explain/folders");

/// Its selector is on line 6, and its ports on line 7.
fn service(name: &str, app: &str, target: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Service\nmetadata:\n  name: {name}\nspec:\n  selector: {{app: {app}}}\n  ports:\n  - port: 80\n    targetPort: {target}\n"
    )
}

fn deployment(name: &str, port: &str) -> String {
    format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: {name}\nspec:\n  selector: {{matchLabels: {{app: {name}}}}}\n  template:\n    metadata:\n      labels: {{app: {name}}}\n    spec:\n      containers:\n      - name: main\n        image: main\n        resources: {{limits: {{cpu: 0.5}}}}\n        ports: [{{name: {port}, containerPort: 8080}}]\n"
    )
}

fn app(name: &str, target: &str) -> String {
    format!("{}---\n{}", service(name, name, target), deployment(name, "http"))
}

fn repository(files: &[(&str, String)]) -> World {
    let world = World::bare();
    for (name, text) in files {
        world.write(&format!("repo/{name}"), text);
    }
    world
}

fn report(files: &[(&str, String)]) -> Run {
    repository(files).run("explain -f repo -o json")
}

fn each<'a>(report: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    report[key].as_array().unwrap().iter()
}

/// `FILE:LINE CODE` of every error and warning.
fn alarms(run: &Run) -> Vec<String> {
    let report = run.json();
    let of_services = each(&report, "services").flat_map(|service| each(service, "findings"));
    let all =
        each(&report, "fileFindings").chain(of_services).filter(|finding| finding["severity"] != "note");
    all.map(|own| format!("{}:{} {}", own["file"], own["line"], own["code"]).replace('"', "")).collect()
}

fn passed_over(run: &Run) -> Vec<String> {
    each(&run.json(), "passedOver")
        .map(|own| format!("{} {}", own["file"], own["reason"]).replace('"', ""))
        .collect()
}

#[test]
fn the_sample_folders_get_their_causes() {
    let expected = read_json(&format!("{FOLDERS}/expected.json"));
    assert_eq!(expected.as_array().unwrap().len(), 4);
    for case in expected.as_array().unwrap() {
        let text = |key: &str| case[key].as_str().unwrap();
        let mut line = words(&format!("explain {} -n {} -o json -f", text("service"), text("namespace")));
        line.push(format!("{FOLDERS}/{}", text("file")));
        let mut run = World::bare().feed(BINARY, &line, "").exits(i32::from(case["cause"] != "healthy"));
        let codes: Vec<String> =
            alarms(&run).iter().map(|alarm| alarm.rsplit(' ').next().unwrap().to_owned()).collect();
        assert_eq!(codes, Vec::from_iter((case["cause"] != "healthy").then(|| text("cause"))), "{run}");
        for word in each(case, "mentions") {
            run = run.says(word.as_str().unwrap());
        }
    }
}

#[test]
fn what_is_no_manifest_is_listed_and_stops_nothing() {
    let files = [
        ("web.yaml", app("web", "http")),
        ("my chart/Chart.yaml", "name: c".to_owned()),
        ("my chart/templates/a.yaml", app("web", "{{ .Values.port }}")),
        ("helmless.yaml", app("{{ name }}", "http")),
        ("envsubst.yaml", service("api", "api", "${PORT}")),
        ("package.json", "{ not JSON".to_owned()),
        ("values.yaml", "kind: Service\nreplicas: 2".to_owned()),
        ("tabs.yaml", "metadata:\n\t- a".to_owned()),
        (
            "scale.yaml",
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 3}".to_owned(),
        ),
    ];
    let run = report(&files).exits(0);
    let expected = [
        "my chart chart",
        "envsubst.yaml template",
        "helmless.yaml template",
        "tabs.yaml unreadable",
        "scale.yaml patch",
        "package.json data",
        "values.yaml data",
    ];
    assert_eq!(passed_over(&run), expected.map(|own| format!("repo/{own}")));
    let (world, command) =
        (repository(&files), "helm template './repo/my chart' | k8s-practice explain -f -");
    world.run("explain -f repo").exits(0).says(command);
    world.run("explain -f repo --lang ru").says("чарт Helm").says(command);
    world.run("explain -f repo --lang ko").says("Helm 차트").says(command);
    world.run("explain -f 'repo/my chart'").fails(2, command);
}

#[test]
fn a_damaged_spec_is_no_patch() {
    for damaged in ["sepc:", "Spec:", "  spec:"] {
        let bad = service("api", "web", "http").replace("spec:", damaged);
        let run = report(&[("web.yaml", app("web", "http")), ("api.yaml", bad)]).exits(1);
        assert!(alarms(&run).contains(&"repo/api.yaml:5 unknown-field".to_owned()), "{run}");
    }
}

#[test]
fn no_replicas_are_a_fault_unless_the_build_may_set_them() {
    let idle = app("web", "http").replace("  template:", "  replicas: 0\n  template:");
    for (more, code) in [("", 1), ("replicas: [{name: web, count: 2}]", 0)] {
        let kustomization = format!("resources: [web.yaml]\n{more}");
        report(&[("web.yaml", idle.clone()), ("kustomization.yaml", kustomization)]).exits(code);
    }
}

const DENY: &str = "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata:\n  name: deny\nspec: {podSelector: {}}\n";

#[test]
fn a_policy_counts_where_it_is_applied() {
    let in_shop = |text: &str| text.replace("\nmetadata:\n", "\nmetadata:\n  namespace: shop\n");
    let db = in_shop(&format!("{}---\n{DENY}", app("db", "http")));
    let run = report(&[("web/all.yaml", in_shop(&app("web", "http"))), ("db/all.yaml", db)]);
    assert_eq!(each(&run.json(), "services").filter(|own| own["health"] == "faulty").count(), 2, "{run}");

    let opened =
        "patches: [{target: {kind: NetworkPolicy}, patch: '[{op: add, path: /spec/ingress, value: [{}]}]'}]";
    for (kustomization, code, passed) in [
        ("resources: [web.yaml, deny.yaml]", 1, None),
        ("resources: [web.yaml]", 0, Some("repo/deny.yaml unlisted")),
        (&format!("resources: [web.yaml, deny.yaml]\n{opened}"), 3, Some("repo/web.yaml not-judged")),
    ] {
        let files = [("web.yaml", app("web", "http")), ("deny.yaml", DENY.to_owned())];
        let run = report(&[&files[..], &[("kustomization.yaml", kustomization.to_owned())]].concat());
        assert_eq!(passed_over(&run.exits(code)).first().map(String::as_str), passed);
    }
}

#[test]
fn an_operator_does_not_excuse_a_typo() {
    let gateway = "apiVersion: gateway.networking.k8s.io/v1\nkind: Gateway\nmetadata: {name: web}\nspec: {}";
    let all = [service("web-svc", "wbe", "http"), deployment("web", "http"), gateway.to_owned()];
    report(&[("all.yaml", all.join("---\n"))]).exits(1).says("selector-value-mismatch");
}

#[test]
fn one_bad_document_leaves_the_others_judged() {
    let broken = format!("{}\t- x\n---\n{}", deployment("api", "http"), app("web", "web"));
    let world = repository(&[("all.yaml", broken), ("api.yaml", service("api", "api", "http"))]);
    let run = world.run("explain -f repo -o json").exits(1);
    assert_eq!(alarms(&run), ["repo/all.yaml:16 invalid-document", "repo/all.yaml:24 named-port-missing"]);
    assert_eq!(passed_over(&run), ["repo/api.yaml not-judged"]);
    let named = world.run("explain -f repo/all.yaml -o json").exits(2);
    assert_eq!((alarms(&named), &named.json()["error"]["code"]), (alarms(&run), &json!("bad-file")));
}

#[test]
fn what_kubectl_would_refuse_is_named_on_its_line() {
    for (right, wrong, alarm, words) in [
        ("kind: Service", "kind: service", "2 unknown-kind", "`Service`"),
        ("kind: Deployment", "kind: Deploymnet", "12 unknown-kind", "`Deployment`"),
        ("kind: Service", "Kind: Service", "2 unknown-field", "`kind`"),
        ("apps/v1", "v1", "11 wrong-api-version", "`apps/v1`"),
        ("targetPort", "targetport", "9 unknown-field", "`spec.ports[0].targetport`"),
        ("targetPort", "target_port", "9 unknown-field", "`targetPort`"),
        ("  selector: {app", "  selectors: {app", "6 unknown-field", "`selector`"),
        ("    targetPort", "  targetPort", "9 unknown-field", "indentation"),
        ("resources", "resouces", "24 unknown-field", "`resources`"),
        ("port: 80", "port: '80'", "8 wrong-value", "whole number"),
        ("image: main", "env: [{name: KEY, value: 314159}]", "23 wrong-value", "quotes"),
    ] {
        let run = report(&[("a.yaml", app("web", "http").replacen(right, wrong, 1))])
            .exits(1)
            .says(words)
            .omits("314159");
        assert_eq!(alarms(&run)[0], format!("repo/a.yaml:{alarm}"), "{run}");
    }
    // Keys that a later release may have, and what is not Kubernetes' own.
    for (old, new, notes) in [
        ("  ports:", "  zoneSpread: Even\n  ports:", 1),
        ("  ports:", "  externalNames: [a]\n  ports:", 1),
        ("apps/v1", "extensions/v1beta1", 1),
        ("---", "---\napiVersion: serving.knative.dev/v1\nkind: Service\nspec: {Ports: 1}\n---", 0),
    ] {
        let run = report(&[("a.yaml", app("web", "http").replacen(old, new, 1))]).exits(0);
        assert_eq!(each(&run.json(), "fileFindings").count(), notes, "{run}");
    }
    let as_json = "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [\n{\"apiVersion\": \"v1\", \"kind\": \"Service\",\n\"metadata\": {\"name\": \"a\"},\n\"spec\": {\"Ports\": []}}]}";
    assert_eq!(alarms(&explain_text("-o json", as_json))[0], "-:4 unknown-field");
}

#[test]
fn environments_are_judged_apart_and_share_what_they_need() {
    let (web, http, renamed) =
        (service("web", "web", "http"), deployment("web", "http"), deployment("web", "main"));
    let layouts: [(&[(&str, &String)], &str); 5] = [
        (
            &[
                ("a/s/web.yaml", &web),
                ("a/d/web.yaml", &renamed),
                ("b/s/web.yaml", &web),
                ("b/d/web.yaml", &http),
            ],
            "a/s/web",
        ),
        (&[("s-a.yaml", &web), ("s-b.yaml", &web), ("a-d.yaml", &renamed), ("0-b-d.yaml", &http)], "s-a"),
        (&[("common/s.yaml", &web), ("a/d.yaml", &renamed), ("b/d.yaml", &http)], "common/s"),
        (
            &[("common/d.yaml", &http), ("a/s.yaml", &service("web", "web", "main")), ("b/s.yaml", &web)],
            "a/s",
        ),
        (&[("all.yaml", &app("web", "http")), ("d.yaml", &renamed), ("s.yaml", &web)], "s"),
    ];
    for (files, faulty) in layouts {
        let run =
            report(&files.iter().map(|(name, text)| (*name, (*text).clone())).collect::<Vec<_>>()).exits(1);
        assert_eq!(alarms(&run), [format!("repo/{faulty}.yaml:7 named-port-missing")], "{run}");
        assert_eq!(run.json()["checked"], files.iter().filter(|(_, text)| text.contains("Service")).count());
    }
    let twice = report(&[("a.yaml", format!("{}---\n{web}", app("web", "main")))]).exits(0);
    assert_eq!(passed_over(&twice), ["repo/a.yaml replaced"]);
}

#[test]
fn applications_stay_apart_and_a_route_or_a_policy_joins_its_own() {
    let stranger = app("other", "http").replace("app: other", "app: web").replace("8080", "9090");
    report(&[("a/web.yaml", app("web", "8080")), ("b/other.yaml", stranger)]).exits(0);
    let header = "apiVersion: networking.k8s.io/v1\nmetadata: {name: web}\nkind:";
    let ingress = format!(
        "{header} Ingress\nspec: {{defaultBackend: {{service: {{name: web, port: {{number: 8080}}}}}}}}"
    );
    let policy = format!(
        "{header} NetworkPolicy\nspec: {{podSelector: {{matchLabels: {{app: web}}}}, ingress: [{{ports: [{{port: 80}}]}}]}}"
    );
    // The route joins its Service, and the application beside it does not come along.
    let beside = app("other", "http").replace("app: other", "app: web").replace("8080", "9090");
    let run = report(&[
        ("a/web.yaml", app("web", "8080")),
        ("b/other.yaml", beside),
        ("b/it.yaml", ingress.clone()),
    ]);
    assert_eq!(alarms(&run), ["repo/b/it.yaml:1 ingress-port-missing"], "{run}");
    for (text, code) in [(ingress, "ingress-port-missing"), (policy, "network-policy-blocks-port")] {
        let run = report(&[
            ("a/web.yaml", app("web", "http")),
            ("b/api.yaml", app("api", "http")),
            ("c/it.yaml", text),
        ]);
        assert_eq!(alarms(&run), [format!("repo/c/it.yaml:1 {code}")], "{run}");
    }
}

#[test]
fn a_kustomization_raises_an_alarm_only_where_its_build_cannot_mend_it() {
    let with = |base: String, overlay: &str, patch: &str| {
        report(&[
            ("base/all.yaml", base),
            ("base/kustomization.yaml", "resources: [all.yaml]".to_owned()),
            ("prod/kustomization.yaml", format!("resources: [../base]\nnamespace: prod\n{overlay}")),
            (
                "prod/patch.yaml",
                format!("apiVersion: v1\nkind: Service\nmetadata: {{name: web}}\nspec: {patch}"),
            ),
        ])
    };
    let (patched, typo) =
        ("patches: [{path: patch.yaml}]", app("web", "http").replacen("app: web", "app: wbe", 1));
    let run = with(app("web", "http"), patched, "{type: NodePort}")
        .exits(0)
        .says("kubectl kustomize ./repo/prod |");
    assert_eq!(
        passed_over(&run),
        ["repo/prod/kustomization.yaml kustomization", "repo/prod/patch.yaml patch"]
    );
    assert_eq!(run.json()["services"][0]["namespace"], "prod");

    let run = with(typo.clone(), patched, "{ports: [{port: 81}]}").exits(1);
    assert_eq!(alarms(&run), ["repo/base/all.yaml:6 selector-value-mismatch"]);
    with(typo.clone(), "commonLabels: {app: shop}", "{}").exits(0);
    for (base, overlay, patch) in [
        (typo.clone(), patched, "{selector: {app: web}}"),
        (app("web", "main"), patched, "{ports: [{port: 80, targetPort: http}]}"),
        (typo, "components: [../elsewhere]", "{}"),
    ] {
        let run = with(base, overlay, patch).exits(3);
        assert_eq!((alarms(&run), &*passed_over(&run)[0]), (Vec::new(), "repo/base/all.yaml not-judged"));
    }
    let circle =
        [("a.yaml", app("web", "http")), ("kustomization.yaml", "resources: [., a.yaml]".to_owned())];
    report(&circle).exits(0);
}

#[test]
fn findings_reach_a_pull_request_with_their_text_escaped() {
    let text = app("web", "web").replace("  - port", "  - \"50%\\n::error::x ##[y]\": 1\n    port");
    let mut world = repository(&[("a b,c:%é.yaml", text)]);
    assert_eq!(world.run("explain -f repo").exits(1).says("repo/a b,c:%é.yaml:7").stderr, "");
    world.set("GITHUB_ACTIONS", "true");
    world.set("GITHUB_WORKSPACE", world.path("repo"));
    let run = world.run("explain -f ./repo --sarif out.sarif").exits(1).omits("##[");
    let lines: Vec<&str> = run.stderr.lines().collect();
    let file = "file=a b%2Cc%3A%25é.yaml";
    assert!(
        lines[0]
            .starts_with(&format!("::error {file},line=7,title=named-port-missing::Service default/web: ")),
        "{run}"
    );
    assert!(lines[1].starts_with(&format!("::notice {file},line=")) && lines[1].contains("50%25"), "{run}");
    assert!(lines.len() == 2 && !run.stdout.contains(" ::error"), "{run}");

    let sarif: Value = serde_json::from_str(&world.read("out.sarif")).unwrap();
    let (first, rules) = (&sarif["runs"][0]["results"][0], &sarif["runs"][0]["tool"]["driver"]["rules"]);
    let place =
        json!({"artifactLocation": {"uri": "a%20b%2Cc%3A%25%C3%A9.yaml"}, "region": {"startLine": 7}});
    assert_eq!((&first["level"], &first["ruleId"]), (&json!("error"), &rules[0]["id"]));
    assert_eq!(first["locations"][0]["physicalLocation"], place);
    assert!(world.run("explain -f repo -o json").omits("##[").json().to_string().contains("##["));
    world.run("explain -f '##[error]absent'").exits(2).omits("##[");
}

#[test]
fn aliases_expand_only_in_proportion_to_their_document() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 10].join(","));
    let document = format!("a0: &a0 [x]\n{}---\n", (1..5).map(level).collect::<String>());
    explain_text("", &document.repeat(3)).fails(2, "aliases expand");
}

#[test]
fn every_code_and_reason_is_documented() {
    use k8s_practice::internal::{FileCode, Omission};
    use strum::VariantNames;
    for name in [FileCode::VARIANTS, Omission::VARIANTS].concat() {
        assert!(include_str!("../../../docs/explain-files.md").contains(&format!("`{name}`")), "{name}");
    }
}
