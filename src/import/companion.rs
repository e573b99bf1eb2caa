//! The JSON that the Competitive Companion browser extension sends for a stdin/stdout problem.

use super::draft::{Draft, Example};
use super::{cannot_judge, program};
use crate::model::message::Message;
use crate::model::problem::Site;
use crate::model::shape::Shape;
use crate::model::value::Value;
use std::time::Duration;

pub fn is_task(json: &Value) -> bool {
    matches!(json.get("tests"), Value::List(_))
}

pub fn read(json: &Value) -> Result<Draft, Message> {
    if json.get("interactive").as_bool() == Some(true) {
        return Err(cannot_judge(say!("import.interactive")));
    }
    for (key, stream) in [("input", "stdin"), ("output", "stdout")] {
        if json.get(key).get("type").as_text().is_some_and(|kind| kind != stream) {
            return Err(cannot_judge(say!("import.file-stream", key, stream)));
        }
    }
    let example = |(at, test): (usize, &Value)| {
        let text = |key| {
            let text = test.get(key).as_text();
            text.map(Value::from).ok_or_else(|| say!("import.test-lacks", number = at + 1, key))
        };
        let name = format!("example {}", at + 1);
        Ok(Example { name, input: vec![text("input")?], expected: Some(text("output")?) })
    };
    let examples = json.get("tests").items().iter().enumerate().map(example);
    let examples: Vec<Example> = examples.collect::<Result<_, Message>>()?;
    if examples.is_empty() {
        return Err(say!("import.no-tests"));
    }
    let title = json.get("name").as_text();
    let mut draft = Draft::new(title.unwrap_or_default(), Site::Other, Shape::Program);
    draft.examples = examples;
    program::infer(&mut draft, "");
    draft.about.title = title.map(str::to_owned);
    draft.about.source = json.get("url").as_text().filter(|url| !url.is_empty()).map(str::to_owned);
    let mut limit = |key: &str, most: f64| {
        let limit = json.get(key).as_float().filter(|limit| (1.0..=most).contains(limit));
        if limit.is_none() && !json.get(key).is_null() {
            draft.notes.push(say!("import.odd-limit", key, value = json.get(key)));
        }
        limit.map(|limit| limit as u64)
    };
    let (time, memory) = (limit("timeLimit", 60_000.0), limit("memoryLimit", 16_384.0));
    (draft.time_limit, draft.memory_megabytes) = (time.map(Duration::from_millis), memory);
    Ok(draft)
}
