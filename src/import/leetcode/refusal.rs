//! The kinds of problem that a statement is not enough for, each by its name.

use crate::cannot_judge;
use crate::language::read_signature;
use crate::model::message::Message;
use crate::model::words::has_words;
use crate::prose::has;

/// `code` is the starter in any language, and `entry_point` its signature, without the helpers
/// of a filled-in one. Either may be empty.
pub fn kind(text: &str, code: &str, entry_point: &str) -> Option<Message> {
    let lower = text.to_lowercase();
    let declares = |name: &str| has(code, &format!(" {name}(| {name} = function"));
    let is_class = entry_point.starts_with("impl ");
    let has_list = entry_point.contains("ListNode");
    if has(text, "SQL Schema|SQL query|Pandas Schema|Column Name ") {
        return Some(cannot_judge(say!("import.sql-or-pandas")));
    } else if has(&lower, "bash script|shell script") && code.is_empty() {
        return Some(cannot_judge(say!("import.shell")));
    }
    let what = match () {
        _ if has(code, "NestedInteger") => say!("import.nested-integer"),
        _ if has_words(entry_point, "Node|_Node") => say!("import.node-graph"),
        _ if has(&lower, "interactive problem") => say!("import.interactive"),
        _ if has_words(code, "API|CustomFunction") => {
            say!("import.hidden-api")
        }
        _ if declares("encode") && declares("decode")
            || declares("serialize") && declares("deserialize") =>
        {
            say!("import.codec")
        }
        _ if has_list && has(text, ", pos = ") => say!("import.list-cycle"),
        _ if has_list && has(text, "intersectVal") => say!("import.shared-nodes"),
        _ if has(code, "Callable[|Runnable|function<void")
            && read_signature(entry_point).is_err() =>
        {
            return Some(cannot_judge(say!("import.concurrency")));
        }
        _ if is_class && has(&lower, RANDOM) => say!("import.random-output"),
        _ => return None,
    };
    Some(say!("import.no-supplement", what))
}

const RANDOM: &str = "return a random|returns a random|randomly pick|randomly output|randomly shuffle|\
                      pick a random|generates a uniform random|equally likely|same probability|随机";

/// The same from the category that the site files a question under.
pub fn of_category(category: &str) -> Option<Message> {
    Some(match category {
        "Database" | "pandas" => say!("import.sql-or-pandas"),
        "Shell" => say!("import.shell"),
        "Concurrency" => say!("import.concurrency"),
        "JavaScript" => say!("import.javascript"),
        _ => return None,
    })
}
