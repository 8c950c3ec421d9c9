//! The one provider of TLS.

use rustls::crypto::{CryptoProvider, ring};

#[allow(deprecated, reason = "kube uses ring, and a second TLS provider would double the C code to build")]
pub fn provider() -> CryptoProvider {
    // With P-384, which comes first otherwise, a handshake takes milliseconds longer.
    let kx_groups = vec![ring::kx_group::X25519, ring::kx_group::SECP256R1, ring::kx_group::SECP384R1];
    CryptoProvider { kx_groups, ..ring::default_provider() }
}
