//! Random Services on a real control plane of each release, with no disagreement allowed.
//! Each test starts its own control plane in a temporary folder. `K8S_PRACTICE_SEED` picks another draw.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::{Endpoints, Namespace, Node, Pod, Service, ServiceAccount};
use k8s_practice::internal::{
    Api, ControlPlane, Difference, ExpectedEndpoints, Object, Package, Snapshot, Source, Version, expected,
    free_port, parts, pins, published,
};
use kube::api::{DeleteParams, Patch, PatchParams, PostParams};
use serde_json::{Value, json};

use crate::generate::{Generator, Plan, SERVICES_IN_A_NAMESPACE, crowded, nodes};
use crate::{disagreements, releases};

const SERVICES: usize = 500;
const SETTLE_LIMIT: Duration = Duration::from_mins(3);

#[tokio::test]
async fn kubernetes_1_34_with_three_endpoints_to_a_slice() {
    let snapshot = agree(pins::CONTROL_PLANE_1_34, 3, None).await;
    assert_eq!(largest_slice(&snapshot), 3);
    assert_differs_from(&snapshot, 32);
}

#[tokio::test]
async fn kubernetes_1_33_with_a_thousand_endpoints_to_a_slice() {
    let snapshot = agree(releases::CONTROL_PLANE_1_33, 1000, Some(crowded())).await;
    assert_eq!(largest_slice(&snapshot), 1000);
    let is_truncated = |service: &&Service| {
        matches!(expected(service, &snapshot).endpoints, ExpectedEndpoints::Truncated(_))
    };
    assert_eq!(snapshot.services.iter().filter(is_truncated).map(Object::name).collect::<Vec<_>>(), ["over"]);
}

#[tokio::test]
async fn kubernetes_1_32() {
    let snapshot = agree(releases::CONTROL_PLANE_1_32, 100, None).await;
    assert_differs_from(&snapshot, 30);
    assert_differs_from(&snapshot, 33);
}

#[tokio::test]
async fn kubernetes_1_30() {
    assert_differs_from(&agree(pins::CONTROL_PLANE_1_30, 100, None).await, 32);
}

/// Shows that the draw reaches the rules in which two releases differ.
fn assert_differs_from(snapshot: &Snapshot, minor: u32) {
    let misread = Snapshot { version: Version::v1(minor), ..snapshot.clone() };
    let mut found = misread.services.iter().flat_map(|service| disagreements(service, &misread));
    assert!(found.any(|difference| difference.concerns_members()), "the rules of 1.{minor} fit as well");
}

fn largest_slice(snapshot: &Snapshot) -> usize {
    let from_pods = snapshot
        .slices
        .iter()
        .filter(|slice| slice.controller().is_some_and(|owner| owner.kind == "Service"));
    from_pods.map(|slice| slice.endpoints.iter().flatten().count()).max().unwrap()
}

struct Running(tempfile::TempDir);

impl Drop for Running {
    fn drop(&mut self) {
        for part in parts(self.0.path()).iter().rev() {
            part.kill().unwrap();
        }
    }
}

async fn agree(release: Package, per_slice: usize, extra: Option<Plan>) -> Snapshot {
    let running = Running(tempfile::tempdir().unwrap());
    let control_plane = ControlPlane {
        folder: running.0.path().to_owned(),
        programs: crate::programs::download(release).await,
        etcd: crate::programs::download(pins::ETCD).await.join("etcd"),
        port: free_port(running.0.path()).unwrap(),
        // The collector would delete the pods whose Node is missing.
        controller_flags: vec![
            format!("--max-endpoints-per-slice={per_slice}"),
            "--controllers=-pod-garbage-collector-controller".to_owned(),
        ],
    };
    control_plane.prepare().unwrap();
    let api = control_plane.start().await.unwrap();

    let seed = std::env::var("K8S_PRACTICE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut generator = Generator { rng: fastrand::Rng::with_seed(seed), minor: api.version.minor };
    let plans: Vec<Plan> = (0..SERVICES / SERVICES_IN_A_NAMESPACE)
        .map(|number| generator.namespace(number))
        .chain(extra)
        .collect();
    for node in nodes() {
        create(&api.all::<Node>(), &node).await;
    }
    stream::iter(&plans).for_each_concurrent(8, |plan| carry_out(&api, plan)).await;

    let began = Instant::now();
    loop {
        let snapshot = read(&api).await;
        let found: Vec<_> = snapshot
            .services
            .iter()
            .map(|service| (service, disagreements(service, &snapshot)))
            .filter(|(_, found)| !found.is_empty())
            .collect();
        if found.is_empty() {
            assert_varied(&snapshot);
            return snapshot;
        }
        assert!(
            began.elapsed() < SETTLE_LIMIT,
            "seed {seed}: {} Services disagree\n{}",
            found.len(),
            found
                .iter()
                .take(5)
                .map(|(service, differences)| describe(service, differences, &snapshot))
                .collect::<String>()
        );
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

fn describe(service: &Service, differences: &[Difference], snapshot: &Snapshot) -> String {
    let real = published(service, snapshot);
    let slices: Vec<Value> =
        real.slices.iter().map(|slice| json!([slice.object.ports, slice.object.endpoints])).collect();
    let subsets = real.endpoints.map(|endpoints| &endpoints.subsets);
    format!(
        "\n{}\nEndpoints: {}\nslices: {}\n{:?}\n",
        json!(service.spec),
        json!(subsets),
        json!(slices),
        differences.first()
    )
}

async fn create<K>(objects: &kube::Api<K>, object: &Value)
where
    K: kube::Resource + Clone + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned,
{
    let typed: K = serde_json::from_value(object.clone()).unwrap();
    objects.create(&PostParams::default(), &typed).await.unwrap_or_else(|error| panic!("{error}\n{object}"));
}

/// Services come last: a change that causes no sync would leave a leftover, which is not what is compared here.
async fn carry_out(api: &Api, plan: &Plan) {
    let namespace = &plan.namespace;
    create(&api.all::<Namespace>(), &json!({"metadata": {"name": namespace}})).await;
    let began = Instant::now();
    while api.within::<ServiceAccount>(namespace).get_opt("default").await.unwrap().is_none() {
        assert!(began.elapsed() < SETTLE_LIMIT, "the controllers do not run");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    let pods = &api.within::<Pod>(namespace);
    let add_pod = async |pod: &crate::generate::PodPlan| {
        let name = pod.object["metadata"]["name"].as_str().unwrap();
        create(pods, &pod.object).await;
        pods.patch_status(name, &PatchParams::default(), &Patch::Merge(json!({"status": pod.status})))
            .await
            .unwrap();
        if pod.deleted {
            pods.delete(name, &DeleteParams::default()).await.unwrap();
        }
    };
    stream::iter(&plan.pods).for_each_concurrent(4, add_pod).await;
    for service in &plan.services {
        create(&api.within::<Service>(namespace), service).await;
    }
    for endpoints in &plan.endpoints {
        create(&api.within::<Endpoints>(namespace), endpoints).await;
    }
}

async fn read(api: &Api) -> Snapshot {
    let mut services: Vec<Service> = Api::list(api.all()).await.unwrap();
    services.retain(|service| service.namespace() != "default");
    Snapshot {
        version: api.version,
        services,
        pods: Api::list(api.all()).await.unwrap(),
        nodes: Api::list(api.all()).await.unwrap(),
        slices: Api::list(api.all()).await.unwrap(),
        endpoints: Api::list(api.all()).await.unwrap(),
        ..Snapshot::default()
    }
}

/// Agreement on empty lists would prove nothing.
fn assert_varied(snapshot: &Snapshot) {
    assert!(snapshot.services.len() >= SERVICES);
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    for service in &snapshot.services {
        let expected = expected(service, snapshot);
        let any = |test: fn(&k8s_practice::internal::SliceEntry) -> bool| expected.slices.iter().any(test);
        for (feature, present) in [
            ("ready", any(|entry| entry.ready && entry.serving)),
            ("unready", any(|entry| !entry.ready && !entry.terminating)),
            ("terminating and serving", any(|entry| entry.terminating && entry.serving)),
            ("published though unready", any(|entry| entry.ready && !entry.serving)),
            ("no port", any(|entry| entry.ports.is_empty())),
            ("IPv6", any(|entry| entry.address.is_ipv6())),
            ("hostname", any(|entry| entry.hostname.is_some())),
            ("zone hints", snapshot.version.minor == 30 || any(|entry| !entry.hints.zones.is_empty())),
            ("Auto hints", expected.auto_hinted.as_ref().is_some_and(|families| !families.is_empty())),
            ("mirrored", expected.source == Source::Endpoints && !expected.slices.is_empty()),
            ("placeholder", expected.source == Source::Pods && expected.slices.is_empty()),
        ] {
            *seen.entry(feature).or_default() += usize::from(present);
        }
    }
    assert!(seen.values().all(|services| *services >= 3), "{seen:?}");
}
