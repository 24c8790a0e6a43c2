//! The lessons' tasks, and the claims that their sentences make without a `{fact}`.

use insta::assert_snapshot;
use itertools::Itertools;

use crate::player::Player;
use crate::solve;

fn lesson(title: &str) -> Player {
    let mut player = Player::on("nim");
    player.keys("L").type_text(title).keys("enter");
    player
}

fn winning_moves(text: &str) -> Vec<String> {
    let (position, _, analysis) = solve(text);
    analysis.moves.iter().map(|&turn| position.describe(turn)).collect()
}

#[test]
fn a_wrong_move_is_taken_back_with_its_reason() {
    let mut player = lesson("mirror");
    assert_snapshot!("wrong_move", player.keys("enter").sees("would take 3 from A").screen());
    assert_eq!(player.wait(2.0).copied(), "4");
    player.keys("4 enter").sees("✓ You win");
}

#[test]
fn the_drill_deals_both_kinds_and_judges_both_answers() {
    let mut player = lesson("win or lose");
    let mut outcomes = Vec::new();
    for _ in 0..12 {
        let position = player.copied();
        let winning = solve(&position).2.winning;
        let (wrong, right) = if winning { ("c", "i enter") } else { ("enter", "c") };
        assert_eq!(player.keys(wrong).sees("✗").copied(), position);
        player.keys(right).sees("✓").keys("enter");
        outcomes.push(winning);
    }
    assert!(!outcomes.iter().all_equal());
}

#[test]
fn a_teachers_impossible_task_is_reported() {
    let text =
        "game = 'nim'\ntitle = 'Oops'\n[[step]]\nposition = '1 2 3'\ntext = 'Win.'\ntask = 'win'";
    Player::on("nim").paste(text).sees("its position is lost");
}

#[test]
fn what_the_lessons_say_in_words_is_true() {
    assert_eq!(winning_moves("4 7"), ["take 3 from B"]);
    assert_eq!(winning_moves("2 5 5"), ["take 2 from A"]);
    assert_eq!(winning_moves("3 4 5"), ["take 2 from A"]);
    assert_eq!(winning_moves("9@kayles"), ["take 1 from A, leaving 4 and 4"]);
    assert_eq!(winning_moves("1 1 3"), ["take 3 from C"]);
    assert_eq!(winning_moves("1 1 3 misere"), ["take 2 from C"]);
    for trap in ["3 3", "5 5", "1 2 3", "8@max:3", "subtract:1,3,4 9 12 5", "1 3 5 7 misere"] {
        assert!(!solve(trap).2.winning, "{trap}");
    }
    // The largest odd column of 6, 10 and 9 is the 4s.
    assert_eq!(solve("6 10 9").2.grundy.unwrap().width(), 3);
    let five = solve("5@subtract:1,3,4").0;
    assert_eq!(five.moves().map(|turn| turn.leaves.stones()).collect_vec(), [4, 2, 1]);
}
