//! Korean particles, whose form depends on the last sound of the word before them.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, PartialEq)]
enum Final {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// The start of a particle after a consonant, and after a vowel. The first that fits counts.
const FORMS: [(&str, &str); 8] = [
    ("을", "를"),
    ("은", "는"),
    ("과", "와"),
    ("으", ""),
    ("이어", "여"),
    ("이었", "였"),
    ("이에", "예"),
    ("이", ""),
];

/// `ending` is any closing marks, and then the particle as it follows a consonant.
pub fn attach(word: &str, ending: &str) -> String {
    let (marks, particle) = ending.split_at(ending.find(is_syllable).unwrap_or(ending.len()));
    let sound = last_sound(word);
    let is_open = sound == Final::Vowel || sound == Final::Rieul && particle.starts_with('으');
    let (start, rest) = match particle {
        _ if !is_open => ("", particle),
        "이" => ("가", ""),
        _ => (FORMS.iter())
            .find_map(|(closed, open)| Some((*open, particle.strip_prefix(closed)?)))
            .unwrap_or(("", particle)),
    };
    [word, marks, start, rest].concat()
}

fn is_syllable(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

fn last_sound(word: &str) -> Final {
    let word: String = word.nfc().collect();
    let word = word.trim_end_matches(|it: char| !it.is_alphanumeric() && !"+%".contains(it));
    let run = |is_part: fn(&char) -> bool| &word[word.trim_end_matches(|it| is_part(&it)).len()..];
    match word.chars().next_back() {
        Some(last) if is_syllable(last) => match (last as u32 - '가' as u32) % 28 {
            0 => Final::Vowel,
            8 => Final::Rieul,
            _ => Final::Consonant,
        },
        Some('0'..='9') => of_number(&run(|it| it.is_ascii_digit() || *it == ',').replace(',', "")),
        Some('a'..='z' | 'A'..='Z') => of_latin(run(char::is_ascii_alphabetic)),
        _ => Final::Vowel,
    }
}

/// Of 십, 백, 천, 만, 억 and 조, only the last ends in a vowel.
fn of_number(digits: &str) -> Final {
    let zeros = digits.len() - digits.trim_end_matches('0').len();
    match digits.chars().next_back() {
        Some('1' | '7' | '8') => Final::Rieul,
        Some('2' | '4' | '5' | '9') => Final::Vowel,
        _ if (12..16).contains(&zeros) => Final::Vowel,
        _ => Final::Consonant,
    }
}

/// As the word is commonly written in Hangul. An abbreviation is read letter by letter.
fn of_latin(word: &str) -> Final {
    let lower = word.to_ascii_lowercase();
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let is_spelt = !lower.bytes().any(|it| is_vowel(&it))
        || word.len() < 4 && word == word.to_ascii_uppercase();
    match lower.as_bytes() {
        [.., b'l'] => Final::Rieul,
        [.., b'm' | b'n'] => Final::Consonant,
        [.., b'r'] if is_spelt => Final::Rieul,
        _ if is_spelt => Final::Vowel,
        [.., b'l', b'e'] => Final::Rieul,
        [.., b'm' | b'n', b'e'] | [.., b'n', b'g'] | [.., b'c', b'k'] => Final::Consonant,
        // A stop closes the syllable only after a short vowel: 맵 and 셋, but 루프 and 리스트.
        [before @ .., vowel, b'p' | b't' | b'k' | b'c' | b'b']
            if is_vowel(vowel) && !before.last().is_some_and(is_vowel) =>
        {
            Final::Consonant
        }
        _ => Final::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_takes(particle: &str, expected: &str, words: &str) {
        for word in words.split(' ') {
            assert_eq!(attach(word, particle), format!("{word}{expected}"));
        }
    }

    #[test]
    fn hangul_numbers_and_latin_words_are_read_aloud() {
        assert_takes(
            "을",
            "을",
            "방 길 0 1 3 6 10 1,000 n R sum map stack mine file toml (방) `n`.",
        );
        assert_takes(
            "을",
            "를",
            "노드 2 4 5 9 i64 1,000,000,000,000 k nums root list a.rs a.cpp C++",
        );
        assert_takes("으로", "로", "길 노드 1 7 8 2 r URL null table Java");
        assert_takes("으로", "으로", "방 3 100 Python string \"set\"");
        assert_takes("이", "이", "\u{1107}\u{1161}\u{11bc}");
    }

    #[test]
    fn each_particle_has_its_form_after_a_vowel() {
        let closed = "이 은 과 과는 으로는 이라는 이나 이고 이면 이어야 `을 )이 에".split(' ');
        let open = "가 는 와 와는 로는 라는 나 고 면 여야 `를 )가 에".split(' ');
        for (closed, open) in closed.zip(open) {
            assert_takes(closed, open, "수");
            assert_takes(closed, closed, "값");
        }
    }
}
