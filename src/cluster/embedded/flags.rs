//! The command lines of the control plane. Every path is relative to the cluster's folder.

/// The file really has this name. Being relative keeps it under the length limit of socket paths.
pub(super) const ETCD_SOCKET: &str = "etcd.sock:0";
pub(super) const PEER_SOCKET: &str = "peer.sock:0";
pub(super) const EGRESS_FILE: &str = "egress.json";
/// All that these command lines have the parts make or read, besides credentials.
pub(super) const FILES: [&str; 5] = ["etcd", "flex", ETCD_SOCKET, PEER_SOCKET, EGRESS_FILE];

/// Sends all that the API server would dial to a socket that never exists. Its name is what
/// `kubectl exec` and `kubectl logs` then show.
pub(super) fn egress() -> String {
    let nowhere = serde_json::json!({"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": "embedded-cluster-has-no-network"}}});
    let selections =
        ["cluster", "controlplane"].map(|name| serde_json::json!({"name": name, "connection": nowhere}));
    serde_json::json!({"apiVersion": "apiserver.k8s.io/v1beta1", "kind": "EgressSelectorConfiguration", "egressSelections": selections}).to_string()
}

/// It has no login and no TCP port: the folder's mode is what keeps other users out.
pub(super) fn etcd() -> Vec<String> {
    words(&[
        &format!(
            "--data-dir=etcd --listen-client-urls=unix://{ETCD_SOCKET} --advertise-client-urls=unix://{ETCD_SOCKET}"
        ),
        &format!(
            "--listen-peer-urls=unix://{PEER_SOCKET} --initial-advertise-peer-urls=unix://{PEER_SOCKET}"
        ),
        &format!("--initial-cluster=default=unix://{PEER_SOCKET} --enable-grpc-gateway=false --logger=zap"),
        // A lone member should elect itself at once.
        "--heartbeat-interval=10 --election-timeout=100",
    ])
}

pub(super) fn api_server(port: u16) -> Vec<String> {
    words(&[
        // The watch cache needs etcd 3.4.31 or later; with this one, watches fail.
        &format!("--etcd-servers=unix://{ETCD_SOCKET} --watch-cache=false"),
        &format!("--bind-address=127.0.0.1 --secure-port={port} --egress-selector-config-file={EGRESS_FILE}"),
        // Loopback is no valid endpoint, so the `kubernetes` Service has none.
        "--advertise-address=127.0.0.1 --endpoint-reconciler-type=none",
        "--tls-cert-file=tls.crt --tls-private-key-file=tls.key --token-auth-file=tokens.csv",
        "--anonymous-auth=false --authorization-mode=RBAC --profiling=false",
        "--service-cluster-ip-range=10.96.0.0/16,fd00:10:96::/112 --service-account-issuer=https://kubernetes.default.svc",
        "--service-account-key-file=sa.pub --service-account-signing-key-file=sa.key",
        // Without the node lifecycle controller, nothing would lift that taint.
        "--disable-admission-plugins=TaintNodesByCondition",
        // Open watches would otherwise hold a shutdown for a minute.
        "--shutdown-watch-termination-grace-period=1s",
    ])
}

/// Neither controller listens, and neither is held to the default 20 requests a second.
const CLIENT: &str = "--kubeconfig=admin.kubeconfig --leader-elect=false --secure-port=0 --kube-api-qps=500 --kube-api-burst=1000";

pub(super) fn controller_manager() -> Vec<String> {
    words(&[
        CLIENT,
        // It would turn every pod unready whenever the simulated nodes were not running.
        "--controllers=*,-node-lifecycle-controller",
        // A claim that misses its volume is looked at again only this often; by default every 15 s.
        "--pvclaimbinder-sync-period=1s",
        "--root-ca-file=ca.crt --flex-volume-plugin-dir=flex",
    ])
}

pub(super) fn scheduler() -> Vec<String> {
    words(&[CLIENT])
}

fn words(lines: &[&str]) -> Vec<String> {
    lines.iter().flat_map(|line| line.split(' ')).map(str::to_owned).collect()
}
