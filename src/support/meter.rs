//! Progress, notes and warnings, all on stderr. A terminal gets a spinner; a log gets plain lines.

use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use super::language::t;
use super::terminal;
use super::text::{printable, wrap_message};

const TICK: Duration = Duration::from_millis(100);
/// A log gets a stage whose counts or pod names alone have changed no more often than this.
const LOG_REST: Duration = Duration::from_secs(5);
const WIDTH_IN_A_PIPE: usize = 80;
const WIDEST: usize = 100;

#[derive(Clone, Default)]
pub struct Meter(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    stage: String,
    bar: Option<ProgressBar>,
    is_silent: bool,
    logged: Option<(String, Instant)>,
}

impl Meter {
    /// For work that runs beside other work, or behind a screen of its own.
    pub fn silent() -> Self {
        Self(Arc::new(Mutex::new(State { is_silent: true, ..State::default() })))
    }

    pub fn set_silent(&self, is_silent: bool) {
        self.clear();
        self.state().is_silent = is_silent;
    }

    /// What is being waited for now.
    pub fn stage(&self, text: &str) {
        self.show(text, "{spinner} {wide_msg} {elapsed}");
    }

    /// A download. Without a terminal the bar draws nothing.
    pub fn bytes(&self, text: &str, total: u64) -> ProgressBar {
        self.bar(text, "{spinner} {msg} {wide_bar} {bytes}/{total_bytes}", total)
    }

    /// The same, for work that is counted in pieces.
    pub fn items(&self, text: &str, total: u64) -> ProgressBar {
        self.bar(text, "{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}", total)
    }

    fn bar(&self, text: &str, template: &str, total: u64) -> ProgressBar {
        let bar = self.show(text, template).unwrap_or_else(ProgressBar::hidden);
        bar.set_length(total);
        bar.set_position(0);
        bar
    }

    pub fn note(&self, message: &str) {
        self.say(&wrap_message(message, width(), "", ""));
    }

    pub fn warn(&self, message: &str) {
        self.labelled(&t!("label-warning"), AnsiColor::Yellow, message);
    }

    pub fn error(&self, message: &str) {
        self.clear();
        self.labelled(&t!("label-error"), AnsiColor::Red, message);
    }

    pub fn clear(&self) {
        let mut state = self.state();
        state.stage.clear();
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn labelled(&self, label: &str, colour: AnsiColor, message: &str) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        self.say(&wrap_message(message, width(), &format!("{style}{label}:{style:#} "), "  "));
    }

    fn show(&self, text: &str, template: &str) -> Option<ProgressBar> {
        let mut state = self.state();
        if state.stage != text && !state.is_silent {
            text.clone_into(&mut state.stage);
            if terminal::can_draw_on(&std::io::stderr()) {
                let bar = state.bar.get_or_insert_with(ProgressBar::new_spinner);
                bar.set_style(
                    ProgressStyle::with_template(template)
                        .unwrap_or_else(|_| ProgressStyle::default_spinner()),
                );
                bar.set_message(printable(text));
                bar.enable_steady_tick(TICK);
            } else if state
                .logged
                .as_ref()
                .is_none_or(|(logged, at)| *logged != gist(text) || at.elapsed() > LOG_REST)
            {
                state.logged = Some((gist(text), Instant::now()));
                print_line(&wrap_message(&format!("{text}..."), width(), "", "  "));
            }
        }
        state.bar.clone()
    }

    fn say(&self, line: &str) {
        match &*self.state() {
            State { is_silent: true, .. } => {}
            State { bar: Some(bar), .. } => bar.suspend(|| print_line(line)),
            State { bar: None, .. } => print_line(line),
        }
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How wide a line of output may be.
pub fn width() -> usize {
    terminal::size().map_or(WIDTH_IN_A_PIPE, |(columns, _)| columns).min(WIDEST)
}

fn gist(text: &str) -> String {
    text.split(' ').filter(|word| !word.contains(|c: char| c.is_ascii_digit())).collect()
}

fn print_line(line: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{}", super::invocation::respell(line));
}
