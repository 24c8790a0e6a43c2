//! Signals, where the platform has them.

pub use platform::{can_stop, forward, stop};

#[cfg(unix)]
mod platform {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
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

    /// Under `ssh -t host ludarium`, say, no shell is there to continue a stopped program.
    pub fn can_stop() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Stops the program and any script that wraps it, and returns once they are continued.
    pub fn stop() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::STOP)?)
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

    pub fn can_stop() -> bool {
        false
    }

    pub fn stop() -> io::Result<()> {
        Ok(())
    }
}
