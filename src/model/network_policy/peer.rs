//! One end of a connection, as a policy sees it.

use std::net::IpAddr;
use std::sync::LazyLock;

use k8s_openapi::api::core::v1::{Container, ContainerPort, Namespace, Pod, PodSpec};

use crate::model::workload::{Workload, WorkloadKind, WorkloadRef, maker_of};
use crate::snapshot::{GENERATED_LABELS, Labels, Object, PodExt, Snapshot};

/// The API server gives it to every namespace, and lets nobody change it.
pub const NAME_LABEL: &str = "kubernetes.io/metadata.name";
pub const DNS_NAMESPACE: &str = "kube-system";
pub const DNS_PORT: i32 = 53;
/// No label can have this value, so no selector names it.
const UNNAMED: &str = "?";

#[derive(Clone, Debug)]
pub enum Peer<'a> {
    Pod(PodPeer<'a>),
    /// An address that is no pod's, as the plugin sees it after any translation.
    Outside(IpAddr),
}

#[derive(Clone, Debug)]
pub struct PodPeer<'a> {
    pub identity: Identity<'a>,
    pub namespace: PeerNamespace,
    pub labels: Labels,
    /// Without one, the names of its ports are not known.
    pub spec: Option<&'a PodSpec>,
    /// Empty if they are not known.
    pub addresses: Vec<IpAddr>,
}

#[derive(Clone, Debug)]
pub enum Identity<'a> {
    Real(&'a Pod),
    /// A pod of this workload after its next rollout.
    Next(WorkloadRef),
    /// The cluster's name server, as kubeadm sets it up.
    Dns,
    /// One that somebody might make.
    Possible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeerNamespace {
    pub labels: Labels,
    /// If not, only its name is known.
    pub has_all_labels: bool,
}

impl PeerNamespace {
    pub fn of(name: &str, snapshot: &Snapshot) -> Self {
        let read = snapshot.others_of::<Namespace>().into_iter().find(|own| own.name() == name);
        let mut labels = read.as_ref().map(|own| own.labels().clone()).unwrap_or_default();
        labels.insert(NAME_LABEL.to_owned(), name.to_owned());
        Self { labels, has_all_labels: read.is_some() }
    }

    /// The label of a namespace with this name, or with one that no selector mentions.
    pub(super) fn name_label(name: Option<&str>) -> Labels {
        [(NAME_LABEL.to_owned(), name.unwrap_or(UNNAMED).to_owned())].into()
    }

    pub fn name(&self) -> Option<&str> {
        self.labels.get(NAME_LABEL).map(String::as_str).filter(|name| *name != UNNAMED)
    }
}

impl<'a> Peer<'a> {
    pub fn of(pod: &'a Pod, snapshot: &Snapshot) -> Self {
        Self::Pod(PodPeer {
            identity: Identity::Real(pod),
            namespace: PeerNamespace::of(pod.namespace(), snapshot),
            labels: pod.labels().clone(),
            spec: pod.spec.as_ref(),
            addresses: pod.addresses().collect(),
        })
    }

    /// What takes a pod's place: it has no label that was put on by hand, and another revision's hash.
    pub fn after(pod: &'a Pod, snapshot: &'a Snapshot) -> Option<Self> {
        let maker = Some(maker_of(pod, snapshot)).filter(|maker| maker.kind != WorkloadKind::Pod)?;
        let workload = Workload::find(&maker, pod.namespace(), snapshot)?;
        let generated = GENERATED_LABELS.iter().filter_map(|key| {
            let value = pod.label(key)?;
            Some(((*key).to_owned(), if key.ends_with("-hash") { UNNAMED } else { value }.to_owned()))
        });
        Some(Self::Pod(PodPeer {
            identity: Identity::Next(maker),
            namespace: PeerNamespace::of(pod.namespace(), snapshot),
            labels: workload.labels().clone().into_iter().chain(generated).collect(),
            spec: Some(workload.spec),
            addresses: pod.addresses().collect(),
        }))
    }

    pub fn dns(snapshot: &Snapshot) -> Self {
        static SPEC: LazyLock<PodSpec> = LazyLock::new(|| {
            let port = |(name, protocol): (&str, &str)| ContainerPort {
                name: Some(name.to_owned()),
                protocol: Some(protocol.to_owned()),
                container_port: DNS_PORT,
                ..ContainerPort::default()
            };
            let ports = Some([("dns", "UDP"), ("dns-tcp", "TCP")].map(port).into());
            PodSpec { containers: vec![Container { ports, ..Container::default() }], ..PodSpec::default() }
        });
        Self::Pod(PodPeer {
            identity: Identity::Dns,
            namespace: PeerNamespace::of(DNS_NAMESPACE, snapshot),
            labels: [("k8s-app".to_owned(), "kube-dns".to_owned())].into(),
            spec: Some(&SPEC),
            addresses: Vec::new(),
        })
    }

    pub fn pod(&self) -> Option<&PodPeer<'a>> {
        if let Self::Pod(pod) = self { Some(pod) } else { None }
    }

    pub fn real(&self) -> Option<&'a Pod> {
        if let Identity::Real(pod) = self.pod()?.identity { Some(pod) } else { None }
    }
}

impl PodPeer<'_> {
    pub fn is_on_host_network(&self) -> bool {
        self.spec.is_some_and(|spec| spec.host_network == Some(true))
    }

    pub(super) fn node(&self) -> Option<&str> {
        self.spec?.node_name.as_deref()
    }
}
