//! The course on real kind. Each test makes one cluster, named after its own home, and removes it.

use std::collections::BTreeSet;

use k8s_practice::internal::{
    Family, Object, Origin, PodExt, Route, ServiceExt, Snapshot, find, published, route,
};
use rustix::process::Signal;
use serde_json::json;

use crate::checks::connects;
use crate::engines::images;
use crate::world::{FIX, Run, START, TASK, World, block_on, eventually, signal};
use crate::{doctor, existing, scenarios, simulated_nodes};

/// The engine's program and the cluster's name.
fn identity(world: &World) -> (String, String) {
    let status = world.run("cluster status -o json").json();
    (status["engine"].as_str().unwrap().to_owned(), status["name"].as_str().unwrap().to_owned())
}

fn containers(world: &World, engine: &str, name: &str) -> String {
    world
        .program(engine, &format!("ps --all --quiet --filter label=io.x-k8s.kind.cluster={name}"))
        .exits(0)
        .stdout
}

#[test]
fn nodes_that_are_paused_or_removed_and_an_engine_that_is_gone() {
    let world = World::bare();
    let provider = json!({"kind": {"engine": "docker", "image": "node"}});
    let record = json!({"version": 1, "name": "a", "id": "0", "provider": provider, "made": true, "hasFleet": false, "home": world.path("state")});
    world.write("state/cluster/cluster.json", record.to_string());
    for (listed, state) in
        [("a-control-plane Up 1 hour (Paused)", "stopped"), ("a-worker Up 1 hour", "deleted")]
    {
        world.script("docker", &format!("echo '{listed}'"));
        assert_eq!(world.run("cluster status -o json").exits(3).json()["state"], state);
    }
    std::fs::remove_file(world.path("bin/docker")).unwrap();
    world.run("cluster down").exits(0).says("Docker is not on PATH");
    assert!(!world.path("state/cluster").exists());
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn a_task_is_started_fixed_and_verified() {
    let mut world = World::kind();
    world.run(&format!("{START} --node-image localhost/k8s-practice/none")).fails(3, "has no such image");
    scenarios::start_fix_verify(&world);
    scenarios::fix_by_editing(&mut world);
    world.run("cluster status").exits(0).says("IPv4, IPv6").says("zone-c yes real");
    let (engine, name) = identity(&world);
    let etcd = world.kubectl(&format!("exec -n kube-system etcd-{name}-control-plane -- etcd --version"));
    doctor::assert_not_streaming(&world, etcd.split_whitespace().nth(2).unwrap());

    let guest = existing::learner(&world);
    guest.run(&format!("{START} --context class --namespace-prefix guest")).exits(0);
    guest.kubectl(FIX);
    guest.run("verify").exits(0).says("answered");
    drop(guest);

    connects::a_service_is_judged_under_its_policies(&world);
    connects::a_pass_says_what_the_packets_showed(&world, &engine);
    crate::checks::actions::a_start_and_a_solution_run_commands(&mut world);
    images::are_pulled_once_and_loaded(&mut world, &engine, &name);
    images::add_capped_kindnet(&world);
    // Not verified yet, or the next start would clear it away.
    world.run(START).exits(0);
    world.run("reset --yes").exits(0);
    world.kubectl(FIX);
    world.run("start k8s-manual-endpoints").exits(0);
    solve_step(&world);

    // Started in another order, the nodes get other addresses from some engines.
    world.run("cluster stop").exits(0).says("(stopped)");
    world.program(&engine, &format!("start {name}-worker2")).exits(0);
    world.run(&format!("verify {TASK}")).exits(0).says("answered");
    images::assert_kindnet_is_uncapped(&world);
    let written = world.object("endpoints legacy-db")["subsets"][0]["addresses"][0]["ip"].take();
    eventually("the host has a new address", || {
        let host = &world.object("pod db-host")["status"];
        host["containerStatuses"][0]["restartCount"] != 0
            && host["podIP"].is_string()
            && host["podIP"] != written
    });
    let address = world.object("pod db-host")["status"]["podIP"].take();
    world.run("verify").exits(3).says("[host-moved]").says(address.as_str().unwrap());
    let rewrite = json!([{"op": "replace", "path": "/subsets/0/addresses/0/ip", "value": address}]);
    world.kubectl(&format!("patch endpoints legacy-db --type=json -p '{rewrite}'"));
    solve_step(&world);

    world.run("cluster down").exits(0);
    assert_eq!(containers(&world, &engine, &name), "");
    assert!(!world.read("kubeconfig").contains(&name));
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn resets_kubelets_routes_domains_and_fleets() {
    let world = World::kind();
    scenarios::reset_undoes_anything(&world);
    simulated_nodes::behave_as_a_kubelet(&world);
    routes_are_kube_proxys(&world);
    crate::checks::exec::every_pod_is_asked_and_the_control_first(&world);
    names_are_judged_in_the_clusters_own_domain(&world);
    scenarios::fleet(&world);
    signal(world.pid("simulated-nodes"), Signal::KILL);
    eventually("the simulation has ended", || world.processes().is_empty());
    world.kubectl("scale deploy fleet --replicas 260");
    world.run(&format!("verify --tasks {}", crate::world::TEST_TASKS)).exits(0).says("260 ready pods");
}

/// Runs the solution as it is printed, and verifies.
fn solve_step(world: &World) -> Run {
    let solution = world.run("solution -o json").exits(0).json();
    if let Some(answer) = solution["answer"].as_str() {
        return world.run(&format!("answer '{answer}'")).exits(0);
    }
    for command in solution["commands"].as_array().unwrap() {
        world.kubectl(command.as_str().unwrap().strip_prefix("kubectl ").unwrap());
    }
    world.run("verify").exits(0)
}

/// Gives the cluster another DNS domain, for the pods that are made from now on.
fn names_are_judged_in_the_clusters_own_domain(world: &World) {
    let (engine, name) = identity(world);
    for node in ["worker", "worker2"] {
        let change =
            "sed -i s/cluster.local/school.test/ /var/lib/kubelet/config.yaml && systemctl restart kubelet";
        world.program(&engine, &format!("exec {name}-{node} sh -c '{change}'")).exits(0);
    }
    let dns = world.object("configmap coredns -n kube-system").to_string();
    world.apply(&serde_json::from_str(&dns.replace("cluster.local", "school.test")).unwrap());
    world.kubectl("delete pods -n kube-system -l k8s-app=kube-dns --wait=false");

    world.run("start k8s-headless").exits(0).says("db.k8s-headless.svc.school.test");
    solve_step(world).says("svc.school.test resolves to");
    world.run("start k8s-endpoints-namespace").exits(0);
    solve_step(world);
    solve_step(world);
    world.kubectl(r#"patch svc orders --type=merge -p '{"spec":{"type":"ExternalName","externalName":"orders.k8s-endpoints-namespace-shop.svc.cluster.local"}}'"#);
    world.run("verify").exits(1).says("[alias-unresolved]");
    solve_step(world).says("answered");
}

fn snapshot(world: &World) -> Snapshot {
    block_on(async { world.api().await.snapshot(TASK).await }).unwrap()
}

/// The pods that answer 30 requests are those that the membership module names.
fn routes_are_kube_proxys(world: &World) {
    world.kubectl(FIX);
    for spec in [
        json!({}),
        json!({"trafficDistribution": "PreferClose"}),
        json!({"trafficDistribution": null, "internalTrafficPolicy": "Local"}),
        json!({"internalTrafficPolicy": "Cluster", "selector": {"app": null, "tier": "backend"}}),
    ] {
        world.kubectl(&format!("patch svc api --type=merge -p '{}'", json!({"spec": spec})));
        eventually(&format!("the replies are as predicted for {spec}"), || {
            let snapshot = snapshot(world);
            let service = find(&snapshot.services, TASK, "api").unwrap();
            let node = find(&snapshot.pods, TASK, "client")
                .and_then(PodExt::node_name)
                .and_then(|name| snapshot.node(name));
            let origin = Origin { node, family: Family::IPv4, external: false };
            let predicted: BTreeSet<String> = match route(
                service,
                &service.ports()[0],
                &published(service, &snapshot),
                origin,
                snapshot.version,
            ) {
                Route::To(backends) => {
                    backends.into_iter().map(|backend| backend.pod.unwrap().name).collect()
                }
                _ => BTreeSet::new(),
            };
            let calls =
                format!("for i in $(seq 30); do wget -qO- -T 1 {}:8080 || break; done", service.name());
            predicted
                == world
                    .kubectl(&format!("exec client -- sh -c '{calls}'"))
                    .lines()
                    .map(str::to_owned)
                    .collect()
        });
    }
}

#[test]
#[ignore = "needs kind: just test-kind"]
fn a_broken_cluster_is_never_the_learners_failure() {
    let world = World::kind();
    let start = world.spawn(START);
    eventually("the cluster is being made", || world.path("state/cluster/kind.json").exists());
    let (engine, name) = identity(&world);
    eventually("its nodes are up", || {
        world.program(&engine, &format!("exec {name}-control-plane test -e /kind/kubeadm.conf")).code
            == Some(0)
    });
    signal(start.id(), Signal::INT);
    Run::wait(start).fails(130, "Interrupted");
    assert_eq!(containers(&world, &engine, &name), "");

    world.run(START).exits(0);
    let (engine, name) = identity(&world);
    let place = |selector: &str| {
        format!(
            r#"patch ds kube-proxy -n kube-system --type=merge -p '{{"spec":{{"template":{{"spec":{{"nodeSelector":{{"off":{selector}}}}}}}}}}}'"#
        )
    };
    world.kubectl(&place("\"yes\""));
    eventually("kube-proxy is gone", || {
        world.each("pods -n kube-system -l k8s-app=kube-proxy", "/metadata/name").is_empty()
    });
    world.kubectl(FIX);
    world.apply(&connects::policy("elsewhere", &json!({"podSelector": {"matchLabels": {"app": "reports"}}})));
    world.run("verify").exits(3).says("kube-proxy in kube-system").says("[network-down]");
    crate::repair::the_parts_of_kind_come_back(&world, &engine, &name);

    // Its own server, inside the pod.
    world.kubectl("exec deploy/api -- sh -c 'kill $(pidof httpd)'");
    eventually("the pod is unready", || world.kubectl("get pods -l app=api").contains("0/1"));
    world.run("verify").exits(3).says("[pod-misbehaves]");

    world
        .program(&engine, &format!("rm --force --volumes {name}-control-plane {name}-worker {name}-worker2"))
        .exits(0);
    world.script(&engine, "echo 'the engine is not running' >&2; exit 1");
    for line in ["verify", START] {
        world.run(line).fails(3, "runs the practice cluster, and does not answer");
    }
    std::fs::remove_file(world.path(&format!("bin/{engine}"))).unwrap();
    for line in ["verify", "reset", "kubectl get pods"] {
        world.run(line).fails(3, "has been deleted");
    }
    world.run("cluster status").exits(3).says("(deleted)");
}

#[test]
#[ignore = "needs a kind cluster of its own: just test-all"]
fn slow_an_engine_without_ipv6_gets_an_ipv4_cluster() {
    let mut world = World::kind();
    let engine = Some(world.get("KIND_EXPERIMENTAL_PROVIDER"))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "docker".to_owned());
    let network = format!("k8s-practice-ipv4-{}", std::process::id());
    world.program(&engine, &format!("network create {network}")).exits(0);
    world.set(&format!("KIND_EXPERIMENTAL_{}_NETWORK", engine.to_uppercase()), &network);
    world.run(START).exits(0);
    world.kubectl(FIX);
    world.run("verify").exits(0).says("answered");
    assert_eq!(world.run("cluster status -o json").json()["ipFamilies"], json!(["IPv4"]));
    world.run(&format!("start staged --tasks {}", crate::world::TEST_TASKS)).fails(3, "both IPv4 and IPv6");
    world.run("cluster down").exits(0);
    world.program(&engine, &format!("network rm {network}")).exits(0);
}
