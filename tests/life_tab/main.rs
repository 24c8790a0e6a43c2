//! The Life tab, played through the shell.

#[path = "../support/player.rs"]
mod player;

mod editing;
mod files;
mod lessons;
mod saves;
mod screens;
mod seeing;
mod time;
mod view;

use ludarium::core::Progress;
use ludarium::core::life::{Document, Pattern};
use ludarium::input::Content;
use ludarium::tui::Opening;
use player::{Player, Start};

const GLIDER: &str = "bo$2bo$3o!";
/// What is on the screen must not depend on what is installed.
const SETTINGS: &str = "[life]\nbrowse-golly = false";

fn first_start() -> Player {
    Start { settings: SETTINGS, ..Start::default() }.play().unwrap()
}

fn with(pattern: &str) -> Player {
    let opening = Opening::Tab("life", Some(Content::typed(pattern)));
    Start { settings: SETTINGS, opening, ..Start::default() }.play().unwrap()
}

fn read(text: &str) -> Document {
    Document::open(text.as_bytes(), &Progress::default()).unwrap()
}

impl Player {
    /// The live cells, or the selected ones.
    fn cells(&mut self) -> Pattern {
        read(&self.copied()).pattern
    }

    /// The value beside a label in the side panel, or below it.
    #[track_caller]
    fn field(&mut self, label: &str) -> String {
        let screen = self.sees(label).screen();
        let panel = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
        let mut rows = panel.map(str::trim).skip_while(|row| !row.starts_with(label));
        let beside = rows.next().unwrap()[label.len()..].trim();
        if beside.is_empty() { rows.next().unwrap() } else { beside }.to_owned()
    }

    #[track_caller]
    fn is_at(&mut self, generation: &str, population: &str) -> &mut Self {
        assert_eq!([self.field("Generation"), self.field("Population")], [generation, population]);
        self
    }
}
