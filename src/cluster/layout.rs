//! The nodes of a practice cluster.

pub struct NodePlan {
    pub zone: &'static str,
    /// Tainted, so that it takes only pods that ask for it.
    pub control_plane: bool,
}

pub const NODES: [NodePlan; 3] = [
    NodePlan { zone: "zone-a", control_plane: true },
    NodePlan { zone: "zone-b", control_plane: false },
    NodePlan { zone: "zone-c", control_plane: false },
];
