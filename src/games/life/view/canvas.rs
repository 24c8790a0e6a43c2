//! Turns spots into characters: blocks when close, then half blocks, braille and shades.

use itertools::{Itertools, iproduct};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;

use super::ink::Ink;
use crate::games::life::camera::{DOTS, Lens};
use crate::tui::{Glyphs, Theme};

/// What there is to draw, by spot.
pub trait Subject {
    fn ink(&self, x: usize, y: usize) -> Option<Ink>;
    /// The share of the spot's cells that are alive.
    fn density(&self, x: usize, y: usize) -> f32;
    /// A number to write in a cell that has room for one.
    fn number(&self, x: usize, y: usize) -> Option<u32>;
    /// Whether a dead cell shows as a dot of the graph paper.
    fn is_dotted(&self, x: usize, y: usize) -> bool;
    /// Whether each cell's colour matters more than that the shape survives as plain text.
    fn is_colour_coded(&self) -> bool;
}

pub struct Canvas<'a> {
    pub lens: &'a Lens,
    pub buf: &'a mut Buffer,
    pub theme: &'a Theme,
}

impl Canvas<'_> {
    pub fn draw(&mut self, subject: &impl Subject) {
        match self.lens.zoom.columns() {
            0 => self.braille(subject),
            1 => self.half_blocks(subject),
            columns => self.blocks(subject, columns.into()),
        }
    }

    /// Sets a character, counted from the top left, if it is in sight.
    pub fn put(&mut self, (column, row): (usize, usize), glyph: char, style: Style) {
        let area = self.lens.area;
        if column < area.width.into() && row < area.height.into() {
            self.buf[(area.x + column as u16, area.y + row as u16)]
                .set_char(glyph)
                .set_style(style);
        }
    }

    fn write(&mut self, (column, row): (usize, usize), text: &str, style: Style) {
        (column..)
            .zip(text.chars())
            .for_each(|(column, glyph)| self.put((column, row), glyph, style));
    }

    pub fn characters(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let area = self.lens.area;
        iproduct!(0..usize::from(area.height), 0..usize::from(area.width))
            .map(|(row, column)| (column, row))
    }

    fn blocks(&mut self, subject: &impl Subject, columns: usize) {
        let viewport = self.lens.viewport();
        for (y, x) in iproduct!(0..viewport.height, 0..viewport.width) {
            let corner = (x * columns, y * columns / 2);
            let number = (columns > 2).then(|| subject.number(x, y)).flatten();
            match (subject.ink(x, y), number) {
                (Some(ink), _) if columns == 2 => {
                    let (swatch, style) = ink.swatch(self.theme);
                    self.write(corner, swatch, style);
                }
                (Some(ink), _) => self.large_block(corner, columns, ink, number),
                (None, Some(number)) => {
                    self.write(middle(corner, columns), &number.to_string(), self.theme.muted)
                }
                (None, None) if subject.is_dotted(x, y) => {
                    self.put(middle(corner, columns), '·', self.theme.border)
                }
                (None, None) => {}
            }
        }
    }

    /// A square that leaves a column and half a row free, so that cells can be counted.
    fn large_block(
        &mut self,
        corner: (usize, usize),
        columns: usize,
        ink: Ink,
        number: Option<u32>,
    ) {
        let style = ink.style(self.theme);
        let (right, bottom) = (columns - 2, columns / 2 - 1);
        let label = number.iter().map(u32::to_string).chain(ink.mark().map(String::from)).join("");
        if ink.is_hollow() && bottom == 1 && !label.is_empty() {
            // The smallest outline has no inside to write in.
            let text = if matches!(ink, Ink::Cursor { .. }) {
                format!("[{label}]")
            } else {
                format!(" {label}")
            };
            return self.write(corner, &text, style.bold());
        }
        for (y, x) in iproduct!(0..=bottom, 0..=right) {
            let place = |at: usize, last: usize| usize::from(at > 0) + usize::from(at == last);
            let glyph = match ink.is_hollow() {
                true => [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']][place(y, bottom)]
                    [place(x, right)],
                false if y == bottom => '▀',
                false => '█',
            };
            self.put((corner.0 + x, corner.1 + y), glyph, style);
        }

        let style = if ink.is_hollow() { style } else { style.reversed() };
        self.write(middle(corner, columns), &label, style.bold());
    }

    fn half_blocks(&mut self, subject: &impl Subject) {
        for (x, row) in self.characters() {
            let (upper, lower) = (subject.ink(x, 2 * row), subject.ink(x, 2 * row + 1));
            let (glyph, style) = match (upper, lower) {
                (None, None)
                    if subject.is_dotted(x, 2 * row) || subject.is_dotted(x, 2 * row + 1) =>
                {
                    ('·', self.theme.border)
                }
                (None, None) => continue,
                (Some(upper), None) => ('▀', upper.style(self.theme)),
                (None, Some(lower)) => ('▄', lower.style(self.theme)),
                (Some(upper), Some(lower)) => {
                    self.both_halves(upper, lower, subject.is_colour_coded())
                }
            };
            self.put((x, row), glyph, style);
        }
    }

    fn both_halves(&self, upper: Ink, lower: Ink, is_colour_coded: bool) -> (char, Style) {
        let (glyph, front, back) =
            if upper > lower { ('▀', upper, lower) } else { ('▄', lower, upper) };
        let (style, back_colour) = (front.style(self.theme), back.style(self.theme).fg);
        let is_split = (is_colour_coded || !matches!(front, Ink::Live(_)))
            && self.theme.glyphs == Glyphs::Unicode;
        match back_colour {
            Some(colour) if is_split && style.fg != back_colour => (glyph, style.bg(colour)),
            _ => ('█', style),
        }
    }

    /// Dots give outlines. Where a character is all dots they say nothing, so it shows density.
    fn braille(&mut self, subject: &impl Subject) {
        const SHADES: [char; 4] = ['░', '▒', '▓', '█'];
        let (across, down) = (DOTS.0 as usize, DOTS.1 as usize);
        let spots = |(column, row): (usize, usize)| {
            (0..across * down)
                .map(move |dot| (column * across + dot % across, row * down + dot / across))
        };
        let density = |at| spots(at).map(|(x, y)| subject.density(x, y)).sum::<f32>();
        let scale = self.lens.zoom.scale();
        let densest = self.characters().map(density).fold(f32::MIN_POSITIVE, f32::max);
        for at in self.characters() {
            let (mut dots, mut top) = (0_usize, None);
            for (dot, ink) in spots(at).map(|(x, y)| subject.ink(x, y)).enumerate() {
                dots |= usize::from(ink.is_some()) << dot;
                top = if ink > top { ink } else { top };
            }
            let Some(mut ink) = top else { continue };
            let mut glyph = BRAILLE[dots];
            if let (Ink::Live(heat), 1..) = (&mut ink, scale) {
                let share = density(at) / densest;
                *heat = 0.2 + 0.8 * share;
                if scale >= 2 && dots.count_ones() == 8 {
                    glyph = SHADES[(share * 3.99) as usize];
                }
            }
            let style = ink.style(self.theme);
            let is_cursor = matches!(ink, Ink::Cursor { .. });
            self.put(at, glyph, if is_cursor { self.theme.cursor } else { style });
        }
    }
}

/// The character in the middle of a cell's square.
fn middle((column, row): (usize, usize), columns: usize) -> (usize, usize) {
    (column + columns / 2 - 1, row + (columns - 2) / 4)
}
