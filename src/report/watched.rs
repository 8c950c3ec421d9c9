//! What `watch` shows: one screen on a terminal, and one block for each change elsewhere.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, DIM, GOOD, PLAIN, UNSURE, styled};
use super::verified::{self, CheckDescription, CheckMark};
use super::{Page, Report, pods, started, step_json};
use crate::check::{CheckResult, Outcome, Patience, Reason, Status, Verdict};
use crate::learner::Hint;
use crate::learner::watch::{Frame, WatchView};
use crate::support::language::t;
use crate::support::meter::width;
use crate::support::terminal::{Cursor, Line};

#[derive(Default)]
pub struct Screen {
    pub frame: Option<Frame>,
    /// The step before this one passed while it was being watched.
    pub has_advanced: bool,
    /// What could not be checked in the step that has just passed.
    unchecked: Vec<CheckDescription>,
    pub hint: Option<Hint>,
    /// Of the last answer that was typed here, if it was not right.
    pub answered: Option<Verdict>,
    pub notice: Option<String>,
    /// An answer that is being typed.
    pub typing: Option<Line>,
    pub scroll: usize,
}

impl Screen {
    /// A new step or a reset clears what belonged to the last.
    pub fn show(&mut self, frame: Frame) {
        let place = |frame: &Frame| {
            (frame.position.task.id.clone(), frame.attempt, frame.position.step, frame.position.is_complete)
        };
        if let Some((task, attempt, step, _)) =
            self.frame.as_ref().map(place).filter(|before| *before != place(&frame))
        {
            let has_advanced = place(&frame) == (task, attempt, step + 1, false);
            let unchecked = match self.frame.as_ref().map(|before| &before.view) {
                Some(WatchView::Judged(verdict)) if verdict.outcome() == Outcome::Passed => verdict
                    .findings
                    .iter()
                    .map(verified::describe)
                    .filter(|(mark, ..)| *mark == CheckMark::NotChecked)
                    .collect(),
                _ => Vec::new(),
            };
            *self = Self { has_advanced, unchecked, ..Self::default() };
            self.unchecked.dedup();
        }
        self.frame = Some(frame);
    }

    /// As many lines as the terminal has rows, and where typing goes on.
    pub fn lines(&mut self, rows: usize) -> (Vec<String>, Option<Cursor>) {
        let mut page = Page::new(width());
        self.text(&mut page);
        let (body, room) = (page.into_lines(), rows.saturating_sub(1));
        self.scroll = self.scroll.min(body.len().saturating_sub(room));
        let keys = match (&self.typing, &self.frame) {
            (Some(_), _) => t!("watch-keys-typing"),
            (_, Some(Frame { view: WatchView::Solved { next: Some(_) }, .. })) => t!("watch-keys-solved"),
            (_, Some(frame)) if frame.position.asks() && !frame.position.is_complete => {
                t!("watch-keys-question")
            }
            _ => t!("watch-keys"),
        };
        let more = if body.len() > self.scroll + room {
            format!("   ({})", t!("watch-more"))
        } else {
            String::new()
        };
        let mut lines: Vec<String> =
            body.into_iter().skip(self.scroll).chain(std::iter::repeat(String::new())).take(room).collect();
        let cursor = self.typing.as_ref().zip(lines.last_mut()).map(|(typed, last)| {
            let prompt = t!("watch-prompt");
            let indent = prompt.width() + 1;
            let (shown, column) = typed.view(width().saturating_sub(indent));
            *last = format!("{} {shown}", styled(BOLD, &prompt));
            Cursor { row: room - 1, column: indent + column }
        });
        lines.push(styled(DIM, &(keys + &more)));
        (lines, cursor)
    }

    fn unchecked_lines(&self, page: &mut Page) {
        for description in &self.unchecked {
            verified::line(description, page);
        }
        page.blank();
    }

    fn verdict(&self, verdict: &Verdict, page: &mut Page) {
        let verdict = self.answered.as_ref().unwrap_or(verdict);
        let is_sending = verdict.objection().is_none();
        let live = |finding: &CheckResult| -> CheckDescription {
            match &finding.status {
                Status::Deferred(what) if is_sending => (CheckMark::Waiting, None, what.clone()),
                Status::NotSent if is_sending => (CheckMark::Waiting, None, t!("watch-sending")),
                Status::Objected(objection) if objection.patience != Patience::None => {
                    (CheckMark::Waiting, None, t!("watch-awaited", what = objection.reason.awaited()))
                }
                Status::Objected(objection) if matches!(objection.reason, Reason::NotAnswered {}) => {
                    (CheckMark::Waiting, None, t!("watch-question"))
                }
                _ => verified::describe(finding),
            }
        };
        verified::findings(verdict, live, page);
        // The pods are in view even where the check that is about them holds.
        let mut tables =
            verdict.findings.iter().filter_map(|finding| Some((finding.table.as_ref()?, live(finding).0)));
        if let Some((table, _)) = tables
            .clone()
            .next()
            .filter(|_| tables.all(|(_, mark)| !matches!(mark, CheckMark::Failed | CheckMark::Waiting)))
        {
            pods::draw(table, page);
            page.blank();
        }
    }
}

impl Report for Screen {
    fn text(&self, page: &mut Page) {
        let Some(Frame { position, view, .. }) = &self.frame else {
            return page.paragraph(PLAIN, &t!("watch-connecting"));
        };
        if let Some(notice) = &self.notice {
            page.paragraph(UNSURE, notice);
            page.blank();
        }
        if let WatchView::Solved { next } = view {
            self.unchecked_lines(page);
            started::debrief(position, page);
            return verified::what_comes_next(next.as_ref(), page);
        }
        if self.has_advanced {
            page.paragraph(GOOD, &t!("watch-step-passed", number = position.step));
            self.unchecked_lines(page);
        }
        started::heading(position, page);
        page.blank();
        if let Some(hint) = &self.hint {
            hint.draw(page);
        }
        match view {
            WatchView::Judged(verdict) => self.verdict(verdict, page),
            WatchView::Blind(why) => page.labelled(UNSURE, &t!("watch-blind"), 0, why),
            WatchView::Solved { .. } => {}
        }
        page.blank();
        page.markdown(&position.brief());
    }

    fn json(&self) -> Value {
        let position = self.frame.as_ref().map(|frame| &frame.position);
        json!({
            "task": position.map(|position| &position.task.id),
            "step": position.map(|position| step_json(&position.task, position.step)),
            "complete": position.is_some_and(|position| position.is_complete),
        })
    }
}

/// For a log: the brief when a step begins, and after that only verdicts that differ from the last.
#[derive(Default)]
pub struct Log {
    screen: Screen,
    brief: String,
    verdict: String,
}

impl Log {
    /// What there is to add, if anything.
    pub fn add(&mut self, frame: Frame) -> Option<String> {
        let (mut brief, mut verdict) = (Page::new(width()), Page::new(width()));
        match &frame.view {
            WatchView::Judged(judged) => self.screen.verdict(judged, &mut verdict),
            WatchView::Blind(why) => verdict.labelled(UNSURE, &t!("watch-blind"), 0, why),
            WatchView::Solved { next } => {
                started::debrief(&frame.position, &mut verdict);
                verified::what_comes_next(next.as_ref(), &mut verdict);
            }
        }
        if !frame.position.is_complete {
            started::heading(&frame.position, &mut brief);
            brief.blank();
            brief.markdown(&frame.position.brief());
        }
        let (brief, verdict) = (brief.finish(), verdict.finish());
        let is_new_step =
            std::mem::replace(&mut self.brief, brief.clone()) != brief && !frame.position.is_complete;
        let is_new = std::mem::replace(&mut self.verdict, verdict.clone()) != verdict;
        self.screen.show(frame);
        match (is_new_step, is_new) {
            (true, _) => Some(format!("{brief}\n{verdict}\n")),
            (false, is_new) => is_new.then(|| verdict + "\n"),
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }
}
