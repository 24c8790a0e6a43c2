//! What each screen looks like.

use insta::assert_snapshot;

use crate::{first_start, with};

#[test]
fn the_first_screen() {
    let mut player = first_start();
    assert_snapshot!("first", player.wait(6.02).screen());
    assert_snapshot!("first_least", player.resize(60, 17).screen());
    assert_snapshot!("first_large", player.resize(140, 44).keys("z").screen());
    assert_snapshot!("first_ascii", player.resize(80, 24).keys("Z").command("glyphs").screen());
}

#[test]
fn the_pickers_and_help() {
    assert_snapshot!("patterns", first_start().type_text("opulsar").screen());
    assert_snapshot!("rules", first_start().keys("R down").screen());
    assert_snapshot!("help", first_start().keys("?").screen());
}

#[test]
fn the_overlays() {
    let mut player = with("toad");
    assert_snapshot!("next", player.keys("d w").screen());
    assert_snapshot!("age", player.keys("esc . . w").screen());
    assert_snapshot!("rotor", player.keys("w").screen());
    assert_snapshot!("identified", with("R-pentomino").command("goto 1103").keys("f i").screen());
}

#[test]
fn editing_and_grids() {
    let mut player = with("pulsar");
    assert_snapshot!("selection", player.keys("v right right right down down").screen());
    assert_snapshot!("ghost", player.type_text("sglider").keys("enter shift-right").screen());
    assert_snapshot!("torus", player.keys("esc e").screen());
    assert_snapshot!("walls", player.keys("e Z").screen());
    assert_snapshot!("empty", player.keys("c esc").screen());
}

#[test]
fn far_zooms() {
    let mut player = with("spacefiller");
    assert_snapshot!("braille", player.command("goto 40").keys("f").screen());
    assert_snapshot!("shades", player.command("goto 1e6").screen());
}
