//! Two copies of a task at once, as on a cluster that a class shares.

use futures_util::future::join;

use super::lane::{TestCluster, claim};
use super::{Claim, ClaimStatus, solve};
use crate::check::Outcome;
use crate::engine::TaskRun;
use crate::support::error::{Error, Exit, Result};
use crate::support::random::random_hex;
use crate::task::{Permission, Task};

const NAME: &str = "two copies at once";
const ADVICE: &str = "On one cluster, a learner's copy would disturb another's. Use no fixed address, and no name \
                      outside the task's namespaces.";

/// Those that change Nodes, have a fleet or take a cluster-wide name always take turns, and the built-in ones are
/// tested in a class.
pub(super) fn is_worth_trying(task: &Task) -> bool {
    !task.folder.is_built_in
        && !task.changes_nodes()
        && !task.spec.needs.many_pods
        && !task.has_a_fixed_cluster_wide_name()
}

/// For a task whose claims hold when it is alone.
pub(super) async fn run(task: &Task, test_cluster: &TestCluster<'_>) -> Result<Claim> {
    let tag = random_hex::<2>()?;
    let mut first = test_cluster.scratch.task_run(task.clone(), Some(&format!("{}a", &tag[1..]))).await?;
    let mut second = test_cluster.scratch.task_run(task.clone(), Some(&format!("{}b", &tag[1..]))).await?;
    let outcome = walk(&mut first, &mut second, test_cluster).await;
    let (one, other) = join(first.remove(), second.remove()).await;
    let clash = match outcome {
        Err(error) if error.exit() == Exit::BadInput || matches!(error, Error::Timeout { .. }) => {
            Ok(Some(error.to_string()))
        }
        other => other,
    };
    let (status, message) = match (clash.and_then(|clash| one.and(other).map(|()| clash)), why_alone(task)) {
        (Err(error), _) => (ClaimStatus::Error, Some(error.to_string())),
        (Ok(None), _) => (ClaimStatus::Held, None),
        (Ok(Some(clash)), Some(why)) => {
            let note = format!(
                "Since it {why}, `grade` runs it alone, but learners cannot practise it on one cluster."
            );
            (ClaimStatus::Held, Some(format!("{note} Side by side: {clash}")))
        }
        (Ok(Some(clash)), None) => {
            (ClaimStatus::Broken, Some(format!("{}. {ADVICE}", clash.trim_end_matches('.'))))
        }
    };
    Ok(claim(task, second.step(), NAME, status, message))
}

/// Step by step, so that each state of one copy meets the same of the other. Gives what went wrong.
async fn walk(
    first: &mut TaskRun<'_>,
    second: &mut TaskRun<'_>,
    test_cluster: &TestCluster<'_>,
) -> Result<Option<String>> {
    let (one, other) = join(Box::pin(first.set_up()), Box::pin(second.set_up())).await;
    one.and(other)?;
    let passes = async |copy: &TaskRun| Result::Ok(copy.judge(None).await?.outcome() == Outcome::Passed);
    for step in 0..first.task.spec.steps.len() {
        if let Some(problem) = solve(test_cluster.scratch, &test_cluster.kubectl, first).await? {
            return Ok(Some(problem));
        }
        let is_a_fix = !first.task.asks(step);
        if is_a_fix && passes(second).await? {
            return Ok(Some("Solving one copy solves the other.".to_owned()));
        }
        if let Some(problem) = solve(test_cluster.scratch, &test_cluster.kubectl, second).await? {
            return Ok(Some(problem));
        }
        if is_a_fix && !passes(first).await? {
            return Ok(Some("Solving one copy breaks the other.".to_owned()));
        }
        first.advance().await?;
        second.advance().await?;
    }
    Ok(None)
}

/// Why the grader keeps copies apart, if that is enough. What is made outside a namespace outlives its turn.
fn why_alone(task: &Task) -> Option<&'static str> {
    let is_wide = |permission: &&Permission| {
        permission.cluster_wide
            && permission.resources.iter().any(|name| name != "nodes" && !name.starts_with('/'))
    };
    let wide: Vec<_> = task.spec.permissions.iter().filter(is_wide).collect();
    if wide.iter().any(|permission| !permission.only_reads()) {
        None
    } else if task.mentions_a_node_port() {
        Some("mentions nodePort")
    } else {
        (!wide.is_empty()).then_some("reads other namespaces")
    }
}
