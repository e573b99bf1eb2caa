//! Texts with a form, and sentences that rule nothing out.

use super::{read, spell, text, try_read};
use crate::Constraints;
use spar_values::value::Value;

const SUMS: &str = "(<0..99>|<(...)>)([+*](<0..99>|<(...)>))*";

fn matching(pattern: &str, most: usize) -> Constraints {
    read("fn f(s: String) -> i32", &format!("s matches \"{pattern}\" | s.length <= {most}"))
}

#[test]
fn a_pattern_tells_its_texts_from_others() {
    let table: [(&str, &[&str], &[&str]); _] = [
        ("<HH:MM>", &["00:00", "23:59"], &["24:00", "7:30", "07:60", "07:300"]),
        (
            "<YYYY.MM.DD 1900..2000>",
            &["2000.02.29", "1999.12.31"],
            &["1900.02.29", "1999.04.31", "2001.01.01", "1999x12x31"],
        ),
        ("<MM-DD HH:MM>", &["12-31 00:59"], &["02-29 00:00", "13-01 00:00"]),
        ("<-20..3*10^2>", &["-20", "0", "300"], &["-21", "-0", "007", "301", "", "-"]),
        ("<1..12><1..12>", &["111", "1212"], &["1", "1313"]),
        ("(go|stop) id_(a|b){2,3}", &["go id_ab", "stop id_bbb"], &["go id_a", "go id_abab"]),
        ("<word>( <word>)*", &["a", "ab c"], &["a ", " a", "a  b"]),
        ("(<(...)>|<[...]>)*", &["", "([])[]"], &["([)]", "(", ")("]),
        (SUMS, &["7", "(1+20)*((3))"], &["()", "1+", "(1)(2)", "100"]),
        ("[+-*]\\d(a?b?){2}", &["-1", "*2abb"], &[",1", "+1bbb"]),
    ];
    for (pattern, good, bad) in table {
        let constraints = matching(pattern, 99);
        let keeps = |text: &&str| constraints.broken_by(&[Value::from(*text)]).is_none();
        assert!(good.iter().all(keeps) && !bad.iter().any(keeps), "{pattern}");
    }
}

#[test]
fn small_texts_have_ties_and_extremes() {
    let sentences = "1 <= log.length <= 50 | log[i] matches \"<HH:MM> (in|out) [a-z]{1,8}\"";
    let inputs = read("fn f(log: Vec<String>) -> i32", sentences).small_inputs().unwrap();
    let has = |wanted: &dyn Fn(&[Value]) -> bool| inputs.iter().any(|it| wanted(it[0].items()));
    assert!(inputs.len() >= 500);
    for start in ["00:00 in", "23:59 out"] {
        assert!(has(&|log| log.iter().any(|line| text(line).starts_with(start))), "{start}");
    }
    let name = |line: &Value| text(line).rsplit(' ').next().map(str::to_owned);
    assert!(has(&|log| log.len() > 1 && log[0] != log[1] && name(&log[0]) == name(&log[1])));
}

#[test]
fn large_texts_reach_the_bound_both_deep_and_flat() {
    for pattern in ["<(...)>*", SUMS, "<word>( <word>)*"] {
        let inputs = matching(pattern, 20_001).large_inputs();
        let texts: Vec<&str> = inputs.iter().map(|input| text(&input[0])).collect();
        assert!(texts.iter().filter(|text| text.len() > 19_990).count() >= 3, "{pattern}");
        if pattern == "<(...)>*" {
            assert!(texts.iter().any(|text| text.starts_with(&"(".repeat(9000))));
            assert!(texts.iter().any(|text| text.starts_with(&"()".repeat(9000))));
        }
    }
}

#[test]
fn a_text_shrinks_within_its_form() {
    let shrunk = |pattern: &str, start: &str, fails: fn(&str) -> bool| {
        let still_fails = &mut |input: &[Value]| Some(fails(text(&input[0])));
        spell(&matching(pattern, 99).shrink(vec![start.into()], still_fails))
    };
    assert_eq!(shrunk(SUMS, "17+((45+3)*(88+(21*9)))+60", |s| s.contains('*')), "\"0*0\"");
    assert_eq!(shrunk("<HH:MM>", "19:47", |s| s >= "10"), "\"10:00\"");
    assert_eq!(shrunk("<(...)>*", "()((()())(()))(())()()()", |s| s.contains("(((")), "\"((()))\"");
}

#[test]
fn a_badly_written_pattern_is_an_error() {
    let deep = "(".repeat(500);
    for pattern in
        ["(ab", "a)", "[ab", "*a", "a{3,1}", "<9..1>", "<noon>", "<(...)>", "a\\w", &deep]
    {
        assert!(try_read("fn f(s: String) -> i32", &format!("s matches \"{pattern}\"")).is_err());
    }
}

#[test]
fn only_a_sentence_that_rules_nothing_out_is_passed_over() {
    let is_read =
        |sentence: &str| read("fn f(tiles: Vec<i32>) -> i32", sentence).unread().is_empty();
    for sentence in [
        "You can assume that you have an unlimited supply of each tile.",
        "Assume that Ann and Ben play optimally.",
        "There can be several tiles of one colour.",
        "You do not need to keep the order.",
    ] {
        assert!(is_read(sentence), "{sentence}");
    }
    for sentence in [
        "You have an unlimited supply of each tile, and one of them fits.",
        "There can be several tiles of one colour but never three.",
        "There can be multiple tiles with at most 3 colours.",
        "The first tile is red and Ann plays optimally.",
        "You may assume that some tile fits.",
    ] {
        assert!(!is_read(sentence), "{sentence}");
    }
}
