//! A source file, and what its folder and tags say about it.

use super::library::Convention;
use super::value::clip;
use super::verdict::Verdict;
use std::borrow::Cow;

/// A row of the table in `language/`, which says all that there is to know of it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language {
    pub row: usize,
}

/// A file's text, read once, so that a verdict is always about the text that was hashed.
#[derive(Clone, Debug)]
pub struct Source {
    /// The path from the workspace root, with `/`.
    pub id: String,
    pub language: Language,
    /// Decoded, with LF line ends and no byte order mark.
    pub text: String,
    /// The file name and text of each `_name` module beside it in the same language, by name.
    pub helpers: Vec<(String, String)>,
    /// Set for a library's file.
    pub lent: Option<Convention>,
}

impl Source {
    /// The folder and the file name.
    pub fn split_id(&self) -> (&str, &str) {
        self.id.rsplit_once('/').unwrap_or(("", &self.id))
    }

    /// A line of the file or the helper with this id, short enough for a message.
    pub fn quote(&self, id: &str, line: usize) -> Option<String> {
        let (folder, own_name) = self.split_id();
        let name = id.strip_prefix(folder)?.strip_prefix('/')?;
        let helper = self.helpers.iter().find(|(helper, _)| helper == name).map(|(_, text)| text);
        let text = (name == own_name).then_some(&self.text).or(helper)?;
        Some(clip(text.lines().nth(line.checked_sub(1)?)?.trim(), 200))
    }

    /// What a cache key needs of it: its name, text and helpers, and each variable that `env!` reads.
    pub fn parts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let helpers = self.helpers.iter().flat_map(|(name, text)| [name, text]);
        let texts = [&self.id, &self.text].into_iter().chain(helpers);
        let uses = texts.clone().flat_map(|text| text.split("env!").skip(1));
        let values = uses.filter_map(|rest| std::env::var(rest.split('"').nth(1)?).ok());
        texts.map(Cow::from).chain(values.map(Cow::from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Under `solutions/`.
    Learner,
    Variant,
    Pitfall,
}

#[derive(Clone, Debug, Default)]
pub struct Tags {
    /// For a pitfall this is `wrong-answer` unless the file says otherwise.
    pub expect: Option<Verdict>,
    pub hint: Option<String>,
    pub time: Option<String>,
    pub space: Option<String>,
    pub reference: bool,
    /// The solution that the problem's hints lead to.
    pub standard: bool,
}

#[derive(Clone, Debug)]
pub struct Solution {
    pub source: Source,
    pub role: Role,
    pub tags: Tags,
}
