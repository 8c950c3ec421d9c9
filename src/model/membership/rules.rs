//! The rules that differ between releases.

use crate::snapshot::Version;

#[derive(Clone, Copy)]
pub(super) struct Rules(pub Version);

impl Rules {
    fn since(self, minor: u32) -> bool {
        self.0 >= Version::v1(minor)
    }

    pub fn accepts_prefer_close(self) -> bool {
        self.since(31)
    }

    pub fn sidecar_ports_in_endpoints(self) -> bool {
        self.since(32)
    }

    pub fn sidecar_ports_in_slices(self) -> bool {
        self.since(33)
    }

    pub fn hints_an_empty_zone(self) -> bool {
        !self.since(33)
    }

    pub fn labels_its_endpoints(self) -> bool {
        self.since(33)
    }

    /// `PreferSameZone`, `PreferSameNode`, and kube-proxy's use of node hints.
    pub fn knows_prefer_same(self) -> bool {
        self.since(34)
    }

    /// Before, kube-proxy skipped a Service or a slice that had either label. Now `service-proxy-name` counts only
    /// on a Service, and `headless` only on a slice.
    pub fn proxy_reads_one_label_each(self) -> bool {
        self.since(36)
    }

    /// Of two entries for one address, earlier releases of kube-proxy keep the node-local one.
    pub fn proxy_prefers_not_terminating(self) -> bool {
        self.since(36)
    }
}
