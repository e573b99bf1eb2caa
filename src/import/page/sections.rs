//! Cuts a page at its headings.

use super::formulas;
use crate::prose::{plain_spaces, unmarked};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// What stands before the first heading.
    Head,
    Body,
    Input,
    Output,
    Limits,
    Interaction,
    /// After this heading, "Input" and "Output" head samples.
    Samples,
    SampleInput,
    SampleOutput,
    Note,
    /// The site's own matter, below the statement.
    End,
}

/// In lower case, without spaces, brackets or a number.
const HEADINGS: [(&str, Part); 10] = [
    ("문제 문제설명 problem problemstatement statement description", Part::Body),
    ("입력 입력형식 입력설명 input inputformat inputspecification", Part::Input),
    ("출력 출력형식 출력설명 output outputformat outputspecification", Part::Output),
    ("제한 제한사항 제약사항 제약조건 constraints", Part::Limits),
    ("interaction 인터랙션", Part::Interaction),
    ("example examples sample samples 예제 입출력예 입출력예제 예제입출력", Part::Samples),
    ("예제입력 입력예제 입력예시 입력예 sampleinput exampleinput inputexample", Part::SampleInput),
    (
        "예제출력 출력예제 출력예시 출력예 sampleoutput exampleoutput outputexample",
        Part::SampleOutput,
    ),
    ("힌트 노트 예제설명 서브태스크 note notes hint explanation scoring", Part::Note),
    (
        "출처 알고리즘분류 비슷한문제 채점및기타정보 문제풀이 풀이 코드 language sourcecode",
        Part::End,
    ),
];
const COPY_BUTTONS: [&str; 2] = ["Copy", "복사"];

pub struct Section<'t> {
    pub part: Part,
    pub heading: String,
    pub lines: Vec<&'t str>,
}

impl<'t> Section<'t> {
    /// Its text with plain formulas.
    pub fn prose(&self) -> String {
        formulas::plain(&self.lines.join("\n"))
    }

    /// The lines of its first fenced block.
    pub fn fenced(&self) -> Option<&[&'t str]> {
        let mut blocks = self.lines.split(|line| is_fence(line));
        blocks.nth(1)
    }
}

pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim() == "~~~~"
}

/// The first section is the head.
pub fn split(text: &str) -> Vec<Section<'_>> {
    let start = || Section { part: Part::Head, heading: String::new(), lines: Vec::new() };
    let (mut sections, mut in_fence) = (vec![start()], false);
    let (mut is_described, mut has_samples) = (false, false);
    for line in text.lines() {
        in_fence ^= is_fence(line);
        let is_head = sections.len() == 1;
        let Some(last) = sections.last_mut() else { break };
        let is_bare = last.lines.iter().all(|line| line.trim().is_empty());
        let found = heading(line).filter(|_| !in_fence);
        let part = match found.as_ref().map(|found| found.0) {
            None if !in_fence && is_bare && COPY_BUTTONS.contains(&line.trim()) => continue,
            // Codeforces names its streams under the limits, with these very words.
            Some(Part::Input | Part::Output) if is_head && names_stream(line, &last.lines) => None,
            Some(Part::Input) if is_described => Some(Part::SampleInput),
            Some(Part::Output) if last.part == Part::SampleInput => Some(Part::SampleOutput),
            Some(Part::End) if !is_described => None,
            part => part,
        };
        match part.zip(found) {
            Some((part, (_, heading))) => {
                // A function's examples have these headings too, but nothing describes them first.
                has_samples |= part == Part::Samples && !is_described && heading.is_ascii();
                has_samples |= part == Part::Samples && heading.starts_with("입출력");
                is_described |=
                    part == Part::SampleOutput || (part == Part::Output && !has_samples);
                sections.push(Section { part, heading, lines: Vec::new() });
            }
            None => last.lines.push(line),
        }
    }
    without_menus(sections)
}

fn names_stream(line: &str, before: &[&str]) -> bool {
    let mut recent = before.iter().rev().filter(|line| !line.trim().is_empty()).take(4);
    line.trim().starts_with(['i', 'o']) && recent.any(|line| line.contains("limit per test"))
}

/// A site's menu may hold a heading's word, so the head reaches to the limits that stand before
/// the input is described.
fn without_menus(mut sections: Vec<Section>) -> Vec<Section> {
    let described = sections.iter().position(|it| it.part == Part::Input).unwrap_or(0);
    let has_limits = |section: &Section| section.lines.iter().any(|it| super::head::is_time(it));
    let last = sections[..described].iter().rposition(has_limits).unwrap_or(0);
    let menus: Vec<Section> = sections.drain(1..=last).collect();
    sections[0].lines.extend(menus.into_iter().flat_map(|section| section.lines));
    sections
}

/// The part that a line heads, and the heading without its marks.
fn heading(line: &str) -> Option<(Part, String)> {
    const LONGEST: usize = 80;
    (line.len() < LONGEST).then_some(())?;
    let words: String = plain_spaces(unmarked(line)).filter(|it| !"[]*:\\".contains(*it)).collect();
    let words = COPY_BUTTONS.iter().fold(words.trim(), |rest, it| rest.trim_end_matches(it).trim());
    let name = words.trim_end_matches(|it: char| it.is_ascii_digit() || " #".contains(it));
    let name = name.to_lowercase().replace(' ', "");
    let is_item = line.trim_start().starts_with("- ");
    let (_, part) = HEADINGS.iter().find(|(names, _)| names.split(' ').any(|it| it == name))?;
    (!is_item).then(|| (*part, words.to_owned()))
}
