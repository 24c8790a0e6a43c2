//! Writes frames on a thread of its own, so that a slow link skips frames and delays nothing else.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use super::{Message, modes};

/// The least time between frames, which only a flood of input reaches.
const FRAME: Duration = Duration::from_millis(2);
/// The most time that a congested link is given to drain.
const LONGEST_REST: Duration = Duration::from_millis(500);

enum Order {
    Paint(Buffer),
    Copy(String),
    ForgetScreen,
}

pub struct Painter {
    orders: Sender<Order>,
    /// Cleared by painting, and to be set again on [`Message::Painted`].
    pub is_ready: bool,
}

impl Painter {
    pub fn new(sender: Sender<Message>) -> Self {
        let (orders, inbox) = mpsc::channel();
        thread::spawn(move || {
            let mut shown = Buffer::default();
            let _: io::Result<()> =
                inbox.iter().try_for_each(|order| carry_out(order, &mut shown, &sender));
            let _ = sender.send(Message::Quit);
        });
        Self { orders, is_ready: true }
    }

    pub fn paint(&mut self, frame: Buffer) {
        self.is_ready = false;
        self.order(Order::Paint(frame));
    }

    pub fn copy(&self, text: String) {
        self.order(Order::Copy(text));
    }

    /// Makes the next frame a whole one, after something else has used the screen.
    pub fn forget_screen(&self) {
        self.order(Order::ForgetScreen);
    }

    fn order(&self, order: Order) {
        // A painter that has stopped has already told the loop to quit.
        let _ = self.orders.send(order);
    }
}

fn carry_out(order: Order, shown: &mut Buffer, sender: &Sender<Message>) -> io::Result<()> {
    let mut bytes = Vec::new();
    match order {
        Order::ForgetScreen => *shown = Buffer::default(),
        Order::Copy(text) => {
            queue!(bytes, CopyToClipboard::to_clipboard_from(text))?;
            write(&bytes)?;
        }
        Order::Paint(frame) if frame == *shown => drop(sender.send(Message::Painted)),
        Order::Paint(frame) => {
            queue!(bytes, BeginSynchronizedUpdate)?;
            if frame.area != shown.area {
                queue!(bytes, Clear(ClearType::All))?;
                *shown = Buffer::empty(frame.area);
            }
            CrosstermBackend::new(&mut bytes).draw(shown.diff(&frame).into_iter())?;
            queue!(bytes, EndSynchronizedUpdate)?;
            *shown = frame;
            let start = Instant::now();
            write(&bytes)?;
            // A write that blocked found the link full. Resting as long again lets it empty.
            thread::sleep(start.elapsed().clamp(FRAME, LONGEST_REST));
            let _ = sender.send(Message::Painted);
        }
    }
    Ok(())
}

fn write(bytes: &[u8]) -> io::Result<()> {
    modes::output()
        .map_or(Ok(()), |mut output| output.write_all(bytes).and_then(|()| output.flush()))
}
