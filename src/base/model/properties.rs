//! Seeded property tests of the parsers. `SPAR_FUZZ_ROUNDS` makes them run for longer.

use super::rng::Rng;
use super::shape::{AnswerPart, Class, Function, Param, Passing, Shape};
use super::tree::{Node, Tree};
use super::types::{IntType, Type};
use super::value::Value;
use super::{arguments, notation};
use crate::language::read_signature;
use crate::model::node::NodeKind;
use crate::wording::Worded;

fn seeds() -> impl Iterator<Item = Rng> {
    let rounds = std::env::var("SPAR_FUZZ_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    (0..rounds).map(Rng::new)
}

fn any_type(rng: &mut Rng) -> Type {
    match rng.below(10) {
        0 => Type::Bool,
        1 => Type::Char,
        2 => Type::Text,
        3 => Type::Float,
        4 => Type::Node(NodeKind::List),
        5 => Type::TREE,
        6 => Type::Int(IntType::ALL[rng.below(10)]),
        _ => Type::list(any_type(rng)),
    }
}

fn any_char(rng: &mut Rng) -> char {
    let awkward: Vec<char> =
        "a0 \"'\\/\n\r\t\0\u{1b}\u{a0}“”방😀[],={}<>()&:;#-+.eu".chars().collect();
    awkward[rng.below(awkward.len())]
}

fn any_value(ty: &Type, rng: &mut Rng) -> Value {
    let length = rng.below(4);
    match ty {
        Type::Bool => Value::Bool(length < 2),
        Type::Char => Value::Text(any_char(rng).into()),
        Type::Text => Value::Text((0..length).map(|_| any_char(rng)).collect()),
        Type::Int(int) => Value::Int([int.min, int.max, 0, rng.int(int.min, int.max)][length]),
        Type::Float => Value::Float(f64::from_bits(rng.next_u64()).max(f64::MIN)),
        Type::List(item) => Value::list((0..length.min(2)).map(|_| any_value(item, rng))),
        Type::Node(NodeKind::List) => Value::list((0..length).map(|_| rng.below(9))),
        &Type::TREE => {
            let mut nodes: Vec<Node> = Vec::new();
            for id in 0..length * 2 {
                if id > 0 {
                    nodes[rng.below(id)].children[rng.below(2)] = Some(id);
                }
                nodes.push(Node { value: id.into(), children: [None, None] });
            }
            Value::List(Tree { nodes }.to_level_order())
        }
        Type::Structure(_) => unreachable!("no sampled type has one"),
    }
}

fn any_function(name: &str, rng: &mut Rng) -> Function {
    let params = (0..rng.below(4)).map(|index| Param {
        name: format!("p_{index}"),
        ty: any_type(rng),
        passing: [Passing::Owned, Passing::Shared, Passing::Mutable][rng.below(3)],
        node_in: None,
        parts: Default::default(),
    });
    let params = params.collect();
    Function {
        name: name.into(),
        params,
        returns: Some(any_type(rng)),
        answer: AnswerPart::Returned,
    }
}

fn any_shape(rng: &mut Rng) -> Shape {
    if rng.below(3) > 0 {
        return Shape::Function(any_function("solve", rng));
    }
    let constructor = Function { returns: None, ..any_function("new", rng) };
    let methods =
        vec![any_function("get", rng), Function { returns: None, ..any_function("put", rng) }];
    Shape::Class(Class { name: "Store".into(), constructor, methods })
}

fn damage(text: &str, rng: &mut Rng) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let at = rng.below(chars.len() + 1);
        match rng.below(4) {
            0 => chars.truncate(at),
            1 if at < chars.len() => drop(chars.remove(at)),
            _ => chars.insert(at, any_char(rng)),
        }
    }
    chars.into_iter().collect()
}

#[test]
fn printed_values_read_back() {
    for mut rng in seeds() {
        let ty = any_type(&mut rng);
        let value = any_value(&ty, &mut rng);
        assert_eq!(ty.conform(notation::parse(&value.to_string()).unwrap()).unwrap(), value);
    }
}

#[test]
fn printed_signatures_read_back() {
    for mut rng in seeds() {
        let shape = any_shape(&mut rng);
        assert_eq!(read_signature(&shape.to_string()), Ok(shape));
    }
}

#[test]
fn pasted_inputs_read_back_named_or_bare() {
    for mut rng in seeds() {
        let function = any_function("solve", &mut rng);
        let input: Vec<Value> =
            function.params.iter().map(|param| any_value(&param.ty, &mut rng)).collect();
        let named: Vec<String> =
            input.iter().enumerate().map(|(at, value)| format!("p{at}\u{a0}= {value}")).collect();
        let bare: Vec<String> = input.iter().map(Value::to_string).collect();
        let shape = Shape::Function(function);
        for text in [format!("Input: {}", named.join(", ")), bare.join("\r\n")] {
            assert_eq!(arguments::read_input(&shape, &text).as_ref(), Ok(&input), "{text}");
            if let Ok(other) = arguments::read_input(&shape, &damage(&text, &mut rng)) {
                assert_eq!(other.len(), input.len());
            }
        }
    }
}

#[test]
fn damaged_values_are_refused_or_read_stably() {
    for mut rng in seeds() {
        let text = damage(&any_value(&any_type(&mut rng), &mut rng).to_string(), &mut rng);
        match notation::parse(&text) {
            Ok(value) => assert_eq!(notation::parse(&value.to_string()), Ok(value), "{text}"),
            Err(cause) => assert!(!cause.worded().is_empty()),
        }
    }
}

#[test]
fn damaged_signatures_are_refused_or_read_stably() {
    for mut rng in seeds() {
        let text = damage(&any_shape(&mut rng).to_string(), &mut rng);
        match read_signature(&text) {
            Ok(shape) => assert_eq!(read_signature(&shape.to_string()), Ok(shape), "{text}"),
            Err(cause) => assert!(!cause.worded().is_empty()),
        }
    }
}

#[test]
fn endless_nesting_is_refused() {
    assert!(notation::parse(&"[".repeat(200_000)).unwrap_err().worded().contains("nested"));
    let ty = format!("{}i32{}", "Vec<".repeat(50_000), ">".repeat(50_000));
    assert!(
        read_signature(&format!("fn f(a: {ty}) -> i32"))
            .unwrap_err()
            .worded()
            .contains("not supported")
    );
}
