//! Secrets and ids.

use ring::rand::{SecureRandom, SystemRandom};

use super::error::{Error, Result};
use super::language::t;
use super::text::hex;

pub fn random_hex<const BYTES: usize>() -> Result<String> {
    Ok(hex(&random::<BYTES>()?))
}

pub fn random_below(limit: u64) -> Result<u64> {
    Ok(u64::from_le_bytes(random()?) % limit)
}

fn random<const BYTES: usize>() -> Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    let failed = |_| Error::file("read", t!("place-random").as_ref())(std::io::ErrorKind::Unsupported.into());
    SystemRandom::new().fill(&mut bytes).map_err(failed)?;
    Ok(bytes)
}
