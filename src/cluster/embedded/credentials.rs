//! The embedded cluster's keys, token and kubeconfig.

use std::path::Path;

use k8s_openapi::ByteString;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair,
    KeyUsagePurpose,
};
use serde_json::json;

use crate::cluster::kubeconfig::Access;
use crate::support::error::{Error, Result};
use crate::support::files;
use crate::support::random::random_hex;

/// The user's kubeconfig may be readable by others, so it names this file instead of holding the token.
pub(super) const TOKEN_FILE: &str = "token";
const AUTHORITY_FILE: &str = "ca.crt";

pub(super) fn create(folder: &Path) -> Result<()> {
    let token = random_hex::<32>()?;
    let keys = keys().map_err(|error| Error::file("make keys in", folder)(std::io::Error::other(error)))?;
    let users = format!("{token},k8s-practice-admin,k8s-practice-admin,system:masters\n");
    keys.into_iter()
        .chain([("tokens.csv", users), (TOKEN_FILE, token)])
        .try_for_each(|(name, text)| files::write(&folder.join(name), text))
}

/// The authority's own key is never written, so it can sign nothing else.
fn keys() -> std::result::Result<[(&'static str, String); 5], rcgen::Error> {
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
        (AUTHORITY_FILE, authority.pem()),
        ("tls.crt", server.signed_by(&server_key, &authority)?.pem()),
        ("tls.key", server_key.serialize_pem()),
        ("sa.key", accounts.serialize_pem()),
        ("sa.pub", accounts.public_key_pem()),
    ])
}

pub(super) fn access(folder: &Path, name: &str, port: u16) -> Result<Access> {
    let read = |name: &str| {
        let path = folder.join(name);
        files::read(&path)?.ok_or(Error::CredentialsLost { path })
    };
    let cluster = json!({"server": format!("https://127.0.0.1:{port}"), "certificate-authority-data": ByteString(read(AUTHORITY_FILE)?)});
    Ok(Access::new(name, cluster, json!({"token": String::from_utf8_lossy(&read(TOKEN_FILE)?)})))
}
