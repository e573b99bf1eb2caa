//! The kinds of problem that no written case can judge, each by its name.

use crate::import::prose::{has, has_words};
use crate::model::signature;

/// `code` is the starter in any language, and `entry_point` its signature, without the helpers
/// of a filled-in one. Either may be empty.
pub fn kind(text: &str, code: &str, entry_point: &str) -> Option<&'static str> {
    let lower = text.to_lowercase();
    let declares = |name: &str| has(code, &format!("fn {name}(|def {name}("));
    let is_class = entry_point.starts_with("impl ");
    let has_list = entry_point.contains("ListNode");
    Some(match () {
        _ if has(text, "SQL Schema|SQL query|Pandas Schema|Column Name ") => {
            "a SQL or pandas problem"
        }
        _ if has(&lower, "bash script|shell script") && code.is_empty() => "a shell problem",
        _ if has(code, "NestedInteger") => "a problem on `NestedInteger`",
        _ if has_words(entry_point, "Node") => "a problem on a graph of `Node` objects",
        _ if has(&lower, "interactive problem") => "an interactive problem",
        _ if has_words(code, "API|CustomFunction") => {
            "an interactive problem, which calls a hidden API"
        }
        _ if declares("encode") && declares("decode")
            || declares("serialize") && declares("deserialize") =>
        {
            "an encode and decode pair"
        }
        _ if has_list && has(text, ", pos = ") => "a problem on a linked list with a cycle",
        _ if has_list && has(text, "intersectVal") => "a problem on linked lists that share nodes",
        _ if has(code, "Callable[") && signature::parse(entry_point).is_err() => {
            "a concurrency problem"
        }
        _ if is_class && has(&lower, RANDOM) => "a problem with random output",
        _ => return None,
    })
}

const RANDOM: &str = "return a random|returns a random|randomly pick|randomly output|randomly shuffle|\
                      pick a random|generates a uniform random|equally likely|same probability|随机";

/// The same from the category that the site files a question under.
pub fn of_category(category: &str) -> Option<&'static str> {
    Some(match category {
        "Database" | "pandas" => "a SQL or pandas problem",
        "Shell" => "a shell problem",
        "Concurrency" => "a concurrency problem",
        "JavaScript" => "a JavaScript problem",
        _ => return None,
    })
}
