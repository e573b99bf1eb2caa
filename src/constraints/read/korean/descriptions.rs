//! Clauses that say what a parameter is or means. They give the glossary its nouns.

use super::Korean;
use super::phrases::Phrase;
use super::words::{OTHER, contains_any, ends_with_any, starts_with_any};
use spar_values::types::Type;
use std::ops::Range;

const MEANS: &str = "의미 나타내 나타냅니 나타낸 뜻";
const HOLDS: &str = "담은 담긴 담고있 담겨있 들어있 적힌 적혀있 포함되어있 이뤄진 이루어진";
/// After the name of the items' kind.
pub const HELD: &str = "가담겨있 가들어있 가담긴 이담긴 를담은 을담은 로이루어져있 로이루어진 로구성된 로표기 로나타냅니";
/// Nouns that name a quantity, and never a kind of number.
const QUANTITIES: &str = "번호 수 개수 횟수 시간 길이 거리 점수 이름 비용 양 무게 가격 금액 높이";
const INTRODUCES: &str = "주어진다 주어집니다 주어지며 주어지고 들어온다 들어옵니다 들어오며 입력받는다 입력받습니다 \
                          입력된다 입력되며";

impl Korean<'_> {
    /// `정수형 2차원 배열` and `string형` repeat the signature.
    pub(super) fn restated_type(&mut self, subjects: &[Phrase]) -> Option<()> {
        let start = self.at;
        let has_leaf = |wanted: fn(&Type) -> bool| {
            subjects.iter().all(|it| it.place().ty.as_ref().is_some_and(|ty| wanted(ty.leaf())))
        };
        _ = self.eat("두개의 세개의 두 세") || self.eat_all(&["2 3", "개의"]);
        self.eat_all(&["1 2 3", "차원"]);
        let is_text = has_leaf(|ty| *ty == Type::Text) && self.eat("string 문자열 스트링 단어");
        let is_number = has_leaf(|ty| matches!(ty, Type::Int(_))) && self.eat("정수");
        self.eat("형");
        self.eat_all(&["1 2 3", "차원"]);
        let is_list =
            subjects.iter().all(|it| it.place().is_list()) && self.eat("배열 행렬 리스트 수열");
        self.eat(HELD);
        (self.at > start && (is_text || is_number || is_list)).then_some(())
    }

    /// `선수의 이름을 의미`, `몸무게를 담은`, `i번 음식의 수`
    pub(super) fn meaning(&mut self, subjects: &[Phrase]) -> Option<()> {
        let (start, end) = (self.at, self.clause_end());
        let is_part = subjects.iter().all(|it| it.of.is_some() && it.ty.is_some());
        for at in self.starts(start..end).into_iter().skip(1) {
            self.at = at;
            let is_described = !self.has_literal(start..at) && !self.names_parameter(start..at);
            let is_elided =
                is_part && self.sees(",") && self.names_parameter(at + 1..end.min(at + 2));
            let mut noun = start..at;
            let is_told = self.eat(MEANS)
                || is_described && self.is_held(start..at, subjects)
                || is_described && is_elided
                || is_described && is_part && self.is_quantity(&mut noun);
            if !is_told {
                continue;
            }
            let is_plain = self.is_plain(noun.clone()) && !self.is_legend(noun.clone());
            (is_plain && subjects.iter().all(|it| it.root().ty.is_some())).then_some(())?;
            subjects.iter().for_each(|subject| self.describe(subject, noun.clone()));
            return Some(());
        }
        None
    }

    /// That a map holds an exit is a promise, though it reads like a description.
    fn is_held(&mut self, noun: Range<usize>, subjects: &[Phrase]) -> bool {
        let is_made = self.sees("이뤄진 이루어진");
        let is_map = |it: &Phrase| it.ty.as_ref().is_some_and(|ty| *ty.leaf() == Type::Text);
        let text = self.text(noun.clone());
        self.eat(HOLDS)
            && !(is_made && contains_any(&text, "문자 숫자 괄호 기호 모음 자음 공백"))
            && (self.sees("는 배열 문자열 정수 1 2")
                || self.words(noun).len() > 1 && !subjects.iter().any(is_map))
    }

    fn is_quantity(&mut self, noun: &mut Range<usize>) -> bool {
        let found = self.attempt(|korean| {
            korean.expect(QUANTITIES).filter(|()| korean.sees("입니다 이며 이고 이다"))
        });
        noun.end = self.at;
        found.is_some()
    }

    fn describe(&mut self, subject: &Phrase, noun: Range<usize>) {
        self.learn(subject, noun.clone());
        // A list of facts about names has one for each name.
        let owner = self.syllables[noun.start].token.word().and_then(|it| self.parameter(it));
        if let Some(names) = owner.filter(|it| it.ty == Some(Type::List(Box::new(Type::Text)))) {
            self.say(format!("{} is distinct", names.english));
        }
        // The last column that is described ends the row.
        let is_last = !self.holds(self.at..self.end, |token| token.is("["));
        let is_known =
            |place: Phrase| self.glossary.iter().any(|it| it.place.english == place.english);
        if let Some(row) = subject.of.as_ref().filter(|row| is_last && row.of.is_some())
            && subject.english == row.at("1").english
            && is_known(row.at("0"))
            && !is_known(row.at("2"))
        {
            self.say(format!("{}.length == 2", row.english));
            self.interval(row);
        }
    }

    /// `상자의 개수 n과 무게를 담은 배열 w가 주어집니다`
    pub(super) fn introduction(&mut self) -> Option<()> {
        let stop = self.sentence_end();
        let is_verb = |korean: &Self, at| starts_with_any(&korean.text(at..stop), INTRODUCES);
        let verb = self.starts(self.at..stop).into_iter().find(|at| is_verb(self, *at))?;
        let mut introduced = Vec::new();
        while let Some(name) = (self.at..verb).find(|at| self.is_introduced(*at)) {
            let start = std::mem::replace(&mut self.at, name);
            let mut names = self.list_of(|korean| korean.name().filter(|it| it.ty.is_some()))?;
            while self.names_parameter(self.at..self.at + 1) {
                names.push(self.name()?);
            }
            let after = std::mem::replace(&mut self.at, start);
            self.topic = names.clone();
            self.up_to(name, |korean| korean.description(&names))?;
            self.at = after;
            if self.sees("(") {
                self.aside()?;
            }
            introduced.extend(names);
        }
        let rest = self.at..verb;
        let is_plain = self.is_plain(rest.clone()) && !self.has_literal(rest.clone());
        let is_about_them =
            !self.words(rest).iter().skip(1).any(|word| ends_with_any(word, "는 은 도록 게"));
        (is_plain && is_about_them && !introduced.is_empty()).then_some(())?;
        (self.at, self.topic) = (verb, introduced);
        self.expect(INTRODUCES)
    }

    /// A parameter's name, but not as the count in `N개의 줄`.
    fn is_introduced(&self, at: usize) -> bool {
        let after = (at + 1..self.end).find(|at| self.syllables[*at].letter != OTHER);
        let is_bracketed =
            self.holds(at + 1..after.unwrap_or(self.end), |it| it.is("(") || it.is(","));
        let next = after.and_then(|at| self.word_at(at)).unwrap_or_default();
        self.names_parameter(at..at + 1)
            && (is_bracketed || !starts_with_any(&next, "개 줄 번 명 의"))
    }

    /// All that stands before a name: plain words, and then what the grammar reads.
    fn description(&mut self, names: &[Phrase]) -> Option<()> {
        let whole = self.at..self.end;
        // Of a single number, only the last words say more than what it counts.
        let is_single = names.iter().all(|name| matches!(name.ty, Some(Type::Int(_))));
        let last_words = self.starts(whole.clone()).into_iter().rev().nth(3);
        let is_story = is_single && !self.names_parameter(whole.clone());
        let story_end = last_words.filter(|_| is_story).unwrap_or(whole.start);
        let before_name = |korean: &mut Self| {
            korean.eat("인 의 은 는 (");
            korean.is_done().then_some(())
        };
        for start in self.starts(whole.clone()).into_iter().chain([whole.end]) {
            let words = story_end.min(start)..start;
            (self.is_plain(words.clone()) && !self.has_literal(words)).then_some(())?;
            self.at = start;
            if self.is_done() || self.attempt(|it| it.predicates(names, before_name)).is_some() {
                let noun = whole.start
                    + usize::from(self.word_at(whole.start).is_some_and(|it| it.len() == 3));
                names.iter().for_each(|name| self.learn(name, noun.min(whole.end)..whole.end));
                return self.telephone(names, whole);
            }
        }
        None
    }

    /// No statement says that a telephone number is made of digits.
    fn telephone(&mut self, names: &[Phrase], noun: Range<usize>) -> Option<()> {
        let is_number = self.text(noun).contains("전화번호");
        let texts: Vec<Phrase> =
            names.iter().filter(|_| is_number).filter_map(Phrase::texts).collect();
        self.say_of(&texts, |text| Some(format!("{} consists of digits", text.english)))
    }
}
