//! A problem's page: copied as text with the starter below it, or saved as HTML.

use super::{Question, foot, json, refusal, sections};
use crate::draft::Draft;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::prose::{self, unmarked};
use crate::{cannot_judge, code, html};

const DIFFICULTIES: [&str; 3] = ["Easy", "Medium", "Hard"];
/// The buttons between a title and its statement.
const BUTTONS: &str = "Solved|Attempted|Topics|Companies|Hint|premium lock icon|\
                       premium lock iconCompanies|Add to List|Share";

pub fn read_text(text: &str) -> Result<Draft, Message> {
    let is_markdown = prose::has(text, "**Input|**Output");
    let unfenced: Vec<&str> = text.lines().filter(|line| !line.starts_with("```")).collect();
    let unfenced = unfenced.join("\n");
    let (page, code) = code::split(&unfenced);
    let mut page = prose::clean(page);
    if is_markdown {
        page = page.replace("**", "").replace('`', "").replace("\\[", "[").replace("\\]", "]");
    }
    if let Some(kind) = refusal::kind(&page, "", "").filter(|_| code.is_none()) {
        return Err(cannot_judge(kind));
    }
    let mut question = Question { is_copied: true, ..Question::default() };
    question.code.extend(code);
    let (above, below) = page.split_at(sections::without_page_foot(&page).len());
    foot::read(below, &mut question.about);
    let lines: Vec<&str> = above.lines().collect();
    let start = read_head(&lines, &mut question);
    // The editor's own labels and line numbers come just before the starter.
    let is_editor = |line: &&&str| {
        let names = |language: Language| {
            let slug = language.backend().pasted_code().map(|code| code.leetcode_slug());
            line.trim() == language.name
                || slug.is_some_and(|slug| line.trim().eq_ignore_ascii_case(slug))
        };
        let is_label = matches!(line.trim(), "Code" | "Auto") || Language::all().any(names);
        is_label || line.trim().chars().all(|letter| letter.is_ascii_digit())
    };
    let has_list = lines.iter().any(|line| unmarked(line).starts_with("Constraints"));
    let extra = lines[start..].iter().rev().take_while(|line| has_list && is_editor(line)).count();
    question.text = lines[start..lines.len() - extra].join("\n");
    question.markdown = prose::markdown(&question.text.replace("109 + 7", "10^9 + 7"));
    question.into_draft()
}

pub fn read_html(text: &str) -> Result<Draft, Message> {
    let markup_end = ["</html>", "</ul>", "</p>", "</pre>", "</div>"].map(|tag| text.rfind(tag));
    let (page, below) = text.split_at(markup_end.into_iter().flatten().max().unwrap_or(0));
    let (last_tag, pasted) = code::split(below);
    let page = [page, last_tag].concat();
    let shown = html::inside(&page, |tag| tag.has("data-track-load", "description_content"));
    let tab = html::inside(&page, |tag| tag.is("title")).map(html::unescape);
    let tab = tab.as_deref().and_then(|title| title.trim().strip_suffix(" - LeetCode"));
    let data = html::inside(&page, |tag| tag.has("id", "__NEXT_DATA__"));
    let data = data.and_then(|data| notation::parse(data).ok());
    // The data is that of the first page loaded, which a link may have left since.
    let embedded = (data.as_ref().and_then(json::find_question))
        .filter(|it| tab.is_none() || it.get("title").as_text() == tab)
        .map(json::question);
    let mut question = match embedded {
        Some(Ok(question)) => question,
        Some(Err(cause)) if shown.is_none() => return Err(cause),
        _ => {
            let mut question = Question::default();
            question.set_html(shown.unwrap_or(&page));
            let whole = html::text(&page);
            read_head(&whole.lines().collect::<Vec<_>>(), &mut question);
            question.about.title = question.about.title.take().or(tab.map(str::to_owned));
            question.code.extend(code::split(&editor_text(&page)).1);
            question
        }
    };
    if let Some(pasted) = pasted {
        question.code = vec![pasted];
    }
    question.into_draft()
}

/// The editor keeps its lines in any order, and places each by its style.
fn editor_text(page: &str) -> String {
    let editor = html::inside(page, |tag| tag.has("class", "view-lines")).unwrap_or_default();
    let top = |tag: html::Tag| {
        let style = tag.attribute("style")?;
        style.split_once("top:")?.1.split("px").next()?.trim().parse::<u32>().ok()
    };
    let lines = html::elements(editor, |tag| tag.has("class", "view-line"));
    let mut lines: Vec<_> = lines.map(|(tag, line)| (top(tag), line)).collect();
    lines.order_by_key(|(top, _)| *top);
    let lines: Vec<&str> = lines.iter().map(|(_, line)| *line).collect();
    html::text(&format!("<pre>{}</pre>", lines.join("\n")))
}

/// Reads the title, number, difficulty and address, and gives the statement's first line.
fn read_head(lines: &[&str], question: &mut Question) -> usize {
    let head = lines.iter().take_while(|line| !unmarked(line).starts_with("Example"));
    let head: Vec<(usize, &str)> =
        head.map(|line| unmarked(line)).enumerate().filter(|(_, line)| !line.is_empty()).collect();
    let address = head.iter().find_map(|(_, line)| super::fetch::ProblemUrl::parse(line).ok());
    if let Some(address) = address {
        (question.about.source, question.slug) = (Some(address.page()), Some(address.slug));
    }
    let head: Vec<_> = head.into_iter().filter(|(_, line)| !line.starts_with("http")).collect();
    let is_rated = |at: usize| head[at + 1..].iter().take(3).any(|it| DIFFICULTIES.contains(&it.1));
    let numbered = |at: usize| {
        let (number, title) = head[at].1.split_once(". ")?;
        Some((at, Some(number.parse::<u64>().ok()?), title)).filter(|_| at == 0 || is_rated(at))
    };
    let bare = head.first().filter(|(_, line)| {
        head.len() > 1 && line.len() < 80 && !line.ends_with(['.', ':']) && !is_button(line)
    });
    let found = (0..head.len()).find_map(numbered).or(bare.map(|(_, line)| (0, None, *line)));
    let mut rest = &head[..];
    if let Some((at, number, title)) = found {
        (question.about.number, question.about.title) = (number, Some(title.to_owned()));
        rest = &head[at + 1..];
    }
    for (at, line) in rest {
        if DIFFICULTIES.contains(line) {
            question.about.difficulty = Some(line.to_lowercase());
        } else if !is_button(line) {
            return *at;
        }
    }
    0
}

fn is_button(line: &str) -> bool {
    DIFFICULTIES.contains(&line) || BUTTONS.split('|').any(|button| button == line)
}
