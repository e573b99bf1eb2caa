//! A finding as the judge reads it: a kind and its fields, in JSON. The judge has the words.

use crate::{Encode, Reply};

pub struct Message(Vec<u8>);

impl Message {
    pub fn new(kind: &str) -> Message {
        Message(format!("{{\"kind\":\"{kind}\"").into_bytes())
    }

    pub fn with<T: Encode + ?Sized>(self, name: &str, value: &T) -> Message {
        let mut encoded = Reply::default();
        value.encode(&mut encoded);
        self.with_json(name, &encoded.json)
    }

    pub fn with_message(self, name: &str, inner: Message) -> Message {
        self.with_json(name, inner.json().as_bytes())
    }

    pub fn json(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned() + "}"
    }

    fn with_json(mut self, name: &str, json: &[u8]) -> Message {
        self.0.extend(format!(",\"{name}\":").bytes().chain(json.iter().copied()));
        self
    }
}
