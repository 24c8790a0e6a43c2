//! The panels about the player's own game: how it stands, and what can be done with it.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::View;
use crate::core::sudoku::{Level, Verdict};
use crate::games::sudoku::commands::Action;
use crate::games::sudoku::shelf::capitalised;
use crate::games::sudoku::timing::BestTimes;
use crate::tui::widgets::{Column, meter};

impl View<'_> {
    pub(super) fn status(&self, has_heading: bool, area: Rect, buf: &mut Buffer) {
        let Self { game, theme, .. } = *self;
        let title = match (has_heading, game.sheet.is_draft) {
            (_, true) => "Typing in",
            (true, _) if game.in_lesson => "Practice",
            (true, _) => "Your game",
            (false, _) => &game.sheet.title,
        };
        let mut column = Column::framed(title, area, buf, theme);
        if !has_heading {
            column.text(Line::styled(game.appraisal.summary(), theme.muted));
        }
        match game.appraisal.verdict {
            _ if game.sheet.is_draft => self.draft(&mut column),
            _ if game.sheet.is_solved() => self.triumph(&mut column),
            _ if game.in_lesson => self.cursor(&mut column),
            Verdict::One(_) => self.standing(&mut column),
            Verdict::None | Verdict::Several(..) => self.fault(&mut column),
        }
    }

    fn standing(&self, column: &mut Column) {
        let Self { game, theme, .. } = *self;
        let grade = game.appraisal.grade.map(|grade| format!("{} {}", grade.level(), grade.rating));
        column.field("Level", grade.unwrap_or_else(|| "grading…".to_owned()));
        if game.settings.timer {
            column.field("Time", game.sheet.tally.time.to_string());
        }
        if let Some(best) = game.best_time() {
            column.field("Best", best.to_string());
        }
        let blanks = 81 - game.sheet.givens.filled().len();
        let filled = (game.sheet.digits.filled() - game.sheet.givens.filled()).len();
        column.field("Filled", format!("{filled} of {blanks}"));
        column.widget(1, meter(filled as f64 / blanks as f64, column.rest.width, theme));
        if column.rest.height > 2 {
            column.gap();
        }
        if game.stopwatch.is_running() || filled > 0 {
            self.cursor(column);
        } else {
            column.text("Give every row, column and box the digits 1 to 9.");
        }
    }

    /// The cursor's cell in words, with its marks at full size.
    fn cursor(&self, column: &mut Column) {
        let (sheet, cell) = (&self.game.sheet, self.game.cursor);
        let marks = sheet.position().candidates(cell);
        let content = match (sheet.givens.get(cell), sheet.digits.get(cell)) {
            (Some(clue), _) => format!("the clue {clue}"),
            (_, Some(digit)) => format!("your {digit}"),
            _ if marks.is_empty() => "empty".to_owned(),
            _ => marks.iter().join(" "),
        };
        column.field(&cell.to_string(), content);
    }

    fn draft(&self, column: &mut Column) {
        let Self { game, theme, keys } = *self;
        self.cursor(column);
        column.gap();
        match game.appraisal.verdict {
            Verdict::One(_) if game.in_lesson => {
                column.text(Line::styled("✓ One solution.", theme.good))
            }
            Verdict::One(_) => {
                let lock = keys.key(Action::Act);
                column.text(Line::styled(
                    format!("✓ One solution. When every clue is in, {lock} locks them."),
                    theme.good,
                ));
            }
            Verdict::Several(..) if !game.shows_ambiguity() => {
                column.text("Type each row from left to right. The cursor moves on by itself.");
            }
            _ => self.fault(column),
        }
    }

    fn fault(&self, column: &mut Column) {
        let Self { game, theme, .. } = *self;
        if game.appraisal.verdict == Verdict::None {
            column.text(Line::styled(format!("{}.", game.appraisal.finding()), theme.bad));
        } else {
            column.text(Line::styled(format!("{}.", game.appraisal.finding()), theme.warning));
            column.text("Those cells show both digits.");
        }
    }

    fn triumph(&self, column: &mut Column) {
        let Self { game, theme, .. } = *self;
        let time = game.sheet.tally.time;
        if column.rest.height > 6 {
            column.gap();
        }
        column.text(Line::styled("★  Solved  ★", theme.good.bold()).centered());
        if game.in_lesson {
            return;
        }
        column.text(Line::raw(format!("in {time}")).centered());
        column.gap();
        let remark = match (game.bar_to_record(), game.appraisal.level().zip(game.best_time())) {
            (Some(bar), _) => Line::styled(format!("No best time, as {bar}."), theme.muted),
            (_, Some((level, best))) if best < time => {
                Line::raw(format!("Your best at {level} is {best}."))
            }
            (_, Some((level, _))) => {
                Line::styled(format!("Your best time at {level}!"), theme.warning.bold())
            }
            (None, None) => Line::default(),
        };
        column.text(remark.centered());
        if let Some(grade) = game.appraisal.grade {
            let hardest = format!("Hardest step: {}", grade.hardest.title());
            column.text(Line::styled(hardest, theme.muted).centered());
        }
    }

    /// The second panel of a large screen, while no hint or solver needs it.
    pub(super) fn companion(&self, area: Rect, buf: &mut Buffer) {
        use Action::*;
        let Self { game, theme, keys } = *self;
        let mut column =
            Column::framed(if game.in_lesson { "Keys" } else { "Best times" }, area, buf, theme);
        if !game.in_lesson {
            best_times(&game.best_times, game.appraisal.level(), &mut column);
            column.gap();
        }
        let groups: [(&str, &[_]); 3] = [
            (
                "Stuck?",
                &[
                    (Advise, "a hint, in stages"),
                    (AutoMarks, "fill in the marks"),
                    (Check, "check your digits"),
                    (Rewind, "back to before a mistake"),
                ],
            ),
            ("Curious?", &[(Run, "watch it being solved"), (Method, "by four methods")]),
            (
                "Another?",
                &[
                    (New, "a new game"),
                    (Open, "levels and famous puzzles"),
                    (TypeIn, "type one in, or paste it"),
                ],
            ),
        ];
        for (title, commands) in groups.into_iter().take(if game.in_lesson { 1 } else { 3 }) {
            column.gap();
            column.text(Line::styled(title, theme.title));
            for &(action, words) in commands {
                let key = Span::styled(format!("{} ", keys.key(action)), theme.accent.bold());
                column.text(Line::from(vec![key, Span::styled(words, theme.muted)]));
            }
        }
    }
}

/// The best time of each level, with one level marked.
pub fn best_times(times: &BestTimes, current: Option<Level>, column: &mut Column) {
    for level in Level::ALL {
        let marker = if Some(level) == current { '▸' } else { ' ' };
        let time = match times.get(&level) {
            Some(time) => Span::styled(time.to_string(), column.theme.title),
            None => Span::styled("not yet", column.theme.muted),
        };
        column.field(&format!("{marker} {}", capitalised(level.name())), time);
    }
}
