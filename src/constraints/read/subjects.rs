//! Reads what a sentence is about: `nums`, "the values of rooms[i]", "the number of nodes in the tree".

use super::reader::Reader;
use super::tokens::Token;
use crate::model::expr::{Expr, Operator};
use crate::model::path::{Path, item_type};
use spar_values::shape::Shape;
use spar_values::types::Type;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Expr(Expr),
    /// What a list or a text holds.
    Items(Path, Noun),
    /// `(ui, vi)`
    Columns(Path, Vec<usize>),
    /// Each column of a grid, from top to bottom.
    GridColumns(Path),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    /// The innermost values.
    Numbers,
    Items,
    Texts,
    Letters,
    /// Rows that name two nodes.
    Edges,
}

const NOUNS: [(&str, Noun); 6] = [
    ("integers|integer|numbers|number|cells|cell", Noun::Numbers),
    ("values|value|elements|element|entries|items|ids|id|indices|nodes|node", Noun::Items),
    ("pairs|pair|points|point|coordinates|positions|rows|row|intervals|tuples|arrays", Noun::Items),
    ("strings|string|words|word|names", Noun::Texts),
    ("characters|character|letters|letter|digits", Noun::Letters),
    ("edges|edge|roads|road|connections|flights", Noun::Edges),
];

pub fn is_table(ty: &Type) -> bool {
    matches!(ty, Type::List(row) if matches!(**row, Type::List(_)))
}

impl Reader<'_> {
    pub fn subjects(&mut self) -> Option<Vec<Subject>> {
        Some(self.series("and", Self::subject)?.concat())
    }

    pub fn noun(&mut self) -> Option<Noun> {
        self.pick(&NOUNS)
    }

    fn subject(&mut self) -> Option<Vec<Subject>> {
        if let Some(measured) = self.attempt(Self::measured) {
            return Some(measured.into_iter().map(Subject::Expr).collect());
        }
        (self
            .attempt(Self::lines)
            .or_else(|| self.attempt(Self::items))
            .or_else(|| self.attempt(Self::named_subject))
            .or_else(|| self.attempt(Self::described)))
        .or_else(|| self.attempt(Self::unnamed))
    }

    /// A size or a sum in words.
    pub fn measured(&mut self) -> Option<Vec<Expr>> {
        let lengths = |reader: &Self, lists: Vec<Path>| -> Option<Vec<Expr>> {
            lists.into_iter().map(|list| reader.length_of(&Expr::value(list))).collect()
        };
        if self.eat("total? number of nodes") {
            let lists = if self.eat("in|of") {
                self.series("and", Self::container)?.concat()
            } else {
                self.node_lists()?
            };
            let has_nodes = |list: &Path| matches!(self.scope.ty(list), Type::Node(_));
            return lists.iter().all(has_nodes).then(|| lengths(self, lists))?;
        }
        let of_lengths =
            self.eat_any(&["total length|lengths of", "total? sum of length|lengths of"]);
        if of_lengths || self.eat("total? sum of") {
            let parts = self.attempt(Self::items).or_else(|| self.named_subject())?;
            self.eat("over i");
            let mut sums = parts.iter().map(|parts| self.sum(parts, of_lengths));
            let first = sums.next()??;
            return Some(vec![
                sums.try_fold(first, |sum, more| Some(Expr::binary(Operator::Add, sum, more?)))?,
            ]);
        }
        if self.eat("length|lengths|size of") {
            let lists = match self.attempt(Self::items) {
                Some(items) => items
                    .into_iter()
                    .map(|items| match items {
                        Subject::Items(list, _) if *self.scope.ty(&list) != Type::Text => {
                            Some(list.each())
                        }
                        _ => None,
                    })
                    .collect::<Option<_>>()?,
                None => self.series("and", Self::container)?.concat(),
            };
            return lengths(self, lists);
        }
        if self.eat("number of edges in graph") {
            let neighbours = || {
                self.sum_of(&self.length_of(&Expr::value(self.scope.parameter("graph")?.each()))?)
            };
            return Some(vec![self.edge_list().map(Expr::length).or_else(neighbours)?]);
        }
        self.expect("number of elements|items|rows|characters in|of")?;
        let lists = self.container()?;
        lengths(self, lists)
    }

    fn sum(&self, parts: &Subject, of_lengths: bool) -> Option<Expr> {
        let parts = match parts {
            Subject::Items(list, _) => Expr::value(list.clone()),
            Subject::Expr(parts) => parts.clone(),
            Subject::Columns(..) | Subject::GridColumns(_) => return None,
        };
        if !of_lengths {
            return self.sum_of(&parts);
        }
        let rows =
            self.place_of(&parts).map(|rows| if rows.is_single() { rows.each() } else { rows })?;
        self.sum_of(&self.length_of(&Expr::value(rows))?)
    }

    /// A container, where the sentence could not be read for several at once.
    pub fn one_container(&mut self) -> Option<Path> {
        self.container().filter(|found| found.len() == 1)?.pop()
    }

    /// "the integers in each row", "the rows and columns of matrix"
    fn lines(&mut self) -> Option<Vec<Subject>> {
        self.attempt(|reader| reader.noun().and_then(|_| reader.expect("in|of")));
        let kinds = [("row|rows", false), ("column|columns", true)];
        let lines =
            self.series("and", |reader| reader.pick(&kinds).filter(|_| !reader.sees("[")))?;
        let table = if self.eat("of|in") { self.one_container()? } else { self.only(is_table)? };
        self.sees("is sorted").then_some(())?;
        let subject = |is_column: &bool| match is_column {
            true => Subject::GridColumns(table.clone()),
            false => Subject::Expr(Expr::value(table.each())),
        };
        is_table(self.scope.ty(&table)).then(|| lines.iter().map(subject).collect())
    }

    /// "the values of a and b"
    fn items(&mut self) -> Option<Vec<Subject>> {
        if self.eat_any(&[
            "node|nodes ' s? value|values",
            "node values|value",
            "value|values of node|nodes",
        ]) {
            let lists = if self.eat("in|of") { self.container()? } else { self.node_lists()? };
            return Some(
                lists.into_iter().map(|list| Subject::Items(list, Noun::Numbers)).collect(),
            );
        }
        let noun = self.noun()?;
        self.expect("of|in")?;
        let lists = self.series("and", Self::container)?.concat();
        Some(lists.into_iter().map(|list| Subject::Items(list, noun)).collect())
    }

    fn named_subject(&mut self) -> Option<Vec<Subject>> {
        let columns = |reader: &mut Self| {
            reader.expect("(|[")?;
            let cells = reader
                .series(",", Self::expr)
                .filter(|cells| cells.len() > 1 && reader.eat(")|]"))?;
            reader.columns_of(&cells).map(|(list, columns)| Subject::Columns(list, columns))
        };
        let subject = self.attempt(columns).or_else(|| {
            // A letter that is not defined yet may be about to be, by "n is the length of s".
            let is_known = |expr: &Expr| {
                let is_word = |atom: &&Expr| matches!(atom, Expr::Unknown(name) if name.len() > 1 || name == "a" || name == "A");
                !expr.atoms().iter().any(is_word)
            };
            self.expr().filter(|expr| is_known(expr) && expr.constant().is_none()).map(Subject::Expr)
        })?;
        self.eat("' s");
        if matches!(&subject, Subject::Expr(expr) if !self.is_integer(expr)) {
            self.eat("array|string|tree|list|graph");
        }
        self.eat("values|value|pairs");
        let cell = match &subject {
            Subject::Columns(list, _) => Some(list.clone()),
            _ => self.whole(&subject).filter(|cell| cell.steps.len() == 2),
        };
        if let Some(cell) = cell {
            // "each keyi in pairs", "each starti time"
            self.eat("time|times");
            self.attempt(|reader| {
                reader.expect("in|of")?;
                (reader.one_container()? == cell.prefix(0)).then_some(())
            });
        }
        Some(vec![subject])
    }

    /// "the array nums", "the pairs (ui, vi)"
    fn described(&mut self) -> Option<Vec<Subject>> {
        let described = self.eat("input? parent? array|matrix|list|tree|graph")
            || self.eat("input")
            || self.eat_any(&["a? node with a? value of?", "value represented by", "position"])
            || (self.noun().is_some() && self.eat("of?"))
            || self.attempt(Self::words_before_columns).is_some();
        described.then(|| self.named_subject())?
    }

    /// "the sizes of the boxes (wi, hi)"
    fn words_before_columns(&mut self) -> Option<()> {
        let start = self.at;
        self.plain_words();
        ((1..=3).contains(&(self.at - start)) && self.sees("(")).then_some(())
    }

    /// "the tree", "all strings", "the edges", or the result by the function's name
    fn unnamed(&mut self) -> Option<Vec<Subject>> {
        if let Shape::Function(function) = &self.scope.shape
            && function.name.contains('_')
            && let spelt = function.name.replace('_', " ")
            && self.eat(&spelt)
        {
            return Some(vec![Subject::Expr(Expr::value(self.scope.result()?))]);
        }
        if let Some(lists) = self.attempt(Self::container) {
            return Some(lists.into_iter().map(|list| Subject::Expr(Expr::value(list))).collect());
        }
        let plural = self.peek().and_then(Token::word).and_then(|word| word.strip_suffix('s'));
        let list = plural.and_then(|name| self.scope.parameter(name));
        if let Some(list) = list.filter(|list| matches!(self.scope.ty(list), Type::List(_))) {
            self.at += 1;
            return Some(vec![Subject::Items(list, Noun::Items)]);
        }
        if self.eat("input") && self.sees("is a valid? tree") {
            return Some(vec![Subject::Expr(Expr::value(self.edge_list()?))]);
        }
        let (is_node, is_word) = (self.sees("node|nodes"), self.sees("word|words|names"));
        let noun = self.noun()?;
        let lists = match noun {
            Noun::Texts | Noun::Letters => {
                // The words of a text are not the text.
                let is_meant =
                    |ty: &Type| *ty.leaf() == Type::Text && !(is_word && *ty == Type::Text);
                let texts = self.scope.parameters_where(is_meant);
                (!texts.is_empty()).then_some(texts)?
            }
            Noun::Edges => vec![self.edge_list()?],
            _ if is_node => self.node_lists()?,
            _ => vec![self.only(|ty| item_type(ty).is_some())?],
        };
        Some(lists.into_iter().map(|list| Subject::Items(list, noun)).collect())
    }
}
