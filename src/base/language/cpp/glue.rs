//! Writes the code that decodes a case, calls the learner's function and encodes its answer.
//!
//! The compiler works out the file's own types. Each call is one line, numbered as the function
//! that it calls, so that an error in it points at that signature.

use super::starter::spell;
use super::unit::numbered;
use super::{SYNTAX, entry};
use crate::language::adapting;
use crate::language::braces::{Declaration, Outline};
use crate::language::contract::{Contract, Duty};
use crate::language::syntax::Lexeme;
use crate::model::adapter::Adapter;
use crate::model::message::Message;
use crate::model::names::{camel_case, same_identifier};
use crate::model::node::NodeKind;
use crate::model::problem::Site;
use crate::model::shape::{AnswerPart, Class, Function, Shape};
use crate::model::types::Type;
use crate::model::words::is_identifier;
use std::collections::BTreeSet;

/// The file that the compiler takes the glue to lie in.
pub const FILE: &str = "spar-glue";

#[derive(Default)]
pub struct Glue {
    pub code: String,
    /// What the real judge would not find.
    pub note: Option<Message>,
}

struct Writer<'a> {
    outline: &'a Outline<'a>,
    text: &'a str,
    duty: Duty,
    /// How many parameters each function has whose types the compiler must work out.
    arities: BTreeSet<usize>,
}

impl Glue {
    /// The end of an adapter comes first, in a namespace that keeps its names from the file's.
    pub fn of_adapter(
        id: &str,
        tail: &str,
        contract: &Contract,
        main: &str,
    ) -> Result<Glue, Message> {
        let glue = Glue::new(&Outline::of(&SYNTAX, tail), tail, contract, main)?;
        let (space, entry) = (adapting::STEM, Adapter::ENTRY);
        let tail =
            format!("namespace {space} {{\n{}\n}}\nusing {space}::{entry};\n", numbered(id, tail));
        Ok(Glue {
            code: undefine_words(&SYNTAX.without_comments(&tail)) + &tail + &glue.code,
            note: None,
        })
    }

    /// `main` is the body of the program's own. An `Err` says what the file lacks.
    pub fn new(
        outline: &Outline,
        text: &str,
        contract: &Contract,
        main: &str,
    ) -> Result<Glue, Message> {
        let mut writer = Writer { outline, text, duty: contract.duty, arities: BTreeSet::new() };
        let mut note = None;
        let body = match &contract.shape {
            Shape::Program => return Ok(Glue::default()),
            Shape::Class(class) => writer.class(class)?,
            Shape::Function(function) => {
                let declared = entry::function(outline, function)
                    .ok_or_else(|| say!("language.the-entry-point"))?;
                let is_leetcode_s = declared.owner == "Solution"
                    && same_identifier(declared.name, &function.name)
                    && !declared.name.contains('_');
                note = (contract.site == Site::LeetCode
                    && contract.duty == Duty::Solve
                    && !is_leetcode_s)
                    .then(|| say!("cpp.not-for-leetcode", function = camel_case(&function.name)));
                writer.function(function, declared)
            }
        };
        let deducers: String = writer.arities.into_iter().map(deducers).collect();
        let code =
            format!("{deducers}static void spar_case() {{\n{body}}}\nint main() {{ {main} }}\n");
        Ok(Glue { code: format!("{}#line 1 \"{FILE}\"\n{code}", undefine_words(&code)), note })
    }
}

impl Writer<'_> {
    fn function(&mut self, function: &Function, declared: &Declaration) -> String {
        let (create, callee, delete) = match declared.owner {
            "" => (String::new(), "::", ""),
            owner => (
                format!("auto* spar_object = new ::{owner}();"),
                "spar_object->",
                "delete spar_object;",
            ),
        };
        let (decode, arguments) = match self.duty {
            Duty::Generate => (
                "spar::enter_list(); spar::read_choices(); Rng spar_rng; \
                 auto spar_size = spar::read_integer(64, true);"
                    .to_owned(),
                "spar_rng, spar_size".to_owned(),
            ),
            _ => self.arguments(function, declared),
        };
        let encode = match self.duty {
            Duty::Generate => encode_generated(function),
            Duty::Check => "spar::write_ruling(spar_result);".to_owned(),
            _ => encode_answer(function),
        };
        let name = declared.name;
        at(
            declared,
            &format!(
                "{decode} spar::start_call(); {create} \
             auto spar_result = ({callee}{name}({arguments}), spar::Stop{{}}); spar::stop_call(); \
             {encode} {delete}"
            ),
        )
    }

    /// Each call's arguments are decoded just before it, which adds a constant to every call.
    fn class(&mut self, class: &Class) -> Result<String, Message> {
        let missing = |code: String| say!("general.code", code);
        let found = entry::class(self.outline, &class.name)
            .ok_or_else(|| missing(format!("class {}", class.name)))?;
        let owner = found.name;
        let names: Vec<_> =
            class.methods.iter().map(|it| format!("{:?}", camel_case(&it.name))).collect();
        let params = class.constructor.params.iter().enumerate();
        let (decode, arguments): (String, Vec<_>) = params
            .map(|(index, param)| {
                (
                    format!("spar::Argument<{}> spar_a{index}; ", kind(&param.ty)),
                    format!("spar_a{index}"),
                )
            })
            .unzip();
        let constructor = entry::method(self.outline, owner, owner, &class.constructor);
        let mut body = at(
            constructor.unwrap_or(found),
            &format!(
                "spar::read_calls({{{}}}); spar::enter_list(); {decode} spar::leave_list(); \
             spar::start_call(); auto* spar_object = new ::{owner}({}); \
             spar::open_list(); spar::write_null(); \
             for (int spar_method; (spar_method = spar::next_call()) >= 0;) {{",
                names.join(", "),
                arguments.join(", ")
            ),
        );
        for (index, method) in class.methods.iter().enumerate() {
            let declared = entry::method(self.outline, owner, &method.name, method)
                .ok_or_else(|| missing(format!("{owner}::{}", camel_case(&method.name))))?;
            let (decode, arguments) = self.arguments(method, declared);
            let call = format!("spar_object->{}({arguments})", declared.name);
            let call = match &method.returns {
                Some(ty) => format!("spar::write<{}>({call});", kind(ty)),
                None => format!("{call}; spar::write_null();"),
            };
            body += &at(declared, &format!("if (spar_method == {index}) {{ {decode} {call} }}"));
        }
        Ok(body + "} spar::stop_call(); spar::close_list(); delete spar_object;\n")
    }

    /// The code that reads them, and the list that passes them.
    fn arguments(&mut self, function: &Function, declared: &Declaration) -> (String, String) {
        let mut decode =
            format!("using spar_params = {}; spar::enter_list();", self.types(function, declared));
        let (mut lookups, mut arguments) = (String::new(), Vec::new());
        for (index, param) in function.params.iter().enumerate() {
            let ty = format!("spar_params::At<{index}>");
            decode += &match param.node_in {
                // Its tree may come later.
                Some(tree) => {
                    lookups += &format!(
                        " auto* spar_later{index} = spar::revisit(spar_place{index}); \
                         auto spar_{index} = spar::read_node_in(spar_{tree}); spar::resume(spar_later{index});"
                    );
                    format!(" auto* spar_place{index} = spar::skip_value();")
                }
                None => format!(
                    " auto spar_{index} = spar::read<spar::Held<{ty}>, {}>();",
                    kind(&param.ty)
                ),
            };
            let is_answer = matches!(function.answer, AnswerPart::Param(at) | AnswerPart::Prefix(at) if at == index);
            arguments.push(match is_answer {
                true => format!("spar_{index}"),
                false => format!("static_cast<spar::Passed<{ty}>>(spar_{index})"),
            });
        }
        (format!("{decode} spar::leave_list();{lookups}"), arguments.join(", "))
    }

    /// A template has no types of its own, and overloads have several, so they get the signature's.
    fn types(&mut self, function: &Function, declared: &Declaration) -> String {
        let is_rival = |it: &&Declaration| (it.owner, it.name) == (declared.owner, declared.name);
        let is_generic = |it: &Declaration| {
            let head = self.text.lines().take(it.line).skip(it.line.saturating_sub(2));
            it.params.concat().contains(&"auto")
                || head
                    .map(str::trim_start)
                    .any(|line| line.starts_with("template") && !line.ends_with(['}', ';']))
        };
        let (arity, rivals) =
            (declared.params.len(), self.outline.functions.iter().filter(is_rival));
        if rivals.clone().any(is_generic)
            || rivals.filter(|it| it.params.len() == arity).count() > 1
        {
            let qualified =
                |ty| spell(ty).replace("vector", "std::vector").replace("string", "std::string");
            let types: Vec<_> =
                function.params.iter().map(|param| qualified(&param.ty) + "&").collect();
            return format!("spar::Params<{}>", types.join(", "));
        }
        self.arities.insert(arity);
        format!("decltype(spar_params_{arity}(&{}::{}))", declared.owner, declared.name)
    }
}

fn at(declared: &Declaration, code: &str) -> String {
    format!("#line {} \"{FILE}\"\n{code}\n", declared.line)
}

/// With a fixed number of parameters, these pick one function out of its overloads.
fn deducers(arity: usize) -> String {
    let types: Vec<_> = (0..arity).map(|index| format!("spar_T{index}")).collect();
    let declared: String = types.iter().map(|ty| format!(", class {ty}")).collect();
    let types = types.join(", ");
    let forms = [
        ("", "", ""),
        (", class spar_C", "spar_C::", ""),
        (", class spar_C", "spar_C::", " const"),
    ];
    let deducer = |(class, owner, qualifier)| {
        format!(
            "template <class spar_R{class}{declared}> spar::Params<{types}> \
             spar_params_{arity}(spar_R ({owner}*)({types}){qualifier});\n"
        )
    };
    forms.map(deducer).concat()
}

fn encode_answer(function: &Function) -> String {
    let of_param = |index: usize| kind(&function.params[index].ty);
    match (function.answer, &function.returns) {
        _ if function.returns_node() => "spar::write_node_value(spar_result);".to_owned(),
        (AnswerPart::Returned, Some(ty)) => format!("spar::write<{}>(spar_result);", kind(ty)),
        (AnswerPart::Returned, None) => "spar::write_null();".to_owned(),
        (AnswerPart::Param(index), _) => format!("spar::write<{}>(spar_{index});", of_param(index)),
        (AnswerPart::Prefix(index), _) => {
            let name = &function.params[index].name;
            format!("spar::write_prefix<{}>(spar_{index}, spar_result, {name:?});", of_param(index))
        }
    }
}

fn encode_generated(function: &Function) -> String {
    let names: Vec<_> = (0..function.params.len()).map(|index| format!("spar_{index}")).collect();
    let bound = if names.len() == 1 { names.concat() } else { format!("[{}]", names.join(", ")) };
    let writes: String = (function.params.iter().zip(&names))
        .map(|(param, name)| format!("spar::write<{}>({name}); ", kind(&param.ty)))
        .collect();
    format!(
        "auto& {bound} = spar_result; spar::open_list(); spar::open_list(); {writes}\
         spar::close_list(); spar::write_choices(); spar::close_list();"
    )
}

/// The template arguments that say which values a type holds.
fn kind(ty: &Type) -> String {
    let leaf = match ty.leaf() {
        Type::Bool => "boolean",
        Type::Char => "letter",
        Type::Int(_) => "integer",
        Type::Float => "real",
        Type::Node(NodeKind::List) => "chain",
        Type::Node(NodeKind::Tree) => "tree",
        Type::Text | Type::List(_) | Type::Structure(_) => "text",
    };
    format!("spar::{leaf}, {}", ty.depth())
}

/// The file's macros, such as `#define int long long`, must not reach the glue.
fn undefine_words(code: &str) -> String {
    let words =
        SYNTAX.pieces(code).filter(|(lexeme, word)| *lexeme == Lexeme::Word && is_identifier(word));
    let words: BTreeSet<&str> = words.map(|(_, word)| word).collect();
    words.into_iter().map(|word| format!("#undef {word}\n")).collect()
}
