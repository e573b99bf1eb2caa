//! The names that sentences may use: parameters, the result, and what other sentences define.

use crate::model::derived::Derivation;
use crate::model::expr::Expr;
use crate::model::frame::named_variables;
use crate::model::path::{Path, Step, Variable};
use spar_values::names::fold_identifier;
use spar_values::shape::{Class, Parts, Shape};
use spar_values::types::Type;

/// `n` after `n == nums.length`, or `ui` after `edges[i] = [ui, vi]`.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub meaning: Expr,
    pub sentence: usize,
}

#[derive(Clone, Debug)]
pub struct Scope {
    pub shape: Shape,
    /// The parameters, then the result if there is one, then one for each of `derivations`.
    pub variables: Vec<Variable>,
    pub derivations: Vec<Derivation>,
    folded: Vec<String>,
    pub parameters: usize,
    pub definitions: Vec<Definition>,
    /// Whether `edges.length == n - 1` may define `n`. That waits until no plainer sentence does.
    pub solves: bool,
    /// Which of the trees and linked lists `Node.val` stands for.
    pub node_owner: usize,
    /// The places that the sentences so far hold to 0 and 1.
    pub flags: Vec<Path>,
}

impl Scope {
    pub fn new(shape: &Shape) -> Scope {
        let mut variables = named_variables(shape);
        let parameters = variables.len();
        if let Shape::Function(function) = shape {
            let result = function.answer_type().map(|ty| Variable {
                name: "result".to_owned(),
                ty: ty.clone(),
                parts: Parts::default(),
            });
            variables.extend(result);
        }
        let folded = variables.iter().map(|variable| fold_identifier(&variable.name)).collect();
        Scope {
            shape: shape.clone(),
            definitions: variables.iter().enumerate().flat_map(named_parts).collect(),
            variables,
            derivations: Vec::new(),
            folded,
            parameters,
            solves: false,
            node_owner: 0,
            flags: Vec::new(),
        }
    }

    pub fn ty(&self, path: &Path) -> &Type {
        path.ty(&self.variables)
    }

    pub fn is_class(&self) -> bool {
        matches!(self.shape, Shape::Class(_))
    }

    pub fn result(&self) -> Option<Path> {
        (self.folded.len() > self.parameters).then(|| Path::whole(self.parameters))
    }

    pub fn parameter(&self, name: &str) -> Option<Path> {
        let exact =
            self.variables[..self.parameters].iter().position(|variable| variable.name == name);
        let folded = || {
            let name = fold_identifier(name);
            self.folded[..self.parameters].iter().position(|known| *known == name)
        };
        exact.or_else(folded).map(Path::whole)
    }

    /// Whether a word names a parameter or a method.
    pub fn is_name(&self, word: &str) -> bool {
        let is_method = |class: &Class| class.methods.iter().any(|method| method.name == word);
        self.parameter(word).is_some()
            || matches!(&self.shape, Shape::Class(class) if is_method(class))
    }

    pub fn parameters_where(&self, wanted: impl Fn(&Type) -> bool) -> Vec<Path> {
        (0..self.parameters).filter(|at| wanted(&self.variables[*at].ty)).map(Path::whole).collect()
    }

    /// What `name` means in the given sentence.
    pub fn meaning(&self, name: &str, sentence: usize) -> Option<Expr> {
        let result = || {
            self.result()
                .filter(|_| ["result", "answer", "ans", "output"].contains(&&*name.to_lowercase()))
        };
        if let Some(path) = self.parameter(name) {
            return Some(Expr::value(path));
        }
        let name = fold_identifier(name);
        let found = |wanted: &dyn Fn(&Definition) -> bool| {
            let mut all = self.definitions.iter().filter(|definition| wanted(definition));
            let latest = all
                .clone()
                .filter(|found| found.sentence <= sentence)
                .max_by_key(|found| found.sentence);
            latest.or(all.next()).map(|found| found.meaning.clone())
        };
        // Statements let `row` slip in for `rows`, and `weightsi` for `weighti`.
        let singular = |name: &str| stem(name).trim_end_matches('s').to_owned();
        let is_slip = |other: &str| {
            other.len().abs_diff(name.len()) == 1
                && other.ends_with('i') == name.ends_with('i')
                && singular(other).len() > 2
                && singular(other) == singular(&name)
        };
        let exact = found(&|it| it.name == name).or_else(|| found(&|it| is_slip(&it.name)));
        exact.or_else(|| result().map(Expr::value)).or_else(|| {
            // `uj` is `ui` of another row, and `u` is the same as `ui`.
            let is_column = |definition: &Definition| {
                let term = definition.meaning.term();
                let has_kind = term.and_then(|term| term.path.steps.first()?.kind()).is_some();
                !definition.meaning.is_single() && !has_kind
            };
            let mut meaning = found(&|definition| {
                is_column(definition)
                    && (stem(&definition.name) == stem(&name)
                        || stem(&definition.name) == name
                        || definition.name == stem(&name))
            })?;
            if let (Expr::Term(term), true) = (&mut meaning, stem(&name) != name) {
                term.path.steps[0] = Step::each(usize::from(name.ends_with('j')));
            }
            Some(meaning)
        })
    }
}

/// The columns and the lengths that a layout has named.
fn named_parts((at, variable): (usize, &Variable)) -> impl Iterator<Item = Definition> {
    let (row, Parts { columns, row_length }) = (Path::whole(at).each(), &variable.parts);
    let length = row_length.as_ref().map(|name| (name, Expr::length(row.clone())));
    let column = move |(at, name)| (name, Expr::value(row.then(Step::At(at))));
    let all = columns.iter().enumerate().map(column).chain(length);
    all.map(|(name, meaning)| Definition { name: fold_identifier(name), meaning, sentence: 0 })
}

fn stem(name: &str) -> &str {
    name.strip_suffix(['i', 'j']).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
