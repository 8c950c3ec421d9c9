//! Performs an action, for a start, a fix or a drill.

use std::path::Path;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;
use kube::api::{DeleteParams, DynamicObject, PatchParams, PostParams};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::{TaskClient, post_params};
use super::{nodes, ownership, wait};
use crate::check::script::telling_line;
use crate::cluster::{Need, NeedError};
use crate::kube::{Api, Resource, failure, is_permission};
use crate::model::workload::{Workload, WorkloadRef};
use crate::snapshot::{BuiltInKind, Object};
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::task::{Action, Exec, NodeCommand, ObjectRef, Patch, PatchKind, Values};

pub(super) const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";

/// Who acts. It looks at the cluster through `task_client`, and changes it through `writer`.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub task_client: TaskClient<'a>,
    pub writer: &'a Api,
    /// The writer's, for a program that acts in its place. By default, the cluster's own.
    pub kubeconfig: Option<&'a Path>,
    /// Variables that keep these values, whatever the cluster shows by now.
    pub known: &'a Values,
    /// It has only a learner's rights, and takes no for an answer as kubectl does.
    pub is_a_fix: bool,
}

impl<'a> From<TaskClient<'a>> for Actor<'a> {
    fn from(task_client: TaskClient<'a>) -> Self {
        static NOTHING: Values = Values::new();
        Self { task_client, writer: task_client.api, kubeconfig: None, known: &NOTHING, is_a_fix: false }
    }
}

#[derive(Debug)]
pub enum Performed {
    /// With what a command printed.
    Done(String),
    /// The cluster works, and the answer is no: a budget holds the pod, the command failed, the workload is not there.
    Refused(String),
}

/// Fills in the action's variables, too.
pub async fn perform(actor: Actor<'_>, action: &Action) -> Result<Performed> {
    let (task_client, ends_a_namespace) =
        (actor.task_client, !actor.is_a_fix && action.deletes_other_namespace());
    // The name of a file is what consent was given for.
    let action = if action.file().is_some() { action.clone() } else { actor.fill(action).await? };
    // A variable may have stood for anything.
    if let Some((problem, _)) = task_client.task.tool_problem(&action) {
        return Ok(Performed::Refused(format!("an action {problem}")));
    }
    match action {
        Action::Apply(path) => {
            for manifest in task_client.task.manifests(&path)? {
                actor.apply(&manifest).await?;
            }
        }
        Action::Patch(patch) => actor.patch(&patch).await?,
        Action::Delete(object) if ends_a_namespace => {
            let other = TaskClient { namespace: &object.name, ..task_client };
            other.namespace_client().delete().await?;
        }
        Action::Delete(object) => {
            let (action, params) = (
                phrase!("request-delete", kind = object.kind, name = object.name),
                DeleteParams::background(),
            );
            Api::call_if_there(&action, actor.all_of(&object).await?.delete(&object.name, &params)).await?;
        }
        Action::LabelNodes { node, labels } => {
            nodes::label(task_client, actor.writer, node.as_deref(), &labels).await?;
        }
        Action::TaintNodes { node, taints } => {
            nodes::taint(task_client, actor.writer, node.as_deref(), &taints).await?;
        }
        Action::Wait(wait) => drop(wait::until(task_client, &wait, None).await?),
        Action::Roll(workload) => return actor.roll(&workload).await,
        Action::Evict(target) => return actor.evict(&target).await,
        Action::Exec(exec) => return actor.exec(&exec).await,
        Action::OnNode(wanted) => return on_node(task_client, &wanted).await,
        Action::Script(script) => {
            let ran = Box::pin(task_client.run_script(&script)).await?;
            return Ok(if ran.has_succeeded || script.may_fail {
                Performed::Done(ran.lines.into_iter().map(|line| line + "\n").collect())
            } else {
                Performed::Refused(telling_line(&ran.lines))
            });
        }
        Action::Helm(_) => return Box::pin(actor.helm(&action.helm_words())).await,
        Action::Kustomize(folder) => return Box::pin(actor.kustomize(&folder)).await,
        Action::Copy { from, to } => {
            task_client.working_copy.copy(task_client.task, task_client.namespaces, &from, &to)?;
        }
    }
    Ok(Performed::Done(String::new()))
}

impl Actor<'_> {
    pub async fn fill<T: Serialize + DeserializeOwned>(&self, value: &T) -> Result<T> {
        self.task_client.fill_knowing(value, self.known).await
    }

    async fn all_of(&self, object: &ObjectRef) -> Result<kube::Api<DynamicObject>> {
        let known = BuiltInKind::named(&object.kind);
        if let Some(known) = known.filter(|known| self.is_a_fix && !known.is_namespaced) {
            return Ok(Resource::from(known).within(self.writer, ""));
        }
        if let Some(known) = known.filter(|known| known.can_be_owned()) {
            let (objects, action) = (
                Resource::from(known).within(self.writer, ""),
                phrase!("request-read", kind = object.kind, name = object.name),
            );
            if let Some(found) = Api::call_if_there(&action, objects.get(&object.name)).await? {
                ownership::require_ours(self.task_client, known.kind, &found)?;
            }
            return Ok(objects);
        }
        Ok(self
            .task_client
            .resource(None, &object.kind)
            .await?
            .within(self.writer, self.task_client.namespace))
    }

    async fn patch(&self, Patch { object, kind, body }: &Patch) -> Result<()> {
        let params = PatchParams { field_manager: post_params().field_manager, ..PatchParams::default() };
        let path = self.all_of(object).await?.resource_url().to_owned();
        let format = http::HeaderValue::from_static(match kind {
            PatchKind::Merge => "application/merge-patch+json",
            PatchKind::Strategic => "application/strategic-merge-patch+json",
            PatchKind::Json => "application/json-patch+json",
        });
        let send = async {
            let request =
                kube::core::Request::new(path).patch(&object.name, &params, &kube::api::Patch::Merge(body));
            let mut request = request.map_err(kube::Error::BuildRequest)?;
            request.headers_mut().insert(http::header::CONTENT_TYPE, format);
            self.writer.client.request::<Value>(request).await
        };
        Api::call(&phrase!("request-patch", kind = object.kind, name = object.name), send).await.map(drop)
    }

    async fn roll(&self, reference: &WorkloadRef) -> Result<Performed> {
        let snapshot = self.task_client.snapshot().await?;
        match Workload::find(reference, self.task_client.namespace, &snapshot) {
            None => return Ok(Performed::Refused(t!("refused-absent", workload = reference.to_string()))),
            Some(workload) if workload.paused => {
                return Ok(Performed::Refused(t!("refused-paused", workload = reference.to_string())));
            }
            Some(_) => {}
        }
        let metadata = json!({"annotations": {RESTARTED_AT: Timestamp::now().to_string()}});
        self.patch(&Patch {
            object: ObjectRef { kind: reference.kind.to_string(), name: reference.name.clone() },
            kind: PatchKind::Merge,
            body: json!({"spec": {"template": {"metadata": metadata}}}),
        })
        .await?;
        Ok(Performed::Done(String::new()))
    }

    async fn evict(&self, target: &WorkloadRef) -> Result<Performed> {
        let snapshot = self.task_client.snapshot().await?;
        let Some(pod) = Workload::first_pod(target, self.task_client.namespace, &snapshot) else {
            return Ok(no_pod(target));
        };
        let (pods, action) =
            (self.writer.within::<Pod>(pod.namespace()), phrase!("request-evict", pod = pod.name()));
        let eviction =
            json!({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod.name()}});
        let send = async {
            let request = kube::core::Request::new(pods.resource_url()).create_subresource(
                "eviction",
                pod.name(),
                &PostParams::default(),
                eviction.to_string().into_bytes(),
            );
            // The usual client takes a budget's 429 for a busy server, and asks again.
            self.writer.once().request::<Value>(request.map_err(kube::Error::BuildRequest)?).await
        };
        match Api::attempt(&action, send).await? {
            Ok(_) => Ok(Performed::Done(String::new())),
            Err(refused)
                if is_permission(&refused)
                    || (refused.code >= 500 && !refused.message.contains("Budget")) =>
            {
                Err(failure(&action, &refused))
            }
            Err(refused) => Ok(Performed::Refused(refused.message)),
        }
    }

    async fn exec(&self, Exec { target, container, command }: &Exec) -> Result<Performed> {
        let snapshot = self.task_client.snapshot().await?;
        let Some(pod) = Workload::first_pod(target, self.task_client.namespace, &snapshot) else {
            return Ok(no_pod(target));
        };
        if snapshot.is_on_simulated_node(pod) {
            let need = Need::Kubelet { target: target.to_string() };
            return Err(NeedError::UnmetNeed { task: self.task_client.task.id.clone(), need }.into());
        }
        let words: Vec<&str> = command.iter().map(String::as_str).collect();
        match self.writer.exec_in(pod, container.as_deref(), &words).await {
            Ok(ran) if ran.succeeded => Ok(Performed::Done(ran.stdout)),
            Ok(ran) => {
                Ok(Performed::Refused(t!("refused-command", pod = pod.name(), detail = ran.stderr.trim())))
            }
            Err(detail) => {
                Err(Error::ClusterUnavailable { action: t!("request-exec", pod = pod.name()), detail })
            }
        }
    }
}

async fn on_node(
    task_client: TaskClient<'_>,
    NodeCommand { node, command }: &NodeCommand,
) -> Result<Performed> {
    // Nothing would undo it.
    if !task_client.cluster.is_broken_for(&task_client.namespaces.slot) {
        return Ok(Performed::Refused(t!("refused-no-checkpoint")));
    }
    match task_client.cluster.run_on_node(node, command).await {
        Ok(ran) if ran.succeeded => Ok(Performed::Done(ran.stdout)),
        Ok(ran) => Ok(Performed::Refused(t!("refused-node-command", node, detail = ran.stderr.trim()))),
        Err(detail) => Err(Error::ClusterUnavailable { action: t!("request-node-command", node), detail }),
    }
}

fn no_pod(target: &WorkloadRef) -> Performed {
    Performed::Refused(t!("refused-no-pod", workload = target.to_string()))
}
