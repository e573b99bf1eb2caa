//! Joins a solution to its problem's adapter, as far as all languages do that alike.

use super::contract::Contract;
use crate::model::adapter::Adapter;
use crate::model::message::{Field, Message};
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::model::words::{has_words, words};
use std::collections::BTreeSet;

/// Among a solution's helpers, the adapter goes by this name.
pub const STEM: &str = "spar_adapter";

pub fn file_name(source: &Source) -> String {
    format!("{STEM}.{}", source.language.extension())
}

/// The file with the adapter and the adapter's helpers among its own, if the problem has adapters.
pub fn joined(source: &Source, contract: &Contract) -> Result<Option<Source>, Refusal> {
    if contract.adapters.is_empty() {
        return Ok(None);
    }
    let skip = |message| Refusal::new(Verdict::Skipped, message);
    let adapter = contract
        .adapter(source)
        .ok_or_else(|| skip(not_offered(&source.id, source.language.name, &contract.adapters)))?;
    if let Some(name) = first_missing(adapter, source) {
        let (what, wanted) = (say!("general.code", code = name), wanted(adapter));
        let (file, helper, defined) = (&source.id, contract.if_a_helper(), None::<Message>);
        let message = say!("language.missing", file, what, wanted, defined, helper);
        return Err(Refusal::new(Verdict::CompileError, message));
    }
    let mut joined = source.clone();
    joined.helpers.retain(|(name, _)| adapter.source.helpers.iter().all(|it| it.0 != *name));
    joined.helpers.extend(adapter.source.helpers.iter().cloned());
    joined.helpers.push((file_name(source), adapter.without_starter()));
    Ok(Some(joined))
}

pub fn not_offered(file: &str, language: &str, adapters: &[Adapter]) -> Message {
    let offered = Vec::from_iter(adapters.iter().map(|it| it.source.language.name));
    say!("adapter.not-offered", file, language, offered)
}

/// The first class or function of the starter that the file never names.
fn first_missing(adapter: &Adapter, source: &Source) -> Option<String> {
    let starter = adapter.starter();
    let declared = source.language.backend().pasted_code()?.functions(&starter);
    let names = declared.iter().flat_map(|function| [function.owner, function.name]);
    let mut names = names.filter(|name| !matches!(*name, "" | "new"));
    names.find(|name| !has_words(&source.text, name)).map(str::to_owned)
}

/// The starter's declarations, for a message.
pub fn wanted(adapter: &Adapter) -> String {
    let code = adapter.source.language.syntax.without_comments(&adapter.starter());
    let lines = code.lines().filter(|line| !line.trim().is_empty());
    Vec::from_iter(lines.map(str::trim_end)).join("\n    ")
}

/// For a file that compiles, but not with the adapter.
pub fn mismatch(adapter: &Adapter, source: &Source, error: Option<&str>) -> Message {
    say!("adapter.mismatch", file = source.id, wanted = wanted(adapter), error)
}

/// For a driver that loads the two apart. They share the names that the starter mentions.
pub fn describe(source: &Source, contract: &Contract) -> Value {
    contract.adapter(source).map_or(Value::Null, |adapter| {
        let starter = adapter.starter();
        let helpers = adapter.source.helpers.iter().map(|(name, _)| name.as_str());
        Value::record([
            ("file", file_name(source).into()),
            ("helpers", Value::list(helpers)),
            ("shared", Value::list(BTreeSet::from_iter(words(&starter)))),
            ("wanted", wanted(adapter).into()),
            ("mismatch", mismatch(adapter, source, None).to_field()),
        ])
    })
}
