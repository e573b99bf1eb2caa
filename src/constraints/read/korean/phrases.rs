//! Noun phrases: `nums`, `nums의 길이`, `a, b의 각 원소`.

use super::Korean;
use crate::constraints::model::path::item_type;
use crate::constraints::read::tokens::{Token, is_hangul};
use crate::model::types::Type;

#[derive(Clone)]
pub struct Phrase {
    pub english: String,
    /// `None` for a number that is not a place in the input.
    pub ty: Option<Type>,
    /// It was called "the items of" a list, so a bound on it is meant for the innermost ones.
    is_item: bool,
}

impl Phrase {
    pub fn item(&self) -> Option<Phrase> {
        let index = ["i", "j", "r"].get(self.english.matches('[').count())?;
        let ty = item_type(self.ty.as_ref()?)?.clone();
        Some(Phrase { english: format!("{}[{index}]", self.english), ty: Some(ty), is_item: true })
    }

    pub fn length(&self) -> Option<Phrase> {
        item_type(self.ty.as_ref()?)?;
        Some(Phrase { english: format!("{}.length", self.english), ty: None, is_item: false })
    }

    /// What a bound on this phrase bounds.
    pub fn values(&self) -> String {
        match self.item() {
            Some(item) if self.is_item && self.ty != Some(Type::Text) => item.values(),
            _ => self.english.clone(),
        }
    }
}

impl Korean<'_> {
    /// Phrases and the particle that makes them a subject.
    pub(super) fn subjects(&mut self) -> Option<Vec<Phrase>> {
        let phrases = self.attempt(Self::phrases).or_else(|| {
            // What stands before the name describes it: `갈색 격자의 수 brown은`.
            let start = self.at;
            while self.peek()?.word().is_some_and(|word| word.starts_with(is_hangul)) {
                self.at += 1;
            }
            let is_condition = |token: &Token| {
                ["면", "때", "우", "는", "은", "모", "두", "외"].iter().any(|word| token.is(word))
            };
            let describes =
                self.at > start && !self.tokens[start..self.at].iter().any(is_condition);
            describes.then(|| self.phrases())?
        })?;
        self.expect("에는 에서 은 는 이 가 :")?;
        self.eat("각각 모두 항상");
        Some(phrases)
    }

    pub(super) fn phrases(&mut self) -> Option<Vec<Phrase>> {
        let mut all = self.group()?;
        while let Some(more) =
            self.attempt(|korean| korean.expect(", 와 과").and_then(|()| korean.group()))
        {
            all.extend(more);
        }
        Some(all)
    }

    /// Names, and the attributes that they share.
    fn group(&mut self) -> Option<Vec<Phrase>> {
        let is_text = self.eat("문자열");
        self.eat("배열 행렬 정수 자연수 숫자");
        let mut names = vec![self.name().or_else(|| is_text.then(|| self.only_text())?)?];
        let has_items = |phrase: &Phrase| phrase.item().is_some();
        while let Some(name) = self.attempt(|korean| {
            korean.expect(", 와 과")?;
            korean.name().filter(|name| has_items(name) == has_items(&names[0]))
        }) {
            names.push(name);
        }
        while let Some(attributes) = self.attempt(|korean| korean.attribute(&names)) {
            names = attributes;
        }
        Some(names)
    }

    /// `문자열` without a name, where just one parameter is a text.
    fn only_text(&self) -> Option<Phrase> {
        let [text] = &self.scope.parameters_where(|ty| *ty.leaf() == Type::Text)[..] else {
            return None;
        };
        let variable = &self.scope.variables[text.variable];
        let mut phrase = Phrase {
            english: variable.name.clone(),
            ty: Some(variable.ty.clone()),
            is_item: false,
        };
        while phrase.ty != Some(Type::Text) {
            phrase = phrase.item()?;
        }
        Some(phrase)
    }

    pub(super) fn name(&mut self) -> Option<Phrase> {
        let name = self.peek()?.word().filter(|word| !word.starts_with(is_hangul))?.to_owned();
        let ty = self.scope.parameter(&name).map(|path| self.scope.ty(&path).clone());
        let mut phrase = Phrase { english: name, ty, is_item: false };
        self.at += 1;
        while self.eat("[") {
            phrase.english += "[";
            while !self.eat("]") {
                phrase.english += &format!(" {}", self.plain_token()?);
            }
            phrase.english += "]";
            phrase.ty = phrase.ty.as_ref().and_then(item_type).cloned();
        }
        Some(phrase)
    }

    fn attribute(&mut self, owners: &[Phrase]) -> Option<Vec<Phrase>> {
        self.expect("의")?;
        self.eat("각 모든");
        let each = |derive: &dyn Fn(&Phrase) -> Option<Phrase>| {
            owners.iter().map(derive).collect::<Option<Vec<_>>>()
        };
        let row_length = |table: &Phrase| table.item()?.length();
        if self.eat("행과열의길이 행과열의크기") {
            Some([each(&Phrase::length)?, each(&row_length)?].concat())
        } else if self.eat("길이 자릿수 원소의개수 원소개수 행의개수") {
            each(&Phrase::length)
        } else if self.eat("합") {
            let sum = |owner: &Phrase| Phrase {
                english: format!("sum({})", owner.values()),
                ty: None,
                is_item: false,
            };
            each(&|owner| Some(sum(owner)))
        } else if self.eat("열의개수") {
            each(&row_length)
        } else if self.eat("크기") {
            each(&|owner| owner.length().or(Some(owner.clone())))
        } else if self.eat("원소들 원소 숫자 수 행 가격 점수 단어 문자열") {
            each(&Phrase::item)
        } else {
            self.expect("범위 값")?;
            each(&|owner| {
                owner.item().filter(|_| owner.ty != Some(Type::Text)).or(Some(owner.clone()))
            })
        }
    }
}
