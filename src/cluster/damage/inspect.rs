//! Reads what the judgement needs. It changes nothing.

use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use kube::ResourceExt;
use kube::api::{DynamicObject, ListParams};

use super::finding::{Damage, Work};
use super::judge::{self, is_worth_probing};
use super::objects::{ADDON_LABEL, ADDONS, ADMISSION, Objects, SYSTEM, collection};
use super::scope::Scope;
use super::{parts, probe};
use crate::cluster::layout::NODES;
use crate::cluster::paths::CHECKPOINT;
use crate::cluster::provider::Provider;
use crate::cluster::record::ClusterRecord;
use crate::cluster::simulation;
use crate::kube::Api;
use crate::support::error::{Error, Result};
use crate::support::store;

/// For dry runs where no task has a namespace. Nobody aims a rule at it alone, so it stands for a new one.
const NEUTRAL_NAMESPACE: &str = "kube-public";
/// Between the looks at a cluster that is starting, in seconds.
const PAUSES: [u64; 6] = [4, 6, 10, 20, 40, 60];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A few lists.
    Quick,
    /// Also inside kind's nodes, which takes a second.
    Thorough,
}

#[derive(Debug, Default)]
pub struct Survey {
    pub damage: Vec<Damage>,
    /// Why the objects could not be read. That alone may be a busy machine.
    pub unread: Option<Error>,
    is_a_pod_unplaced: bool,
}

impl Survey {
    pub fn stopping(&self, work: Work) -> impl Iterator<Item = &Damage> {
        self.damage.iter().filter(move |own| own.stops(work, self.is_a_pod_unplaced))
    }
}

/// Without an `api`, it connects. `scope` is asked only if something looks wrong.
pub async fn survey(
    record: &ClusterRecord,
    folder: &Path,
    api: Option<&Api>,
    scope: &dyn Fn(&str) -> Scope,
    depth: Depth,
) -> Survey {
    let mut damage = parts::of_daemons(record, folder);
    if let (Provider::Kind(kind), Depth::Thorough) = (&record.provider, depth) {
        damage.extend(parts::of_nodes(kind, &record.name).await);
    }
    if damage.iter().any(parts::silences_the_api) {
        return Survey { damage, ..Survey::default() };
    }
    let read = async {
        let api = match (api, &record.provider) {
            (Some(api), _) => api.clone(),
            (None, Provider::Existing(existing)) => existing.connect(&record.access(folder)?).await?,
            (None, _) => record.access(folder)?.connect().await?,
        };
        of_objects(record, &api, scope).await
    };
    let mut survey =
        Box::pin(read).await.unwrap_or_else(|error| Survey { unread: Some(error), ..Survey::default() });
    // Whatever is wrong inside a node is why it is not Ready.
    survey.damage.retain(
        |own| !matches!(own, Damage::NodeNotReady { node } if damage.iter().any(|own| is_in(own, node))),
    );
    survey.damage.splice(..0, damage);
    survey.damage.retain(|own| !is_the_lesson(own, folder));
    survey
}

/// What a task may have broken on purpose.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct Extent {
    /// Their settings, and the cluster's DNS.
    #[serde(default = "yes")]
    pub nodes: bool,
    #[serde(default)]
    pub objects: bool,
}

fn yes() -> bool {
    true
}

fn is_the_lesson(damage: &Damage, folder: &Path) -> bool {
    let extent: Extent = store::peek(&folder.join(CHECKPOINT)).unwrap_or_default();
    (extent.nodes && damage.may_be_a_lesson() && !parts::silences_the_api(damage))
        || (extent.objects && damage.is_in_objects())
}

fn is_in(damage: &Damage, name: &str) -> bool {
    matches!(damage,
        Damage::Stopped { part: node } | Damage::Frozen { node: Some(node), .. } | Damage::NotRunning { node, .. } if node == name)
}

async fn of_objects(record: &ClusterRecord, api: &Api, scope: &dyn Fn(&str) -> Scope) -> Result<Survey> {
    let kinds = ADMISSION.into_iter().chain(["APIService", "Namespace", "ResourceQuota"]);
    let others = try_join_all(kinds.map(|kind| list(api, kind, None, ListParams::default())));
    let (nodes, others, addons) = tokio::try_join!(Api::list(api.all()), others, addons(record, api))?;
    let planned = NODES.iter().filter_map(|plan| match &record.provider {
        Provider::Kind(_) => Some(format!("{}-{}", record.name, plan.name)),
        Provider::Embedded(_) => Some(simulation::node_name(plan)),
        Provider::Existing(_) => None,
    });
    let mut objects = Objects {
        owner: record.id.clone(),
        planned: planned.collect(),
        nodes,
        others: others.concat(),
        addons,
        refusals: Vec::new(),
    };
    let nothing = Scope::default();
    let is_leaving = |own: &DynamicObject| own.metadata.deletion_timestamp.is_some();
    if judge::judge(&objects, &nothing).is_empty()
        && !is_worth_probing(&objects, &nothing)
        && objects.of_kind("ResourceQuota").next().is_none()
        && !objects.of_kind("Namespace").any(is_leaving)
    {
        return Ok(Survey::default());
    }

    let (mut scope, is_ours) = (scope(&record.id), !record.is_borrowed());
    let is_there =
        |name: &&str| objects.of_kind("Namespace").any(|own| own.name_any() == *name && !is_leaving(own));
    let current = scope.namespace.as_deref().filter(|name| !is_ours || is_there(name));
    if let Some(namespace) = current.or(is_ours.then_some(NEUTRAL_NAMESPACE))
        && is_worth_probing(&objects, &scope)
    {
        objects.refusals = probe::refusals(api, namespace, &scope.manifests, is_ours).await;
    }
    let is_a_pod_unplaced = current.is_some()
        && !list(api, "Pod", current, ListParams::default().fields("spec.nodeName=")).await?.is_empty();
    objects.refusals.extend(scope.refusal.take());
    // A node that one lesson may close is damage to the start of another.
    if is_a_pod_unplaced && scope.is_starting() {
        scope.forget_lessons_about_nodes();
    }
    Ok(Survey { damage: judge::judge(&objects, &scope), unread: None, is_a_pod_unplaced })
}

async fn addons(record: &ClusterRecord, api: &Api) -> Result<Option<Vec<(&'static str, DynamicObject)>>> {
    if !matches!(record.provider, Provider::Kind(_)) {
        return Ok(None);
    }
    let named =
        ADDONS.map(|(_, kind, name)| (kind, ListParams::default().fields(&format!("metadata.name={name}"))));
    let pods = ("Pod", ListParams::default().labels(&format!("{ADDON_LABEL} in (kube-dns,kube-proxy)")));
    let lists = named.into_iter().chain([pods]).map(|(kind, filter)| list(api, kind, Some(SYSTEM), filter));
    Ok(Some(try_join_all(lists).await?.concat()))
}

/// Empty for whoever may not see them, as on a borrowed cluster.
pub async fn list(
    api: &Api,
    kind: &'static str,
    namespace: Option<&str>,
    filter: ListParams,
) -> Result<Vec<(&'static str, DynamicObject)>> {
    let Some(objects) = collection(api, kind, namespace) else { return Ok(Vec::new()) };
    match Api::list_as::<_, Vec<DynamicObject>>(objects, filter).await {
        Ok((all, _)) => Ok(all.into_iter().map(|object| (kind, object)).collect()),
        Err(Error::Forbidden { .. }) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// To run beside a restart. It ends only with damage that no waiting mends.
pub async fn outlasting_a_start(record: &ClusterRecord, folder: &Path) -> Vec<Damage> {
    for seconds in PAUSES {
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        let mut damage = parts::of_daemons(record, folder);
        if let Provider::Kind(kind) = &record.provider {
            damage.extend(parts::of_nodes(kind, &record.name).await);
            let read = async { addons(record, &record.access(folder)?.connect().await?).await };
            if let Ok(Ok(Some(mut found))) = tokio::time::timeout(Duration::from_secs(seconds), read).await {
                // Their status is still that from before.
                found.retain(|(kind, _)| *kind != "Pod");
                damage.extend(judge::addons(&Objects { addons: Some(found), ..Objects::default() }));
            }
        }
        damage.retain(|own| !matches!(own, Damage::Stopped { .. }) && !is_the_lesson(own, folder));
        if !damage.is_empty() {
            return damage;
        }
    }
    std::future::pending().await
}
