//! Markup as plain lines to parse, or as Markdown to read.

use super::{Tag, decoded, tokens};
use crate::prose::clean;
use html5gum::Token;

/// A line for each block, `- ` before list items, tabs between cells, and `^` before powers.
pub fn text(html: &str) -> String {
    Renderer::default().render(html)
}

pub fn markdown(html: &str) -> String {
    Renderer { is_markdown: true, ..Renderer::default() }.render(html)
}

/// Plain lines too, but with fences around preformatted blocks, `_` before subscripts, pictures,
/// and each typeset formula as its source.
pub fn outline(html: &str) -> String {
    Renderer { is_outline: true, ..Renderer::default() }.render(html)
}

/// The typeset copies of a formula, and the other language of a page in two.
const DUPLICATES: [&str; 6] = [
    "katex-html",
    "MathJax_Preview",
    "MathJax_Display",
    "MJX_Assistive_MathML",
    "mjx-chtml",
    "lang-ja",
];

/// No statement nests its lists deeper, and indentation must not grow with the input.
const DEEPEST_LIST: usize = 8;

#[derive(Default)]
struct Renderer {
    is_markdown: bool,
    is_outline: bool,
    /// Finished lines.
    done: String,
    line: String,
    /// The list mark that goes before `line`, once it has any text.
    mark: String,
    /// For each open list, the number of its next item if it is numbered.
    lists: Vec<Option<usize>>,
    /// Each open inline element, and where its text starts in `line`.
    spans: Vec<(String, usize)>,
    in_pre: bool,
    /// The cells so far of the open table row.
    row: Option<Vec<String>>,
    rows_done: usize,
    /// The element whose content is not shown, and how many of its name are open.
    hidden_by: Option<(String, usize)>,
}

impl Renderer {
    fn render(mut self, html: &str) -> String {
        for token in tokens(html) {
            match (token, &mut self.hidden_by) {
                (Token::StartTag(tag), Some((hider, open))) if *tag.name == hider.as_bytes() => {
                    *open += usize::from(!tag.self_closing)
                }
                (Token::EndTag(tag), Some((hider, open))) if *tag.name == hider.as_bytes() => {
                    *open -= 1;
                    self.hidden_by.take_if(|(_, open)| *open == 0);
                }
                (Token::String(text), None) => self.write(&clean(&decoded(&text))),
                (Token::StartTag(tag), None) => self.open(&decoded(&tag.name), Tag(tag)),
                (Token::EndTag(tag), None) => self.close(&decoded(&tag.name)),
                _ => {}
            }
        }
        self.end_line();
        format!("{}\n", self.done.trim_matches('\n'))
    }

    fn is_marked_up(&self) -> bool {
        self.is_markdown && !self.in_pre && !self.spans.iter().any(|(name, _)| name == "code")
    }

    fn write(&mut self, text: &str) {
        let escapes = self.is_marked_up();
        for letter in text.chars() {
            match letter {
                '\n' | '\t' if !self.in_pre => {
                    if !self.line.is_empty() && !self.line.ends_with(' ') {
                        self.line.push(' ');
                    }
                }
                '*' | '`' | '\\' if escapes => self.line.extend(['\\', letter]),
                _ if escapes && self.line.ends_with('<') && letter.is_ascii_alphabetic() => {
                    self.line.pop();
                    self.line.extend(['\\', '<', letter]);
                }
                _ => self.line.push(letter),
            }
        }
    }

    fn open(&mut self, name: &str, tag: Tag) {
        let is_duplicate = || {
            matches!(name, "mrow" | "mjx-math" | "mjx-assistive-mml" | "nobr")
                || DUPLICATES.iter().any(|class| tag.has("class", class))
        };
        let is_formula = || tag.attribute("type").is_some_and(|it| it.starts_with("math/tex"));
        match name {
            "script" if self.is_outline && is_formula() => {}
            _ if self.is_outline && is_duplicate() => self.hidden_by = Some((name.to_owned(), 1)),
            "script" | "style" | "svg" | "title" | "textarea" | "noscript" => {
                self.hidden_by = Some((name.to_owned(), 1));
            }
            "code" | "strong" | "b" | "em" | "i" | "sup" | "sub" if self.spans.len() < 16 => {
                self.spans.push((name.to_owned(), self.line.len()));
            }
            "img" if self.is_marked_up() || self.is_outline => {
                let source = tag.attribute("src").filter(|source| source.starts_with("http"));
                let source = source.map(|source| source.replace(' ', "%20").replace(')', "%29"));
                self.line.extend(source.map(|source| format!("![]({source})")));
            }
            "td" | "th" if self.row.is_some() => drop(self.take_line()),
            "br" if self.row.is_some() && self.is_outline => self.line.push('\n'),
            _ if self.row.is_some() && name != "tr" => {}
            "br" if self.in_pre => self.line.push('\n'),
            "br" => {
                self.end_line();
                if self.is_markdown && !self.done.ends_with("\n\n") && self.done.pop().is_some() {
                    self.done.push_str("  \n");
                }
            }
            "tr" => self.row = Some(Vec::new()),
            "ul" | "ol" => {
                self.end_block();
                self.lists.push((name == "ol").then_some(1));
            }
            "li" => self.start_item(),
            _ => {
                self.close(name);
                self.in_pre |= name == "pre";
                if self.is_markdown && is_heading(name) {
                    self.mark = "## ".to_owned();
                }
            }
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "code" | "strong" | "b" | "em" | "i" | "sup" | "sub" => self.end_span(name),
            "td" | "th" if self.row.is_some() => {
                let cell = self.take_line().trim().to_owned();
                self.row.get_or_insert_default().push(cell);
            }
            "tr" | "table" if self.row.is_some() => self.end_row(),
            "p" | "div" if self.is_outline && (self.in_pre || self.row.is_some()) => {
                let is_open = !self.line.trim().is_empty() && !self.line.ends_with('\n');
                self.line.extend(is_open.then_some('\n'));
            }
            _ if self.row.is_some() => {}
            "pre" if self.in_pre => {
                let block = self.take_line();
                let block = block.trim_matches('\n').trim_end();
                let fence = if block.contains("```") { "~~~~" } else { "```" };
                let fence = if self.is_markdown || self.is_outline { fence } else { "" };
                self.done += format!("{fence}\n{block}\n{fence}").trim_matches('\n');
                self.done.push_str("\n\n");
                self.in_pre = false;
            }
            _ if self.in_pre => {}
            "ul" | "ol" => {
                self.end_line();
                self.lists.pop();
                self.end_block();
            }
            "table" => {
                self.rows_done = 0;
                self.end_block();
            }
            "p" | "div" | "pre" | "li" | "blockquote" | "section" | "hr" => self.end_block(),
            _ if is_heading(name) => self.end_block(),
            _ => {}
        }
    }

    fn end_span(&mut self, name: &str) {
        let Some((_, start)) = self.spans.pop_if(|(open, _)| open == name) else { return };
        let Some(whole) = self.line.get(start..) else { return };
        let inner = whole.trim();
        let marked = match name {
            _ if inner.is_empty() => return,
            "sup" if matches!(inner, "st" | "nd" | "rd" | "th") => return,
            "sup" if inner.contains([' ', '+']) => format!("^({inner})"),
            "sup" => format!("^{inner}"),
            "sub" if self.is_outline => format!("_{{{inner}}}"),
            _ if !self.is_marked_up() => return,
            "code" if inner.contains('`') => format!("`` {inner} ``"),
            "code" => format!("`{inner}`"),
            "strong" | "b" => format!("**{inner}**"),
            "em" | "i" => format!("*{inner}*"),
            _ => return,
        };
        let start = start + whole.len() - whole.trim_start().len();
        self.line.replace_range(start..start + inner.len(), &marked);
    }

    fn start_item(&mut self) {
        self.end_line();
        let indent = "    ".repeat(self.lists.len().clamp(1, DEEPEST_LIST) - 1);
        self.mark = match self.lists.last_mut() {
            Some(Some(number)) if self.is_markdown => {
                *number += 1;
                format!("{indent}{}. ", *number - 1)
            }
            _ => format!("{indent}- "),
        };
    }

    fn end_row(&mut self) {
        let cells = self.row.take().unwrap_or_default();
        if self.is_markdown {
            let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
            self.done += &format!("| {} |\n", cells.join(" | "));
            if self.rows_done == 0 {
                self.done += &format!("|{}\n", "---|".repeat(cells.len()));
            }
        } else {
            self.done += &(cells.join("\t") + "\n");
        }
        self.rows_done += 1;
    }

    fn take_line(&mut self) -> String {
        self.spans.iter_mut().for_each(|(_, start)| *start = 0);
        std::mem::take(&mut self.line)
    }

    fn end_line(&mut self) {
        let line = self.take_line();
        if !line.trim().is_empty() {
            self.done.extend([&std::mem::take(&mut self.mark), line.trim(), "\n"]);
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        if self.lists.is_empty() && !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }
}

fn is_heading(name: &str) -> bool {
    matches!(name.as_bytes(), [b'h', b'1'..=b'6'])
}
