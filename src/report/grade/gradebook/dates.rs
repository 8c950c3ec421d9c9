//! Times as Moodle writes them for people: `Monday, 2 March 2026, 11:59 PM`, in the site's language.

use k8s_openapi::jiff::civil::DateTime;

/// In English, German, Dutch, French, Spanish, Portuguese, Italian and Russian.
const MONTHS: [&str; 12] = [
    "january januar jänner januari janvier enero janeiro gennaio января январь",
    "february februar februari février febrero fevereiro febbraio февраля февраль",
    "march märz maart mars marzo março марта март",
    "april avril abril aprile апреля апрель",
    "may mai mei mayo maio maggio мая май",
    "june juni juin junio junho giugno июня июнь",
    "july juli juillet julio julho luglio июля июль",
    "august augustus août agosto августа август",
    "september septembre septiembre setembro settembre сентября сентябрь",
    "october oktober octobre octubre outubro ottobre октября октябрь",
    "november novembre noviembre novembro ноября ноябрь",
    "december dezember décembre diciembre dezembro dicembre декабря декабрь",
];
const MORNING: [&str; 4] = ["am", "오전", "午前", "上午"];
const AFTERNOON: [&str; 4] = ["pm", "오후", "午後", "下午"];
/// Any other is of another calendar, or is a day.
const YEARS: std::ops::Range<i16> = 2000..2200;
const LONGEST: usize = 80;

/// A time in any language or calendar, or the dash that stands for none.
pub fn is_time_cell(cell: &str) -> bool {
    let numbers = cell.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    cell.trim_start_matches('\'') == "-" || (numbers.count() >= 4 && cell.chars().count() <= LONGEST)
}

/// `None` rather than a guess, as for `02/03/2026`.
pub fn read(text: &str) -> Option<DateTime> {
    let text = text.to_lowercase().replace("a. m.", "am").replace("p. m.", "pm");
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let named = (1..).zip(MONTHS).find(|(_, names)| has(&names.split(' ').collect::<Vec<_>>()));
    let numbers: Vec<i16> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let (year, month, day, hour, minute) = match (named, &numbers[..]) {
        (Some((month, _)), &[day, year, hour, minute]) if day <= 31 => (year, month, day, hour, minute),
        (Some((month, _)), &[year, day, hour, minute]) | (None, &[year, month, day, hour, minute, ..]) => {
            (year, month, day, hour, minute)
        }
        _ => return None,
    };
    let hour = match hour {
        1..=11 if has(&AFTERNOON) => hour + 12,
        12 if has(&MORNING) => 0,
        _ => hour,
    };
    let small = |number: i16| i8::try_from(number).ok();
    DateTime::new(year, small(month)?, small(day)?, small(hour)?, small(minute)?, 0, 0)
        .ok()
        .filter(|_| YEARS.contains(&year))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_is_read_in_each_language_or_not_at_all() {
        for text in [
            "Tuesday, 3 March 2026, 11:05 PM",
            "Tuesday, March 3, 2026, 11:05\u{202f}PM",
            "Dienstag, 3. März 2026, 23:05",
            "martes, 3 de marzo de 2026, 11:05 p. m.",
            "mardi 3 mars 2026, 23:05",
            "вторник, 3 марта 2026, 23:05",
            "화요일, 2026년 3월 3일, 오후 11:05",
            "2026年 03月 3日(火曜日) 23:05",
        ] {
            assert_eq!(super::read(text).unwrap().to_string(), "2026-03-03T23:05:00", "{text}");
        }
        assert_eq!(super::read("3 March 2026, 12:05 AM").unwrap().hour(), 0);
        assert_eq!(["02/03/2026 23:05", "wtorek, 3 marca 2026, 23:05", "-"].map(super::read), [None; 3]);
    }
}
