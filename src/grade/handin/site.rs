//! The names that Moodle and Canvas give to what they pack.

use std::collections::BTreeMap;

use lazy_regex::regex_captures;

use super::label::FileKind;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SiteName {
    pub learner: String,
    pub id: Option<String>,
    pub is_late: bool,
    pub upload: Option<u64>,
    /// What the learner called it. It is empty for a folder of the site's own making.
    pub rest: String,
}

impl SiteName {
    pub fn of(name: &str) -> Option<Self> {
        moodle(name).or_else(|| canvas(name))
    }

    /// For the names at the top of a download. `ann_2024_11_05.zip` looks like Canvas's, but there no two
    /// learners have one id. Nor is `lab_3_20231234_ann` beside `lab_3_20235678_bob` a class of one.
    pub fn of_all<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, Self> {
        let all: Vec<(&str, Self)> = names.filter_map(|name| Some((name, Self::of(name)?))).collect();
        let mut by_id: BTreeMap<_, Vec<&Self>> = BTreeMap::new();
        for (_, own) in all.iter().filter(|(_, own)| own.upload.is_some()) {
            by_id.entry(&own.id).or_default().push(own);
        }
        let is_whole = |own: &Self| !own.rest.contains('.') || FileKind::of(&own.rest) == FileKind::Zip;
        let is_sound = |own: &Self| {
            let clashes = |other: &&Self| {
                let are_apart = other.upload == own.upload || (is_whole(own) && is_whole(other));
                other.learner != own.learner
                    || (by_id.len() == 1 && are_apart && !is_one_file(&own.rest, &other.rest))
            };
            own.upload.is_none() || !by_id.get(&own.id).is_some_and(|others| others.iter().any(clashes))
        };
        all.iter().filter(|(_, own)| is_sound(own)).cloned().collect()
    }
}

/// A zip may have been unpacked beside itself, or a file saved twice.
fn is_one_file(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    one.starts_with(other) || other.starts_with(one)
}

/// `Full Name_ID_assignsubmission_file_`. Moodle makes a space of each `_` in a name.
fn moodle(name: &str) -> Option<SiteName> {
    let (_, learner, id, rest) =
        regex_captures!(r"(?s)^([^_]+)(?:_([0-9]+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$", name)?;
    let id = (!id.is_empty()).then(|| id.to_owned());
    Some(SiteName { learner: learner.to_owned(), id, rest: rest.to_owned(), ..SiteName::default() })
}

/// `lastfirst_LATE_USERID_FILEID_name`. What was typed into the site has no file's id.
fn canvas(name: &str) -> Option<SiteName> {
    let anonymous = regex_captures!(r"(?s)^(LATE_)?(anon_([0-9A-Za-z]{5}))_(.+)$", name)
        .map(|(_, late, learner, id, tail)| (learner, late, id, tail));
    let (learner, late, id, tail) = anonymous.or_else(|| {
        let (_, learner, late, id, tail) = regex_captures!(
            r"(?s)^([^ .]+?)_(LATE_|late_)?([1-9][0-9]*)_([1-9][0-9]*_.+|text\.html|link\.html)$",
            name
        )?;
        Some((learner, late, id, tail))
    })?;
    let (upload, rest) = match tail.split_once('_') {
        Some((upload, rest)) => (Some(upload.parse().ok()?), rest),
        None => (None, tail),
    };
    Some(SiteName {
        learner: learner.to_owned(),
        id: Some(id.to_owned()),
        is_late: !late.is_empty(),
        upload,
        rest: rest.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::SiteName;

    #[test]
    fn a_name_is_taken_apart() {
        for (name, parts) in [
            ("Ann Lee_100231_assignsubmission_file_", "Ann Lee|100231|false|"),
            ("Ann Lee_7_assignsubmission_file", "Ann Lee|7|false|"),
            (
                "Ann Lee_7_assignsubmission_file_b_8_assignsubmission_file_",
                "Ann Lee|7|false|b_8_assignsubmission_file_",
            ),
            ("Default group_assignsubmission_file", "Default group||false|"),
            ("leeann_LATE_4411_98213_week3-1", "leeann|4411|true|week3-1"),
            ("leeann_4411_98213_bob_LATE_1_2_fix.sh", "leeann|4411|false|bob_LATE_1_2_fix.sh"),
            (
                "leeann_4411_98213_bob_8_assignsubmission_file_x",
                "leeann|4411|false|bob_8_assignsubmission_file_x",
            ),
            ("김민수_12_text.html", "김민수|12|false|text.html"),
            ("LATE_anon_aB3x9_77_fix.sh", "anon_aB3x9|aB3x9|true|fix.sh"),
        ] {
            let SiteName { learner, id, is_late, rest, .. } = SiteName::of(name).unwrap();
            assert_eq!(format!("{learner}|{}|{is_late}|{rest}", id.unwrap_or_default()), parts);
        }
    }

    #[test]
    fn a_date_is_not_a_learners_id() {
        for names in [
            ["ann_2024_11_05.zip", "bob_2024_11_06.zip"],
            ["week_3_2024_ann", "week_3_2024_bob"],
            ["lab_3_21_ann", "lab_3_22_bob"],
        ] {
            assert!(SiteName::of_all(names.into_iter()).is_empty(), "{names:?}");
        }
        assert_eq!(SiteName::of_all(["ann_1_2_week3", "ann_1_2_week3.zip"].into_iter()).len(), 2);
        assert_eq!(
            SiteName::of_all(["ann_1_2_a.docx", "ann_1_2_fix.sh", "bob_3_4_fix.sh"].into_iter()).len(),
            3
        );
    }
}
