use insta::assert_snapshot;

use crate::player::Player;
use crate::{EASY, famous, playing};

const MEDIUM: &str =
    "..9..8...8...39..6.1..6....6...1........7...1.5.3.2....2..5..197..2.6.5...3.....8";

#[test]
fn play_at_each_size() {
    let mut player = playing(EASY);
    assert_snapshot!("start", player.keys("esc").screen());
    player.keys("4 a right 5 down");
    for (width, height) in [(60, 17), (80, 24), (100, 30), (120, 40), (160, 48), (200, 50)] {
        assert_snapshot!(format!("marks_{width}x{height}"), player.resize(width, height).screen());
    }
}

#[test]
fn hints() {
    assert_snapshot!("hint_technique", playing(MEDIUM).keys("i i").screen());
    assert_snapshot!("hint_in_full", playing(MEDIUM).keys("i i i").screen());
    let mut player = playing(&famous("AI Escargot"));
    assert_snapshot!("hint_fish", player.keys("i i i i i i i").screen());
    let mut player = playing(&famous("Inkala 2012"));
    assert_snapshot!("hint_chain", player.keys("i i i . . .").sees("Link 3").screen());
}

#[test]
fn solvers() {
    let mut player = playing(MEDIUM);
    assert_snapshot!("watch_logic", player.keys("space . . .").screen());
    assert_snapshot!("watch_backtracking", player.keys("m m").wait(5.0).screen());
    assert_snapshot!("watch_annealing", player.keys("m").wait(9.0).screen());
}

#[test]
fn loading_and_finishing() {
    let mut player = playing(EASY);
    assert_snapshot!("picker", player.keys("o").type_text("escargot").screen());
    assert_snapshot!("typing", player.keys("esc e").type_text(&EASY[..30]).screen());
    assert_snapshot!("clash", player.paste(&EASY.replacen('.', "5", 1)).screen());
    assert_snapshot!("solved", player.paste(EASY).keys("left").wait(2.1).solve(EASY).screen());
}

#[test]
fn every_glyph_has_an_ascii_stand_in() {
    let mut player = playing(MEDIUM);
    for keys in ["a", "i i i", "space", "m m m", "e"] {
        let unicode = player.keys(keys).wait(0.5).screen();
        let ascii = player.command("glyphs").screen();
        assert_eq!(ascii.matches('?').count(), unicode.matches('?').count(), "{ascii}");
        player.command("glyphs");
    }
}

#[test]
fn every_mode_draws_at_every_size() {
    let mut player = Player::on("sudoku");
    for keys in ["a", "i", "i i", "space", "m m m", "esc o"] {
        player.keys(keys);
        for (width, height) in itertools::iproduct!((60..210).step_by(23), (17..62).step_by(11)) {
            assert!(player.resize(width, height).screen().contains("[Sudoku]"));
        }
    }
}
