//! Times and sizes with their units.

use crate::model::problem::MEGABYTE;
use std::time::Duration;

pub fn time(text: &str) -> Option<Duration> {
    let (amount, unit) = split(text)?;
    let milliseconds = match unit.as_str() {
        "ms" => amount,
        "s" | "sec" | "second" | "seconds" | "초" => amount * 1000.0,
        _ => return None,
    };
    let microseconds = (milliseconds * 1000.0).round() as u64;
    (1.0..=3_600_000.0).contains(&milliseconds).then(|| Duration::from_micros(microseconds))
}

pub fn bytes(text: &str) -> Option<u64> {
    let (amount, unit) = split(text)?;
    let megabytes = match unit.as_str() {
        "kb" | "kib" => amount / 1024.0,
        "mb" | "mib" | "megabytes" => amount,
        "gb" | "gib" => amount * 1024.0,
        _ => return None,
    };
    (1.0..=1_048_576.0).contains(&megabytes).then_some((megabytes * MEGABYTE as f64) as u64)
}

fn split(text: &str) -> Option<(f64, String)> {
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic)?);
    Some((amount.trim().parse().ok()?, unit.trim().to_lowercase()))
}
