//! Secrets and ids.

use ring::rand::{SecureRandom, SystemRandom};

use super::error::{Error, Result};
use super::text::hex;

pub fn random_hex<const BYTES: usize>() -> Result<String> {
    let mut bytes = [0; BYTES];
    let failed = |_| {
        Error::file("read", "the system's random numbers".as_ref())(std::io::ErrorKind::Unsupported.into())
    };
    SystemRandom::new().fill(&mut bytes).map_err(failed)?;
    Ok(hex(&bytes))
}
