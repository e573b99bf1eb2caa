//! Writes the code that decodes a case, calls the learner's function and encodes its answer.

use super::entry;
use super::outline::{Declaration, Outline};
use super::signature::{parse_type, split_param};
use super::tokens::split_commas;
use crate::language::contract::{Contract, Duty};
use crate::model::message::Message;
use crate::model::names::{camel_case, fold_identifier};
use crate::model::problem::Site;
use crate::model::shape::{AnswerPart, Class, Function, Passing, Shape};
use crate::model::types::{IntType, Type};

/// The body of `fn spar_case(spar_in: &mut Reader, spar_out: &mut Reply)`, or what is missing.
pub fn case_body(outline: &Outline, contract: &Contract) -> Result<String, Message> {
    // A signature with no `i32` at all may come from a starter whose language gives no widths.
    let has_widths = contract.shape.mentions(&Type::Int(IntType::I32));
    let site = if has_widths { contract.site } else { Site::Other };
    match &contract.shape {
        Shape::Class(class) => class_body(outline, class, site),
        Shape::Function(function) => {
            let declared = entry::function(outline, &function.name)
                .ok_or_else(|| say!("language.the-entry-point"))?;
            Ok(match contract.duty {
                Duty::Generate => generator_body(declared),
                _ => function_body(function, declared, site),
            })
        }
        Shape::Program => Ok(String::new()),
    }
}

/// The signature that the file must have, for a message.
pub fn wanted(contract: &Contract) -> String {
    match (&contract.shape, contract.duty) {
        (Shape::Function(function), Duty::Generate) => {
            let types: Vec<String> =
                function.params.iter().map(|param| param.ty.to_string()).collect();
            let types =
                if types.len() == 1 { types.concat() } else { format!("({})", types.join(", ")) };
            format!("fn generate(rng: &mut Rng, size: usize) -> {types}")
        }
        (shape, Duty::Check) => format!("{shape} -> Result<(), String>"),
        (Shape::Program, _) => "fn main()".to_owned(),
        (shape, _) => shape.to_string(),
    }
}

fn function_body(function: &Function, declared: &Declaration, site: Site) -> String {
    let Call { decode, arguments, result_type } = Call::new(function, declared, site);
    let encode = match function.answer {
        AnswerPart::Returned if function.returns_node() => {
            "::spar_runtime::encode_node_value(&spar_result, spar_out);".to_owned()
        }
        AnswerPart::Returned => "Encode::encode(&spar_result, spar_out);".to_owned(),
        AnswerPart::Param(index) => format!("Encode::encode(&spar_{index}, spar_out);"),
        AnswerPart::Prefix(index) => {
            format!(
                "spar_out.prefix(&spar_{index}, spar_result as i128, {:?});",
                function.params[index].name
            )
        }
    };
    format!(
        "{decode}spar_out.start();\nlet spar_result{result_type} = {}({arguments});\n\
         ::std::hint::black_box(&spar_result);\nspar_out.stop();\n{encode}\n",
        path(declared)
    )
}

fn generator_body(declared: &Declaration) -> String {
    let tuple = match declared.returns {
        [open, inner @ .., _] if open.text == "(" => inner,
        _ => &[],
    };
    let fields = split_commas(tuple).len();
    let encode = match fields > 1 || tuple.last().is_some_and(|last| last.text == ",") {
        true => (0..fields)
            .map(|field| format!("Encode::encode(&spar_result.{field}, spar_out);\n"))
            .collect(),
        false => "Encode::encode(&spar_result, spar_out);\n".to_owned(),
    };
    format!(
        "spar_in.open();\nlet mut spar_rng: ::spar_runtime::Rng = Decode::decode(spar_in);\n\
         let spar_size: usize = Decode::decode(spar_in);\nspar_out.start();\n\
         let spar_result = {}(&mut spar_rng, spar_size);\nspar_out.stop();\n\
         spar_out.open();\nspar_out.open();\n{encode}spar_out.close();\nEncode::encode(&spar_rng, spar_out);\nspar_out.close();\n",
        path(declared)
    )
}

fn class_body(outline: &Outline, class: &Class, site: Site) -> Result<String, Message> {
    let find = |name: &str| {
        entry::method(outline, &class.name, name)
            .ok_or_else(|| say!("general.code", code = format!("{}::{name}", class.name)))
    };
    let constructor = find("new")?;
    let Call { decode, arguments, .. } = Call::new(&class.constructor, constructor, site);
    let names: Vec<String> =
        class.methods.iter().map(|method| fold_identifier(&method.name)).collect();
    let mut body = format!(
        "spar_in.open();\nlet spar_calls = spar_in.calls(&{names:?});\nspar_in.open();\nspar_out.open();\n\
         spar_out.start();\n{decode}let mut spar_object = {}({arguments});\nEncode::encode(&(), spar_out);\n\
         for (spar_position, spar_method) in spar_calls {{ match spar_method {{\n",
        path(constructor)
    );
    for (index, method) in class.methods.iter().enumerate() {
        let declared = find(&method.name)?;
        let Call { decode, arguments, result_type } = Call::new(method, declared, site);
        let result = if method.returns.is_some() { "spar_result" } else { "()" };
        body += &format!(
            "{index} => {{\nspar_out.begin_call(spar_position, {:?});\n{decode}\
             let spar_result{result_type} = spar_object.{}({arguments});\nEncode::encode(&{result}, spar_out);\n}}\n",
            camel_case(&method.name),
            declared.name.text
        );
    }
    Ok(body + "_ => {}\n} }\nspar_out.stop();\nspar_out.close();\n")
}

pub fn path(declared: &Declaration) -> String {
    match declared.owner {
        Some(owner) if declared.takes_self => format!("({owner} {{}}).{}", declared.name.text),
        Some(owner) => format!("{owner}::{}", declared.name.text),
        None => format!("self::{}", declared.name.text),
    }
}

/// The pieces of one call. Where the file's own types are a legal spelling of the signature's,
/// they are used; otherwise the signature's are, and rustc reports the difference.
pub struct Call {
    pub decode: String,
    pub arguments: String,
    pub result_type: String,
}

impl Call {
    pub fn new(function: &Function, declared: &Declaration, site: Site) -> Call {
        let (mut decode, mut arguments) = ("spar_in.open();\n".to_owned(), Vec::new());
        let mut lookups = String::new();
        for (index, param) in function.params.iter().enumerate() {
            let written = declared
                .params
                .get(index)
                .and_then(|tokens| split_param(tokens))
                .map_or(&[][..], |(_, ty)| ty);
            let own = parse_type(written)
                .ok()
                .map(|(ty, _)| ty)
                .filter(|ty| may_stand_for(ty, &param.ty, site));
            let ty = own.as_ref().filter(|_| param.node_in.is_none()).unwrap_or(param.case_type());
            decode += &format!("let mut spar_{index}: {ty} = Decode::decode(spar_in);\n");
            if let Some(tree) = param.node_in {
                lookups += &format!(
                    "let mut spar_{index} = ::spar_runtime::find_node(&spar_{tree}, spar_{index});\n"
                );
            }
            let starts_with =
                |at: usize, text| written.get(at).is_some_and(|token| token.text == text);
            let passing = match () {
                _ if param.passing == Passing::Mutable
                    || starts_with(0, "&") && starts_with(1, "mut") =>
                {
                    "&mut "
                }
                _ if starts_with(0, "&") => "&",
                _ => "",
            };
            // `Vec<&str>` and `&[&str]` borrow from the decoded texts.
            if *ty == Type::list(Type::Text) && written.iter().any(|token| token.text == "str") {
                lookups += &format!(
                    "let mut spar_{index}: Vec<&str> = spar_{index}.iter().map(String::as_str).collect();\n"
                );
            }
            arguments.push(format!("{passing}spar_{index}"));
        }
        let returned = parse_type(declared.returns).ok();
        let result_type = match &function.returns {
            Some(ty) if !returned.is_some_and(|(own, _)| may_stand_for(&own, ty, site)) => {
                format!(": {ty}")
            }
            _ => String::new(),
        };
        Call {
            decode: decode + "spar_in.close();\n" + &lookups,
            arguments: arguments.join(", "),
            result_type,
        }
    }
}

/// Only LeetCode fixes the width of an integer. Elsewhere `i64` is a guess from the examples.
fn may_stand_for(own: &Type, wanted: &Type, site: Site) -> bool {
    match (own, wanted) {
        (Type::List(own), Type::List(wanted)) => may_stand_for(own, wanted, site),
        (Type::Int(_), Type::Int(IntType::I64)) if site != Site::LeetCode => true,
        _ => own == wanted,
    }
}
