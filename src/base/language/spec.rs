//! Describes a contract to a driver that binds to the solution at run time.

use super::adapting;
use super::contract::{Contract, Duty};
use crate::model::message::Field;
use crate::model::names::camel_case;
use crate::model::shape::{AnswerPart, Function, Param, Shape};
use crate::model::solution::Source;
use crate::model::types::Type;
use crate::model::value::Value;

/// `more` are a backend's own fields.
pub fn describe(source: &Source, contract: &Contract, more: Vec<(&'static str, Value)>) -> Value {
    let duty = match contract.duty {
        Duty::Solve | Duty::Trace | Duty::Run => "solve",
        Duty::Check => "check",
        Duty::Generate => "generate",
        Duty::Measure(_) => "measure",
    };
    let (shape, class) = match &contract.shape {
        Shape::Function(_) => ("function", None),
        Shape::Class(class) => ("class", Some(class.name.as_str())),
        Shape::Program => ("program", None),
    };
    let fields = [
        ("id", source.id.as_str().into()),
        ("duty", duty.into()),
        ("shape", shape.into()),
        ("class", class.into()),
        ("site", contract.site.key().into()),
        ("functions", Value::list(contract.shape.functions().into_iter().map(function))),
        ("if_a_helper", contract.if_a_helper().to_field()),
        ("adapter", adapting::describe(source, contract)),
        ("reloads", contract.reloads.into()),
    ];
    Value::record(fields.into_iter().chain(more))
}

fn function(function: &Function) -> Value {
    let param = |param: &Param| {
        Value::record([
            ("name", param.name.as_str().into()),
            ("type", of_type(&param.ty)),
            ("node_in", param.node_in.into()),
        ])
    };
    let changed = match function.answer {
        AnswerPart::Returned => None,
        AnswerPart::Param(index) | AnswerPart::Prefix(index) => Some(index),
    };
    Value::record([
        ("name", camel_case(&function.name).into()),
        ("params", Value::list(function.params.iter().map(param))),
        ("returns", function.returns.as_ref().map(of_type).into()),
        ("changed", changed.into()),
        ("is_prefix", matches!(function.answer, AnswerPart::Prefix(_)).into()),
        ("returns_node", function.returns_node().into()),
    ])
}

fn of_type(ty: &Type) -> Value {
    let leaf = match ty.leaf() {
        Type::Node(kind) => kind.class().to_owned(),
        plain => plain.to_string(),
    };
    Value::record([("leaf", leaf.into()), ("depth", ty.depth().into())])
}
