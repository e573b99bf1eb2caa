//! The three forms of a Programmers page, each brought down to its title and statement.

use crate::model::problem::About;
use crate::model::solution::Language;
use crate::model::topics;
use crate::prose::{self, unmarked};
use crate::{code, html};

const LESSONS: &str = "programmers.co.kr/learn/courses/30/lessons/";
const STATEMENT_HEADING: &str = "문제 설명";

#[derive(Default)]
pub struct Page {
    pub about: About,
    pub text: String,
    pub markdown: String,
    /// Whether `text` was copied from a browser, which flattens powers.
    pub is_copied: bool,
    pub code: Option<(Language, String)>,
}

pub fn read(source: &str) -> Page {
    let mut page = Page::default();
    let saved = html::inside(source, |tag| tag.has("class", "guide-section-description"));
    if let Some(guide) = saved {
        read_saved(source, guide, &mut page);
    } else {
        let (text, code) = code::split(source);
        page.code = code;
        let heading =
            text.split_inclusive('\n').position(|line| unmarked(line) == STATEMENT_HEADING);
        let head_lines = heading.map_or(0, |at| at + 1);
        let (head, statement) =
            text.split_at(text.split_inclusive('\n').take(head_lines).map(str::len).sum());
        read_head(&prose::clean(head), statement, &mut page.about);
        page.about.tags = topics::in_head(head);
        page.about.tags.retain(|tag| Some(tag) != page.about.title.as_ref());
        // BaekjoonHub ends with the credit, and the site's editor starts with the file's name.
        let is_end = |line: &str| {
            let extension = line.strip_prefix("solution.").or(line.strip_prefix("Solution."));
            line.starts_with("> 출처:")
                || extension.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        };
        let lines = statement.split_inclusive('\n').take_while(|line| !is_end(line));
        let statement = &statement[..lines.map(str::len).sum()];
        if html::is_html(statement) {
            page.set_html(statement);
        } else {
            (page.text, page.is_copied) = (prose::clean(statement), true);
            page.markdown = prose::markdown(&page.text);
        }
    }
    let lesson = source.split_once(LESSONS).and_then(|(_, rest)| leading_number(rest));
    page.about.number = page.about.number.or(lesson);
    page.about.source = page.about.number.map(|number| format!("https://school.{LESSONS}{number}"));
    page
}

impl Page {
    /// Whether the pasted starter does. The site's own declare it, or start with an empty answer.
    pub fn returns_text(&self) -> bool {
        let Some((_, code)) = &self.code else { return false };
        let is_starter = code.lines().count() < 12 && prose::has(code, "answer = ''|answer = \"\"");
        let header = code.lines().find(|line| line.contains(" solution(")).unwrap_or_default();
        is_starter || prose::has(header, "String solution(|string solution(|-> String|-> str:")
    }

    fn set_html(&mut self, statement: &str) {
        (self.text, self.markdown) = (html::text(statement), html::markdown(statement));
    }
}

fn read_saved(source: &str, guide: &str, page: &mut Page) {
    page.set_html(html::inside(guide, |tag| tag.has("class", "markdown")).unwrap_or(guide));
    let title = html::inside(source, |tag| tag.has("class", "challenge-title"))
        .or_else(|| html::inside(source, |tag| tag.is("title")));
    page.about.title = title.map(|title| {
        let title = prose::squeeze(&html::text(title));
        let title = title.trim_start_matches("코딩테스트 연습 - ");
        title.split(" | 프로그래머스").next().unwrap_or(title).to_owned()
    });
    let lesson = html::elements(source, |tag| tag.attribute("data-lesson-id").is_some()).next();
    let attribute = |name| lesson.as_ref().and_then(|(tag, _)| tag.attribute(name));
    page.about.number = attribute("data-lesson-id").and_then(|id| id.parse().ok());
    page.about.difficulty = attribute("data-challenge-level").map(|it| format!("level {it}"));
    let editor = html::inside(source, |tag| tag.is("textarea") && tag.has("id", "code"));
    page.code = editor.and_then(|editor| code::split(&html::unescape(editor)).1);
}

/// `head` ends with the statement's heading, or is empty.
fn read_head(head: &str, statement: &str, about: &mut About) {
    let mut lines = head.lines().map(str::trim).filter(|line| !line.is_empty());
    // BaekjoonHub writes `# [level 2] Title - 12345`.
    if let Some((level, rest)) =
        lines.clone().find_map(|line| line.strip_prefix("# [")?.split_once("] "))
    {
        let (title, number) = rest.rsplit_once(" - ").unwrap_or((rest, ""));
        (about.title, about.number) = (Some(title.trim().to_owned()), leading_number(number));
        about.difficulty = Some(level.to_lowercase()).filter(|level| level.starts_with("level"));
        return;
    }
    lines.next_back();
    let buttons = ["제출 내역", "도움말", "컴파일 옵션", "dark", "light"];
    let first = statement.lines().map(str::trim).find(|line| !line.is_empty());
    let is_title = |line: &&str| line.chars().count() < 40 && !line.ends_with(['.', '>']);
    let title = lines.rfind(|line| !buttons.contains(line) && !line.starts_with("http"));
    let title = title.or(first.filter(|_| head.is_empty())).map(unmarked);
    about.title = title.filter(is_title).map(str::to_owned);
}

fn leading_number(text: &str) -> Option<u64> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
