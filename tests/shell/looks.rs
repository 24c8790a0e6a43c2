//! Themes, glyphs, colour depths and sizes.

use ludarium::tui::{Colours, Opening, Theme};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use crate::TABS;
use crate::player::{Player, Start};

/// The keys that open each kind of window from a tab.
const WINDOWS: [&str; 9] = ["", "i", "?", ":", "o", "O", "T", "L", "L enter"];

fn every_screen(start: impl Fn() -> Start, mut check: impl FnMut(&mut Player)) {
    for tab in TABS {
        let mut player = Start { opening: Opening::Tab(tab, None), ..start() }.play().unwrap();
        for keys in WINDOWS {
            check(player.keys(keys));
            player.keys("esc");
        }
    }
}

fn colours(frame: &Buffer) -> impl Iterator<Item = Color> {
    frame
        .content
        .iter()
        .flat_map(|cell| [cell.fg, cell.bg])
        .filter(|&colour| colour != Color::Reset)
}

#[test]
fn every_screen_renders_at_every_size() {
    every_screen(Start::default, |player| {
        let sides = [0, 1, 2, 3, 16, 17, 18, 23, 24, 25, 59, 60, 61, 79, 131];
        for (width, height) in itertools::iproduct!(sides, sides) {
            let screen = player.resize(width, height).screen();
            assert_eq!(
                screen.contains("Needs 60×"),
                width >= 16 && height >= 1 && !screen.contains("["),
                "{screen}"
            );
        }
        player.resize(80, 24).does_not_see("Needs");
    });
}

#[test]
fn the_ascii_set_has_only_ascii_and_a_stand_in_for_every_glyph() {
    let mut unicode = Vec::new();
    every_screen(Start::default, |player| unicode.push(player.screen()));
    let mut unicode = unicode.into_iter();
    every_screen(
        || Start { settings: "glyphs = 'ascii'", ..Start::default() },
        |player| {
            let (ascii, unicode) = (player.screen(), unicode.next().unwrap());
            assert!(ascii.is_ascii(), "{ascii}");
            assert_eq!(
                ascii.matches('?').count(),
                unicode.matches('?').count(),
                "{ascii}\n{unicode}"
            );
        },
    );
}

#[test]
fn no_color_selects_a_theme_without_any() {
    for tab in TABS {
        let mut player =
            Start { opening: Opening::Tab(tab, None), no_colour: true, ..Start::default() }
                .play()
                .unwrap();
        assert_eq!(colours(&player.app.render()).next(), None);
        assert!(
            player
                .keys("o")
                .app
                .render()
                .content
                .iter()
                .any(|cell| cell.modifier.contains(Modifier::REVERSED))
        );
    }
}

#[test]
fn every_theme_stays_legible_with_fewer_colours() {
    for (depth, greatest) in [(Colours::Sixteen, 15), (Colours::Indexed, 255)] {
        let mut player = Start { colours: depth, ..Start::default() }.play().unwrap();
        for (theme, _) in itertools::iproduct!(Theme::all(), TABS) {
            let frame = player.command(&format!("theme {}", theme.name)).keys("tab").app.render();
            assert!(
                colours(&frame)
                    .all(|colour| matches!(colour, Color::Indexed(index) if index <= greatest))
            );
            let lost = frame.content.iter().find(|cell| {
                cell.fg == cell.bg
                    && cell.fg != Color::Reset
                    && cell.symbol().contains(char::is_alphanumeric)
            });
            assert_eq!(lost, None, "{} in {depth:?}", theme.name);
        }
    }
}

#[test]
fn the_default_colours_stand_out_on_black_and_on_white() {
    let luminance = |colour| {
        let Some(Color::Rgb(red, green, blue)) = colour else { panic!("{colour:?} is not 24-bit") };
        let linear = |value: u8| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    };
    for theme in ["default", "colour-blind"].map(|name| Theme::named(name).unwrap()) {
        let ramp = (0..=10).map(|step| theme.ramp(f64::from(step) / 10.0));
        for style in ramp.chain([
            theme.muted,
            theme.border,
            theme.accent,
            theme.rival,
            theme.good,
            theme.warning,
            theme.bad,
        ]) {
            let level = luminance(style.fg) + 0.05;
            assert!(level / 0.05 >= 3.0 && 1.05 / level >= 3.0, "{style:?}");
        }
    }
}

#[test]
fn the_chosen_theme_is_remembered() {
    let mut player = crate::fourth_game::player();
    let plain = player.app.render();
    let chosen = player.command("theme ember").app.render();
    assert_ne!(plain, chosen);
    assert_eq!(player.restart().app.render(), chosen);
}

#[test]
fn control_characters_never_reach_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a\x1b]0;b\x07.rle"),
        "#N \x1b[2J\u{9b}1m\n#C \x07\nx = 3, y = 1\n3o!",
    )
    .unwrap();
    let mut player = Player::on("life");
    player.keys("O").type_text(&format!("{}/", folder.path().display()));
    for keys in ["tab", "enter"] {
        assert!(!player.keys(keys).screen().contains(|c: char| c.is_control() && c != '\n'));
    }
    player.paste("#N \x1b[2Jtitle\n3o!").sees("title").does_not_see("\x1b");
}
