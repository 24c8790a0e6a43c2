//! From settings, saves and the command line to a running app.
//!
//! All that can be refused is checked first, while errors can still go to an ordinary terminal.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use ratatui::layout::Rect;
use toml::Spanned;

use super::keymap::unknown_command;
use super::lesson::Outline;
use super::shell::{Record, Shell};
use super::tab::Starter;
use super::{App, Colours, Entry, Glyphs, Theme, Waker};
use crate::config::Config;
use crate::core::words::listed;
use crate::input::Content;
use crate::store::Store;
use crate::toml_file::Mistake;

/// What the playground opens on.
#[derive(Debug, Default)]
pub enum Opening {
    #[default]
    WhereItWasLeft,
    Tab(&'static str, Option<Content>),
    Lesson(Content),
}

/// Everything that the playground takes from outside.
pub struct Setup {
    pub games: &'static [Entry],
    pub opening: Opening,
    pub config: Config,
    pub state_folder: PathBuf,
    pub colours: Colours,
    /// Whether the environment asks for no colour.
    pub no_colour: bool,
    pub rng: ChaCha8Rng,
}

/// A playground that is sure to start.
pub struct Launch {
    setup: Setup,
    starters: Vec<Starter>,
    tab: Option<usize>,
    theme: Option<&'static Theme>,
    glyphs: Option<Glyphs>,
}

impl Launch {
    pub fn check(setup: Setup) -> Result<Self> {
        let Setup { games, config, .. } = &setup;
        let (theme, glyphs) =
            read_looks(games, config).map_err(|mistake| config.explain(mistake))?;
        let (tab, content) = match &setup.opening {
            Opening::WhereItWasLeft => (None, None),
            Opening::Tab(name, content) => {
                (games.iter().position(|game| game.name == *name), content.as_ref())
            }
            Opening::Lesson(content) => (Some(tab_of_lesson(games, content)?), Some(content)),
        };
        let prepare = |(index, game): (usize, &Entry)| {
            (game.prepare)(config, content.filter(|_| tab == Some(index)))
        };
        let starters = games.iter().enumerate().map(prepare).try_collect()?;
        Ok(Self { setup, starters, tab, theme, glyphs })
    }

    /// Whether the saves are so large that reading them will be noticed.
    pub fn is_slow(&self) -> bool {
        Store::size(&self.setup.state_folder) > 1 << 20
    }

    /// Reads the saves and opens the tabs. Also returns what it tells the user of unreadable saves.
    pub fn start(self, waker: Waker, screen: Rect) -> (App, Vec<String>) {
        let Setup { games, state_folder, colours, no_colour, mut rng, .. } = self.setup;
        let store = Store::open(state_folder, {
            let waker = waker.clone();
            move || waker.wake()
        });
        let mut notices = Vec::new();
        let record: Record = store
            .load(Record::NAME, Ok)
            .inspect_err(|error| notices.push(format!("{error:#}")))
            .ok()
            .flatten()
            .unwrap_or_default();

        let unset = if no_colour { Some("mono") } else { record.theme.as_deref() };
        let theme = self.theme.or_else(|| Theme::named(unset?).ok()).unwrap_or(&Theme::all()[0]);
        let theme = theme.with(self.glyphs.or(record.glyphs).unwrap_or_default());
        let tab =
            self.tab.or_else(|| games.iter().position(|game| game.name == record.tab)).unwrap_or(0);
        let shell = Shell { theme, store, record, orders: Vec::new() };

        let start =
            |starter: Starter| starter(&shell, &waker, ChaCha8Rng::from_rng(&mut rng), screen);
        let (tabs, more_notices): (_, Vec<_>) = self.starters.into_iter().map(start).unzip();
        notices.extend(more_notices.into_iter().flatten());
        let mut app = App::new(games, tabs, shell, waker, colours, screen);
        app.turn_to(tab);
        app.notify(notices.clone());
        (app, notices)
    }
}

/// Checks the settings that belong to no one game, and returns those that choose the looks.
fn read_looks(
    games: &[Entry],
    config: &Config,
) -> Result<(Option<&'static Theme>, Option<Glyphs>), Mistake> {
    config.check_words(
        &["theme", "glyphs", "keys"]
            .into_iter()
            .chain(games.iter().map(|game| game.name))
            .collect_vec(),
    )?;
    let commands =
        games.iter().flat_map(|game| (game.rows)()).flat_map(|row| row.names).collect_vec();
    if let Some(stray) = config
        .rebindings(&["keys"])?
        .iter()
        .find(|rebinding| !commands.contains(&rebinding.command.as_str()))
    {
        return Err(Mistake::at(stray.offset, unknown_command(&stray.command, commands)));
    }
    let theme = |name: Spanned<String>| {
        Theme::named(name.get_ref()).map_err(|message| Mistake::at(name.span().start, message))
    };
    Ok((config.get(&["theme"])?.map(theme).transpose()?, config.get(&["glyphs"])?))
}

pub(super) fn tab_of_lesson(games: &[Entry], content: &Content) -> Result<usize> {
    let text = content.text();
    let find = |Outline { game, .. }: Outline| {
        games.iter().position(|entry| entry.name.eq_ignore_ascii_case(game.get_ref())).ok_or_else(
            || {
                Mistake::at(
                    game.span().start,
                    format!(
                        "`game` must be {}",
                        listed(games.iter().map(|entry| entry.name), "or")
                    ),
                )
            },
        )
    };
    Outline::read(&text).and_then(find).map_err(|mistake| mistake.in_file(&content.origin, &text))
}
