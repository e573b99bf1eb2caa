//! Times and sizes in a few characters.

use crate::sys::child::CPU_TICK;
use std::time::Duration;

pub fn duration(time: Duration) -> String {
    match time.is_zero() && !CPU_TICK.is_zero() {
        true => format!("<{}", duration(CPU_TICK)),
        false => nanoseconds(time.as_nanos() as f64),
    }
}

pub fn nanoseconds(amount: f64) -> String {
    scaled(amount, 1000.0, &["ns", "µs", "ms", "s"])
}

pub fn bytes(amount: f64) -> String {
    scaled(amount, 1024.0, &["B", "KB", "MB", "GB"])
}

fn scaled(mut amount: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while amount >= 999.5 && unit + 1 < units.len() {
        amount /= step;
        unit += 1;
    }
    let decimals = usize::from(amount < 9.95 && unit > 0);
    let amount = format!("{amount:.decimals$}");
    match units[unit] {
        "s" => word!("general.seconds", amount),
        symbol => format!("{amount} {symbol}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_take_the_unit_that_keeps_them_short() {
        assert_eq!(nanoseconds(999.7), "1.0 µs");
        assert_eq!(duration(Duration::from_millis(250)), "250 ms");
        assert_eq!(bytes(0.0), "0 B");
        assert_eq!(bytes(2_200_000.0), "2.1 MB");
    }
}
