//! What the player can ask of the Life tab, and which of it the footer offers now.

use super::Life;
use super::edit::Mode;
use super::overlay::Overlay;
use crate::core::life::Transform;
use crate::tui::{Command, Hint, common};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn offset(self) -> (i64, i64) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run,
    Step,
    Back,
    Faster,
    Slower,
    SetSpeed,
    Rewind,
    GoTo,
    Move(Direction),
    Leap(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    Open,
    Soup,
    Identify,
    NextOverlay,
    Show(Overlay),
    Act,
    Draw,
    Select,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Stamp,
    Transform(Transform),
    Clear,
    Undo,
    Redo,
    Rules,
    SetRule,
    NextGrid,
    SetGrid,
    Export,
}

pub const COMMANDS: &[Command<Action>] = {
    use Action as A;
    use Direction::{Down, Left, Right, Up};
    const MOVE: &str = "Move the view or cursor";
    const LEAP: &str = "Move further";
    &[
        common::RUN.does(A::Run, "Run or pause"),
        common::STEP.does(A::Step, "Step forward or back"),
        common::BACK.does(A::Back, "Step forward or back"),
        common::FASTER.does(A::Faster, "Faster or slower"),
        common::SLOWER.does(A::Slower, "Faster or slower"),
        Command::new("rewind", &["r"], A::Rewind, "Rewind to the start"),
        Command::new("goto", &["g"], A::GoTo, "Go to a generation")
            .asking("Such as 1103, 1e9 or 2^40; +100 and -100 count from here"),
        common::OPEN.does(A::Open, "Open a pattern"),
        common::NEW.does(A::Soup, "Random soup, or fill"),
        common::INSIGHT.does(A::Identify, "Identify the pattern"),
        Command::new("why", &["w"], A::NextOverlay, "See why: the next overlay"),
        common::UP.does(A::Move(Up), MOVE),
        common::DOWN.does(A::Move(Down), MOVE),
        common::LEFT.does(A::Move(Left), MOVE),
        common::RIGHT.does(A::Move(Right), MOVE),
        Command::new("leap-up", &["shift-up"], A::Leap(Up), LEAP),
        Command::new("leap-down", &["shift-down"], A::Leap(Down), LEAP),
        Command::new("leap-left", &["shift-left"], A::Leap(Left), LEAP),
        Command::new("leap-right", &["shift-right"], A::Leap(Right), LEAP),
        Command::new("zoom-in", &["z", "]"], A::ZoomIn, "Zoom in or out"),
        Command::new("zoom-out", &["Z", "["], A::ZoomOut, "Zoom in or out"),
        Command::new("fit", &["f"], A::Fit, "Fit the pattern in view"),
        Command::new("follow", &["F"], A::Follow, "Follow a spaceship"),
        common::ACT.does(A::Act, "Draw or erase a cell"),
        Command::new("draw", &["d"], A::Draw, "Draw; pen down or up"),
        Command::new("select", &["v"], A::Select, "Select a rectangle"),
        Command::new("select-all", &["a"], A::SelectAll, "Select all"),
        common::COPY.does(A::Copy, "Copy as RLE"),
        Command::new("cut", &["x"], A::Cut, "Cut the selection"),
        Command::new("paste", &["p"], A::Paste, "Paste what was copied"),
        Command::new("stamp", &["s"], A::Stamp, "Stamp a library pattern"),
        Command::new("turn", &["t"], A::Transform(Transform::RotateRight), "Rotate clockwise"),
        Command::new("mirror", &["m"], A::Transform(Transform::FlipHorizontal), "Flip sideways"),
        Command::new("flip", &["M"], A::Transform(Transform::FlipVertical), "Flip upside down"),
        Command::new("clear", &["c", "delete"], A::Clear, "Clear selection or all"),
        common::UNDO.does(A::Undo, "Undo or redo"),
        common::REDO.does(A::Redo, "Undo or redo"),
        Command::new("rules", &["R"], A::Rules, "Choose a named rule"),
        Command::new("edges", &["e"], A::NextGrid, "Plane, torus or walls"),
        Command::new("export", &["E"], A::Export, "Export a file or GIF")
            .asking_path("A name that ends in .rle, .cells, .mc, .png or .gif"),
        Command::new("rule", &[], A::SetRule, "Set the rule")
            .asking("Such as B36/S23 or HighLife; B3/S23:T80,40 also sets the grid"),
        Command::new("grid", &[], A::SetGrid, "Set the grid's size")
            .asking("Such as torus 80x40, walls 60x60 or plane"),
        Command::new("speed", &[], A::SetSpeed, "Set the speed")
            .asking("Generations a second, such as 30, or doubling"),
        Command::new("next", &[], A::Show(Overlay::Next), "Show births and deaths"),
        Command::new("age", &[], A::Show(Overlay::Age), "Show each cell's age"),
        Command::new("rotor", &[], A::Show(Overlay::Rotor), "Show stator and rotor"),
    ]
};

impl Life {
    pub(super) fn footer(&self) -> Vec<Hint<Action>> {
        use Action as A;
        let one = |action, label| Hint::new([action], label);
        let arrows = |label| {
            use Direction::{Down, Left, Right, Up};
            Hint::new([Up, Down, Left, Right].map(A::Move), label)
        };
        let run = one(A::Run, if self.playback.is_running { "pause" } else { "run" });
        let zoom = Hint::new([A::ZoomIn, A::ZoomOut], "zoom");
        let turn = one(A::Transform(Transform::RotateRight), "turn");
        let mirror = one(A::Transform(Transform::FlipHorizontal), "flip");
        let (undo, done) = (one(A::Undo, "undo"), Hint::cancel("done"));
        match &self.mode {
            Mode::Draw { .. } if self.is_at_task() => {
                vec![arrows("move"), one(A::Act, "cell"), undo, zoom]
            }
            Mode::Watch => {
                let pace = match self.playback.is_running {
                    true => vec![Hint::new([A::Faster, A::Slower], "speed")],
                    false => vec![Hint::new([A::Step, A::Back], "step"), one(A::Rewind, "rewind")],
                };
                let always = [zoom, one(A::Fit, "fit"), one(A::Open, "open")];
                let soup = self.playback.is_running.then(|| one(A::Soup, "soup"));
                let more = [one(A::Draw, "draw"), one(A::Identify, "identify")];
                let roomy = [
                    arrows("pan"),
                    one(A::NextOverlay, "why"),
                    one(A::GoTo, "go to"),
                    one(A::Rules, "rules"),
                    undo,
                ];
                [run]
                    .into_iter()
                    .chain(pace)
                    .chain(always)
                    .chain(soup)
                    .chain(more)
                    .chain(roomy)
                    .collect()
            }
            Mode::Draw { pen } => vec![
                arrows("move"),
                one(A::Act, "cell"),
                run,
                one(A::Select, "select"),
                one(A::Stamp, "stamp"),
                one(A::Clear, "clear"),
                done,
                undo,
                one(A::Draw, if pen.is_some() { "pen up" } else { "pen down" }),
                zoom,
            ],
            Mode::Select { .. } => vec![
                arrows("stretch"),
                one(A::Copy, "copy"),
                one(A::Cut, "cut"),
                turn,
                mirror,
                one(A::Soup, "fill"),
                one(A::Clear, "clear"),
                done,
                one(A::Identify, "identify"),
                undo,
            ],
            Mode::Stamp { .. } => {
                vec![arrows("move"), one(A::Act, "place"), turn, mirror, undo, run, done, zoom]
            }
        }
    }
}
