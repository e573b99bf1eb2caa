//! Noun phrases: `nums`, `nums의 길이`, `a, b의 각 원소`, `갈색 격자의 수 brown`.

use super::Korean;
use super::words::ends_with_any;
use crate::model::expr::Measure;
use crate::model::path::{Step, item_type};
use crate::read::tokens::is_hangul;
use spar_values::types::Type;

const CONTAINED: &str =
    "의 에들어있는 에담긴 에담겨있는 에있는 에저장된 에포함된 을이루고있는 를이루고있는";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Named,
    /// It was called "the items of" a list, so a bound on it is meant for the innermost ones.
    Item,
    /// Whom the items belong to: the people, of a list of their weights. They can only be counted.
    Owner,
}

#[derive(Clone)]
pub struct Phrase {
    pub english: String,
    /// `None` for a number that is not a place in the input.
    pub ty: Option<Type>,
    pub role: Role,
    /// What it is an item or the length of.
    pub of: Option<Box<Phrase>>,
}

impl Phrase {
    pub fn new(english: String, ty: Option<Type>) -> Phrase {
        Phrase { english, ty, role: Role::Named, of: None }
    }

    fn part(&self, english: String, ty: Option<Type>) -> Phrase {
        Phrase { of: Some(Box::new(self.clone())), ..Phrase::new(english, ty) }
    }

    pub fn at(&self, index: &str) -> Phrase {
        self.part(
            format!("{}[{index}]", self.english),
            self.ty.as_ref().and_then(item_type).cloned(),
        )
    }

    pub fn item(&self) -> Option<Phrase> {
        let item = self.at(["i", "j", "r"].get(self.english.matches('[').count())?);
        item.ty.is_some().then_some(Phrase { role: Role::Item, ..item })
    }

    pub fn length(&self) -> Option<Phrase> {
        item_type(self.ty.as_ref()?)?;
        Some(self.part(format!("{}.length", self.english), None))
    }

    /// How many of these items there are.
    pub fn count(&self) -> Option<Phrase> {
        self.of.as_ref().filter(|_| self.role != Role::Named)?.length()
    }

    pub fn root(&self) -> Phrase {
        self.of.as_ref().map_or(self.clone(), |whole| whole.root())
    }

    /// The place itself, where this is its length.
    pub fn place(&self) -> &Phrase {
        self.of.as_deref().filter(|_| self.ty.is_none()).unwrap_or(self)
    }

    pub fn texts(&self) -> Option<Phrase> {
        if self.ty == Some(Type::Text) { Some(self.clone()) } else { self.item()?.texts() }
    }

    pub fn is_length(&self) -> bool {
        self.english.ends_with(".length")
    }

    pub fn is_list(&self) -> bool {
        matches!(self.ty, Some(Type::List(_)))
    }

    /// In a formula a bare list stays itself, as in `sum(a)` or `a.length`.
    pub fn operand(&self) -> String {
        if self.role == Role::Item { self.values() } else { self.english.clone() }
    }

    /// What a bound on this phrase bounds.
    pub fn values(&self) -> String {
        self.item().filter(|_| self.is_list()).map_or(self.english.clone(), |item| item.values())
    }
}

impl Korean<'_> {
    /// Phrases and the particle that makes them a subject.
    pub(super) fn subjects(&mut self) -> Option<Vec<Phrase>> {
        let readings = [Self::phrases, Self::of_table, Self::labelled, Self::only_values];
        let marked = |korean: &mut Self, read: fn(&mut Self) -> Option<Vec<Phrase>>| {
            read(korean).filter(|_| korean.eat("에는 에서는 에서 에 은 는 이 가 :"))
        };
        let phrases = readings.into_iter().find_map(|read| self.attempt(|it| marked(it, read)))?;
        self.eat("각각 모두 항상 반드시");
        Some(phrases)
    }

    /// What stands before a name describes it: `갈색 격자의 수 brown`, `땅(land)`.
    fn labelled(&mut self) -> Option<Vec<Phrase>> {
        let start = self.at;
        while let Some(word) = self.word_at(self.at) {
            let is_verb = ends_with_any(&word, "하는 있는 되는 지는 내는 없는 받은 담은");
            (is_verb || !ends_with_any(&word, "면 때 경우 경우에 는 은 모두 외 외의 제외한 며"))
                .then_some(())?;
            self.at = self.word_end(self.at);
        }
        let label = start..self.at;
        let is_bracketed = self.eat("(");
        self.peek()?.word().filter(|_| !label.is_empty())?;
        let phrases = self.phrases().filter(|_| !is_bracketed || self.eat(")"))?;
        (!is_bracketed || phrases.iter().all(|it| it.root().ty.is_some())).then_some(())?;
        // One number of things, in `작업의 개수(a, b의 길이)`.
        if is_bracketed && phrases.len() > 1 && phrases.iter().all(Phrase::is_length) {
            let lengths: Vec<&str> = phrases.iter().map(|it| it.english.as_str()).collect();
            self.say(format!("1 <= {}", lengths.join(" == ")));
        }
        phrases.iter().filter(|it| it.of.is_none()).for_each(|it| self.learn(it, label.clone()));
        Some(self.with_attributes(phrases))
    }

    /// `행의 개수`, of the only table.
    fn of_table(&mut self) -> Option<Vec<Phrase>> {
        let table = self.only_table().filter(|_| self.sees("행 열"))?;
        let phrases = self.attribute(&[table])?;
        Some(self.with_attributes(phrases))
    }

    pub(super) fn only_table(&self) -> Option<Phrase> {
        let is_table = |ty: &Type| item_type(ty).and_then(item_type).is_some();
        let [table] = &self.scope.parameters_where(is_table)[..] else { return None };
        self.parameter(&self.scope.variables[table.variable].name)
    }

    pub(super) fn phrases(&mut self) -> Option<Vec<Phrase>> {
        let mut all = self.group(&[], true)?;
        while let Some(more) =
            self.attempt(|korean| korean.expect(", 와 과").and_then(|()| korean.group(&all, true)))
        {
            all.extend(more);
        }
        Some(all)
    }

    /// Names, and the attributes that they share.
    pub(super) fn group(&mut self, taken: &[Phrase], may_be_many: bool) -> Option<Vec<Phrase>> {
        let named = |korean: &mut Self| {
            korean.eat("각각의 각 모든");
            korean.eat("문자열 배열 행렬 정수 자연수 숫자");
            let mut names = vec![korean.name()?];
            let has_items = |phrase: &Phrase| phrase.item().is_some();
            while let Some(name) = korean.attempt(|korean| {
                korean.expect(", 와 과").filter(|()| may_be_many)?;
                korean.name().filter(|name| has_items(name) == has_items(&names[0]))
            }) {
                names.push(name);
            }
            korean.eat_noun("배열 문자열 매개변수");
            Some(names)
        };
        let names = self.attempt(Self::result).or_else(|| self.attempt(named));
        let names = names.or_else(|| self.attempt(|korean| korean.noun(taken)))?;
        Some(self.with_attributes(names))
    }

    fn with_attributes(&mut self, mut phrases: Vec<Phrase>) -> Vec<Phrase> {
        while let Some(attributes) = self.attempt(|korean| korean.attribute(&phrases)) {
            phrases = attributes;
        }
        if let [length] = &phrases[..]
            && length.is_length()
        {
            self.attempt(|korean| korean.letter_for(length));
        }
        self.attempt(Self::aside);
        phrases
    }

    /// `길이(N)`, `길이 ( = n)`, `행의 개수 N`
    fn letter_for(&mut self, length: &Phrase) -> Option<()> {
        let is_bracketed = self.eat("(");
        _ = is_bracketed && self.eat("==");
        let letter = self.name().filter(|it| it.english.len() == 1)?.english;
        let is_new = self.parameter(&letter).is_none() && self.sees(": 은 는 이 가");
        (if is_bracketed { self.eat(")") } else { is_new }).then_some(())?;
        self.say(format!("{letter} == {}", length.english))
    }

    pub(super) fn result(&mut self) -> Option<Vec<Phrase>> {
        let returned = self.eat_all(&["return 리턴 반환", "하는배열 하는문자열 하는값 값"]);
        (returned || self.eat_noun("정답 답")).then_some(())?;
        let ty = self.scope.ty(&self.scope.result()?).clone();
        Some(vec![Phrase::new("result".to_owned(), Some(ty))])
    }

    pub(super) fn parameter(&self, name: &str) -> Option<Phrase> {
        let Some(path) = self.scope.parameter(name) else {
            // A layout keeps the numbers of a repeated line as the columns of one table.
            let meaning = self.scope.meaning(name, 0)?;
            let path = &meaning.term().filter(|term| term.measure == Measure::Value)?.path;
            let [_, Step::At(column)] = path.steps[..] else { return None };
            let table = self.parameter(&self.scope.variables[path.variable].name)?;
            return Some(table.item()?.at(&column.to_string()));
        };
        Some(Phrase::new(name.to_owned(), Some(self.scope.ty(&path).clone())))
    }

    pub(super) fn name(&mut self) -> Option<Phrase> {
        let name = self.peek()?.word().filter(|word| !word.starts_with(is_hangul))?.to_owned();
        let column =
            || self.glossary.iter().find(|it| it.words == [&*name]).map(|it| it.place.clone());
        let mut phrase = self.parameter(&name).or_else(column).unwrap_or(Phrase::new(name, None));
        self.at += 1;
        while self.eat("[") {
            let mut index = Vec::new();
            while !self.eat("]") {
                index.push(self.plain_token()?);
            }
            phrase = phrase.at(&index.join(" "));
        }
        Some(phrase)
    }

    fn attribute(&mut self, owners: &[Phrase]) -> Option<Vec<Phrase>> {
        let is_joined = self.eat(CONTAINED);
        let is_each = self.eat("각 모든");
        let each = |derive: &dyn Fn(&Phrase) -> Option<Phrase>| {
            owners.iter().map(derive).collect::<Option<Vec<_>>>()
        };
        let row_length = |table: &Phrase| table.item()?.length();
        let whole = |function: &str, list: &Phrase| {
            let list = if function == "sum" { list.values() } else { list.root().english };
            Some(Phrase::new(format!("{function}({list})"), None))
        };
        if !is_each && owners[0].count().is_some() && self.eat_noun("개수 갯수 대수 수") {
            each(&Phrase::count)
        } else if owners.iter().any(|owner| owner.role == Role::Owner) {
            None
        } else if self.eat_noun("행과열의길이 행과열의크기") {
            Some([each(&Phrase::length)?, each(&row_length)?].concat())
        } else if self.eat_noun("길이 자릿수 원소의개수 원소개수 행의개수 행의수 세로길이 세로크기")
        {
            each(&Phrase::length)
        } else if self.eat_noun("높이") {
            self.triangle(owners);
            each(&|table| row_length(table).and(table.length()))
        } else if self.eat_noun("열의개수 열의수 가로길이 가로크기") {
            each(&row_length)
        } else if is_joined && self.eat_noun("합 총합") {
            each(&|owner| whole("sum", owner))
        } else if self.eat_all(&["중", "최댓값 최대값"]) {
            each(&|owner| whole("max", owner).filter(|_| owner.english.matches('[').count() < 2))
        } else if self.eat_noun("크기") {
            each(&|owner| owner.length().or(Some(owner.clone())))
        } else if self.eat_noun("원소 행")
            || is_joined && self.eat_noun("숫자 수 칸 가격 점수 단어")
        {
            each(&Phrase::item)
        } else if is_joined && self.eat_noun("문자열") {
            each(&|owner| owner.texts().filter(|_| owner.is_list()).or(owner.item()))
        } else if is_joined && self.eat_noun("정보") {
            Some(owners.to_vec())
        } else {
            (is_joined && self.eat_noun("범위 값")).then_some(())?;
            each(&|owner| owner.item().filter(|_| owner.is_list()).or(Some(owner.clone())))
        }
    }
}
