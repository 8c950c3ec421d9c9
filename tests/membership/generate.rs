//! Seeded random Nodes, Pods, Services and hand-made Endpoints, all of which the API accepts.

use fastrand::Rng;
use serde_json::{Value, json};

pub const SERVICES_IN_A_NAMESPACE: usize = 5;

pub struct PodPlan {
    pub object: Value,
    pub status: Value,
    pub deleted: bool,
}

#[derive(Default)]
pub struct Plan {
    pub namespace: String,
    pub pods: Vec<PodPlan>,
    pub services: Vec<Value>,
    pub endpoints: Vec<Value>,
}

/// None has a kubelet. The last two do not count for `Auto` hints.
pub fn nodes() -> Vec<Value> {
    let node = |name: &str, labels: Value, cpu: &str, ready: &str| json!({"metadata": {"name": name, "labels": labels}, "status": {"allocatable": {"cpu": cpu}, "conditions": [{"type": "Ready", "status": ready}]}});
    let zone = "topology.kubernetes.io/zone";
    vec![
        node("a1", json!({zone: "a"}), "2", "True"),
        node("a2", json!({zone: "a"}), "2500m", "True"),
        node("b1", json!({zone: "b"}), "4", "True"),
        node("control", json!({zone: "c", "node-role.kubernetes.io/control-plane": ""}), "8", "True"),
        node("zoneless", json!({}), "4", "False"),
    ]
}

pub struct Generator {
    pub rng: Rng,
    pub minor: u32,
}

impl Generator {
    pub fn namespace(&mut self, number: usize) -> Plan {
        let mut plan = Plan { namespace: format!("ns-{number}"), ..Plan::default() };
        plan.pods = (0..self.rng.u8(0..16)).map(|index| self.pod(index)).collect();
        for index in 0..SERVICES_IN_A_NAMESPACE {
            let service = self.service(index);
            if service["spec"]["selector"].as_object().is_none_or(serde_json::Map::is_empty)
                && self.chance(85)
            {
                plan.endpoints.push(self.endpoints(index));
            }
            plan.services.push(service);
        }
        plan
    }

    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(0..100) < percent
    }

    /// Repeating an option weights it.
    fn pick(&mut self, options: &Value) -> Value {
        self.rng.choice(options.as_array().unwrap()).unwrap().clone()
    }

    fn some(&mut self, options: &Value, percent: u8) -> Vec<Value> {
        options.as_array().unwrap().iter().filter(|_| self.chance(percent)).cloned().collect()
    }

    fn labels(&mut self, app: u8, others: u8) -> Value {
        let mut labels = json!({});
        for (key, percent, values) in [
            ("app", app, json!(["web", "web", "web", "web", "Web"])),
            ("tier", others, json!(["front", "front", ""])),
        ] {
            if self.chance(percent) {
                labels[key] = self.pick(&values);
            }
        }
        labels
    }

    fn container(&mut self, name: &str, percent: u8) -> Value {
        let port = |name: &str, numbers: Value, protocols: Value, own: &mut Self| json!({"name": name, "containerPort": own.pick(&numbers), "protocol": own.pick(&protocols)});
        let ports = json!([
            port("http", json!([8080, 8080, 8081]), json!(["TCP", "TCP", "TCP", "UDP"]), self),
            port("dns", json!([53, 5353]), json!(["UDP", "UDP", "TCP"]), self),
            port("admin", json!([9090]), json!(["TCP", "SCTP"]), self),
        ]);
        json!({"name": name, "image": "none", "ports": self.some(&ports, percent)})
    }

    fn pod(&mut self, index: u8) -> PodPlan {
        let mut spec = json!({
            "nodeName": self.pick(&json!(["a1", "a1", "a1", "a2", "a2", "b1", "b1", "b1", "b1", "b1", "control", "zoneless", "missing"])),
            "containers": [self.container("main", 50), self.container("second", 15)],
            "initContainers": [self.container("init", 40)],
            "hostname": self.pick(&json!([null, format!("host-{index}")])),
            "subdomain": self.pick(&json!([null, "svc-0", "svc-1"])),
        });
        spec["initContainers"][0]["restartPolicy"] = self.pick(&json!([null, "Always"]));
        // Now and then two pods share an address.
        let host = if self.chance(8) { 2 } else { index + 2 };
        let (v4, v6) = (json!({"ip": format!("192.0.2.{host}")}), json!({"ip": format!("2001:db8::{host}")}));
        let spelt_out = json!({"ip": format!("2001:DB8:0:0::{host}")});
        let addresses = self.pick(&json!([
            [v4, v6],
            [v4, v6],
            [v4, v6],
            [v4, v6],
            [v6, v4],
            [v4],
            [v4],
            [v6],
            [v4, spelt_out],
            []
        ]));
        let ready =
            self.pick(&json!(["True", "True", "True", "True", "True", "True", "False", "Unknown", null]));
        let condition = if ready.is_null() {
            json!({"type": "ContainersReady", "status": "True"})
        } else {
            json!({"type": "Ready", "status": ready})
        };
        let phase = if self.chance(80) {
            json!("Running")
        } else {
            self.pick(&json!(["Pending", "Unknown", "Succeeded", "Failed"]))
        };
        PodPlan {
            object: json!({"metadata": {"name": format!("pod-{index}"), "labels": self.labels(90, 60), "finalizers": ["example.com/hold"]}, "spec": spec}),
            status: json!({"phase": phase, "podIP": addresses[0]["ip"], "podIPs": addresses, "conditions": [condition]}),
            deleted: self.chance(15),
        }
    }

    fn service(&mut self, index: usize) -> Value {
        let mut ports = Vec::new();
        for number in 0..self.rng.usize(1..4) {
            ports.push(json!({
                "name": format!("p{number}"),
                "port": 80 + number,
                "protocol": self.pick(&json!(["TCP", "TCP", "TCP", "TCP", "UDP", "SCTP"])),
                "targetPort": self.pick(&json!([null, 8080, 8080, "http", "http", "dns", "admin", "typo"])),
                "appProtocol": self.pick(&json!([null, null, "http"])),
            }));
        }
        if ports.len() == 1 && self.chance(50) {
            ports[0]["name"].take();
        }
        let families = self.pick(&json!([["IPv4"], ["IPv4"], ["IPv6"], ["IPv4", "IPv6"], ["IPv6", "IPv4"]]));
        let distributions = if self.minor >= 34 {
            json!([null, null, "PreferClose", "PreferSameZone", "PreferSameNode"])
        } else {
            json!([null, "PreferClose"])
        };
        let mut spec = json!({
            "selector": self.labels(85, 25),
            "ports": ports,
            "ipFamilyPolicy": if families[1].is_null() { "SingleStack" } else { "RequireDualStack" },
            "ipFamilies": families,
            "publishNotReadyAddresses": self.chance(25),
            "trafficDistribution": self.pick(&distributions),
            "internalTrafficPolicy": self.pick(&json!(["Cluster", "Local"])),
        });
        match self.rng.u8(0..20) {
            0 => {
                spec = json!({"type": "ExternalName", "externalName": "example.com", "selector": spec["selector"]});
            }
            1 => spec["type"] = "NodePort".into(),
            2..=4 => spec["clusterIP"] = "None".into(),
            5 => (spec["clusterIP"], spec["ports"]) = ("None".into(), Value::Null),
            _ => {}
        }
        let (mode, older) =
            ("service.kubernetes.io/topology-mode", "service.kubernetes.io/topology-aware-hints");
        let hinting =
            json!([{mode: "Auto"}, {mode: "auto"}, {older: "Auto"}, {older: "Disabled"}, {mode: "Disabled"}]);
        let annotations = if self.chance(25) { self.pick(&hinting) } else { Value::Null };
        let labels = self.pick(&json!([null, {"team": "a"}, {"kubernetes.io/service-name": "other"}]));
        json!({"metadata": {"name": format!("svc-{index}"), "labels": labels, "annotations": annotations}, "spec": spec})
    }

    fn endpoints(&mut self, index: usize) -> Value {
        let addresses = json!([
            {"ip": "198.51.100.1", "hostname": "one", "nodeName": "a1"}, {"ip": "198.51.100.2"}, {"ip": "198.51.100.3"}, {"ip": "2001:db8:1::1"},
        ]);
        let mut subsets = Vec::new();
        for subset in 0..self.rng.u8(0..4) {
            // Where subsets contradict each other on one port that has an appProtocol, a hash picks the winner.
            let app_protocol = (subset == 0).then_some("dns");
            let ports = json!([{"name": "p0", "port": 5432}, {"name": "other", "port": 53, "protocol": "UDP", "appProtocol": app_protocol}]);
            let (ready, not_ready) = (self.some(&addresses, 50), self.some(&addresses, 25));
            if !ready.is_empty() || !not_ready.is_empty() {
                subsets.push(json!({"addresses": ready, "notReadyAddresses": not_ready, "ports": self.some(&ports, 70)}));
            }
        }
        let labels = self.pick(
            &json!([null, null, null, {"team": "b"}, {"endpointslice.kubernetes.io/skip-mirror": "true"}]),
        );
        let annotations = self.chance(10).then(|| json!({"control-plane.alpha.kubernetes.io/leader": "me"}));
        json!({"metadata": {"name": format!("svc-{index}"), "labels": labels, "annotations": annotations}, "subsets": subsets})
    }
}

/// Around the limit of 1,000: 990 ready pods and 20 that are not, and hand-made Endpoints of 1,100.
pub fn crowded() -> Plan {
    let address = |number: usize| format!("198.18.{}.{}", number / 250, number % 250 + 1);
    let pod = |number: usize| {
        let mut labels = json!({"app": "many"});
        labels["thousand"] = (number < 1000).to_string().into();
        PodPlan {
            object: json!({"metadata": {"name": format!("pod-{number}"), "labels": labels}, "spec": {"nodeName": "a1", "containers": [{"name": "c", "image": "none"}]}}),
            status: json!({"phase": "Running", "podIP": address(number), "conditions": [{"type": "Ready", "status": if number < 990 { "True" } else { "False" }}]}),
            deleted: false,
        }
    };
    let service = |name: &str, selector: Value| json!({"metadata": {"name": name}, "spec": {"selector": selector, "ports": [{"port": 80}]}});
    let list = |numbers: std::ops::Range<usize>| {
        numbers.map(|number| json!({"ip": address(number)})).collect::<Value>()
    };
    Plan {
        namespace: "crowded".to_owned(),
        pods: (0..1010).map(pod).collect(),
        services: vec![
            service("over", json!({"app": "many"})),
            service("exact", json!({"thousand": "true"})),
            service("mirrored", Value::Null),
        ],
        endpoints: vec![
            json!({"metadata": {"name": "mirrored"}, "subsets": [{"addresses": list(200..1100), "notReadyAddresses": list(0..200), "ports": [{"port": 80}]}]}),
        ],
    }
}
