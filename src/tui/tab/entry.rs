//! A game in the list of tabs, and how its tab comes to be.

use anyhow::Result;
use rand::rngs::ChaCha8Rng;
use ratatui::layout::Rect;

use super::{GameTab, Tab};
use crate::config::Config;
use crate::core::Progress;
use crate::input::Content;
use crate::toml_file::Mistake;
use crate::tui::board::{Board, read};
use crate::tui::context::Effect;
use crate::tui::keymap::Row;
use crate::tui::lesson::{Lesson, is_lesson};
use crate::tui::shell::Shell;
use crate::tui::{Command, Context, Game, Keymap, Waker};

/// A tab whose settings and content are sound. Starting it reads its save, and may give a notice.
pub type Starter =
    Box<dyn FnOnce(&Shell, &Waker, ChaCha8Rng, Rect) -> (Box<dyn Tab>, Option<String>)>;

/// A game in the list of tabs.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(in crate::tui) name: &'static str,
    pub(in crate::tui) title: &'static str,
    pub(in crate::tui) settings: &'static str,
    pub(in crate::tui) commands: fn() -> Vec<Command<()>>,
    pub(in crate::tui) rows: fn() -> Vec<Row>,
    pub(in crate::tui) recognises: fn(&Content) -> bool,
    pub(in crate::tui) prepare: fn(&Config, Option<&Content>) -> Result<Starter>,
}

impl Entry {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            settings: G::SETTINGS,
            commands: || G::COMMANDS.iter().map(|command| command.map(drop)).collect(),
            rows: || Keymap::new(G::COMMANDS).rows(),
            recognises: G::recognises,
            prepare: prepare::<G>,
        }
    }
}

fn prepare<G: Game>(config: &Config, content: Option<&Content>) -> Result<Starter> {
    let (settings, keys) = configure::<G>(config).map_err(|mistake| config.explain(mistake))?;
    let (mut position, mut lesson) = (None, None);
    match content {
        Some(content) if is_lesson(content) => {
            lesson = Some(Lesson::read(content, &keys, &Progress::default())?)
        }
        Some(content) => position = Some(read::<G>(content, &Progress::default())?),
        None => {}
    }
    Ok(Box::new(move |shell, waker, rng, screen| {
        let mut cx = Context::new(keys, waker.clone(), rng, super::board_area::<G>(screen, false));
        let restored = shell.store.load(G::NAME, |save| G::restore(save, &settings, &mut cx));
        let notice = restored.as_ref().err().map(|error| format!("{error:#}"));
        let mut home = match restored {
            Ok(Some(game)) => {
                if position.is_some() {
                    shell.store.keep(G::NAME, game.save());
                }
                Board { game, cx, alarm: None }
            }
            _ => Board::new(&settings, cx),
        };
        if let Some(position) = position {
            home.load(position);
        }
        home.cx.effects.extend(lesson.map(Effect::Teach));
        let (class, popup, zones, save_in, was_seen) = Default::default();
        (
            Box::new(GameTab { settings, home, class, popup, screen, zones, save_in, was_seen }),
            notice,
        )
    }))
}

fn configure<G: Game>(config: &Config) -> Result<(G::Settings, Keymap<G::Action>), Mistake> {
    let mut keys = Keymap::new(G::COMMANDS);
    keys.rebind(&config.rebindings(&["keys"])?, &config.rebindings(&[G::NAME, "keys"])?)?;
    Ok((config.get(&[G::NAME])?.unwrap_or_default(), keys))
}
