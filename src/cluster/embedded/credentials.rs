//! The embedded cluster's keys, token and kubeconfig.

use std::path::Path;

use k8s_openapi::ByteString;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
    KeyUsagePurpose,
};
use serde_json::json;

use crate::cluster::KubeconfigError;
use crate::cluster::kubeconfig::ClusterAccess;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::random::random_hex;

/// The user's kubeconfig may be readable by others, so it names this file instead of holding the token.
pub(super) const TOKEN_FILE: &str = "token";
const AUTHORITY_FILE: &str = "ca.crt";
const USERS_FILE: &str = "tokens.csv";
const USER: &str = "k8s-practice-admin";
const KEY_FILES: [&str; 5] = [AUTHORITY_FILE, "tls.crt", "tls.key", "sa.key", "sa.pub"];

/// The one that [`has_our_keys`] reads is last.
pub(super) fn files() -> impl Iterator<Item = &'static str> {
    KEY_FILES.into_iter().chain([TOKEN_FILE, USERS_FILE])
}

pub fn has_our_keys(folder: &Path) -> bool {
    std::fs::read_to_string(folder.join(USERS_FILE)).is_ok_and(|users| users.contains(USER))
}

pub(super) fn create(folder: &Path) -> Result<()> {
    let token = random_hex::<32>()?;
    let keys = keys().map_err(|error| Error::file("make keys in", folder)(std::io::Error::other(error)))?;
    let users = format!("{token},{USER},{USER},system:masters\n");
    KEY_FILES
        .into_iter()
        .zip(keys)
        .chain([(USERS_FILE, users), (TOKEN_FILE, token)])
        .try_for_each(|(name, text)| files::write(&folder.join(name), text))
}

/// In the order of [`KEY_FILES`]. The authority's own key is never written, so it can sign nothing else.
fn keys() -> std::result::Result<[String; 5], rcgen::Error> {
    let key = || KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256);
    let mut authority = CertificateParams::default();
    authority.distinguished_name.push(DnType::CommonName, "k8s-practice authority");
    authority.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
    authority.key_usages = vec![KeyUsagePurpose::KeyCertSign];
    let authority = CertifiedIssuer::self_signed(authority, key()?)?;

    let mut server = CertificateParams::new(["127.0.0.1".to_owned(), "localhost".to_owned()])?;
    server.distinguished_name.push(DnType::CommonName, "kube-apiserver");
    server.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    server.use_authority_key_identifier_extension = true;
    let (server_key, accounts) = (key()?, key()?);
    Ok([
        authority.pem(),
        server.signed_by(&server_key, &authority)?.pem(),
        server_key.serialize_pem(),
        accounts.serialize_pem(),
        accounts.public_key_pem(),
    ])
}

pub(super) fn access(folder: &Path, name: &str, port: u16) -> Result<ClusterAccess> {
    let read = |name: &str| {
        let path = folder.join(name);
        files::read(&path)?.ok_or(KubeconfigError::CredentialsLost { path }).map_err(Error::from)
    };
    let cluster = json!({"server": format!("https://127.0.0.1:{port}"), "certificate-authority-data": ByteString(read(AUTHORITY_FILE)?)});
    Ok(ClusterAccess::new(name, cluster, json!({"token": String::from_utf8_lossy(&read(TOKEN_FILE)?)})))
}
