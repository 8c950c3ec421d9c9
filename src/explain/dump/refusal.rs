//! What kubectl would refuse in a manifest: its kind, its `apiVersion`, a key or the type of a value.

use k8s_openapi::api::apps::v1::{DaemonSet, Deployment, ReplicaSet, StatefulSet};
use k8s_openapi::api::batch::v1::{CronJob, Job};
use k8s_openapi::api::core::v1::{Endpoints, Pod, ReplicationController, Service};
use k8s_openapi::api::discovery::v1::EndpointSlice;
use k8s_openapi::api::networking::v1::{Ingress, NetworkPolicy};

use super::lines::Lines;
use super::remark::{FileCode, FileFinding, Place};
use super::strict::{How, Mismatch, Shape, mismatches};
use super::tree::{Field, Tree};
use crate::diagnosis::Severity;
use crate::snapshot::BuiltInKind;
use crate::support::language::t;

/// Keys as old as Kubernetes. Where one is unknown, it is in the wrong place and not new.
const OLD_KEYS: [&str; 20] = [
    "annotations",
    "args",
    "command",
    "containerPort",
    "containers",
    "env",
    "image",
    "labels",
    "livenessProbe",
    "matchLabels",
    "metadata",
    "nodePort",
    "port",
    "ports",
    "readinessProbe",
    "replicas",
    "selector",
    "spec",
    "targetPort",
    "template",
];

struct Refusal<'a> {
    code: FileCode,
    severity: Severity,
    field: &'a Field,
    message: String,
}

pub(super) fn findings(object: &Tree, file: &Place, lines: &mut Lines) -> Vec<FileFinding> {
    let name = object.get("metadata").and_then(|metadata| metadata.get("name")?.text());
    let finding = |Refusal { code, severity, field, message }| FileFinding {
        severity,
        name: name.map(str::to_owned),
        ..FileFinding::error(code, file.at(lines.of(field.address)), message)
    };
    refusals(object, name.unwrap_or("?")).unwrap_or_default().into_iter().map(finding).collect()
}

/// `None` for what is no object of Kubernetes' own.
fn refusals<'a>(object: &'a Tree, name: &str) -> Option<Vec<Refusal<'a>>> {
    let header = |key| object.fields().iter().find(|field| field.key.eq_ignore_ascii_case(key));
    let (kind_field, version_field) = (header("kind")?, header("apiVersion")?);
    let (kind, version) = (kind_field.value.text()?, version_field.value.text()?);
    let group = version.split_once('/').map_or("", |(group, _)| group);
    if group.contains('.') && BuiltInKind::all().all(|own| own.group() != group) {
        return None;
    }
    let only = |code, severity, field, message| Some(vec![Refusal { code, severity, field, message }]);
    let Some(own) = BuiltInKind::all().find(|own| own.kind == kind) else {
        let is_meant = |own: &BuiltInKind| is_slip(kind, own.kind) || BuiltInKind::named(kind) == Some(*own);
        let meant = BuiltInKind::all().filter(|own| own.group() == group).find(is_meant)?.kind;
        return only(
            FileCode::UnknownKind,
            Severity::Error,
            kind_field,
            t!("files-unknown-kind", kind, meant),
        );
    };
    for (field, meant) in [(kind_field, "kind"), (version_field, "apiVersion")] {
        if field.key != meant {
            let message = t!("files-misspelt-field", kind, name, path = field.key, meant);
            return only(FileCode::UnknownField, Severity::Error, field, message);
        }
    }
    let meant = own.api_version;
    if version.contains("alpha") || version.contains("beta") {
        let message = t!("files-old-api-version", kind, name, version, meant);
        return only(FileCode::WrongApiVersion, Severity::Note, version_field, message);
    }
    if version != meant && version != "autoscaling/v1" {
        let message = t!("files-wrong-api-version", kind, name, version, meant);
        return only(FileCode::WrongApiVersion, Severity::Error, version_field, message);
    }
    Some(check_of(kind)?(object).iter().map(|mismatch| refusal(mismatch, kind, name)).collect())
}

/// The kinds on a request's path.
fn check_of(kind: &str) -> Option<fn(&Tree) -> Vec<Mismatch<'_>>> {
    Some(match kind {
        "Service" => mismatches::<Service>,
        "Endpoints" => mismatches::<Endpoints>,
        "EndpointSlice" => mismatches::<EndpointSlice>,
        "Ingress" => mismatches::<Ingress>,
        "NetworkPolicy" => mismatches::<NetworkPolicy>,
        "Pod" => mismatches::<Pod>,
        "Deployment" => mismatches::<Deployment>,
        "StatefulSet" => mismatches::<StatefulSet>,
        "DaemonSet" => mismatches::<DaemonSet>,
        "ReplicaSet" => mismatches::<ReplicaSet>,
        "ReplicationController" => mismatches::<ReplicationController>,
        "Job" => mismatches::<Job>,
        "CronJob" => mismatches::<CronJob>,
        _ => return None,
    })
}

fn refusal<'a>(Mismatch { path, field, how }: &Mismatch<'a>, kind: &str, name: &str) -> Refusal<'a> {
    let (known, beside) = match how {
        How::Unknown { known, beside } => (known, beside),
        How::Wants(shape) => {
            let problem = match shape {
                Shape::Text if matches!(field.value, Tree::Plain(_)) => t!("files-wants-quotes"),
                Shape::Text => t!("files-wants-text"),
                Shape::Number => t!("files-wants-number"),
                Shape::Switch => t!("files-wants-switch"),
                Shape::List => t!("files-wants-list"),
                Shape::Map => t!("files-wants-map"),
            };
            let message = t!("files-wrong-value", kind, name, path, problem);
            return Refusal { code: FileCode::WrongValue, severity: Severity::Error, field, message };
        }
    };
    let key = field.key.as_str();
    // The API grows by plurals, as `clusterIPs` came to `clusterIP`.
    let is_plural_of = |own: &str| key.strip_suffix('s') == Some(own) && matches!(field.value, Tree::List(_));
    let is_meant = |own: &&&str| {
        key.eq_ignore_ascii_case(own)
            || (is_slip(key, own) && beside.field(own).is_none() && !is_plural_of(own))
    };
    let (severity, message) = match known.iter().filter(is_meant).min_by_key(|own| distance(key, own)) {
        Some(meant) => (Severity::Error, t!("files-misspelt-field", kind, name, path, meant)),
        None if OLD_KEYS.contains(&key) => (Severity::Error, t!("files-misplaced-field", kind, name, path)),
        None => (Severity::Note, t!("files-unknown-field", kind, name, path)),
    };
    Refusal { code: FileCode::UnknownField, severity, field, message }
}

fn distance(one: &str, other: &str) -> usize {
    let plain =
        |text: &str| text.chars().filter(|c| !"-_".contains(*c)).take(64).collect::<String>().to_lowercase();
    strsim::osa_distance(&plain(one), &plain(other))
}

/// Short names are near to each other by chance, as `hostIPC` and `hostPID` are.
fn is_slip(written: &str, known: &str) -> bool {
    distance(written, known) <= if known.len() < 10 { usize::from(known.len() > 3) } else { 2 }
}
