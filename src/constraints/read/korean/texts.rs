//! What is said of texts: `알파벳 소문자로만 이루어져 있`, `0으로 시작하지 않`, `"HH:MM" 형식`.

use super::Korean;
use super::phrases::Phrase;
use spar_values::types::Type;

const CLASSES: [(&str, &str); 10] = [
    ("대소문자", "letters"),
    ("소문자알파벳 소문자", "lowercase letters"),
    ("대문자알파벳 대문자", "uppercase letters"),
    ("알파벳 영문자", "letters"),
    ("숫자", "digits"),
    ("공백문자 공백", "spaces"),
    ("소괄호", "'(' , ')'"),
    ("중괄호", "'{' , '}'"),
    ("대괄호", "'[' , ']'"),
    ("문자", ""),
];
const MADE_OF: &str = "이루어져있 이루어진 이루어집니 이루어지 이뤄져있 이뤄진 구성되어있 구성되었 구성된 구성됩니 구성되 표기";

impl Korean<'_> {
    /// `0부터 9까지 숫자`, `A에서 Z`
    fn letter_range(&mut self) -> Option<String> {
        let end = |korean: &mut Self| {
            let letter =
                korean.peek()?.word().filter(|word| word.len() == 1).map(|it| format!("'{it}'"));
            letter.inspect(|_| korean.at += 1).or_else(|| korean.literal())
        };
        let first = end(self).filter(|_| self.eat("부터 에서 ~"))?;
        let last = end(self)?;
        self.eat("까지의 까지 사이의");
        self.eat("숫자");
        Some(format!("{first} to {last}"))
    }

    /// `알파벳 소문자`, `알파벳 대문자 'A'`
    fn letters(&mut self) -> Option<String> {
        _ = self.sees("영문자") || self.eat("영문알파벳 영어알파벳 영문 영어");
        _ = self.sees("알파벳소 알파벳대") && self.eat("알파벳");
        let class = self.pick(&CLASSES);
        self.eat("들");
        let bracketed = |korean: &mut Self| {
            korean.eat("(").then(|| korean.literal().filter(|_| korean.eat(")")))?
        };
        (self.attempt(Self::letter_range).or_else(|| self.literal()))
            .or_else(|| self.attempt(bracketed))
            .or(class.filter(|class| !class.is_empty()).map(str::to_owned))
    }

    pub(super) fn alphabet(&mut self, subjects: &[Phrase]) -> Option<()> {
        // `숫자가 없는 영문자` says no more than its last word.
        let absent = self.attempt(|korean| {
            korean.list_of(|korean| korean.expect("공백 숫자 특수문자"))?;
            korean.expect("등이없는 이없는 가없는")
        });
        let letters = self.list_of(Self::letters)?.join(" , ");
        (absent.is_none() || letters.ends_with("letters") && !letters.contains(','))
            .then_some(())?;
        let is_letter = subjects.iter().all(|subject| subject.ty == Some(Type::Char));
        let is_said = self.eat_all(&["으로만 로만 만으로 으로 로", MADE_OF])
            || self.eat_all(&[
                "이외에 이외의 외에 외의",
                "문자는주어지지않 문자는없 다른문자는주어지지않",
            ])
            || self.eat("가사용 만사용 가섞여있")
            || is_letter;
        is_said.then_some(())?;
        self.say_of(subjects, |it| Some(format!("{} consists of {letters}", it.place().english)))
    }

    /// A text that is called a number holds digits, and does not start with a zero.
    pub(super) fn numeral(&mut self, subjects: &[Phrase]) -> Option<()> {
        self.say_of(subjects, |subject| {
            let text = subject.texts()?.english;
            Some(format!("{text} consists of digits ; {text}[0] != '0'"))
        })
    }

    pub(super) fn text_form(&mut self, subjects: &[Phrase]) -> Option<()> {
        let unquoted = self.eat_all(&["HH", ":", "MM"]).then(|| "\"HH:MM\"".to_owned());
        let wanted = unquoted.or_else(|| self.literal())?;
        if self.eat("의형식 의형태 형식 형태") {
            return self.say_of(subjects, |it| {
                Some(format!("{} is in the format {wanted}", it.texts()?.english))
            });
        }
        if wanted.trim_matches('"') == "0" && self.eat("으로시작하지않") {
            return self.say_of(subjects, |it| Some(format!("{}[0] != '0'", it.english)));
        }
        self.expect("이 가")?;
        self.eat("최소 적어도");
        self.eat_all(&["하나이상 한개이상", "포함되어있 있 존재"]).then_some(())?;
        self.say_of(subjects, |it| Some(format!("{} contains at least one {wanted}", it.english)))
    }
}
