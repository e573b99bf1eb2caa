//! Days and moments, as RFC 3339 writes them.

use std::fmt;
use std::ops::{Add, Sub};

const SECONDS_A_DAY: i64 = 86_400;

/// A date of the Gregorian calendar, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i64);

/// An instant, with the time zone of the clock that showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970 in UTC.
    pub seconds: i64,
    /// Seconds ahead of UTC.
    pub offset: i64,
}

impl Day {
    fn of(year: i64, month: i64, day: i64) -> Day {
        // A year that starts in March ends with its leap day.
        let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        let leap_days = year / 4 - year / 100 + year / 400;
        Day(year * 365 + leap_days + (153 * month + 2) / 5 + day - 719_469)
    }

    /// The year, the month and the day of the month.
    pub fn parts(self) -> (i64, i64, i64) {
        let estimate = 1970 + self.0 * 400 / 146_097;
        let year = (estimate - 2..=estimate + 1).rfind(|year| Day::of(*year, 1, 1) <= self);
        let year = year.unwrap_or(estimate);
        let month = (1..=12).rfind(|month| Day::of(year, *month, 1) <= self).unwrap_or(1);
        (year, month, self - Day::of(year, month, 1) + 1)
    }

    pub fn parse(text: &str) -> Option<Day> {
        let [year, month, day] = numbers(text, '-', [4, 2, 2])?;
        Some(Day::of(year, month, day)).filter(|it| year > 0 && it.parts() == (year, month, day))
    }

    /// 0 for Monday.
    pub fn weekday(self) -> i64 {
        (self.0 + 3).rem_euclid(7)
    }
}

impl Moment {
    /// The date that the clock showed.
    pub fn day(self) -> Day {
        Day((self.seconds + self.offset).div_euclid(SECONDS_A_DAY))
    }

    /// `14:05`, as the clock showed it.
    pub fn time_of_day(self) -> String {
        hours_and_minutes((self.seconds + self.offset).rem_euclid(SECONDS_A_DAY))
    }

    pub fn parse(text: &str) -> Option<Moment> {
        let (date, rest) = text.split_once('T')?;
        let (time, zone) = rest.split_at_checked(8)?;
        let [hour, minute, second] = numbers(time, ':', [2, 2, 2])?;
        let size = |text| numbers(text, ':', [2, 2]).map(|[hours, rest]| (hours * 60 + rest) * 60);
        let offset = match zone.split_at_checked(1)? {
            ("Z", "") => 0,
            ("+", rest) => size(rest)?,
            ("-", rest) => -size(rest)?,
            _ => return None,
        };
        let local = Day::parse(date)?.0 * SECONDS_A_DAY + (hour * 60 + minute) * 60 + second;
        (hour < 24 && minute < 60 && second < 61 && offset.abs() < SECONDS_A_DAY)
            .then_some(Moment { seconds: local - offset, offset })
    }
}

fn numbers<const N: usize>(text: &str, between: char, digits: [usize; N]) -> Option<[i64; N]> {
    let parts: [&str; N] = Vec::from_iter(text.split(between)).try_into().ok()?;
    let number = |(part, digits): (&&str, usize)| {
        let is_plain = part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit());
        part.parse().ok().filter(|_| is_plain)
    };
    parts.iter().zip(digits).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn hours_and_minutes(seconds: i64) -> String {
    format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60)
}

impl Add<i64> for Day {
    type Output = Day;

    fn add(self, days: i64) -> Day {
        Day(self.0 + days)
    }
}

impl Sub for Day {
    type Output = i64;

    fn sub(self, earlier: Day) -> i64 {
        self.0 - earlier.0
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year:04}-{month:02}-{day:02}")
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let second = (self.seconds + self.offset).rem_euclid(60);
        let sign = if self.offset < 0 { '-' } else { '+' };
        let zone = hours_and_minutes(self.offset.abs());
        write!(out, "{}T{}:{second:02}{sign}{zone}", self.day(), self.time_of_day())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_two_centuries_reads_back() {
        for day in (-26_000..48_000).map(Day) {
            assert_eq!(Day::parse(&day.to_string()), Some(day));
        }
        assert_eq!(Day(11_016).to_string(), "2000-02-29");
        assert_eq!(Day::parse("2027-01-04").map(Day::weekday), Some(0));
        for text in ["2100-02-29", "2027-13-01", "2027-1-5", "2027-01-00", "+027-01-05", ""] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn one_instant_is_on_two_days_in_two_zones() {
        let texts = ["2027-01-05T08:30:09+09:00", "2027-01-04T20:00:09-03:30"];
        let [seoul, newfoundland] = texts.map(|text| Moment::parse(text).unwrap());
        assert_eq!([seoul.seconds, newfoundland.seconds], [1_799_105_409; 2]);
        assert_eq!(seoul.day() - newfoundland.day(), 1);
        assert_eq!([seoul, newfoundland].map(|it| it.to_string()), texts);
    }
}
