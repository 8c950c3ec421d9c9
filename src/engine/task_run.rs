//! One go at a task on a cluster: its start, and its steps one after another. It stores nothing.

use std::collections::BTreeSet;
use std::path::Path;

use k8s_openapi::api::core::v1::Namespace;

use super::act::Actor;
use super::baseline::{Baseline, NamespaceState, inventory};
use super::client::{LazySandbox, TaskClient};
use super::cluster_wide::ClusterObject;
use super::drill_log::DrillLog;
use super::footprint::OwnedNamespace;
use super::judge::Judge;
use super::observe::Observations;
use super::sweep::{Kept, sweep};
use super::{Attempt, Stage, WorkingCopy, health, namespace, setup};
use crate::check;
use crate::cluster::{Cluster, Grant};
use crate::kube::{Api, Catalog};
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::language::t;
use crate::support::meter::Meter;
use crate::support::text::is_dns_label;
use crate::task::{Action, Check, Namespaces, Permission, Task, Values};

pub struct TaskRun<'a> {
    /// As it was drawn.
    pub task: Task,
    pub namespaces: Namespaces,
    pub attempt: Attempt,
    pub cluster: &'a Cluster,
    meter: &'a Meter,
    pub custody: Option<Custody>,
    pub working_copy: WorkingCopy,
    pub sandbox: LazySandbox,
}

/// Of a run that learners take in turn.
pub struct Custody {
    /// The only kinds that can be in its namespaces. Listing all takes over a hundred requests.
    pub kinds: Catalog,
    pub labels: &'static [(&'static str, &'static str)],
    /// The UIDs of the cluster-wide objects that were there first, of the kinds that a learner may write.
    pub earlier: BTreeSet<String>,
    /// Something may have changed that no field shows.
    pub is_tainted: bool,
}

/// Its namespaces, with only what was untouched in them.
pub struct Cleared {
    pub kept: Kept,
    states: Vec<NamespaceState>,
}

impl<'a> TaskRun<'a> {
    /// Nothing is on the cluster until [`Self::set_up`].
    pub fn new(cluster: &'a Cluster, task: Task, namespace: &str, meter: &'a Meter) -> Self {
        Self::resume(cluster, task, Attempt::new(cluster.id(), namespace), meter)
    }

    pub fn resume(cluster: &'a Cluster, task: Task, attempt: Attempt, meter: &'a Meter) -> Self {
        Self {
            namespaces: Namespaces::new(attempt.namespace(), &task.spec.needs)
                .with_domain_of(&attempt.facts.values),
            task,
            attempt,
            cluster,
            meter,
            custody: None,
            working_copy: WorkingCopy::default(),
            sandbox: LazySandbox::default(),
        }
    }

    /// The last one, once the task is complete.
    pub fn step(&self) -> usize {
        self.attempt.step(&self.task).unwrap_or_default()
    }

    pub fn is_complete(&self) -> bool {
        self.attempt.stage == Stage::Complete
    }

    /// Its checkpoint then takes the place of a footprint, and no namespace is made for it.
    pub fn has_the_cluster(&self) -> bool {
        self.task.spec.needs.whole_cluster
    }

    /// Those that are made for it.
    fn own_namespaces(&self) -> impl Iterator<Item = &str> {
        self.namespaces.all().filter(|_| !self.has_the_cluster())
    }

    /// For a task run that has the cluster to itself: [`Self::set_up`] and [`Self::remove`] undo all that is done to the
    /// Nodes' labels, taints and cordons from now on. Otherwise they undo only what the start sets.
    pub async fn guard_nodes(&mut self) -> Result<()> {
        if !self.cluster.is_borrowed() && !self.has_the_cluster() {
            self.attempt.footprint.nodes.whole = Some(Api::list(self.cluster.api.all()).await?);
        }
        Ok(())
    }

    /// The broken state, new or again.
    pub async fn set_up(&mut self) -> Result<()> {
        self.prepare().await?;
        self.play().await
    }

    /// Changes nothing on the cluster, and leaves the attempt as it has to be stored before anything is.
    pub async fn prepare(&mut self) -> Result<()> {
        self.task.require_consent_to_start()?;
        if let Some(long) = self.namespaces.all().find(|name| !is_dns_label(name)) {
            return Err(Error::Usage(t!("usage-long-namespace", long)));
        }
        let mut footprint = self.attempt.footprint.clone();
        if self.has_the_cluster() {
            Box::pin(self.task_client().require_programs()).await?;
        } else {
            Box::pin(footprint.claim(self.task_client())).await?;
        }
        let (attempt, seed) = (&mut self.attempt, self.task.deal.as_ref().map(|deal| deal.seed));
        attempt.footprint = footprint;
        attempt.writes = self.task.spec.permissions.iter().flat_map(Permission::writes).collect();
        attempt.variant = self.task.variant;
        attempt.number += 1;
        attempt.parked.clear();
        attempt.drills = DrillLog::default();
        (attempt.stage, attempt.seed, attempt.hints, attempt.has_fleet) =
            (Stage::SettingUp, seed, 0, self.task.spec.needs.many_pods);
        Ok(())
    }

    pub async fn play(&mut self) -> Result<()> {
        let cleared = self.clear().await?;
        self.fill(cleared).await
    }

    async fn kinds(&self) -> Result<&Catalog> {
        match &self.custody {
            Some(custody) => Ok(&custody.kinds),
            None => self.cluster.catalog().await,
        }
    }

    pub async fn clear(&self) -> Result<Cleared> {
        let (task_client, all) = (self.task_client(), self.cluster.catalog().await?);
        let labels = self.custody.as_ref().map_or(&[][..], |custody| custody.labels);
        let (footprint, reviewed) = (&self.attempt.footprint, self.review().await?);
        // First, or a pod that the sweep has made again would be scheduled by the learner's label.
        footprint.restore(self.cluster, self.meter).await?;
        let (mut kept, mut states) = (Kept::new(), Vec::new());
        for (name, found) in self.namespaces.all().zip(reviewed) {
            let earlier = footprint.baseline(name);
            let task_client = TaskClient { namespace: name, ..task_client };
            let ensured = namespace::ensure(task_client, found, labels, earlier, all).await?;
            self.cluster.require_families(&self.task, name).await?;
            if !ensured.is_new {
                kept.extend(
                    sweep(task_client.namespace_client(), self.kinds().await?, earlier, Some(task_client))
                        .await?,
                );
            }
            states.push(ensured.state);
        }
        Ok(Cleared { kept, states })
    }

    pub async fn fill(&mut self, Cleared { kept, states }: Cleared) -> Result<()> {
        self.working_copy.replace(None);
        if self.task.spec.needs.has_a_checkpoint() {
            Box::pin(self.cluster.save_checkpoint(&self.task, &self.namespaces.slot)).await?;
        }
        if self.has_the_cluster() {
            self.task_client().make_machine().await?;
        }
        // A learner's edits outlast a reset, and are no part of the start.
        let task_client = TaskClient { working_copy: &WorkingCopy::default(), ..self.task_client() };
        let facts = setup::play(task_client, &kept).await?;
        let mut namespaces = Vec::new();
        for (name, state) in self.namespaces.all().zip(states) {
            let items = inventory(
                TaskClient { namespace: name, ..task_client }.namespace_client(),
                self.kinds().await?,
            )
            .await?;
            let mut baseline = Baseline::of(state, &items, self.custody.is_some());
            baseline.namespace.take_if(|_| self.task.lasting(&self.namespaces).all(|own| own != name));
            namespaces.push(OwnedNamespace { name: name.to_owned(), baseline });
        }
        if !self.has_the_cluster() {
            // Those of an earlier start are gone by now.
            self.attempt.footprint.objects = ClusterObject::of_start(task_client).await?;
            self.attempt.footprint.namespaces = namespaces;
        }
        self.namespaces = self.namespaces.clone().with_domain_of(&facts.values);
        (self.attempt.facts, self.attempt.stage) = (facts, Stage::at(&self.task, 0));
        Ok(())
    }

    /// Requires the permissions for all its namespaces. Gives each one that is there already.
    async fn review(&self) -> Result<Vec<Option<Namespace>>> {
        let mut all = Vec::new();
        for name in self.own_namespaces() {
            let found = self.namespace(name).await?;
            self.cluster.require_permissions(&self.task, name, found.is_some()).await?;
            all.push(found);
        }
        Ok(all)
    }

    /// Whether its namespaces are still those that it was set up in.
    pub async fn is_intact(&self) -> Result<bool> {
        for name in self.task.lasting(&self.namespaces).filter(|_| !self.has_the_cluster()) {
            let baseline = self.attempt.footprint.baseline(name);
            let found =
                namespace::get(TaskClient { namespace: name, ..self.task_client() }.namespace_client())
                    .await?;
            if !found.is_some_and(|found| namespace::is_intact(&found, baseline)) {
                return Ok(false);
            }
        }
        Ok(self.attempt.step(&self.task).is_some() && !self.was_repaired())
    }

    /// What it broke outside its namespaces has been undone, and not by the learner.
    pub fn was_repaired(&self) -> bool {
        self.task.spec.needs.has_a_checkpoint() && !self.cluster.is_broken_for(&self.namespaces.slot)
    }

    /// Whether any of them is there, and ours, so that [`Self::set_up`] would clear it.
    pub async fn has_a_namespace(&self) -> Result<bool> {
        for name in self.own_namespaces() {
            let baseline = self.attempt.footprint.baseline(name);
            let found = self.namespace(name).await?;
            if found.is_some_and(|found| namespace::is_in_our_use(&found, self.cluster.id(), baseline)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn namespace(&self, name: &str) -> Result<Option<Namespace>> {
        match namespace::get(TaskClient { namespace: name, ..self.task_client() }.namespace_client()).await {
            // The review names it, together with the others.
            Err(Error::Forbidden { .. }) => Ok(None),
            other => other,
        }
    }

    pub fn judging<'s>(&'s self, answer: Option<&'s str>) -> Result<Judge<'s>> {
        Ok(Judge {
            task_client: self.task_client(),
            checks: self.checks()?,
            facts: &self.attempt.facts,
            answer,
        })
    }

    /// Begins the next step, whatever became of this one.
    pub async fn advance(&mut self) -> Result<()> {
        let step = self.step();
        if let Some(next) = self.task.spec.steps.get(step + 1) {
            for script in next.start.iter().filter_map(Action::script) {
                Box::pin(self.task_client().set_up_by(script)).await?;
            }
            let observations = self.task_client().look(self.task.checks(step + 1)).await?;
            self.attempt.facts =
                self.task_client().facts_of_step(step + 1, &self.attempt.facts, &observations)?;
        }
        self.attempt.facts.answered.extend(self.task.question(step).map(|(check, _)| check.id.clone()));
        (self.attempt.stage, self.attempt.hints) = (Stage::at(&self.task, step + 1), 0);
        Ok(())
    }

    /// The cluster as it is now, and all values that the step's fixes can use besides: the true answer, if it asks for one.
    pub async fn look(&self) -> Result<(Observations, Values)> {
        let (task_client, checks, mut values) = (self.task_client(), self.checks()?, Values::new());
        let observations = task_client.look(&checks).await?;
        for (check, question) in checks.iter().filter_map(|check| Some((check, check.question()?))) {
            values.clone_from(&self.attempt.facts.values);
            let Some(truth) =
                check::true_answer(check, task_client.evidence(&observations, &self.attempt.facts))
            else {
                continue;
            };
            values.insert("truth".to_owned(), check::spell(question, &truth));
            for (part, own) in question.parts.iter().zip(truth) {
                values.insert(format!("truth:{}", part.name), Vec::from_iter(own).join(","));
            }
        }
        Ok((observations, values))
    }

    /// Puts back what the step says that a restart of the cluster may delete.
    pub async fn restore(&self) -> Result<()> {
        let step = self.task.spec.steps.get(self.step()).filter(|_| !self.is_complete());
        let files = step.map_or(&[][..], |step| &step.restore);
        if files.is_empty() || !self.is_intact().await? {
            return Ok(());
        }
        if self.cluster.was_restarted {
            // Or they would delete it after it has been found in place.
            health::controllers_answer(self.task_client()).await?;
        }
        for path in files {
            for manifest in self.task.manifests(path)? {
                Actor::from(self.task_client()).restore(&manifest).await?;
            }
        }
        Ok(())
    }

    /// Writes a kubeconfig that reaches this task and no other, unless it has the cluster. It outlasts [`Self::set_up`], which has to come first.
    pub async fn credentials(&self, grant: Grant, kubeconfig: &Path) -> Result<Api> {
        if self.has_the_cluster() {
            files::write(kubeconfig, self.cluster.own_kubeconfig(None, &self.namespaces.own)?)?;
            return Ok(self.cluster.api.clone());
        }
        self.cluster.grant(&self.task, &self.namespaces, grant, kubeconfig).await
    }

    /// Takes it off the cluster. On a throwaway one, a graded task run only empties the usual namespaces, which is quicker.
    pub async fn remove(&self) -> Result<()> {
        let footprint = &self.attempt.footprint;
        let Some(custody) = self.custody.as_ref().filter(|_| !self.cluster.is_borrowed()) else {
            return footprint.remove(self.cluster, self.meter).await;
        };
        footprint.restore(self.cluster, self.meter).await?;
        for namespace in self.namespaces.all() {
            namespace::empty(
                TaskClient { namespace, ..self.task_client() }.namespace_client(),
                self.cluster.id(),
                &custody.kinds,
            )
            .await?;
        }
        if self.namespaces.own == self.cluster.namespace_for(&self.task.id) {
            return self.tidy_namespaces().await;
        }
        // A classmate's script that searches the namespaces would find one with this learner's prefix.
        footprint.remove(self.cluster, self.meter).await?;
        for namespace in self.namespaces.all() {
            namespace::wait_until_gone(TaskClient { namespace, ..self.task_client() }.namespace_client())
                .await?;
        }
        Ok(())
    }

    pub fn checks(&self) -> Result<Vec<Check>> {
        self.task_client().checks(self.step(), &self.attempt.facts)
    }

    pub fn task_client(&self) -> TaskClient<'_> {
        let Self { task, namespaces, cluster, meter, working_copy, sandbox, .. } = self;
        TaskClient {
            cluster,
            api: &cluster.api,
            task,
            namespaces,
            namespace: &namespaces.own,
            meter,
            working_copy,
            sandbox,
        }
    }
}
