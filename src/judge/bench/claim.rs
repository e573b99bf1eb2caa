//! Reads `O(n log n)` and its kin as people write them, and evaluates the bound.

use crate::model::message::Message;
use std::f64::consts::LN_2;

const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Bound {
    Number(f64),
    Letter(String),
    Sum(Vec<Bound>),
    Product(Vec<Bound>),
    Smallest(Vec<Bound>),
    Difference(Box<[Bound; 2]>),
    Quotient(Box<[Bound; 2]>),
    Power(Box<[Bound; 2]>),
    Log(Box<Bound>),
    Factorial(Box<Bound>),
}

impl Bound {
    /// Reads the first `O(..)` of a claim; prose may follow it.
    /// A run of letters is split into the `known` names where it can be, so `mn` is a product.
    pub fn read(claim: &str, known: &[&str]) -> Result<Bound, Message> {
        let text = plain_spelling(claim);
        let start = ["O(", "Θ(", "θ(", "O (", "o("]
            .iter()
            .find_map(|opening| Some(text.find(opening)? + opening.len()));
        let Some(start) = start else { return Err(say!("claim.form")) };
        let rest: String = text[start..].chars().take(MOST_CHARACTERS).collect();
        let mut parser = Parser { rest: &rest, known };
        let bound = parser.sum()?;
        parser.expect(")")?;
        // `O(n) + O(m)`
        match parser
            .rest
            .trim_start()
            .strip_prefix('+')
            .filter(|more| more.trim_start().starts_with("O("))
        {
            Some(more) => Ok(Bound::Sum(vec![bound, Bound::read(more, known)?])),
            None => Ok(bound),
        }
    }

    pub fn letters(&self) -> Vec<&str> {
        let parts: &[Bound] = match self {
            Bound::Letter(letter) => return vec![letter],
            Bound::Number(_) => &[],
            Bound::Sum(parts) | Bound::Product(parts) | Bound::Smallest(parts) => parts,
            Bound::Difference(pair) | Bound::Quotient(pair) | Bound::Power(pair) => &pair[..],
            Bound::Log(inner) | Bound::Factorial(inner) => std::slice::from_ref(inner),
        };
        parts.iter().flat_map(Bound::letters).collect()
    }

    /// The base-2 logarithm of the bound's value, since `2^n` soon leaves a float's range.
    /// A size below 1 counts as 1.
    pub fn log2(&self, size_of: &dyn Fn(&str) -> f64) -> f64 {
        let of = |bound: &Bound| bound.log2(size_of);
        match self {
            Bound::Number(number) => number.max(f64::MIN_POSITIVE).log2(),
            Bound::Letter(letter) => size_of(letter).abs().max(1.0).log2(),
            Bound::Sum(parts) => {
                let largest = parts.iter().map(of).fold(f64::MIN, f64::max);
                largest + parts.iter().map(|part| (of(part) - largest).exp2()).sum::<f64>().log2()
            }
            Bound::Product(parts) => parts.iter().map(of).sum(),
            Bound::Smallest(parts) => parts.iter().map(of).fold(f64::MAX, f64::min),
            Bound::Difference(pair) => {
                let share_left = 1.0 - (of(&pair[1]) - of(&pair[0])).exp2();
                (of(&pair[0]) + share_left.max(0.0).log2()).max(0.0)
            }
            Bound::Quotient(pair) => of(&pair[0]) - of(&pair[1]),
            Bound::Power(pair) => (of(&pair[0]) * of(&pair[1]).min(50.0).exp2()).min(1e15),
            Bound::Log(inner) => of(inner).max(1.0).log2(),
            Bound::Factorial(inner) => {
                // Stirling's formula.
                let n = of(inner).clamp(0.0, 40.0).exp2();
                (n * n.ln() - n + 0.5 * (std::f64::consts::TAU * n).ln()) / LN_2
            }
        }
    }
}

/// Superscripts, LaTeX and the many signs for multiplication, in ASCII.
fn plain_spelling(claim: &str) -> String {
    let mut text = claim.to_owned();
    for (fancy, plain) in [
        ("\\times", "*"),
        ("\\cdot", "*"),
        ("\\left", ""),
        ("\\right", ""),
        ("**", "^"),
        ("log₂", "log "),
        ("log_2", "log "),
        ("log2(", "log("),
        ("log10(", "log("),
    ] {
        text = text.replace(fancy, plain);
    }
    let mut plain = String::new();
    let mut raised = false;
    for letter in text.chars() {
        let lowered =
            "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏᵐ".chars().zip("0123456789nkm".chars()).find(|pair| pair.0 == letter);
        if lowered.is_some() && !raised {
            plain.push('^');
        }
        raised = lowered.is_some();
        match lowered.map_or(letter, |pair| pair.1) {
            '×' | '·' | '⋅' | '∗' => plain.push('*'),
            '{' | '[' | '（' => plain.push('('),
            '}' | ']' | '）' => plain.push(')'),
            '√' => plain.push_str(" sqrt "),
            '−' => plain.push('-'),
            '\\' => plain.push(' '),
            '|' | '$' => {}
            letter => plain.push(letter),
        }
    }
    plain
}

struct Parser<'a> {
    rest: &'a str,
    known: &'a [&'a str],
}

impl Parser<'_> {
    fn eat(&mut self, word: &str) -> bool {
        self.rest = self.rest.trim_start();
        let found = self.rest.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word));
        if found {
            self.rest = &self.rest[word.len()..];
        }
        found
    }

    fn expect(&mut self, word: &str) -> Result<(), Message> {
        if self.eat(word) { Ok(()) } else { Err(self.surprise(say!("general.code", code = word))) }
    }

    fn surprise(&self, wanted: Message) -> Message {
        match self.rest.trim_start().chars().next() {
            Some(found) => say!("claim.expected-found", wanted, found),
            None => say!("claim.expected-at-end", wanted),
        }
    }

    fn sum(&mut self) -> Result<Bound, Message> {
        let mut bound = self.product()?;
        loop {
            bound = if self.eat("+") {
                Bound::Sum(vec![bound, self.product()?])
            } else if self.eat("-") {
                Bound::Difference(Box::new([bound, self.product()?]))
            } else {
                return Ok(bound);
            };
        }
    }

    fn product(&mut self) -> Result<Bound, Message> {
        let mut bound = self.power()?;
        loop {
            let is_times = self.eat("*") || !self.known.contains(&"x") && self.eat("x ");
            bound = if self.eat("/") {
                Bound::Quotient(Box::new([bound, self.power()?]))
            } else if is_times
                || self.rest.starts_with(|next: char| next.is_alphanumeric() || next == '(')
            {
                Bound::Product(vec![bound, self.power()?])
            } else {
                return Ok(bound);
            };
        }
    }

    fn power(&mut self) -> Result<Bound, Message> {
        let mut base = self.atom()?;
        if self.eat("!") {
            base = Bound::Factorial(Box::new(base));
        }
        self.raised(base)
    }

    fn raised(&mut self, base: Bound) -> Result<Bound, Message> {
        Ok(if self.eat("^") { Bound::Power(Box::new([base, self.power()?])) } else { base })
    }

    fn atom(&mut self) -> Result<Bound, Message> {
        if self.eat("(") {
            let inner = self.sum()?;
            return self.expect(")").map(|()| inner);
        }
        let after = self.rest.trim_start_matches(|next: char| next.is_ascii_digit() || next == '.');
        if let Ok(number) = self.rest[..self.rest.len() - after.len()].parse() {
            self.rest = after;
            return Ok(Bound::Number(number));
        }
        let word = self
            .rest
            .split(|next: char| !next.is_alphanumeric() && next != '_' && next != '.')
            .next();
        let word = word.unwrap_or_default();
        if !self.known.contains(&word)
            && let Some(call) = self.call()?
        {
            return Ok(call);
        }
        self.letter(word)
    }

    fn call(&mut self) -> Result<Option<Bound>, Message> {
        let bound = if self.eat("log")
            || self.eat("lg")
            || self.eat("ln ")
            || self.eat("α")
            || self.eat("alpha")
        {
            // The inverse Ackermann function is below the logarithm, and a claim is an upper bound.
            let exponent = if self.eat("^") { self.atom()? } else { Bound::Number(1.0) };
            let log = Bound::Log(Box::new(self.operand()?));
            Bound::Power(Box::new([log, exponent]))
        } else if self.eat("sqrt") {
            Bound::Power(Box::new([self.operand()?, Bound::Number(0.5)]))
        } else if self.eat("min(") {
            Bound::Smallest(self.list()?)
        } else if self.eat("max(") {
            Bound::Sum(self.list()?)
        } else {
            return Ok(None);
        };
        Ok(Some(bound))
    }

    /// `log(n)^2` squares the logarithm, and `log n^2` squares `n`.
    fn operand(&mut self) -> Result<Bound, Message> {
        if self.rest.trim_start().starts_with('(') { self.atom() } else { self.power() }
    }

    fn list(&mut self) -> Result<Vec<Bound>, Message> {
        let mut items = vec![self.sum()?];
        while self.eat(",") {
            items.push(self.sum()?);
        }
        self.expect(")").map(|()| items)
    }

    /// The longest known name that starts `word`, else one letter of a short word, else all of it.
    fn letter(&mut self, word: &str) -> Result<Bound, Message> {
        let Some(first) = word.chars().next() else {
            return Err(self.surprise(say!("claim.a-letter-or-number")));
        };
        let lower = word.to_ascii_lowercase();
        let head = &word[..["log", "lg", "sqrt"]
            .iter()
            .filter_map(|call| lower.find(call))
            .min()
            .unwrap_or(word.len())];
        let is_known = |name: &str| self.known.iter().any(|known| known.eq_ignore_ascii_case(name));
        let splits = head.chars().count() <= 2 && head.chars().all(char::is_alphabetic)
            || head.chars().all(|letter| is_known(letter.encode_utf8(&mut [0; 4])));
        let name = match () {
            _ if is_known(word) || head.is_empty() => word,
            _ if splits && !is_known(head) => &word[..first.len_utf8()],
            _ => head,
        };
        self.rest = &self.rest[name.len()..];
        // `N` is `n`, unless the problem gives each its own meaning.
        let exact = self.known.iter().find(|known| **known == name);
        let known =
            exact.or_else(|| self.known.iter().find(|known| known.eq_ignore_ascii_case(name)));
        Ok(Bound::Letter(known.copied().unwrap_or(name).to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rng::Rng;

    const SIZES: [(&str, f64); 5] =
        [("n", 16.0), ("m", 4.0), ("R", 3.0), ("K", 5.0), ("amount", 7.0)];

    fn read(claim: &str) -> Result<Bound, Message> {
        Bound::read(claim, &SIZES.map(|size| size.0))
    }

    #[test]
    fn claims_are_read_as_people_write_them() {
        #[rustfmt::skip]
        let claims = [
            ("O(1)", 1.0), ("O(n log n)", 64.0), ("O(nlogn)", 64.0), ("O(NlogN)", 64.0),
            ("O(n*log(n))", 64.0), ("O(N²)", 256.0), ("O(n**2)", 256.0), ("O(n^2 log n)", 1024.0),
            ("O(m*n)", 64.0), ("O(mn)", 64.0), ("O(m × n)", 64.0), ("O(m x n)", 64.0),
            ("O(R+K), where R counts rooms", 8.0), ("O((R+K) log m)", 16.0), ("O(2^n)", 65536.0),
            ("O(n·2ⁿ)", 1048576.0), ("O(m!)", 24.0), ("O(√n)", 4.0), ("O(n sqrt(n))", 64.0),
            ("O(log² n)", 16.0), ("O(log(n)^2)", 16.0), ("O(n log log n)", 32.0), ("O(min(m, n))", 4.0),
            ("O(n * amount)", 112.0), ("$O(m \\times \\log n)$", 16.0), ("amortized O(n) + O(m)", 20.0),
            ("O((n - m) * m)", 48.0), ("O(n / m)", 4.0), ("O(mnlogn)", 256.0), ("O(26n)", 416.0),
        ];
        let size_of = |letter: &str| SIZES.iter().find(|size| size.0 == letter).expect(letter).1;
        for (claim, value) in claims {
            let found = read(claim).expect(claim).log2(&size_of).exp2();
            assert!((found / value - 1.0).abs() < 0.03, "{claim} is {found}");
        }
    }

    #[test]
    fn unknown_names_stay_whole_and_nonsense_is_refused() {
        assert_eq!(read("O(n * height)").unwrap().letters(), ["n", "height"]);
        assert_eq!(read("O(nq)").unwrap().letters(), ["n", "q"]);
        for claim in ["linear", "O(n", "O()", "O(n +)", "O(n ? 2)"] {
            assert!(read(claim).is_err(), "{claim}");
        }
    }

    #[test]
    fn no_claim_panics_or_has_no_value() {
        let words = [
            "n", "log", "(", ")", "^", "²", "!", "min(", ",", "0", "9", "-", "/", "가", ".", " ",
            "√",
        ];
        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let inner: String = (0..rng.below(9)).map(|_| words[rng.below(words.len())]).collect();
            if let Ok(bound) = read(&format!("O({inner})")) {
                assert!(bound.log2(&|_| 1e5).is_finite(), "{inner}");
            }
        }
    }
}
