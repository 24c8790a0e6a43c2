//! Themes are written in 24-bit colour, and reduced here for terminals with less.

use std::env;

use ratatui::style::Color;

/// How many colours the terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    Sixteen,
    Indexed,
    True,
}

impl Colours {
    pub fn detect() -> Self {
        let says = |variable, word| env::var(variable).is_ok_and(|value| value.contains(word));
        if says("COLORTERM", "truecolor")
            || says("COLORTERM", "24bit")
            || says("TERM", "direct")
            || cfg!(windows)
        {
            Self::True
        } else if says("TERM", "256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    pub(super) fn fit(self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return colour };
        let channels = [red, green, blue].map(u16::from);
        let (low, high) =
            (u16::from(red.min(green).min(blue)), u16::from(red.max(green).max(blue)));
        let lightness = low.midpoint(high);
        let index = match self {
            Self::True => return colour,
            // 24 greys from 8 to 238, and a cube whose levels are 0, 95, 135, 175, 215 and 255.
            Self::Indexed if high - low < 32 => 232 + (lightness.saturating_sub(3) / 10).min(23),
            Self::Indexed => {
                let level = |value: u16| if value < 48 { 0 } else { ((value - 35) / 40).max(1) };
                16 + channels.iter().fold(0, |index, &value| index * 6 + level(value))
            }
            // By hue: the nearest colour by distance would turn every soft one grey.
            Self::Sixteen if high - low < 56 => [0, 8, 8, 7][usize::from(lightness / 64)],
            Self::Sixteen => channels
                .iter()
                .rev()
                .fold(0, |index, &value| index * 2 + u16::from(value > lightness)),
        };
        Color::Indexed(index as u8)
    }
}
