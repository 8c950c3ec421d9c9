//! Kubernetes' own kinds, by every name that kubectl takes. They can be read, and a task's use of them checked,
//! without asking a cluster what it has.

pub const DEFINITION: &str = "CustomResourceDefinition";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInKind {
    pub kind: &'static str,
    pub api_version: &'static str,
    pub plural: &'static str,
    /// Empty if it has none.
    pub short: &'static str,
    pub is_namespaced: bool,
}

/// The kind, `apiVersion`, plural and short name.
type Names = [&'static str; 4];

const NAMESPACED: [Names; 26] = [
    ["ConfigMap", "v1", "configmaps", "cm"],
    ["Endpoints", "v1", "endpoints", "ep"],
    ["Event", "v1", "events", "ev"],
    ["LimitRange", "v1", "limitranges", "limits"],
    ["PersistentVolumeClaim", "v1", "persistentvolumeclaims", "pvc"],
    ["Pod", "v1", "pods", "po"],
    ["PodTemplate", "v1", "podtemplates", ""],
    ["ReplicationController", "v1", "replicationcontrollers", "rc"],
    ["ResourceQuota", "v1", "resourcequotas", "quota"],
    ["Secret", "v1", "secrets", ""],
    ["Service", "v1", "services", "svc"],
    ["ServiceAccount", "v1", "serviceaccounts", "sa"],
    ["ControllerRevision", "apps/v1", "controllerrevisions", ""],
    ["DaemonSet", "apps/v1", "daemonsets", "ds"],
    ["Deployment", "apps/v1", "deployments", "deploy"],
    ["ReplicaSet", "apps/v1", "replicasets", "rs"],
    ["StatefulSet", "apps/v1", "statefulsets", "sts"],
    ["HorizontalPodAutoscaler", "autoscaling/v2", "horizontalpodautoscalers", "hpa"],
    ["CronJob", "batch/v1", "cronjobs", "cj"],
    ["Job", "batch/v1", "jobs", ""],
    ["EndpointSlice", "discovery.k8s.io/v1", "endpointslices", ""],
    ["Ingress", "networking.k8s.io/v1", "ingresses", "ing"],
    ["NetworkPolicy", "networking.k8s.io/v1", "networkpolicies", "netpol"],
    ["PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", "pdb"],
    ["Role", RBAC, "roles", ""],
    ["RoleBinding", RBAC, "rolebindings", ""],
];

const CLUSTER_WIDE: [Names; 14] = [
    ["Namespace", "v1", "namespaces", "ns"],
    ["Node", "v1", "nodes", "no"],
    ["PersistentVolume", "v1", "persistentvolumes", "pv"],
    ["MutatingWebhookConfiguration", ADMISSION, "mutatingwebhookconfigurations", ""],
    ["ValidatingAdmissionPolicy", ADMISSION, "validatingadmissionpolicies", ""],
    ["ValidatingAdmissionPolicyBinding", ADMISSION, "validatingadmissionpolicybindings", ""],
    ["ValidatingWebhookConfiguration", ADMISSION, "validatingwebhookconfigurations", ""],
    [DEFINITION, "apiextensions.k8s.io/v1", "customresourcedefinitions", "crd"],
    ["IngressClass", "networking.k8s.io/v1", "ingressclasses", ""],
    ["RuntimeClass", "node.k8s.io/v1", "runtimeclasses", ""],
    ["ClusterRole", RBAC, "clusterroles", ""],
    ["ClusterRoleBinding", RBAC, "clusterrolebindings", ""],
    ["PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", "pc"],
    ["StorageClass", "storage.k8s.io/v1", "storageclasses", "sc"],
];

const RBAC: &str = "rbac.authorization.k8s.io/v1";
const ADMISSION: &str = "admissionregistration.k8s.io/v1";

impl BuiltInKind {
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |is_namespaced| {
            move |[kind, api_version, plural, short]: Names| Self {
                kind,
                api_version,
                plural,
                short,
                is_namespaced,
            }
        };
        NAMESPACED.into_iter().map(of(true)).chain(CLUSTER_WIDE.into_iter().map(of(false)))
    }

    /// By `Deployment`, `deployments`, `deploy` or `deployments.apps`, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let (name, group) = name.split_once('.').map_or((name, None), |(name, group)| (name, Some(group)));
        Self::all().find(|own| {
            [own.kind, own.plural, own.short]
                .iter()
                .any(|known| !name.is_empty() && known.eq_ignore_ascii_case(name))
                && group.is_none_or(|group| group == own.group())
        })
    }

    /// It is cluster-wide, and a task can make one and remove it again.
    pub fn can_be_owned(self) -> bool {
        !self.is_namespaced && !["Namespace", "Node"].contains(&self.kind)
    }

    pub fn group(self) -> &'static str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }
}

/// The `kind` that objects of this name have. Any other name, such as a custom resource's, stays as it is.
pub fn kind_named(name: &str) -> &str {
    BuiltInKind::named(name).map_or(name, |known| known.kind)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_kind_has_every_name_that_kubectl_takes() {
        for (name, kind) in [
            ("pvc", "PersistentVolumeClaim"),
            ("deployments.apps", "Deployment"),
            ("NETPOL", "NetworkPolicy"),
            ("configmap", "ConfigMap"),
            ("services.serving.knative.dev", "services.serving.knative.dev"),
            ("widget", "widget"),
            ("", ""),
        ] {
            assert_eq!(super::kind_named(name), kind);
        }
    }
}
