//! One learner's credentials for one task: enough for whatever worked in practice, and for nothing that outlasts it.

use std::time::Duration;

use http::Uri;
use k8s_openapi::ByteString;
use k8s_openapi::api::rbac::v1::ClusterRoleBinding;
use kube::api::DeleteParams;
use serde_json::json;

use super::Cluster;
use super::kubeconfig::ClusterAccess;
use super::permissions::{Right, may};
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::language::{phrase, t};
use crate::support::proxy::Proxy;
use crate::support::random::random_hex;
use crate::support::time::Deadline;
use crate::task::{Namespaces, Task};

/// Every refusal by one of our walls has this name in it.
pub const ROLE: &str = "k8s-practice-learner";
const READ: &str = "get list watch";
const WRITE: &str = "create update patch delete deletecollection";
/// What a learner may write in the task's namespaces, whether or not the task declares it.
const ORDINARY: &str = "pods services endpoints endpointslices.discovery.k8s.io configmaps secrets serviceaccounts \
                        replicationcontrollers deployments.apps replicasets.apps statefulsets.apps daemonsets.apps \
                        jobs.batch cronjobs.batch horizontalpodautoscalers.autoscaling poddisruptionbudgets.policy \
                        networkpolicies.networking.k8s.io";
/// On somebody else's cluster, these could claim their volumes and host names.
const ORDINARY_ON_OUR_OWN: &str = "persistentvolumeclaims ingresses.networking.k8s.io";
const PARTS: &str = "deployments.apps/scale replicasets.apps/scale statefulsets.apps/scale pods/eviction";
const ONLY_READ: &str =
    "events events.events.k8s.io pods/log controllerrevisions.apps resourcequotas limitranges namespaces";
const WHOLE_CLUSTER: &str = "nodes namespaces events persistentvolumes storageclasses.storage.k8s.io";
const INSIDE_PODS: &str = "pods/exec pods/attach pods/portforward pods/ephemeralcontainers";
const REVOCATION_LIMIT: Duration = Duration::from_secs(15);

pub struct LearnerAccount {
    pub api: Api,
    access: ClusterAccess,
    namespace: String,
    /// One of its rights in the namespace, and one beyond it if it has any.
    samples: Vec<Right>,
}

/// Whether a learner may write this kind, spelt as kubectl does, in a task that does not declare it.
pub fn is_ordinary(resource: &str) -> bool {
    [ORDINARY, ORDINARY_ON_OUR_OWN].iter().any(|all| all.split_whitespace().any(|name| name == resource))
}

impl Cluster {
    /// `enters_pods`: it can change what is inside them, which no later look would show.
    pub async fn issue_pass(
        &self,
        task: &Task,
        namespaces: &Namespaces,
        enters_pods: bool,
    ) -> Result<LearnerAccount> {
        let own = &namespaces.own;
        let mut rights = self.rights(task);
        let mut allow = |resources: &str, verbs: &str, is_wide: bool| {
            for resource in resources.split_whitespace().filter(|name| !is_wide || *name != "secrets") {
                rights.extend(verbs.split(' ').map(|verb| Right {
                    resource: resource.to_owned(),
                    verb: verb.to_owned(),
                    namespace: (!is_wide).then(String::new),
                }));
            }
        };
        let all = &format!("{READ} {WRITE}");
        allow(ORDINARY, all, false);
        allow(PARTS, "get create update patch", false);
        allow(ONLY_READ, READ, false);
        allow(ORDINARY_ON_OUR_OWN, if self.is_borrowed() { READ } else { all }, false);
        if enters_pods {
            allow(INSIDE_PODS, "get create update patch", false);
        }
        if !self.is_borrowed() {
            allow(&[ORDINARY, ORDINARY_ON_OUR_OWN, WHOLE_CLUSTER].join(" "), READ, true);
        }
        // An Event could outlast its writer, and no quota counts them.
        rights.retain(|right| right.only_reads() || right.split().0 != "events");
        // An ephemeral container shows in its pod's spec.
        let leaves_no_trace =
            |name: &str| name != "pods/ephemeralcontainers" && INSIDE_PODS.split(' ').any(|own| own == name);
        rights.retain(|right| enters_pods || !leaves_no_trace(&right.resource));
        let sample =
            Right { resource: "pods".to_owned(), verb: "create".to_owned(), namespace: Some(own.clone()) };
        let is_wide = |right: &&Right| right.namespace.is_none() && !right.changes_a_cluster_object();
        let samples = [sample].into_iter().chain(rights.iter().find(is_wide).cloned());
        // A token is still taken for some seconds after its account is gone, so no name is used twice.
        let account = format!("{ROLE}-{}", random_hex::<4>()?);
        let samples = samples.collect();
        let is_fenced = !task.written_cluster_kinds().is_empty() && task.breaches_walls().is_none();
        let (access, api) = self.issue(task, namespaces, [ROLE, &account], rights, is_fenced).await?;
        Ok(LearnerAccount { api, access, namespace: own.clone(), samples })
    }

    /// Its bindings in the namespaces have been deleted.
    pub async fn void_pass(&self, pass: &LearnerAccount) -> Result<()> {
        if pass.samples.iter().any(|right| right.namespace.is_none()) {
            let (bindings, name) =
                (self.api.all::<ClusterRoleBinding>(), format!("{ROLE}-{}", pass.namespace));
            Api::call_if_there(&phrase!("request-revoke"), bindings.delete(&name, &DeleteParams::default()))
                .await?;
        }
        let mut deadline = Deadline::after(REVOCATION_LIMIT);
        for right in &pass.samples {
            while may(&pass.api, right).await.unwrap_or(false) {
                if !deadline.pause().await {
                    let advice = t!("advice-other-grants");
                    return Err(Error::Timeout { what: t!("awaited-rights-end"), advice });
                }
            }
        }
        Ok(())
    }

    /// As [`LearnerAccount::kubeconfig`], with our own rights.
    pub fn own_kubeconfig(&self, relay: Option<&str>, namespace: &str) -> Result<String> {
        portable(&self.access()?, relay, namespace)
    }

    /// The API server's host and port. The error says why a plain connection will not do.
    pub fn direct_address(&self) -> std::result::Result<String, String> {
        let access = self.access().map_err(|error| error.to_string())?;
        let is_direct = |server: &Uri| {
            access.cluster["proxy-url"].is_null() && matches!(Proxy::for_cluster(server), Ok(None))
        };
        let server = address(&access).filter(is_direct);
        let server = server.ok_or_else(|| t!("cause-not-direct"))?;
        Ok(format!("{}:{}", server.host().unwrap_or_default(), server.port_u16().unwrap_or(443)))
    }
}

impl LearnerAccount {
    /// One that nothing has to wait for when it is taken back.
    pub(super) fn new(api: Api, access: ClusterAccess, namespace: &str) -> Self {
        Self { api, access, namespace: namespace.to_owned(), samples: Vec::new() }
    }

    /// It names no file. `relay` is a host and port that leads to the API server.
    pub fn kubeconfig(&self, relay: Option<&str>) -> Result<String> {
        portable(&self.access, relay, &self.namespace)
    }
}

fn portable(access: &ClusterAccess, relay: Option<&str>, namespace: &str) -> Result<String> {
    let mut cluster = access.cluster.clone();
    if let Some(path) = cluster["certificate-authority"].take().as_str() {
        let certificate = std::fs::read(path).map_err(Error::file("read", path.as_ref()))?;
        cluster["certificate-authority-data"] = json!(ByteString(certificate));
    }
    if let Some((relay, server)) = relay.zip(address(access)) {
        cluster["server"] = format!("https://{relay}{}", server.path().trim_end_matches('/')).into();
        if cluster["tls-server-name"].is_null() {
            cluster["tls-server-name"] = server.host().unwrap_or_default().trim_matches(['[', ']']).into();
        }
    }
    let access = ClusterAccess::new(&access.name, cluster, access.user.clone());
    Ok(access.alone(Some(namespace)).to_value().to_string())
}

fn address(access: &ClusterAccess) -> Option<Uri> {
    access.server()?.parse::<Uri>().ok().filter(|server| server.scheme_str() == Some("https"))
}
