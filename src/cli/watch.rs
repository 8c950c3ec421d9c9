//! `watch [TASK]`

use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::options::TaskName;
use crate::check::Outcome;
use crate::cluster::{self, ClusterOptions};
use crate::engine::Workspace;
use crate::learner::watch::{Frame, WatchView, follow};
use crate::learner::{self, StartRequest};
use crate::report::{self, Format, Log, Screen};
use crate::support::error::{Error, Exit, Result};
use crate::support::language::t;
use crate::support::terminal::{Edit, Key, Line, Terminal};
use crate::task::HintLevel;

pub async fn run(name: &TaskName, workspace: &Workspace, format: Format) -> Result<Exit> {
    let (sender, mut frames) = unbounded_channel();
    let publish = move |frame| drop(sender.send(frame));
    let showing = async {
        // Until there is something to show, what is being waited for is said as usual.
        let first = frames.recv().await.ok_or(Error::Interrupted)?;
        workspace.meter.set_silent(true);
        match (format == Format::Text).then(Terminal::take).flatten() {
            Some(terminal) => on_screen(terminal, first, &mut frames, name, workspace).await,
            None => in_a_log(first, &mut frames, workspace, format).await,
        }
    };
    let speaks_again = SpeaksAgain(workspace);
    let exit = tokio::select! {
        Err(error) = follow(workspace, name.task.as_deref(), &publish) => Err(error),
        exit = showing => exit,
    };
    drop(speaks_again);
    // The learner may have left in the middle of one.
    learner::undo_drills(workspace).await;
    exit
}

/// Also when an interruption drops the work.
struct SpeaksAgain<'a>(&'a Workspace);

impl Drop for SpeaksAgain<'_> {
    fn drop(&mut self) {
        self.0.meter.set_silent(false);
    }
}

/// Ends when the task is solved, or nobody reads any more.
async fn in_a_log(
    mut frame: Frame,
    frames: &mut UnboundedReceiver<Frame>,
    workspace: &Workspace,
    format: Format,
) -> Result<Exit> {
    let (mut log, mut is_read) = (Log::default(), true);
    loop {
        let is_solved = matches!(frame.view, WatchView::Solved { .. });
        // With no objection, the pass is seen through, so that it is stored.
        let parting = match &frame.view {
            WatchView::Judged(verdict) if verdict.outcome() == Outcome::Failed => Some(Exit::NotSolved),
            WatchView::Judged(verdict) => verdict.objection().map(|_| Exit::CouldNotCheck),
            WatchView::Solved { .. } => None,
            WatchView::Blind(_) => Some(Exit::CouldNotCheck),
        };
        let added = log.add(frame).filter(|_| format == Format::Text);
        is_read &= added.map_or(Ok(true), |text| report::write(&text))?;
        if let Some(exit) = parting.filter(|_| !is_read) {
            return Ok(exit);
        }
        if is_solved {
            if format == Format::Json {
                report::print(log.screen(), format, &workspace.meter)?;
            }
            return Ok(Exit::Passed);
        }
        frame = frames.recv().await.ok_or(Error::Interrupted)?;
    }
}

async fn on_screen(
    mut terminal: Terminal,
    first: Frame,
    frames: &mut UnboundedReceiver<Frame>,
    name: &TaskName,
    workspace: &Workspace,
) -> Result<Exit> {
    let mut resizes = signal(SignalKind::window_change())
        .map_err(|error| Error::file("listen to", t!("place-terminal").as_ref())(error))?;
    let mut screen = Screen::default();
    screen.show(first);
    loop {
        draw(&mut screen);
        tokio::select! {
            Some(frame) = frames.recv() => screen.show(frame),
            _ = resizes.recv() => {}
            key = terminal.keys.recv() => {
                let Some(key) = key.filter(|key| screen.typing.is_some() || command(*key) != Some('q')) else { break };
                screen.notice = press(key, &mut screen, name, workspace).await.err().map(|error| error.to_string());
            }
        }
    }
    Ok(if screen.frame.is_some_and(|frame| frame.position.is_complete) {
        Exit::Passed
    } else {
        Exit::NotSolved
    })
}

fn draw(screen: &mut Screen) {
    let (lines, cursor) = screen.lines(Terminal::rows());
    Terminal::draw(&lines, cursor);
}

/// The same keys work under the Russian and the Korean layout.
fn command(key: Key) -> Option<char> {
    let Key::Letter(letter) = key else { return None };
    let same_key = ["qQйЙㅂ", "hHрР?ㅗ", "aAфФㅁ", "nNтТㅜ", "jоㅓ", "kлㅏ"]
        .into_iter()
        .find(|keys| keys.contains(letter));
    same_key?.chars().next()
}

async fn press(key: Key, screen: &mut Screen, name: &TaskName, workspace: &Workspace) -> Result<()> {
    let Some(Frame { position, view, .. }) = screen.frame.clone() else { return Ok(()) };
    let task = Some(position.task.id.as_str());
    match (&mut screen.typing, key, command(key)) {
        (Some(typed), Key::Letter(letter), _) => typed.edit(Edit::InsertChar(letter)),
        (Some(typed), Key::Edit(edit), _) => typed.edit(edit),
        (Some(_), Key::Escape, _) => screen.typing = None,
        (Some(_), Key::Enter, _) => {
            let typed = screen.typing.take();
            let verdict = learner::verify(workspace, task, typed.as_ref().map(Line::text)).await?.verdict;
            (screen.answered, screen.scroll) =
                (Some(verdict).filter(|verdict| verdict.outcome() != Outcome::Passed), 0);
        }
        (_, Key::Down, _) | (_, _, Some('j')) => screen.scroll += 1,
        (_, Key::Up, _) | (_, _, Some('k')) => screen.scroll = screen.scroll.saturating_sub(1),
        (_, Key::Escape, _) => screen.hint = None,
        (_, _, Some('a')) if position.asks() && !position.is_complete => {
            screen.typing = Some(Line::default());
        }
        (_, _, Some('h')) if !position.is_complete => {
            let is_at_the_top = screen.hint.as_ref().is_some_and(|hint| hint.level == HintLevel::How);
            (screen.hint, screen.scroll) =
                (Some(learner::hint(workspace, task, is_at_the_top.then_some(HintLevel::Where)).await?), 0);
        }
        (_, _, Some('n')) if let (WatchView::Solved { next: Some(next) }, None) = (view, &name.task) => {
            screen.notice = Some(t!("watch-starting", task = next.id));
            screen.scroll = 0;
            draw(screen);
            let keep_context = !cluster::is_attached(&workspace.home);
            learner::start(
                workspace,
                &next.id,
                &ClusterOptions::default(),
                StartRequest { keep_context, ..StartRequest::default() },
            )
            .await?;
        }
        _ => {}
    }
    Ok(())
}
