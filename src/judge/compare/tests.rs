use super::{canonical, differs_only_in_order, explain, same};
use crate::language::read_signature;
use crate::model::arguments::{read_input, read_output};
use crate::model::problem::Compare::{self, *};
use crate::model::problem::{Problem, Site, Spacing};
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::wording::Worded;

const TREES: &str = "Vec<Option<Rc<RefCell<TreeNode>>>>";

/// A function that returns `answer`, or a program where that is empty.
fn problem(answer: &str, compare: Compare) -> Problem {
    let shape = match answer {
        "" => Shape::Program,
        _ => read_signature(&format!("fn f() -> {answer}")).unwrap(),
    };
    Problem {
        name: "p".into(),
        folder: "problems/p".into(),
        about: Default::default(),
        site: Site::Other,
        shape,
        limits: Default::default(),
        compare,
        tolerance: Some(1e-5),
        layout: Vec::new(),
        constraints: Vec::new(),
        ignored_constraints: Vec::new(),
        size: Vec::new(),
        checker: None,
        generator: None,
        interactor: None,
        adapters: Vec::new(),
        picture: None,
        loan: Default::default(),
    }
}

fn read(problem: &Problem, text: &str) -> Value {
    read_output(&problem.shape, &[], text).unwrap()
}

#[test]
fn answers_that_count_as_the_same() {
    for (answer, compare, expected, actual) in [
        ("f64", Exact, "0.33333", "0.333333333"),
        ("f64", Exact, "0.0", "-0.0"),
        ("f64", Exact, "333333330000.0", "333333333333.3"),
        ("Vec<Vec<i32>>", AnyOrder, "[[1,2],[2,1]]", "[[2,1],[1,2]]"),
        ("Vec<Vec<i32>>", AnyOrderDeep, "[[1,2],[3]]", "[[3],[2,1]]"),
        ("Vec<Vec<f64>>", AnyOrder, "[[1.0,5],[1.0000001,2]]", "[[1.0000001,5],[1.0,2]]"),
        (TREES, AnyOrderDeep, "[[1,null,2],[2,1]]", "[[2,1],[1,null,2]]"),
        ("", Tokens, "1 2\n0.5\n", " 1\r\n2 0.5000001"),
        ("", Lines, "a b\n\n1.0 c\n", "a b  \r\n\n1 c\n\n\n"),
        ("", Exact, "a\nb\n", "a\r\nb\r\n"),
        ("", Lines, "1\tc", "1.0\tc"),
        ("", AnyCase(Spacing::Tokens), "ÉTÉ 0.5", "été\n5E-1"),
        ("", AnyCase(Spacing::Lines), " Up\n", " uP "),
        ("", AnyCase(Spacing::Exact), "A b\n", "a B\n"),
    ] {
        let problem = problem(answer, compare);
        let (e, a) = (read(&problem, expected), Value::from(actual));
        let a = if answer.is_empty() { a } else { read(&problem, actual) };
        assert!(same(&problem, &e, &a), "{expected} against {actual}");
        assert_eq!(canonical(&problem, &e).to_string(), canonical(&problem, &a).to_string());
    }
}

#[test]
fn answers_that_differ_are_explained() {
    for (answer, compare, expected, actual, phrase) in [
        ("f64", Exact, "0.5", "0.5001", "off by 1.0e-4"),
        ("f64", Exact, "0.5", "NaN", "NaN"),
        ("String", Exact, r#""\"a\"""#, r#""a""#, "`output`"),
        ("Vec<i32>", Exact, "[1,2]", "[2,1]", "compare = \"any-order\""),
        ("Vec<i32>", AnyOrder, "[1,1,2]", "[1,2,2]", "missing: 1; extra: 2"),
        ("Vec<Vec<i32>>", AnyOrder, "[[1,2]]", "[[2,1]]", "any-order-deep"),
        ("Vec<Vec<i32>>", AnyOrderDeep, "[[1,2],[3]]", "[[1],[2,3]]", "missing: [1,2], [3]"),
        (TREES, AnyOrderDeep, "[[1,2,3]]", "[[1,3,2]]", "extra: [1,3,2]"),
        ("", Tokens, "1\n1000000", "1\n1000001", "token 2 (line 2)"),
        ("", Tokens, "0.5", "nan", "token 1"),
        ("", Tokens, "1", "1 2", "goes on"),
        ("", Lines, "a", "\na", "whitespace"),
        ("", Lines, " *", "*", "line 1"),
        ("", Exact, "a\n", "a", "line feed"),
        ("", Tokens, "inf", "1e999", "token 1"),
        ("", Tokens, "7", "07", "token 1"),
        ("", Tokens, "\u{1107}\u{1161}\u{11bc}", "방", "look the same"),
        ("", Lines, "Odd", "ODD", "set ignore_case = true in problems/p/problem.toml"),
        ("", AnyCase(Spacing::Lines), "a b", "A\nB", "whitespace"),
        ("", AnyCase(Spacing::Exact), "a\n", "A", "line feed"),
        ("", Tokens, "1\u{a0}2", "1 2", "no-break"),
    ] {
        let problem = problem(answer, compare);
        let (e, a) = (read(&problem, expected), read(&problem, actual));
        assert!(!same(&problem, &e, &a), "{expected} against {actual}");
        assert_ne!(canonical(&problem, &e).to_string(), canonical(&problem, &a).to_string());
        let message = explain(&problem, &[], &e, &a).unwrap().worded();
        assert!(message.contains(phrase), "{message}");
    }
}

#[test]
fn no_tolerance_reaches_infinity_or_an_integer() {
    for (answer, expected, actual) in
        [("f64", "Infinity", "1e308"), ("i64", "9007199254740993", "9007199254740992")]
    {
        let problem = problem(answer, Exact);
        assert!(!same(&problem, &read(&problem, expected), &read(&problem, actual)), "{actual}");
    }
}

#[test]
fn a_difference_in_order_alone_is_told_apart() {
    for (answer, compare, expected, actual, wanted) in [
        ("Vec<i32>", Exact, "[1,2]", "[2,1]", true),
        ("Vec<Vec<i32>>", AnyOrder, "[[1,2]]", "[[2,1]]", true),
        ("Vec<i32>", AnyOrder, "[1,2]", "[2,1]", false),
        ("Vec<i32>", Exact, "[1,2]", "[2,2]", false),
        ("Option<Rc<RefCell<TreeNode>>>", Exact, "[1,2,3]", "[1,3,2]", false),
    ] {
        let problem = problem(answer, compare);
        let (e, a) = (read(&problem, expected), read(&problem, actual));
        assert_eq!(differs_only_in_order(&problem, &e, &a), wanted, "{expected} against {actual}");
    }
}

#[test]
fn a_class_keeps_its_calls_in_order() {
    let class = "impl Bag { fn new() -> Self; fn take(&self, n: i32) -> Vec<i32>; }";
    let problem = Problem { shape: read_signature(class).unwrap(), ..problem("", AnyOrder) };
    let input = read_input(&problem.shape, r#"["Bag","take","take"] [[],[2],[1]]"#).unwrap();
    let read = |text| read_output(&problem.shape, &input, text).unwrap();
    let (expected, swapped) = (read("[null,[1,2],[3]]"), read("[null,[3],[1,2]]"));
    assert!(same(&problem, &expected, &read("[null,[2,1],[3]]")));
    assert!(!same(&problem, &expected, &swapped));
    let message = explain(&problem, &input, &expected, &swapped).unwrap().worded();
    assert!(message.starts_with("call 2 of 3, take(2)"), "{message}");
}
