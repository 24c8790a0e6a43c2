//! What the shell does for a game.

use std::time::{Duration, Instant};

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use ratatui::layout::Rect;

use super::chrome::Message;
use super::command::Target;
use super::lesson::Lesson;
use super::popup::{Confirm, Popup};
use super::{Game, Job, Keymap, Picker, Waker};
use crate::core::Progress;
use crate::input::Content;

/// Something to do to a game later, on the input thread.
pub(super) type Call<G> = Box<dyn FnOnce(&mut G, &mut Context<G>) -> Result<()>>;
type SentCall<G> = Box<dyn FnOnce(&mut G, &mut Context<G>) -> Result<()> + Send>;

/// What a game, a popup or finished work asks of its tab.
pub(super) enum Effect<G: Game> {
    /// Runs a command, with the text that it asks for if that is known.
    Dispatch(Target<G::Action>, Option<String>),
    Call(Call<G>),
    Show(Box<dyn Popup<G>>),
    Copy(String),
    Load(Content),
    /// Puts a position on the player's own board, which ends any lesson.
    Place(G::Position),
    Teach(Lesson<G>),
}

/// The work that the player is waiting for.
pub(super) struct Errand<G: Game> {
    pub label: String,
    pub started: Instant,
    pub job: Job<Result<SentCall<G>>>,
    is_new: bool,
}

/// A game's link to the shell.
pub struct Context<G: Game> {
    pub(super) keys: Keymap<G::Action>,
    pub(super) area: Rect,
    pub(super) now: Instant,
    pub(super) message: Option<Message>,
    pub(super) errand: Option<Errand<G>>,
    pub(super) effects: Vec<Effect<G>>,
    pub(super) in_lesson: bool,
    waker: Waker,
    rng: ChaCha8Rng,
}

impl<G: Game> Context<G> {
    pub(super) fn new(keys: Keymap<G::Action>, waker: Waker, rng: ChaCha8Rng, area: Rect) -> Self {
        let now = Instant::now();
        Self {
            keys,
            area,
            now,
            message: None,
            errand: None,
            effects: Vec::new(),
            in_lesson: false,
            waker,
            rng,
        }
    }

    /// The context of another board in the same tab.
    pub(super) fn sibling(&mut self) -> Self {
        let fresh = Self::new(self.keys.clone(), self.waker.clone(), self.rng(), self.area);
        Self { in_lesson: self.in_lesson, ..fresh }
    }

    /// The time, on a clock that stands still while the game is out of sight.
    pub fn now(&self) -> Instant {
        self.now
    }

    /// Where the game is drawn.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// A fresh generator, which `--seed` makes repeatable.
    pub fn rng(&mut self) -> ChaCha8Rng {
        ChaCha8Rng::from_rng(&mut self.rng)
    }

    /// Whether this board belongs to a lesson rather than to the player's own game.
    pub fn in_lesson(&self) -> bool {
        self.in_lesson
    }

    /// How a sentence names an action's key.
    pub fn key(&self, action: G::Action) -> String {
        self.keys.key(action)
    }

    /// Shows a message until the next key or click.
    pub fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message::news(text.into()));
    }

    /// Shows why something went wrong, for errors that no method can return.
    pub fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.message = Some(Message::problem(format!("{error:#}")));
        }
    }

    /// Puts text on the clipboard.
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    /// Loads content as if it had been pasted.
    pub fn load(&mut self, content: Content) {
        self.effects.push(Effect::Load(content));
    }

    /// Runs a command as its key would, with its prompt if it has one.
    pub fn dispatch(&mut self, action: G::Action) {
        self.effects.push(Effect::Dispatch(Target::Game(action), None));
    }

    /// Opens a picker, and passes on what is chosen.
    pub fn pick<T: Clone + 'static>(
        &mut self,
        picker: Picker<T>,
        then: impl FnOnce(&mut G, T, &mut Self) -> Result<()> + Clone + 'static,
    ) {
        self.effects.push(Effect::Show(picker.then(move |choice| {
            let then = then.clone();
            Effect::Call(Box::new(move |game, cx| then(game, choice, cx)))
        })));
    }

    /// Asks a question, and goes on only after a yes.
    pub fn confirm(
        &mut self,
        question: String,
        then: impl FnOnce(&mut G, &mut Self) -> Result<()> + 'static,
    ) {
        self.effects.push(Effect::Show(Box::new(Confirm::new(question, Box::new(then)))));
    }

    /// Does work that the player waits for. The shell shows its progress, Esc cancels it, and the
    /// next such work replaces it, so a held key queues nothing.
    pub fn run<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut G, T, &mut Self) -> Result<()> + Send + 'static,
    ) {
        let job = self.spawn(move |progress| {
            let value = work(progress)?;
            Ok(Box::new(move |game: &mut G, cx: &mut Self| then(game, value, cx)) as SentCall<G>)
        });
        self.errand = Some(Errand { label: label.into(), started: self.now, job, is_new: true });
    }

    /// As [`run`](Self::run), for work whose result is the tab's business and not the game's.
    pub(super) fn run_for_tab<T: Send + 'static>(
        &mut self,
        label: &str,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        effect: fn(T) -> Effect<G>,
    ) {
        self.run(label, work, move |_, value, cx| {
            cx.effects.push(effect(value));
            Ok(())
        });
    }

    /// Drops the work begun by [`run`](Self::run), and tells whether there was any.
    pub fn stop(&mut self) -> bool {
        self.errand.take().is_some()
    }

    /// Starts work in the background. The game keeps the job, and takes its result in a tick.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        Job::spawn(&self.waker, work)
    }

    /// For starting jobs where there is no context, such as in a picker's preview.
    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    /// The outcome of the errand, if it is ready. New work is waited for, once, up to `patience`.
    pub(super) fn finished_errand(&mut self, patience: Duration) -> Option<Result<SentCall<G>>> {
        let errand = self.errand.as_mut()?;
        let outcome = if std::mem::take(&mut errand.is_new) {
            errand.job.wait(patience)
        } else {
            errand.job.take()
        }?;
        self.errand = None;
        Some(outcome)
    }
}
