//! Rules, grids and numbers of generations as people write them.

use ludarium::core::life::{GenerationsError, Rule, World, parse_generations};
use num_bigint::BigUint;
use proptest::prelude::*;

#[test]
fn usual_spellings_are_read() {
    for (canonical, spellings) in [
        ("B3/S23", &["b3s23", "S23/B3", "s32b3", "23/3", " B3 / S23 ", "B3_S23", "B3/23"][..]),
        ("B3/S23", &["Life", "LifeHistory", "Conway's Life", "B3/S23History", "B3/S23:T0,0"]),
        ("B2/S", &["/2", "B2", "b2s", "seeds"]),
        ("B3678/S34678", &["Day & Night", "day-and-night", "DayAndNight"]),
        ("B3/S23:T80,40", &["23/3:t80,40", ":T80,40", "life: torus 80x40"]),
        ("B36/S23:P7,7", &["HighLife:P7"]),
    ] {
        for spelling in spellings {
            assert_eq!(spelling.parse::<World>().unwrap().to_string(), canonical, "{spelling}");
        }
    }
    for named in Rule::NAMED {
        assert_eq!(named.name.parse::<Rule>().unwrap().name(), Some(named.name));
    }
}

#[test]
fn what_cannot_be_run_is_refused_by_name() {
    for (text, cause) in [
        ("B013568/S01", "B0"),
        ("23/03", "B0"),
        ("B2/S34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("B2-a/S12", "non-totalistic"),
        ("B3/S2-i34q", "non-totalistic"),
        (
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACA",
            "non-tot",
        ),
        ("345/2/4", "more than two states"),
        ("B2/S/C3", "more than two states"),
        ("WireWorld", "more than two states"),
        ("W22", "Wolfram"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("B3/S23:K40*,20", "Klein"),
        ("B3/S23:C40,20", "cross-surface"),
        ("B3/S23:S40", "sphere"),
        ("B3/S23:T40+1,20", "shifted"),
        ("B3/S23:T0,68", "one direction"),
        ("B3/S23:T99999999999,5", "2,000,000,000"),
        ("B3/S23:T40,", "unknown grid"),
        ("B39/S23", "unknown rule"),
        ("B3/B3", "unknown rule"),
        ("hihglife", "HighLife"),
        ("", "unknown rule"),
        ("/", "unknown rule"),
    ] {
        let message = text.parse::<World>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn generations_are_exact_and_bounded() {
    assert_eq!(parse_generations("1e18"), Ok(10_u64.pow(18).into()));
    assert_eq!(parse_generations("2.5e30"), Ok((25 * 10_u128.pow(29)).into()));
    assert_eq!(parse_generations(" 2 ^ 1024 "), Ok(BigUint::from(1_u8) << 1024));
    for text in ["2^1025", "1e700", "9^99999999999", &"9".repeat(700)] {
        assert!(matches!(parse_generations(text), Err(GenerationsError::TooMany(_))), "{text}");
    }
    for text in ["", "ten", "-5", "1e-3", "1.25e1", "1.000", "e5", "2^"] {
        assert!(matches!(parse_generations(text), Err(GenerationsError::Malformed(_))), "{text}");
    }
}

proptest! {
    #[test]
    fn whatever_is_read_survives_being_written(text in "[bBsS0-9/]{0,7}[ é/:TP0-9,e^]{0,6}") {
        if let Ok(world) = text.parse::<World>() {
            prop_assert_eq!(world.to_string().parse(), Ok(world));
        }
        if let Ok(count) = parse_generations(&text) {
            prop_assert_eq!(parse_generations(&count.to_string()), Ok(count));
        }
    }
}
