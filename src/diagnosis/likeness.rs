//! Whether two names are alike, and how to find such names among thousands without trying each.

/// On either side of a name, in each of the two orders.
const NEIGHBOURS: usize = 2;

fn plain(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_alphanumeric).take(128).map(|byte| byte.to_ascii_lowercase()).collect()
}

/// Whether one could be a slip for the other, or begins or ends with it.
pub(super) fn is_similar(a: &str, b: &str) -> bool {
    let (shorter, longer) = by_length(a, b);
    (shorter.len() >= 3 && (longer.starts_with(&shorter) || longer.ends_with(&shorter)))
        || is_within(&shorter, &longer, (shorter.len() / 4).clamp(1, 3))
}

/// They differ by one keystroke at most, and not in a number or a lone letter: `db-1` and `db-2` are two things.
pub(super) fn is_typo(a: &str, b: &str) -> bool {
    let letter = |text: &str| text.rsplit_once('-').and_then(|(_, last)| last.parse::<char>().ok());
    if letter(a) != letter(b) {
        return false;
    }
    let (shorter, longer) = by_length(a, b);
    let digits = |text: &[u8]| text.iter().copied().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    shorter == longer
        || (shorter.len() >= 3 && digits(&shorter) == digits(&longer) && is_within(&shorter, &longer, 1))
}

fn by_length(a: &str, b: &str) -> (Vec<u8>, Vec<u8>) {
    let (a, b) = (plain(a), plain(b));
    if a.len() < b.len() { (a, b) } else { (b, a) }
}

fn is_within(shorter: &[u8], longer: &[u8], slips: usize) -> bool {
    if shorter.is_empty() || longer.len() <= 1 || longer.len() - shorter.len() > slips {
        return false;
    }
    // What they share at either end costs nothing, and is most of two names in one namespace.
    let head = shorter.iter().zip(longer).take_while(|(a, b)| a == b).count();
    let (shorter, longer) = (&shorter[head..], &longer[head..]);
    let tail = shorter.iter().rev().zip(longer.iter().rev()).take_while(|(a, b)| a == b).count();
    let middle = |text: &[u8]| String::from_utf8_lossy(&text[..text.len() - tail]).into_owned();
    longer.len() - tail <= slips || strsim::osa_distance(&middle(shorter), &middle(longer)) <= slips
}

/// Positions in some list, by words. A slip leaves a word's beginning or its end, so the word that was meant
/// sorts near it, forwards or backwards.
#[derive(Default)]
pub(super) struct Lookalikes([Vec<(Vec<u8>, usize)>; 2]);

impl Lookalikes {
    pub fn of<'a>(words: impl IntoIterator<Item = (&'a str, usize)>) -> Self {
        let forwards: Vec<_> = words.into_iter().map(|(word, position)| (plain(word), position)).collect();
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
        let forwards = plain(word);
        let backwards = forwards.iter().rev().copied().collect();
        self.0.iter().zip([forwards, backwards]).flat_map(|(sorted, word)| {
            let from = sorted.partition_point(|(own, _)| *own < word).saturating_sub(NEIGHBOURS);
            sorted[from..].iter().take(2 * NEIGHBOURS).map(|(_, position)| *position)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Lookalikes, is_similar, is_typo};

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
    fn a_slip_at_either_end_is_found_among_many() {
        let mut words: Vec<String> = (0..1000).map(|number| format!("filler-{number}")).collect();
        words.push("checkout".to_owned());
        let all = Lookalikes::of(words.iter().map(String::as_str).zip(0..));
        for slip in ["xheckout", "checkoux", "chekcout"] {
            assert!(all.near(slip).any(|position| position == 1000), "{slip}");
        }
    }
}
