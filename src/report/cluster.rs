//! The results of the `cluster` commands.

use serde_json::{Value, json};

use super::page::{BAD, BOLD, PLAIN, row};
use super::{Page, Report};
use crate::cluster::{ClusterState, ClusterStatus, KubectlContext, Removed};
use crate::support::language::t;
use crate::support::meter::Meter;

const LABEL_WIDTH: usize = 13;

pub struct Up {
    pub status: ClusterStatus,
    pub pointing: KubectlContext,
}

pub(super) fn say_where_kubectl_points(pointing: &KubectlContext, target: &str, meter: &Meter) {
    match pointing {
        KubectlContext::Here { file, earlier: Some(earlier) } => {
            meter.note(&t!("pointing-here-instead", target, file = file.display(), earlier));
        }
        KubectlContext::Here { file, earlier: None } => {
            meter.note(&t!("pointing-here", target, file = file.display()));
        }
        KubectlContext::Elsewhere { why } => meter.warn(&t!("pointing-elsewhere", why)),
    }
}

impl Report for Up {
    fn remarks(&self, meter: &Meter) {
        say_where_kubectl_points(
            &self.pointing,
            &format!("context {}", self.status.name.as_deref().unwrap_or_default()),
            meter,
        );
    }

    fn text(&self, page: &mut Page) {
        self.status.text(page);
    }

    fn json(&self) -> Value {
        self.status.json()
    }
}

impl Report for ClusterStatus {
    fn text(&self, page: &mut Page) {
        let families: Vec<String> = self.ip_families.iter().map(ToString::to_string).collect();
        let fields = [
            ("Cluster", self.name.as_ref().map(|name| format!("{name} ({})", self.state))),
            (
                "Kind",
                self.kind
                    .map(|kind| self.engine.map_or(kind.to_owned(), |engine| format!("{kind} on {engine}"))),
            ),
            (
                "Node image",
                self.node_image.as_ref().and_then(|image| image.split('@').next()).map(str::to_owned),
            ),
            ("Context", self.context.clone()),
            ("Prefix", self.namespace_prefix.clone()),
            ("Kubernetes", self.kubernetes.clone()),
            (
                "etcd",
                self.kubernetes.as_ref().map(|_| self.etcd.clone().unwrap_or_else(|| "unknown".to_owned())),
            ),
            ("IP families", Some(families.join(", ")).filter(|text| !text.is_empty())),
            ("Server", self.server.clone()),
            ("Kubeconfig", self.kubeconfig.as_ref().map(|path| path.display().to_string())),
        ];
        for (label, value) in fields {
            if let Some(value) = value {
                page.labelled(BOLD, label, LABEL_WIDTH, &value);
            }
        }
        page.blank();
        let next = match self.state {
            ClusterState::Absent => "There is no practice cluster. `k8s-practice cluster up` makes one.",
            ClusterState::Stopped => {
                "Your work is kept. `k8s-practice cluster up` starts it again, as does any command that needs it."
            }
            ClusterState::Deleted | ClusterState::Unfinished => "`k8s-practice cluster up` makes a new one.",
            ClusterState::Running => {
                let mut rows = vec![row(BOLD, ["NODE", "ZONE", "READY", "KUBELET"])];
                rows.extend(self.nodes.iter().map(|node| {
                    let (style, ready) = if node.ready { (PLAIN, "yes") } else { (BAD, "no") };
                    (
                        style,
                        [
                            node.name.as_str(),
                            node.zone.as_deref().unwrap_or("-"),
                            ready,
                            if node.simulated { "simulated" } else { "real" },
                        ]
                        .map(str::to_owned)
                        .to_vec(),
                    )
                }));
                return page.table(&rows);
            }
        };
        page.paragraph(PLAIN, next);
    }

    fn json(&self) -> Value {
        json!(self)
    }
}

impl Report for Removed {
    fn text(&self, page: &mut Page) {
        let outcome = match (&self.borrowed, &self.name) {
            (Some(context), _) => format!("k8s-practice no longer uses the cluster of context {context}."),
            (None, Some(name)) => format!("Cluster {name} and its context are gone."),
            (None, None) => "There is no practice cluster.".to_owned(),
        };
        page.paragraph(PLAIN, &outcome);
        if let Some(context) = &self.restored_context {
            page.paragraph(PLAIN, &format!("kubectl uses context {context} again."));
        }
    }

    fn json(&self) -> Value {
        json!({"removed": self.name, "restoredContext": self.restored_context})
    }
}
