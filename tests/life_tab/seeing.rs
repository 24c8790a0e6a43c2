//! Identifying, and the overlays.

use crate::{first_start, with};

#[test]
fn identify_tells_the_whole_story_from_any_generation() {
    first_start().wait(1.0).keys("i").sees("Gun, period 30").sees("glider (c/4");
    with("R-pentomino").command("goto 500").keys("i").sees("Settles after 1,103").sees("8 blocks");
}

#[test]
fn identify_looks_at_the_selection_and_an_edit_outdates_it() {
    let mut player = with("3o10$2o$2o!");
    player.keys("a shift-up i").sees("Oscillator, period 2").sees("blinker");
    player.keys("c").does_not_see("Oscillator");
}

#[test]
fn the_next_generation_is_counted_and_follows_edits_and_steps() {
    let mut player = with("plus");
    player
        .keys("w")
        .sees("4 born")
        .sees("1 dying")
        .keys("d")
        .sees("4 live neighbours")
        .sees("so it dies");
    player.keys("enter").sees("0 born").sees("so it stays dead").keys("u .").sees("4 dying");
}

#[test]
fn neighbours_are_counted_across_the_edge_of_a_torus() {
    let mut player = with("x = 5, y = 5, rule = B3/S23:T5,5\n4bo4$o3bo!");
    player.keys("w d shift-up shift-left").sees("so it is born");
}

#[test]
fn ages_are_exact_after_a_jump() {
    let mut player = with("3o!");
    player.command("age").command("goto 4").sees("█5█").sees("█1█");
    player.command("goto 1001").sees("█1█").does_not_see("█5█");
}

#[test]
fn only_an_oscillator_has_a_stator_and_a_rotor() {
    with("beacon").command("rotor").sees("stator: 6").sees("rotor: 2");
    with("gun").command("rotor").sees("No stator or rotor").keys("esc").sees("Bill Gosper");
}
