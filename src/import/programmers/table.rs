//! The table of examples: a column for each parameter, and the answer in the last.

use crate::inferred_types::common_type;
use crate::model::message::Message;
use crate::model::notation::{self, Cursor};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::model::words::{is_identifier, is_word_letter};

/// Columns that number or explain the rows.
const ASIDES: [&str; 8] = ["no", "no.", "#", "예제", "번호", "설명", "비고", "예시"];

#[derive(Debug)]
pub struct Column {
    pub name: String,
    pub ty: Type,
    pub values: Vec<Value>,
}

impl Column {
    /// For a column of texts that the table shows without their quotes.
    pub fn quote_numbers(&mut self) {
        if matches!(self.ty, Type::Int(_)) {
            self.ty = Type::Text;
            self.values =
                self.values.iter().map(|number| Value::Text(number.to_string())).collect();
        }
    }
}

type Rows = Vec<Vec<String>>;

/// `lines` follow the table's heading. `None` where they hold no table.
pub fn read(lines: &[&str]) -> Option<Result<Vec<Column>, Message>> {
    let rows = separated(lines).or_else(|| unseparated(lines))?;
    let rows = if rows[0] == ["매개변수", "값"] { transposed(&rows) } else { rows };
    let (header, rows) = rows.split_first().filter(|(_, rows)| !rows.is_empty())?;
    if let Some(at) = rows.iter().position(|row| row.len() != header.len()) {
        let (has, wanted) = (rows[at].len(), header.len());
        return Some(Err(say!("import.ragged-example", number = at + 1, has, wanted)));
    }
    let kept = (0..header.len()).filter(|&at| !ASIDES.contains(&&*header[at].to_lowercase()));
    let cells = |at: usize| rows.iter().map(|row| row[at].as_str()).collect::<Vec<_>>();
    let columns: Result<Vec<Column>, Message> =
        kept.map(|at| column(&header[at], at, &cells(at))).collect();
    Some(columns).filter(|columns| columns.as_ref().map_or(true, |columns| columns.len() > 1))
}

/// Cells between tabs, as a browser copies them, or between the bars of Markdown.
fn separated(lines: &[&str]) -> Option<Rows> {
    let cells = |line: &str| -> Vec<String> {
        let line = line.trim();
        let barred = line.strip_prefix('|').map(|rest| rest.trim_end_matches('|').split('|'));
        barred.unwrap_or(line.split('\t')).map(|cell| cell.trim().to_owned()).collect()
    };
    let is_rule = |line: &str| line.chars().all(|letter| "|-: \t".contains(letter));
    let rows = lines.iter().filter(|line| !is_rule(line)).map(|line| cells(line));
    let rows: Rows = rows.skip_while(|row| row.len() < 2).take_while(|row| row.len() > 1).collect();
    (rows.len() > 1).then_some(rows)
}

/// Names and then values with only spaces or line ends between them, where the tabs were lost.
fn unseparated(lines: &[&str]) -> Option<Rows> {
    let text = lines.join("\n");
    let mut cursor = Cursor::new(&text);
    let mut header = Vec::new();
    loop {
        cursor.skip_spaces();
        let word = cursor.rest().split_whitespace().next()?;
        if !is_identifier(word) || notation::parse(word).is_ok() {
            break;
        }
        header.push(word.to_owned());
        cursor.advance(word.len());
    }
    let mut cells = Vec::new();
    while let Ok(value) = cursor.value() {
        if cursor.rest().starts_with(|next: char| !next.is_whitespace()) {
            break;
        }
        cells.push(value.to_string());
    }
    let rows = cells.chunks(header.len().max(1)).map(<[String]>::to_vec);
    (header.len() > 1).then(|| [header.clone()].into_iter().chain(rows).collect())
}

/// Some old problems give each example a table of its own, with a row for each parameter.
fn transposed(rows: &Rows) -> Rows {
    let tables: Vec<&[Vec<String>]> = rows[1..].split(|row| *row == rows[0]).collect();
    let cells =
        |table: &[Vec<String>], at: usize| table.iter().map(|row| row[at].clone()).collect();
    [cells(tables[0], 0)].into_iter().chain(tables.iter().map(|table| cells(table, 1))).collect()
}

fn column(heading: &str, at: usize, cells: &[&str]) -> Result<Column, Message> {
    let parsed: Result<Vec<Value>, Message> = cells.iter().map(|it| notation::parse(it)).collect();
    let values = match parsed {
        Ok(values) => values,
        // Old problems write a text without its quotes.
        Err(_) if !cells.iter().any(|cell| cell.starts_with(['[', '"'])) => {
            cells.iter().map(|cell| Value::from(*cell)).collect()
        }
        Err(cause) => return Err(say!("import.bad-column", heading, cause)),
    };
    let ty = common_type(&values.iter().collect::<Vec<_>>())
        .ok_or_else(|| say!("import.mixed-column", heading))?;
    // `도시이름(cities)` names `cities`.
    let name = heading.split(|letter| !is_word_letter(letter)).find(|word| is_identifier(word));
    Ok(Column { name: name.map_or(format!("arg{}", at + 1), str::to_owned), ty, values })
}

#[cfg(test)]
mod tests {
    use super::*;
    use spar_base::wording::Worded;

    fn spelt(table: &str) -> String {
        let columns = read(&table.lines().collect::<Vec<_>>()).unwrap();
        let spell =
            |it: &Column| format!("{}: {} {}", it.name, it.ty, Value::List(it.values.clone()));
        columns.map_or_else(
            |cause| cause.worded(),
            |it| it.iter().map(spell).collect::<Vec<_>>().join("; "),
        )
    }

    #[test]
    fn every_layout_gives_the_same_columns() {
        for table in [
            "a\tresult\n[]\t\"x y\"\n[1, 2]\t\"z\"\n입출력 예 설명",
            "no\t목록(a)\tresult\t설명\n예1\t[]\tx y\t빈 목록\n예2\t[1, 2]\tz\t둘",
            "| a | result |\n|---|---|\n| [] | \"x y\" |\n| [1, 2] | \"z\" |",
            "a    result\n[]   \"x y\"\n[1, 2]  \"z\"\n3번은 없다",
            "a\nresult\n\n[]\n\"x y\"\n\n[1, 2]\n\"z\"",
            "매개변수\t값\na\t[]\nresult\t\"x y\"\n\n매개변수\t값\na\t[1, 2]\nresult\t\"z\"",
        ] {
            assert_eq!(spelt(table), "a: Vec<i64> [[],[1,2]]; result: String [\"x y\",\"z\"]");
        }
    }

    #[test]
    fn a_broken_table_says_where() {
        assert_eq!(spelt("a\tb\tc\n1\t2\t3\n1\t2"), "example 2 has 2 cells, not 3");
        assert!(spelt("a\tb\n[1, 2\t3").starts_with("the column `a` cannot be read"));
        assert!(spelt("a\tb\n[1, \"x\"]\t3").contains("no one type"));
    }
}
