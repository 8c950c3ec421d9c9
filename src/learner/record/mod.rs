//! Records what a learner did in each step that passed, in a form that another cluster can play.
//!
//! A record keeps the names and addresses that the learner saw, and describes what each stood for. Whoever plays it
//! finds the like of each on their own cluster.

mod answer;
mod diff;
mod essence;
mod format;
mod glossary;
mod keeper;
mod marks;
mod naming;
mod shelf;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use format::{
    Deletion, ENDPOINTS, PODS, RecordedAction, RecordedChange, RecordedObject, SERVICES, StepRecord,
};
pub use glossary::Glossary;
pub(super) use keeper::{PassedStep, begin, covers, excuse_pods, renew_pods};
pub(super) use shelf::close;
pub use shelf::{Achieved, achieved};

use kube::api::DynamicObject;
use serde_json::json;

use crate::check::{self, Evidence, Outcome, Read, Reason};
use crate::diagnosis::range_stream::{RangeStream, Release};
use crate::engine::{TaskRun, wait};
use crate::kube::{Api, Resource};
use crate::support::error::{Error, Result};
use crate::support::language::t;
use crate::task::Values;
use state::RecordedState;

/// What playing a record needs of a task run. None of it changes the cluster.
impl TaskRun<'_> {
    /// At the beginning of the record's step.
    pub async fn glossary<'a>(&'a self, record: &'a StepRecord) -> Result<Glossary<'a>> {
        Ok(Glossary::new(&record.names, &self.namespaces, self.named_pods(), &self.named_objects().await?))
    }

    pub async fn named_objects(&self) -> Result<RecordedState> {
        RecordedState::of_names(self.task_client()).await
    }

    /// Every pod has come as far as it will, and the controllers have caught up.
    pub async fn has_settled(&self) -> Result<bool> {
        wait::has_settled(self.task_client()).await
    }

    /// As `holder` reaches it. `None` for a cluster-wide resource that the task does not write, unless it is Nodes.
    pub async fn collection(
        &self,
        holder: &Api,
        target: &RecordedObject,
    ) -> Result<Option<kube::Api<DynamicObject>>> {
        let wide =
            self.task.written_cluster_kinds().into_iter().map(Resource::from).chain([Resource::nodes()]);
        let mut resources = self.task_client().catalog().await?.resources.into_iter().chain(wide);
        let resource = resources.find(|resource| target.is(&resource.full_name()));
        Ok(resource.map(|resource| resource.within(holder, self.namespaces.pick(target.in_other_namespace))))
    }

    /// The resource of a kind, as a [`RecordedObject`] has it.
    pub async fn resource_of(&self, api_version: Option<&str>, kind: &str) -> Result<Option<String>> {
        Ok(self.task_client().cluster.catalog().await?.find(api_version, kind).map(Resource::full_name))
    }

    /// The record's answer, in the words of this cluster. `None` unless the step asks for one.
    pub async fn answer_of(&self, record: &StepRecord, glossary: &Glossary<'_>) -> Result<Option<String>> {
        let Some(((_, question), typed)) = self.task.question(self.step()).zip(record.answer.as_ref()) else {
            return Ok(None);
        };
        let mut answer = glossary.answer(typed);
        if !record.slice_sizes.is_empty() {
            let now = answer::slice_sizes(question, &self.named_objects().await?);
            answer = answer::recounted(&answer, &record.slice_sizes, &now);
        }
        if !record.held.is_empty() {
            let here = record.held.iter().map(|own| own.to_lowercase()).zip(self.held().await?).collect();
            answer = words::replace(&answer, &here, |_, here: &String| here.clone());
        }
        if let Some(release) = &record.release {
            answer = self.on_this_release(&answer, release).await?.unwrap_or(answer);
        }
        Ok(Some(answer))
    }

    /// Empty unless the step asks for what a command gives, which may be made up as a container starts.
    async fn held(&self) -> Result<Vec<String>> {
        let mut checks = self.checks()?;
        checks.retain(|own| own.question().is_some() && check::reads([own]).iter().any(Read::runs_a_command));
        let Some(question) = checks.first() else { return Ok(Vec::new()) };
        let (task_client, facts) = (self.task_client(), &self.attempt.facts);
        let truth =
            check::true_answer(question, task_client.evidence(&task_client.look(&checks).await?, facts));
        let unread = || Error::ClusterUnavailable {
            action: t!("request-held"),
            detail: Reason::TruthUnknown {}.to_string(),
        };
        Ok(truth.ok_or_else(unread)?.into_iter().filter_map(|mut part| part.pop_first()).collect())
    }

    /// `None` unless the step asks about the control plane.
    async fn release(&self) -> Result<Option<Release>> {
        match self.task.question(self.step()).filter(|(check, _)| check::asks_control_plane(check)) {
            Some((check, _)) => {
                Ok(self.task_client().look([check]).await?.control_plane.map(RangeStream::release))
            }
            None => Ok(None),
        }
    }

    /// An answer that was right for the learner's control plane becomes the one for this.
    async fn on_this_release(&self, answer: &str, then: &Release) -> Result<Option<String>> {
        let mut checks = self.checks()?;
        checks.retain(check::asks_control_plane);
        let (task_client, then) = (self.task_client(), RangeStream::of(then.clone()));
        let observations = task_client.look(&checks).await?;
        let now = task_client.evidence(&observations, &self.attempt.facts);
        let verdict =
            check::judge(&checks, Evidence { control_plane: Some(&then), answer: Some(answer), ..now });
        let was_right = checks.first().filter(|_| verdict.outcome() == Outcome::Passed);
        Ok(was_right.and_then(|own| Some(check::spell(own.question()?, &check::true_answer(own, now)?))))
    }

    fn named_pods(&self) -> Values {
        let checks = json!(self.task.checks(self.step())).to_string();
        let mut values = self.attempt.facts.values.clone();
        values.retain(|name, _| name.starts_with("pod:") && checks.contains(&format!("${{{name}}}")));
        values
    }
}
