//! A question as the site's API gives it.

use super::{Question, refusal};
use crate::draft::Draft;
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::value::Value;
use crate::{cannot_judge, html, prose};

/// The question, however deep the reply or the page's data wraps it.
pub fn find_question(value: &Value) -> Option<&Value> {
    match value {
        Value::Record(fields) if fields.iter().any(|(key, _)| key == "codeSnippets") => Some(value),
        Value::Record(fields) => fields.iter().find_map(|(_, field)| find_question(field)),
        _ => value.items().iter().find_map(find_question),
    }
}

pub fn read(json: &Value) -> Result<Draft, Message> {
    question(json)?.into_draft()
}

pub(super) fn question(json: &Value) -> Result<Question, Message> {
    let field = |key| json.get(key).as_text().filter(|text| !text.trim().is_empty());
    if let Some(kind) = field("categoryTitle").and_then(refusal::of_category) {
        return Err(cannot_judge(kind));
    }
    let english = field("content").filter(|it| !it.contains("description is not available"));
    let Some(content) = english.or(field("translatedContent")) else {
        return Err(match json.get("isPaidOnly").as_bool() {
            Some(true) => say!("import.paid-only"),
            _ => say!("import.no-statement"),
        });
    };
    let mut question = Question::default();
    match html::is_html(content) {
        true => question.set_html(content),
        false => {
            question.text =
                prose::clean(&html::unescape(content)).replace('`', "").replace("\n>", "\n");
            (question.text, question.markdown) = (question.text.replace("**", ""), content.into());
        }
    }
    question.slug = field("titleSlug").map(str::to_owned);
    question.inputs = field("exampleTestcases").unwrap_or_default().to_owned();
    for language in Language::all() {
        let Some(slug) = language.backend().pasted_code().map(|code| code.leetcode_slug()) else {
            continue;
        };
        let mut snippets = json.get("codeSnippets").items().iter();
        let snippet = snippets.find(|snippet| snippet.get("langSlug").as_text() == Some(slug));
        let code = snippet.and_then(|snippet| snippet.get("code").as_text());
        question.code.extend(code.map(|code| (language, prose::clean(code) + "\n")));
    }
    let about = &mut question.about;
    about.title = field("title").map(str::to_owned);
    about.number = field("questionFrontendId").and_then(|number| number.parse().ok());
    about.difficulty = field("difficulty").map(str::to_lowercase);
    // Problems that only the Chinese site has are numbered like `LCP 01`.
    let is_chinese = field("questionFrontendId").is_some() && about.number.is_none();
    let host = if is_chinese { "leetcode.cn" } else { "leetcode.com" };
    about.source = field("titleSlug").map(|slug| format!("https://{host}/problems/{slug}/"));
    let tags = json.get("topicTags").items().iter().filter_map(|tag| tag.get("slug").as_text());
    about.tags = tags.map(str::to_owned).collect();
    let hints = json.get("hints").items().iter().filter_map(Value::as_text);
    about.hints = hints.map(|hint| prose::squeeze(&html::text(hint))).collect();
    Ok(question)
}
