//! Reads a statement's examples, and what they show about the signature.

use super::sections::ExampleText;
use crate::draft::{Draft, Example};
use crate::model::arguments::{bind, split};
use crate::model::message::Message;
use crate::model::names::same_identifier;
use crate::model::notation::Cursor;
use crate::model::shape::{AnswerPart, Function, Input, Passing, Shape};
use crate::model::types::Type;
use crate::model::value::{Value, clip};

/// `spare_inputs` are the site's own bare inputs, for an example whose text has a slip.
pub fn read(
    draft: &mut Draft,
    texts: &[ExampleText],
    spare_inputs: &[String],
) -> Result<(), Message> {
    if let (Shape::Function(function), Some(first)) = (&mut draft.shape, texts.first()) {
        draft.notes.extend(find_nodes(function, first));
        draft.notes.extend(find_prefix_answer(function, first));
    }
    let mut slips = Vec::new();
    for (at, text) in texts.iter().enumerate() {
        let spare = spare_inputs.get(at).filter(|_| spare_inputs.len() == texts.len());
        let input = input(&draft.shape, &text.input)
            .or_else(|cause| spare.and_then(|spare| input(&draft.shape, spare).ok()).ok_or(cause));
        let example = input.and_then(|input| {
            let expected = Some(output(&draft.shape, &input, &text.output)?);
            Ok(Example { name: format!("example {}", at + 1), input, expected })
        });
        match example {
            Ok(example) => draft.examples.push(example),
            Err(cause) => slips.push(say!("import.bad-example", number = at + 1, cause)),
        }
    }
    if draft.examples.is_empty() {
        let none = say!("import.no-example");
        return Err(slips.into_iter().next().unwrap_or(none));
    }
    draft.notes.extend(slips.iter().map(|slip| say!("import.left-out", slip)));
    Ok(())
}

/// For a signature that is not the site's. An answer that is given in words is left to a reference.
pub fn read_what_fits(draft: &mut Draft, texts: &[ExampleText]) {
    for (at, text) in texts.iter().enumerate() {
        let Ok(input) = input(&draft.shape, &text.input) else { continue };
        let expected = output(&draft.shape, &input, &text.output).ok();
        draft.examples.push(Example { name: format!("example {}", at + 1), input, expected });
    }
}

/// Where a starter has one type of number, the examples tell which numbers are not whole.
pub fn find_fractions(shape: &mut Shape, texts: &[ExampleText]) {
    for text in texts {
        let (Ok(given), Ok(output)) =
            (values(shape, &text.input), Cursor::new(text.output.trim_start()).value())
        else {
            continue;
        };
        match shape {
            Shape::Function(function) => widen_call(function, &given, &output),
            Shape::Class(class) => {
                let [names, arguments] = &given[..] else { continue };
                let calls = names.items().iter().zip(arguments.items()).zip(output.items());
                for (position, ((name, arguments), result)) in calls.enumerate() {
                    let is_it = |it: &&mut Function| {
                        same_identifier(&it.name, name.as_text().unwrap_or_default())
                    };
                    let callee = if position == 0 {
                        Some(&mut class.constructor)
                    } else {
                        class.methods.iter_mut().find(is_it)
                    };
                    callee
                        .into_iter()
                        .for_each(|callee| widen_call(callee, arguments.items(), result));
                }
            }
            Shape::Program => {}
        }
    }
}

fn widen_call(function: &mut Function, arguments: &[Value], result: &Value) {
    let params = function.params.iter_mut().map(|param| &mut param.ty).zip(arguments);
    params
        .chain(function.returns.as_mut().zip(Some(result)))
        .for_each(|(ty, value)| widen(ty, value));
}

fn widen(ty: &mut Type, value: &Value) {
    match (&mut *ty, value) {
        (Type::Int(_), Value::Float(_)) => *ty = Type::Float,
        (Type::List(item), Value::List(items)) => items.iter().for_each(|value| widen(item, value)),
        _ => {}
    }
}

/// Where a starter has no `char`, a list of one-letter texts is told by its examples.
pub fn find_characters(draft: &mut Draft) {
    let Shape::Function(function) = &mut draft.shape else { return };
    for (at, param) in function.params.iter_mut().enumerate() {
        let mut leaves: Vec<&Value> = draft.examples.iter().map(|it| &it.input[at]).collect();
        let mut ty = Type::Char;
        while matches!(leaves.first(), Some(Value::List(_))) {
            (leaves, ty) = (leaves.iter().flat_map(|list| list.items()).collect(), Type::list(ty));
        }
        let is_letter = |leaf: &&Value| leaf.as_text().is_some_and(|it| it.chars().count() == 1);
        if ty != Type::Char && leaves.len() >= 6 && leaves.iter().all(is_letter) {
            draft.notes.push(say!("import.inferred-type", name = param.name, ty = ty.to_string()));
            param.ty = ty;
        }
    }
}

fn values(shape: &Shape, text: &str) -> Result<Vec<Value>, Message> {
    let given = split(text)?;
    match shape {
        // Examples sometimes name a parameter differently from the starter.
        Shape::Function(function) if given.len() == function.params.len() => {
            let in_order = given.iter().map(|(_, value)| value.clone()).collect();
            Ok(bind(function, given).unwrap_or(in_order))
        }
        Shape::Function(function) => bind(function, given),
        _ => Ok(given.into_iter().map(|(_, value)| value).collect()),
    }
}

fn input(shape: &Shape, text: &str) -> Result<Input, Message> {
    let text = text.trim().trim_end_matches(['.', ';']);
    // A long value may be wrapped in the middle of a word or a number.
    let values = values(shape, text).or_else(|cause| {
        values(shape, &text.replace('\n', "").replace('，', ",")).map_err(|_| cause)
    });
    shape.conform_input(values?)
}

fn output(shape: &Shape, input: &[Value], text: &str) -> Result<Value, Message> {
    let value = match shape {
        Shape::Function(Function { answer: AnswerPart::Prefix(_), .. }) => prefix(text)
            .ok_or_else(|| say!("import.no-length-and-list", text = first_line(text)))?,
        _ => {
            let mut cursor = Cursor::new(text.trim_start().trim_start_matches("Output:"));
            let value = cursor.value()?;
            let rest = cursor.rest().lines().next().unwrap_or_default().trim();
            if !(matches!(rest, "" | ".") || rest.starts_with(['(', '/', 'E', '解'])) {
                return Err(say!("import.several-values", text = first_line(text)));
            }
            value
        }
    };
    shape.conform_answer(input, value)
}

fn first_line(text: &str) -> String {
    clip(text.trim().lines().next().unwrap_or_default(), 40)
}

/// The list in `2, nums = [1,2,_]` or `Return 2, and the array should be: [1,2]`.
fn prefix(text: &str) -> Option<Value> {
    let line = text.trim().lines().next()?;
    let (count, list) = line.split_at(line.find('[')?);
    let count = count.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    let mut cursor = Cursor::new(&list[1..]);
    let item = |_| {
        let item = cursor.value().ok();
        cursor.eat(b',');
        item
    };
    (0..count.parse::<u32>().ok()?).map(item).collect::<Option<_>>().map(Value::List)
}

fn find_prefix_answer(function: &mut Function, example: &ExampleText) -> Option<Message> {
    let is_list = |ty: &Type| matches!(ty, Type::List(_));
    let list = function.params.iter().position(|param| is_list(&param.ty))?;
    if !matches!(function.returns, Some(Type::Int(_))) || prefix(&example.output).is_none() {
        return None;
    }
    function.answer = AnswerPart::Prefix(list);
    function.params[list].passing = Passing::Mutable;
    let name = &function.params[list].name;
    Some(say!("import.answer-is-prefix", name))
}

/// A tree parameter that an example gives as one number is a node of the first tree.
fn find_nodes(function: &mut Function, example: &ExampleText) -> Option<Message> {
    let given = values(&Shape::Function(function.clone()), &example.input).ok()?;
    let root = function.params.iter().position(|param| param.ty == Type::TREE)?;
    let mut nodes = Vec::new();
    for (param, value) in function.params.iter_mut().zip(given).skip(root + 1) {
        if param.ty == Type::TREE && value.as_int().is_some() {
            param.node_in = Some(root);
            nodes.push(param.name.clone());
        }
    }
    let root = &function.params[root].name;
    (!nodes.is_empty()).then(|| say!("import.nodes-by-value", nodes, root))
}
