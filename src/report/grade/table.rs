//! A CSV file as a site exports it or a spreadsheet saves it.

use crate::grade::Points;
use crate::support::text;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A row with fewer cells above the header is a title.
const FEWEST_COLUMNS: usize = 4;

#[derive(Clone, Debug)]
pub struct Table {
    pub header: Vec<String>,
    /// None is blank, and each is as wide as the header.
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    has_mark: bool,
}

impl Table {
    /// The error completes "FILE: ...".
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK") {
            return Err(
                "it is a workbook or an archive. Give the CSV file that the site exported.".to_owned()
            );
        }
        let text = text::decode(bytes).map_err(
            |_| "it is not UTF-8 text. Give the file as the site exported it, or save it as \"CSV UTF-8\".",
        )?;
        let attempts = [b',', b';', b'\t'].into_iter().filter_map(|delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            reader.has_headers(false).flexible(true).delimiter(delimiter);
            let records = reader.from_reader(text.as_bytes()).into_records().flatten();
            let mut records = records
                .skip_while(|record| record.iter().filter(|cell| is_set(cell)).count() < FEWEST_COLUMNS);
            Some((records.next()?, records, delimiter))
        });
        // With a wrong delimiter the header is one cell, so that a later row is taken for it.
        let (header, records, delimiter) = attempts
            .min_by_key(|(header, ..)| {
                (header.position().map(csv::Position::byte), usize::MAX - header.len())
            })
            .ok_or("it holds no table. Give the CSV file that the site exported.")?;
        let header = cells(&header);
        let row = |record: csv::StringRecord| {
            let mut row = cells(&record);
            if row.len() > header.len() {
                let line = record.position().map_or(0, csv::Position::line);
                return Err(format!("line {line} has more cells than the header. Export the file again."));
            }
            row.resize(header.len(), String::new());
            Ok(row)
        };
        let rows = records.filter(|record| record.iter().any(is_set)).map(row).collect::<Result<_, _>>()?;
        let mut table =
            Self { header, rows, delimiter, has_mark: encoding_rs::Encoding::for_bom(bytes).is_some() };
        for index in (0..table.header.len()).rev() {
            if !is_set(&table.header[index]) && !table.column(index).any(is_set) {
                for row in table.rows.iter_mut().chain([&mut table.header]) {
                    row.remove(index);
                }
            }
        }
        Ok(table)
    }

    pub fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(index).map_or("", |cell| cell.trim()))
    }

    /// In UTF-8.
    pub fn text(&self) -> std::io::Result<String> {
        let start = if self.has_mark { BYTE_ORDER_MARK.as_bytes().to_vec() } else { Vec::new() };
        let mut writer = csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(start);
        for row in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(row)?;
        }
        String::from_utf8(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
            .map_err(std::io::Error::other)
    }
}

fn is_set(cell: &str) -> bool {
    !cell.trim().is_empty()
}

/// Without the empty ones at the end.
fn cells(record: &csv::StringRecord) -> Vec<String> {
    let length =
        record.iter().enumerate().filter(|(_, cell)| is_set(cell)).last().map_or(0, |(last, _)| last + 1);
    record.iter().take(length).map(str::to_owned).collect()
}

/// The last point or comma is the decimal mark, as for Canvas. Places after the second are dropped.
pub fn number(cell: &str) -> Option<Points> {
    let cell: String = cell.chars().filter(|c| !c.is_whitespace()).collect();
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, ""));
    let places =
        fraction.get(..fraction.len().min(2)).filter(|_| fraction.bytes().all(|c| c.is_ascii_digit()))?;
    Points::parse(&format!("{}.{places}", whole.replace(['.', ','], "")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_the_same_however_it_was_saved() {
        let clean = "id,name,grade,when\n1,\"Lee, Ann\",,\"Monday, 2 March, 2026, 9:00\"\n";
        let utf16: Vec<u8> = "\u{feff}id\tname\tgrade\twhen\r\n1\tLee, Ann\t\tMonday, 2 March, 2026, 9:00"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let excel = "sep=;\r\nWeek 3;;;\r\nid;;name;grade;when;;\r\n;;;\r\n1;;Lee, Ann;;Monday, 2 March, 2026, 9:00;;\r\n";
        for bytes in [clean.as_bytes(), excel.as_bytes(), &utf16] {
            let table = Table { delimiter: b',', has_mark: false, ..Table::read(bytes).unwrap() };
            assert_eq!(table.text().unwrap(), clean);
        }
    }

    #[test]
    fn a_number_has_either_decimal_mark() {
        let read = |cell| number(cell).map(|points| points.to_string()).unwrap_or_default();
        let cells = ["10", "7,5", "100.00000", "1.000,50", "1\u{a0}000,00", "EX", "", "-", "1.x"];
        assert_eq!(cells.map(read), ["10", "7.5", "100", "1000.5", "1000", "", "", "", ""]);
    }
}
