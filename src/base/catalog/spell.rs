//! Writes cases as TOML that reads back equal.

use crate::model::notation::is_space;
use crate::model::shape::Shape;
use crate::model::value::Value;
use std::fmt::Write;

/// A longer list is written in the judges' notation, which is much cheaper to parse.
const MOST_PLAIN_VALUES: usize = 100;

/// One `[[case]]` table, ending in a line feed.
pub fn case(
    shape: &Shape,
    name: Option<&str>,
    input: &[Value],
    expected: Option<&Value>,
) -> String {
    let input = match shape {
        Shape::Function(function) if function.params.is_empty() => "{}".to_owned(),
        Shape::Function(function) => {
            let fields = function.params.iter().zip(input);
            let fields =
                fields.map(|(param, item)| format!("{} = {}", key(&param.name), value(item)));
            format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
        }
        Shape::Class(_) => {
            string(&input.iter().map(|line| format!("{line}\n")).collect::<String>())
        }
        Shape::Program => string(input.first().and_then(Value::as_text).unwrap_or_default()),
    };
    let expected = expected.map(|expected| match (shape, expected) {
        (Shape::Program, Value::Text(text)) => string(text),
        (Shape::Class(_), results) => one_line(&results.to_string()),
        (_, answer) => value(answer),
    });
    let name = name.map(|name| format!("name = {}\n", one_line(name))).unwrap_or_default();
    let expected = expected.map(|text| format!("expected = {text}\n")).unwrap_or_default();
    format!("[[case]]\n{name}input = {input}\n{expected}")
}

/// A TOML string. A text of several lines keeps them.
pub fn string(text: &str) -> String {
    if !text.trim_end_matches('\n').contains('\n') {
        return one_line(text);
    }
    // Editors strip the spaces that end a line, so those are written as escapes.
    let needs_escapes = text.contains(" \n") || text.contains(|c| c != '\n' && is_invisible(c));
    if !needs_escapes && !text.contains("'''") && !text.ends_with('\'') {
        return format!("'''\n{text}'''");
    }
    let lines: Vec<String> = text.split('\n').map(escape).collect();
    format!("\"\"\"\n{}\"\"\"", lines.join("\n").replace(" \n", "\\u0020\n"))
}

fn one_line(text: &str) -> String {
    match text.contains(['"', '\\']) && !text.contains(|c| c == '\'' || is_invisible(c)) {
        true => format!("'{text}'"),
        false => format!("\"{}\"", escape(text)),
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '"' | '\\' => escaped.extend(['\\', c]),
            '\n' => escaped.push_str("\\n"),
            '\r' => escaped.push_str("\\r"),
            '\t' => escaped.push_str("\\t"),
            _ if is_invisible(c) => {
                let _ = write!(escaped, "\\u{:04X}", c as u32);
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

fn is_invisible(c: char) -> bool {
    !matches!(c, ' '..='~') && (c.is_control() || is_space(c))
}

fn key(name: &str) -> String {
    let is_bare = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_bare { name.to_owned() } else { one_line(name) }
}

fn value(value: &Value) -> String {
    let is_long_list = matches!(value, Value::List(_)) && value.weight() > MOST_PLAIN_VALUES;
    let plain = if is_long_list { None } else { plain(value) };
    plain.unwrap_or_else(|| one_line(&value.to_string()))
}

/// The value in TOML's own types, if they can hold it.
fn plain(value: &Value) -> Option<String> {
    match value {
        Value::Bool(_) => Some(value.to_string()),
        Value::Int(number) => i64::try_from(*number).ok().map(|number| number.to_string()),
        Value::Float(number) => number.is_finite().then(|| value.to_string()),
        Value::Text(text) => Some(one_line(text)),
        Value::List(items) => {
            let items: Option<Vec<String>> = items.iter().map(plain).collect();
            Some(format!("[{}]", items?.join(", ")))
        }
        Value::Null | Value::Record(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::case_file::CaseFile;
    use super::*;
    use crate::language::read_signature;
    use crate::model::arguments::{read_input, read_output};
    use crate::model::rng::Rng;

    fn assert_reads_back(shape: &Shape, name: &str, input: &[Value], expected: &Value) {
        let text = case(shape, Some(name), input, Some(expected));
        let saved = super::super::text::decode(text.as_bytes()).unwrap();
        let cases = CaseFile::of_text("cases.toml", saved).cases(shape);
        let read = cases.unwrap_or_else(|fault| panic!("{fault:?}\n{text}")).remove(0);
        assert_eq!(read.name.as_deref(), Some(name), "{text}");
        assert_eq!((&read.input[..], read.expected.as_ref()), (input, Some(expected)), "{text}");
    }

    #[test]
    fn a_text_inside_json_reads_back() {
        let function = read_signature("fn f(rope: Json) -> i32").unwrap();
        let input = read_input(&function, r#"[4,"ab",["7"]]"#).unwrap();
        assert_reads_back(&function, "rope", &input, &Value::Int(1));
    }

    #[test]
    fn any_text_reads_back() {
        let pieces =
            ["\"", "'", "'''", "\\", "\n", " ", "\t", "\0", "\u{7f}", "\u{a0}", "방", "“", "#"];
        let function =
            read_signature("fn f(s: String, all: Vec<String>, c: char) -> String").unwrap();
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let piece = |rng: &mut Rng| pieces[rng.below(pieces.len())];
            let text: String = (0..rng.below(8)).map(|_| piece(&mut rng)).collect();
            let letter = Value::from(piece(&mut rng).chars().take(1).collect::<String>());
            let value = Value::from(text.as_str());
            let all = Value::List(vec![value.clone(); rng.below(40)]);
            let name = format!("a{text}");
            assert_reads_back(&function, &name, &[value.clone(), all, letter], &value);
            assert_reads_back(&Shape::Program, &name, std::slice::from_ref(&value), &value);
        }
    }

    #[test]
    fn what_toml_cannot_hold_reads_back() {
        let samples = [
            (
                "fn f(t: Vec<Option<Rc<RefCell<TreeNode>>>>) -> u64",
                "[[1,null,2],[]]",
                "18446744073709551615",
            ),
            ("fn f(r#type: f64, 수: Vec<f64>) -> f64", "1e300 [0.1,-Infinity]", "Infinity"),
            ("fn f() -> Vec<Vec<char>>", "", r#"[["\"","'"],[]]"#),
            (
                "impl A { fn new() -> Self; fn b(&self, s: String) -> String; }",
                r#"["A","b"] [[],["'"]]"#,
                r#"[null,"\""]"#,
            ),
        ];
        for (signature, input, output) in samples {
            let shape = read_signature(signature).unwrap();
            let input = read_input(&shape, input).unwrap();
            assert_reads_back(&shape, "a", &input, &read_output(&shape, &input, output).unwrap());
        }
    }
}
