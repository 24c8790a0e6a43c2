//! Running, stepping, jumping and going back.

use crossterm::event::Event;

use crate::player::key;
use crate::{GLIDER, first_start, with};

/// It explodes with no pattern to it, so no engine can leap far.
const CHAOS: &str = "x = 5, y = 3, rule = B2/S\n2obo$bo2bo$3o!";

#[test]
fn a_first_start_runs_the_gun_and_a_pause_leaves_nothing_to_do() {
    let mut player = first_start();
    player.sees("Gosper glider gun").sees("running").wait(2.02).is_at("30", "41");
    player.keys("space").wait(2.0).is_at("30", "41");
    assert_eq!(player.app.update(), None);
}

#[test]
fn steps_go_forward_and_back_through_the_plus() {
    let mut player = with("plus");
    let populations = ["5", "8", "8", "12", "12", "20", "12", "12"];
    for (generation, population) in populations.iter().enumerate() {
        player.is_at(&generation.to_string(), population).keys(".");
    }
    for (generation, population) in populations.iter().enumerate().rev() {
        player.keys(",").is_at(&generation.to_string(), population);
    }
    player.keys(",").sees("Life cannot run backwards");
}

#[test]
fn a_burst_of_steps_loses_none() {
    let mut player = with(GLIDER);
    for _ in 0..12 {
        player.poke(key("."));
    }
    player.settle().is_at("12", "5");
}

#[test]
fn a_jump_can_be_stepped_back_from_rewound_and_undone() {
    let mut player = with("gun");
    player.command("goto 1e18").is_at("10^18", "166,666,666,666,666,713");
    let there = player.field("Population");
    player.keys(",").is_at(
        "999,999,999,999,999,999",
        &with("gun").command("goto 999999999999999999").field("Population"),
    );
    player.keys(". r").is_at("0", "36").keys("u").is_at("10^18", &there).keys("u").is_at("0", "36");
}

#[test]
fn a_typed_generation_may_count_from_here_and_must_be_one() {
    let mut player = with("R-pentomino");
    player.command("goto 1000").command("goto +104").command("goto -1").is_at("1,103", "116");
    player.command("goto -2000").sees("cannot run backwards").keys("esc");
    player.command("goto soon").sees("soon").keys("esc").is_at("1,103", "116");
}

#[test]
fn escape_drops_a_long_jump_and_the_board_stays() {
    let mut player = with(CHAOS);
    player.type_text("g1e12").poke(key("enter")).poke(key("esc")).settle();
    player.sees("Cancelled").is_at("0", "8").keys(".");
    assert_eq!(player.field("Generation"), "1");
}

#[test]
fn an_edit_drops_a_jump_that_is_under_way() {
    let mut player = with(CHAOS);
    player.type_text("g1e12");
    let keys: [Event; 3] = ["enter", "d", "enter"].map(key);
    keys.into_iter().fold(&mut player, |player, key| player.poke(key)).settle().is_at("0", "9");
}

#[test]
fn speeds_run_from_one_a_second_to_doubling() {
    let mut player = with(GLIDER);
    player.keys("- - - - -").sees("Nothing is slower").keys("space").wait(3.1).is_at("3", "5");
    player.keys("space r").command("speed doubling").keys("+").sees("Nothing is faster");
    player.keys("space").wait(1.02).is_at("1,023", "5");
}

#[test]
fn a_run_stops_when_the_last_cell_dies() {
    let mut player = with("diehard");
    player.command("speed 30").keys("space").wait(5.0).is_at("130", "0");
    player.sees("Every cell has died").keys("space").sees("No cell is alive");
}

#[test]
fn a_change_is_a_new_start_and_rewinding_twice_goes_past_it() {
    let mut player = with("2o$2o!");
    player.command("goto 50").keys("d shift-right enter . . ,").is_at("51", "4");
    player.keys(", ,").sees("You changed it at generation 50").is_at("50", "5");
    player.keys(". r").is_at("50", "5").keys("r").is_at("0", "4").keys("r").sees("start already");
}

#[test]
fn a_glider_comes_round_a_torus_and_crashes_into_walls() {
    let mut player = with(GLIDER);
    let glider = player.cells();
    player.command("grid torus 16x16").sees("torus 16×16").command("goto 64");
    assert_eq!(player.cells(), glider);
    player.keys("e").sees("walls 16×16").command("goto 128").is_at("128", "4");
    player.keys("e").sees("· plane").keys("u u u").sees("torus 16×16");
}

#[test]
fn rules_are_picked_or_typed_and_others_are_refused_by_name() {
    let mut player = with("2o!");
    player.type_text("Rseeds").keys("enter .").sees("B2/S · plane").is_at("1", "4");
    player.command("rule B3/S23:K40,40").sees("Klein bottles").keys("esc").sees("B2/S · plane");
    player.command("grid T2,2").sees("too large").keys("esc").is_at("1", "4");
    player.keys("e").command("rule highlife").sees("B36/S23");
    assert!(player.copied().contains("B36/S23:T"));
}
