//! What is said of a list as a whole: distinct, sorted, its rows, its shape, its graph.

use super::Korean;
use super::glossary::Entry;
use super::phrases::{Phrase, Role};
use super::words::{contains_any, ends_with_any, narrows, starts_with_any};
use spar_values::types::Type;

const ORDERS: [(&str, &str); 2] = [
    ("오름차순 비내림차순", "is sorted in nondecreasing order"),
    ("내림차순 비오름차순", "is sorted in nonincreasing order"),
];
const SAME: &str = "중복된 중복되는 같은 동일한";
const ABSENT: &str = "없 들어있지않 들어가있지않 들어가지않 담겨있지않 존재하지않 나타나지않 주어지지않 등장하지않 \
                      주어지는경우는없";
const ITEMS: &str = "원소 값 숫자 수 단어 문자열 문자 알파벳 것 번호 이름 아이디";

/// That the items of a list, or the letters of a text, differ.
fn items_differ(whole: &Phrase) -> Option<String> {
    let items = if whole.ty == Some(Type::Text) { "characters" } else { "values" };
    whole.item().map(|_| format!("{items} of {} is distinct", whole.english))
}

/// That a place differs from one item of its list to the next.
fn differs(place: &Phrase) -> Option<String> {
    let is_item = place.of.is_some() && place.ty.is_some() && place.role != Role::Owner;
    match place.of.as_deref().filter(|_| is_item)? {
        whole if place.english.ends_with("[j]") => items_differ(whole),
        _ => Some(format!("{} is distinct", place.english)),
    }
}

impl Korean<'_> {
    /// `중복해서 들어있지 않`, `두 번 이상 나타나지 않`. True if it speaks of repeating by itself.
    fn is_not_repeated(&mut self, has_same: bool) -> bool {
        let often = self.eat("두번이상 두번 여러번") || self.eat_all(&["2", "개이상 번이상"]);
        let repeats = self.eat("중복해서 중복하여 중복되어 중복해 중복으로") || often;
        self.eat("중복되지않 중복이없 중복은없") || (repeats || has_same) && self.eat(ABSENT)
    }

    pub(super) fn distinct(&mut self, subjects: &[Phrase]) -> Option<()> {
        let are_places = subjects.iter().all(|it| it.role != Role::Owner);
        let names: Vec<&str> = subjects.iter().map(|it| it.english.as_str()).collect();
        if are_places && self.eat("서로다릅니 서로다르 다릅니 같지않 중복되지않")
        {
            return self.say(format!("{} is distinct", names.join(" and ")));
        }
        let [subject] = subjects else { return None };
        let subject = subject.place();
        if self.is_not_repeated(false) {
            return self.say(differs(subject)?);
        } else if are_places && self.eat("서로다른") {
            return self.say(if subject.is_list() {
                items_differ(subject)
            } else {
                differs(subject)
            }?);
        }
        let has_same = self.eat(SAME);
        let inside = |korean: &mut Self| {
            let [place] = &korean.noun(&[])?[..] else { return None };
            let is_inside = place.english.starts_with(&format!("{}[", subject.english));
            differs(place).filter(|_| is_inside)
        };
        let english = self.attempt(inside).or_else(|| {
            // Any noun can only mean the items, unless they have parts of their own.
            let word = self.word_at(self.at)?;
            let is_flat = subject.item().is_none_or(|item| !item.is_list()) && !narrows(&word);
            let is_part = subject.ty == Some(Type::Text) && word.starts_with("단어");
            (!is_part && (self.eat_noun(ITEMS) || is_flat)).then_some(())?;
            if self.word_at(self.at).as_ref() == Some(&word) {
                self.at = self.word_end(self.at) - 1;
            }
            let is_text = subject.ty == Some(Type::Text);
            match (items_differ(subject), differs(subject)) {
                (_, Some(texts)) if is_text && starts_with_any(&word, "값 원소 것 문자열") => {
                    Some(texts)
                }
                // The noun may mean the texts or their letters. An example that repeats one tells.
                (Some(letters), Some(texts))
                    if is_text && !starts_with_any(&word, "문자 알파벳 글자") =>
                {
                    Some(format!("{letters} ; {texts}"))
                }
                (items, places) => items.or(places),
            }
        })?;
        (self.eat("가 이 는 은") && self.is_not_repeated(has_same)).then(|| self.say(english))?
    }

    /// `같은 번호가 중복해서 들어있지 않습니다`, `같은 이름을 가진 옷은 없습니다`, `이름이 같은 친구는 없습니다`
    pub(super) fn no_repeats(&mut self) -> Option<()> {
        let has_same = self.eat(SAME);
        let [place] = &self.noun(&[])?[..] else { return None };
        let has_owner =
            self.eat(if has_same { "을가진 를가진" } else { "이같은 가같은" });
        if has_owner {
            self.word_at(self.at).filter(|word| ends_with_any(word, "은 는") && !narrows(word))?;
            self.at = self.word_end(self.at);
        } else {
            self.expect("가 이 는 은").filter(|()| has_same)?;
        }
        self.is_not_repeated(true).then(|| self.say(differs(place)?))??;
        self.closing()
    }

    pub(super) fn ordered(&mut self, subjects: &[Phrase]) -> Option<()> {
        let order = self.pick(&ORDERS)?;
        self.eat("으로");
        self.eat("정렬되어있 정렬된상태 정렬된 정렬되어");
        self.say_of(subjects, |subject| Some(format!("{} {order}", subject.english)))
    }

    /// `1 이상 n 이하의 모든 정수가 한 번씩 등장`, `b의 원소들로만 이루어져 있`
    pub(super) fn members(&mut self, subjects: &[Phrase]) -> Option<()> {
        let permutation = |korean: &mut Self| {
            let first = korean.amount().filter(|_| korean.eat("이상 부터"))?;
            let last = korean.amount().filter(|_| korean.eat("이하의 까지의"))?;
            korean.eat("모든");
            let is_each_once = korean.eat_all(&[
                "정수가 자연수가 숫자가 수가",
                "한번씩 하나씩",
                "등장 들어있 나타납니",
            ]);
            is_each_once.then(|| format!("is a permutation of [ {first} , {last} ]"))
        };
        let english = self.attempt(permutation).or_else(|| {
            let pool = self.name().filter(Phrase::is_list)?.english;
            self.eat("의원소들로만이루어져있 의원소로만이루어져있 의원소중하나")
                .then(|| format!("exists in {pool}"))
        })?;
        self.say_of(subjects, |subject| Some(format!("{} {english}", subject.english)))
    }

    /// `[w, h] 형식`, `[옷의 이름, 옷의 종류]로 이루어져 있`
    pub(super) fn columns(&mut self, subjects: &[Phrase]) -> Option<()> {
        let [subject] = subjects else { return None };
        let row = subject.item().filter(Phrase::is_list).unwrap_or(subject.clone());
        self.attempt(|korean| {
            korean.expect("길이가").and(korean.literal()).and(korean.expect("인배열이며"))
        });
        self.eat(",");
        self.eat("순서대로");
        let open = (self.at..self.clause_end())
            .find(|at| ["[", "("].iter().any(|it| self.syllables[*at].token.is(it)))?;
        (row.is_list() && self.is_plain(self.at..open) && !self.names_parameter(self.at..open))
            .then_some(())?;
        self.at = open + 1;
        let mut letters = Vec::new();
        let width = (1..).find_map(|width: usize| {
            let (start, place) = (self.at, row.at(&(width - 1).to_string()));
            let letter =
                self.peek().and_then(|it| it.word()).filter(|it| it.is_ascii()).map(str::to_owned);
            self.at += usize::from(letter.is_some());
            while letter.is_none() && self.word_at(self.at).is_some() {
                self.at = self.word_end(self.at);
            }
            letters.extend(letter.clone());
            let words = letter.map_or(self.words(start..self.at), |letter| vec![letter]);
            let is_named = !words.is_empty();
            self.glossary.push(Entry { place, words });
            (!is_named || !self.eat(",")).then(|| (is_named && self.eat("] )")).then_some(width))
        })??;
        (width > 1).then_some(())?;
        self.say(match letters.len() == width {
            true => format!("{} == [ {} ]", row.english, letters.join(" , ")),
            false => format!("{}.length == {width}", row.english),
        })?;
        self.interval(&row);
        self.eat("의형태 의형식 형태 형식");
        if self.eat_all(&[&width.to_string(), "개의"]) {
            self.kind_of_number(&[row])?;
        }
        self.eat("로이루어져있 으로이루어져있 로이루어진 으로이루어진 를나타냅니 을나타냅니 를의미 을의미");
        Some(())
    }

    /// No statement says that a row's start is not after its end.
    pub(super) fn interval(&mut self, row: &Phrase) {
        let is_called = |column: &str, names: &str| {
            let mut entries =
                self.glossary.iter().filter(|it| it.place.english == row.at(column).english);
            entries.any(|entry| contains_any(&entry.words.concat(), names))
        };
        let are_numbers = matches!(row.at("0").ty, Some(Type::Int(_)));
        if are_numbers && is_called("0", "시작 진입") && is_called("1", "종료 끝 진출 나간")
        {
            self.say(format!("{} < {}", row.at("0").english, row.at("1").english));
        }
    }

    /// A table that is called a triangle and given a height has one more item in each row.
    pub(super) fn triangle(&mut self, tables: &[Phrase]) {
        if self.text(0..self.at).ends_with("삼각형의높이") {
            self.say_of(tables, |Phrase { english, .. }| {
                Some(format!(
                    "{english}[0].length == 1 ; {english}[i].length == {english}[i - 1].length + 1"
                ))
            });
        }
    }

    /// `정사각 배열`, `n x m 크기`, `길이 n인 문자열 m개`
    pub(super) fn shaped(&mut self, subjects: &[Phrase]) -> Option<()> {
        let [table] = subjects else { return None };
        let (height, width) = (table.length()?.english, table.item()?.length()?.english);
        self.eat_all(&["2", "차원"]);
        if self.eat("정사각형 정사각") {
            return self.say(format!("{width} == {height}"));
        }
        let side = |korean: &mut Self| korean.literal().or_else(|| Some(korean.name()?.english));
        let (rows, columns) = if self.eat("길이가 길이") {
            let columns = side(self).filter(|_| self.eat("인문자열 인배열"))?;
            (side(self).filter(|_| self.eat("개"))?, columns)
        } else {
            (side(self).filter(|_| self.eat("x *"))?, side(self).filter(|_| self.eat("크기"))?)
        };
        self.say(format!("{height} == {rows} ; {width} == {columns}"))
    }

    /// That a list of edges is a tree, or connects its nodes.
    pub(super) fn of_graph(&mut self) -> Option<()> {
        let edges = self.only_table()?;
        let end = edges.item()?.at("1").english;
        self.glossary.iter().find(|entry| entry.place.english == end)?;
        let is_directed =
            |entry: &Entry| contains_any(&entry.words.concat(), "방향 일방 가는 부모");
        (!self.glossary.iter().any(is_directed)).then_some(())?;
        let is_of_any_two = self.eat("임의의두 모든두 어떤두");
        for _ in 0..4 {
            self.eat("항상 하나의");
            if self.eat("트리형태 트리구조") {
                self.say(format!("{} is a tree", edges.english))?;
                return self.closing();
            } else if is_of_any_two && self.eat("이동가능한경로가존재 경로가항상존재 경로가존재")
            {
                self.say(format!("{} is connected", edges.english))?;
                return self.closing();
            }
            self.word_at(self.at).filter(|word| !narrows(word))?;
            self.at = self.word_end(self.at);
        }
        None
    }
}
