//! The glue of a measuring build: the same call as the judge's, with a meter around it.

use super::entry;
use super::glue::{Call, path};
use super::outline::Outline;
use super::tokens::Token;
use crate::language::contract::Contract;
use crate::model::names::fold_identifier;
use crate::model::shape::{Class, Function, Shape};
use crate::model::types::Type;

pub const COUNTING_ALLOCATOR: &str =
    "#[global_allocator] static SPAR_HEAP: ::spar_runtime::Heap = ::spar_runtime::Heap;\n";

/// Stands in for `glue::case_body`, once that has found every function.
pub fn case_body(outline: &Outline, tokens: &[Token], contract: &Contract) -> Option<String> {
    let body = match &contract.shape {
        Shape::Function(function) => function_body(outline, tokens, function, contract)?,
        Shape::Class(class) => class_body(outline, class, contract)?,
        Shape::Program => return None,
    };
    Some(format!(
        "::spar_runtime::measure(spar_in, spar_out, |spar_in, spar_meter| {{\n{body}}});\n"
    ))
}

fn function_body(
    outline: &Outline,
    tokens: &[Token],
    function: &Function,
    contract: &Contract,
) -> Option<String> {
    let declared = entry::function(outline, &function.name)?;
    let Call { mut decode, arguments, result_type } = Call::new(function, declared, contract.site);
    // A second owner keeps the call from freeing every node of a tree that it barely looked at.
    if !tokens.iter().any(|token| matches!(token.text, "try_unwrap" | "into_inner" | "get_mut")) {
        let trees = function.params.iter().enumerate().filter(|(_, param)| param.ty == Type::TREE);
        decode.extend(trees.map(|(index, _)| format!("let spar_kept = spar_{index}.clone();\n")));
    }
    Some(format!(
        "{decode}if spar_meter.idle {{ return spar_meter.call(|| {{ let spar_dropped = ({arguments}); }}); }}\n\
         let spar_result{result_type} = spar_meter.call(|| {}({arguments}));\n",
        path(declared)
    ))
}

/// Each call's arguments are decoded just before it, which adds a constant to every call.
fn class_body(outline: &Outline, class: &Class, contract: &Contract) -> Option<String> {
    let constructor = entry::method(outline, &class.name, "new")?;
    let Call { decode, arguments, .. } = Call::new(&class.constructor, constructor, contract.site);
    let names: Vec<_> = class.methods.iter().map(|method| fold_identifier(&method.name)).collect();
    let mut body = format!(
        "if spar_meter.idle {{ return spar_meter.call(|| ()); }}\n\
         spar_in.open();\nlet spar_calls = spar_in.calls(&{names:?});\nspar_in.open();\n{decode}\
         spar_meter.call(|| {{\nlet mut spar_object = {}({arguments});\n\
         for (_, spar_method) in spar_calls {{ match spar_method {{\n",
        path(constructor)
    );
    for (index, method) in class.methods.iter().enumerate() {
        let declared = entry::method(outline, &class.name, &method.name)?;
        let Call { decode, arguments, .. } = Call::new(method, declared, contract.site);
        let name = declared.name.text;
        body += &format!(
            "{index} => {{\n{decode}::std::hint::black_box(spar_object.{name}({arguments}));\n}}\n"
        );
    }
    Some(body + "_ => {}\n} }\n});\n")
}
