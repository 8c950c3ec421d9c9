//! What one pod's change sends to the nodes, under Endpoints and under EndpointSlices.

use serde::Serialize;

use crate::model::membership::ENDPOINTS_CAPACITY;

const POD_COUNTS: [u64; 6] = [10, 100, 250, 500, 1000, 5000];
const DEFAULT_SLICE_LIMIT: u64 = 100;

/// One object, as the API server served it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Measured {
    pub name: String,
    /// `IPv4` or `IPv6` for a slice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address_type: Option<String>,
    pub addresses: u64,
    pub json_bytes: u64,
    pub protobuf_bytes: u64,
    /// The JSON without its addresses.
    #[serde(skip)]
    pub frame_bytes: u64,
}

impl Measured {
    fn json_bytes_for(&self, addresses: u64) -> Option<u64> {
        Some(
            self.frame_bytes
                + (self.json_bytes.saturating_sub(self.frame_bytes) * addresses)
                    .checked_div(self.addresses)?,
        )
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sent {
    pub json_bytes: u64,
    pub protobuf_bytes: u64,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Projected {
    pub pods: u64,
    pub endpoints_json_bytes: u64,
    /// Endpoints stops growing here, by leaving pods out.
    pub endpoints_truncated: bool,
    pub slices_json_bytes: u64,
}

#[derive(Debug)]
pub struct Fanout {
    pub namespace: String,
    pub name: String,
    pub nodes: u64,
    pub endpoints: Option<Measured>,
    pub slices: Vec<Measured>,
    /// From the user, since the API does not tell it.
    pub slice_limit: Option<u64>,
}

impl Fanout {
    /// The limit, and whether it is only assumed.
    pub fn limit(&self) -> (u64, bool) {
        let largest = self.slices.iter().map(|slice| slice.addresses).max().unwrap_or_default();
        self.slice_limit.map_or((largest.max(DEFAULT_SLICE_LIMIT), true), |limit| (limit, false))
    }

    /// A pod is in one slice of each family. At worst it is the largest.
    fn rewritten(&self) -> Vec<&Measured> {
        let largest = |family: &str| {
            self.slices
                .iter()
                .filter(|slice| slice.address_type.as_deref() == Some(family))
                .max_by_key(|slice| slice.json_bytes)
        };
        ["IPv4", "IPv6"].into_iter().filter_map(largest).collect()
    }

    pub fn sent_by_endpoints(&self) -> Option<Sent> {
        Some(self.sent(&[self.endpoints.as_ref()?]))
    }

    pub fn sent_by_slices(&self) -> Option<Sent> {
        Some(self.rewritten()).filter(|slices| !slices.is_empty()).map(|slices| self.sent(&slices))
    }

    fn sent(&self, objects: &[&Measured]) -> Sent {
        let total = |size: fn(&Measured) -> u64| {
            objects.iter().map(|object| size(object)).sum::<u64>().saturating_mul(self.nodes)
        };
        Sent {
            json_bytes: total(|object| object.json_bytes),
            protobuf_bytes: total(|object| object.protobuf_bytes),
        }
    }

    /// From this Service's bytes for each address. Empty unless both APIs have an address to go by.
    pub fn projection(&self) -> Vec<Projected> {
        let at = |pods: u64| {
            let capacity = ENDPOINTS_CAPACITY as u64;
            let slices = self
                .rewritten()
                .iter()
                .filter_map(|slice| slice.json_bytes_for(pods.min(self.limit().0)))
                .reduce(u64::saturating_add)?;
            Some(Projected {
                pods,
                endpoints_json_bytes: self
                    .endpoints
                    .as_ref()?
                    .json_bytes_for(pods.min(capacity))?
                    .saturating_mul(self.nodes),
                endpoints_truncated: pods > capacity,
                slices_json_bytes: slices.saturating_mul(self.nodes),
            })
        };
        POD_COUNTS.into_iter().filter_map(at).collect()
    }
}
