//! Clauses that rule no input out. Each kind is known by its verb, which comes last.
//!
//! To drop a real constraint gives false verdicts, so each kind has words that spoil it.

use super::Korean;
use super::words::{contains_any, ends_with_any};
use crate::layout::is_layout;
use crate::read::tokens::Token;
use std::ops::Range;

/// The syllables of endings, and of the light verbs before them.
const ENDING: &str = "니다며고므로으지만합하한입이됩되된습는요세주해시오";
const TASKS: &str = "return 리턴 반환 출력 return하면 리턴하면 반환하면 return해야 담으면";
const CONVENTIONS: &str = "의미 나타내 나타냅 나타낸 뜻 표기 같이표현 간주 취급 정의 무시 로봅 구별 구분하지않 \
                           구분을하지않 구별하지않 정해져있지않";
const ADVICE: &str = "셔도 고려가필요 권장 권장하지않 유의 주의";
const POSSIBLE: &str =
    "있을 없을 같을 다를 나올 주어질 않을 클 커질 많아질 중복될 일 넘칠 넘어갈 넘을 존재할";
/// With these, "one can" promises that the input lets one.
const PROMISING: &str = "항상 언제나 반드시 모든 임의 어느 어떤 어디 서로 까지 도달 도착 만들 방문 탈출 해결 연결 구할 \
                         찾을 나눌 표현 등장 입력 주어 존재 포함 보장 최대 최소 이상 이하";

fn has_verb(text: &str, verbs: &str) -> bool {
    let stem = |text: &str| text.trim_end_matches(|it| ENDING.contains(it)).to_owned();
    let text = stem(text);
    verbs.split(' ').any(|verb| text.ends_with(&stem(verb)))
}

impl Korean<'_> {
    pub(super) fn remark(&mut self) -> Option<()> {
        let (clause, sentence) = (self.at..self.clause_end(), self.at..self.sentence_end());
        if self.is_task(sentence.clone()) {
            self.topic = vec![super::Phrase::new("result".to_owned(), None)];
            self.at = sentence.end;
            return Some(());
        }
        let text = self.text(clause.clone());
        let last_word = self.starts(clause.clone()).pop()?;
        let is_plain = self.is_plain(clause.start..last_word);
        let is_convention =
            has_verb(&text, CONVENTIONS) && is_plain && !self.is_legend(clause.clone());
        // `클수록 먼저입니다`
        let is_scale = text.contains("수록") && is_plain && !self.names_parameter(clause.clone());
        let is_remark = is_convention
            || is_scale && has_verb(&text, "높 낮 먼저")
            || has_verb(&text, ADVICE) && !contains_any(&text, "주어 가정")
            || self.lays_out(clause.clone())
            || self.is_allowance(clause.clone())
            || self.is_story(clause.clone());
        is_remark.then(|| self.at = clause.end)
    }

    /// `각 테스트 케이스는 한 줄로 이루어져 있다`, which a layout says too.
    fn lays_out(&self, clause: Range<usize>) -> bool {
        let text = self.text(clause.clone());
        let forms = "줄로이루어져있 케이스로이루어져있 공백으로구분되어있 공백으로구분되어져있 다음과같이주어진 아래와같이주어진";
        is_layout(&self.scope.shape)
            && has_verb(&text, forms)
            && self.is_plain(clause.clone())
            && !self.has_literal(clause)
    }

    /// What to return.
    fn is_task(&self, sentence: Range<usize>) -> bool {
        let text = self.text(sentence.clone());
        let is_of_result = self.topic.first().is_some_and(|it| it.english == "result");
        let is_duty = is_of_result && text.ends_with("야합니다") && !self.names_parameter(sentence);
        let goes_on =
            "이며 으며 하며 이고 주어집 주어지며 주어지고 주어지므 항상 보장 유일 존재하므 뿐";
        let is_wish = text.contains("return") && text.ends_with("세요");
        (has_verb(&text, TASKS) || is_duty || is_wish) && !contains_any(&text, goes_on)
    }

    /// That a value marks the start says too that there is just one.
    pub(super) fn is_legend(&self, clause: Range<usize>) -> bool {
        self.has_literal(clause.clone())
            && contains_any(&self.text(clause), "시작 출발 도착 목표 출구 위치")
    }

    /// `중복될 수 있습니다`
    fn is_allowance(&self, clause: Range<usize>) -> bool {
        let text = self.text(clause.clone());
        let Some(before) = ability(&text) else { return false };
        let is_limited = contains_any(before, "항상 반드시 까지 최대 최소 이상 이하 미만 또는")
            || self
                .words(clause.clone())
                .iter()
                .any(|word| word.ends_with('만') && !word.ends_with("지만"))
            || self.holds(clause, |token| matches!(token, Token::Number(_) | Token::Quoted(_)));
        ends_with_any(before, POSSIBLE) && !is_limited
            || ends_with_any(before, "같을 중복될") && !contains_any(before, "주어 항상 만 없")
    }

    /// What the figures of the story can do, or are taken to do.
    fn is_story(&self, clause: Range<usize>) -> bool {
        let (text, words) = (self.text(clause.clone()), self.words(clause.clone()));
        if let Some(before) = ability(&text) {
            let is_limited = words.iter().any(|word| word.ends_with('만'));
            let is_action = !ends_with_any(before, POSSIBLE) && !contains_any(before, PROMISING);
            let has_values = self.names_parameter(clause.clone()) || self.has_literal(clause);
            return is_action
                && !has_values
                && (!is_limited || words.iter().any(|word| word == "할"));
        }
        let supposed =
            text.split_once("다고가정").map(|it| it.0).filter(|_| has_verb(&text, "가정"));
        supposed.is_some_and(|supposed| {
            ends_with_any(supposed, "이긴 이루어진 움직인 이동한 걸린 충분히크")
                && !self.has_literal(clause)
                && !contains_any(supposed, "로이루어진 로만이루어진 주어 입력")
        })
    }
}

/// What stands before `수 있다`.
fn ability(text: &str) -> Option<&str> {
    let at = text.rfind("수있").or(text.rfind("수도있"))?;
    has_verb(&text[at..], "수있 수도있").then(|| &text[..at])
}
