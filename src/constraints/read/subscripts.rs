//! Copying a statement flattens its subscripts: `x[i + 1]` arrives as `xi+1`, like a sum.

use super::scope::Scope;
use super::tokens::Token;
use crate::model::path::Path;

/// A column's name with a small number after it.
struct Shift<'a> {
    /// The name's position among the tokens.
    at: usize,
    name: &'a str,
    column: Path,
    sign: &'a str,
}

/// The next column in a sentence, on either side of a `Shift`.
struct Partner<'a> {
    column: Path,
    between: &'a [Token],
    is_after: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Arithmetic,
    Unclear,
    Subscript,
}

/// Spells each flattened subscript as `xi[i + 1]`. `None` where one may be a sum as well.
pub fn restore(tokens: &[Token], text: &str, scope: &Scope, sentence: usize) -> Option<Vec<Token>> {
    let column = |at: usize| {
        let name = tokens[at].word().filter(|name| name.len() > 1 && name.ends_with(['i', 'j']))?;
        let meaning = scope.meaning(name, sentence).filter(|meaning| !meaning.is_single())?;
        Some((at, name, meaning.term()?.path.clone()))
    };
    let columns: Vec<(usize, &str, Path)> = (0..tokens.len()).filter_map(column).collect();
    let sign = |at: usize| match tokens.get(at + 1..at + 3)? {
        [Token::Mark(sign @ ("+" | "-")), Token::Number(1 | 2)] => Some(*sign),
        _ => None,
    };
    let end = |at: usize| at + if sign(at).is_some() { 3 } else { 1 };
    let mut restored = tokens.to_vec();
    for (nth, (at, name, column)) in columns.iter().enumerate().rev() {
        let Some(sign) = sign(*at) else { continue };
        let shift = Shift { at: *at, name, column: column.clone(), sign };
        let before = columns[..nth].last().map(|(other, _, column)| Partner {
            column: column.clone(),
            between: &tokens[end(*other)..*at],
            is_after: false,
        });
        let after = columns.get(nth + 1).map(|(other, _, column)| Partner {
            column: column.clone(),
            between: &tokens[end(*at)..*other],
            is_after: true,
        });
        let meanings = [before, after].map(|partner| {
            partner.map_or(Meaning::Arithmetic, |partner| shift.meaning(&partner, tokens, text))
        });
        if meanings.contains(&Meaning::Subscript) {
            restored.insert(end(*at), Token::Mark("]"));
            let index = Token::Word(name[name.len() - 1..].to_owned());
            restored.splice(at + 1..at + 1, [Token::Mark("["), index]);
        } else if meanings.contains(&Meaning::Unclear) {
            return None;
        }
    }
    Some(restored)
}

impl Shift<'_> {
    fn meaning(&self, partner: &Partner, tokens: &[Token], text: &str) -> Meaning {
        let is_prose =
            |token: &Token| token.word().is_some() && !token.is("and") && !token.is("or");
        let link = match partner.between {
            [Token::Mark(mark @ ("<" | "<=" | ">" | ">=" | "==" | "!=" | "+" | "-"))] => *mark,
            words if words.iter().all(is_prose) => "",
            _ => return Meaning::Arithmetic,
        };
        if partner.column.variable != self.column.variable {
            return Meaning::Arithmetic;
        } else if partner.column == self.column {
            // As a sum, `xi < xi + 1` would say nothing.
            return Meaning::Subscript;
        }
        // Statements put spaces in a sum and mostly none in a subscript. `bi-ai+1` is a sum.
        let is_tight = text.match_indices(&format!("{}{}", self.name, self.sign)).any(|(at, _)| {
            !text[..at]
                .ends_with(|letter: char| letter.is_alphanumeric() || "+-*/".contains(letter))
        });
        let is_operator = |at: usize| {
            matches!(tokens.get(at), Some(Token::Mark("+" | "-" | "*" | "/" | "%" | "^")))
        };
        let stands_alone = !is_operator(self.at.wrapping_sub(1)) && !is_operator(self.at + 3);
        // "One row ends before the next starts" puts `+1` on the greater side, or `-1` on the
        // lesser. A sum is rarely there, since it would only loosen the comparison.
        let is_greater = link.starts_with('<') != partner.is_after;
        let orders_rows =
            stands_alone && link.starts_with(['<', '>']) && is_greater == (self.sign == "+");
        match (is_tight, orders_rows) {
            (true, true) => Meaning::Subscript,
            (false, false) => Meaning::Arithmetic,
            _ => Meaning::Unclear,
        }
    }
}
