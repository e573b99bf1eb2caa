//! Brings formulas to one plain spelling, from TeX or from what a browser copies of them.

use crate::prose::clean;
use unicode_normalization::UnicodeNormalization;

/// TeX's commands, and what each stands for. Any other keeps its name.
const COMMANDS: [(&str, &str); 9] = [
    ("le leq leqq leqslant", "≤"),
    ("ge geq geqq geqslant", "≥"),
    ("ne neq", "≠"),
    ("lt", "<"),
    ("gt", ">"),
    ("times cdot", "×"),
    ("ldots cdots dots dotsc vdots", "…"),
    ("vert lvert rvert", "|"),
    ("mathrm mathit mathbf text textrm texttt rm left right displaystyle quad", ""),
];

pub fn plain(text: &str) -> String {
    let is_italic = |letter: char| matches!(letter, '\u{1d400}'..='\u{1d7ff}' | 'ℎ');
    let upright = |letter: char| match letter {
        '⋯' | '⋮' => '…',
        '−' => '-',
        '⋅' => '×',
        '∣' => '|',
        _ if is_italic(letter) => letter.nfkc().next().unwrap_or(letter),
        _ => letter,
    };
    without_tex(&rejoined(&clean(text))).chars().map(upright).collect()
}

/// A copy of KaTeX has a line for each subscript and power, and breaks before each formula. One
/// of MathJax breaks after it.
fn rejoined(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let goes_on = |at: usize| lines.get(at).is_some_and(|line| line.starts_with(' '));
    let (mut joined, mut at) = (String::new(), 0);
    while let Some(&line) = lines.get(at) {
        let is_short = (1..12).contains(&line.len()) && !line.contains(' ');
        let is_script = is_short && joined.ends_with(' ');
        let is_lowered = lines.get(at + 1).is_some_and(|next| matches!(*next, "" | "\t"));
        let taken = if is_lowered { 2 } else { 1 };
        at += 1;
        let mut line = line;
        if is_script && goes_on(at + taken - 1) {
            joined.pop();
            joined += &format!("{}{{{line}}}", if is_lowered { '_' } else { '^' });
            line = &lines[at + taken - 1][1..];
            at += taken;
        }
        joined += line;
        let next = lines.get(at).copied().unwrap_or_default();
        // Two spaces end a line in Markdown.
        let starts_block = next.starts_with(['`', '#']) || next.starts_with("- ");
        let breaks_before = line.ends_with(' ') && !line.ends_with("  ") && !starts_block;
        let breaks_after = next.starts_with([')', ','])
            || next.starts_with("-th")
            || (next.starts_with('.') && !next.starts_with(".."))
            || (goes_on(at) && !next[1..].starts_with([' ', '-']));
        if next.trim().is_empty() || line.is_empty() || !(breaks_before || breaks_after) {
            joined.push('\n');
        }
    }
    joined
}

fn without_tex(text: &str) -> String {
    let text = text.replace("{,}", ",").replace("\\(", "").replace("\\)", "").replace('$', "");
    let (mut plain, mut rest) = (String::new(), text.as_str());
    // What closes each open brace.
    let mut closers = Vec::new();
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        match letter {
            '\\' => {
                let length = rest.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(rest.len());
                let (name, after) = rest.split_at(length);
                rest = after;
                if let Some(group) = rest.strip_prefix([',', ' ']).filter(|_| name.is_empty()) {
                    let digits = group.chars().take_while(char::is_ascii_digit).count();
                    let in_number = digits == 3 && plain.ends_with(|it: char| it.is_ascii_digit());
                    plain.push(if in_number { ',' } else { ' ' });
                    rest = group;
                }
                let known = COMMANDS.iter().find(|it| it.0.split(' ').any(|known| known == name));
                plain += known.map_or(name, |(_, meaning)| meaning);
                if known.is_some() && rest.starts_with('{') {
                    closers.push("");
                    rest = &rest[1..];
                }
            }
            '{' if plain.ends_with(['_', '^']) => {
                let inside = rest.split('}').next().unwrap_or_default().trim_start_matches('-');
                let is_word = inside.chars().all(char::is_alphanumeric);
                plain += if is_word { "" } else { "(" };
                closers.push(if is_word { "" } else { ")" });
            }
            '{' => {
                plain.push('{');
                closers.push("}");
            }
            '}' => plain += closers.pop().unwrap_or("}"),
            _ => plain.push(letter),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn every_spelling_of_a_formula_gives_the_same_text() {
        for spelling in [
            "so $1\\le A_{i}\\leq 2\\times 10^{5}$, or \\(A_{N-1}\\)",
            "so \n1≤A \ni\n\u{200b}\t\n ≤2×10 \n5\n , or \nA \nN−1\n\u{200b}\n ",
            "so 1≤𝐴_i≤2×10⁵\n, or A_{N-1}",
        ] {
            assert_eq!(plain(spelling).replace(' ', "").trim(), "so1≤A_i≤2×10^5,orA_(N-1)");
        }
        assert_eq!(plain("$1\\,000\\ 000$ and $\\mathrm{case}_1$").trim(), "1,000,000 and case_1");
    }
}
