//! Sentences as clauses: a subject, what is said of it, and the ending that joins the next.

use super::Korean;
use super::phrases::{Phrase, Role};
use super::words::{ends_with_any, starts_with_any};
use crate::read::tokens::Token;
use spar_values::types::Type;
use spar_values::words::chains;

const OPENERS: &str = "단 또한 그리고 즉 이때 여기서 주의 참고로 항상";
/// Verbs that only say that the input is so.
const GIVEN: &str = "주어 들어 입력";
const ENDINGS: &str = "입니다 습니다 합니다 됩니다 집니다 옵니다 니다 이다 한다 된다 진다 온다 는다 이며 으며 하며 \
                       되며 지며 오며 이고 하고 되고 지고 오고 며 고 다";
const CAUSES: &str = "이므로 으므로 하므로 되므로 지므로 므로";
const COMPARISONS: &str = "< <= == != >= >";

type Predicate<'a> = fn(&mut Korean<'a>, &[Phrase]) -> Option<()>;

impl<'a> Korean<'a> {
    pub(super) fn sentences(&mut self) -> Option<()> {
        let mut subjects = Vec::new();
        while !self.is_done() {
            if self.eat(".") {
                subjects.clear();
                continue;
            }
            let opens =
                self.word_at(self.at).is_some_and(|word| OPENERS.split(' ').any(|it| it == word));
            _ = opens && self.eat(OPENERS) && self.eat(", :");
            self.eat_all(&["임의의 모든", "i", "에대해 에대하여"]);
            self.eat(",");
            let readings =
                [Self::distinct_by_index, Self::of_graph, Self::introduction, Self::remark];
            (self.attempt(Self::aside).or_else(|| self.attempt(Self::greatest)))
                .or_else(|| {
                    self.attempt(|korean| korean.formula(&[]).and_then(|()| korean.closing()))
                })
                .or_else(|| self.attempt(|korean| korean.clause(&mut subjects)))
                .or_else(|| readings.into_iter().find_map(|read| self.attempt(read)))?;
            self.eat(",");
        }
        Some(())
    }

    /// `(1 ≤ N ≤ 100, N은 정수)`, read as sentences of its own.
    pub(super) fn aside(&mut self) -> Option<()> {
        self.expect("(")?;
        let mut depth = 1;
        let close = (self.at..self.end).find(|at| {
            let token = &self.syllables[*at].token;
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            depth == 0
        })?;
        let (said, topic) = (self.said.len(), self.topic.clone());
        let read = self.up_to(close, |korean| {
            let of_topic = |korean: &mut Self| {
                korean.predicates(&topic, Self::closing).map(|()| _ = korean.eat("."))
            };
            korean.attempt(Self::sentences).or_else(|| korean.attempt(of_topic))
        });
        self.topic = topic;
        read.filter(|()| self.said.len() > said && self.eat(")"))
    }

    fn clause(&mut self, subjects: &mut Vec<Phrase>) -> Option<()> {
        let is_unsaid = subjects.is_empty() && self.at == 0 && self.sees("알파벳 길이는");
        if self.eat("이는 이것은 이둘은")
            || is_unsaid && self.attempt(Self::subjects).inspect(|_| self.at = 0).is_none()
        {
            *subjects = self.topic.clone();
            return self.predicates(subjects, Self::closing);
        }
        let of_parts =
            |korean: &mut Self| korean.distinct(subjects).and_then(|()| korean.closing());
        let is_of_text = subjects.first().is_some_and(|it| it.ty == Some(Type::Text));
        (is_of_text.then(|| self.attempt(of_parts)).flatten())
            .or_else(|| self.attempt(|korean| korean.with_subject(subjects)))
            .or_else(|| self.attempt(|korean| korean.predicates(subjects, Self::closing)))
            .or_else(|| self.no_repeats())
    }

    fn with_subject(&mut self, subjects: &mut Vec<Phrase>) -> Option<()> {
        // In `a는 답이 0이 되도록 주어집니다`, the first subject only says what is chosen so.
        self.attempt(|korean| {
            let at = korean.subjects().map(|_| korean.at)?;
            korean.result().map(|_| korean.at = at)
        });
        let named = self.subjects()?;
        let is_topic = ends_with_any(&self.text(self.at - 1..self.at), "은 는");
        let outer = std::mem::replace(&mut self.topic, named.clone());
        // In `a가 1이고 b가 2이면`, the first clause is part of the condition.
        let is_condition = |word: &String| word.ends_with('면') || starts_with_any(word, "경우 때");
        let read = self.predicates(&named, Self::closing).filter(|()| {
            is_topic || !self.words(self.at..self.sentence_end()).iter().any(is_condition)
        });
        match read {
            Some(()) => *subjects = named,
            None => self.topic = outer,
        }
        read
    }

    /// One predicate, or several that lead up to a noun, and then `end`.
    pub(super) fn predicates(
        &mut self,
        subjects: &[Phrase],
        end: fn(&mut Self) -> Option<()>,
    ) -> Option<()> {
        subjects.first()?;
        // After a bound, as in `5 이하의 점수를 받은 사람`, a meaning would not be the subject's.
        self.chained(subjects, end, &[Self::meaning])
    }

    fn chained(
        &mut self,
        subjects: &[Phrase],
        end: fn(&mut Self) -> Option<()>,
        first: &[Predicate<'a>],
    ) -> Option<()> {
        self.eat("항상 모두 반드시");
        let of_anything: [Predicate<'a>; 3] = [Self::bounded, Self::alphabet, Self::distinct];
        let of_places: [Predicate<'a>; 10] = [
            Self::choice,
            Self::kind_of_number,
            Self::ordered,
            Self::text_form,
            Self::columns,
            Self::shaped,
            Self::members,
            Self::restated_type,
            Self::equal,
            Self::formula,
        ];
        let are_places = subjects.iter().all(|subject| subject.role != Role::Owner);
        let of_places = of_places.iter().chain(first).filter(|_| are_places);
        of_anything.iter().chain(of_places).find_map(|read| {
            self.attempt(|korean| {
                read(korean, subjects)?;
                korean.attempt(end).or_else(|| {
                    let is_stem = ends_with_any(
                        &korean.text(korean.at - 1..korean.at),
                        "같 작 있 않 없 내 미",
                    );
                    _ = is_stem && korean.eat("은 는 하는") || korean.eat("인 의 가 이");
                    korean.chained(subjects, end, &[])
                })
            })
        })
    }

    /// The end of a clause that states something of every input.
    pub(super) fn closing(&mut self) -> Option<()> {
        self.attempt(Self::aside);
        let only = ["인경우만 는경우만 인입력만 는입력만 이되도록 가되도록 도록"];
        let is_given = self.attempt(|korean| {
            _ = korean.eat_all(&only) && korean.eat("입력으로 입력이");
            korean.eat("상태로 형태로 으로 로 가 이");
            korean
                .expect(GIVEN)
                .or_else(|| korean.expect("되어 져").and_then(|()| korean.expect(GIVEN)))
        });
        let is_denied =
            self.eat_all(&["가아닌경우는 이아닌경우는", "입력으로주어지지않 주어지지않 없"]);
        if self.eat(CAUSES) {
            // What follows from a clause adds nothing to it.
            let end = self.sentence_end();
            return (!self.has_literal(self.at..end)).then(|| self.at = end);
        }
        let is_bare = is_given.is_none() && !is_denied && (self.is_done() || self.sees(". , ("));
        (is_bare || self.eat(ENDINGS) || self.is_listed()).then_some(())
    }

    /// `2차원 배열로, ...`
    fn is_listed(&mut self) -> bool {
        let before = self.text(self.at.saturating_sub(2)..self.at);
        ends_with_any(&before, "배열 자열 정수")
            && self.eat("로")
            && !self.sees("이루 이뤄 구성 만")
    }

    /// `1 ≤ k ≤ nums의 길이 ≤ 100`, up to the comma before another kind of clause.
    fn formula(&mut self, _: &[Phrase]) -> Option<()> {
        self.eat("범위는");
        self.eat(":");
        let (mut english, mut compares, mut before_comma) = (String::new(), false, None);
        while !self.is_done() && !self.sees(".") || self.is_member_access() {
            let follows_value =
                english.ends_with(|it: char| it.is_alphanumeric() || "])".contains(it));
            if self.sees("(") && follows_value && compares && !self.follows_function() {
                break;
            } else if self.sees(",") && compares {
                before_comma = Some((self.at, english.clone(), self.said.len()));
            }
            let phrases = if follows_value { None } else { self.surely(Self::phrases) };
            let part = match phrases {
                Some(phrases) if phrases.iter().any(|it| it.role == Role::Owner) => return None,
                Some(phrases) => {
                    phrases.iter().map(Phrase::operand).collect::<Vec<_>>().join(" , ")
                }
                None => match self.plain_token() {
                    Some(token) => token,
                    None => break,
                },
            };
            compares |= COMPARISONS.split(' ').any(|mark| mark == part);
            english = format!("{english} {part}");
        }
        self.eat("을만족 를만족");
        let is_whole = self.is_done() || self.sees(". (") || self.sees(ENDINGS);
        if let Some((comma, shorter, said)) = before_comma.filter(|_| !is_whole) {
            (self.at, english) = (comma, shorter);
            self.said.truncate(said);
        }
        compares.then(|| self.said.extend(chains(&english)))
    }

    fn is_member_access(&self) -> bool {
        self.sees(".") && self.syllables.get(self.at + 1).is_some_and(|it| it.token.is("length"))
    }

    fn follows_function(&self) -> bool {
        matches!(&self.syllables[self.at - 1].token, Token::Word(word) if word.len() == 3 && word.is_ascii())
    }

    /// `인덱스 i, j에 대해 i ≠ j이면 arr[i] ≠ arr[j]입니다`
    fn distinct_by_index(&mut self) -> Option<()> {
        self.eat("인덱스 정수");
        self.eat_all(&["i", ",", "j", "에대해", "i", "!=", "j", "이면"]).then_some(())?;
        self.formula(&[]).filter(|()| self.said.last().is_some_and(|it| it.contains("!=")))?;
        self.closing()
    }
}
