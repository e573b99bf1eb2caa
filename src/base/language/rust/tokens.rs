//! Just enough of Rust's lexer to find items: words and marks, without comments or literals.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    /// A word, `->`, `::` or one mark. Every string or character literal is `"`.
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_word_char)
    }
}

/// Lifetimes are dropped too, since they never change how a value is passed.
pub fn tokenize(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (length, text) = match first {
            _ if crate::model::notation::is_space(first) => (first.len_utf8(), None),
            '/' if rest.starts_with("//") => (rest.find('\n').unwrap_or(rest.len()), None),
            '/' if rest.starts_with("/*") => (block_comment_length(rest), None),
            '"' => (quoted_length(rest, b'"'), Some("\"")),
            '\'' if rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'') => {
                (quoted_length(rest, b'\''), Some("\""))
            }
            '\'' => (1 + word_length(&rest[1..]), None),
            _ if is_word_char(first) => match raw_string_length(rest) {
                Some(length) => (length, Some("\"")),
                None => {
                    let prefix = if rest.starts_with("r#") { 2 } else { 0 };
                    let length = prefix + word_length(&rest[prefix..]);
                    (length, Some(&rest[..length]))
                }
            },
            _ if rest.starts_with("->") || rest.starts_with("::") => (2, Some(&rest[..2])),
            _ => (first.len_utf8(), Some(&rest[..first.len_utf8()])),
        };
        if let Some(text) = text {
            tokens.push(Token { text, offset });
        }
        offset += length;
    }
    tokens
}

/// The index just past the bracket that closes the one at `open`, or the end.
pub fn group_end(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth <= 1 => return index + 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

/// Splits at the commas that no bracket encloses.
pub fn split_commas<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        match token.text {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        depth == 0 && token.text == ","
    });
    parts.filter(|part| !part.is_empty()).collect()
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_word_char(c)).unwrap_or(text.len())
}

fn block_comment_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let (mut depth, mut at) = (0, 0);
    while at + 1 < bytes.len() {
        match (bytes[at], bytes[at + 1]) {
            (b'/', b'*') => (depth, at) = (depth + 1, at + 2),
            (b'*', b'/') if depth == 1 => return at + 2,
            (b'*', b'/') => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}

fn quoted_length(text: &str, quote: u8) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        if bytes[at] == quote {
            return at + 1;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    text.len()
}

fn raw_string_length(text: &str) -> Option<usize> {
    let fenced = text.strip_prefix(['b', 'c']).unwrap_or(text).strip_prefix('r')?;
    let hashes = fenced.len() - fenced.trim_start_matches('#').len();
    let body = fenced[hashes..].strip_prefix('"')?;
    let closer = format!("\"{}", &fenced[..hashes]);
    Some(body.find(&closer).map_or(text.len(), |end| text.len() - body.len() + end + closer.len()))
}
