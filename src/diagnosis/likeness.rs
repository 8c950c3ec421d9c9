//! Whether two names are alike, and how to find such names among thousands without trying each.

/// On either side of a name, in each of the two orders.
const NEIGHBOURS: usize = 2;

/// Of a longer name, only this many letters and digits count.
const LONGEST: usize = 128;

/// A name's letters and digits, in lower case. Thousands are compared, so it is not on the heap.
struct Plain([u8; LONGEST], usize);

impl Plain {
    fn of(text: &str) -> Self {
        let mut plain = Self([0; LONGEST], 0);
        for (place, byte) in plain.0.iter_mut().zip(text.bytes().filter(u8::is_ascii_alphanumeric)) {
            *place = byte.to_ascii_lowercase();
            plain.1 += 1;
        }
        plain
    }

    fn bytes(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

/// Whether one could be a slip for the other, or begins or ends with it.
pub(super) fn is_similar(a: &str, b: &str) -> bool {
    let (a, b) = (Plain::of(a), Plain::of(b));
    let (shorter, longer) = by_length(&a, &b);
    (shorter.len() >= 3 && (longer.starts_with(shorter) || longer.ends_with(shorter)))
        || (!shorter.is_empty()
            && longer.len() > 1
            && is_within(shorter, longer, (shorter.len() / 4).clamp(1, 3)))
}

/// They differ by one keystroke at most, and not in a number or a lone letter: `db-1` and `db-2` are two things.
pub(super) fn is_typo(a: &str, b: &str) -> bool {
    fn digits(text: &[u8]) -> impl Iterator<Item = &u8> {
        text.iter().filter(|byte| byte.is_ascii_digit())
    }
    let letter = |text: &str| text.rsplit_once('-').and_then(|(_, last)| last.parse::<char>().ok());
    if letter(a) != letter(b) {
        return false;
    }
    let (a, b) = (Plain::of(a), Plain::of(b));
    let (shorter, longer) = by_length(&a, &b);
    shorter == longer
        || (shorter.len() >= 3 && is_within(shorter, longer, 1) && digits(shorter).eq(digits(longer)))
}

fn by_length<'a>(a: &'a Plain, b: &'a Plain) -> (&'a [u8], &'a [u8]) {
    if a.1 < b.1 { (a.bytes(), b.bytes()) } else { (b.bytes(), a.bytes()) }
}

/// A slip adds, drops or changes a letter, or swaps two. Unlike a whole distance, this stops after so many.
fn is_within(mut a: &[u8], mut b: &[u8], slips: usize) -> bool {
    if a.len().abs_diff(b.len()) > slips {
        return false;
    }
    while let ([x, rest @ ..], [y, theirs @ ..]) = (a, b) {
        if x != y {
            let is_swap = rest.first() == Some(y) && theirs.first() == Some(x);
            return slips > 0
                && (is_within(rest, theirs, slips - 1)
                    || is_within(a, theirs, slips - 1)
                    || is_within(rest, b, slips - 1)
                    || (is_swap && is_within(&rest[1..], &theirs[1..], slips - 1)));
        }
        (a, b) = (rest, theirs);
    }
    true
}

/// Positions in some list, by words. A slip leaves a word's beginning or its end, so the word that was meant
/// sorts near it, forwards or backwards.
#[derive(Default)]
pub(super) struct Lookalikes([Vec<(Vec<u8>, usize)>; 2]);

impl Lookalikes {
    pub fn of<'a>(words: impl IntoIterator<Item = (&'a str, usize)>) -> Self {
        let forwards: Vec<_> =
            words.into_iter().map(|(word, position)| (Plain::of(word).bytes().to_vec(), position)).collect();
        let backwards = forwards
            .iter()
            .map(|(word, position)| (word.iter().rev().copied().collect(), *position))
            .collect();
        let mut both = [forwards, backwards];
        for sorted in &mut both {
            sorted.sort_unstable();
            sorted.dedup();
        }
        Self(both)
    }

    /// A few candidates, which the caller still has to judge. One may come twice.
    pub fn near(&self, word: &str) -> impl Iterator<Item = usize> + use<'_> {
        let forwards = Plain::of(word).bytes().to_vec();
        let backwards = forwards.iter().rev().copied().collect();
        self.0.iter().zip([forwards, backwards]).flat_map(|(sorted, word)| {
            let from = sorted.partition_point(|(own, _)| *own < word).saturating_sub(NEIGHBOURS);
            sorted[from..].iter().take(2 * NEIGHBOURS).map(|(_, position)| *position)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Lookalikes, is_similar, is_typo, is_within};

    #[test]
    fn slips_are_similar_and_other_names_are_not() {
        for (a, b, is_one_key_off) in [
            ("aip", "api", true),
            ("Web", "web", true),
            ("my_app", "my-app", true),
            ("2.4.0", "2.5.0", false),
            ("shop", "shop-web", false),
            ("zone-a", "zone-b", false),
            ("legacydb", "legacy-db", true),
        ] {
            assert_eq!((is_similar(a, b), is_typo(a, b)), (true, is_one_key_off), "{a} {b}");
        }
        for (a, b) in [("api", "web"), ("ledger", "bystander"), ("a", "b"), ("", "x"), ("cart", "mail")] {
            assert!(!is_similar(a, b), "{a} {b}");
        }
    }

    #[test]
    fn slips_are_counted_as_the_whole_distance_counts_them() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..5000 {
            let [a, b]: [String; 2] =
                [(); 2].map(|()| (0..random.usize(..7)).map(|_| random.char('a'..='c')).collect());
            for slips in 0..=3 {
                let expected = strsim::osa_distance(&a, &b) <= slips;
                assert_eq!(is_within(a.as_bytes(), b.as_bytes(), slips), expected, "{a} {b} {slips}");
            }
        }
    }

    #[test]
    fn a_slip_at_either_end_is_found_among_many() {
        let mut words: Vec<String> = (0..1000).map(|number| format!("filler-{number}")).collect();
        words.push("checkout".to_owned());
        let all = Lookalikes::of(words.iter().map(String::as_str).zip(0..));
        for slip in ["xheckout", "checkoux", "chekcout"] {
            assert!(all.near(slip).any(|position| position == 1000), "{slip}");
        }
    }
}
