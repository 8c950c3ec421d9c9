//! The nodes of a practice cluster, the same whether they are kind's or simulated.

pub struct NodePlan {
    /// As kind ends the name.
    pub name: &'static str,
    pub zone: &'static str,
    /// Tainted, so that it takes only pods that ask for it.
    pub control_plane: bool,
}

pub const NODES: [NodePlan; 3] = [
    NodePlan { name: "control-plane", zone: "zone-a", control_plane: true },
    NodePlan { name: "worker", zone: "zone-b", control_plane: false },
    NodePlan { name: "worker2", zone: "zone-c", control_plane: false },
];
