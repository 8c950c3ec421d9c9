//! The few fields of an X.509 certificate that rustls does not tell, or tells only for version 3.

use k8s_openapi::jiff::Timestamp;
use rustls::pki_types::UnixTime;

const VERSION: u8 = 0xa0;
const EXTENSIONS: u8 = 0xa3;
const BOOLEAN: u8 = 0x01;
const INTEGER: u8 = 0x02;
const UTC_TIME: u8 = 0x17;

const KEY_USAGE: &[u8] = &[0x55, 0x1d, 0x0f];
const SIGNS_CERTIFICATES: u8 = 0x04;
const BASIC_CONSTRAINTS: &[u8] = &[0x55, 0x1d, 0x13];
const EXTENDED_KEY_USAGE: &[u8] = &[0x55, 0x1d, 0x25];
const ANY_USAGE: &[u8] = &[0x55, 0x1d, 0x25, 0x00];
const SERVER_AUTH: &[u8] = &[0x2b, 0x06, 0x01, 0x05, 0x05, 0x07, 0x03, 0x01];

pub(super) struct Certificate<'a> {
    is_version_1: bool,
    validity: Element<'a>,
    /// The whole `SubjectPublicKeyInfo`.
    pub public_key: &'a [u8],
    extensions: Option<Element<'a>>,
}

impl<'a> Certificate<'a> {
    pub fn parse(der: &'a [u8]) -> Option<Self> {
        let mut fields = elements(der).next()?.inner().next()?.inner().peekable();
        let is_version_1 = fields.next_if(|field| field.tag == VERSION).is_none();
        // After the serial number, the algorithm and the issuer; then after the subject.
        let (validity, public_key) = (fields.nth(3)?, fields.nth(1)?.whole);
        let extensions = fields.find(|field| field.tag == EXTENSIONS).and_then(|all| all.inner().next());
        Some(Self { is_version_1, validity, public_key, extensions })
    }

    pub fn is_valid_at(&self, now: UnixTime) -> bool {
        let digits = |time: Element| {
            let century = match (time.tag, time.content.first()) {
                (UTC_TIME, Some(b'5'..)) => "19",
                (UTC_TIME, _) => "20",
                _ => "",
            };
            format!("{century}{}", String::from_utf8_lossy(time.content))
        };
        let now = now.as_secs().try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        let now = now.map(|now| now.strftime("%Y%m%d%H%M%SZ").to_string());
        let bounds: Vec<String> = self.validity.inner().map(digits).collect();
        matches!((bounds.as_slice(), &now), ([from, until], Some(now)) if from <= now && now <= until)
    }

    pub fn may_issue(&self) -> bool {
        let flag = self.extension(BASIC_CONSTRAINTS).and_then(|constraints| constraints.inner().next());
        let is_authority = flag.is_some_and(|flag| flag.tag == BOOLEAN && flag.content != [0]);
        let usage = self.extension(KEY_USAGE).and_then(|bits| bits.content.get(1));
        (self.is_version_1 || is_authority) && usage.is_none_or(|bits| bits & SIGNS_CERTIFICATES != 0)
    }

    /// How many authorities may stand between it and a server.
    pub fn path_length(&self) -> Option<usize> {
        match self.extension(BASIC_CONSTRAINTS)?.inner().find(|field| field.tag == INTEGER)?.content {
            &[most] => Some(most.into()),
            _ => None,
        }
    }

    pub fn may_serve(&self) -> bool {
        self.extension(EXTENDED_KEY_USAGE).is_none_or(|usages| {
            usages.inner().any(|usage| [SERVER_AUTH, ANY_USAGE].contains(&usage.content))
        })
    }

    fn extension(&self, id: &[u8]) -> Option<Element<'a>> {
        let has_id = |extension: &Element| extension.inner().next().is_some_and(|own| own.content == id);
        self.extensions?.inner().find(has_id)?.inner().last()?.inner().next()
    }
}

/// Of DER.
#[derive(Clone, Copy)]
struct Element<'a> {
    tag: u8,
    content: &'a [u8],
    whole: &'a [u8],
}

impl<'a> Element<'a> {
    fn inner(self) -> impl Iterator<Item = Element<'a>> {
        elements(self.content)
    }
}

/// Up to the first that is damaged.
fn elements(mut der: &[u8]) -> impl Iterator<Item = Element<'_>> {
    std::iter::from_fn(move || {
        let (&[tag, first], rest) = der.split_first_chunk()?;
        let (length, rest) = match first {
            0..=0x7f => (usize::from(first), rest),
            0x81..=0x83 => {
                let (bytes, rest) = rest.split_at_checked(usize::from(first - 0x80))?;
                (bytes.iter().fold(0, |length, byte| length << 8 | usize::from(*byte)), rest)
            }
            _ => return None,
        };
        let (content, rest) = rest.split_at_checked(length)?;
        let whole = &der[..der.len() - rest.len()];
        der = rest;
        Some(Element { tag, content, whole })
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rcgen::{CertificateParams, KeyPair, PublicKeyData, date_time_ymd};

    use super::{Certificate, UnixTime};

    #[test]
    fn both_forms_of_a_date_are_read_and_no_damage_panics() {
        let (key, mut wanted) = (KeyPair::generate().unwrap(), CertificateParams::default());
        (wanted.not_before, wanted.not_after) = (date_time_ymd(1971, 1, 1), date_time_ymd(2050, 1, 1));
        let der = wanted.self_signed(&key).unwrap().der().to_vec();
        let at = |seconds| UnixTime::since_unix_epoch(Duration::from_secs(seconds));
        let read = Certificate::parse(&der).unwrap();
        assert_eq!(read.public_key, key.subject_public_key_info());
        let times = [31_535_999, 31_536_000, 2_524_608_000, 2_524_608_001];
        assert_eq!(times.map(|time| read.is_valid_at(at(time))), [false, true, true, false]);

        for place in 0..der.len() {
            assert!(Certificate::parse(&der[..place]).is_none());
            let mut damaged = der.clone();
            damaged[place] ^= 0x83;
            assert!(Certificate::parse(&damaged).is_none_or(|read| !read.may_issue() || read.is_version_1));
        }
    }
}
