//! Reads one size, with its unit.

use super::lexicon::is_noun;
use super::scalars::numeral;
use super::words::Word;

const KIB: f64 = 1024.0;
const BYTES: &str = "b byte б байт 바이트";
/// Each stands alone, or before a word for bytes.
const MULTIPLES: [(&str, f64); 9] = [
    ("ki kibi ки киби", KIB),
    ("mi mebi ми меби", KIB * KIB),
    ("gi gibi ги гиби", KIB * KIB * KIB),
    ("k kilo thousand к кило тыс тысяч 킬로 천", 1e3),
    ("만", 1e4),
    ("m meg mega million м мег мега млн миллион 메가 백만", 1e6),
    ("천만", 1e7),
    ("억", 1e8),
    ("g giga billion г гига млрд 기가", 1e9),
];

/// In bytes, and how many words it takes.
pub(super) fn size(text: &[Word]) -> Option<(String, usize)> {
    let (number, unit) = numeral(text.first()?.text.trim_start_matches(['~', '≈']))?;
    let (mut bytes, mut length) = (number * if unit.is_empty() { 1.0 } else { scale(unit)? }, 1);
    // There can be two, as in `21 million bytes`.
    for scale in text.iter().skip(1).map_while(|word| scale(&word.text)) {
        (bytes, length) = (bytes * scale, length + 1);
    }
    Some((format!("{bytes:.0}"), length))
}

fn scale(unit: &str) -> Option<f64> {
    let fits = |all: &str| {
        is_noun(unit, all)
            || all.split(' ').filter_map(|own| unit.strip_prefix(own)).any(|rest| is_noun(rest, BYTES))
    };
    let multiple = MULTIPLES.into_iter().find(|(all, _)| fits(all));
    multiple.map(|(_, scale)| scale).or(is_noun(unit, BYTES).then_some(1.0))
}

/// With `21,500,000`, `21 500 000` and `21,5 МБ` written so that no separator cuts them.
pub(super) fn with_plain_numerals(text: &str) -> String {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        plain += &rest[..start];
        let is_own_word = !plain.ends_with(|c: char| c.is_ascii_alphabetic() || ".-".contains(c));
        let (head, tail) = rest[start..].split_at(digits(&rest[start..]));
        plain += head;
        rest = tail;
        while let Some(group) = rest.strip_prefix([',', ' ', '\u{a0}', '\u{202f}']).filter(|_| is_own_word) {
            let (group, after) = group.split_at(digits(group));
            let unit = after.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            match group.len() {
                3 if head.len() <= 3 => {}
                1 | 2 if rest.starts_with(',') && scale(&unit.to_lowercase()).is_some() => plain.push('.'),
                _ => break,
            }
            plain += group;
            rest = after;
        }
    }
    plain + rest
}
