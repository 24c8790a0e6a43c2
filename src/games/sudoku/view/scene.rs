//! The picture of the board in each mode.

use super::View;
use super::picture::{CLASH, GUESS, Picture, WRONG, cells_named, chip};
use crate::core::sudoku::{Candidate, Cell, Cells, Event, Hint, Method, Position, Unit, Verdict};
use crate::games::sudoku::advice::{Advice, Stage};
use crate::games::sudoku::watch::Watch;
use crate::games::sudoku::{Mode, Sudoku};

impl Sudoku {
    /// A puzzle that is half typed in has several solutions as a matter of course.
    pub(super) fn shows_ambiguity(&self) -> bool {
        let last_clue = self.sheet.givens.filled().iter().last();
        !self.sheet.is_draft || last_clue.is_some_and(|cell| cell.row() == 8)
    }

    /// The player's position, with the marks that a hint argues from once it is shown.
    pub(super) fn shown_position(&self) -> Position {
        let needs_marks =
            |advice: &&Advice| advice.step().is_some_and(|step| !step.eliminates.is_empty());
        self.advice()
            .filter(needs_marks)
            .map_or_else(|| self.sheet.position(), |advice| advice.position)
    }
}

impl View<'_> {
    pub(super) fn picture(&self) -> Picture {
        let picture = match &self.game.mode {
            Mode::Watching(watch) => self.watched(watch),
            _ => self.played(),
        };
        Picture { large_digits: self.has_large_digits(), ..picture }
    }

    fn played(&self) -> Picture {
        let Self { game, theme, .. } = *self;
        let position = game.shown_position();
        let mut picture = Picture::of_digits(&game.sheet.givens, position.grid(), theme);
        picture.show_marks(&position);
        if game.settings.show_mistakes || matches!(game.mode, Mode::Checked) {
            picture.flag(game.mistakes(), WRONG, theme.bad.bold());
        }
        match &game.mode {
            Mode::Advised(advice) => self.light_advice(advice, &mut picture),
            _ if game.sheet.is_solved() => {
                self.celebrate(&mut picture);
                return picture;
            }
            _ if game.settings.highlight => self.light_surroundings(&mut picture),
            _ => {}
        }
        self.light_ambiguity(&mut picture);

        if game.advice().is_none_or(|advice| advice.shows_cursor) {
            picture.face(game.cursor).fill = theme.cursor;
        }
        picture
    }

    /// The cursor's row, column, box and digit.
    fn light_surroundings(&self, picture: &mut Picture) {
        let (cursor, theme) = (self.game.cursor, self.theme);
        picture
            .each(cursor.peers(), |face| (face.dot, face.fill) = (Some(theme.border), theme.shade));
        picture.labels.extend(cursor.units().map(|unit| (unit, theme.warning.bold())));
        let [block, row, column] = cursor.units().map(Unit::cells);
        picture.rails = vec![row, column];
        picture.outlines.push((block, theme.warning));
        let Some(digit) = picture.face(cursor).digit else { return };
        picture.each(Cells::ALL, |face| {
            if face.digit == Some(digit) && face.badge.is_none() {
                face.fill = theme.selected;
            }
            face.lit[digit.index()] = Some(theme.selected);
        });
    }

    /// What two of several solutions have where they differ.
    fn light_ambiguity(&self, picture: &mut Picture) {
        let Self { game, theme, .. } = *self;
        let Verdict::Several(one, other) = &game.appraisal.verdict else { return };
        if !game.shows_ambiguity() {
            return;
        }
        for cell in game.appraisal.ambiguous() - game.sheet.grid().filled() {
            for (solution, style) in [(one, theme.warning), (other, theme.rival)] {
                solution
                    .get(cell)
                    .into_iter()
                    .for_each(|digit| picture.light_mark(Candidate { cell, digit }, chip(style)));
            }
        }
    }

    fn light_advice(&self, advice: &Advice, picture: &mut Picture) {
        let theme = self.theme;
        match (&advice.hint, advice.stage) {
            (Hint::Step(step), Stage::Why) => picture.light_step(step, advice.link, theme),
            (Hint::WrongDigit(wrong), Stage::Why) => {
                picture.flag(wrong.cell, WRONG, theme.bad);
                picture.face(wrong.cell).fill = chip(theme.bad);
            }
            (Hint::MissingMark(lost), Stage::Why) => picture.light_mark(*lost, chip(theme.good)),
            (hint, _) => {
                let look = hint.look();
                for unit in Unit::ALL.into_iter().filter(|unit| look.contains(&unit.to_string())) {
                    picture.light_unit(unit, theme.accent, theme);
                }
                for cell in cells_named(&look) {
                    picture.outlines.push((cell.into(), theme.accent));
                    picture.face(cell).fill = theme.selected;
                }
            }
        }
    }

    /// A wave runs from the last cell filled, and leaves colours behind it.
    fn celebrate(&self, picture: &mut Picture) {
        const FARTHEST: f64 = 16.0;
        let (origin, theme) = (self.game.cursor, self.theme);
        let progress =
            if let Mode::Celebrating(wave) = &self.game.mode { wave.progress } else { 1.0 };
        for cell in Cell::all() {
            let distance =
                cell.row().abs_diff(origin.row()) + cell.column().abs_diff(origin.column());
            let colour = theme.ramp((cell.row() + cell.column()) as f64 / FARTHEST);
            let face = picture.face(cell);
            match progress * (FARTHEST + 4.0) - distance as f64 {
                ..0.0 => {}
                ..3.0 => face.fill = chip(colour),
                _ => face.ink = face.ink.patch(colour),
            }
        }
        picture.outlines.push((Cells::ALL, theme.good));
    }

    fn watched(&self, watch: &Watch) -> Picture {
        let Self { game, theme, .. } = *self;
        let (givens, grid) = (&game.sheet.givens, watch.grid());
        let mut picture = Picture::of_digits(givens, &grid, theme);
        picture.each(Cells::ALL, |face| {
            (face.badge, face.ink) = (None, if face.is_given { theme.title } else { theme.rival });
        });
        let Some(attempt) = watch.attempt() else { return picture };
        if watch.method() == Method::Annealing {
            picture.flag(grid.clashes() - givens.filled(), CLASH, theme.bad);
        } else {
            picture.flag(attempt.guesses(), GUESS, theme.warning);
        }
        match (watch.deduction(), attempt.event()) {
            _ if attempt.ending().is_some() => {
                picture
                    .outlines
                    .push((Cells::ALL, if grid.is_solved() { theme.good } else { theme.bad }));
            }
            (Some((step, position)), _) => {
                if game.watches_marks() {
                    picture.show_marks(position);
                }
                picture.light_step(step, watch.link, theme);
            }
            (_, Some(Event::Place(placed))) => picture.face(placed.cell).fill = chip(theme.rival),
            (_, Some(Event::Guess(guess))) => picture.face(guess.cell).fill = chip(theme.warning),
            (_, Some(Event::Backtrack(Candidate { cell, digit }))) => {
                picture.flag(cell, WRONG, theme.bad);
                picture.each(cell, |face| (face.digit, face.fill) = (Some(digit), chip(theme.bad)));
            }
            (_, Some(Event::Swap(cells))) => {
                picture.each(Cells::from_iter(cells), |face| face.fill = theme.selected)
            }
            (_, Some(Event::Refuse(cells))) => {
                picture.outlines.extend(cells.map(|cell| (cell.into(), theme.warning)))
            }
            (_, Some(Event::Eliminate(_) | Event::Reheat) | None) => {}
        }
        picture
    }
}
