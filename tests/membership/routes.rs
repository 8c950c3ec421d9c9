//! kube-proxy's choice of backends. The tests on kind compare it with real connections.

use k8s_practice::internal::{Family, Origin, Route, ServiceExt, Snapshot, Version, published, route};
use serde_json::{Value, json};

/// Port `http` of a Service, from node `a1` in zone `a`.
fn route_of(minor: u32, spec: &Value, external: bool, slice: &Value) -> String {
    route_through(json!({"metadata": {"name": "svc"}, "spec": spec}), minor, external, slice)
}

fn route_through(mut service: Value, minor: u32, external: bool, slice: &Value) -> String {
    service["spec"]["ports"] = json!([{"name": "http", "port": 80}]);
    let mut whole = json!({
        "metadata": {"labels": {"kubernetes.io/service-name": "svc"}},
        "addressType": "IPv4",
        "ports": [{"name": "http", "port": 8080}],
    });
    whole.as_object_mut().unwrap().extend(slice.as_object().unwrap().clone());
    let service = serde_json::from_value(service).unwrap();
    let snapshot = Snapshot { slices: vec![serde_json::from_value(whole).unwrap()], ..Snapshot::default() };
    let node = serde_json::from_value(
        json!({"metadata": {"name": "a1", "labels": {"topology.kubernetes.io/zone": "a"}}}),
    )
    .unwrap();
    let origin = Origin { node: Some(&node), family: Family::IPv4, external };
    match route(
        &service,
        &ServiceExt::ports(&service)[0],
        &published(&service, &snapshot),
        origin,
        Version::v1(minor),
    ) {
        Route::To(backends) => {
            backends.iter().map(|backend| backend.address.to_string().replace("192.0.2.", "")).collect()
        }
        other => format!("{other:?}"),
    }
}

fn plain(endpoints: &[Value]) -> String {
    route_of(34, &json!({}), false, &json!({"endpoints": endpoints}))
}

/// `state` has a letter for each of ready, serving and terminating that holds.
fn at(host: u8, node: &str, state: &str) -> Value {
    let conditions = json!({"ready": state.contains('r'), "serving": state.contains('s'), "terminating": state.contains('t')});
    json!({"addresses": [format!("192.0.2.{host}")], "nodeName": node, "conditions": conditions})
}

fn hinted(mut endpoint: Value, zone: &str, node: Option<&str>) -> Value {
    endpoint["hints"] =
        json!({"forZones": [{"name": zone}], "forNodes": node.map(|name| [json!({"name": name})])});
    endpoint
}

#[test]
fn terminating_endpoints_are_used_only_when_none_is_ready() {
    assert_eq!(plain(&[at(1, "a1", "rs"), at(2, "a1", "st"), at(3, "b1", "rs"), at(4, "a1", "")]), "13");
    assert_eq!(plain(&[at(2, "b1", "st"), at(3, "a1", "t"), at(4, "a1", "")]), "2");
    assert_eq!(plain(&[at(3, "a1", "t")]), "Rejected");
}

#[test]
fn absent_conditions_mean_ready_and_only_the_first_address_counts() {
    assert_eq!(plain(&[json!({"addresses": ["192.0.2.1", "192.0.2.2"]})]), "1");
}

#[test]
fn a_slice_serves_nothing_unless_its_port_has_the_same_name_and_protocol() {
    let labels = json!({"kubernetes.io/service-name": "svc", "service.kubernetes.io/headless": ""});
    for mut slice in [
        json!({"ports": null}),
        json!({"ports": [{"port": 80}]}),
        json!({"ports": [{"name": "http", "port": 80, "protocol": "UDP"}]}),
        json!({"addressType": "FQDN"}),
        json!({"metadata": {"labels": labels}}),
    ] {
        slice["endpoints"] = json!([at(1, "a1", "rs")]);
        assert_eq!(route_of(34, &json!({}), false, &slice), "Rejected", "{slice}");
    }
}

#[test]
fn from_1_36_each_label_hides_only_the_kind_that_it_is_meant_for() {
    let (headless, proxy_name) =
        ("service.kubernetes.io/headless", "service.kubernetes.io/service-proxy-name");
    for (on_service, on_slice, before, after) in [
        (headless, "other", "NotProxied", "1"),
        (proxy_name, "other", "NotProxied", "NotProxied"),
        ("other", headless, "Rejected", "Rejected"),
        ("other", proxy_name, "Rejected", "1"),
    ] {
        let service = json!({"metadata": {"name": "svc", "labels": {on_service: ""}}, "spec": {}});
        let labels = json!({"kubernetes.io/service-name": "svc", on_slice: ""});
        let slice = json!({"metadata": {"labels": labels}, "endpoints": [at(1, "a1", "rs")]});
        let routes = [35, 36].map(|minor| route_through(service.clone(), minor, false, &slice));
        assert_eq!(routes, [before, after], "{on_service}, {on_slice}");
    }
}

#[test]
fn hints_narrow_only_when_all_have_them_and_one_is_for_here() {
    let near = hinted(at(1, "a2", "rs"), "a", None);
    let far = hinted(at(2, "b1", "rs"), "b", None);
    assert_eq!(plain(&[near.clone(), far.clone(), at(3, "b1", "")]), "1");
    assert_eq!(plain(&[near, far.clone(), at(3, "b1", "rs")]), "123");
    assert_eq!(plain(&[far]), "2");
    assert_eq!(plain(&[hinted(at(1, "a1", "st"), "a", None), hinted(at(2, "b1", "st"), "b", None)]), "12");
}

#[test]
fn node_hints_come_before_zone_hints_from_1_34() {
    let slice = json!({"endpoints": [hinted(at(1, "a1", "rs"), "a", Some("a1")), hinted(at(2, "a2", "rs"), "a", Some("a2")), hinted(at(3, "b1", "rs"), "b", Some("b1"))]});
    assert_eq!(route_of(34, &json!({}), false, &slice), "1");
    assert_eq!(route_of(33, &json!({}), false, &slice), "12");
}

#[test]
fn a_local_policy_never_leaves_the_node() {
    let (inside, outside) =
        (json!({"internalTrafficPolicy": "Local"}), json!({"externalTrafficPolicy": "Local"}));
    let elsewhere = json!({"endpoints": [at(2, "b1", "rs")]});
    assert_eq!(route_of(34, &inside, false, &elsewhere), "Dropped");
    assert_eq!(route_of(34, &inside, true, &elsewhere), "2");
    assert_eq!(route_of(34, &outside, true, &elsewhere), "Dropped");
    assert_eq!(route_of(34, &outside, false, &elsewhere), "2");
    assert_eq!(
        route_of(34, &inside, false, &json!({"endpoints": [at(1, "a1", "st"), at(2, "b1", "rs")]})),
        "1"
    );
    assert_eq!(route_of(34, &inside, false, &json!({"endpoints": []})), "Rejected");
}

#[test]
fn of_two_entries_for_one_address_the_release_decides() {
    let reused = json!({"endpoints": [at(1, "b1", "rs"), at(1, "a1", "t")]});
    assert_eq!(route_of(35, &json!({}), false, &reused), "Rejected");
    assert_eq!(route_of(36, &json!({}), false, &reused), "1");
}

#[test]
fn a_service_without_a_cluster_ip_of_the_family_is_not_proxied() {
    for spec in
        [json!({"clusterIP": "None"}), json!({"type": "ExternalName"}), json!({"ipFamilies": ["IPv6"]})]
    {
        assert_eq!(route_of(34, &spec, false, &json!({"endpoints": [at(1, "a1", "rs")]})), "NotProxied");
    }
}
