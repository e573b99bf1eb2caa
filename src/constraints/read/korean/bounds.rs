//! What is said of numbers and lengths: `1 이상 100 이하의 자연수`, `최대 20자`, `0 또는 1`.

use super::Korean;
use super::descriptions::HELD;
use super::phrases::{Phrase, Role};
use crate::read::tokens::Token;
use spar_values::types::Type;

const BOUNDS: [(&str, &str); 9] = [
    ("이상", ">="),
    ("이하 이내 을넘지않 를넘지않 보다크지않", "<="),
    ("미만", "<"),
    ("초과", ">"),
    ("보다크거나같 보다같거나크 보다같거나큰 보다작지않", ">="),
    ("보다작거나같 보다같거나작", "<="),
    ("보다큽니 보다크게 보다크 보다큰", ">"),
    ("보다작게 보다작", "<"),
    ("와같 과같 와동일 과동일", "=="),
];

const KINDS: [(&str, &str); 5] = [
    ("짝수", "is even"),
    ("홀수", "is odd"),
    ("자연수 양의정수 양수", "is positive"),
    ("음이아닌정수", "is nonnegative"),
    ("정수", "is an integer"),
];

/// What the word after a number says that it measures.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Unit {
    Value,
    Things,
    Length,
    Letters,
}

const UNITS: [(&str, Unit); 3] = [
    ("자리 글자 자", Unit::Letters),
    ("개 명 대 편 곡 장 마리 권", Unit::Things),
    ("회 번 원 초 분 점 일 층 kg g cm km", Unit::Value),
];

impl Korean<'_> {
    /// A number, or arithmetic on names and lengths.
    pub(super) fn amount(&mut self) -> Option<String> {
        let (mut parts, mut depth) = (Vec::new(), 0);
        loop {
            while self.sees("( -") {
                depth += i32::from(self.sees("("));
                parts.push(self.plain_token()?);
            }
            let is_number = matches!(self.peek()?, Token::Number(_) | Token::Real(_));
            parts.push(match is_number {
                true => self.plain_token()?,
                false => match &self.surely(|korean| korean.group(&[], false))?[..] {
                    [one] if one.role != Role::Owner => one.english.clone(),
                    _ => return None,
                },
            });
            while depth > 0 && self.sees(")") {
                depth -= 1;
                parts.push(self.plain_token()?);
            }
            if self.sees("+ - * / ^") {
                parts.push(self.plain_token()?);
            } else if !(is_number && self.sees("n m k")) {
                return (depth == 0).then(|| parts.join(" "));
            }
        }
    }

    fn unit(&mut self) -> Unit {
        if self.sees("초과 자연수") {
            Unit::Value
        } else {
            self.pick(&UNITS).unwrap_or(Unit::Value)
        }
    }

    fn of_length(&mut self) -> Unit {
        self.eat("최대길이");
        if self.eat("길이가 길이는 길이 크기가 크기는") {
            Unit::Length
        } else {
            Unit::Value
        }
    }

    /// One bound, or both ends of a range.
    fn bound(&mut self) -> Option<(Vec<(&'static str, String)>, Unit)> {
        let stated = self.of_length();
        let before = self.pick(&[("최대", "<="), ("최소 적어도", ">=")]);
        let (amount, mut unit) = (self.amount()?, self.unit());
        let range = |korean: &mut Self| {
            let is_open = korean.eat("에서 과 와");
            (is_open || korean.eat("부터 ~")).then_some(())?;
            let last = (korean.amount()?, korean.unit());
            (korean.eat("까지 사이") || !is_open).then_some(last)
        };
        let bounds = match self.attempt(range) {
            Some((last, its_unit)) => {
                unit = if its_unit > unit { its_unit } else { unit };
                vec![(">=", amount), ("<=", last)]
            }
            None => vec![(self.pick(&BOUNDS).or(before)?, amount)],
        };
        Some((bounds, if stated > unit { stated } else { unit }))
    }

    /// What a bound in this unit bounds.
    fn measured(subject: &Phrase, unit: Unit) -> Option<String> {
        let measured = match unit {
            Unit::Things if subject.role == Role::Owner => subject.count(),
            _ if subject.role == Role::Owner => None,
            _ if subject.is_length() => Some(subject.clone()),
            Unit::Letters => subject.texts().unwrap_or(subject.clone()).length(),
            Unit::Length => subject.length(),
            Unit::Things if subject.role == Role::Item && subject.is_list() => None,
            Unit::Things => subject.length().or(Some(subject.clone())),
            Unit::Value => Some(subject.clone()),
        };
        measured.map(|it| it.values())
    }

    pub(super) fn bounded(&mut self, subjects: &[Phrase]) -> Option<()> {
        let is_absolute = self.eat("절댓값이 절대값이 절댓값은");
        let (mut bounds, mut unit) = self.bound()?;
        while let Some((more, its_unit)) = self.attempt(|korean| {
            korean.eat("이고 이며 으며 고");
            korean.eat(",");
            korean.bound()
        }) {
            bounds.extend(more);
            unit = if its_unit > unit { its_unit } else { unit };
        }
        let least = self.attempt(|korean| {
            korean.eat("인 의 은 는");
            korean.eat("임의의");
            if korean.eat("음이아닌정수") || korean.eat_all(&["자연수또는", "0"]) {
                return Some(Some("0"));
            }
            let is_positive = korean.eat("자연수 양의정수");
            let is_number = !is_positive && korean.eat_noun("숫자 수");
            if is_number && unit == Unit::Letters {
                korean.numeral(subjects)?;
            }
            let is_named =
                is_positive || is_number || korean.eat("정수 값을가집니 값을가진 값을가지 값");
            is_named.then_some(is_positive.then_some("1"))
        });
        // `3개 이하의 단어가 있으며`, `20자로 이루어져 있다`
        if unit != Unit::Value {
            let verbs = "가있 이있 가들어있 이들어있 로이루어져있 으로이루어져있 로구성되어있";
            _ = self.eat(verbs) || self.eat_all(&["의", "단어 문자열 원소 문자", verbs]);
        }
        self.eat("중일부");
        self.eat(HELD);
        // "0 이상인 자연수" occurs, and then the number counts.
        let has_lower = bounds.iter().any(|(relation, _)| relation.starts_with('>'));
        let least = least.flatten();
        bounds.extend(least.filter(|_| !has_lower).map(|least| (">=", least.to_owned())));
        if is_absolute {
            let [(relation, amount)] = &bounds[..] else { return None };
            let lower =
                relation.strip_prefix('<').map(|rest| if rest.is_empty() { ">" } else { ">=" });
            bounds.push((lower?, format!("- ( {amount} )")));
        }
        // `3개 이하의 자연수` counts the numbers, and says what they are.
        if let (Some(least), Unit::Things) = (least, unit) {
            let lists: Vec<Phrase> = subjects.iter().filter(|it| it.is_list()).cloned().collect();
            self.say_of(&lists, |list| Some(format!("{} >= {least}", list.values())))?;
        }
        bounds.iter().try_for_each(|(relation, amount)| {
            self.say_of(subjects, |it| {
                Some(format!("{} {relation} {amount}", Self::measured(it, unit)?))
            })
        })
    }

    pub(super) fn equal(&mut self, subjects: &[Phrase]) -> Option<()> {
        let unit = self.of_length();
        let measures: Vec<String> =
            subjects.iter().map(|it| Self::measured(it, unit)).collect::<Option<_>>()?;
        self.eat("모두 서로");
        if self.eat("같 동일") {
            return match &measures[..] {
                [one] => self
                    .say(format!("values of {} has same length", one.strip_suffix("[i].length")?)),
                all => self.say(all.join(" == ")),
            };
        }
        // A noun after the subject is more often what the subject means.
        self.peek().filter(|_| self.word_at(self.at).is_none())?;
        let (amount, counted) = (self.amount()?, self.unit());
        let unit = if counted > unit { counted } else { unit };
        let is_whole_list = |it: &Phrase| it.is_list() && unit == Unit::Value;
        let ends = self.is_done() || self.sees("입니다 이며 이고 이다 으로주어 로주어 . (");
        let leads_on = unit != Unit::Value && self.sees("인 의");
        (!subjects.iter().any(is_whole_list) && (ends || leads_on)).then_some(())?;
        // `N개의 정수 A[i]` counts the items, and says nothing of their values.
        let counts_items = unit == Unit::Things && self.sees("의");
        self.say_of(subjects, |it| match it.english.strip_suffix("[i]").filter(|_| counts_items) {
            Some(list) if it.item().is_none() => Some(format!("{list}.length == {amount}")),
            _ => Some(format!("{} == {amount}", Self::measured(it, unit)?)),
        })
    }

    /// `최대 도시 수는 100개`
    pub(super) fn greatest(&mut self) -> Option<()> {
        let subjects = self.expect("최대").and_then(|()| self.surely(Self::subjects))?;
        let (amount, _) = (self.amount()?, self.unit());
        self.say_of(&subjects, |it| it.is_length().then(|| format!("{} <= {amount}", it.english)))?;
        self.closing()
    }

    pub(super) fn choice(&mut self, subjects: &[Phrase]) -> Option<()> {
        let choices = self.list_of(Self::literal).filter(|choices| choices.len() > 1)?.join(" or ");
        self.eat("중하나의값 중하나 의값만가집니 의값을가집니");
        self.say_of(subjects, |subject| Some(format!("{} is {choices}", subject.values())))
    }

    pub(super) fn kind_of_number(&mut self, subjects: &[Phrase]) -> Option<()> {
        let kind = if self.eat_all(&["2", "의거듭제곱수 의거듭제곱 의지수승 의제곱수"])
        {
            let powers: Vec<String> = (0..40).map(|power| (1u64 << power).to_string()).collect();
            format!("is {}", powers.join(" or "))
        } else if self.eat_all(&["0", "또는양의정수 또는자연수"]) {
            "is nonnegative".to_owned()
        } else if self.eat_all(&["int", "범위의정수 범위를넘지않게 범위를넘지않"])
        {
            "fits in a 32 - bit integer".to_owned()
        } else {
            let multiple = |korean: &mut Self| korean.amount().filter(|_| korean.eat("의배수"));
            let multiple = self.attempt(multiple).map(|by| format!("is a multiple of {by}"));
            multiple.or_else(|| self.pick(&KINDS).map(str::to_owned))?
        };
        self.eat(HELD);
        let is_number =
            |it: &Phrase| it.ty.as_ref().is_none_or(|ty| matches!(ty.leaf(), Type::Int(_)));
        // A length is an integer, whatever the reader makes of that.
        let told =
            |it: &&Phrase| it.ty.is_some() || it.of.is_none() || !kind.ends_with("an integer");
        let subjects: Vec<Phrase> = subjects.iter().filter(told).cloned().collect();
        self.say_of(&subjects, |it| is_number(it).then(|| format!("{} {kind}", it.values())))
    }
}
