//! Reads comparisons: `1 <= m, n <= 300`, `edges[i] = [ui, vi]`, `parent[i] < i for all i >= 1`.

use super::reader::Reader;
use super::relate::Operand;
use super::tokens::Token;
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Relation};
use crate::model::path::{Step, item_type};
use spar_values::types::Type;

const RELATIONS: [(&str, Relation); 6] = [
    ("<=", Relation::AtMost),
    ("<", Relation::Less),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    (">=", Relation::AtLeast),
    (">", Relation::Greater),
];

/// `a, b < c` is the groups `a, b` and `c`, with one relation between them.
struct Chain {
    groups: Vec<Vec<Operand>>,
    relations: Vec<Relation>,
}

impl Reader<'_> {
    pub fn formula(&mut self) -> Option<()> {
        if self.attempt(Self::columns).is_some() || self.attempt(Self::alternatives).is_some() {
            return Some(());
        }
        self.eat("node in list|tree has");
        let before = self.attempt(|reader| reader.guard().filter(|_| reader.eat(",|:")));
        let (first, chain) = (self.facts.len(), self.chain()?);
        let from = before.or_else(|| self.attempt(Self::guard)).unwrap_or_default();
        self.state_chain(chain)?;
        for step in self.facts[first..]
            .iter_mut()
            .flat_map(Fact::paths_mut)
            .flat_map(|path| &mut path.steps)
        {
            if let Step::Each { index, from: start, .. } = step
                && from.contains(index)
            {
                *start = 1;
            }
        }
        Some(())
    }

    /// One chain, as a condition.
    pub fn comparisons(&mut self) -> Option<()> {
        let mut chain = Chain { groups: vec![vec![self.operand()?]], relations: Vec::new() };
        while let Some(relation) = self.pick(&RELATIONS) {
            chain.relations.push(relation);
            chain.groups.push(vec![self.operand()?]);
        }
        let outer = std::mem::replace(&mut self.in_condition, true);
        let stated = (!chain.relations.is_empty()).then(|| self.state_chain(chain));
        self.in_condition = outer;
        stated?
    }

    /// `edges[i] = [ui, vi]`, `queries[i] = [2, x]`
    fn columns(&mut self) -> Option<()> {
        let mut row = self.expr().and_then(|row| self.place_of(&row))?;
        item_type(self.scope.ty(&row))?;
        self.expect("==|is [|(")?;
        let tag = self.attempt(|reader| reader.expr()?.constant().filter(|_| reader.eat(",")));
        if let Some(tag) = tag {
            row = self.rows_of_kind(&row, tag)?;
        }
        let first = tag.is_some() as usize;
        let names = self.series(",", |reader| reader.next()?.word()).filter(|_| self.eat("]|)"))?;
        for (column, name) in names.iter().enumerate() {
            let is_repeated = names[..column].contains(name);
            (!is_repeated && self.scope.parameter(name).is_none()).then_some(())?;
            self.define(name, Expr::value(row.then(Step::At(first + column))));
        }
        if self.eat("denotes|denoting|indicates|indicating|means") {
            self.plain_words();
        }
        // The next kind follows in a sentence of its own.
        self.attempt(|reader| {
            (tag.is_some() && reader.eat(",? or") && reader.is_done()).then_some(())
        });
        self.state(Fact::compare(
            Expr::length(row),
            Relation::Equal,
            Expr::Number((first + names.len()) as i128),
        ))
    }

    /// `x == 0 or x == 1`, `x == 0 or 1`, `x == -1 or 1 <= x <= 9`
    fn alternatives(&mut self) -> Option<()> {
        let subject = self.expr().filter(|_| self.eat("=="))?;
        let first = self.literal()?;
        let or_range = |reader: &mut Self| {
            let low = reader.expect(",? or").and_then(|()| reader.operand())?;
            reader.expect("<=").and_then(|()| reader.expr()).filter(|same| *same == subject)?;
            let high = reader.expect("<=").and_then(|()| reader.operand())?;
            let Operand::Expr(lone) = &first else { return None };
            reader.lone_or_within(&subject, &[lone.constant()?], (low, high))
        };
        if self.attempt(or_range).is_some() {
            return Some(());
        }
        let start = self.at;
        (self.eat(",") | self.eat("or")).then_some(())?;
        let others = self.series("or", |reader| {
            reader.attempt(|reader| {
                reader.expr().filter(|same| *same == subject && reader.eat("=="))
            });
            reader.literal()
        })?;
        self.tokens[start..self.at].iter().any(|token| token.is("or")).then_some(())?;
        self.one_of(&subject, &[vec![first], others].concat())
    }

    fn chain(&mut self) -> Option<Chain> {
        let mut chain = Chain { groups: vec![self.group(true)?], relations: Vec::new() };
        while let Some(relation) = self.pick(&RELATIONS) {
            chain.relations.push(relation);
            chain.groups.push(self.group(false)?);
        }
        (!chain.relations.is_empty()).then_some(chain)
    }

    /// In `1 <= a <= 5, 2 <= b` the comma ends the chain.
    fn group(&mut self, is_first: bool) -> Option<Vec<Operand>> {
        let mut group = self.operands()?;
        let is_name =
            |operand: &Operand| matches!(operand, Operand::Expr(expr) if expr.constant().is_none());
        while let Some(more) = self.attempt(|reader| {
            (is_name(&group[0]) && (reader.eat(", and?") || (is_first && reader.eat("and"))))
                .then_some(())?;
            let more = reader.operands().filter(|more| is_name(&more[0]))?;
            let starts_clause = reader
                .peek()
                .is_some_and(|next| next.word().is_some() && !reader.sees("and|for|where"));
            (!starts_clause).then_some(more)
        }) {
            group.extend(more);
        }
        Some(group)
    }

    /// One operand, or one for each list of "the lengths of a and b".
    fn operands(&mut self) -> Option<Vec<Operand>> {
        let measured = self.attempt(Self::measured);
        let measured = measured.map(|all| all.into_iter().map(Operand::Expr).collect());
        measured.or_else(|| Some(vec![self.operand()?]))
    }

    pub fn operand(&mut self) -> Option<Operand> {
        let tuple = |reader: &mut Self| {
            reader.expect("(|[")?;
            reader
                .series(",", Self::expr)
                .filter(|items| items.len() > 1 && reader.eat(")|]"))
                .map(Operand::Tuple)
        };
        let text_or_real =
            |reader: &mut Self| reader.literal().filter(|found| !matches!(found, Operand::Expr(_)));
        (self.attempt(text_or_real).or_else(|| self.attempt(tuple)))
            .or_else(|| self.expr().map(Operand::Expr))
    }

    pub fn literal(&mut self) -> Option<Operand> {
        let real = |reader: &mut Self| match (reader.eat("-"), reader.next()?) {
            (negative, Token::Real(real)) => {
                Some(Operand::Real(if negative { -real } else { *real }))
            }
            (false, Token::Quoted(text)) => Some(Operand::Text(text.clone())),
            _ => None,
        };
        let number = |reader: &mut Self| {
            reader.expr().filter(|number| number.constant().is_some()).map(Operand::Expr)
        };
        let flag = self.pick(&[("true", true), ("false", false)]).map(Operand::Flag);
        flag.or_else(|| self.attempt(real)).or_else(|| self.attempt(number))
    }

    fn state_chain(&mut self, Chain { mut groups, relations }: Chain) -> Option<()> {
        self.define_letters(&mut groups, &relations);
        if self.attempt(|reader| reader.numbers_in_texts(&groups, &relations)).is_some() {
            return Some(());
        }
        // In `a[i].length == b[j].length == 2` each is compared with the one that has one value.
        let is_single =
            |group: &Vec<Operand>| matches!(&group[..], [Operand::Expr(it)] if it.is_single());
        if relations.len() > 1
            && relations.iter().all(|relation| *relation == Relation::Equal)
            && groups.iter().filter(|group| !is_single(group)).count() > 1
            && let Some(single) = groups.iter().find(|group| is_single(group))
        {
            let mut others = groups.iter().flatten().filter(|other| **other != single[0]);
            let each = |reader: &mut Self| {
                others.try_for_each(|other| reader.relate(other, Relation::Equal, &single[0]))
            };
            if self.attempt(each).is_some() {
                return Some(());
            }
        }
        let links = |a: usize, b: usize| &relations[a..b];
        for b in 1..groups.len() {
            for a in 0..b {
                // Across `!=`, as in `0 <= a != b < n`, both sides have the bounds. The methods
                // of a class may each have only some of the names, so each needs the outer bounds.
                let mut between: Vec<Relation> = links(a, b).to_vec();
                let skips_unequal = between.contains(&Relation::Unequal);
                between.retain(|relation| !matches!(relation, Relation::Unequal | Relation::Equal));
                let relation = match between[..] {
                    _ if a + 1 == b => relations[a],
                    [] if links(a, b).iter().all(|link| *link == Relation::Unequal) => {
                        Relation::Unequal
                    }
                    [] if !skips_unequal && is_single(&groups[a]) && is_single(&groups[b]) => {
                        Relation::Equal
                    }
                    [only] if skips_unequal => only,
                    [first, ..]
                        if self.scope.is_class()
                            && (a == 0 || b + 1 == groups.len())
                            && !skips_unequal =>
                    {
                        if between.iter().any(|link| link.descends() != first.descends()) {
                            continue;
                        }
                        between.iter().copied().find(|link| link.is_strict()).unwrap_or(first)
                    }
                    _ => continue,
                };
                for (left, right) in groups[a]
                    .iter()
                    .flat_map(|left| groups[b].iter().map(move |right| (left, right)))
                {
                    self.relate(left, relation, right)?;
                }
            }
        }
        Some(())
    }

    /// `1 <= low <= high <= 10^20`, of numbers that are given as texts.
    fn numbers_in_texts(&mut self, groups: &[Vec<Operand>], relations: &[Relation]) -> Option<()> {
        let [first, texts @ .., last] = groups else { return None };
        let ([low], [Operand::Expr(high)]) = (&first[..], &last[..]) else { return None };
        let (end, before) = relations.split_last().filter(|_| !texts.is_empty())?;
        (before.iter().all(|it| *it == Relation::AtMost) && !end.descends()).then_some(())?;
        let high = Operand::Expr(high.clone().plus(-(end.is_strict() as i128)));
        for text in texts.iter().flatten() {
            let Operand::Expr(text) = text else { return None };
            (self.type_of(text) == Some(&Type::Text))
                .then(|| self.within(text, &(low.clone(), high.clone())))??;
        }
        texts.windows(2).try_for_each(|pair| match pair {
            [a, b] if a.len() + b.len() == 2 => self.relate(&a[0], Relation::AtMost, &b[0]),
            _ => None,
        })
    }

    /// `for all 1 <= i < n`. It gives the indices that leave out position 0.
    fn guard(&mut self) -> Option<Vec<usize>> {
        self.expect(",? for|where any? valid? index|indices?")?;
        if self.eat_any(&["node in list and binary? tree", "node in list|tree"]) {
            return Some(Vec::new());
        }
        let ranged = |reader: &mut Self| {
            let index = reader.operand().filter(|_| reader.eat("lies|is? in range? ["))?;
            let bounds = reader
                .series(",", Self::operand)
                .filter(|bounds| bounds.len() == 2 && reader.eat("]"))?;
            let groups = vec![vec![bounds[0].clone()], vec![index], vec![bounds[1].clone()]];
            Some(Chain { groups, relations: vec![Relation::AtMost; 2] })
        };
        let Some(Chain { groups, relations }) =
            self.attempt(ranged).or_else(|| self.attempt(Self::chain))
        else {
            return self.series("and", |reader| reader.expect("i|j")).map(|_| Vec::new());
        };
        let mut from_one = Vec::new();
        for (at, relation) in relations.into_iter().enumerate() {
            for pair in groups[at]
                .iter()
                .flat_map(|left| groups[at + 1].iter().map(move |right| (left, right)))
            {
                let (Operand::Expr(left), Operand::Expr(right)) = pair else { return None };
                let (index, relation, bound) = match (left, right) {
                    (Expr::Index(index), bound) => (*index, relation, bound),
                    (bound, Expr::Index(index)) => (*index, relation.flipped(), bound),
                    _ => return None,
                };
                match (relation, bound) {
                    (Relation::Greater | Relation::Unequal, Expr::Number(0))
                    | (Relation::AtLeast, Expr::Number(1)) => from_one.push(index),
                    (Relation::AtLeast, Expr::Number(0)) => {}
                    // The end of the list, or the `i != j` that `a[i] != a[j]` means anyway.
                    (Relation::Less | Relation::AtMost, bound) if !bound.terms().is_empty() => {}
                    (Relation::Unequal, Expr::Index(_)) | (Relation::Less, Expr::Index(1)) => {}
                    _ => return None,
                }
            }
        }
        Some(from_one)
    }
}
