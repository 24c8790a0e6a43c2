//! What a lesson can ask the player to do, and how the engine checks it.

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::Census;
use crate::core::Progress;
use crate::core::sudoku::{
    Attempt, Candidate, Cell, Digit, Event, Hint, Logic, Position, Squares, Step, Technique, count,
};
use crate::core::words::{counted, grouped};
use crate::games::sudoku::advice::Advice;
use crate::games::sudoku::commands::Action::{Erase, Run};
use crate::games::sudoku::sheet::Sheet;
use crate::games::sudoku::{Cx, Mode, Sudoku};
use crate::tui::{Task, Verdict};

/// The `task` of a step, as it is written.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    /// Make a move of this technique on the board as it stands.
    Find(Technique),
    /// The same with the move shown.
    Follow(Technique),
    /// The same in a fresh position.
    Practise(Technique),
    /// Complete the puzzle.
    Solve,
    /// Step the watched solver until it takes a digit back.
    Backtrack,
    /// Let the watched solver reach its end.
    Watch,
    /// Erase one clue.
    RemoveClue,
    /// Count the squares of this kind.
    Count(Squares),
}

#[derive(Clone, Deserialize)]
#[serde(from = "Goal")]
pub struct Exercise {
    goal: Goal,
    /// The sheet before the player's try.
    start: Sheet,
    /// The hint that was showing then.
    advice: Option<Advice>,
}

impl From<Goal> for Exercise {
    fn from(goal: Goal) -> Self {
        Self { goal, start: Sheet::default(), advice: None }
    }
}

impl Task<Sudoku> for Exercise {
    fn begin(&mut self, game: &mut Sudoku, cx: &mut Cx) -> Result<()> {
        match (self.goal, &mut game.mode) {
            (Goal::Practise(technique), _) => {
                game.begin(Sheet::default(), cx);
                game.deal_practice(technique, false, cx);
            }
            (Goal::Follow(technique), _) => match steps_by(technique, &game.sheet)
                .ok()
                .and_then(|steps| steps.into_iter().next())
            {
                Some(step) => {
                    game.show_step(step, game.sheet.marked_position());
                    game.reveal_cursor();
                }
                None => game.deal_practice(technique, true, cx),
            },
            (Goal::Count(squares), Mode::Exhibiting(exhibit)) => {
                exhibit.census = Some(Census::new(squares))
            }
            (Goal::Count(_), _) => bail!("counting needs a magic or Latin square as the position"),
            (Goal::RemoveClue, _) => {
                game.begin_draft(game.sheet.givens, cx);
                game.cursor = game.sheet.givens.filled().first().unwrap_or_default();
            }
            _ => {}
        }
        self.start = game.sheet.clone();
        Ok(())
    }

    fn instruction(&self, game: &Sudoku) -> Option<String> {
        game.advice().map(Advice::sentence)
    }

    fn judge(&mut self, game: &mut Sudoku, cx: &mut Cx) -> Verdict {
        // A position that was being made has arrived.
        if game.sheet.round != self.start.round {
            self.start = game.sheet.clone();
        }
        let done = |reason: Option<String>| reason.map_or(Verdict::Pending, Verdict::Right);
        match self.goal {
            Goal::Find(technique) | Goal::Follow(technique) | Goal::Practise(technique) => {
                self.judge_move(game, cx, |start, game| judge_deduction(technique, start, game))
            }
            Goal::RemoveClue => self.judge_move(game, cx, judge_removal),
            Goal::Solve => done(game.sheet.is_solved().then(|| "Solved.".to_owned())),
            Goal::Watch => done(game.watch().and_then(|watch| watch.ending())),
            Goal::Backtrack => {
                let attempt = game.watch().and_then(|watch| watch.attempt());
                done(
                    attempt
                        .filter(|attempt| attempt.counters().backtracks > 0)
                        .map(first_backtrack),
                )
            }
            Goal::Count(_) => {
                let census = if let Mode::Exhibiting(exhibit) = &game.mode {
                    exhibit.census.as_ref()
                } else {
                    None
                };
                done(
                    census
                        .filter(|census| census.is_done())
                        .map(|_| "All counted, just now.".to_owned()),
                )
            }
        }
    }

    fn demonstrate(&mut self, game: &mut Sudoku, cx: &mut Cx) -> Result<()> {
        match (self.goal, &mut game.mode) {
            (Goal::Follow(_) | Goal::Practise(_), _) if game.appraisal.solution().is_err() => {
                self.begin(game, cx)?
            }
            (Goal::Find(technique) | Goal::Follow(technique) | Goal::Practise(technique), _) => {
                let step = steps_by(technique, &game.sheet)?.into_iter().next();
                let step =
                    step.with_context(|| format!("there is no {} here", technique.title()))?;
                game.apply(&Hint::Step(Box::new(step)), cx);
            }
            (Goal::Solve, _) => {
                let solution = Position::new(game.appraisal.solution()?);
                game.change(cx, |sheet| *sheet = sheet.clone().at(&solution));
            }
            (Goal::RemoveClue, _) => {
                game.cursor = game.sheet.givens.filled().first().context("there is no clue")?;
                game.perform(Erase, cx)?;
            }
            (Goal::Watch | Goal::Backtrack, Mode::Watching(watch)) if watch.is_running() => {}
            (Goal::Watch | Goal::Backtrack | Goal::Count(_), _) => game.perform(Run, cx)?,
        }
        Ok(())
    }
}

impl Exercise {
    /// Waits for the sheet to change, and takes back a change that `judge` refuses.
    fn judge_move(
        &mut self,
        game: &mut Sudoku,
        cx: &mut Cx,
        judge: impl FnOnce(&Sheet, &mut Sudoku) -> Result<String>,
    ) -> Verdict {
        // Notes that prove nothing are no try.
        if game.sheet.marked_position() == self.start.marked_position() {
            (self.start, self.advice) = (game.sheet.clone(), game.advice().cloned());
            return Verdict::Pending;
        }
        match judge(&self.start, game) {
            Ok(reason) => Verdict::Right(reason),
            Err(reason) => {
                game.sheet = self.start.clone();
                game.after_change(cx);
                game.mode = self.advice.clone().map(Box::new).map_or(Mode::Play, Mode::Advised);
                Verdict::Wrong(reason.to_string())
            }
        }
    }
}

fn steps_by(technique: Technique, sheet: &Sheet) -> Result<Vec<Step>> {
    Ok(Logic::from_position(&sheet.marked_position())?.steps_by(technique, &Progress::default())?)
}

/// Accepts a digit or a removed mark that the technique proves, and shows that proof.
fn judge_deduction(technique: Technique, start: &Sheet, game: &mut Sudoku) -> Result<String> {
    let (before, after) = (start.marked_position(), game.sheet.marked_position());
    let placed =
        after.grid().digits().find(|&(cell, _)| before.grid().get(cell) != after.grid().get(cell));
    let removed: Vec<_> = Cell::all()
        .flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }))
        .filter(|&Candidate { cell, digit }| {
            (before.candidates(cell) - after.candidates(cell)).contains(digit)
        })
        .collect();
    let proves = |step: &Step| match placed {
        Some((cell, digit)) => step.places.contains(&Candidate { cell, digit }),
        None => !removed.is_empty() && removed.iter().all(|mark| step.eliminates.contains(mark)),
    };
    if let Some(step) = steps_by(technique, start)?.into_iter().find(proves) {
        let reason = step.why.reason.clone();
        game.show_step(step, before);
        return Ok(reason);
    }
    let (solution, title) = (game.appraisal.solution()?, technique.title());
    match (placed, removed.first()) {
        (Some((cell, digit)), _) if solution.get(cell) != Some(digit) => {
            bail!("{cell} is not {digit}.")
        }
        (Some((cell, digit)), _) => bail!("{cell} is {digit}, but no {title} shows that yet."),
        (_, Some(Candidate { cell, digit })) => bail!("No {title} rules {digit} out of {cell}."),
        _ => bail!("That neither places a digit nor removes a mark."),
    }
}

fn judge_removal(start: &Sheet, game: &mut Sudoku) -> Result<String> {
    const LIMIT: u64 = 100_000;
    let (before, after) = (start.givens.filled(), game.sheet.givens.filled());
    let cell = (before - after).single().context("Erase a clue; do not write one.")?;
    let solutions = match count(&game.sheet.givens, LIMIT, &Progress::default())? {
        LIMIT => format!("at least {} solutions", grouped(LIMIT)),
        solutions => counted(solutions, "solution"),
    };
    Ok(format!("Without the clue in {cell} it has {solutions}."))
}

fn first_backtrack(attempt: &Attempt) -> String {
    match attempt.event() {
        Some(event @ Event::Backtrack(_)) => event.to_string(),
        _ => "It has met a dead end, and gone back.".to_owned(),
    }
}
