//! How many lines or values there are: arithmetic on earlier names.

use super::tokens::{Token, eat, unexpected};
use crate::model::expr::{Bindings, Expr, Operator};
use crate::model::path::{Indices, Path};
use spar_values::message::Message;
use spar_values::value::Value;

/// From the loosest to the tightest.
const OPERATORS: [&[(char, Operator)]; 3] = [
    &[('+', Operator::Add), ('-', Operator::Subtract)],
    &[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)],
    &[('^', Operator::Power)],
];

/// Its variables are the layout's names, and its indices the numbers of the rows around it.
#[derive(Clone, PartialEq)]
pub struct Count(Expr);

type Meaning<'a> = dyn Fn(&str) -> Result<Expr, Message> + 'a;

impl Count {
    pub fn parse(mut tokens: &[Token], meaning: &Meaning) -> Result<Count, Message> {
        let expr = operation(&mut tokens, 0, meaning)?;
        if tokens.is_empty() { Ok(Count(expr)) } else { Err(unexpected(tokens)) }
    }

    pub fn of_name(name: usize) -> Count {
        Count(Expr::value(Path::whole(name)))
    }

    pub fn as_name(&self) -> Option<usize> {
        self.0.term().map(|term| term.path.variable)
    }

    pub fn names(&self, name: usize) -> bool {
        self.0.terms().iter().any(|term| term.path.variable == name)
    }

    /// `latest` holds the last integer that each name had.
    pub fn evaluate(&self, latest: &[Value], rows: &Indices) -> Option<usize> {
        self.0.evaluate(&Bindings { input: latest, known: &[], indices: rows })?.try_into().ok()
    }

    /// As a sentence would have it.
    pub fn spell(&self, name: &dyn Fn(usize) -> String) -> String {
        crate::assumed::spell_with(&self.0, &|term| name(term.path.variable))
    }
}

fn operation(tokens: &mut &[Token], level: usize, meaning: &Meaning) -> Result<Expr, Message> {
    let Some(operators) = OPERATORS.get(level) else { return atom(tokens, meaning) };
    let mut left = operation(tokens, level + 1, meaning)?;
    while let Some((_, operator)) = operators.iter().find(|(mark, _)| eat(tokens, *mark)) {
        let right = operation(tokens, level + 1, meaning)?;
        if matches!(operator, Operator::Divide | Operator::Remainder) && right == Expr::Number(0) {
            return Err(say!("layout.by-zero"));
        }
        left = Expr::binary(*operator, left, right);
    }
    Ok(left)
}

fn atom(tokens: &mut &[Token], meaning: &Meaning) -> Result<Expr, Message> {
    let before = *tokens;
    let close =
        |tokens: &mut &[Token], mark| eat(tokens, mark).then_some(()).ok_or(unexpected(tokens));
    match tokens.split_off_first() {
        Some(Token::Digits(digits)) => {
            let number =
                Expr::Number(digits.parse::<i64>().map_err(|_| unexpected(before))?.into());
            match tokens.first() {
                // `2n`
                Some(Token::Word(_)) => {
                    Ok(Expr::binary(Operator::Multiply, number, operation(tokens, 2, meaning)?))
                }
                _ => Ok(number),
            }
        }
        Some(Token::Word(word)) if ["min", "max"].contains(&word.as_str()) && eat(tokens, '(') => {
            let first = operation(tokens, 0, meaning)?;
            close(tokens, ',')?;
            let second = operation(tokens, 0, meaning)?;
            close(tokens, ')')?;
            Ok(Expr::binary(
                if word == "min" { Operator::Min } else { Operator::Max },
                first,
                second,
            ))
        }
        Some(Token::Word(name)) => meaning(name),
        Some(Token::Mark('(')) => {
            let inside = operation(tokens, 0, meaning)?;
            close(tokens, ')').map(|()| inside)
        }
        _ => Err(unexpected(before)),
    }
}
