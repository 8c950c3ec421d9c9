//! Changes to Nodes, which no namespace takes with it, and their undoing.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Node, Taint};
use kube::api::{Patch, PatchParams};
use serde_json::json;

use super::client::TaskClient;
use crate::cluster::{Need, NeedError};
use crate::kube::{Api, failure};
use crate::model::apply::difference;
use crate::snapshot::{Object, is_fleet};
use crate::support::error::Result;
use crate::support::language::phrase;
use crate::task::{Action, TaintSetting};

/// `None` for a label that is not there.
pub type LabelValues = BTreeMap<String, Option<String>>;
/// By key; none for a key that no taint has.
pub type Taints = BTreeMap<String, Vec<Taint>>;

/// What Nodes were before a task, by name.
#[derive(Clone, Debug, Default)]
pub struct NodeUndo {
    /// Only the keys that the start sets, since other tasks may be under way on the same Nodes.
    pub labels: BTreeMap<String, LabelValues>,
    pub taints: BTreeMap<String, Taints>,
    /// For a task run that has a throwaway cluster to itself: all labels, annotations, taints and cordons.
    pub whole: Option<Vec<Node>>,
}

impl NodeUndo {
    /// Notes what every node has now for the keys that the start sets, unless that is known.
    pub async fn claim(&mut self, task_client: TaskClient<'_>) -> Result<()> {
        let (mut labels, mut taints) = (Vec::new(), Vec::new());
        for action in task_client.task.spec.start.iter().filter(|_| !task_client.cluster.is_borrowed()) {
            match action {
                Action::LabelNodes { labels: own, .. } => labels.extend(own.keys().cloned()),
                Action::TaintNodes { taints: own, .. } => taints.extend(own.keys().cloned()),
                _ => {}
            }
        }
        if labels.is_empty() && taints.is_empty() {
            return Ok(());
        }
        let (labels, taints) = task_client.fill(&(labels, taints)).await?;
        for node in Api::list(task_client.api.all::<Node>()).await? {
            for key in &labels {
                let known = self.labels.entry(node.name().to_owned()).or_default();
                known.entry(key.clone()).or_insert_with(|| node.label(key).map(str::to_owned));
            }
            for key in &taints {
                let own = node.spec.iter().flat_map(|spec| spec.taints.iter().flatten());
                let known = self.taints.entry(node.name().to_owned()).or_default();
                known
                    .entry(key.clone())
                    .or_insert_with(|| own.filter(|own| own.key == *key).cloned().collect());
            }
        }
        Ok(())
    }

    pub async fn restore(&self, api: &Api) -> Result<()> {
        if self.labels.is_empty() && self.taints.is_empty() && self.whole.is_none() {
            return Ok(());
        }
        for node in Api::list(api.all::<Node>()).await? {
            change(api, node, |node| self.put_back(node)).await?;
        }
        Ok(())
    }

    fn put_back(&self, node: &mut Node) {
        let name = node.name().to_owned();
        self.labels.get(&name).into_iter().for_each(|labels| set_labels(node, labels));
        self.taints.get(&name).into_iter().for_each(|taints| set_taints(node, taints));
        if let Some(then) = self.whole.iter().flatten().find(|then| then.name() == name) {
            node.metadata.labels.clone_from(&then.metadata.labels);
            node.metadata.annotations.clone_from(&then.metadata.annotations);
            let (spec, then) = (node.spec.get_or_insert_default(), then.spec.clone().unwrap_or_default());
            (spec.taints, spec.unschedulable) = (then.taints, then.unschedulable);
        }
    }
}

/// One node, or all.
pub async fn label(
    task_client: TaskClient<'_>,
    writer: &Api,
    name: Option<&str>,
    labels: &LabelValues,
) -> Result<()> {
    change_each(task_client, writer, name, |node| Need::NodeLabels { node }, |node| set_labels(node, labels))
        .await
}

pub async fn taint(
    task_client: TaskClient<'_>,
    writer: &Api,
    name: Option<&str>,
    settings: &BTreeMap<String, Option<TaintSetting>>,
) -> Result<()> {
    let taint = |key: &String, TaintSetting { value, effect }: &TaintSetting| Taint {
        key: key.clone(),
        value: value.clone(),
        effect: effect.to_string(),
        time_added: None,
    };
    let taints =
        settings.iter().map(|(key, own)| (key.clone(), own.iter().map(|own| taint(key, own)).collect()));
    let taints: Taints = taints.collect();
    change_each(task_client, writer, name, |node| Need::NodeTaints { node }, |node| set_taints(node, &taints))
        .await
}

async fn change_each(
    task_client: TaskClient<'_>,
    writer: &Api,
    name: Option<&str>,
    need: fn(String) -> Need,
    edit: impl Fn(&mut Node),
) -> Result<()> {
    for node in Api::list(task_client.api.all::<Node>()).await? {
        let mut edited = node.clone();
        edit(&mut edited);
        if name.map_or(!is_fleet(&node), |name| name == node.name()) && edited != node {
            if task_client.cluster.is_borrowed() {
                let need = need(node.name().to_owned());
                return Err(NeedError::UnmetNeed { task: task_client.task.id.clone(), need }.into());
            }
            change(writer, node, &edit).await?;
        }
    }
    Ok(())
}

fn set_labels(node: &mut Node, labels: &LabelValues) {
    let all = node.metadata.labels.get_or_insert_default();
    all.retain(|key, _| !labels.contains_key(key));
    all.extend(labels.iter().filter_map(|(key, value)| Some((key.clone(), value.clone()?))));
}

fn set_taints(node: &mut Node, taints: &Taints) {
    let spec = node.spec.get_or_insert_default();
    let mut all = spec.taints.take().unwrap_or_default();
    for (key, wanted) in taints {
        if !all.iter().filter(|own| own.key == *key).eq(wanted) {
            all.retain(|own| own.key != *key);
            all.extend(wanted.iter().cloned());
        }
    }
    spec.taints = Some(all).filter(|all| !all.is_empty());
}

async fn change(api: &Api, mut node: Node, edit: impl Fn(&mut Node)) -> Result<()> {
    let (nodes, name) = (api.all::<Node>(), node.name().to_owned());
    let action = phrase!("request-change", kind = "Node", name);
    loop {
        let before = json!(node);
        edit(&mut node);
        let mut patch = difference(&before, &json!(node));
        if patch == json!({}) {
            return Ok(());
        }
        // Taints are written as one list, to which controllers add.
        if patch["spec"].get("taints").is_some() {
            patch["metadata"]["resourceVersion"] = json!(node.metadata.resource_version);
        }
        match Api::attempt(&action, nodes.patch(&name, &PatchParams::default(), &Patch::Merge(patch))).await?
        {
            Err(refused) if refused.is_conflict() => node = Api::call(&action, nodes.get(&name)).await?,
            Err(refused) if !refused.is_not_found() => return Err(failure(&action, &refused)),
            _ => return Ok(()),
        }
    }
}
