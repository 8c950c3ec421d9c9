//! Sends the requests that the API server decides on without storing anything.

use futures_util::future::try_join_all;
use kube::api::{Patch, PatchParams, PostParams};
use kube::core::Request as Collection;
use serde_json::{Value, json};

use super::client::{TaskClient, post_params};
use super::observe::Observations;
use crate::check::{self, Decision, DryRun, Facts};
use crate::kube::{Api, Refused, failure, is_permission, persistently};
use crate::model::rbac::{Identity, Request, Target};
use crate::snapshot::BuiltInKind;
use crate::support::error::Result;
use crate::support::language::phrase;
use crate::task::Check;

const REVIEWS: &str = "authorization.k8s.io/v1";

impl TaskClient<'_> {
    /// The API server's decisions on the dry runs that the checks ask for, which are sent side by side.
    pub async fn ask(
        &self,
        observations: &Observations,
        checks: &[Check],
        facts: &Facts,
    ) -> Result<Vec<(DryRun, Decision)>> {
        let mut asked: Vec<DryRun> = Vec::new();
        for request in check::dry_runs(checks, self.evidence(observations, facts)) {
            if !asked.contains(&request) {
                asked.push(request);
            }
        }
        let decisions = try_join_all(asked.iter().map(|request| self.decide(request))).await?;
        Ok(asked.into_iter().zip(decisions).collect())
    }

    pub(super) async fn decide(&self, request: &DryRun) -> Result<Decision> {
        let params = PostParams { dry_run: true, ..post_params() };
        let collection = async |kind: &str, namespace: &str| {
            Result::Ok(Collection::new(self.readable(kind).await?.within(self.api, namespace).resource_url()))
        };
        let (action, built) = match request {
            DryRun::Authorize { identity, request } => return authorize(self.api, identity, request).await,
            DryRun::Create { namespace, object } => {
                let kind = object["kind"].as_str().unwrap_or_default();
                (
                    phrase!("request-try-create", kind),
                    collection(kind, namespace).await?.create(&params, object.to_string().into()),
                )
            }
            DryRun::Patch { namespace, kind, name, patch } => {
                // A custom resource takes no strategic patch.
                let patch = if BuiltInKind::named(kind).is_some() {
                    Patch::Strategic(patch)
                } else {
                    Patch::Merge(patch)
                };
                let params = PatchParams::default().dry_run();
                (
                    phrase!("request-try-change", kind, name),
                    collection(kind, namespace).await?.patch(name, &params, &patch),
                )
            }
            DryRun::Evict { namespace, pod } => {
                let eviction =
                    json!({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod}});
                let pods = collection("Pod", namespace).await?;
                (
                    phrase!("request-try-evict"),
                    pods.create_subresource("eviction", pod, &params, eviction.to_string().into()),
                )
            }
        };
        // The usual client takes a budget's 429 for a busy server, and asks again.
        let client = if matches!(request, DryRun::Evict { .. }) { self.api.once() } else { &self.api.client };
        let send = async { client.request::<Value>(built.map_err(kube::Error::BuildRequest)?).await };
        match Api::attempt(&action, send).await? {
            Ok(object) => Ok(Decision::Accepted(object)),
            Err(refused) if is_a_decision(&refused) => {
                Ok(Decision::Refused { code: refused.code, message: with_budgets(&refused) })
            }
            Err(refused) => Err(failure(&action, &refused)),
        }
    }
}

/// As opposed to a server that is busy or broken, or a user who may not ask.
fn is_a_decision(refused: &Refused) -> bool {
    let is_from = |words: &[&str]| words.iter().any(|own| refused.message.contains(own));
    is_from(&[
        "webhook \"",
        "ValidatingAdmissionPolicy '",
        "disruption budget",
        "more than one PodDisruptionBudget",
    ]) || !(is_permission(refused) || refused.code >= 500 || matches!(refused.code, 401 | 429))
}

/// Which budget stops an eviction is told only among the causes.
fn with_budgets(refused: &Refused) -> String {
    let causes = refused.details.iter().flat_map(|details| &details.causes);
    let budgets =
        causes.filter(|cause| cause.reason == "DisruptionBudget").map(|cause| cause.message.as_str());
    [refused.message.as_str()].into_iter().chain(budgets).collect::<Vec<_>>().join(" ")
}

/// A namespace's administrator may send a local review, and no other.
async fn authorize(api: &Api, identity: &Identity, request: &Request) -> Result<Decision> {
    let mut spec = json!({"user": identity.user, "groups": identity.groups});
    match &request.target {
        Target::Path(path) => spec["nonResourceAttributes"] = json!({"verb": request.verb, "path": path}),
        Target::Resource { group, resource, name, namespace } => {
            let (plural, part) = resource.split_once('/').unwrap_or((resource, ""));
            spec["resourceAttributes"] = json!({
                "verb": request.verb, "group": group, "resource": plural, "subresource": part, "name": name, "namespace": namespace
            });
        }
    }
    let (kind, path) = match request.target.namespace() {
        Some(namespace) => {
            ("LocalSubjectAccessReview", format!("namespaces/{namespace}/localsubjectaccessreviews"))
        }
        None => ("SubjectAccessReview", "subjectaccessreviews".to_owned()),
    };
    let review = json!({"apiVersion": REVIEWS, "kind": kind, "spec": spec}).to_string();
    let reviews = Collection::new(format!("/apis/{REVIEWS}/{path}"));
    let send = || async {
        let built = reviews.create(&PostParams::default(), review.clone().into());
        api.client.request::<Value>(built.map_err(kube::Error::BuildRequest)?).await
    };
    let answer = Api::call(&phrase!("request-review"), persistently(send)).await?;
    Ok(if answer["status"]["allowed"] == true { Decision::Allowed } else { Decision::Denied })
}
