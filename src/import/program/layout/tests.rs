use super::{adopt, candidates, infer};
use crate::draft::{Draft, Example};
use crate::model::problem::Site;
use crate::model::shape::Shape;

/// The samples are parted by `;`, and their lines by `/`.
fn draft(samples: &str) -> Draft {
    let example = |sample: &str| Example {
        name: String::new(),
        input: vec![(sample.replace('/', "\n") + "\n").into()],
        expected: None,
    };
    let examples = samples.split(';').map(example).collect();
    Draft { examples, ..Draft::new("", Site::Other, Shape::Program) }
}

fn inferred(samples: &str) -> String {
    let mut draft = draft(samples);
    infer(&mut draft);
    draft.layout.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" / ")
}

#[test]
fn counts_are_found() {
    for (samples, layout) in [
        ("17 40", "a b"),
        ("5/9 8 7 7 2", "n / a[n]"),
        ("2 5/9 8 7 7 2;3 1/6", "n m / a[m]"),
        ("4/70/80/90/60", "n / n * x"),
        ("5 2/10 20/30 40/50 60/70 80/90 99", "n m / n * x y"),
        ("5/1 2/1 3/3 4/3 5", "n / (n - 1) * x y"),
        ("4 4/1 2 9/2 3 9/3 4 9/4 1 9", "n m / m * x y z"),
        ("2 5/1 2 3 4 5/6 7 8 9 0", "n m / n * a[m]"),
        ("4/7/3 8/8 1 0/2 7 4 4", "n / n * a[i + 1]"),
        ("3/2 70 80/1 90/4 10 20 30 40", "n / n * k a[k]"),
        ("2/3/70 80 90/5/10 20 30 40 50", "t / t * { / n / a[n] / }"),
        ("3/70/80/90/2/10/20/0", "t * { / n / n * x / } until 0"),
        ("7 8/9 30/40 2/0 0", "t * x y until 0 0"),
        ("70/80/90;10/20/30/40/50", "t * x until end"),
        ("5/put 7/take/put 8/put 9/take", "n / n * \"put\" x | \"take\""),
    ] {
        assert_eq!(inferred(samples), layout, "{samples}");
    }
}

#[test]
fn types_are_found() {
    for (samples, layout) in [
        ("2 4/1011/1101", "n m / n * s: text"),
        ("3/440/350/230", "n / n * x"),
        ("0042", "s: text"),
        ("123456789012345678901234567890", "s: text"),
        ("2/1.5 7/2 8", "n / n * x: float y"),
        ("one two three four;five", "s: line"),
    ] {
        assert_eq!(inferred(samples), layout, "{samples}");
    }
}

#[test]
fn a_shape_that_one_sample_alone_has_is_no_layout() {
    for samples in
        ["70 80/90 10/20 30/40 50", "70 80 90 10 20 30 40", "3/70 80 90/10 20 30/40 50 60", ""]
    {
        assert_eq!(inferred(samples), "", "{samples}");
    }
    assert_eq!(inferred("70 80/90 10/20 30/40 50;11 12/13 14/15 16/17 18"), "4 * x y");
}

#[test]
fn a_layout_from_a_statement_must_fit_the_samples() {
    let mut draft = draft("5/9 8 7 7 2");
    assert!(!adopt(&mut draft, vec!["N".into(), "N * A".into()]) && draft.layout.is_empty());
    let mut best = candidates(&draft).remove(0);
    best.parts[0].name = "N".into();
    assert!(adopt(&mut draft, best.lines()));
    infer(&mut draft);
    assert_eq!(draft.layout, ["N", "a[N]"]);
}
