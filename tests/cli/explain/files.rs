//! However objects were saved, the answer is the same; what cannot be read gets file, line and cause.

use serde_json::{Value, json};

use super::{explain, explain_text, field};
use crate::world::{Run, World};

const ASK: &str = "thumbs -o json";

fn yaml(value: &Value) -> String {
    serde_yaml::to_string(value).unwrap()
}

/// Without where it was read.
fn answer(run: &Run) -> Value {
    let unplaced = |object: &mut Value| {
        object
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !["file", "line", "passedOver"].contains(&key.as_str()));
    };
    let mut report = run.json();
    unplaced(&mut report);
    unplaced(&mut report["services"][0]);
    report["services"][0]["findings"].as_array_mut().unwrap().iter_mut().for_each(unplaced);
    report
}

/// As the raw API gives them: one list for each kind, whose items do not say what they are.
fn typed_lists(items: &[Value]) -> Vec<Value> {
    let list = |kind: &str| {
        let mut own: Vec<Value> = items.iter().filter(|item| item["kind"] == kind).cloned().collect();
        for item in &mut own {
            item.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
        }
        json!({"kind": format!("{kind}List"), "apiVersion": "v1", "metadata": {"resourceVersion": "9"}, "items": own})
    };
    ["Node", "Service", "Deployment", "Pod", "Endpoints", "EndpointSlice"].map(list).to_vec()
}

#[test]
fn every_way_of_saving_gives_the_answer_of_a_clean_file() {
    let items = field("version-in-selector");
    let clean = answer(&explain(ASK, &items).exits(1));
    let (list, lists) = (json!({"apiVersion": "v1", "items": items, "kind": "List"}), typed_lists(&items));
    let each = |values: &[Value], write: fn(&Value) -> String, between: &str| {
        values.iter().map(write).collect::<Vec<_>>().join(between)
    };
    let pretty: fn(&Value) -> String = |value| format!("{value:#}");
    let bare: Vec<Value> = lists.iter().flat_map(|list| list["items"].as_array().unwrap().clone()).collect();

    let mut older = items
        .iter()
        .find(|item| item["kind"] == "Service" && item["metadata"]["name"] == "thumbs")
        .unwrap()
        .clone();
    (older["metadata"]["resourceVersion"], older["spec"]["selector"]) =
        (json!("1"), json!({"app": "bystander"}));
    let strangers = json!([
        {"apiVersion": "serving.knative.dev/v1", "kind": "Service", "metadata": {"name": "thumbs", "namespace": "media"}, "spec": {"ports": 3}},
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}, "data": {"page": "{{ .Title }}"}},
        {"apiVersion": "dynamodb.example.com/v1", "kind": "Table", "metadata": {"name": "orders"}},
        {"apiVersion": "example.com/v1", "kind": "AllowList", "metadata": {"name": "x"}, "items": ["a", 1, null]},
    ]);
    let pod = items.iter().find(|item| item["metadata"]["name"] == "thumbs-59f55bd64-bwmrq").unwrap();
    let mut gone = pod.clone();
    gone["metadata"] =
        json!({"name": "gone", "namespace": "media", "uid": "1", "labels": gone["metadata"]["labels"]});
    let mut events: Vec<Value> =
        items.iter().chain([&gone]).map(|item| json!({"type": "ADDED", "object": item})).collect();
    assert_ne!(answer(&explain_text(ASK, &each(&events, pretty, "\n"))), clean);
    let mut successor = gone.clone();
    successor["metadata"]["uid"] = "2".into();
    let mut relabelled = pod.clone();
    relabelled["metadata"]["resourceVersion"] = "1".into();
    events.insert(0, json!({"type": "DELETED", "object": relabelled}));
    events.push(json!({"object": successor, "type": "DELETED"}));
    let logs = "\n==== START logs for container c of pod a/b ====\n{\"kind\": \"Pod\" broken\n---\nno newline==== END logs for container c of pod a/b ====\n";
    let warning = "Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice\n";

    for (name, text) in [
        ("YAML", yaml(&list)),
        (
            "documents",
            format!("# saved\n---\n---\n# Source: none\n{}\n...\n", each(&items, yaml, "--- # next\n")),
        ),
        ("appended YAML", yaml(&list) + &yaml(&list)),
        ("typed lists", each(&lists, Value::to_string, "")),
        ("typed lists as YAML", each(&lists, yaml, "---\n")),
        ("jq .items", pretty(&json!(items))),
        ("jq .items[]", each(&items, pretty, "\n")),
        ("jq -c .items[] of typed lists", each(&bare, Value::to_string, "\n")),
        ("jq -s", json!(lists).to_string()),
        ("overlapping", format!("{list}\n{older}\n{list}")),
        ("watch events", each(&events, pretty, "\n")),
        ("watch events as YAML", each(&events, yaml, "---\n")),
        ("unknown kinds", format!("{}---\n{}", yaml(&list), yaml(&strangers))),
        ("cluster-info dump", each(&lists, pretty, logs)),
        ("BOM and CRLF", format!("\u{feff}{}", yaml(&list).replace('\n', "\r\n"))),
        ("a warning", format!("{warning}{list:#}")),
        ("prompts", format!("me@host:~$ kubectl get all -o yaml\n{warning}{}me@host:~$ \n", yaml(&list))),
        ("a prompt in brackets", format!("[me@host ~]$ k get all -o json\n{list:#}\n[me@host ~]$")),
        ("a prompt of two lines", format!("~/src on main\n❯ kubectl get all -o json\n{list:#}")),
        ("PowerShell's prompt", format!("PS C:\\Users\\me> kubectl get all -o yaml\r\n{}", yaml(&list))),
    ] {
        let run = explain_text(ASK, &text);
        assert_eq!(answer(&run), clean, "{name}: {run}");
    }

    let world = World::bare();
    world.write(
        "utf16.yaml",
        format!("\u{feff}{}", yaml(&list)).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    for (number, list) in lists.iter().enumerate() {
        world.write(&format!("dump/{}/{number}.json", number % 2), list.to_string());
    }
    world.write("dump/0/logs.txt", "{ not read");
    world.write("dump/.git/x.json", "{ not read");
    world.write("dump/values.yaml", "replicas: 2\nmetadata: none\n1: one");
    for files in ["-f utf16.yaml", "-f dump", "-f dump/0 -f dump/1 -f utf16.yaml"] {
        assert_eq!(answer(&world.run(&format!("explain {ASK} {files}"))), clean, "{files}");
    }
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n";
    let bomb = (1..12).fold("a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned(), |text, level| {
        text + &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "))
    });
    for (text, line, cause) in [
        (
            "$ kubectl get svc\nNAME   TYPE   CLUSTER-IP\napi    ClusterIP   10.96.0.5\n".to_owned(),
            Some(2),
            "kubectl's table",
        ),
        ("apiVersion: meta.k8s.io/v1\nkind: Table\nrows: []\n".to_owned(), None, "a table for display"),
        ("Name:         api\nNamespace:    demo\n".to_owned(), Some(1), "kubectl describe"),
        (
            format!("{service}  selector:\n    {{{{- include \"labels\" . | nindent 4 }}}}\n"),
            Some(7),
            "helm template",
        ),
        (service.replace("web", "{{ .Release.Name }}"), Some(4), "helm template"),
        (service.replace("web", "\"{{ .Values.name }}\""), Some(4), "helm template"),
        (format!("a: 1\n---\n{service}  ports:\n\t- port: 80\n"), Some(9), "tab"),
        (
            format!("{service}  selector: {{version: 2}}\n"),
            None,
            "Service web has a wrong value at spec.selector.version",
        ),
        ("{\n\"kind\": \"List\",\n\"items\": [{\"kind\":".to_owned(), Some(3), "cut short"),
        (service.replace("  name: web\n", ""), None, "has no metadata.name"),
        ("\0\u{1}binary".to_owned(), Some(1), "not text"),
        (format!("{{\"spec\": {}", "[".repeat(100_000)), Some(1), "nested more than"),
        (format!("spec: {}{}", "[".repeat(100_000), "]".repeat(100_000)), Some(1), "nested more than"),
        (bomb, None, "aliases expand"),
    ] {
        let world = World::bare();
        world.write("saved.yaml", text);
        world
            .run("explain -f saved.yaml")
            .fails(2, cause)
            .says(&line.map_or("saved.yaml:".to_owned(), |line| format!("saved.yaml:{line}:")));
    }

    let world = World::bare();
    std::fs::File::create(world.path("huge.json")).unwrap().set_len(2 << 30).unwrap();
    world.run("explain -f huge.json").fails(2, "larger than 1024 MiB");
    world.run("explain -f absent.yaml").fails(2, "absent.yaml: it cannot be read");
    world.run("explain api").fails(3, "no current context");
    explain_text("", "").fails(2, "There is no Service in these files");
    explain("thumbz", &field("version-in-selector")).fails(2, "Did you mean `thumbs`?");
}

#[test]
fn a_service_without_a_namespace_joins_its_endpoints() {
    let subsets = json!([{"addresses": [{"ip": "192.0.2.1"}], "ports": [{"port": 5432}]}]);
    let items = [
        json!({"kind": "Service", "metadata": {"name": "db"}, "spec": {"ports": [{"port": 5432}]}}),
        json!({"kind": "Endpoints", "metadata": {"name": "db", "namespace": "prod"}, "subsets": subsets}),
    ];
    explain("", &items).exits(0).says("Service prod/db");
}
