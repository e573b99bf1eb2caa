//! Describes a contract to the Python driver.

use crate::language::adapting;
use crate::language::contract::{Contract, Duty};
use crate::language::generator;
use crate::language::launch::{Flavor, Places};
use crate::model::message::{Field, Message};
use crate::model::names::camel_case;
use crate::model::problem::Site;
use crate::model::shape::{AnswerPart, Function, Shape};
use crate::model::solution::Source;
use crate::model::types::Type;
use crate::model::value::Value;

pub fn describe(places: Places, source: &Source, contract: &Contract, flavor: Flavor) -> Value {
    let (shape, class) = match &contract.shape {
        _ if contract.duty == Duty::Generate => {
            let is_script = contract.serves_program && generator::is_script(&source.text);
            (if is_script { "script" } else { "generator" }, None)
        }
        Shape::Function(_) => ("function", None),
        Shape::Class(class) => ("class", Some(class.name.as_str())),
        Shape::Program => ("program", None),
    };
    let solves = contract.duty == Duty::Solve;
    Value::record([
        ("id", source.id.as_str().into()),
        ("folder", source.split_id().0.into()),
        ("root", places.root.display().to_string().into()),
        ("home", places.home(source).display().to_string().into()),
        ("shape", shape.into()),
        ("class", class.into()),
        ("functions", Value::list(contract.shape.functions().into_iter().map(function))),
        ("usage", usage(contract).to_field()),
        ("site", contract.site.key().filter(|_| solves).into()),
        ("if_a_helper", contract.if_a_helper().to_field()),
        ("traces", (contract.duty == Duty::Trace).into()),
        ("adapter", adapting::describe(source, contract)),
        ("reloads", contract.reloads.into()),
        ("is_lenient", flavor.lenient.into()),
        ("has_plain_limit", (solves && contract.site != Site::LeetCode && !flavor.lenient).into()),
        ("has_lazy_annotations", (shape != "program" && contract.site != Site::Programmers).into()),
        ("memory_bytes", (contract.memory_bytes as usize).into()),
        ("is_watched", (contract.gauge().is_none() && !flavor.debug).into()),
    ])
}

fn function(function: &Function) -> Value {
    let params = || function.params.iter().enumerate();
    let pair = |index: usize, other: Value| Value::List(vec![index.into(), other]);
    let kinds = params().map(|(index, param)| (index, kind(param.case_type())));
    let changed = |index: usize, is_prefix: bool| {
        Value::List(vec![
            index.into(),
            function.params[index].name.as_str().into(),
            is_prefix.into(),
        ])
    };
    let changed = match function.answer {
        AnswerPart::Returned => Value::Null,
        AnswerPart::Param(index) => changed(index, false),
        AnswerPart::Prefix(index) => changed(index, true),
    };
    let answer = if function.returns_node() {
        "node".into()
    } else {
        function.answer_type().map_or(Value::Null, kind)
    };
    Value::record([
        ("name", camel_case(&function.name).into()),
        (
            "node_params",
            Value::list(
                kinds.filter(|(_, kind)| !kind.is_null()).map(|(index, kind)| pair(index, kind)),
            ),
        ),
        (
            "node_in",
            Value::list(
                params().filter_map(|(index, param)| Some(pair(index, param.node_in?.into()))),
            ),
        ),
        ("returns", function.returns.is_some().into()),
        ("changed", changed),
        ("answer", answer),
        ("depth", function.answer_type().map_or(0, Type::depth).into()),
    ])
}

/// Where the nodes are in a value of this type.
fn kind(ty: &Type) -> Value {
    match ty {
        Type::Node(kind) => kind.class().into(),
        Type::List(item) if matches!(ty.leaf(), Type::Node(_)) => Value::List(vec![kind(item)]),
        _ => Value::Null,
    }
}

/// What the judge calls, for a message about a missing or mistaken entry point.
fn usage(contract: &Contract) -> Option<Message> {
    let code = |code: String| say!("general.code", code);
    Some(match (&contract.shape, contract.duty) {
        (_, Duty::Generate) => code("generate(rng, size)".to_owned()),
        (Shape::Function(function), Duty::Check) => code(call("check", function)),
        (Shape::Function(function), _) => {
            let method = call(&format!("Solution().{}", camel_case(&function.name)), function);
            match contract.site {
                Site::LeetCode => code(method),
                Site::Programmers => code(call("solution", function)),
                Site::Other => {
                    say!("python.method-or-function", method, function = call("solution", function))
                }
            }
        }
        (Shape::Class(class), _) => {
            let methods: Vec<_> = class
                .methods
                .iter()
                .map(|method| call(&camel_case(&method.name), method))
                .collect();
            say!(
                "language.class-then-methods",
                class = call(&class.name, &class.constructor),
                methods
            )
        }
        (Shape::Program, _) => return None,
    })
}

pub fn call(name: &str, function: &Function) -> String {
    let params: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
    format!("{name}({})", params.join(", "))
}
