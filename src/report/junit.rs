//! `--format junit`: one suite for each problem and one test case for each file.

use super::markup::escape;
use super::screen::Screen;
use super::terminal;
use crate::model::message::Message;
use crate::model::result::SolutionResult;
use crate::model::verdict::{Status, Verdict};
use crate::wording::Worded;
use std::collections::BTreeMap;
use std::time::Duration;

/// Collects test cases as they finish, since the counts come first in the document.
#[derive(Default)]
pub struct Junit {
    suites: BTreeMap<String, Vec<TestCase>>,
}

struct TestCase {
    /// The element that says how it did not pass.
    outcome: Option<&'static str>,
    time: Duration,
    xml: String,
}

impl Junit {
    /// `time` is how long the file took to judge.
    pub fn add(&mut self, result: &SolutionResult, time: Duration) {
        let outcome = match (result.status(), result.verdict) {
            (Status::Passed, _) => None,
            (Status::Ignored, _) => Some("skipped"),
            (Status::Failed, Verdict::ProblemError | Verdict::JudgeError) => Some("error"),
            (Status::Failed, _) => Some("failure"),
        };
        let mut xml = format!(
            "    <testcase name=\"{}\" classname=\"{}\" time=\"{:.3}\">\n",
            escape(&result.id),
            escape(&result.problem_name),
            time.as_secs_f64()
        );
        if let Some(element) = outcome {
            let verdict = result.verdict.name();
            let kind =
                if element == "skipped" { String::new() } else { format!(" type=\"{verdict}\"") };
            let details = escape(&terminal::details(result, Screen::PLAIN).text);
            xml += &format!("      <{element}{kind} message=\"{verdict}\">{details}</{element}>\n");
        }
        if !result.warnings.is_empty() {
            xml += &format!(
                "      <system-err>{}</system-err>\n",
                escape(&result.warnings.iter().map(Message::worded).collect::<Vec<_>>().join("\n"))
            );
        }
        xml += "    </testcase>\n";
        let suite = self.suites.entry(result.problem_name.clone()).or_default();
        suite.push(TestCase { outcome, time, xml });
    }

    pub fn document(&self) -> String {
        let all: Vec<&TestCase> = self.suites.values().flatten().collect();
        let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml += &format!("<testsuites name=\"spar\" {}>\n", totals(&all));
        for (name, cases) in &self.suites {
            let cases: Vec<&TestCase> = cases.iter().collect();
            xml += &format!("  <testsuite name=\"{}\" {}>\n", escape(name), totals(&cases));
            xml.extend(cases.iter().map(|case| case.xml.as_str()));
            xml += "  </testsuite>\n";
        }
        xml + "</testsuites>\n"
    }
}

fn totals(cases: &[&TestCase]) -> String {
    let [failures, errors, skipped] = ["failure", "error", "skipped"]
        .map(|element| cases.iter().filter(|case| case.outcome == Some(element)).count());
    let time = cases.iter().map(|case| case.time).sum::<Duration>().as_secs_f64();
    format!(
        "tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\" time=\"{time:.3}\"",
        cases.len()
    )
}
