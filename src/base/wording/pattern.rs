//! An English text with `{name}` holes, which recognises the texts that fill them.

use super::particles;
use crate::model::words::is_identifier;

/// Any other brace is itself, since hints and reasons may hold code.
pub struct Pattern<'t> {
    /// One more than there are holes.
    between: Vec<&'t str>,
    /// Each name, and its particle.
    holes: Vec<(&'t str, &'t str)>,
}

impl<'t> Pattern<'t> {
    pub fn new(text: &'t str) -> Pattern<'t> {
        let (mut between, mut holes, mut start) = (Vec::new(), Vec::new(), 0);
        for (open, _) in text.match_indices('{') {
            let Some((inside, _)) = text[open + 1..].split_once('}') else { break };
            let (name, particle) = inside.split_once('~').unwrap_or((inside, ""));
            if open >= start && is_identifier(name) {
                between.push(&text[start..open]);
                holes.push((name, particle));
                start = open + inside.len() + 2;
            }
        }
        between.push(&text[start..]);
        Pattern { between, holes }
    }

    /// How much of it is fixed. Of two that fit, the one with more is meant.
    pub fn weight(&self) -> usize {
        self.between.iter().map(|part| part.len()).sum()
    }

    /// What stands in each hole, if `text` has this form.
    pub fn read<'s>(&self, text: &'s str) -> Option<Vec<(&'t str, &'s str)>> {
        let (mut rest, mut found) = (text.strip_prefix(self.between[0])?, Vec::new());
        for ((name, _), next) in self.holes.iter().zip(&self.between[1..]) {
            let value;
            (value, rest) = match found.len() + 1 == self.holes.len() {
                true => (rest.strip_suffix(next)?, ""),
                false => rest.split_once(next)?,
            };
            found.push((*name, value));
        }
        rest.is_empty().then_some(found)
    }

    /// A hole that has no value stays as it is.
    pub fn fill(&self, values: &[(&str, impl AsRef<str>)]) -> String {
        let mut text = self.between[0].to_owned();
        for ((name, particle), next) in self.holes.iter().zip(&self.between[1..]) {
            let value = values.iter().find(|(known, _)| known == name);
            let value = value.map_or(format!("{{{name}}}"), |(_, it)| it.as_ref().to_owned());
            text += &(particles::attach(&value, particle) + next);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_are_read_and_filled_and_other_braces_stay() {
        let english = Pattern::new("{n} is not in {{list}} or {1, 2}");
        let values = english.read("7 is not in {a, b} or {1, 2}").unwrap();
        assert_eq!(values, [("n", "7"), ("list", "a, b")]);
        assert_eq!(Pattern::new("{list}에 {n~이} {x} {}").fill(&values), "a, b에 7이 {x} {}");
        assert_eq!(english.read("7 is not in {a} or {1, 2}."), None);
        assert_eq!(Pattern::new("plain").read("plainer"), None);
    }
}
