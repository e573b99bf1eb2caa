//! The usual causes of what goes wrong in a C++ file.

use super::SYNTAX;
use crate::language::backend::Symptom;
use crate::language::syntax::Lexeme;
use crate::model::message::Message;
use crate::model::result::Failure;
use crate::model::shape::Shape;
use crate::model::value::Value;
use crate::model::verdict::Verdict;

pub fn advise(symptom: Symptom) -> Option<Message> {
    match symptom {
        Symptom::Failed { shape, source, failure } => slip(shape, source, failure),
        Symptom::Unchanged { parameter } => Some(say!("cpp.passed-by-value", parameter)),
        Symptom::LeakedState => Some(say!("cpp.where-state-hides")),
    }
}

fn slip(shape: &Shape, source: &str, failure: &Failure) -> Option<Message> {
    let pieces = SYNTAX.pieces(source).filter(|(lexeme, _)| *lexeme != Lexeme::Comment);
    let code: String = pieces.map(|(_, piece)| piece.trim()).collect();
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| code.contains(phrase));
    let has_exponent = |value: &Option<Value>| {
        value.as_ref().and_then(Value::as_text).is_some_and(|text| text.contains("e+"))
    };
    let (is_program, is_late) = (*shape == Shape::Program, failure.verdict == Verdict::TimeLimit);
    let is_unsynced = has(&["sync_with_stdio(false", "sync_with_stdio(0"]);
    let reads_both = has(&["cin>>"]) && has(&["scanf(", "getchar("]);
    let writes_both = has(&["cout<<"]) && has(&["printf(", "puts("]);
    let is_empty = |value: &Value| *value == Value::List(Vec::new()) || value.as_text() == Some("");
    Some(match () {
        _ if has(&["size()-1;", "length()-1;"])
            && failure.verdict == Verdict::RuntimeError
            && failure.input.iter().any(is_empty) =>
        {
            say!("cpp.unsigned-size")
        }
        _ if !is_program && is_late && has(&["cin>>", "scanf("]) => say!("driver.reads-stdin"),
        _ if !is_program => return None,
        _ if has(&["freopen(\"", "ifstream"]) && !has(&["#if"]) => say!("language.opens-a-file"),
        _ if is_late && has(&["<<endl", "::endl"]) => say!("cpp.slow-streams"),
        _ if is_late && has(&["cin>>"]) && !is_unsynced => say!("cpp.slow-streams"),
        _ if failure.verdict.is_limit() => return None,
        _ if is_unsynced && (reads_both || writes_both) => say!("cpp.mixed-streams"),
        _ if has_exponent(&failure.actual) && !has_exponent(&failure.expected) => {
            say!("cpp.exponent")
        }
        _ if has(&["cin>>"]) && has(&["getline(cin,"]) && !has(&["ignore(", ">>ws"]) => {
            say!("cpp.rest-of-line")
        }
        _ => return None,
    })
}
