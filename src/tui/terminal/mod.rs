//! The event loop, on the real terminal.
//!
//! One channel carries input, signals and finished work. The loop drains it, draws once, and blocks.

mod modes;
mod painter;
mod signals;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use crossterm::event::{self, Event};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::modes::Modes;
use self::painter::Painter;
use super::{App, Launch, Request, Waker};
use crate::input::printable;

enum Message {
    Input(Event),
    Wake,
    /// The terminal can take another frame.
    Painted,
    Suspend,
    /// A signal to end, or the terminal is gone.
    Quit,
    Panicked,
}

/// Runs the playground until the player, a signal or a hang-up ends it.
pub fn play(launch: Launch) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the playground needs a terminal, and standard output is not one; see --help for commands that work in a pipe"
    );
    let (sender, inbox) = mpsc::channel();
    signals::forward(sender.clone())?;
    let modes = Modes::enter(sender.clone()).context("cannot set up the terminal")?;
    read_input(sender.clone());

    let mut painter = Painter::new(sender.clone());
    let screen = screen()?;
    if launch.is_slow() {
        let mut splash = Buffer::empty(screen);
        "Opening your saved games...".render(screen, &mut splash);
        painter.paint(splash);
    }
    let (mut app, mut problems) =
        launch.start(Waker::new(move || drop(sender.send(Message::Wake))), screen);
    let outcome = run(&mut app, &inbox, &mut painter, &modes);
    // Saving comes first, since a stalled terminal can hold up anything that writes to it.
    let saved = app.save();
    drop(modes);
    // Repeated here, where a path can be read at leisure and copied.
    problems.extend(saved.err().map(|error| error.to_string()));
    for problem in problems {
        let _ = writeln!(io::stderr(), "ludarium: {}", printable(&problem));
    }
    outcome
}

fn run(
    app: &mut App,
    inbox: &Receiver<Message>,
    painter: &mut Painter,
    modes: &Modes,
) -> Result<()> {
    /// A flood of input must not keep the screen from being drawn.
    const LONGEST_DRAIN: Duration = Duration::from_millis(10);
    let (mut then, mut is_stale) = (Instant::now(), true);
    let mut due = app.update().map(|rest| then + rest);
    loop {
        if is_stale && painter.is_ready {
            painter.paint(app.render());
            is_stale = false;
        }
        let first = match due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => Some(inbox.recv()?),
        };
        let now = Instant::now();
        app.pass(now - std::mem::replace(&mut then, now));
        let mut has_news = due.is_some_and(|due| due <= now);
        let mut requests = Vec::new();
        let more = std::iter::from_fn(|| {
            if now.elapsed() < LONGEST_DRAIN { inbox.try_recv().ok() } else { None }
        });
        for message in first.into_iter().chain(more) {
            has_news |= !matches!(message, Message::Painted);
            match message {
                Message::Input(event) => app.handle(event),
                Message::Wake => app.wake(),
                Message::Painted => painter.is_ready = true,
                Message::Suspend => requests.push(Request::Suspend),
                Message::Quit => return Ok(()),
                Message::Panicked => bail!("stopped after an internal error; your games are saved"),
            }
        }
        if has_news {
            due = app.update().map(|rest| now + rest);
            is_stale = true;
        }
        for request in app.requests().into_iter().chain(requests) {
            match request {
                Request::Copy(text) => painter.copy(text),
                Request::Quit => return Ok(()),
                Request::Suspend if !signals::can_stop() => {
                    app.notify(vec!["There is no shell to suspend to".into()])
                }
                Request::Suspend => {
                    // A failure to save has been shown already.
                    let _ = app.save();
                    modes.while_restored(signals::stop)?;
                    painter.forget_screen();
                    let Rect { width, height, .. } = screen()?;
                    app.handle(Event::Resize(width, height));
                    then = Instant::now();
                }
            }
        }
    }
}

fn screen() -> Result<Rect> {
    let (width, height) = crossterm::terminal::size()?;
    Ok(Rect::new(0, 0, width, height))
}

/// On its own thread, because reading never returns once the terminal has hung up.
fn read_input(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if sender.send(Message::Input(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Quit);
    });
}
