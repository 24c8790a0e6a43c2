//! Where puzzles come from: the generator, the famous ones, and files and pastes.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rand::RngExt;
use ratatui::text::Line;
use serde::{Deserialize, Serialize};

use super::commands::Action;
use super::lesson::Square;
use super::sheet::Sheet;
use super::timing::BestTimes;
use super::view::preview;
use super::{Cx, Sudoku};
use crate::core::Progress;
use crate::core::sudoku::{
    Cells, Entry, Famous, Level, Practice, Reading, Recipe, Technique, famous_puzzles, practice,
    read,
};
use crate::core::words::{counted, excerpt, grouped};
use crate::input::{Content, Origin, printable};
use crate::tui::widgets::Column;
use crate::tui::{Choice, Job, Picker, Stage};

/// The longest list that a file can offer.
const MOST_PUZZLES: usize = 100_000;

/// What a new game is made to be.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Level(Level),
    Technique(Technique),
}

impl Kind {
    fn title(self) -> String {
        match self {
            Self::Level(level) => format!("{} puzzle", capitalised(level.name())),
            Self::Technique(technique) => format!("{} puzzle", technique.heading()),
        }
    }

    fn make(self, seed: u64, progress: &Progress) -> Result<Sheet> {
        let recipe = match self {
            Self::Level(level) => Recipe::level(level),
            Self::Technique(technique) => Recipe::technique(technique),
        };
        Ok(Sheet::new(self.title(), recipe.make(seed, progress)?.puzzle))
    }
}

/// Another puzzle of the latest kind, made ahead since rare kinds take a while.
pub struct NextPuzzle {
    seed: u64,
    job: Job<Result<Sheet>>,
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// What a paste, a file or a lesson holds.
#[derive(Clone)]
pub enum Loaded {
    One(Box<Sheet>),
    Many(List),
    Square(Square),
}

impl Loaded {
    pub fn read(content: &Content, progress: &Progress) -> Result<Self> {
        let text = content.text();
        if let Some(square) = Square::read(&text) {
            return square.map(Self::Square);
        }
        let name = match &content.origin {
            Origin::File(path) => {
                printable(&path.file_name().unwrap_or_default().to_string_lossy())
            }
            Origin::Pasted => "Pasted".to_owned(),
            Origin::Typed | Origin::StandardInput => "Puzzle".to_owned(),
        };
        let readings = read(&text).take(MOST_PUZZLES + 1);
        let readings: Vec<_> =
            readings.map(|reading| progress.check().map(|()| reading)).try_collect()?;
        ensure!(
            readings.len() <= MOST_PUZZLES,
            "the list has over {} puzzles; the command line takes any number",
            grouped(MOST_PUZZLES)
        );
        match readings.first() {
            Some(Err(error)) if readings.iter().all(Result::is_err) => Err(error.clone().into()),
            Some(Ok(entry)) if readings.len() == 1 => {
                Ok(Self::One(Box::new(sheet_of(entry, name))))
            }
            _ => Ok(Self::Many(List { name, readings: readings.into(), current: 0 })),
        }
    }
}

fn sheet_of(entry: &Entry, untitled: String) -> Sheet {
    let sheet = Sheet::new(entry.title.as_deref().map_or(untitled, excerpt), entry.grid);
    match &entry.marks {
        Some(position) => sheet.at(position),
        None => sheet,
    }
}

/// A file of many puzzles. A line that is none keeps its place.
#[derive(Clone)]
pub struct List {
    name: String,
    readings: Arc<[Reading]>,
    current: usize,
}

impl List {
    pub fn offer(&self, cx: &mut Cx) {
        let choices = self.readings.iter().enumerate().map(|(index, reading)| {
            let name = match reading {
                Ok(Entry { title: Some(title), .. }) => excerpt(title),
                Ok(entry) => format!("line {}", entry.line),
                Err(error) => format!("line {}: not a puzzle", error.line),
            };
            Choice::new(format!("{}  {name}", index + 1), index)
        });
        let title = format!("{} · {}", self.name, counted(self.readings.len(), "puzzle"));
        let (readings, current) = (self.readings.clone(), self.current);
        let picker = Picker::new(title, choices).starting_at(|&index| index == current);
        let picker =
            picker.preview(move |&index, Stage { mut column, .. }| match &readings[index] {
                Ok(entry) => preview(&entry.grid, &mut column),
                Err(error) => column.text(Line::styled(error.to_string(), column.theme.bad)),
            });
        cx.pick(picker, Sudoku::take_from_list);
    }
}

/// A line of the picker.
#[derive(Clone, Copy)]
enum Offer {
    New(Kind),
    Famous(&'static Famous),
    Do(Action),
}

impl Offer {
    fn describe(self, best_times: &BestTimes, column: &mut Column) {
        let theme = column.theme;
        let (heading, text) = match self {
            Self::Famous(famous) => {
                preview(&famous.givens, column);
                column.text(famous.note.as_str());
                return column.text(Line::styled(&famous.credit, theme.muted));
            }
            Self::New(kind @ Kind::Level(level)) => {
                (kind.title(), format!("A new puzzle that needs {}.", level.summary()))
            }
            Self::New(kind @ Kind::Technique(technique)) => {
                (kind.title(), format!("A new puzzle whose hardest step is this. {}", technique.idea()))
            }
            Self::Do(Action::List) => ("Your list".to_owned(), "The file that you opened.".to_owned()),
            Self::Do(_) => (
                "Type one in".to_owned(),
                "Copy the clues from a newspaper, and lock them. You can also paste a puzzle at any time."
                    .to_owned(),
            ),
        };
        column.text(Line::styled(heading, theme.title));
        column.gap();
        column.text(text);
        if let Self::New(Kind::Level(level)) = self {
            column.gap();
            super::view::best_times(best_times, Some(level), column);
        }
    }
}

impl Sudoku {
    /// The puzzle of a first start, which has nothing before it to undo to.
    pub(super) fn deal_first(&mut self, cx: &mut Cx) {
        let mut sheet = self.kind.make(cx.rng().random(), &Progress::default()).unwrap_or_default();
        if self.settings.auto_marks {
            sheet.fill_marks();
        }
        *self = Self::with_sheet(sheet, &self.settings, cx);
    }

    pub(super) fn deal(&mut self, kind: Kind, cx: &mut Cx) {
        let next = self.next.take().filter(|_| kind == self.kind);
        let seed = next.as_ref().map_or_else(|| cx.rng().random(), |next| next.seed);
        let start = move |game: &mut Self, sheet, cx: &mut Cx| {
            let seed = cx.rng().random();
            let job = cx.spawn(move |progress| kind.make(seed, progress));
            (game.kind, game.next) = (kind, Some(NextPuzzle { seed, job }));
            game.begin(sheet, cx);
        };
        match next.and_then(|next| next.job.take()?.ok()) {
            Some(sheet) => start(self, sheet, cx),
            None => cx.run(
                "Making a puzzle",
                move |progress| kind.make(seed, progress),
                move |game, sheet, cx| {
                    start(game, sheet, cx);
                    Ok(())
                },
            ),
        }
    }

    /// Sets up a fresh position in which a technique is the next step.
    pub(super) fn deal_practice(&mut self, technique: Technique, shows_step: bool, cx: &mut Cx) {
        let seed = cx.rng().random();
        let make = move |progress: &_| Ok(practice(technique, seed, progress)?);
        cx.run(
            "Finding a position",
            make,
            move |game, Practice { givens, position, steps, .. }, cx| {
                let step = steps.into_iter().next().context("the position has no such step")?;
                let mut sheet = Sheet::new(technique.heading(), givens).at(&position);
                sheet.tally.is_spoiled = true;
                if step.eliminates.is_empty() {
                    sheet.clear_marks(Cells::ALL);
                }
                game.begin(sheet, cx);
                game.pencil = !step.eliminates.is_empty();
                if shows_step {
                    game.show_step(step, position);
                }
                Ok(())
            },
        );
    }

    pub(super) fn open_shelf(&self, cx: &mut Cx) {
        let new = |kind: Kind| Choice::new(kind.title(), Offer::New(kind));
        let list = self
            .list
            .iter()
            .map(|list| Choice::new(&list.name, Offer::Do(Action::List)).note("list"));
        let levels = Level::ALL.map(|level| new(Kind::Level(level)).note("new"));
        let typed =
            Choice::new("Type one in", Offer::Do(Action::TypeIn)).keywords("newspaper enter");
        let famous = famous_puzzles().iter().map(|famous| {
            let keywords = format!("{} {}", famous.credit, famous.givens.filled().len());
            Choice::new(&famous.name, Offer::Famous(famous)).note("famous").keywords(keywords)
        });
        let techniques = Technique::ALL.iter().map(|&technique| {
            Choice::new(technique.heading(), Offer::New(Kind::Technique(technique)))
                .note("technique")
        });
        let choices = list.chain(levels).chain([typed]).chain(famous).chain(techniques);
        let (best_times, kind) = (self.best_times.clone(), self.kind);
        let is_current = |offer: &Offer| match *offer {
            Offer::New(offered) => offered == kind,
            Offer::Do(action) => action == Action::List,
            Offer::Famous(_) => false,
        };
        let picker = Picker::new("Puzzles", choices).starting_at(is_current).preview(
            move |offer, Stage { mut column, .. }| offer.describe(&best_times, &mut column),
        );
        cx.pick(picker, |game, offer, cx| {
            match offer {
                Offer::New(kind) => game.deal(kind, cx),
                Offer::Famous(famous) => game.begin(Sheet::new(&famous.name, famous.givens), cx),
                Offer::Do(action) => game.perform_in_play(action, cx)?,
            }
            Ok(())
        });
    }

    fn take_from_list(&mut self, index: usize, cx: &mut Cx) -> Result<()> {
        let list = self.list.as_mut().context("the list is closed")?;
        let entry = list.readings.get(index).cloned().context("the list has changed")??;
        list.current = index;
        let sheet = sheet_of(&entry, format!("{}, no. {}", list.name, index + 1));
        self.begin(sheet, cx);
        Ok(())
    }
}
