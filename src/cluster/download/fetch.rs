//! Downloads one package and checks it against its pin.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use ring::digest::{Context, SHA256};
use ureq::tls::{RootCerts, TlsConfig};

use super::Package;
use super::error::DownloadError;
use crate::support::error::{Error, Result};
use crate::support::secrets::{bare_url, hidden};
use crate::support::text::hex;

/// For each of resolving and connecting, so that a dead network is reported within five seconds.
const CONNECT_LIMIT: Duration = Duration::from_secs(2);
const ANSWER_LIMIT: Duration = Duration::from_secs(4);
const STALL_LIMIT: Duration = Duration::from_secs(20);

/// The file has no name, so whatever ends this process leaves nothing behind.
pub(super) fn verified(url: &str, package: &Package, cache: &Path, bar: &ProgressBar) -> Result<File> {
    let failed = |detail: String| Error::from(DownloadError::DownloadFailed { url: bare_url(url), detail });
    let response = agent().get(url).call().map_err(|error| failed(explain(error)))?;
    let mut body = bar.wrap_read(response.into_body().into_reader().take(package.size + 1));
    let mut file = tempfile::tempfile_in(cache).map_err(Error::file("write in", cache))?;
    let (mut digest, mut buffer) = (Context::new(&SHA256), vec![0; 1 << 16]);
    loop {
        let length = body.read(&mut buffer).map_err(|error| failed(error.to_string()))?;
        if length == 0 {
            break;
        }
        digest.update(&buffer[..length]);
        file.write_all(&buffer[..length]).map_err(Error::file("write in", cache))?;
    }
    if hex(digest.finish().as_ref()) == package.sha256 {
        Ok(file)
    } else {
        Err(failed("its SHA-256 is not the pinned one, so it was thrown away".to_owned()))
    }
}

fn agent() -> ureq::Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(crate::support::tls::provider()));
    ureq::Agent::config_builder()
        .tls_config(tls.build())
        .timeout_resolve(Some(CONNECT_LIMIT))
        .timeout_connect(Some(CONNECT_LIMIT))
        .timeout_recv_response(Some(ANSWER_LIMIT))
        .timeout_per_read(Some(STALL_LIMIT))
        .build()
        .new_agent()
}

fn explain(error: ureq::Error) -> String {
    match error {
        ureq::Error::StatusCode(code) => format!("the server answered {code}"),
        ureq::Error::Timeout(_) => "the server did not answer in time".to_owned(),
        ureq::Error::Io(error) => error.to_string(),
        // These quote the address.
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => "that is not a URL".to_owned(),
        other => hidden(&other.to_string()),
    }
}
