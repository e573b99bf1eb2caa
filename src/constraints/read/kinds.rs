//! Reads rows of several kinds, which their first number tells apart: `[1, l, r]` or `[2, x]`.

use super::reader::Reader;
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Relation, Rule};
use crate::model::path::{Path, Step};

impl Reader<'_> {
    /// Those of these rows that start with `tag`.
    pub fn rows_of_kind(&mut self, rows: &Path, tag: i128) -> Option<Path> {
        let [Step::Each { index, offset: 0, from: 0, .. }] = rows.steps[..] else { return None };
        let step = Step::Each { index, offset: 0, from: 0, kind: Some(tag.try_into().ok()?) };
        let rows = rows.prefix(0).then(step);
        let first = Expr::value(rows.then(Step::At(0)));
        (!self.scope.is_class() && self.is_integer(&first)).then_some(())?;
        self.state(Fact::compare(first, Relation::Equal, Expr::Number(tag)))?;
        Some(rows)
    }

    /// `If queries[i][0] == 2, then 1 <= queries[i][1] <= n`
    pub fn of_one_kind(&mut self) -> Option<()> {
        let is_worded = self.eat("if|when");
        let first = self.expr().and_then(|first| self.place_of(&first))?;
        let (rows, _) = first.parent().filter(|(_, step)| *step == Step::At(0))?;
        let tag = self.expect("==|is").and_then(|()| self.expr()?.constant())?;
        (self.eat(":") || (is_worded && self.eat(",? then?"))).then_some(())?;
        let (kind, start) = (self.rows_of_kind(&rows, tag)?, self.facts.len());
        self.series("and", Self::formula).filter(|_| self.is_done())?;
        for fact in &mut self.facts[start..] {
            let mut own = fact.paths_mut();
            own.retain(|path| path.variable == rows.variable && !path.steps.is_empty());
            (!own.is_empty() && own.iter().all(|path| path.steps[0] == rows.steps[0]))
                .then_some(())?;
            own.into_iter().for_each(|path| path.steps[0] = kind.steps[0]);
        }
        Some(())
    }
}

/// A list whose rows have kinds has no rows but those.
pub fn rule_out_others(rules: &mut Vec<Rule>) {
    let mut lists: Vec<(usize, Option<usize>, Vec<i128>)> = Vec::new();
    for (rule, path) in
        rules.iter().flat_map(|rule| rule.fact.paths().into_iter().map(move |it| (rule, it)))
    {
        let Some(tag) = path.steps.first().and_then(|step| step.kind()) else { continue };
        match lists.iter_mut().find(|(variable, ..)| *variable == path.variable) {
            Some((.., tags)) => tags.push(tag.into()),
            None => lists.push((path.variable, rule.sentence, vec![tag.into()])),
        }
    }
    for (variable, sentence, mut tags) in lists {
        tags.sort_unstable();
        tags.dedup();
        let firsts = Path::whole(variable).each().then(Step::At(0));
        rules.push(Rule { fact: Fact::OneOf(firsts, tags), sentence });
    }
}
