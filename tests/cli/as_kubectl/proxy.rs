//! A proxy on loopback that speaks HTTP, HTTPS and SOCKS 5. Whatever it is asked for, it leads to one port of loopback.

use std::io::{Error, Result};
use std::path::Path;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use crate::world::block_on;

const LOGIN: &str = "me:secret p@ss";
pub const LOGIN_IN_A_URL: &str = "me:secret%20p%40ss";
const SOCKS: u8 = 5;
const TLS: u8 = 22;

#[derive(Clone)]
pub struct Proxy {
    pub port: u16,
    target: u16,
    wants_login: bool,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Proxy {
    /// It has HTTPS only if it has a folder of `keys`.
    pub fn start(target: u16, wants_login: bool, keys: Option<&Path>) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        let proxy = Self { port, target, wants_login, asked: Arc::default() };
        let (own, tls) = (proxy.clone(), keys.map(acceptor));
        std::thread::spawn(move || {
            block_on(async {
                let listener = TcpListener::from_std(listener).unwrap();
                while let Ok((client, _)) = listener.accept().await {
                    tokio::spawn(own.clone().greet(client, tls.clone()));
                }
            });
        });
        proxy
    }

    /// The last host that it has let a client through to, since this was last called.
    pub fn take_asked(&self) -> Option<String> {
        std::mem::take(&mut *self.asked.lock().unwrap()).pop()
    }

    async fn greet(self, client: TcpStream, tls: Option<TlsAcceptor>) -> Result<()> {
        client.set_nodelay(true)?;
        let mut first = [0];
        client.peek(&mut first).await?;
        match (first, tls) {
            ([SOCKS], _) => self.socks(client).await,
            ([TLS], Some(tls)) => self.http(tls.accept(client).await?).await,
            _ => self.http(client).await,
        }
    }

    async fn http(self, client: impl AsyncRead + AsyncWrite + Unpin) -> Result<()> {
        let (mut client, mut head) = (BufReader::new(client), String::new());
        while client.read_line(&mut head).await? > 2 {}
        if self.wants_login && !head.contains(&format!("Basic {}\r\n", BASE64_STANDARD.encode(LOGIN))) {
            return client.write_all(b"HTTP/1.1 407 Sign in\r\nContent-Length: 0\r\n\r\n").await;
        }
        let place = head.strip_prefix("CONNECT ").ok_or_else(|| Error::other("not a tunnel"))?;
        self.pass(client, place.split(':').next().unwrap(), b"HTTP/1.1 200 OK\r\n\r\n").await
    }

    async fn socks(self, mut client: TcpStream) -> Result<()> {
        client.read_u8().await?;
        let method = if self.wants_login { 2 } else { 0 };
        if !counted(&mut client).await?.as_bytes().contains(&method) {
            return client.write_all(&[SOCKS, 0xff]).await;
        }
        client.write_all(&[SOCKS, method]).await?;
        if self.wants_login {
            client.read_u8().await?;
            if [counted(&mut client).await?, counted(&mut client).await?].join(":") != LOGIN {
                return client.write_all(&[1, 1]).await;
            }
            client.write_all(&[1, 0]).await?;
        }
        // The version, "connect", a zero, and "by name".
        if client.read_u32().await? != 0x0501_0003 {
            return Err(Error::other("the client has resolved the name itself"));
        }
        let host = counted(&mut client).await?;
        client.read_u16().await?;
        self.pass(client, &host, &[SOCKS, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await
    }

    async fn pass(
        self,
        mut client: impl AsyncRead + AsyncWrite + Unpin,
        host: &str,
        yes: &[u8],
    ) -> Result<()> {
        self.asked.lock().unwrap().push(host.to_owned());
        let mut server = TcpStream::connect(("127.0.0.1", self.target)).await?;
        server.set_nodelay(true)?;
        client.write_all(yes).await?;
        tokio::io::copy_bidirectional(&mut client, &mut server).await.map(drop)
    }
}

async fn counted(client: &mut TcpStream) -> Result<String> {
    let mut bytes = vec![0; client.read_u8().await?.into()];
    client.read_exact(&mut bytes).await?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[allow(deprecated, reason = "ring is the only provider that is built")]
fn acceptor(keys: &Path) -> TlsAcceptor {
    let chain = vec![CertificateDer::from_pem_file(keys.join("server.crt")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(keys.join("server.key")).unwrap();
    let tls = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    Arc::new(tls.with_single_cert(chain, key).unwrap()).into()
}
