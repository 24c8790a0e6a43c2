//! Coming back to the game as it was left.

use std::fs;

use crate::{GLIDER, first_start, with};

#[test]
fn the_universe_its_view_and_its_history_come_back() {
    let mut player = with("acorn");
    player.command("goto 300").keys("d enter esc . . + Z left w e r u");
    let (cells, screen) = (player.copied(), player.keys("z Z").screen());
    let mut player = player.restart();
    assert_eq!(player.screen(), screen);
    assert_eq!(player.copied(), cells);
    player.keys("u u u").is_at("0", "7").keys("u").sees("Gosper").keys("U U");
    assert_eq!(player.field("Generation"), "300");
}

#[test]
fn a_run_goes_on_and_an_empty_board_stays_empty() {
    let mut player = first_start();
    player.wait(1.02);
    let mut player = player.restart();
    player.wait(1.02).is_at("30", "41").keys("c");
    player.restart().is_at("0", "0");
}

#[test]
fn astronomical_numbers_come_back_exactly() {
    for pattern in [GLIDER, "gun"] {
        let mut player = with(pattern);
        let text = player.command("goto 2^200").copied();
        assert_eq!(player.restart().copied(), text);
    }
}

#[test]
fn a_large_soup_comes_back_and_its_edits_add_little_to_the_save() {
    let mut player = first_start();
    player.resize(200, 50).keys("space Z Z Z n");
    let size = |player: &mut crate::player::Player| {
        player.app.save().unwrap();
        fs::metadata(player.folder().join("life.toml")).unwrap().len()
    };
    let (soup, before) = (player.cells(), size(&mut player));
    player.keys("d").keys(&"enter right ".repeat(20));
    assert!(before > 200_000 && size(&mut player) < before + 30_000);
    assert_eq!(player.restart().keys(&"u ".repeat(20)).cells(), soup);
}

#[test]
fn a_damaged_pattern_is_set_aside_however_large_it_is() {
    for keys in ["space", "space Z Z Z n"] {
        let mut player = first_start();
        player.resize(200, 50).keys(keys).app.save().unwrap();
        let path = player.folder().join("life.toml");
        let save = fs::read_to_string(&path).unwrap();
        let middle = save.match_indices('$').nth(5).unwrap().0;
        fs::write(&path, format!("{}?{}", &save[..middle], &save[middle..])).unwrap();
        player.twin().sees("cannot be opened").sees("Gosper");
    }
}
