/// A value in the judges' notation, for a problem's own code.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Json>),
}

impl Json {
    /// Of the compact text that the judge passes.
    pub fn parse(text: &str) -> Json {
        Json::read(&mut text.chars().peekable())
    }

    fn read(rest: &mut std::iter::Peekable<std::str::Chars>) -> Json {
        if rest.next_if_eq(&'[').is_some() {
            let mut items = Vec::new();
            while rest.peek().is_some() && rest.next_if_eq(&']').is_none() {
                items.push(Json::read(rest));
                rest.next_if_eq(&',');
            }
            return Json::List(items);
        }
        if rest.next_if_eq(&'"').is_some() {
            let letter = || match rest.next().filter(|letter| *letter != '"')? {
                '\\' => match rest.next()? {
                    'n' => Some('\n'),
                    'r' => Some('\r'),
                    't' => Some('\t'),
                    'u' => char::from_u32(
                        u32::from_str_radix(&String::from_iter(rest.by_ref().take(4)), 16).ok()?,
                    ),
                    escaped => Some(escaped),
                },
                plain => Some(plain),
            };
            return Json::Text(std::iter::from_fn(letter).collect());
        }
        let word: String = std::iter::from_fn(|| rest.next_if(|it| !",]".contains(*it))).collect();
        (word.parse().map(Json::Int).or_else(|_| word.parse().map(Json::Float)))
            .or_else(|_| word.parse().map(Json::Bool))
            .unwrap_or(Json::Null)
    }

    pub fn int(&self) -> Option<i64> {
        if let Json::Int(number) = self { Some(*number) } else { None }
    }

    pub fn float(&self) -> Option<f64> {
        if let Json::Float(number) = self { Some(*number) } else { self.int().map(|it| it as f64) }
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    /// None where it is no list.
    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }
}

impl FromIterator<Json> for Json {
    fn from_iter<I: IntoIterator<Item = Json>>(items: I) -> Json {
        Json::List(Vec::from_iter(items))
    }
}

impl std::fmt::Display for Json {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(flag) => write!(f, "{flag}"),
            Json::Int(number) => write!(f, "{number}"),
            Json::Float(number) => write!(f, "{number:?}"),
            Json::Text(text) => write!(f, "{text:?}"),
            Json::List(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Json::to_string)).join(","))
            }
        }
    }
}
