//! Carries connections across the wall of a network namespace. They stay encrypted.

use std::io;

use futures_util::{StreamExt, stream};
use tokio::io::{AsyncRead, AsyncWrite, copy_bidirectional};

/// So that a script cannot use up the grader's file descriptors. More wait their turn.
const MOST_CONNECTIONS: usize = 32;

/// Never ends.
pub async fn relay<A, B>(accept: impl AsyncFn() -> io::Result<A>, connect: impl AsyncFn() -> io::Result<B>)
where
    A: AsyncRead + AsyncWrite + Unpin,
    B: AsyncRead + AsyncWrite + Unpin,
{
    let carry = async |near: io::Result<A>| {
        if let (Ok(mut near), Ok(mut far)) = (near, connect().await) {
            let _ = copy_bidirectional(&mut near, &mut far).await;
        }
    };
    stream::repeat(()).then(|()| accept()).for_each_concurrent(MOST_CONNECTIONS, carry).await;
}

/// Without it, each of TLS's small writes would wait for an acknowledgement.
pub fn prompt(stream: tokio::net::TcpStream) -> io::Result<tokio::net::TcpStream> {
    stream.set_nodelay(true).map(|()| stream)
}
