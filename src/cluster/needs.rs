//! Whether a cluster has what a task needs.

use k8s_openapi::api::core::v1::{Node, Service, ServicePort, ServiceSpec};
use kube::api::{ObjectMeta, PostParams};

use super::provider::Provider;
use super::record::ClusterRecord;
use super::unmet::{Need, NeedError};
use super::{Cluster, paths, simulation};
use crate::kube::{Api, failure};
use crate::snapshot::{is_fleet, is_simulated, is_worker};
use crate::support::error::Result;
use crate::support::files::Lock;
use crate::support::home::Home;
use crate::support::language::{phrase, t};
use crate::support::store;
use crate::task::{Needs, Outside, Task};

/// What the home's cluster offers, as far as its record tells. The cluster is not asked.
pub struct Offer(Provider);

impl Offer {
    pub fn of(home: &Home) -> Option<Self> {
        let record: ClusterRecord = store::peek(&paths::folder(home).join(paths::RECORD))?;
        record.made.then_some(Self(record.provider))
    }

    /// Only `start` can tell more, such as how many nodes there are.
    pub fn rules_out(offer: Option<&Self>, needs: &Needs) -> bool {
        match offer.map(|own| &own.0) {
            _ if !needs.outside.is_empty() => true,
            Some(Provider::Embedded(own)) => {
                needs.real_nodes || needs.kubernetes.is_some_and(|oldest| own.kubernetes < oldest)
            }
            Some(Provider::Existing(_)) => needs.changes_nodes(),
            Some(Provider::Kind(_)) | None => false,
        }
    }
}

pub fn require_nothing_outside(task: &Task) -> Result<()> {
    let need = match task.spec.needs.outside.first() {
        None => return Ok(()),
        Some(Outside::Download) => t!("need-outside-download"),
        Some(Outside::NodeShell) => t!("need-outside-node"),
        Some(Outside::Engine) => t!("need-outside-engine"),
    };
    Err(NeedError::NeedsOutside { task: task.id.clone(), need }.into())
}

impl Cluster {
    /// Refuses a task that this cluster cannot carry, and adds what can be added.
    pub async fn provide(&self, task: &Task, _held: &Lock) -> Result<()> {
        let needs = &task.spec.needs;
        self.require_its_sort(task).await?;
        if let Some(need) = self.lacks(needs).await? {
            return Err(NeedError::UnmetNeed { task: task.id.clone(), need }.into());
        }
        if needs.many_pods {
            ClusterRecord { has_fleet: true, ..self.record.clone() }.save(&self.home)?;
            simulation::register_fleet_node(&self.api).await?;
            simulation::ensure_running(&paths::folder(&self.home))?;
        }
        Ok(())
    }

    /// What no clearing of other tasks would change.
    pub async fn require_its_sort(&self, task: &Task) -> Result<()> {
        let needs = &task.spec.needs;
        require_nothing_outside(task)?;
        let need = if self.is_borrowed() && needs.node_shell {
            Need::NodeShell
        } else if self.is_borrowed() && needs.whole_cluster {
            Need::WholeCluster
        } else if needs.real_nodes && !self.has_kubelets().await? {
            return Err(NeedError::NeedsRealNodes { task: task.id.clone() }.into());
        } else if self.is_borrowed() && needs.changes_nodes() {
            Need::ChangeNodes
        } else if let Some(oldest) = needs.kubernetes.filter(|oldest| self.api.version < *oldest) {
            Need::Release(oldest)
        } else if needs.whole_cluster && self.has_kubelets().await? {
            return task.require_consent_to_real_nodes();
        } else {
            return Ok(());
        };
        Err(NeedError::UnmetNeed { task: task.id.clone(), need }.into())
    }

    /// Tells whether it has what a task needs that shares it with others. Two address families are not taken for granted.
    pub async fn offers(&self) -> Result<impl Fn(&Needs) -> bool + use<>> {
        let mut nodes: Vec<Node> = Api::list(self.api.all()).await?;
        nodes.retain(|node| !is_fleet(node));
        let version = self.api.version;
        Ok(move |needs: &Needs| {
            (!needs.real_nodes || !nodes.iter().all(is_simulated))
                && needs.kubernetes.is_none_or(|oldest| version >= oldest)
                && needs.nodes <= nodes.len()
                && needs.workers <= nodes.iter().filter(|node| is_worker(node)).count()
                && !needs.dual_stack
        })
    }

    /// Takes away what [`Self::provide`] added, once no task has a fleet on it.
    pub async fn retire_fleet(&self) -> Result<()> {
        if self.is_borrowed() { Ok(()) } else { simulation::remove_fleet_node(&self.api).await }
    }

    /// False where every node is simulated.
    pub async fn has_kubelets(&self) -> Result<bool> {
        Ok(!Api::list(self.api.all::<Node>()).await?.iter().all(is_simulated))
    }

    async fn lacks(&self, needs: &Needs) -> Result<Option<Need>> {
        let nodes: Vec<Node> =
            if needs.nodes > 1 || needs.workers > 0 { Api::list(self.api.all()).await? } else { Vec::new() };
        Ok(if needs.nodes > 1 && nodes.iter().filter(|node| !is_fleet(node)).count() < needs.nodes {
            Some(Need::Nodes(needs.nodes))
        } else if nodes.iter().filter(|node| is_worker(node)).count() < needs.workers {
            Some(Need::Workers(needs.workers))
        } else {
            None
        })
    }

    /// This one can only be asked in a namespace that exists.
    pub async fn require_families(&self, task: &Task, namespace: &str) -> Result<()> {
        if task.spec.needs.dual_stack && !self.is_dual_stack(namespace).await? {
            return Err(NeedError::UnmetNeed { task: task.id.clone(), need: Need::DualStack }.into());
        }
        Ok(())
    }

    /// Asks for a dual-stack Service without making it.
    async fn is_dual_stack(&self, namespace: &str) -> Result<bool> {
        let service = Service {
            metadata: ObjectMeta { generate_name: Some("dual-stack-".to_owned()), ..ObjectMeta::default() },
            spec: Some(ServiceSpec {
                ip_family_policy: Some("RequireDualStack".to_owned()),
                ports: Some(vec![ServicePort { port: 80, ..ServicePort::default() }]),
                ..ServiceSpec::default()
            }),
            status: None,
        };
        let (action, dry_run) =
            (&phrase!("request-families"), PostParams { dry_run: true, field_manager: None });
        match Api::attempt(action, self.api.within(namespace).create(&dry_run, &service)).await? {
            Ok(_) => Ok(true),
            Err(refused) if refused.is_invalid() => Ok(false),
            Err(refused) => Err(failure(action, &refused)),
        }
    }
}
