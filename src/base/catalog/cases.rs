//! Parses `cases.toml`. The signature decides how each value is read.

use super::case_file::CaseFile;
use super::document::{self, Document, Entry, describe};
use crate::model::arguments::{bind, read_input, read_output};
use crate::model::fault::Fault;
use crate::model::message::Message;
use crate::model::names::same_identifier;
use crate::model::notation::{self, MAX_DEPTH};
use crate::model::problem::WrittenCase;
use crate::model::shape::{ANSWER, Function, Input, Shape};
use crate::model::structure::Structure;
use crate::model::types::Type;
use crate::model::value::{Value, clip};
use toml::de::{DeTable, DeValue};

const KEYS: [&str; 6] = ["input", "expected", "name", "output", "input_file", "expected_file"];
/// A parsed table takes some forty times the room of its text, so a long file is read in parts.
const PART_BYTES: usize = 32 * 1024;

impl CaseFile {
    pub fn cases(&self, shape: &Shape) -> Result<Vec<WrittenCase>, Fault> {
        parse(self, shape)
    }
}

fn parse(file: &CaseFile, shape: &Shape) -> Result<Vec<WrittenCase>, Fault> {
    let reader = Reader { file, shape };
    let mut cases = Vec::new();
    let (mut rest, mut line) = (file.text.as_str(), 1);
    while !rest.is_empty() {
        let part;
        (part, rest) = rest.split_at(part_length(rest));
        let document = Document::new(&file.id, part, line);
        // A cut inside a string breaks the part before it, and then only the whole file can tell.
        let Ok(table) = document.parse() else {
            return document::read(&file.id, &file.text, |whole, table| reader.cases(whole, table));
        };
        cases.append(&mut reader.cases(&document, &table)?);
        line = if rest.is_empty() { line } else { document.line(part.len()) };
    }
    Ok(cases)
}

fn part_length(text: &str) -> usize {
    let Some(start) = (PART_BYTES..text.len()).find(|&at| text.is_char_boundary(at)) else {
        return text.len();
    };
    let mut line_starts = text[start..].match_indices('\n').map(|(at, _)| start + at + 1);
    line_starts.find(|&at| text[at..].starts_with("[[case]]")).unwrap_or(text.len())
}

struct Reader<'a> {
    file: &'a CaseFile,
    shape: &'a Shape,
}

impl Reader<'_> {
    fn cases(&self, document: &Document, table: &DeTable) -> Result<Vec<WrittenCase>, Fault> {
        if let Some(entry) = document.entries(table).find(|entry| KEYS.contains(&entry.key)) {
            return Err(entry.fault(say!("cases.outside-a-case")));
        }
        let [Some(list)] = document.pick(table, &["case"])? else { return Ok(Vec::new()) };
        let items = list.items(say!("cases.a-case-header"))?;
        items.iter().map(|item| self.case(document, item)).collect()
    }

    fn case(&self, document: &Document, item: &Entry) -> Result<WrittenCase, Fault> {
        let DeValue::Table(table) = item.value else {
            return Err(item.mismatch(say!("value.a-table")));
        };
        let place = item.place();
        let [input, expected, name, output, input_file, expected_file] =
            document.pick(table, &KEYS)?;
        let input = match (input, input_file) {
            (Some(entry), None) => self.input(&entry)?,
            (None, Some(entry)) => {
                read_input(self.shape, self.data(&entry)?).map_err(|cause| entry.fault(cause))?
            }
            (Some(_), Some(entry)) => return Err(entry.fault(say!("cases.two-inputs"))),
            (None, None) => self
                .shape
                .conform_input(Vec::new())
                .map_err(|_| place.fault(say!("cases.no-input", form = self.input_form())))?,
        };
        let pasted = |entry: &Entry, text: &str| {
            read_output(self.shape, &input, text).map(Some).map_err(|cause| entry.fault(cause))
        };
        let expected = match (expected, output, expected_file) {
            (None, None, None) => None,
            (Some(entry), None, None) => Some(self.answer(&entry, &input)?),
            (None, Some(entry), None) => match entry.value.as_str() {
                Some(text) => pasted(&entry, text)?,
                None => Some(self.answer(&entry, &input)?),
            },
            (None, None, Some(entry)) => pasted(&entry, self.data(&entry)?)?,
            (_, Some(entry), _) | (_, _, Some(entry)) => {
                let cause = say!("cases.two-answers");
                return Err(entry.place().fault(cause));
            }
        };
        let name = match name {
            Some(entry) => Some(entry.text()?.to_owned()).filter(|name| !name.trim().is_empty()),
            None => None,
        };
        Ok(WrittenCase { name, place, input, expected })
    }

    fn data(&self, entry: &Entry) -> Result<&str, Fault> {
        self.file.data(entry.text()?).map_err(|cause| entry.fault(cause))
    }

    fn input(&self, entry: &Entry) -> Result<Input, Fault> {
        let input = match (self.shape, entry.value) {
            (_, DeValue::String(text)) => read_input(self.shape, text),
            (Shape::Function(function), DeValue::Table(table)) => {
                arguments(function, table).and_then(|values| self.shape.conform_input(values))
            }
            _ => return Err(entry.mismatch(self.input_form())),
        };
        input.map_err(|cause| entry.fault(cause))
    }

    fn input_form(&self) -> Message {
        match self.shape {
            Shape::Function(function) => {
                let params = function.params.iter().map(|param| format!("{} = ..", param.name));
                say!("cases.function-form", parameters = params.collect::<Vec<_>>())
            }
            Shape::Class(_) => say!("cases.class-form"),
            Shape::Program => say!("cases.program-form"),
        }
    }

    fn answer(&self, entry: &Entry, input: &[Value]) -> Result<Value, Fault> {
        let ty = match self.shape {
            Shape::Function(function) => function.answer_type(),
            _ => None,
        };
        let conform = |value| self.shape.conform_answer(input, value);
        let answer = match (self.shape, entry.value) {
            (Shape::Program, _) => read_output(self.shape, input, entry.text()?),
            (_, DeValue::String(text)) if !is_literal(ty, text) => {
                read_output(self.shape, input, text)
            }
            (Shape::Class(class), DeValue::Array(results)) => {
                let result = |(position, result): (usize, &document::Item)| {
                    let name = input[0].items().get(position).and_then(Value::as_text);
                    let callee = name.and_then(|name| class.callee(position, name));
                    typed(result.get_ref(), callee.and_then(Function::answer_type), 0)
                };
                let results: Result<_, _> = results.iter().enumerate().map(result).collect();
                results.map(Value::List).and_then(conform)
            }
            (_, value) => typed(value, ty, 0).and_then(conform),
        };
        // The entry's key already says that this is the answer.
        let inner = |cause: &Message| {
            Message::of_value(cause.get("cause"))
                .filter(|_| cause.get("place").as_text() == Some(ANSWER))
        };
        answer.map_err(|cause| entry.fault(inner(&cause).unwrap_or(cause)))
    }
}

fn arguments(function: &Function, table: &DeTable) -> Result<Input, Message> {
    let params = &function.params;
    let mut given = Vec::with_capacity(params.len());
    for (key, value) in table {
        let name: &str = key.get_ref();
        let param = (params.iter().find(|param| param.name == name))
            .or_else(|| params.iter().find(|param| same_identifier(&param.name, name)));
        // `bind` reports a name that is no parameter's.
        let value = match param {
            Some(param) => typed(value.get_ref(), Some(param.case_type()), 0)
                .map_err(|cause| say!("general.at", place = name, cause))?,
            None => Value::Null,
        };
        given.push((Some(name), value));
    }
    bind(function, given)
}

/// Whether a TOML string is the value itself, and not the judges' notation for it.
fn is_literal(ty: Option<&Type>, text: &str) -> bool {
    match ty {
        Some(Type::Text) => true,
        Some(Type::Char) => !text.starts_with(['"', '\'']) || text.len() == 1,
        _ => false,
    }
}

/// A TOML value in a place where `ty` is wanted. Whether it has that type is checked afterwards.
fn typed(value: &DeValue, ty: Option<&Type>, depth: usize) -> Result<Value, Message> {
    match value {
        DeValue::Integer(number) => integer(number.as_str(), number.radix()),
        DeValue::Boolean(flag) => Ok(Value::Bool(*flag)),
        DeValue::Float(number) => number.as_str().parse().map(Value::Float).map_err(|error| {
            say!("general.at", place = number.as_str(), cause = error.to_string())
        }),
        DeValue::String(text) if is_literal(ty, text) => Ok(Value::Text(text.to_string())),
        DeValue::String(text) if depth > 0 && ty == Some(&Type::Structure(Structure::Json)) => {
            Ok(Value::Text(text.to_string()))
        }
        DeValue::String(text) => match (notation::parse(text), ty) {
            (Err(_), Some(ty)) if !text.trim_start().starts_with('[') => {
                Err(say!("value.expected", wanted = ty.describe(), found = describe(value)))
            }
            (parsed, _) => parsed,
        },
        DeValue::Array(_) if depth >= MAX_DEPTH => {
            Err(say!("value.too-deep", max_depth = MAX_DEPTH))
        }
        DeValue::Array(items) => {
            let item_type = match ty {
                Some(Type::List(item)) => Some(&**item),
                Some(Type::Structure(Structure::Json)) => ty,
                _ => None,
            };
            let mut values = Vec::with_capacity(items.len());
            for item in items.iter() {
                values.push(typed(item.get_ref(), item_type, depth + 1)?);
            }
            Ok(Value::List(values))
        }
        DeValue::Datetime(_) | DeValue::Table(_) => {
            let wanted = ty.map_or(say!("value.a-value"), Type::describe);
            Err(say!("value.expected", wanted, found = describe(value)))
        }
    }
}

fn integer(digits: &str, radix: u32) -> Result<Value, Message> {
    // The notation's reader is several times faster than the library's in an unoptimised build.
    let value = match radix {
        10 => notation::Cursor::new(digits).value().ok(),
        _ => i128::from_str_radix(digits, radix).ok().map(Value::Int),
    };
    value.ok_or_else(|| say!("toml.out-of-range", number = clip(digits, 40)))
}
