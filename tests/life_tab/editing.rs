//! Drawing, selecting, stamping and undo.

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, Drag, Moved, Up};
use ludarium::core::life::{Pattern, Point, Rect, Transform};

use crate::player::Player;
use crate::{GLIDER, first_start, read, with};

fn blank() -> Player {
    let mut player = first_start();
    player.keys("c");
    player
}

#[test]
fn keys_draw_cells_and_lines_and_each_stroke_is_one_undo() {
    let mut player = blank();
    player.keys("enter down d right right right d").is_at("0", "5");
    assert_eq!(player.cells().normalized(), read("o$4o!").pattern);
    player.keys("d left d").is_at("0", "3").keys("u").is_at("0", "5").keys("u").is_at("0", "1");
    player.keys("U U").is_at("0", "3").keys("u u u u").sees("Gosper").is_at("0", "36");
}

#[test]
fn the_mouse_draws_unbroken_lines_and_erases_them_at_every_zoom() {
    for zoom in ["z z z", "z", "", "Z", "Z Z", "Z Z Z Z Z Z Z Z Z Z Z Z"] {
        let mut player = blank();
        let stroke = |player: &mut Player| {
            player
                .mouse(Down(Left), (10, 10))
                .mouse(Drag(Left), (40, 10))
                .mouse(Up(Left), (40, 10));
        };
        stroke(player.keys(zoom));
        let drawn = player.cells();
        let bounds = drawn.bounds().unwrap();
        assert!(drawn.population() > 3_u8.into() && bounds.height() == 1.into(), "{zoom}");
        stroke(&mut player);
        assert_eq!(player.is_at("0", "0").keys("u").cells(), drawn, "{zoom}");
    }
}

#[test]
fn editing_pauses_a_run() {
    first_start().wait(1.0).click((5, 18)).sees("drawing").wait(1.0).sees("Space run");
}

#[test]
fn a_selection_is_cut_and_pasted_where_the_ghost_is() {
    let mut player = with(GLIDER);
    player.keys("x").sees("Nothing is selected").keys("a x").is_at("0", "0");
    player.keys("p shift-right enter t shift-down enter esc").is_at("0", "10");
    let glider = read(GLIDER).pattern;
    let turned = glider.transformed(Transform::RotateRight).normalized();
    let both = glider.translated(&Point::new(9, 1)).union(&turned.translated(&Point::new(9, 9)));
    assert_eq!(player.cells(), both);
}

#[test]
fn four_turns_and_two_flips_bring_any_selection_back() {
    let mut player = with("4o$o!");
    let before = player.cells();
    assert_eq!(player.keys("a t").cells().normalized(), read("2o$bo$bo$bo!").pattern);
    assert_eq!(player.keys("t t t").cells(), before);
    assert_eq!(player.keys("m").cells(), read("4o$3bo!").pattern);
    assert_eq!(player.keys("m M").cells(), read("o$4o!").pattern);
}

#[test]
fn a_random_fill_stays_inside_the_selection() {
    let mut player = blank();
    player.keys("v shift-right shift-down n esc");
    let bounds = player.cells().bounds().unwrap();
    assert_eq!((bounds.width(), bounds.height()), (9.into(), 9.into()));
    player.keys("u").is_at("0", "0");
}

#[test]
fn the_mouse_selects_and_stamps() {
    let mut player = blank();
    player.type_text("sblock").keys("enter").mouse(Moved, (11, 8)).sees("▒▒▒▒").is_at("0", "0");
    player.click((11, 8)).click((31, 8)).is_at("0", "8").keys("esc v");
    player.mouse(Down(Left), (5, 4)).mouse(Drag(Left), (20, 12)).mouse(Up(Left), (20, 12));
    player.sees("Selected 8 × 9").keys("c").is_at("0", "4");
}

#[test]
fn nothing_can_be_put_off_a_grid() {
    let mut player = with("x = 3, y = 3, rule = B3/S23:P8,8\nbo$2bo$3o!");
    player.click((1, 2)).sees("beyond the edge").is_at("0", "5");
    player.keys("y p shift-left shift-up enter").sees("off the grid").keys("esc");
    assert!(Rect::new(-4, -4, 8, 8).encloses(&player.cells().bounds().unwrap()));
}

#[test]
fn large_edits_go_through_a_job_and_can_be_undone() {
    let mut player = with(&format!("{}!", "400o$".repeat(200)));
    let before = player.cells();
    assert_eq!(player.keys("t").cells().normalized(), Pattern::filled(&Rect::new(0, 0, 200, 400)));
    assert_eq!(player.keys("u").cells(), before);
}

#[test]
fn a_soup_and_a_load_can_be_undone_with_their_view() {
    let mut player = with("pulsar");
    let screen = player.keys("Z z").screen();
    player.keys("n").sees("Random soup").paste(GLIDER).is_at("0", "5").keys("u u Z z");
    assert_eq!(player.screen(), screen);
}

#[test]
fn a_bad_paste_names_its_line_and_leaves_the_board() {
    with("pulsar").paste("x = 3, y = 3\nbo$2bo$3z?!").sees("line 2").keys("z").is_at("0", "48");
}

#[test]
fn undoing_a_paste_brings_back_the_view_of_the_pattern_before() {
    let mut player = with("2o$2o1000$2o$2o!");
    let zoom = player.field("Zoom");
    assert_eq!(player.paste("2o$2o!").keys("u").field("Zoom"), zoom);
}
