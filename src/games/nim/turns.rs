//! The course of a game: setting it up, the moves, and the computer's turn.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::round::{Players, Round, Seat};
use super::study::Deal;
use super::{Nim, Screen, choice};
use crate::core::nim::{Move, Skill};
use crate::tui::{Context, History};

/// How long the computer takes over a move, from the slowest pace to the fastest.
const PACES: [Duration; 5] = {
    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }
    [ms(3000), ms(1800), ms(1000), ms(450), ms(150)]
};
const USUAL_PACE: usize = 2;
const FRAME: Duration = Duration::from_millis(40);
/// The moves and heaps that undo may hold.
const UNDO_BUDGET: usize = 10_000;

pub struct Computer {
    pub skill: Skill,
    /// Whether it goes on by itself when it plays both sides.
    pub running: bool,
    pace: usize,
    pub reach: Option<Reach>,
}

/// A move that the computer is seen to make.
#[derive(Clone, Copy)]
pub struct Reach {
    pub turn: Move,
    since: Instant,
    /// From 0 to 1.
    pub done: f64,
}

impl Computer {
    pub fn new(skill: Skill) -> Self {
        Self { skill, running: false, pace: USUAL_PACE, reach: None }
    }

    /// Changes the pace of a game against itself, and says what it now is.
    pub fn hurry(&mut self, steps: isize) -> String {
        self.pace = self.pace.saturating_add_signed(steps).min(PACES.len() - 1);
        format!("A move every {} s", PACES[self.pace].as_secs_f64())
    }
}

impl Nim {
    pub(super) fn is_watching(&self) -> bool {
        self.round.players == Players::TwoComputers
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.selection.is_some() && self.round.players.is_computer(self.round.to_move())
    }

    /// Starts a game on new heaps, which later random starts will resemble.
    pub(super) fn set_up(&mut self, deal: Deal, first: Seat, cx: &mut Context<Self>) -> Result<()> {
        self.study.adopt(&deal);
        let mut round = self.round.rematch(deal.start.clone(), first);
        round.model = deal.start;
        self.switch_to(round, cx)
    }

    /// Starts a random game that is won, or lost, for the player to move.
    pub(super) fn deal(&self, winning: bool, cx: &mut Context<Self>) {
        let (model, mut rng) = (self.round.model.clone(), cx.rng());
        let work = move |progress: &_| {
            let start = model.deal(winning, &mut rng, progress)?;
            Deal::new(start.unwrap_or(model), progress)
        };
        cx.run("Dealing", work, move |game, deal, cx| {
            cx.say(match (&game.class, deal.analysis.winning) {
                (Some(_), _) => "New heaps",
                (None, true) => "New heaps: whoever starts can win",
                (None, false) => "These rules gave no start that can be won",
            });
            game.study.adopt(&deal);
            game.switch_to(game.round.rematch(deal.start, Seat::Near), cx)
        });
    }

    /// Puts another round on the table, in a way that can be undone.
    pub(super) fn switch_to(&mut self, round: Round, cx: &mut Context<Self>) -> Result<()> {
        self.remember();
        // Undo must not lead out of a lesson's position.
        if self.class.is_some() {
            self.history = History::default();
        }
        self.round = round;
        self.lay_table(cx)
    }

    fn remember(&mut self) {
        self.history.record(self.round.clone());
        self.history.trim(UNDO_BUDGET, Round::weight);
    }

    /// Brings everything in line with a round that has been replaced.
    pub(super) fn lay_table(&mut self, cx: &mut Context<Self>) -> Result<()> {
        self.table = self.round.table(usize::MAX)?;
        self.screen = Screen::Play;
        self.begin_turn(self.round.moves.last().map_or(0, |turn| turn.heap), cx);
        Ok(())
    }

    /// Selects a move, on `heap` if it has one, and sets the engine to work.
    pub(super) fn begin_turn(&mut self, heap: usize, cx: &mut Context<Self>) {
        let count = self.position().heaps.len();
        self.selection = choice::first_among(self.position(), (heap..count).chain(0..heap));
        (self.computer.reach, self.press) = (None, None);
        self.typed.clear();
        let skill = self.is_computers_turn().then_some(self.computer.skill);
        self.study.begin(&self.round.start, &self.table.position, skill, cx);
    }

    pub(super) fn play(&mut self, turn: Move, cx: &mut Context<Self>) -> Result<()> {
        self.table.play(turn)?;
        // Against the computer, one undo takes back the player's move together with its answer.
        if self.is_watching() || !self.is_computers_turn() {
            self.remember();
        }
        self.round.moves.push(turn);
        if self.position().is_over() {
            self.round.count_win();
        }
        self.begin_turn(turn.heap, cx);
        Ok(())
    }

    /// The move that is to be made without the player, once it is known.
    pub(super) fn automatic_move(&self) -> Option<Move> {
        let findings = self.study.findings().ok()?;
        let best = || findings.analysis.moves.first().copied().or(self.selection);
        match self.class {
            Some(class) if class.holds_computer => None,
            Some(class) if class.plays_for_pupil => findings.reply.or_else(best),
            _ => findings.reply,
        }
    }

    /// Moves the computer's hand on, and returns when to do so again.
    pub(super) fn let_computer_play(&mut self, cx: &mut Context<Self>) -> Option<Instant> {
        self.study.collect(Duration::ZERO);
        let now = cx.now();
        if self.study.progress().is_some() {
            return Some(now + 3 * FRAME);
        }
        let may_move =
            matches!(self.screen, Screen::Play) && (self.computer.running || !self.is_watching());
        let Some(turn) = self.automatic_move().filter(|_| may_move) else {
            self.computer.reach = None;
            return None;
        };
        let pace = PACES[if self.is_watching() { self.computer.pace } else { USUAL_PACE }];
        let reach = self.computer.reach.get_or_insert(Reach { turn, since: now, done: 0.0 });
        reach.done = (now - reach.since).div_duration_f64(pace);
        if reach.done >= 1.0 {
            let played = self.play(turn, cx);
            cx.report(played);
        }
        Some(now + FRAME)
    }
}
