//! The topics and hints below a statement, which a copy of the page has where they were unfolded.

use crate::model::problem::About;
use crate::prose::{has, unmarked};

const ENDS: [&str; 5] = ["Companies", "Similar Questions", "Discussion", "Copyright", "Code"];
/// The site lists these among the topics.
const NO_TOPICS: &str = "icon|Contest|Junior|Mid Level|Senior|Staff|Principal";

pub fn read(foot: &str, about: &mut About) {
    let is_hint =
        |line: &str| line.strip_prefix("Hint ").is_some_and(|it| it.parse::<u8>().is_ok());
    let mut part = "";
    for line in foot.lines().map(unmarked).filter(|line| !line.is_empty()) {
        if line == "Topics" || is_hint(line) || ENDS.iter().any(|end| is_heading(line, end)) {
            part = line;
            about.hints.extend(is_hint(line).then(String::new));
        } else if part == "Topics" && !has(line, NO_TOPICS) {
            about.tags.push(line.to_lowercase().replace(' ', "-"));
        } else if let Some(hint) = about.hints.last_mut().filter(|_| is_hint(part)) {
            hint.extend([if hint.is_empty() { "" } else { " " }, line]);
        }
    }
    about.hints.retain(|hint| !hint.is_empty());
}

fn is_heading(line: &str, heading: &str) -> bool {
    line.strip_prefix(heading).is_some_and(|it| !it.trim_start().starts_with(char::is_lowercase))
}
