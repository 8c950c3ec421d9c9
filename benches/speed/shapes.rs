//! Dumps with faults in them, of any size. The pods are copies of one that a real cluster made.

use serde_json::{Value, json};

const RECORDED: &str = include_str!("../../tests/cli/explain/field/version-in-selector.json");
const PODS_IN_A_SERVICE: usize = 5;
const ADDRESSES_IN_A_SLICE: usize = 100;

pub struct Shape {
    pub name: &'static str,
    /// The finding that it has to give.
    pub code: &'static str,
    pub fill: fn(&mut Dump, usize),
}

pub const SHAPES: [Shape; 12] = [
    Shape {
        name: "Selector typos, one namespace",
        code: "selector-value-mismatch",
        fill: |dump, size| dump.each_app(size, false, Dump::selector_typo),
    },
    Shape {
        name: "Selector typos, a namespace each",
        code: "selector-value-mismatch",
        fill: |dump, size| dump.each_app(size, true, Dump::selector_typo),
    },
    Shape {
        name: "Services without pods, one namespace",
        code: "no-pods",
        fill: |dump, size| dump.each_app(size, false, Dump::without_pods),
    },
    Shape {
        name: "Services without pods, a namespace each",
        code: "no-pods",
        fill: |dump, size| dump.each_app(size, true, Dump::without_pods),
    },
    Shape {
        name: "Wrong named ports",
        code: "named-port-missing",
        fill: |dump, size| {
            dump.each_app(size, false, |dump, app| {
                let pods = dump.pods(app, PODS_IN_A_SERVICE, true);
                dump.service(app, &json!({"app": app}), "web");
                dump.publish(app, &pods, true, &json!([]));
            });
        },
    },
    Shape {
        name: "One Service, unready pods",
        code: "pod-not-ready",
        fill: |dump, size| {
            let pods = dump.pods("shop", size, false);
            dump.service("shop", &json!({"app": "shop"}), "http");
            dump.publish("shop", &pods, false, &ports("http"));
        },
    },
    Shape {
        name: "One Service, stale addresses",
        code: "stale-endpoints",
        fill: |dump, size| {
            let pods = dump.pods("shop", size, true);
            let moved: Vec<_> = pods.into_iter().map(|(name, _)| (name, dump.address())).collect();
            dump.service("shop", &json!({"app": "shop"}), "http");
            dump.publish("shop", &moved, true, &ports("http"));
        },
    },
    Shape {
        name: "One Service, unmatched bare pods",
        code: "selector-value-mismatch",
        fill: |dump, size| {
            dump.pods("shop", size, true);
            for pod in dump.items.iter_mut().filter(|item| item["kind"] == "Pod") {
                pod["metadata"]["ownerReferences"].take();
                pod["metadata"]["labels"]["instance"] = pod["metadata"]["name"].clone();
            }
            dump.service("shop", &json!({"app": "shpo"}), "http");
            dump.publish("shop", &[], true, &json!([]));
        },
    },
    Shape {
        name: "Manual Endpoints, wrong port names",
        code: "port-name-mismatch",
        fill: |dump, size| {
            for name in (0..size / 2).map(app_name) {
                dump.service(&name, &Value::Null, "http");
                dump.manual_endpoints(&name, "web");
            }
        },
    },
    Shape {
        name: "Manual Endpoints without their Service",
        code: "endpoints-name-mismatch",
        fill: |dump, size| {
            for name in (0..size / 2).map(app_name) {
                dump.service(&name, &Value::Null, "http");
                dump.manual_endpoints(&format!("{name}-ep"), "http");
            }
        },
    },
    Shape {
        name: "A Service for each pod, none ready",
        code: "pod-not-ready",
        fill: |dump, size| {
            let (first, pods) = (dump.items.len(), dump.pods("shop", size, false));
            for (number, pod) in pods.iter().enumerate() {
                dump.items[first + number]["metadata"]["labels"]["instance"] = json!(pod.0);
                dump.service(&pod.0, &json!({"app": "shop", "instance": pod.0}), "http");
                dump.publish(&pod.0, std::slice::from_ref(pod), false, &ports("http"));
            }
        },
    },
    Shape {
        name: "Manifests with selector typos",
        code: "selector-value-mismatch",
        fill: |dump, size| {
            for name in (0..size / 2).map(app_name) {
                let (metadata, labels) = (json!({"name": name}), json!({"app": name}));
                let template = json!({"metadata": {"labels": labels}, "spec": dump.pod["spec"]});
                let spec = json!({"selector": {"matchLabels": labels}, "template": template});
                dump.items.push(json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}));
                let spec = json!({"selector": {"app": format!("{name}x")}, "ports": [{"port": 8080}]});
                dump.items
                    .push(json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": spec}));
            }
        },
    },
];

/// A pod's name and address.
type Backend = (String, String);

pub struct Dump {
    items: Vec<Value>,
    pod: Value,
    namespace: String,
    addresses: u32,
}

/// Names that are no slips of each other.
fn app_name(number: usize) -> String {
    format!("app-{:08x}", u32::try_from(number + 1).unwrap().wrapping_mul(0x9e37_79b1))
}

fn ports(name: &str) -> Value {
    json!([{"name": name, "port": 8080, "protocol": "TCP"}])
}

impl Dump {
    pub fn of(shape: &Shape, size: usize) -> String {
        let recorded: Value = serde_json::from_str(RECORDED).unwrap();
        let all = |kind: &'static str| {
            recorded["items"].as_array().unwrap().iter().filter(move |item| item["kind"] == kind)
        };
        let mut pod = all("Pod").next().unwrap().clone();
        pod["spec"]["containers"][0]["ports"] = json!([{"name": "http", "containerPort": 8080}]);
        let mut dump =
            Self { items: all("Node").cloned().collect(), pod, namespace: "shop".to_owned(), addresses: 0 };
        (shape.fill)(&mut dump, size);
        format!("{:#}", json!({"apiVersion": "v1", "kind": "List", "items": dump.items}))
    }

    fn each_app(&mut self, size: usize, is_apart: bool, add: fn(&mut Self, &str)) {
        for name in (0..size / PODS_IN_A_SERVICE).map(app_name) {
            if is_apart {
                self.namespace.clone_from(&name);
            }
            add(self, &name);
        }
    }

    fn selector_typo(&mut self, app: &str) {
        self.pods(app, PODS_IN_A_SERVICE, true);
        self.service(app, &json!({"app": format!("{app}x")}), "http");
        self.publish(app, &[], true, &json!([]));
    }

    fn without_pods(&mut self, app: &str) {
        self.pods(app, PODS_IN_A_SERVICE, true);
        let name: String = app.chars().rev().collect();
        let name = format!("gone{name}");
        self.service(&name, &json!({"app": name}), "http");
        self.publish(&name, &[], true, &json!([]));
    }

    fn address(&mut self) -> String {
        self.addresses += 1;
        std::net::Ipv4Addr::from((10 << 24) + self.addresses).to_string()
    }

    fn metadata(&self, name: &str) -> Value {
        json!({"name": name, "namespace": self.namespace, "uid": format!("uid-{name}"), "resourceVersion": "1"})
    }

    fn pods(&mut self, app: &str, count: usize, is_ready: bool) -> Vec<Backend> {
        let add = |number| {
            let (name, address, mut pod) =
                (format!("{app}-7c9d5-{number}"), self.address(), self.pod.clone());
            pod["metadata"] = self.metadata(&name);
            pod["metadata"]["labels"] = json!({"app": app, "pod-template-hash": "7c9d5"});
            pod["metadata"]["ownerReferences"] = json!([
                {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("{app}-7c9d5"), "uid": app, "controller": true}
            ]);
            (pod["status"]["podIP"], pod["status"]["podIPs"]) = (json!(address), json!([{"ip": address}]));
            pod["status"]["containerStatuses"][0]["ready"] = is_ready.into();
            for condition in pod["status"]["conditions"].as_array_mut().unwrap() {
                if !is_ready && (condition["type"] == "Ready" || condition["type"] == "ContainersReady") {
                    condition["status"] = "False".into();
                }
            }
            self.items.push(pod);
            (name, address)
        };
        (0..count).map(add).collect()
    }

    fn service(&mut self, name: &str, selector: &Value, target: &str) {
        let ports = json!([{"name": "http", "port": 80, "protocol": "TCP", "targetPort": target}]);
        let spec = json!({"type": "ClusterIP", "clusterIP": self.address(), "ipFamilies": ["IPv4"], "selector": selector, "ports": ports});
        self.items.push(
            json!({"apiVersion": "v1", "kind": "Service", "metadata": self.metadata(name), "spec": spec}),
        );
    }

    /// As the slice controller does.
    fn publish(&mut self, service: &str, pods: &[Backend], ready: bool, ports: &Value) {
        let empty = pods.is_empty().then_some(pods);
        for (number, pods) in pods.chunks(ADDRESSES_IN_A_SLICE).chain(empty).enumerate() {
            let endpoint = |(name, address): &Backend| {
                let pod = json!({"kind": "Pod", "name": name, "namespace": self.namespace, "uid": format!("uid-{name}")});
                let conditions = json!({"ready": ready, "serving": ready, "terminating": false});
                json!({"addresses": [address], "conditions": conditions, "nodeName": self.pod["spec"]["nodeName"], "targetRef": pod})
            };
            let endpoints: Vec<Value> = pods.iter().map(endpoint).collect();
            let mut metadata = self.metadata(&format!("{service}-{number}"));
            metadata["labels"] = json!({"kubernetes.io/service-name": service, "endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io"});
            metadata["ownerReferences"] = json!([
                {"apiVersion": "v1", "kind": "Service", "name": service, "uid": format!("uid-{service}"), "controller": true}
            ]);
            self.items.push(
                json!({"apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "metadata": metadata,
                                   "addressType": "IPv4", "endpoints": endpoints, "ports": ports}),
            );
        }
    }

    fn manual_endpoints(&mut self, name: &str, port: &str) {
        let subsets = json!([{"addresses": [{"ip": self.address()}], "ports": ports(port)}]);
        self.items.push(json!({"apiVersion": "v1", "kind": "Endpoints", "metadata": self.metadata(name), "subsets": subsets}));
    }
}
