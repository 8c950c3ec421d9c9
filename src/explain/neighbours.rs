//! Reduces the objects around a Service to what a diagnosis asks of them, the same way for a cluster and for files.

use std::collections::BTreeSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::Value;

use crate::diagnosis::without_servers;
use crate::snapshot::{Backend, Bearing, Neighbour, Particulars};

pub const GATEWAY_GROUP: &str = "gateway.networking.k8s.io";

/// The endings of custom kinds that configure something, and get no pods of their own.
const PASSIVE: [&str; 24] = [
    "Monitor",
    "Rule",
    "Rules",
    "Policy",
    "Route",
    "Certificate",
    "Issuer",
    "VirtualService",
    "ServiceEntry",
    "Secret",
    "Config",
    "Configuration",
    "Kustomization",
    "Component",
    "Autoscaler",
    "Binding",
    "Definition",
    "Authentication",
    "Middleware",
    "Profile",
    "Class",
    "Template",
    "Dashboard",
    "Proxy",
];

/// `None` for an object that has no bearing. A field of the wrong type is taken as absent.
pub fn neighbour(group: Option<&str>, kind: &str, object: &Value) -> Option<Neighbour> {
    let spec = &object["spec"];
    let role = match (group, kind) {
        (None | Some("networking.k8s.io" | "extensions"), "Ingress") => Bearing::Entrance(of_ingress(spec)),
        (Some(GATEWAY_GROUP), _) if kind.ends_with("Route") => Bearing::Entrance(of_route(object)),
        (None, "ConfigMap") => Bearing::Settings(port_numbers(&object["data"])),
        (None, "Event") if object["reason"] == "FailedCreate" => Bearing::Refusal {
            kind: text(&object["involvedObject"]["kind"])?,
            name: text(&object["involvedObject"]["name"])?,
            message: text(&object["message"])?,
        },
        (_, "Rollout") => scaler(&spec["workloadRef"])?,
        (_, "ScaledObject" | "HTTPScaledObject") => scaler(&spec["scaleTargetRef"])?,
        (Some("flagger.app"), "Canary") => scaler(&spec["targetRef"])?,
        (Some(_), _) if kind.ends_with("NetworkPolicy") => Bearing::PluginPolicy,
        (Some(group), _) if is_custom(group) && !PASSIVE.iter().any(|end| kind.ends_with(end)) => {
            let mut words = BTreeSet::from([kind.to_lowercase()]);
            words.extend(text(&object["metadata"]["name"]));
            each_field(spec, &mut |key, value| {
                let labels = value.as_object().filter(|_| key == "labels" || key == "podLabels");
                words.extend(labels.into_iter().flat_map(|labels| labels.values()).filter_map(text));
            });
            Bearing::Operated(words)
        }
        _ => return None,
    };
    let field = |name: &str| text(&object["metadata"][name]);
    let metadata = ObjectMeta {
        name: Some(field("name")?),
        namespace: field("namespace"),
        uid: field("uid"),
        resource_version: field("resourceVersion"),
        ..ObjectMeta::default()
    };
    Some(Neighbour { kind: kind.to_owned(), metadata, role })
}

/// Where a workload of this kind keeps the template of its pods.
pub fn template_pointer(kind: &str) -> &'static str {
    if kind == "CronJob" { "/spec/jobTemplate/spec/template" } else { "/spec/template" }
}

pub fn particulars(workload: &Value) -> Particulars {
    let (spec, status) = (&workload["spec"], &workload["status"]);
    let mut config_maps = Vec::new();
    each_field(spec, &mut |key, value| {
        if matches!(key, "configMap" | "configMapRef" | "configMapKeyRef") {
            config_maps.extend(text(&value["name"]));
        }
    });
    config_maps.sort();
    config_maps.dedup();
    let holding = |name: &str| {
        items(&status["conditions"])
            .find(|condition| condition["type"] == name && condition["status"] == "True")
    };
    let ready = status["readyReplicas"].as_i64().or(status["numberReady"].as_i64());
    Particulars {
        service_name: text(&spec["serviceName"]),
        first_ordinal: spec["ordinals"]["start"].as_i64().unwrap_or_default(),
        config_maps,
        failure: holding("ReplicaFailure").and_then(|condition| text(&condition["message"])),
        has_ready_pods: status.get("observedGeneration").map(|_| ready.is_some_and(|ready| ready > 0)),
        is_at_rest: spec["suspend"] == true || holding("Complete").or_else(|| holding("Failed")).is_some(),
    }
}

/// Those in a text that could be a port of its reader.
pub fn numbers_in(text: &str) -> BTreeSet<u16> {
    let text = without_servers(text);
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| word.len() > 1).filter_map(|word| word.parse().ok()).collect()
}

/// Files give the numbers, and a cluster the texts.
fn port_numbers(data: &Value) -> BTreeSet<u16> {
    let texts = data.as_object().into_iter().flat_map(|data| data.values()).filter_map(Value::as_str);
    let numbers = items(data).filter_map(|number| u16::try_from(number.as_u64()?).ok());
    texts.flat_map(numbers_in).chain(numbers).collect()
}

fn is_custom(group: &str) -> bool {
    group.contains('.') && (group == GATEWAY_GROUP || !group.ends_with(".k8s.io"))
}

fn scaler(target: &Value) -> Option<Bearing> {
    let kind = text(&target["kind"]).unwrap_or_else(|| "Deployment".to_owned());
    Some(Bearing::Scaler { kind, name: text(&target["name"])? })
}

fn of_ingress(spec: &Value) -> Vec<Backend> {
    let of_rules = items(&spec["rules"]).enumerate().flat_map(|(rule, own)| {
        let paths = items(&own["http"]["paths"]).enumerate();
        paths.map(move |(path, own)| (format!("rules/{rule}/http/paths/{path}/backend"), &own["backend"]))
    });
    let backend = |(path, own): (String, &Value)| {
        let (service, port, pointer) = match own.get("service") {
            Some(service) => (
                &service["name"],
                port(&service["port"]["number"]).or_else(|| port(&service["port"]["name"])),
                Some(format!("/spec/{path}/service/port")),
            ),
            None => (&own["serviceName"], port(&own["servicePort"]), None),
        };
        Some(Backend { namespace: None, service: text(service)?, port, pointer, rejection: None })
    };
    let defaults = ["defaultBackend", "backend"].map(|key| (key.to_owned(), &spec[key]));
    defaults.into_iter().chain(of_rules).filter_map(backend).collect()
}

fn of_route(route: &Value) -> Vec<Backend> {
    // One Gateway that takes the route is enough.
    let denied = |name: &str| {
        let reason = |parent: &Value| {
            let denial =
                items(&parent["conditions"]).find(|own| own["type"] == name && own["status"] == "False")?;
            text(&denial["reason"])
        };
        items(&route["status"]["parents"]).map(reason).collect::<Option<Vec<_>>>()?.pop()
    };
    let (unaccepted, unpermitted) =
        (denied("Accepted"), denied("ResolvedRefs").filter(|reason| reason == "RefNotPermitted"));
    let references = items(&route["spec"]["rules"]).enumerate().flat_map(|(rule, own)| {
        items(&own["backendRefs"]).enumerate().map(move |(position, own)| (rule, position, own))
    });
    let is_a_service = |own: &Value| {
        own["kind"].as_str().is_none_or(|kind| kind == "Service")
            && own["group"].as_str().is_none_or(|group| group.is_empty() || group == "core")
    };
    let backend = |(rule, position, own): (usize, usize, &Value)| {
        let namespace = text(&own["namespace"]).filter(|named| route["metadata"]["namespace"] != **named);
        Some(Backend {
            service: text(&own["name"]).filter(|_| is_a_service(own))?,
            port: port(&own["port"]),
            pointer: Some(format!("/spec/rules/{rule}/backendRefs/{position}/port")),
            rejection: unaccepted.clone().or_else(|| unpermitted.clone().filter(|_| namespace.is_some())),
            namespace,
        })
    };
    references.filter_map(backend).collect()
}

fn port(value: &Value) -> Option<IntOrString> {
    let number = value.as_i64().and_then(|number| number.try_into().ok());
    number.map(IntOrString::Int).or_else(|| text(value).map(IntOrString::String))
}

fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn each_field(value: &Value, visit: &mut impl FnMut(&str, &Value)) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        visit(key, inner);
        each_field(inner, visit);
    }
    for item in items(value) {
        each_field(item, visit);
    }
}
