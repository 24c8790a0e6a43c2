use ludarium::core::sudoku::Position;

use crate::player::Player;
use crate::{EASY, playing, solution_of};

#[test]
fn a_hint_changes_nothing_until_it_is_applied() {
    let mut player = playing(EASY);
    player.keys("i").sees("Look at").does_not_see("Hidden single");
    player.keys("i").sees("Hidden single").does_not_see("Place");
    assert_eq!(player.keys("i").sees("Place").copied(), EASY);
    assert_ne!(player.keys("i").copied(), EASY);
    assert_eq!(player.keys("u").copied(), EASY);
}

#[test]
fn a_wrong_digit_or_a_lost_mark_comes_first() {
    let mut player = playing(EASY);
    player.keys("1 i").sees("Check your digits");
    assert_eq!(player.keys("i i i").copied(), EASY);
    player.keys("a p 4 i").sees("Check your marks");
    assert_eq!(player.keys("i i i").field("r1c3"), "1 2 4");
}

#[test]
fn hints_alone_finish_a_puzzle_that_needs_marks() {
    let mut player = Player::on("sudoku");
    let puzzle = player.command("level hard").copied();
    for _ in 0..120 {
        player.keys("i i i i");
    }
    assert_eq!(player.copied(), solution_of(&puzzle).to_string());
}

#[test]
fn a_chain_is_walked_a_link_at_a_time() {
    let mut player = Player::on("sudoku");
    player.command("example xy-chain").keys(". .").sees("Link 2 of").sees("▸ Then");
    player.keys(", ,").does_not_see("Link").sees("Remove");
}

#[test]
fn a_few_marks_by_hand_are_notes_but_one_struck_out_is_a_claim() {
    let mut player = playing(EASY);
    player.keys("p 1 2 i").does_not_see("Check your marks");
    player.keys("4 4 i").sees("Check your marks");
    assert_eq!(player.keys("esc 4 1 a").field("r1c3"), "2 4");
}

#[test]
fn pasted_marks_are_the_players_own() {
    let position = Position::new(&EASY.parse().unwrap()).to_string();
    let mut player = playing(&position.replacen("12.4.....", "12.......", 1));
    player.keys("i i i").sees("rules 4");
}
