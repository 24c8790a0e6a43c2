//! Takes the terminal over, and gives it back whole however the program ends.

use std::io::{self, StdoutLock};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};

use super::Message;

/// Global, as the terminal is: a panic on any thread has to find it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in the playground's modes until it is dropped.
pub struct Modes(());

impl Modes {
    pub fn enter(sender: Sender<Message>) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            let _ = sender.send(Message::Panicked);
        }));
        // The theme obeys NO_COLOR. Crossterm's own way would also wipe out bold and reverse.
        crossterm::style::force_color_output(true);
        let modes = Self(());
        take()?;
        Ok(modes)
    }

    pub fn while_restored(&self, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        restore();
        work()?;
        take()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

/// Standard output, unless the terminal has been given back.
pub fn output() -> Option<StdoutLock<'static>> {
    let output = io::stdout().lock();
    IS_TAKEN.load(SeqCst).then_some(output)
}

fn take() -> io::Result<()> {
    let mut output = io::stdout().lock();
    enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    execute!(output, EnterAlternateScreen, cursor::Hide, EnableMouseCapture)?;
    // Old Windows consoles have no bracketed paste; the `load` command serves there.
    let _ = execute!(output, EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: they mean that the terminal is gone.
fn restore() {
    /// A terminal that reads nothing would otherwise keep the program from ever ending.
    const STALLED: Duration = Duration::from_secs(2);
    if !IS_TAKEN.swap(false, SeqCst) {
        return;
    }
    let (_writing, written) = mpsc::channel::<()>();
    thread::spawn(move || {
        let _done_when_dropped = _writing;
        let mut output = io::stdout().lock();
        let _ = execute!(output, DisableBracketedPaste);
        let _ =
            execute!(output, DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
    });
    let _ = written.recv_timeout(STALLED);
    let _ = disable_raw_mode();
}
