//! What a request shows to say who sends it.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderValue;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;

use super::certificate::Certificate;
use crate::support::language::t;

#[derive(Clone, Default)]
pub(super) struct Credential {
    /// `Authorization`
    pub header: Option<HeaderValue>,
    pub certificate: Option<Arc<CertifiedKey>>,
}

impl Credential {
    pub fn chain(&self) -> &[CertificateDer<'static>] {
        self.certificate.as_ref().map_or(&[], |own| &own.cert)
    }
}

impl PartialEq for Credential {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header && self.chain() == other.chain()
    }
}

pub(super) fn bearer(token: &str) -> Result<HeaderValue, String> {
    secret("token", &format!("Bearer {}", token.trim()))
}

pub(super) fn basic(user: &str, password: &str) -> Result<HeaderValue, String> {
    secret("password", &format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
}

fn secret(field: &str, text: &str) -> Result<HeaderValue, String> {
    let mut value = HeaderValue::from_str(text).map_err(|_| t!("connect-bad-field", field))?;
    value.set_sensitive(true);
    Ok(value)
}

/// Both are PEM, and may hold other blocks too. The server judges the certificate; rustls would refuse version 1.
pub(super) fn certified(chain: &[u8], key: &[u8]) -> Result<Arc<CertifiedKey>, String> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(chain).flatten().collect();
    let first = chain.first().and_then(|der| Certificate::parse(der));
    let first = first.ok_or_else(|| t!("connect-no-certificate", field = "client-certificate"))?;
    let key = PrivateKeyDer::from_pem_slice(key).map_err(|_| t!("connect-no-key"))?;
    // Go does not go by the block's label.
    let key =
        PrivateKeyDer::try_from(key.secret_der()).map_or_else(|_| key.clone_key(), |key| key.clone_key());
    let key = crate::support::tls::provider().key_provider.load_private_key(key);
    let key = key.map_err(|_| t!("connect-unsupported-key"))?;
    if key.public_key().is_some_and(|own| own.as_ref() != first.public_key) {
        return Err(t!("connect-key-mismatch"));
    }
    Ok(Arc::new(CertifiedKey::new(chain, key)))
}
