use insta::assert_snapshot;
use itertools::Itertools;
use ludarium::core::sudoku::Technique;

use crate::player::Player;

fn lesson(title: &str) -> Player {
    let mut player = Player::on("sudoku");
    player.keys("L").type_text(title).keys("enter");
    player
}

/// The words of the lesson's panel, on one line.
fn words(player: &mut Player) -> String {
    let screen = player.screen();
    let panel = screen.lines().skip(17).take(5);
    panel.flat_map(|line| line.trim_matches('│').split_whitespace()).join(" ")
}

/// The first digit and cell of the move that the panel spells out.
fn move_named(player: &mut Player, verb: &str) -> (String, String) {
    let words = words(player);
    let order = words.rsplit_once(verb).unwrap().1;
    let cell = order.split(' ').find(|word| word.starts_with('r')).unwrap();
    (order[1..2].to_owned(), cell[..4].to_owned())
}

#[test]
fn each_technique_up_to_xy_chains_has_a_lesson() {
    let mut player = Player::on("sudoku");
    player.resize(120, 50).keys("L");
    let list = player.screen() + &player.keys("pagedown pagedown pagedown").screen();
    for technique in Technique::ALL.iter().filter(|&&technique| technique <= Technique::XyChain) {
        assert!(list.contains(&technique.heading()), "{technique}");
    }
}

#[test]
fn a_wrong_digit_is_taken_back_and_the_right_one_accepted() {
    let mut player = lesson("hidden single");
    let start = player.keys("enter").copied();
    let (digit, cell) = move_named(&mut player, "Place");
    let wrong = if digit == "1" { "2" } else { "1" };
    player.go_to(&cell).keys(wrong).sees(&format!("✗ {cell} is not {wrong}."));
    assert_eq!(player.copied(), start);
    player.keys(&digit).sees("✓ ").keys("enter");
    assert_ne!(player.copied(), start);
}

#[test]
fn a_drill_accepts_only_what_its_technique_proves_and_deals_afresh() {
    let mut player = lesson("pointing");
    let first = player.keys("enter ! enter").copied();
    player.keys("i i i");
    let (digit, cell) = move_named(&mut player, "Remove");
    player.go_to(&cell).keys("p").keys(&digit).sees("✗ ");
    player.keys("p").keys(&digit).sees("✓ ");
    assert_ne!(player.keys("enter").copied(), first);
}

#[test]
fn the_old_squares_are_drawn_and_counted() {
    let mut player = lesson("where sudoku");
    assert_snapshot!("lo_shu", player.screen());
    player.keys("5 enter enter 6 enter enter").does_not_see("880");
    assert_snapshot!("magic_squares", player.keys("space").wait(1.5).screen());
}

#[test]
fn a_teachers_lesson_gets_its_numbers_from_the_engine() {
    let text = "{clues} {blanks} {solutions} {level} {digit r1c3} {fits r1c3} {steps logic}";
    let file = format!(
        "game = 'sudoku'\ntitle = 'Mine'\n[[step]]\nposition = '{}'\ntext = '{text}'\ntask.find = 'naked-single'",
        crate::EASY
    );
    let mut player = Player::on("sudoku");
    player.paste(&file).sees("30 51 1 easy 4 1, 2 and 4 51");
    player.keys("a").does_not_see("✗");
    player.keys("4").sees("r1c3 is 4, but no naked single shows that yet");
    player.go_to("r5c5").keys("5").sees("✓ ");
    player.paste(&file.replace("{clues}", "{clews}")).sees("line 5").sees("clews");
}

#[test]
fn a_lesson_tells_each_link_of_a_chain_at_80_by_24() {
    lesson("xy-chain").does_not_see("│ Then r").keys(". .").sees("│ Then r");
}
