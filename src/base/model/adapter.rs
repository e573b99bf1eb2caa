//! A problem's own code that stands between the judge and a solution, in one language.

use super::solution::Source;
use std::ops::Range;

/// A whole program with the starter in its middle. A solution takes the starter's place.
#[derive(Clone, Debug)]
pub struct Adapter {
    pub source: Source,
    /// The lines between the two marks.
    starter: Range<usize>,
}

impl Adapter {
    /// What the judge calls.
    pub const ENTRY: &str = "adapt";

    /// `None` where the file lacks the comments `@starter` and `@end`, each on a line of its own.
    pub fn of(source: Source, comment: &str) -> Option<Adapter> {
        let (open, close) = (format!("{comment} @starter\n"), format!("\n{comment} @end\n"));
        let start = source.text.find(&open)? + open.len();
        let end = start + source.text[start..].find(&close)? + 1;
        Some(Adapter { source, starter: start..end })
    }

    pub fn starter(&self) -> String {
        self.source.text[self.starter.clone()].trim().to_owned() + "\n"
    }

    /// What comes before the starter.
    pub fn head(&self) -> &str {
        &self.source.text[..self.starter.start]
    }

    /// What comes after it, behind enough blank lines to keep its lines' numbers.
    pub fn tail(&self) -> String {
        let (before, tail) = self.source.text.split_at(self.starter.end);
        "\n".repeat(before.matches('\n').count()) + tail
    }

    /// Every other line keeps its number.
    pub fn without_starter(&self) -> String {
        let head = self.head();
        head.to_owned() + &self.tail()[head.matches('\n').count()..]
    }
}
