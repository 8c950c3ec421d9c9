//! Tries on each solved step the cheats that nobody listed.

use k8s_openapi::api::core::v1::Namespace;
use serde_json::json;

use super::cheats::{Cheat, Found, make_up};
use super::kubectl::FixOutcome;
use super::lane::{Prover, claim};
use super::repeat::repeat;
use super::{Claim, ClaimStatus};
use crate::check::{Outcome, Reason};
use crate::cluster::SYSTEM_NAMESPACES;
use crate::engine::baseline::inventory;
use crate::engine::client::NamespaceClient;
use crate::engine::{TaskRun, namespace};
use crate::kube::Api;
use crate::snapshot::{Object, intent};
use crate::support::error::Result;
use crate::task::{FIXES_FILE, Fix, KubectlLine, Task};

impl Prover<'_> {
    pub(super) async fn cheat(&mut self) -> Result<()> {
        let task = self.task_run.task.clone();
        let mending: Vec<usize> = (0..task.spec.steps.len())
            .filter(|step| !task.asks(*step) && !task.is_unchecked(*step))
            .collect();
        for &step in &mending {
            if !self.go_to(step).await? {
                return Ok(());
            }
            let before = objects(&self.task_run).await?;
            // With no solution the cheats are tried on the start, which is no test of a verifier that passes there.
            if !task.has_a_solution(step) && self.task_run.judge(None).await?.outcome() != Outcome::Failed {
                continue;
            }
            if !self.solve().await? {
                return Ok(());
            }
            let solved = objects(&self.task_run).await?;
            let is_wanted = |cheat: &Cheat| {
                let is_harmless = task
                    .fixes
                    .cheats
                    .iter()
                    .any(|own| own.is_harmless(cheat.kind, &cheat.object, task.step_id(step)));
                !is_harmless
                    && (mending.last() == Some(&step) || concerns(&task, step, cheat, &before, &solved))
            };
            for (number, cheat) in make_up(&before, &solved).into_iter().filter(is_wanted).enumerate() {
                if number > 0 && !(self.go_to(step).await? && self.solve().await?) {
                    return Ok(());
                }
                self.is_fresh = false;
                let tried = self.try_cheat(cheat).await?;
                self.claims.push(tried);
            }
        }
        Ok(())
    }

    async fn try_cheat(&self, cheat: Cheat) -> Result<Claim> {
        let (task, name) = (&self.task_run.task, format!("{} {}", cheat.kind, cheat.object));
        let lines = cheat.commands.iter().map(|line| KubectlLine::try_from(line.clone()).map(Into::into));
        let run = lines
            .collect::<std::result::Result<_, _>>()
            .map_err(|problem| task.folder.mistake(FIXES_FILE, problem))?;
        // With a code it gets the rights of a wrong fix.
        let fix = Fix { code: Some(String::new()), run, ..Fix::default() };
        let (mut code, step) = (None, self.task_run.step());
        let (status, message) = match self.kubectl.run(&self.task_run, &fix).await? {
            FixOutcome::Failed(problem) => (ClaimStatus::NotChecked, Some(problem)),
            FixOutcome::Through { .. } => {
                let verdict = self.task_run.judge(None).await?;
                let reason = verdict.objection().map(|objection| &objection.reason);
                code = reason.map(|reason| reason.code().to_owned());
                match verdict.outcome() {
                    Outcome::Failed => (ClaimStatus::Held, None),
                    Outcome::Passed if !task.has_a_solution(step) => {
                        (ClaimStatus::Broken, Some("It makes the step pass.".to_owned()))
                    }
                    Outcome::Passed => (ClaimStatus::Broken, Some("The step still passes.".to_owned())),
                    Outcome::CouldNotCheck if reason.is_some_and(Reason::is_beyond_this_cluster) => {
                        (ClaimStatus::NotChecked, reason.map(ToString::to_string))
                    }
                    Outcome::CouldNotCheck => (ClaimStatus::Error, reason.map(ToString::to_string)),
                }
            }
        };
        let repeat = if status == ClaimStatus::Broken {
            repeat(task, step, true, &cheat.commands)
        } else {
            Vec::new()
        };
        Ok(Claim {
            code,
            repeat,
            commands: Some(cheat.commands),
            ..claim(task, step, &name, status, message)
        })
    }
}

/// A step before the last answers only for what its solution changes and what its checks name.
fn concerns(task: &Task, step: usize, cheat: &Cheat, before: &[Found], solved: &[Found]) -> bool {
    let is_changed =
        |now: &Found| now.among(before).is_none_or(|then| intent(&then.object) != intent(&now.object));
    let checks = json!(task.checks(step)).to_string();
    solved.iter().any(|own| own.reference() == cheat.object && is_changed(own))
        || checks.contains(&format!("/{}\"", cheat.object.name))
}

async fn objects(task_run: &TaskRun<'_>) -> Result<Vec<Found>> {
    let (task_client, mut all) = (task_run.task_client(), Vec::new());
    let own = &task_run.namespaces.own;
    let mut namespaces: Vec<(String, Option<String>)> = task_run
        .namespaces
        .all()
        .map(str::to_owned)
        .zip([None, Some("${other-namespace}".to_owned())])
        .collect();
    if task_run.has_the_cluster() {
        let all = Api::list(task_client.api.all::<Namespace>()).await?;
        let others =
            all.iter().map(Object::name).filter(|name| name != own && !SYSTEM_NAMESPACES.contains(name));
        namespaces.extend(others.map(|name| (name.to_owned(), Some(name.to_owned()))));
    }
    for (name, elsewhere) in &namespaces {
        let client = NamespaceClient { namespace: name, ..task_client.namespace_client() };
        for item in inventory(client, task_client.cluster.catalog().await?).await? {
            let mut object = json!(item.object);
            object["kind"] = item.resource.kind().into();
            all.push(Found { object, elsewhere: elsewhere.clone() });
        }
        all.extend(
            namespace::get(client)
                .await?
                .map(|own| Found { object: json!(own), elsewhere: elsewhere.clone() }),
        );
    }
    all.sort_by_key(|found| (found.elsewhere.clone(), found.reference().to_string()));
    Ok(all)
}
