//! What the statement's own nouns stand for: `몸무게`, after `사람들의 몸무게를 담은 배열 people`.

use super::Korean;
use super::phrases::{Phrase, Role};
use super::words::{ends_with_any, is_one_of, narrows, shared_noun, starts_with_any};
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use std::ops::Range;

/// Words of a description that do not tell one parameter from another.
const FILLERS: &str = "배열 행렬 삼각형 정수 문자열 차원 정보 집합 목록 순서대로 차례대로 담은 담긴 담고 적힌 들어있는 있는 \
    나타내는 나타낸 의미하는 알려주는 이루어진 이뤄진 각 모든 한 이 그 별 대한 주어지는 주어진 입력 입력된 매개변수 \
    함수 개 두 세 번째 번 줄 것 값 첫째 둘째 셋째 다음 줄부터 걸쳐 이어서 이어지는";
/// Words with which a noun means a part or a sum of what it would mean alone.
const RESTRICTING: &str =
    "가장 총 전체 첫 마지막 처음 인접 연속 이웃 종류 합 차이 평균 나머지 정답 결과 각각의합";
const COUNTS: &str = "수 개수 갯수 횟수 길이 크기";
/// No noun phrase has more.
const MOST_WORDS: usize = 8;

pub struct Entry {
    pub place: Phrase,
    /// The last is the thing itself, and the others say whose or which it is.
    pub words: Vec<String>,
}

fn is_any(word: &str, nouns: &str) -> bool {
    nouns.split(' ').any(|noun| shared_noun(word, noun) == Some(noun))
}

impl Korean<'_> {
    /// Takes these words for a description of the place, or of its items if it is a list.
    pub(super) fn learn(&mut self, place: &Phrase, range: Range<usize>) {
        let mut words = self.words(range);
        let is_ability = |pair: &[String]| pair[0] == "수" && pair[1].starts_with(['있', '없']);
        while let Some(at) = words.windows(2).position(is_ability) {
            words.remove(at);
        }
        words.retain(|word| !is_any(word, FILLERS));
        let is_whole_list = matches!(place.ty, Some(Type::List(_))) && place.of.is_none();
        let place = place.item().filter(|_| is_whole_list).unwrap_or(place.clone());
        if !words.is_empty() {
            self.glossary.push(Entry { place, words });
        }
    }

    /// The longest run of words that names something, without its particle. It is none of `taken`.
    pub(super) fn noun(&mut self, taken: &[Phrase]) -> Option<Vec<Phrase>> {
        let is_known = |word: &str| {
            let mut words = self.glossary.iter().flat_map(|entry| &entry.words);
            words.any(|known| shared_noun(word, known).is_some())
        };
        let (mut at, mut words, mut longest) = (self.at, Vec::new(), None);
        while let Some(word) = self.word_at(at).filter(|_| words.len() < MOST_WORDS) {
            let is_foreign = narrows(&word) || starts_with_any(&word, RESTRICTING);
            if is_foreign && !is_known(&word) && !is_any(&word, "자연수") {
                break;
            }
            words.push(word.clone());
            let found = self.described(&words, taken).or_else(|| self.generic(&words));
            let is_named = found.is_some();
            longest =
                found.map(|(places, length, is_loose)| (places, at + length, is_loose)).or(longest);
            let is_verb = ends_with_any(&word, "하는 있는 되는 지는 내는 없는 받은 담은");
            // After the genitive, a word such as `길이` or `개수` is an attribute of the thing.
            let next = self.word_at(self.word_end(at)).unwrap_or_default();
            let has_attribute = is_named && starts_with_any(&next, "이루고 담긴 들어있는");
            let is_listed = is_named && word.ends_with(['와', '과'])
                || is_one_of(&next, "와 과")
                || is_named && is_one_of(&next, "가진 같은");
            if has_attribute
                || is_listed
                || !is_verb && ends_with_any(&word, "은 는 며 보다 다 면 때 경우")
            {
                break;
            }
            at = self.word_end(at);
        }
        let (places, end, is_loose) = longest?;
        self.at = end;
        for place in places.iter().filter(|_| is_loose) {
            let named = if place.role == Role::Owner { place.count() } else { Some(place.clone()) };
            self.loosely_named.extend(named.map(|it| it.values()));
        }
        Some(places)
    }

    /// A reading in which no noun is taken loosely.
    pub(super) fn surely<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.loosely_named.len();
        self.attempt(|korean| read(korean).filter(|_| korean.loosely_named.len() == before))
    }

    /// The places whose descriptions fit best, the length of the last noun, and whether the fit is loose.
    fn described<'g>(
        &'g self,
        words: &[String],
        taken: &[Phrase],
    ) -> Option<(Vec<Phrase>, usize, bool)> {
        let last = words.last()?;
        let telling: Vec<&String> = words.iter().filter(|word| !is_any(word, FILLERS)).collect();
        let fit = |entry: &'g Entry| {
            let (at, noun) = (entry.words.iter().enumerate().rev())
                .find_map(|(at, known)| Some((at, shared_noun(last, known)?)))?;
            let is_shared =
                |word: &&&String| entry.words.iter().any(|it| shared_noun(word, it).is_some());
            let shared = telling.iter().filter(is_shared).count();
            let is_thing = at + 1 == entry.words.len();
            let may_own = entry.place.of.is_some() || entry.place.ty == Some(Type::Text);
            let is_count = is_one_of(noun, COUNTS) && entry.words.len() > 1;
            ((is_thing || may_own) && !(is_count && (shared < 2 || !is_thing))).then_some(())?;
            let role = if is_thing { entry.place.role } else { Role::Owner };
            Some((
                (shared, is_thing),
                Phrase { role, ..entry.place.clone() },
                noun.chars().count(),
                entry.words.as_slice(),
            ))
        };
        let is_free = |entry: &&Entry| taken.iter().all(|it| it.english != entry.place.english);
        let mut fits: Vec<_> = self.glossary.iter().filter(is_free).filter_map(fit).collect();
        let best = fits.iter().map(|fit| fit.0).max()?;
        fits.retain(|fit| fit.0 == best);
        fits.order_by(|a, b| a.1.english.cmp(&b.1.english));
        fits.dedup_by(|a, b| a.1.english == b.1.english);
        let (length, described) = (fits[0].2, fits[0].3);
        let are_alike = fits.iter().all(|fit| fit.3 == described);
        let places: Vec<Phrase> = fits.into_iter().map(|fit| fit.1).collect();
        let means_all = (are_alike || is_one_of(&words[0], "각 모든")) && best.1;
        (places.len() == 1 || means_all).then_some((places, length, best.0 < telling.len()))
    }

    /// A noun that any statement may use, such as `문자열`, for what was last spoken of.
    fn generic(&self, words: &[String]) -> Option<(Vec<Phrase>, usize, bool)> {
        let (last, before) = words.split_last()?;
        let all: Vec<Phrase> = self.scope.variables[..self.scope.parameters]
            .iter()
            .filter_map(|variable| self.parameter(&variable.name))
            .collect();
        let near: Vec<Phrase> = self.topic.iter().map(Phrase::root).collect();
        type Part = fn(&Phrase) -> Option<Phrase>;
        let nouns: [(&str, Part); 5] = [
            ("문자열 문자", Phrase::texts),
            ("단어", |it| it.texts().filter(|texts| texts.of.is_some())),
            ("배열", |it| matches!(it.ty, Some(Type::List(_))).then(|| it.clone())),
            ("행렬 표 삼각형", |it| it.item()?.item().map(|_| it.clone())),
            ("원소 숫자 자연수 정수 수", |it| {
                it.item().filter(|item| matches!(item.ty, Some(Type::Int(_))))
            }),
        ];
        let (noun, part) = nouns.iter().find_map(|(nouns, part)| {
            Some((nouns.split(' ').find(|it| shared_noun(last, it) == Some(it))?, part))
        })?;
        let is_loose = before.iter().any(|word| !is_any(word, FILLERS));
        // `논문의 수` is a count.
        (noun != "수" || !is_loose).then_some(())?;
        let parts = |places: &[Phrase]| places.iter().filter_map(part).collect::<Vec<_>>();
        let (near, all) = (parts(&near), parts(&all));
        let is_pointed = before.last().is_some_and(|word| is_one_of(word, "이 그 두 세 주어지는"));
        let are_numbers = self.topic.iter().all(|it| matches!(it.ty, Some(Type::Int(_))));
        let near = if is_pointed && are_numbers && noun.contains(['수', '숫']) {
            self.topic.clone()
        } else {
            near
        };
        let has_rival = noun != "문자열" && self.scope.parameters > 1 && near.is_empty();
        let places = match before.first() {
            Some(first) if first == "모든" && noun == "문자열" => all,
            _ if !near.is_empty() => near,
            _ if all.len() == 1 && !(has_rival && noun.contains('수')) => all,
            _ => return None,
        };
        (!places.is_empty()).then_some((places, noun.chars().count(), is_loose))
    }

    /// A lone noun, where the input is one list of numbers: `점수 : 100 이하`.
    pub(super) fn only_values(&mut self) -> Option<Vec<Phrase>> {
        let [only] = &self.scope.variables[..self.scope.parameters] else { return None };
        let word = self.word_at(self.at).filter(|_| matches!(only.ty.leaf(), Type::Int(_)))?;
        let noun = word.trim_end_matches(['은', '는']);
        let is_other =
            narrows(noun) || starts_with_any(noun, RESTRICTING) || noun.ends_with(['합', '답']);
        let place =
            self.parameter(&only.name)?.item().filter(|_| !is_other && !is_one_of(noun, COUNTS))?;
        self.at += noun.chars().count();
        self.loosely_named.push(place.values());
        Some(vec![place])
    }
}
