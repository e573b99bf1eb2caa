//! Reads arguments from the judge's compact JSON, which is trusted to be well formed.

#[derive(Clone)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

pub trait Decode: Sized {
    fn decode(reader: &mut Reader) -> Self;

    // Plain types override these two, so that their lists are compiled here once.
    fn decode_list(reader: &mut Reader) -> Vec<Self> {
        reader.list(Self::decode)
    }

    fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
        reader.list(Self::decode_list)
    }
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader { bytes, at: 0 }
    }

    pub fn open(&mut self) {
        self.eat(b',');
        self.eat(b'[');
    }

    /// Moves past the end of the list, if that is next.
    pub fn close(&mut self) -> bool {
        self.eat(b']')
    }

    pub fn null(&mut self) -> bool {
        self.eat(b',');
        self.bytes[self.at] == b'n' && !self.word().is_empty()
    }

    pub fn list<T>(&mut self, item: fn(&mut Reader) -> T) -> Vec<T> {
        self.open();
        let mut items = Vec::new();
        while !self.close() {
            items.push(item(self));
        }
        items.shrink_to_fit();
        items
    }

    /// Reads a class's method names. Gives each later call's position and its index in `methods`.
    pub fn calls(&mut self, methods: &[&str]) -> Vec<(usize, usize)> {
        let index = |name: &String| {
            let folded = name.replace('_', "").to_lowercase();
            methods.iter().position(|method| *method == folded).unwrap_or(usize::MAX)
        };
        String::decode_list(self).iter().map(index).enumerate().skip(1).collect()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.bytes[self.at] == byte;
        // rustc 1.95 miscompiles `self.at += found as usize` here (rust-lang/rust#158206).
        if found {
            self.at += 1;
        }
        found
    }

    fn word(&mut self) -> &'a str {
        self.eat(b',');
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|byte| matches!(byte, b',' | b']')).unwrap_or(rest.len());
        self.at += length;
        std::str::from_utf8(&rest[..length]).unwrap_or_default()
    }

    fn number<T: std::str::FromStr>(&mut self, type_name: &str) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| {
            panic!("the input holds {word}, which does not fit in {type_name}; take a wider type")
        })
    }

    fn text(&mut self) -> String {
        self.eat(b',');
        self.eat(b'"');
        let mut text = Vec::new();
        while !self.eat(b'"') {
            let escaped = self.eat(b'\\');
            let byte = self.bytes[self.at];
            self.at += 1;
            text.push(match (escaped, byte) {
                (true, b'n') => b'\n',
                (true, b'r') => b'\r',
                (true, b't') => b'\t',
                // The judge writes only control characters as `\u00XX`.
                (true, b'u') => {
                    self.at += 4;
                    let digits = String::from_utf8_lossy(&self.bytes[self.at - 2..self.at]);
                    u8::from_str_radix(&digits, 16).unwrap_or_default()
                }
                _ => byte,
            });
        }
        String::from_utf8(text).unwrap_or_default()
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        T::decode_list(reader)
    }

    fn decode_list(reader: &mut Reader) -> Vec<Self> {
        T::decode_grid(reader)
    }
}

macro_rules! decode_plain {
    ($($plain:ty),* => $read:expr) => {$(
        impl Decode for $plain {
            fn decode(reader: &mut Reader) -> Self {
                let read: fn(&mut Reader, &str) -> Self = $read;
                read(reader, stringify!($plain))
            }

            #[inline(never)]
            fn decode_list(reader: &mut Reader) -> Vec<Self> {
                reader.list(Self::decode)
            }

            #[inline(never)]
            fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
                reader.list(Self::decode_list)
            }
        }
    )*};
}

decode_plain!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64 => |reader, name| reader.number(name));
decode_plain!(bool => |reader, _| reader.word() == "true");
decode_plain!(String => |reader, _| reader.text());
decode_plain!(char => |reader, _| reader.text().chars().next().unwrap_or_default());
