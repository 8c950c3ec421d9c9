//! Which server certificates are taken: those that Go takes, as far as ring has their algorithms.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    CryptoProvider, WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::certificate::Certificate;
use super::settings::ClusterSettings;
use crate::support::language::t;

pub(super) fn verifier(
    cluster: &ClusterSettings,
    provider: &Arc<CryptoProvider>,
) -> Result<Arc<dyn ServerCertVerifier>, String> {
    let algorithms = provider.signature_verification_algorithms;
    match (cluster.authority()?, cluster.insecure_skip_tls_verify == Some(true)) {
        (Some(_), true) => Err(t!("connect-insecure-with-authority")),
        (Some(pem), false) => {
            let certificates: Vec<_> = CertificateDer::pem_slice_iter(&pem).flatten().collect();
            if certificates.is_empty() {
                return Err(t!("connect-no-certificate", field = "certificate-authority"));
            }
            Ok(Arc::new(Authorities { certificates, algorithms }))
        }
        (None, true) => Ok(Arc::new(Anybody(algorithms))),
        (None, false) => match rustls_platform_verifier::Verifier::new(provider.clone()) {
            Ok(of_the_machine) => Ok(Arc::new(of_the_machine)),
            Err(_) => Err(t!("connect-unknown-authority")),
        },
    }
}

#[derive(Debug)]
struct Authorities {
    certificates: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Authorities {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let parsed = ParsedCertificate::try_from(shown)?;
        if self.certificates.iter().any(|own| own == shown) {
            // One that the kubeconfig itself holds needs no issuer, and may call itself an authority.
            let fields = Certificate::parse(shown).ok_or(CertificateError::BadEncoding)?;
            if !fields.is_valid_at(now) {
                return Err(CertificateError::Expired.into());
            }
            if !fields.may_serve() {
                return Err(CertificateError::InvalidPurpose.into());
            }
        } else {
            // rustls asks nothing of a root.
            let mut outcome = Err(CertificateError::UnknownIssuer.into());
            for der in &self.certificates {
                let is_fit =
                    |root: &Certificate| root.is_valid_at(now) && root.may_issue() && root.may_serve();
                let Some(root) = Certificate::parse(der).filter(is_fit) else { continue };
                let between = root.path_length().and_then(|most| intermediates.get(..most));
                let (between, mut roots) = (between.unwrap_or(intermediates), RootCertStore::empty());
                roots.add_parsable_certificates([der.clone()]);
                match verify_server_cert_signed_by_trust_anchor(
                    &parsed,
                    &roots,
                    between,
                    now,
                    self.algorithms.all,
                ) {
                    Err(Error::InvalidCertificate(CertificateError::UnknownIssuer)) => {}
                    _ if outcome.is_ok() => {}
                    other => outcome = other,
                }
            }
            outcome?;
        }
        verify_server_name(&parsed, name).map(|()| ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, shown, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        shown: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, shown, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// `insecure-skip-tls-verify`. Where any key is taken, a signature by that key proves nothing.
#[derive(Debug)]
struct Anybody(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Anybody {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        [self.0.supported_schemes(), vec![SignatureScheme::ECDSA_NISTP521_SHA512]].concat()
    }
}
