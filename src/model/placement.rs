//! On which nodes a pod could be scheduled, as far as its spec and the Nodes decide that.

use std::collections::BTreeSet;
use std::fmt;

use k8s_openapi::api::core::v1::{
    Container, Node, NodeSelector, NodeSelectorRequirement, NodeSelectorTerm, Pod, PodSpec, Toleration,
    Volume,
};

use super::membership::selects;
use crate::snapshot::{Object, PodExt, all_containers, or_empty};

/// A controller taints a cordoned Node so, and a pod that tolerates it ignores the cordon.
const CORDON_TAINT: &str = "node.kubernetes.io/unschedulable";
/// Of the taints that follow a Node's conditions.
const HEALTH_PREFIXES: [&str; 2] = ["node.kubernetes.io/", "node.cloudprovider.kubernetes.io/"];

/// What keeps a pod off one node. First what the pod asks for, and then what the node does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle<'a> {
    NodeName,
    NodeSelector,
    NodeAffinity,
    Taint(Taint<'a>),
    Cordon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Taint<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub effect: &'a str,
}

/// What also decides where a pod goes, and is not worked out here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "camelCase")]
pub enum Unmodelled {
    PodAffinity,
    /// Its own, or that of a pod beside it.
    PodAntiAffinity,
    TopologySpreadConstraints,
    Resources,
    Volumes,
    HostPort,
    SchedulingGates,
    SchedulerName,
    RuntimeClassName,
}

#[derive(Clone, Debug)]
pub struct Placement<'a> {
    /// Each node with all its obstacles, in their order.
    pub nodes: Vec<(&'a Node, Vec<Obstacle<'a>>)>,
    /// Unless this is empty, a node without obstacles may still not take the pod.
    pub unmodelled: BTreeSet<Unmodelled>,
}

impl<'a> Placement<'a> {
    /// `neighbours` are the pods that are known to be in the cluster.
    pub fn of(spec: &PodSpec, nodes: &'a [Node], neighbours: &[Pod]) -> Self {
        let nodes = nodes.iter().map(|node| (node, obstacles(spec, node))).collect();
        Self { nodes, unmodelled: unmodelled(spec, neighbours) }
    }

    /// The names of the nodes that have no obstacle of those that count.
    pub fn allowed(&self, counts: impl Fn(&Obstacle<'a>) -> bool) -> Vec<&'a str> {
        let free = self.nodes.iter().filter(|(_, obstacles)| !obstacles.iter().any(&counts));
        free.map(|(node, _)| node.name()).collect()
    }

    /// Whether the pod itself rules a node out.
    pub fn is_choosy(&self) -> bool {
        self.nodes.iter().flat_map(|(_, obstacles)| obstacles).any(|own| *own <= Obstacle::NodeAffinity)
    }
}

impl Obstacle<'_> {
    /// It goes when the node is well again.
    pub fn is_ill_health(&self) -> bool {
        matches!(self, Self::Taint(taint) if HEALTH_PREFIXES.iter().any(|own| taint.key.starts_with(own)))
    }

    /// Neither a node's health nor its maintenance.
    pub fn lasts(&self) -> bool {
        !self.is_ill_health() && *self != Self::Cordon
    }
}

impl Unmodelled {
    /// The others can only rule more nodes out.
    pub fn may_lift_obstacles(self) -> bool {
        matches!(self, Self::SchedulerName | Self::RuntimeClassName)
    }
}

/// As `kubectl taint` takes it.
impl fmt::Display for Taint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{}:{}",
            self.key,
            if self.value.is_empty() { "" } else { "=" },
            self.value,
            self.effect
        )
    }
}

/// A pod with a `nodeName` meets no scheduler, but its kubelet still asks for the labels and minds `NoExecute`.
pub fn obstacles<'a>(spec: &PodSpec, node: &'a Node) -> Vec<Obstacle<'a>> {
    let named = spec.node_name.as_deref().filter(|name| !name.is_empty());
    let repels = |taint: &Taint| {
        (taint.effect == "NoExecute" || taint.effect == "NoSchedule" && named.is_none())
            && !spec.tolerations.iter().flatten().any(|own| tolerates(own, taint))
    };
    let taints = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten()).map(|own| Taint {
        key: &own.key,
        value: own.value.as_deref().unwrap_or_default(),
        effect: &own.effect,
    });
    let is_cordoned = node.spec.as_ref().is_some_and(|spec| spec.unschedulable == Some(true));
    let cordon = is_cordoned.then_some(Taint { key: CORDON_TAINT, value: "", effect: "NoSchedule" });
    // A cordon's taint outlasts it until the node controller looks, and so counts as one of health.
    let of_taints = (taints.chain(cordon).filter(repels)).map(|taint| {
        if is_cordoned && taint.key == CORDON_TAINT { Obstacle::Cordon } else { Obstacle::Taint(taint) }
    });
    let fits = |all: &NodeSelector| all.node_selector_terms.iter().any(|term| term_fits(term, node));
    let of_pod = [
        (Obstacle::NodeName, named.is_none_or(|name| name == node.name())),
        (Obstacle::NodeSelector, selects(or_empty(spec.node_selector.as_ref()), node.labels())),
        (Obstacle::NodeAffinity, required_affinity(spec).is_none_or(fits)),
    ];
    let unmet = of_pod.into_iter().filter_map(|(obstacle, is_met)| (!is_met).then_some(obstacle));
    unmet.chain(of_taints).collect::<BTreeSet<_>>().into_iter().collect()
}

fn required_affinity(spec: &PodSpec) -> Option<&NodeSelector> {
    spec.affinity
        .as_ref()?
        .node_affinity
        .as_ref()?
        .required_during_scheduling_ignored_during_execution
        .as_ref()
}

/// A term that asks for nothing fits no node.
fn term_fits(term: &NodeSelectorTerm, node: &Node) -> bool {
    let of_labels = term.match_expressions.iter().flatten().map(|own| is_met(own, node.label(&own.key)));
    // The API takes no other field than the name.
    let of_fields = term.match_fields.iter().flatten().map(|own| is_met(own, Some(node.name())));
    of_labels.chain(of_fields).reduce(|one, other| one && other).unwrap_or(false)
}

fn is_met(requirement: &NodeSelectorRequirement, found: Option<&str>) -> bool {
    let values = requirement.values.as_deref().unwrap_or_default();
    let is_listed = found.is_some_and(|found| values.iter().any(|own| own == found));
    let number = |text: &str| text.parse::<i64>().ok().filter(|_| !text.starts_with(['+', '-']));
    let numbers = || Some((number(found?)?, number(values.first()?)?));
    match requirement.operator.as_str() {
        "In" => is_listed,
        "NotIn" => !is_listed,
        "Exists" => found.is_some(),
        "DoesNotExist" => found.is_none(),
        "Gt" => numbers().is_some_and(|(own, bound)| own > bound),
        "Lt" => numbers().is_some_and(|(own, bound)| own < bound),
        _ => false,
    }
}

fn tolerates(toleration: &Toleration, taint: &Taint) -> bool {
    let [key, operator, value, effect] =
        [&toleration.key, &toleration.operator, &toleration.value, &toleration.effect]
            .map(|field| field.as_deref().unwrap_or_default());
    (key.is_empty() || key == taint.key)
        && (effect.is_empty() || effect == taint.effect)
        && (operator == "Exists" || matches!(operator, "" | "Equal") && value == taint.value)
}

fn unmodelled(spec: &PodSpec, neighbours: &[Pod]) -> BTreeSet<Unmodelled> {
    fn any<T>(list: Option<&Vec<T>>) -> bool {
        list.is_some_and(|list| !list.is_empty())
    }
    let repels = |spec: &PodSpec| {
        let own = spec.affinity.as_ref().and_then(|all| all.pod_anti_affinity.as_ref());
        any(own.and_then(|own| own.required_during_scheduling_ignored_during_execution.as_ref()))
    };
    let drawn_to = spec.affinity.as_ref().and_then(|all| all.pod_affinity.as_ref());
    let drawn_to = drawn_to.and_then(|own| own.required_during_scheduling_ignored_during_execution.as_ref());
    let mut beside = neighbours.iter().filter(|pod| !pod.is_finished()).filter_map(|pod| pod.spec.as_ref());
    let mut spread = spec.topology_spread_constraints.iter().flatten();
    let mut resources = all_containers(spec).flat_map(|own| &own.resources).chain(&spec.resources);
    let needs_room =
        resources.any(|own| [&own.requests, &own.limits].into_iter().flatten().any(|all| !all.is_empty()));
    let takes_a_port = |container: &Container| {
        let mut ports = container.ports.iter().flatten();
        ports.any(|port| port.host_port > Some(0) || spec.host_network == Some(true))
    };
    let is_anywhere = |own: &Volume| {
        own.empty_dir.is_some()
            || own.config_map.is_some()
            || own.secret.is_some()
            || own.downward_api.is_some()
            || own.projected.is_some()
            || own.host_path.is_some()
    };
    let scheduler = spec.scheduler_name.as_deref().unwrap_or_default();
    [
        (Unmodelled::PodAffinity, any(drawn_to)),
        (Unmodelled::PodAntiAffinity, repels(spec) || beside.any(repels)),
        (Unmodelled::TopologySpreadConstraints, spread.any(|own| own.when_unsatisfiable != "ScheduleAnyway")),
        (Unmodelled::Resources, needs_room || any(spec.resource_claims.as_ref())),
        (Unmodelled::Volumes, !spec.volumes.iter().flatten().all(is_anywhere)),
        (Unmodelled::HostPort, all_containers(spec).any(takes_a_port)),
        (Unmodelled::SchedulingGates, any(spec.scheduling_gates.as_ref())),
        (Unmodelled::SchedulerName, !matches!(scheduler, "" | "default-scheduler")),
        (Unmodelled::RuntimeClassName, spec.runtime_class_name.is_some()),
    ]
    .into_iter()
    .filter_map(|(what, applies)| applies.then_some(what))
    .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Obstacle::{Cordon, NodeAffinity, NodeName, NodeSelector};
    use super::{Node, Obstacle, Placement, PodSpec, Taint, obstacles};

    fn spec(mut fields: Value) -> PodSpec {
        fields.as_object_mut().unwrap().entry("containers").or_insert(json!([]));
        serde_json::from_value(fields).unwrap()
    }

    fn terms(terms: &Value) -> Value {
        let required =
            json!({"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}});
        json!({"nodeName": "a", "affinity": {"nodeAffinity": required}})
    }

    #[test]
    fn each_obstacle_is_named() {
        let node: Node = serde_json::from_value(json!({
            "metadata": {"name": "a", "labels": {"disk": "ssd"}},
            "spec": {"unschedulable": true, "taints": [
                {"key": "gpu", "value": "yes", "effect": "NoSchedule"},
                {"key": "old", "effect": "PreferNoSchedule"},
                {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"},
            ]},
        }))
        .unwrap();
        let gpu = Obstacle::Taint(Taint { key: "gpu", value: "yes", effect: "NoSchedule" });
        let (ssd, pci) =
            (json!({"key": "disk", "operator": "Exists"}), json!({"key": "pci", "operator": "Exists"}));
        for (fields, wanted) in [
            (json!({}), vec![gpu, Cordon]),
            (json!({"nodeSelector": {"disk": "hdd"}}), vec![NodeSelector, gpu, Cordon]),
            (json!({"tolerations": [{"key": "gpu", "value": "yes"}]}), vec![Cordon]),
            (json!({"tolerations": [{"operator": "Exists", "effect": "NoExecute"}]}), vec![gpu, Cordon]),
            (json!({"tolerations": [{"operator": "Exists"}]}), vec![]),
            (json!({"nodeName": "a"}), vec![]),
            (json!({"nodeName": "b"}), vec![NodeName]),
            (terms(&json!([{"matchExpressions": [pci]}, {"matchExpressions": [ssd]}])), vec![]),
            (terms(&json!([{"matchExpressions": [pci, ssd]}])), vec![NodeAffinity]),
            (terms(&json!([{}])), vec![NodeAffinity]),
        ] {
            assert_eq!(obstacles(&spec(fields.clone()), &node), wanted, "{fields}");
        }
    }

    #[test]
    fn the_taint_of_a_lifted_cordon_goes_by_itself() {
        let taints = json!([{"key": super::CORDON_TAINT, "effect": "NoSchedule"}]);
        let node: Node = serde_json::from_value(json!({"spec": {"taints": taints}})).unwrap();
        let found = obstacles(&spec(json!({})), &node);
        assert_eq!(found.iter().map(Obstacle::is_ill_health).collect::<Vec<_>>(), [true]);
    }

    #[test]
    fn what_is_not_modelled_is_named() {
        let apart = json!({"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "zone"}]});
        let spread = |rule| json!([{"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": rule}]);
        let second = |more: Value| json!({"containers": [{"name": "a"}, more]});
        for (fields, wanted) in [
            (second(json!({"name": "b", "resources": {}, "ports": [{"containerPort": 80}]})), ""),
            (second(json!({"name": "b", "resources": {"limits": {"cpu": "1"}}})), "resources"),
            (second(json!({"name": "b", "ports": [{"containerPort": 80, "hostPort": 80}]})), "hostPort"),
            (json!({"affinity": {"podAffinity": apart}}), "podAffinity"),
            (json!({"affinity": {"podAntiAffinity": apart}}), "podAntiAffinity"),
            (json!({"topologySpreadConstraints": spread("ScheduleAnyway")}), ""),
            (json!({"topologySpreadConstraints": spread("DoNotSchedule")}), "topologySpreadConstraints"),
            (json!({"volumes": [{"name": "a", "persistentVolumeClaim": {"claimName": "a"}}]}), "volumes"),
            (json!({"schedulerName": "mine"}), "schedulerName"),
        ] {
            let found = Placement::of(&spec(fields.clone()), &[], &[]).unmodelled;
            assert_eq!(found.iter().map(ToString::to_string).collect::<String>(), wanted, "{fields}");
        }
        let neighbour = super::Pod {
            spec: Some(spec(json!({"affinity": {"podAntiAffinity": apart}}))),
            ..super::Pod::default()
        };
        assert!(!Placement::of(&spec(json!({})), &[], &[neighbour]).unmodelled.is_empty());
    }
}
