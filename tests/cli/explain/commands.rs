//! No suggested command does harm. Random namespaces get random faults; each command is applied to the objects
//! here, and what follows is compared with what each Service was made for, which `explain` is not told.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use k8s_practice::internal::{Index, diagnose, read_dump};
use serde_json::{Value, json};

use super::objects::{pod, service, stored, with, workload};

const SEEDS: u64 = 500;
const APPS: [&str; 6] = ["cart", "carts", "orders", "orders-api", "db1", "db2"];
const OUTSIDE: [&str; 3] = ["ledger", "ledger-replica", "smtp-relay"];
const SERVICE_NAME: &str = "kubernetes.io/service-name";

/// What a Service is for.
struct Purpose {
    pods: BTreeSet<String>,
    port: u64,
}

#[derive(Default)]
struct Namespace {
    objects: Vec<Value>,
    purposes: BTreeMap<String, Purpose>,
    pods_made: usize,
}

fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap()
}

impl Namespace {
    fn random(random: &mut Rng) -> Self {
        let mut own = Self::default();
        // Apart from the rest, whose slices would be missed once any is in view.
        if random.usize(..5) == 0 {
            for (number, name) in random.choose_multiple(OUTSIDE, 2).into_iter().enumerate() {
                own.add_outside(name, number, random);
            }
            return own;
        }
        for app in random.choose_multiple(APPS, 3) {
            own.add_application(app, random);
        }
        for _ in 0..random.usize(1..4) {
            own.damage(random);
        }
        own
    }

    /// A Service without a selector, and its slice. Either may be out of view, and the slice may be mislabelled.
    fn add_outside(&mut self, name: &str, number: usize, random: &mut Rng) {
        let (address, fate) = (format!("198.51.100.{number}"), random.usize(..6));
        let labels = match fate {
            0 => json!({SERVICE_NAME: format!("{name}s")}),
            1 if name != OUTSIDE[1] => json!({}),
            _ => json!({SERVICE_NAME: name}),
        };
        let slice = json!({
            "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "addressType": "IPv4",
            "metadata": {"name": format!("{name}-1"), "namespace": "shop", "labels": labels},
            "endpoints": [{"addresses": [address]}], "ports": [{"port": 5432}],
        });
        self.objects.extend((fate != 2).then(|| stored(slice)));
        self.objects
            .extend((fate != 3).then(|| stored(service(name, &Value::Null, &json!([{"port": 5432}])))));
        self.purposes.insert(name.to_owned(), Purpose { pods: [address].into(), port: 5432 });
    }

    fn add_application(&mut self, app: &str, random: &mut Rng) {
        let mut ports = vec![("http", 80, 8080), ("https", 443, 8443), ("metrics", 9090, 9091)];
        random.shuffle(&mut ports);
        ports.truncate(random.usize(1..4));
        let declared: Vec<Value> =
            ports.iter().map(|(name, _, own)| json!({"name": name, "containerPort": own})).collect();
        let (container, (port_name, port, target)) = (json!({"ports": declared}), ports[0]);
        let by = if random.bool() { json!(port_name) } else { json!(target) };
        let offered = json!([{"name": port_name, "port": port, "targetPort": by}]);
        let labelled = |key: &str, value: &str| json!({"app": app, key: value});
        let offer = |own: &mut Self, name: String, selector: &Value, pods: BTreeSet<String>| {
            own.objects.push(stored(service(&name, selector, &offered)));
            own.purposes.insert(name, Purpose { pods, port: target });
        };
        match random.usize(..3) {
            0 => {
                let set = workload("StatefulSet", app, &json!({"app": app}), &container);
                self.objects.push(stored(set.clone()));
                let style = random.choice(["role", "mode", ""]).unwrap();
                for (suffix, role) in [("", "primary"), ("-read", "replica")] {
                    let (key, role) = if style.is_empty() { (role, "true") } else { (style, role) };
                    let pods = self.add_pods(&with(
                        set.clone(),
                        "/spec/template/metadata/labels",
                        labelled(key, role),
                    ));
                    offer(self, format!("{app}{suffix}"), &labelled(key, role), pods);
                }
            }
            1 => {
                for (suffix, track) in [("", "stable"), ("-canary", "canary")] {
                    let (name, labels) = (format!("{app}{suffix}"), labelled("track", track));
                    let pods = self.add_workload(workload("Deployment", &name, &labels, &container));
                    offer(self, name, &labels, pods);
                }
            }
            _ => {
                let labels = labelled("component", "server");
                let pods = self.add_workload(workload("Deployment", app, &labels, &container));
                offer(self, app.to_owned(), &labels, pods);
                let (helper, labels) = (format!("{app}-worker"), labelled("component", "worker"));
                match random.choice(["Deployment", "CronJob", ""]).unwrap() {
                    "" => {}
                    "CronJob" => self.objects.push(stored(workload("CronJob", &helper, &labels, &json!({})))),
                    kind => drop(self.add_workload(workload(kind, &helper, &labels, &json!({})))),
                }
            }
        }
    }

    fn add_workload(&mut self, workload: Value) -> BTreeSet<String> {
        let pods = self.add_pods(&workload);
        self.objects.push(stored(workload));
        pods
    }

    fn add_pods(&mut self, workload: &Value) -> BTreeSet<String> {
        let pods = [1, 2].map(|number| pod(workload, self.pods_made + number));
        self.pods_made += pods.len();
        self.objects.extend(pods.clone());
        pods.iter().map(|pod| name(pod).to_owned()).collect()
    }

    fn damage(&mut self, random: &mut Rng) {
        let victim = random.choice(self.purposes.keys()).unwrap().clone();
        let (pods, port) = (self.purposes[&victim].pods.clone(), self.purposes[&victim].port);
        let spec = &mut self.service(&victim)["spec"];
        let Some(key) = spec["selector"].as_object().and_then(|all| random.choice(all.keys()).cloned())
        else {
            return;
        };
        match random.usize(..9) {
            0 | 1 => {
                let mut letters: Vec<char> = spec["selector"][&key].as_str().unwrap().chars().collect();
                letters.swap(0, 1);
                spec["selector"][&key] = String::from_iter(letters).into();
            }
            2 => spec["selector"].as_object_mut().unwrap().retain(|key, _| key == "app"),
            3 => spec["selector"]["tier"] = "back".into(),
            4 => spec["selector"] = Value::Null,
            5 => spec["ports"][0]["targetPort"] = if random.bool() { json!("main") } else { json!(3000) },
            6 => self.objects.retain(|own| {
                !(pods.contains(name(own)) || (own["kind"] == "Deployment" && name(own) == victim))
            }),
            7 => {
                for pod in self.objects.iter_mut().filter(|own| pods.contains(name(own))) {
                    pod["metadata"]["labels"]
                        .as_object_mut()
                        .unwrap()
                        .retain(|key, _| !["role", "mode", "primary", "replica"].contains(&key.as_str()));
                }
            }
            // The program no longer offers the port at all.
            _ => {
                for pod in self.objects.iter_mut().filter(|own| pods.contains(name(own))) {
                    pod["spec"]["containers"][0]["ports"]
                        .as_array_mut()
                        .unwrap()
                        .retain(|own| own["containerPort"] != port);
                }
            }
        }
    }

    fn service(&mut self, wanted: &str) -> &mut Value {
        self.objects.iter_mut().find(|own| own["kind"] == "Service" && name(own) == wanted).unwrap()
    }

    /// As kubectl would. A command that this does not know fails the test.
    fn apply(&mut self, command: &str) {
        let words = shlex::split(command).unwrap();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[1..] {
            ["set", "selector", "svc", name, selector, "-n", "shop"] => {
                self.service(name)["spec"]["selector"] =
                    selector.split(',').map(|pair| pair.split_once('=').unwrap()).collect();
            }
            ["patch", "svc", name, "--type=json", "-p", patch, "-n", "shop"] => {
                for step in serde_json::from_str::<Vec<Value>>(patch).unwrap() {
                    let service = self.service(name);
                    *service = with(service.take(), step["path"].as_str().unwrap(), step["value"].clone());
                }
            }
            ["label", "endpointslice", slice, label, "--overwrite", "-n", "shop"] => {
                let (key, value) = label.split_once('=').unwrap();
                let slice = self.objects.iter_mut().find(|own| name(own) == slice).unwrap();
                slice["metadata"]["labels"][key] = value.into();
            }
            _ => panic!("{command}"),
        }
    }

    /// By Service: its findings, and the pod or address and the port of each entry that it gets.
    fn explained(&self) -> BTreeMap<String, (Vec<Value>, Entries)> {
        let file = tempfile::NamedTempFile::new().unwrap();
        // The empty lists show that a Service without a selector has no addresses.
        let all = json!([self.objects, {"kind": "EndpointsList"}, {"kind": "EndpointSliceList"}]);
        std::fs::write(&file, all.to_string()).unwrap();
        let snapshot = read_dump(&[file.path().to_owned()], None).unwrap();
        let index = Index::new(&snapshot, None);
        let each = snapshot.services.iter().map(|service| {
            let found = diagnose(service, &index, None, None);
            let by_hand = found.case.published.slices.iter().flat_map(|slice| &slice.entries);
            let entries = found.case.expected.slices.iter().chain(by_hand).map(|entry| {
                (
                    entry.pod.clone().map_or_else(|| entry.address.to_string(), |pod| pod.name),
                    entry.ports.first().map(|port| u64::try_from(port.number).unwrap()),
                )
            });
            let findings = found.findings.iter().map(|finding| json!(finding)).collect();
            (service.metadata.name.clone().unwrap(), (findings, entries.collect()))
        });
        each.collect()
    }
}

type Entries = BTreeMap<String, Option<u64>>;

#[test]
fn a_command_mends_its_finding_and_brings_in_nothing_else() {
    let mut mended: BTreeMap<String, usize> = BTreeMap::new();
    for seed in 0..SEEDS {
        let mut namespace = Namespace::random(&mut Rng::with_seed(seed));
        let (objects, before) = (namespace.objects.clone(), namespace.explained());
        for (service, (findings, had)) in &before {
            let is_faulty = findings.iter().any(|finding| finding["severity"] != "note");
            assert!(is_faulty || !had.is_empty(), "seed {seed}: {service} has no endpoint and no fault");
            for finding in findings.iter().filter(|finding| finding["mends"] == true) {
                namespace.objects.clone_from(&objects);
                namespace.apply(finding["fix"].as_str().unwrap());
                let (after, purpose) = (namespace.explained(), &namespace.purposes[service]);
                let ((left, has), story) = (&after[service], format!("seed {seed}, {service}: {finding}"));
                let is_mended = |own: &Value| {
                    own["code"] != finding["code"]
                        || (own["severity"] == "note" && own["object"] != finding["object"])
                };
                assert!(left.iter().all(is_mended), "not mended: {story}");
                assert!(!has.is_empty(), "left empty: {story}");
                for (pod, port) in has {
                    assert!(had.contains_key(pod) || purpose.pods.contains(pod), "adds {pod}: {story}");
                    assert!(
                        had.get(pod).is_none_or(|old| old == port) || *port == Some(purpose.port),
                        "{port:?}: {story}"
                    );
                }
                for pod in had.keys().filter(|pod| purpose.pods.contains(*pod)) {
                    assert!(has.contains_key(pod), "drops {pod}: {story}");
                }
                for (other, (_, entries)) in before.iter().filter(|(other, _)| *other != service) {
                    assert_eq!(&after[other].1, entries, "changes {other}: {story}");
                }
                *mended.entry(finding["code"].as_str().unwrap().to_owned()).or_default() += 1;
            }
        }
    }
    // Silence would do no harm either.
    assert!(mended.len() >= 7 && mended.values().sum::<usize>() > 150, "{mended:?}");
}

#[test]
fn no_command_leads_past_a_proxy_or_to_loopback() {
    let app = json!({"app": "web"});
    let web = |argument: &str| {
        let container = json!({"ports": [{"name": "http", "containerPort": 8080}], "args": [argument]});
        workload("Deployment", "web", &app, &container)
    };
    let mut guarded = web("--port=8080");
    let proxy = json!({"name": "login", "args": ["--upstream=http://127.0.0.1:8080"]});
    guarded["spec"]["template"]["spec"]["containers"].as_array_mut().unwrap().push(proxy);
    for (workload, mends) in
        [(web("--port=8080"), true), (web("--listen=127.0.0.1:8080"), false), (guarded, false)]
    {
        let service = service("web", &app, &json!([{"port": 80, "targetPort": "proxy"}]));
        let run = super::explain("-o json", &[workload, service]).exits(1);
        assert_eq!(run.json()["services"][0]["findings"][0]["mends"], mends, "{run}");
    }
}
