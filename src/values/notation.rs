//! Reads the judges' notation: JSON, and the ways it looks after a copy and paste.

use super::message::Message;
use super::value::{Value, clip};

/// Real problems nest three or four deep.
pub const MAX_DEPTH: usize = 64;

/// Reads one whole value.
pub fn parse(text: &str) -> Result<Value, Message> {
    let mut cursor = Cursor::new(text);
    let value = cursor.value()?;
    cursor.skip_spaces();
    if cursor.rest().is_empty() { Ok(value) } else { Err(cursor.expected(say!("value.its-end"))) }
}

impl Message {
    /// A text that is not a message's JSON is taken as someone's words.
    pub fn of_json(text: &str) -> Message {
        let parsed = parse(text).ok();
        parsed.as_ref().and_then(Message::of_value).unwrap_or_else(|| Message::quoting(text))
    }
}

/// A position in a text that holds values among other things.
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor { text, at: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Moves past `length` bytes of `rest`.
    pub fn advance(&mut self, length: usize) {
        self.at += length;
    }

    pub fn value(&mut self) -> Result<Value, Message> {
        self.nested(0)
    }

    pub fn skip_spaces(&mut self) {
        while !matches!(self.peek(), b'!'..=b'~') {
            match self.rest().chars().next() {
                Some(c) if is_space(c) => self.at += c.len_utf8(),
                _ => break,
            }
        }
    }

    /// Moves past the next mark if it is `byte`.
    pub fn eat(&mut self, byte: u8) -> bool {
        self.skip_spaces();
        let found = self.peek() == byte;
        // rustc 1.95 miscompiles `self.at += found as usize` here (rust-lang/rust#158206).
        if found {
            self.at += 1;
        }
        found
    }

    pub fn expected(&self, wanted: Message) -> Message {
        match self.rest().lines().next() {
            Some(line) => say!("value.expected-at", wanted, line = clip(line, 24)),
            None => say!("value.expected-more", wanted),
        }
    }

    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    fn nested(&mut self, depth: usize) -> Result<Value, Message> {
        if depth > MAX_DEPTH {
            return Err(say!("value.too-deep", max_depth = MAX_DEPTH));
        }
        self.skip_spaces();
        match self.peek() {
            b'0'..=b'9' => self.number(false),
            b'[' => self.list(depth),
            b'{' => self.record(depth),
            sign @ (b'-' | b'+') => {
                self.at += 1;
                self.number(sign == b'-')
            }
            _ => self.word_or_text(),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Value, Message> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.eat(b']') {
            items.push(self.nested(depth + 1)?);
            if !self.eat(b',') && self.peek() != b']' {
                return Err(self.expected(say!("value.comma-or-bracket")));
            }
        }
        // An output may hold a million short lists.
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn record(&mut self, depth: usize) -> Result<Value, Message> {
        self.at += 1;
        let mut fields = Vec::new();
        while !self.eat(b'}') {
            let Value::Text(key) = self.nested(depth + 1)? else {
                return Err(say!("value.unquoted-key"));
            };
            if !self.eat(b':') {
                return Err(self.expected(say!("general.code", code = ":")));
            }
            fields.push((key, self.nested(depth + 1)?));
            if !self.eat(b',') && self.peek() != b'}' {
                return Err(self.expected(say!("value.comma-or-brace")));
            }
        }
        Ok(Value::Record(fields))
    }

    fn number(&mut self, negative: bool) -> Result<Value, Message> {
        let start = self.at;
        let mut whole: u128 = 0;
        while let digit @ b'0'..=b'9' = self.peek() {
            if self.at - start < 38 {
                whole = whole * 10 + (digit - b'0') as u128;
            }
            self.at += 1;
        }
        if self.at == start {
            if !self.rest().starts_with("Infinity") {
                return Err(self.expected(say!("value.a-digit")));
            }
            self.at += "Infinity".len();
            return Ok(Value::Float(if negative { f64::NEG_INFINITY } else { f64::INFINITY }));
        }
        if self.at - start <= 38 && !matches!(self.peek(), b'.' | b'e' | b'E') {
            return Ok(Value::Int(if negative { -(whole as i128) } else { whole as i128 }));
        }
        while matches!(self.peek(), b'0'..=b'9' | b'.' | b'e' | b'E')
            || matches!(
                (self.text.as_bytes()[self.at - 1], self.peek()),
                (b'e' | b'E', b'+' | b'-')
            )
        {
            self.at += 1;
        }
        let digits = &self.text[start..self.at];
        match digits.parse::<f64>() {
            Ok(number) => Ok(Value::Float(if negative { -number } else { number })),
            Err(_) => Err(say!("value.not-a-number", digits = clip(digits, 24))),
        }
    }

    fn word_or_text(&mut self) -> Result<Value, Message> {
        let rest = self.rest();
        let (opening, closers): (char, &[char]) = match rest.chars().next() {
            Some(c @ '"') => (c, &['"']),
            Some(c @ '\'') => (c, &['\'']),
            Some(c @ ('“' | '”')) => (c, &['”', '“', '"']),
            Some(c @ ('‘' | '’')) => (c, &['’', '‘', '\'']),
            Some(c @ '−') => {
                self.at += c.len_utf8();
                return self.number(true);
            }
            _ => return self.word(),
        };
        self.at += opening.len_utf8();
        self.quoted(closers).map(Value::Text)
    }

    fn word(&mut self) -> Result<Value, Message> {
        let length = self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count();
        let value = match &self.rest()[..length] {
            "null" | "None" => Value::Null,
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            "NaN" => Value::Float(f64::NAN),
            "Infinity" => Value::Float(f64::INFINITY),
            _ if self.rest().starts_with(char::is_alphabetic) => {
                return Err(say!(
                    "value.unquoted-text",
                    cause = self.expected(say!("value.a-value"))
                ));
            }
            _ => return Err(self.expected(say!("value.a-value"))),
        };
        self.at += length;
        Ok(value)
    }

    fn quoted(&mut self, closers: &[char]) -> Result<String, Message> {
        let mut text = String::new();
        loop {
            let Some(c) = self.rest().chars().next() else {
                return Err(say!("value.no-closing-quote", text = clip(&text, 24)));
            };
            self.at += c.len_utf8();
            match c {
                _ if closers.contains(&c) => return Ok(text),
                '\\' => text.push(self.escape()?),
                _ => text.push(c),
            }
        }
    }

    fn escape(&mut self) -> Result<char, Message> {
        let plain = match self.peek() {
            b'n' => '\n',
            b't' => '\t',
            b'r' => '\r',
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            byte @ (b'"' | b'\'' | b'\\' | b'/') => byte as char,
            b'u' => return self.unicode_escape(),
            _ => return Err(self.expected(say!("value.an-escape"))),
        };
        self.at += 1;
        Ok(plain)
    }

    fn unicode_escape(&mut self) -> Result<char, Message> {
        let mut units = vec![self.code_unit()?];
        if (0xD800..0xDC00).contains(&units[0]) && self.rest().starts_with("\\u") {
            self.at += 1;
            units.push(self.code_unit()?);
        }
        let decoded = char::decode_utf16(units).next().and_then(Result::ok);
        Ok(decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn code_unit(&mut self) -> Result<u16, Message> {
        let digits = self.rest().get(1..5).filter(|hex| !hex.starts_with('+'));
        let unit = digits.and_then(|hex| u16::from_str_radix(hex, 16).ok());
        let unit = unit.ok_or_else(|| self.expected(say!("value.hexadecimal-digits")))?;
        self.at += 5;
        Ok(unit)
    }
}

/// Web pages add no-break and zero-width spaces to what is copied from them.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}
