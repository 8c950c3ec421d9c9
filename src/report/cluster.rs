//! The results of the `cluster` commands.

use serde_json::{Value, json};

use super::page::{BAD, BOLD, PLAIN, row};
use super::{Page, Report};
use crate::cluster::{ClusterState, ClusterStatus, Damage, KubectlContext, NodeStatus, Removed, Repaired};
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
            &t!("cluster-target", context = self.status.name.as_deref().unwrap_or_default()),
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
        let state = if self.damage.is_empty() { self.state.to_string() } else { "damaged".to_owned() };
        let state = t!("cluster-state", state);
        let fields = [
            (t!("cluster-label-name"), self.name.as_ref().map(|name| format!("{name} ({state})"))),
            (
                t!("cluster-label-kind"),
                self.kind.map(|kind| {
                    self.engine.map_or(kind.to_owned(), |engine| t!("cluster-on-engine", kind, engine))
                }),
            ),
            (
                t!("cluster-label-image"),
                self.node_image.as_ref().and_then(|image| image.split('@').next()).map(str::to_owned),
            ),
            (t!("cluster-label-context"), self.context.clone()),
            (t!("cluster-label-prefix"), self.namespace_prefix.clone()),
            ("Kubernetes".to_owned(), self.kubernetes.clone()),
            (
                "etcd".to_owned(),
                self.kubernetes.as_ref().map(|_| self.etcd.clone().unwrap_or_else(|| t!("cluster-unknown"))),
            ),
            (t!("cluster-label-families"), Some(families.join(", ")).filter(|text| !text.is_empty())),
            (t!("cluster-label-server"), self.server.clone()),
            ("Kubeconfig".to_owned(), self.kubeconfig.as_ref().map(|path| path.display().to_string())),
        ];
        for (label, value) in fields {
            if let Some(value) = value {
                page.labelled(BOLD, &label, LABEL_WIDTH, &value);
            }
        }
        page.blank();
        let next = match self.state {
            ClusterState::Absent => t!("cluster-next-absent"),
            ClusterState::Stopped => t!("cluster-next-stopped"),
            ClusterState::Deleted | ClusterState::Unfinished => t!("cluster-next-deleted"),
            ClusterState::Running => {
                nodes(&self.nodes, page);
                return damage(&self.damage, self.context.is_some(), page);
            }
        };
        page.paragraph(PLAIN, &next);
    }

    fn json(&self) -> Value {
        json!(self)
    }
}

fn nodes(nodes: &[NodeStatus], page: &mut Page) {
    if nodes.is_empty() {
        return;
    }
    let heads = [&t!("cluster-column-node"), &t!("cluster-column-zone"), &t!("cluster-column-ready")];
    let mut rows = vec![row(BOLD, [heads[0], heads[1], heads[2], "KUBELET"])];
    for node in nodes {
        let (style, ready) = if node.ready { (PLAIN, t!("yes")) } else { (BAD, t!("no")) };
        let kubelet =
            if node.simulated { t!("cluster-kubelet-simulated") } else { t!("cluster-kubelet-real") };
        rows.push(row(style, [&node.name, node.zone.as_deref().unwrap_or("-"), &ready, &kubelet]));
    }
    page.table(&rows);
}

fn damage(all: &[Damage], is_borrowed: bool, page: &mut Page) {
    if all.is_empty() {
        return;
    }
    page.blank();
    for damage in all {
        page.labelled(BAD, "-", 2, &format!("{damage} [{}]", damage.code()));
    }
    page.blank();
    page.paragraph(PLAIN, &if is_borrowed { t!("repair-advice-borrowed") } else { t!("repair-advice") });
}

impl Report for Repaired {
    fn text(&self, page: &mut Page) {
        let name = &self.name;
        let outcome = match &self.remade {
            _ if !self.left.is_empty() => return damage(&self.left, self.is_borrowed, page),
            Some(_) => t!("repair-remade", name),
            None if self.undone.is_empty() => t!("repair-nothing", name),
            None => t!("repair-done", name),
        };
        page.paragraph(PLAIN, &outcome);
    }

    fn json(&self) -> Value {
        json!({"name": self.name, "undone": self.undone, "left": self.left, "remade": self.remade.is_some()})
    }
}

impl Report for Removed {
    fn text(&self, page: &mut Page) {
        let outcome = match (&self.borrowed, &self.name) {
            (Some(context), _) => t!("cluster-released", context),
            (None, Some(name)) => t!("cluster-removed", name),
            (None, None) => t!("cluster-nothing-to-remove"),
        };
        page.paragraph(PLAIN, &outcome);
        if let Some(context) = &self.restored_context {
            page.paragraph(PLAIN, &t!("cluster-context-restored", context));
        }
    }

    fn json(&self) -> Value {
        json!({"removed": self.name, "restoredContext": self.restored_context})
    }
}
