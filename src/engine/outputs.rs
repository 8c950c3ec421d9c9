//! Runs the commands whose output a rule observes.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Pod;
use serde_json::json;

use super::baseline::SIDE_BY_SIDE;
use super::client::TaskClient;
use crate::check::Read;
use crate::model::workload::Workload;
use crate::snapshot::{Object, Outputs, PodExt, Snapshot};
use crate::task::{Exec, NodeCommand, Values, Variables};

impl TaskClient<'_> {
    /// Nothing is run in a workload that is still on its way, since no rule would see it.
    pub(super) async fn outputs(&self, snapshot: &Snapshot, reads: &BTreeSet<Read>) -> Outputs {
        // Before its step has begun, a check still has its variables.
        let variables = Variables { namespaces: self.namespaces, snapshot, known: &Values::new() };
        let (mut in_pods, mut on_nodes) = (Vec::new(), Vec::new());
        for read in reads {
            match read {
                Read::Exec(wanted) => {
                    let wanted = variables.fill(wanted).unwrap_or_else(|_| wanted.clone());
                    in_pods.extend(self.ready_pods(&wanted, snapshot).map(|pod| (wanted.clone(), pod)));
                }
                Read::OnNode(wanted) if self.task.spec.needs.node_shell => {
                    on_nodes.push(variables.fill(wanted).unwrap_or_else(|_| wanted.clone()));
                }
                _ => {}
            }
        }
        let in_pod = async |(wanted, pod): (Exec, &Pod)| {
            let words: Vec<&str> = wanted.command.iter().map(String::as_str).collect();
            let ran = self.api.exec_in(pod, wanted.container.as_deref(), &words).await;
            let seen = |exit, output: &str| json!({"pod": pod.name(), "node": pod.node_name(), "exit": exit, "output": output});
            (wanted.key(pod.uid()), ran.map(|ran| seen(ran.code, ran.stdout.trim())))
        };
        let on_node = async |wanted: NodeCommand| {
            let ran = self.cluster.run_on_node(&wanted.node, &wanted.command).await;
            let seen = |exit, output: &str| json!({"node": wanted.node, "exit": exit, "output": output});
            (wanted.key(), ran.map(|ran| seen(ran.code, ran.stdout.trim())))
        };
        let (mut all, rest): (Outputs, Outputs) = tokio::join!(
            stream::iter(in_pods).map(in_pod).buffer_unordered(SIDE_BY_SIDE).collect(),
            stream::iter(on_nodes).map(on_node).buffer_unordered(SIDE_BY_SIDE).collect()
        );
        all.extend(rest);
        all
    }

    fn ready_pods<'s>(&self, wanted: &Exec, snapshot: &'s Snapshot) -> impl Iterator<Item = &'s Pod> {
        let found =
            self.namespaces.all().filter_map(|namespace| Workload::find(&wanted.target, namespace, snapshot));
        let is_ready = |pod: &&Pod| pod.is_ready() && !snapshot.is_on_simulated_node(pod);
        found
            .filter(move |own| own.is_rolled_out() && own.current.iter().all(is_ready))
            .flat_map(|own| own.current)
    }
}
