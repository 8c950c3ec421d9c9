//! Bytes to text, where nothing says how they were encoded.

use encoding_rs::{EUC_KR, Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use icu_normalizer::ComposingNormalizerBorrowed;

/// Quotes, dashes and the no-break space, which Windows' code pages have in the same places.
const PUNCTUATION: &[u8] = b"\x84\x85\x91\x92\x93\x94\x96\x97\xa0\xab\xbb";

/// With Unix line ends, and with the encoding's name if that had to be guessed.
pub fn text(bytes: &[u8]) -> (String, Option<&'static str>) {
    let known = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| wide(bytes))
        .or(str::from_utf8(bytes).ok().map(|_| UTF_8));
    let encoding = known.unwrap_or_else(|| code_page(bytes));
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    (text, known.is_none().then(|| encoding.name()))
}

/// Of a file. `western` is how it reads in the code page of a Western zip.
pub fn name(bytes: &[u8], western: Option<&str>) -> String {
    match (str::from_utf8(bytes), western) {
        (Ok(name), _) => composed(name),
        (_, Some(name)) if is_western(bytes) && code_page(bytes) != EUC_KR => name.to_owned(),
        _ => code_page(bytes).decode_without_bom_handling(bytes).0.into_owned(),
    }
}

/// macOS keeps a letter and its accent apart.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

pub fn is_binary(bytes: &[u8]) -> bool {
    let is_wide = Encoding::for_bom(bytes).is_some() || wide(bytes).is_some();
    [b"{\\rtf".as_slice(), b"%PDF", b"PK\x03\x04"].iter().any(|start| bytes.starts_with(start))
        || (bytes.contains(&0) && !is_wide)
}

/// UTF-16 without its mark.
fn wide(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Among those of the course's languages. Answers are a word long, too short for statistics.
fn code_page(bytes: &[u8]) -> &'static Encoding {
    let count = |is_counted: fn(&u8) -> bool| bytes.iter().filter(|byte| is_counted(byte)).count();
    let letters = count(|byte| !byte.is_ascii() && !PUNCTUATION.contains(byte));
    // Two Cyrillic letters can also spell a syllable, but only with both bytes high.
    if count(|byte| (0xa1..0xc0).contains(byte)) > 0 && is_korean(bytes) {
        EUC_KR
    } else if letters == 0 || is_western(bytes) {
        WINDOWS_1252
    } else if count(|byte| (0x80..0xb0).contains(byte) && !PUNCTUATION.contains(byte))
        > count(|byte| matches!(byte, 0xc0..0xe0 | 0xf2..))
    {
        IBM866
    } else {
        WINDOWS_1251
    }
}

/// Every pair is one of the common syllables, or a mark of punctuation.
fn is_korean(bytes: &[u8]) -> bool {
    let mut runs = bytes.split(u8::is_ascii);
    runs.all(|run| run.chunks(2).all(|pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe] | [0xa1, 0xa1..=0xb1])))
}

/// There an accented letter stands among plain ones, while a Cyrillic word has none.
fn is_western(bytes: &[u8]) -> bool {
    let words =
        bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).filter(|word| !word.is_ascii());
    let (mixed, pure): (Vec<&[u8]>, Vec<_>) = words.partition(|word| word.iter().any(u8::is_ascii));
    mixed.len() >= pure.len()
}
