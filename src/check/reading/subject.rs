//! What a part of a question asks about, which tells the kinds and nouns that fit its answer.

use super::lexicon::{CLIENT_NOUNS, PERCENT, SECONDS, is_listed, is_noun};
use crate::task::{Query, Truth};

/// Each kind, and then what kubectl and the briefs also call it.
const KINDS: [&str; 21] = [
    "pod po под 파드 포드",
    "service svc сервис служб 서비스",
    "endpointslice slice слайс срез 슬라이스 엔드포인트슬라이스",
    "endpoints ep эндпоинт эндпойнт 엔드포인트",
    "node узел узл нод 노드",
    "namespace ns неймспейс пространств 네임스페이스",
    "deployment deploy деплоймент 디플로이먼트",
    "statefulset sts 스테이트풀셋",
    "replicaset rs 레플리카셋",
    "daemonset ds 데몬셋",
    "configmap cm 컨피그맵",
    "secret секрет 시크릿",
    "serviceaccount sa",
    "job",
    "cronjob cj",
    "ingress ing",
    "networkpolicy networkpolicies netpol",
    "persistentvolumeclaim pvc",
    "persistentvolume pv",
    "horizontalpodautoscaler hpa",
    "poddisruptionbudget pdb",
];
/// What follows a kind in `deployment.v1.apps`.
const GROUP_WORDS: &str = "v1 v2 core apps batch discovery networking autoscaling policy k8s io";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnswerSubject {
    /// Objects of this kind.
    Object(String),
    PodAddress,
    Port,
    /// A field that may hold anything, an object's name too.
    Field,
    /// No object at all.
    Word,
}

impl AnswerSubject {
    pub fn of(truth: &Truth) -> Self {
        let object = |kind: &str| Self::Object(kind_of(kind).unwrap_or(kind).to_owned());
        match truth {
            Truth::Misplaced { .. } | Truth::CutOff(_) | Truth::ReachedFrom(_) => object("pod"),
            Truth::ChangedSlices(_) => object("endpointslice"),
            Truth::RefusedServices(_) => object("service"),
            Truth::Values(query) | Truth::Count(query) => {
                let (kind, path) = (query.kind.to_lowercase(), query.path.to_string());
                let (field, is_count) = (field(query).to_lowercase(), matches!(truth, Truth::Count(_)));
                match field.as_str() {
                    _ if path == "metadata.name" => object(&kind),
                    _ if is_count => Self::Field,
                    _ if path.ends_with("targetRef.name") => object("pod"),
                    "nodename" => object("node"),
                    "namespace" => object("namespace"),
                    "addresses" | "ip" | "podip" if is_listed(&kind, "pod endpoints endpointslice") => {
                        Self::PodAddress
                    }
                    "port" | "targetport" | "containerport" | "nodeport" | "hostport" => Self::Port,
                    _ => Self::Field,
                }
            }
            _ => Self::Word,
        }
    }

    /// Whether the word is a kind that does not contradict it.
    pub fn takes_kind(&self, word: &str) -> bool {
        match (self, kind_of(word)) {
            (Self::Object(own), Some(kind)) => own == kind,
            // The group of a custom kind can be anything.
            (Self::Object(own), None) if kind_of(own).is_none() && !word.contains('/') => {
                word.split('.').next().is_some_and(|word| is_noun(word, own))
            }
            (Self::PodAddress, Some(kind)) => is_listed(kind, "pod endpoints endpointslice"),
            (Self::Port, _) | (_, None) => false,
            (Self::Field | Self::Word, Some(_)) => true,
        }
    }

    /// Whether this may stand before the slash of `KIND/NAME`.
    pub fn takes_prefix(&self, prefix: &str) -> bool {
        // Only here is `no` short for a node.
        let prefix = if prefix == "no" { "node" } else { prefix };
        match self {
            Self::Word => false,
            Self::Field => self.takes_kind(prefix) || prefix.contains('.'),
            _ => self.takes_kind(prefix),
        }
    }
}

pub(super) fn kind_of(word: &str) -> Option<&'static str> {
    let mut pieces = word.split('.');
    let name = pieces.next().filter(|_| pieces.all(|piece| is_listed(piece, GROUP_WORDS)))?;
    KINDS.iter().find(|names| is_noun(name, names))?.split(' ').next()
}

/// The nouns that only this truth brings: the field that it reads, and that field's unit.
pub(super) fn own_nouns(truth: &Truth) -> String {
    let query = match truth {
        Truth::Values(query) | Truth::Count(query) | Truth::Longest(query) => query,
        Truth::CutOff(_) => return CLIENT_NOUNS.to_owned(),
        _ => return String::new(),
    };
    let field = field(query).to_lowercase();
    let units = [("seconds", SECONDS), ("utilization", PERCENT), ("percent", PERCENT)];
    let unit = units.into_iter().find(|(sign, _)| field.contains(sign)).map_or("", |(_, unit)| unit);
    let short = field.rsplit('/').next().unwrap_or_default();
    format!("{field} {short} {} {unit}", short.strip_suffix('s').unwrap_or_default())
}

/// The last name in its path.
fn field(query: &Query) -> String {
    let path = query.path.to_string();
    let mut rest = path.as_str();
    while let Some((before, inside)) = rest.strip_suffix(']').and_then(|open| open.rsplit_once('[')) {
        if inside.starts_with(['\'', '"']) {
            return inside.trim_matches(['\'', '"']).to_owned();
        }
        rest = before;
    }
    rest.rsplit('.').next().unwrap_or_default().to_owned()
}
