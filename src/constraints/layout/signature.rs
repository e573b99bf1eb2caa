//! The function whose arguments hold a layout's names, and the sentences that its counts amount to.

use super::parse::ROW_LETTERS;
use super::{Amount, Count, Field, Home, Item, Layout, Line, Mark, Name, Tests};
use crate::model::fact::{Fact, Form};
use crate::model::path::Path;
use spar_values::fault::Sentence;
use spar_values::shape::{AnswerPart, Function, Param, Passing, Shape};
use spar_values::types::{IntType, Type};

/// No signature can name a function so.
const FUNCTION: &str = "<stdin>";
const INTEGER: Type = Type::Int(IntType::I64);

pub fn is_layout(shape: &Shape) -> bool {
    matches!(shape, Shape::Function(function) if function.name == FUNCTION)
}

fn param(name: &str, ty: Type) -> Param {
    let (name, parts) = (name.to_owned(), Default::default());
    Param { name, ty, passing: Passing::Owned, node_in: None, parts }
}

fn lines<'a>(items: &'a [Item], found: &mut Vec<&'a Line>) {
    for item in items {
        match item {
            Item::Line(line) => found.push(line),
            Item::Repeat(repeat) => lines(&repeat.body, found),
        }
    }
}

impl Name {
    fn ty(&self) -> Type {
        let leaf = match self.mark {
            Mark::Integer => INTEGER,
            Mark::Float => Type::Float,
            Mark::Word | Mark::Line => Type::Text,
        };
        let depth = self.within.len() + usize::from(self.amount != Amount::One);
        (0..depth).fold(leaf, |ty, _| Type::list(ty))
    }

    fn counts(&self) -> impl Iterator<Item = &Count> {
        let own = if let Amount::Counted(count) = &self.amount { Some(count) } else { None };
        self.within.iter().chain(own)
    }
}

impl Layout {
    pub(super) fn of(
        lines: Vec<Sentence>,
        names: Vec<Name>,
        body: Vec<Item>,
        tests: Option<Tests>,
    ) -> Layout {
        let mut layout =
            Layout { lines, names, body, tests, homes: Vec::new(), params: Vec::new() };
        (layout.homes, layout.params) = layout.arranged();
        layout
    }

    fn arranged(&self) -> (Vec<Home>, Vec<Param>) {
        let tables: Vec<Vec<usize>> =
            self.body.iter().filter_map(|item| self.table(item)).collect();
        let (mut homes, mut params) = (vec![Home::Argument(0); self.names.len()], Vec::new());
        for (at, name) in self.names.iter().enumerate() {
            match tables.iter().find(|columns| columns.contains(&at)) {
                Some(columns) if columns[0] == at => {
                    let texts: Vec<String> =
                        columns.iter().map(|at| self.names[*at].text.clone()).collect();
                    for (column, at) in columns.iter().enumerate() {
                        homes[*at] = Home::Column(params.len(), column);
                    }
                    let mut table =
                        param(&format!("{}_rows", texts.join("_")), Type::list(name.ty()));
                    table.parts.columns = texts;
                    params.push(table);
                }
                None if self.measured_by(at).is_none() => {
                    homes[at] = Home::Argument(params.len());
                    let mut own = param(&name.text, name.ty());
                    if let Some(length) = (0..at).find(|it| self.measured_by(*it) == Some(at)) {
                        homes[length] = Home::LengthOf(params.len());
                        own.parts.row_length = Some(self.names[length].text.clone());
                    }
                    params.push(own);
                }
                _ => {}
            }
        }
        (homes, params)
    }

    /// The single integers of a repeat, where there are several.
    fn table(&self, item: &Item) -> Option<Vec<usize>> {
        let Item::Repeat(repeat) = item else { return None };
        let is_column = |at: &usize| {
            self.names[*at].ty() == Type::list(INTEGER) && self.measured_by(*at).is_none()
        };
        Some(repeat.names.clone().filter(is_column).collect()).filter(|all: &Vec<_>| all.len() > 1)
    }

    /// The list of a row whose length this name gives, if it does nothing else.
    fn measured_by(&self, length: usize) -> Option<usize> {
        let uses = |at: &usize| self.names[*at].counts().any(|count| count.names(length));
        let [list] = (0..self.names.len()).filter(uses).collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_plain = self.names[list].amount == Amount::Counted(Count::of_name(length))
            && [length, list].iter().all(|at| self.names[*at].within.len() == 1);
        let written = |name: usize| {
            let forms = self.all_lines().into_iter().flat_map(|line| &line.forms);
            forms.filter(|form| form.contains(&Field::Name(name))).count()
        };
        (is_plain && written(length) == written(list)).then_some(list)
    }

    fn all_lines(&self) -> Vec<&Line> {
        let mut found = Vec::new();
        lines(&self.body, &mut found);
        found
    }

    pub(super) fn has_kinds(&self) -> bool {
        self.all_lines().iter().any(|line| line.selector.is_some())
    }

    /// Takes one test. Sentences may also name the number of tests, which comes last.
    pub fn shape(&self, with_tests: bool) -> Shape {
        let tests =
            self.tests.iter().filter(|_| with_tests).map(|tests| param(&tests.name, INTEGER));
        Shape::Function(Function {
            name: FUNCTION.to_owned(),
            params: self.params.iter().cloned().chain(tests).collect(),
            returns: None,
            answer: AnswerPart::Returned,
        })
    }

    /// The writer refuses any other line, so the generator had better aim at these.
    pub(super) fn trimmed_lines(&self) -> impl Iterator<Item = Fact> {
        let lines = self.names.iter().zip(&self.homes).filter(|(name, _)| name.mark == Mark::Line);
        lines.map(|(name, home)| {
            let whole = Path::whole(home.argument());
            Fact::Has(name.within.iter().fold(whole, |path, _| path.each()), Form::Trimmed)
        })
    }

    /// How long each list is, and which kinds a line may have.
    pub fn sentences(&self) -> Vec<Sentence> {
        let indices = |depth: usize| -> String {
            ROW_LETTERS[..depth].iter().map(|letter| format!("[{letter}]")).collect()
        };
        let indexed =
            |at: usize| self.names[at].text.clone() + &indices(self.names[at].within.len());
        let mut found: Vec<(usize, String)> = Vec::new();
        for (name, home) in self.names.iter().zip(&self.homes) {
            let Param { name: list, parts, .. } = &self.params[home.argument()];
            let levels = match home {
                Home::LengthOf(_) | Home::Column(_, 1..) => 0,
                _ if parts.row_length.is_some() => 1,
                _ => usize::MAX,
            };
            for (depth, count) in name.counts().enumerate().take(levels) {
                let count = count.spell(&indexed);
                found.push((name.line, format!("len({list}{}) == {count}", indices(depth))));
            }
            if let Home::Column(_, 0) = home {
                found.push((name.line, format!("{list}[i].length == {}", parts.columns.len())));
            }
        }
        for Line { forms, selector, line } in self.all_lines() {
            found.extend(
                selector.map(|at| (*line, format!("0 <= {} < {}", indexed(at), forms.len()))),
            );
        }
        let sentence =
            |(line, text): (usize, String)| Sentence { text, ..self.lines[line].clone() };
        found.into_iter().map(sentence).collect()
    }
}
