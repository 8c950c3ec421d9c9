//! A task run that learners take in turn: each is let in under a quota, and nothing of theirs is left for the next.

use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::{Event, ResourceQuota};
use kube::api::{DeleteParams, DynamicObject};
use serde_json::{Map, json};

use super::baseline::{Baseline, SIDE_BY_SIDE, grants, inventory};
use super::client::{NamespaceClient, TaskClient};
use super::cluster_wide;
use super::possible_kinds::possible_kinds;
use super::sweep::remove;
use super::task_run::{Custody, TaskRun};
use crate::cluster::{LearnerAccount, QUOTA};
use crate::kube::{Api, Resource};
use crate::snapshot::Object;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::time::Deadline;

const SECURITY: [(&str, &str); 1] = [("pod-security.kubernetes.io/enforce", "baseline")];
/// Of each kind, a learner may have this many more than twice what the start makes.
const SPARE_OBJECTS: usize = 50;
const SPARE_IN_A_FLEET: usize = 1000;
const QUOTA_LIMIT: Duration = Duration::from_secs(45);
/// A policy goes on refusing for up to a second after it is deleted.
const ADMISSION_LAG: Duration = Duration::from_millis(1500);
const UNBINDING_LIMIT: Duration = Duration::from_secs(15);

impl TaskRun<'_> {
    /// For a task run that is graded. It comes before [`Self::set_up`].
    pub async fn take_into_custody(&mut self) -> Result<()> {
        if self.has_the_cluster() {
            return Ok(());
        }
        let kinds = possible_kinds(&self.task, self.cluster.catalog().await?)?;
        let labels = if self.task.breaches_walls().is_none() { &SECURITY[..] } else { &[] };
        let earlier = self.writable().await?.into_iter().filter_map(|(_, own)| own.metadata.uid).collect();
        self.custody = Some(Custody { kinds, labels, earlier, is_tainted: false });
        if self.task.changes_nodes() { self.guard_nodes().await } else { Ok(()) }
    }

    /// Every cluster-wide object of the kinds that a learner may write. On somebody else's cluster they may write none.
    async fn writable(&self) -> Result<Vec<(Resource, DynamicObject)>> {
        let kinds = self.task.written_cluster_kinds().into_iter().filter(|_| !self.cluster.is_borrowed());
        cluster_wide::list(&self.cluster.api, kinds).await
    }

    /// Whatever labels a learner has given them. The task has the cluster to itself, and its next start makes its own again.
    pub async fn remove_cluster_wide(&self) -> Result<()> {
        let Some(custody) = &self.custody else { return Ok(()) };
        let mut has_removed_a_rule = false;
        for (resource, object) in self.writable().await? {
            if object.metadata.uid.as_ref().is_some_and(|uid| !custody.earlier.contains(uid)) {
                cluster_wide::remove(self.task_client().namespace_client(), &resource, object).await?;
                has_removed_a_rule |= resource.api_version().starts_with("admissionregistration.");
            }
        }
        if has_removed_a_rule {
            tokio::time::sleep(ADMISSION_LAG).await;
        }
        Ok(())
    }

    /// From now on the next learner gets new pods, whatever these look like.
    pub fn taint(&mut self) {
        self.custody.iter_mut().for_each(|custody| custody.is_tainted = true);
    }

    pub async fn admit(&mut self, enters_pods: bool) -> Result<LearnerAccount> {
        if enters_pods {
            self.taint();
        }
        let limits = self
            .namespace_clients()
            .map(|own| self.limit(own, self.attempt.footprint.baseline(own.namespace)));
        let pass = self.cluster.issue_pass(&self.task, &self.namespaces, enters_pods);
        Ok(tokio::try_join!(try_join_all(limits), pass)?.1)
    }

    /// Takes back every permission that was given in its namespaces.
    pub async fn dismiss(&self, pass: Option<&LearnerAccount>) -> Result<()> {
        for namespace_client in self.namespace_clients() {
            let all = grants(namespace_client, self.cluster.catalog().await?).await?;
            try_join_all(all.iter().map(|item| remove(namespace_client, item))).await?;
        }
        self.unbind().await?;
        if let Some(pass) = pass {
            self.cluster.void_pass(pass).await?;
        }
        // Until the authorizer had caught up, a pod of the learner's could bind its account again.
        let mut deadline = Deadline::after(UNBINDING_LIMIT);
        while self.unbind().await? {
            if !deadline.pause().await {
                let advice = t!("advice-roles-return");
                return Err(Error::Timeout { what: t!("awaited-rights-end"), advice });
            }
        }
        Ok(())
    }

    /// Deletes the roles and bindings that a learner has made or touched. Whether there were any.
    async fn unbind(&self) -> Result<bool> {
        let Some(custody) = self.custody.as_ref().filter(|_| self.task.changes_rights()) else {
            return Ok(false);
        };
        let (kinds, mut has_found) =
            (custody.kinds.only(|own| matches!(own.kind(), "Role" | "RoleBinding")), false);
        for namespace_client in self.namespace_clients() {
            let baseline = self.attempt.footprint.baseline(namespace_client.namespace);
            let (mut all, labelled) =
                tokio::try_join!(inventory(namespace_client, &kinds), grants(namespace_client, &kinds))?;
            all.retain(|item| baseline.objects.get(item.uid()) != Some(&baseline.digest(item)));
            // A learner can put our label on their own.
            all.extend(labelled);
            try_join_all(all.iter().map(|item| remove(namespace_client, item))).await?;
            has_found |= !all.is_empty();
        }
        Ok(has_found)
    }

    /// The start again, after [`Self::dismiss`]. It keeps only what nobody has touched.
    pub async fn hand_over(&mut self) -> Result<()> {
        if self.has_the_cluster() {
            return self.set_up().await;
        }
        if self.custody.as_mut().is_some_and(|custody| std::mem::take(&mut custody.is_tainted)) {
            self.attempt.footprint.keep_nothing();
        }
        self.prepare().await?;
        let cleared = self.clear().await?;
        for namespace_client in self.namespace_clients() {
            let is_kept = |kind: &str, name: &str| {
                cleared.kept.contains(&[namespace_client.namespace, kind, name].map(str::to_owned))
            };
            // Only now, or a Deployment of a thousand pods would make them.
            tokio::try_join!(lift_quota(namespace_client), forget_events(namespace_client, is_kept))?;
        }
        self.fill(cleared).await
    }

    /// What [`Self::hand_over`] does besides, for a namespace that has been emptied.
    pub async fn tidy_namespaces(&self) -> Result<()> {
        for namespace_client in self.namespace_clients() {
            tokio::try_join!(lift_quota(namespace_client), forget_events(namespace_client, |_, _| false))?;
        }
        Ok(())
    }

    fn namespace_clients(&self) -> impl Iterator<Item = NamespaceClient<'_>> {
        self.task
            .lasting(&self.namespaces)
            .map(|namespace| TaskClient { namespace, ..self.task_client() }.namespace_client())
    }

    /// It counts objects only. One on memory would need a default limit, which would change the task's own pods.
    async fn limit(&self, namespace_client: NamespaceClient<'_>, baseline: &Baseline) -> Result<()> {
        let spare = if self.task.spec.needs.many_pods { SPARE_IN_A_FLEET } else { SPARE_OBJECTS };
        let kinds = self.custody.iter().flat_map(|custody| &custody.kinds.resources);
        let mut hard: Map<_, _> = kinds
            .map(|resource| {
                let made = baseline.counts.get(&resource.full_name()).copied().unwrap_or_default();
                (format!("count/{}", resource.full_name()), json!((2 * made + spare).to_string()))
            })
            .collect();
        if self.cluster.is_borrowed() {
            hard.insert("services.loadbalancers".to_owned(), json!("0"));
        }
        let wanted = hard.len();
        self.cluster.set_quota(namespace_client.namespace, hard).await?;
        // Until its controller has counted, a quota refuses everything.
        let (quotas, mut deadline) = (
            namespace_client.api.within::<ResourceQuota>(namespace_client.namespace),
            Deadline::after(QUOTA_LIMIT),
        );
        let counted =
            |quota: ResourceQuota| quota.status.and_then(|status| status.used).map(|used| used.len());
        while counted(Api::call(&phrase!("request-read-quota"), quotas.get(QUOTA)).await?) != Some(wanted) {
            if !deadline.pause().await {
                let advice = t!("advice-quota-controller");
                return Err(Error::Timeout { what: t!("awaited-quota"), advice });
            }
        }
        Ok(())
    }
}

async fn lift_quota(namespace_client: NamespaceClient<'_>) -> Result<()> {
    let quotas = namespace_client.api.within::<ResourceQuota>(namespace_client.namespace);
    Api::call_if_there(&phrase!("request-lift-quota"), quotas.delete(QUOTA, &DeleteParams::default()))
        .await
        .map(drop)
}

/// They would tell the next learner what the last one did.
async fn forget_events(
    namespace_client: NamespaceClient<'_>,
    is_kept: impl Fn(&str, &str) -> bool,
) -> Result<()> {
    let events = namespace_client.api.within::<Event>(namespace_client.namespace);
    let is_stale = |event: &&Event| {
        let about = &event.involved_object;
        !is_kept(about.kind.as_deref().unwrap_or_default(), about.name.as_deref().unwrap_or_default())
    };
    let forget = async |event: &Event| {
        Api::call_if_there(
            &phrase!("request-delete-event"),
            events.delete(event.name(), &DeleteParams::default()),
        )
        .await
        .map(drop)
    };
    let all = Api::list(events.clone()).await?;
    stream::iter(all.iter().filter(is_stale)).map(forget).buffer_unordered(SIDE_BY_SIDE).try_collect().await
}
