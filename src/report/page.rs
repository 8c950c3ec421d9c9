//! Terminal text. All that is put on a page is made printable and fitted to its width.

use anstyle::{AnsiColor, Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::support::invocation::respell;
use crate::support::text::{printable, wrap_message};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = coloured(AnsiColor::Green).bold();
pub const BAD: Style = coloured(AnsiColor::Red).bold();
pub const UNSURE: Style = coloured(AnsiColor::Yellow).bold();
pub const CODE: Style = coloured(AnsiColor::Cyan);

const GAP: usize = 2;

const fn coloured(colour: AnsiColor) -> Style {
    Style::new().fg_color(Some(Color::Ansi(colour)))
}

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub type Row = (Style, Vec<String>);

pub fn row<const N: usize>(style: Style, cells: [&str; N]) -> Row {
    (style, cells.map(str::to_owned).to_vec())
}

pub struct Page {
    width: usize,
    lines: Vec<String>,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { width, lines: Vec::new() }
    }

    /// With our own commands as this user would type them.
    pub fn finish(self) -> String {
        respell(self.lines.join("\n").trim_end()) + "\n"
    }

    pub fn like(other: &Self) -> Self {
        Self::new(other.width)
    }

    /// Each can stand alone: a style that spans several is begun again on each.
    pub fn into_lines(self) -> Vec<String> {
        let (reset, mut open) = (BOLD.render_reset().to_string(), String::new());
        let alone = |line: &str| {
            let whole = format!("{open}{line}");
            let unclosed = whole.rsplit(&reset).next().unwrap_or_default().split('\u{1b}').skip(1);
            open = unclosed.filter_map(|code| Some(format!("\u{1b}{}m", code.split_once('m')?.0))).collect();
            if open.is_empty() { whole } else { whole + &reset }
        };
        self.finish().lines().map(alone).collect()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Text that has been fitted already.
    pub fn verbatim(&mut self, line: String) {
        self.lines.push(line);
    }

    pub fn append(&mut self, mut other: Self) {
        self.lines.append(&mut other.lines);
    }

    pub fn blank(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    pub fn paragraph(&mut self, style: Style, text: &str) {
        self.lines.push(styled(style, &wrap_message(text, self.width, "", "")));
    }

    /// Text that hangs from a label, which is padded to `indent`.
    pub fn labelled(&mut self, style: Style, label: &str, indent: usize, text: &str) {
        let label = printable(label);
        let first = styled(style, &label) + &" ".repeat(indent.saturating_sub(label.width()).max(1));
        self.lines.push(wrap_message(text, self.width, &first, &" ".repeat(indent)));
    }

    /// Never wrapped, so that it can be pasted.
    pub fn command(&mut self, indent: usize, command: &str) {
        self.lines.push(" ".repeat(indent) + &styled(CODE, &printable(command)));
    }

    /// Cells are never cut, so that names can be copied.
    pub fn table(&mut self, rows: &[Row]) {
        let widths = column_widths(rows);
        for (style, cells) in rows {
            let padded = |(cell, width): (&String, &usize)| {
                let cell = printable(cell);
                let padding = " ".repeat(width + GAP - cell.width());
                cell + &padding
            };
            let line: String = cells.iter().zip(&widths).map(padded).collect();
            self.lines.push(" ".repeat(GAP) + &styled(*style, line.trim_end()));
        }
    }

    /// Leaves out the `optional` columns, last first, for as long as the table is too wide.
    pub fn table_within(&mut self, mut rows: Vec<Row>, optional: &[usize]) {
        for column in optional.iter().rev() {
            if !self.fits(&rows) {
                rows.iter_mut()
                    .filter(|(_, cells)| *column < cells.len())
                    .for_each(|(_, cells)| drop(cells.remove(*column)));
            }
        }
        self.table(&rows);
    }

    pub fn fits(&self, rows: &[Row]) -> bool {
        table_width(rows) <= self.width
    }

    /// For one more column.
    pub fn room_beside(&self, rows: &[Row]) -> usize {
        self.width.saturating_sub(table_width(rows) + GAP)
    }
}

fn table_width(rows: &[Row]) -> usize {
    column_widths(rows).iter().map(|width| width + GAP).sum()
}

fn column_widths(rows: &[Row]) -> Vec<usize> {
    let columns = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
    let widest = |column| {
        rows.iter()
            .filter_map(|(_, cells)| cells.get(column))
            .map(|cell: &String| printable(cell).width())
            .max()
    };
    (0..columns).map(|column| widest(column).unwrap_or_default()).collect()
}
