//! Whether two spellings are one person's name.

use icu_normalizer::DecomposingNormalizerBorrowed;

/// Case, accents and punctuation aside, with the family name first or last: `Lee, Ann`, `Ann Lee` and `leeann`.
#[derive(Clone, Debug)]
pub struct Name(Vec<String>);

impl Name {
    pub fn of(text: &str) -> Self {
        let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
        let bare: String = DecomposingNormalizerBorrowed::new_nfkd()
            .normalize_iter(text.to_lowercase().chars())
            .filter(|c| !is_accent(c))
            .collect();
        let words = bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.map(str::to_owned).collect())
    }

    pub fn is(&self, other: &Self) -> bool {
        self.turns_into(other) || other.turns_into(self)
    }

    /// As a title is compared, whose words keep their order.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn turns_into(&self, other: &Self) -> bool {
        let whole = other.0.concat();
        (0..self.0.len()).any(|first| [&self.0[first..], &self.0[..first]].concat().concat() == whole)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_name_is_known_as_each_site_and_system_writes_it() {
        let is = |one, other| Name::of(one).is(&Name::of(other));
        assert!(is("O'Neil, Mary Ann", "Mary Ann O'Neil") && is("oneilmaryann", "Mary Ann O’Neil"));
        assert!(is("Jose\u{301} Núñez", "nunez_josé") && is("김 민수", "민수 김"));
        assert!(
            !is("Ann Lee", "Ann Leeds") && !is("Ann", "Ann Lee") && !is("?", "!") && !is("김민수", "김민서")
        );
    }
}
