//! Signals, where the platform has them.

pub use platform::{forward, stop};

#[cfg(unix)]
mod platform {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use crate::tui::terminal::Message;

    pub fn forward(sender: Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let message = |signal| if signal == SIGTSTP { Message::Suspend } else { Message::Quit };
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| sender.send(message(signal)).ok())
        });
        Ok(())
    }

    /// Stops the program, and returns once it is continued.
    pub fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::terminal::Message;

    pub fn forward(_: Sender<Message>) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }
}
