//! Why a request got no answer, in the reader's words.

use std::error::Error;

use rustls::{AlertDescription, CertificateError};

use crate::support::language::t;
use crate::support::secrets;

pub fn cause(error: &(dyn Error + 'static)) -> String {
    let causes: Vec<_> = std::iter::successors(Some(error), |error| beneath(*error)).collect();
    let of_tls = causes.iter().find_map(|cause| of_tls(cause.downcast_ref()?));
    of_tls.unwrap_or_else(|| secrets::hidden(&causes.last().unwrap_or(&error).to_string()))
}

/// An I/O error's `source` skips the error that it wraps.
fn beneath<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
    match error.downcast_ref::<std::io::Error>().and_then(std::io::Error::get_ref) {
        Some(wrapped) => Some(wrapped),
        None => error.source(),
    }
}

fn of_tls(error: &rustls::Error) -> Option<String> {
    use CertificateError as Bad;
    Some(match error {
        rustls::Error::InvalidCertificate(fault) => match fault {
            Bad::UnknownIssuer | Bad::BadSignature => t!("connect-unknown-authority"),
            Bad::Expired | Bad::ExpiredContext { .. } | Bad::NotValidYet | Bad::NotValidYetContext { .. } => {
                t!("connect-certificate-dates")
            }
            Bad::NotValidForNameContext { expected, .. } => {
                t!("connect-certificate-name", name = expected.to_str().into_owned())
            }
            Bad::Other(other) if other.to_string().contains("CaUsedAsEndEntity") => {
                t!("connect-certificate-is-authority")
            }
            other => t!("connect-certificate-refused", detail = other.to_string()),
        },
        rustls::Error::AlertReceived(AlertDescription::HandshakeFailure) => t!("connect-no-algorithm"),
        rustls::Error::InvalidMessage(_) => t!("connect-not-tls"),
        _ => return None,
    })
}
