//! The exact packages that may be downloaded.

use super::Package;

pub const KIND: Package = Package {
    title: "kind 0.31.0",
    file: "kubernetes-kind-0.31.0-ha770c72_0.conda",
    sha256: "141b8dc353e84caa5e2d5bcf7ab82f72b984c0f2cd71cb7ba153376843b9a914",
    size: 3_794_130,
    programs: &["kind"],
};

pub const KUBECTL_1_34: Package = Package {
    title: "kubectl 1.34.3",
    file: "kubernetes-client-1.34.3-h6950dcc_0.conda",
    sha256: "1d64241b9bc5bd6513094543b98e19ce80918b9df392cee6e001aebaafadcc8e",
    size: 26_335_888,
    programs: &["kubectl"],
};

pub const KUBECTL_1_32: Package = Package {
    title: "kubectl 1.32.3",
    file: "kubernetes-client-1.32.3-h6d84b8b_0.conda",
    sha256: "387729132844fb0c71fce73adeb1502a05d52b1ec94299d3794b7d842e96cc0c",
    size: 23_829_497,
    programs: &["kubectl"],
};

pub const KUBECTL_1_30: Package = Package {
    title: "kubectl 1.30.3",
    file: "kubernetes-client-1.30.3-haa56f51_0.conda",
    sha256: "88b0ac855600f255ae60a4c58a11ceee2258e520e3f9d2a90dead86ffe89f1a5",
    size: 22_671_601,
    programs: &["kubectl"],
};

pub const CONTROL_PLANE_PROGRAMS: &[&str] = &["kube-apiserver", "kube-controller-manager", "kube-scheduler"];

pub const CONTROL_PLANE_1_34: Package = Package {
    title: "Kubernetes 1.34.3",
    file: "kubernetes-server-1.34.3-h6950dcc_0.conda",
    sha256: "631a0431adb3dde7c9599b4dc0f8b8b2c53d2c7bb3b1dc558f66adef0024c907",
    size: 62_080_794,
    programs: CONTROL_PLANE_PROGRAMS,
};

pub const CONTROL_PLANE_1_30: Package = Package {
    title: "Kubernetes 1.30.3",
    file: "kubernetes-server-1.30.3-haa56f51_0.conda",
    sha256: "f56586392571c56af013cdf364167ae8dc7d7ab93acc06bab90d5133f62a60f6",
    size: 70_107_619,
    programs: CONTROL_PLANE_PROGRAMS,
};

pub const ETCD: Package = Package {
    title: "etcd 3.4.16",
    file: "etcd-3.4.16-ha8f183a_0.tar.bz2",
    sha256: "0ecaf7feef2caa0eb0d9f7fb5054c40a54d269167020ec870f8697617361e8a4",
    size: 23_939_076,
    programs: &["etcd"],
};

pub const BUBBLEWRAP: Package = Package {
    title: "bubblewrap 0.11.1",
    file: "bubblewrap-0.11.1-h008f793_0.conda",
    sha256: "63cba44b69dc6c5685d393b9a9354c775519f9dc5cbf3429e1c5a31350479133",
    size: 51_188,
    programs: &["bwrap"],
};

pub const ALL: [Package; 8] = [
    KIND,
    KUBECTL_1_34,
    KUBECTL_1_32,
    KUBECTL_1_30,
    CONTROL_PLANE_1_34,
    CONTROL_PLANE_1_30,
    ETCD,
    BUBBLEWRAP,
];
