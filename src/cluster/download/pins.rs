//! The exact packages that may be downloaded.

use super::package::{Maker, Package, Pin, Release};

pub const KIND: Package = Package {
    title: "kind 0.31.0",
    programs: &["kind"],
    pin: Some(Pin {
        file: "kubernetes-kind-0.31.0-ha770c72_0.conda",
        sha256: "141b8dc353e84caa5e2d5bcf7ab82f72b984c0f2cd71cb7ba153376843b9a914",
        size: 3_794_130,
        unpacked: &["50dc90e2d610c7caea6d77cadf59682ef22ecae2903fa1fa8ad3803333f026e4"],
    }),
    release: Some(Release { maker: Maker::Kind, version: "0.31.0" }),
};

pub const KIND_0_33: Package = Package {
    title: "kind 0.33.0",
    programs: &["kind"],
    pin: None,
    release: Some(Release { maker: Maker::Kind, version: "0.33.0" }),
};

pub const KUBECTL_1_37: Package = Package {
    title: "kubectl 1.37.0",
    programs: &["kubectl"],
    pin: None,
    release: Some(Release { maker: Maker::Kubectl, version: "1.37.0" }),
};

pub const KUBECTL_1_34: Package = Package {
    title: "kubectl 1.34.3",
    programs: &["kubectl"],
    pin: Some(Pin {
        file: "kubernetes-client-1.34.3-h6950dcc_0.conda",
        sha256: "1d64241b9bc5bd6513094543b98e19ce80918b9df392cee6e001aebaafadcc8e",
        size: 26_335_888,
        unpacked: &["2b517868691cbf8eb1d628969c6233f8d82ea30397e9ccac92d5cf680e8ea83a"],
    }),
    release: Some(Release { maker: Maker::Kubectl, version: "1.34.3" }),
};

pub const KUBECTL_1_32: Package = Package {
    title: "kubectl 1.32.3",
    programs: &["kubectl"],
    pin: Some(Pin {
        file: "kubernetes-client-1.32.3-h6d84b8b_0.conda",
        sha256: "387729132844fb0c71fce73adeb1502a05d52b1ec94299d3794b7d842e96cc0c",
        size: 23_829_497,
        unpacked: &["6484d0b96c3a39df70024ae5a1fc57f3323a4bb09172c0dec6b91536185c84a2"],
    }),
    release: Some(Release { maker: Maker::Kubectl, version: "1.32.3" }),
};

pub const KUBECTL_1_30: Package = Package {
    title: "kubectl 1.30.3",
    programs: &["kubectl"],
    pin: Some(Pin {
        file: "kubernetes-client-1.30.3-haa56f51_0.conda",
        sha256: "88b0ac855600f255ae60a4c58a11ceee2258e520e3f9d2a90dead86ffe89f1a5",
        size: 22_671_601,
        unpacked: &["c569358e48c1ce118e8608a9dd711a3e0e4bb75c8bdc401df5d94fc81523e064"],
    }),
    release: Some(Release { maker: Maker::Kubectl, version: "1.30.3" }),
};

pub const CONTROL_PLANE_PROGRAMS: &[&str] = &["kube-apiserver", "kube-controller-manager", "kube-scheduler"];

pub const CONTROL_PLANE_1_34: Package = Package {
    title: "Kubernetes 1.34.3",
    programs: CONTROL_PLANE_PROGRAMS,
    pin: Some(Pin {
        file: "kubernetes-server-1.34.3-h6950dcc_0.conda",
        sha256: "631a0431adb3dde7c9599b4dc0f8b8b2c53d2c7bb3b1dc558f66adef0024c907",
        size: 62_080_794,
        unpacked: &[
            "05062aeefc3ba1cd7cf8cbd5c8a69f03655f3b034c35a61f3e2fddc20993e5bb",
            "ad5d27036dbfc02ba7b512ff7e3b924e38702a2366ca0dc2628de195ef8d77d9",
            "2a1ceda5d5bb23ff2c63c7a0fbd955bb5d4efa7446a0bf7170fbd07db63d86fa",
        ],
    }),
    release: None,
};

pub const CONTROL_PLANE_1_30: Package = Package {
    title: "Kubernetes 1.30.3",
    programs: CONTROL_PLANE_PROGRAMS,
    pin: Some(Pin {
        file: "kubernetes-server-1.30.3-haa56f51_0.conda",
        sha256: "f56586392571c56af013cdf364167ae8dc7d7ab93acc06bab90d5133f62a60f6",
        size: 70_107_619,
        unpacked: &[
            "d2b5a528c2684bc324dc13004c295e1d6995b49bf71ec1bbce0b524327984dfc",
            "ca9047c10b8fbb5f3c41cd209d43f30a3c678ceadfee54bba711a4de853107c2",
            "3f204ed875c4a1637847a42b67035fd274546abd9a6055f44921ec0e2896b684",
        ],
    }),
    release: None,
};

pub const ETCD: Package = Package {
    title: "etcd 3.4.16",
    programs: &["etcd"],
    pin: Some(Pin {
        file: "etcd-3.4.16-ha8f183a_0.tar.bz2",
        sha256: "0ecaf7feef2caa0eb0d9f7fb5054c40a54d269167020ec870f8697617361e8a4",
        size: 23_939_076,
        unpacked: &["2f41d4e180d766213eba231a2e86e3d9f6c04a37df7af0a3da6941fec8d09677"],
    }),
    release: None,
};

pub const BUBBLEWRAP: Package = Package {
    title: "bubblewrap 0.11.1",
    programs: &["bwrap"],
    pin: Some(Pin {
        file: "bubblewrap-0.11.1-h008f793_0.conda",
        sha256: "63cba44b69dc6c5685d393b9a9354c775519f9dc5cbf3429e1c5a31350479133",
        size: 51_188,
        unpacked: &["beacdfc66e4b3866edd9dbd9c6006acb95bc6d8cdc23b5ac6f11c2bdb8f904a4"],
    }),
    release: None,
};

pub const HELM: Package = Package {
    title: "Helm 4.2.0",
    programs: &["helm"],
    pin: Some(Pin {
        file: "kubernetes-helm-4.2.0-h519d9b9_0.conda",
        sha256: "3ffe57d53a8e727ac8c896efad0c2cd334bda2aa9d79332a0b63beccbbff693b",
        size: 14_583_884,
        unpacked: &["8101057a541c4e16ef20c83f0f4422ee36b4675219a3284125c28af66bec03ba"],
    }),
    release: None,
};

pub const ALL: [Package; 11] = [
    KIND,
    KIND_0_33,
    KUBECTL_1_37,
    KUBECTL_1_34,
    KUBECTL_1_32,
    KUBECTL_1_30,
    CONTROL_PLANE_1_34,
    CONTROL_PLANE_1_30,
    ETCD,
    BUBBLEWRAP,
    HELM,
];
