use crate::{EASY, famous, playing, solution_of};

#[test]
fn every_method_takes_about_ten_seconds_and_leaves_the_players_game_alone() {
    let mut player = playing(EASY);
    let game = player.keys("4 right p 2").copied();
    for method in ["logic", "fewest", "plain", "annealing"] {
        player.command(&format!("watch {method}")).wait(8.5).does_not_see("Solved");
        player.wait(2.5).sees("✓ Solved");
        assert_eq!(player.copied(), solution_of(EASY).to_string());
    }
    assert_eq!(player.keys("esc").copied(), game);
    assert_eq!(player.field("r1c4"), "2");
}

#[test]
fn millions_of_steps_take_no_longer_and_can_be_stepped_back() {
    let puzzle = famous("Seventeen clues");
    let mut player = playing(&puzzle);
    player.command("watch plain").wait(11.0).sees("✓ Solved");
    let steps: u64 = player.field("Step ").replace(',', "").parse().unwrap();
    assert!(steps > 10_000_000, "{steps}");
    assert_eq!(player.keys(",").copied().matches('.').count(), 1);
    assert_eq!(player.keys(".").copied(), solution_of(&puzzle).to_string());
}

#[test]
fn guesses_and_backtracks_are_marked_and_counted() {
    let mut player = playing(EASY);
    player.command("watch plain").keys(".").sees("Guess 1 in r1c3").sees("1?");
    while player.field("Backtracks ×") == "0" {
        player.keys(".");
    }
    player.sees("A dead end").sees("9×");
    player.keys("3").sees("the computer's board");
}

#[test]
fn the_pace_can_be_set_and_a_pause_is_saved() {
    let mut player = playing(EASY);
    player.command("watch plain").keys("+ + +").sees("100/s").wait(1.01).keys("space");
    let board = player.sees("Step 10").copied();
    assert_eq!(player.wait(1.0).copied(), board);
    assert_eq!(player.restart().sees("paused").copied(), board);
}

#[test]
fn a_click_on_the_comparison_chooses_a_method() {
    playing(EASY).keys("space").click_on("annealing").sees("Temperature");
}

#[test]
fn a_search_in_vain_ends_and_says_so() {
    let mut player = playing(&EASY.replacen('.', "1", 1));
    player.keys("space").wait(11.0).sees("There is no solution").sees("cannot start");
}
