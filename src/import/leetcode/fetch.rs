//! Asks the site for a question through the system's `curl`, so that spar needs no TLS.

use super::json;
use crate::MAX_BYTES;
use crate::draft::Draft;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::value::{Value, clip};
use std::io::{ErrorKind, Read};
use std::process::{Command, Stdio};

const TIMEOUT_SECONDS: u32 = 20;
/// Replaces the site's `/graphql` address, for a mirror or a test.
const ENDPOINT_VARIABLE: &str = "SPAR_LEETCODE_ENDPOINT";
const QUERY: &str = "query questionData($titleSlug: String!) { question(titleSlug: $titleSlug) { \
    questionId questionFrontendId categoryTitle title titleSlug content isPaidOnly \
    translatedTitle translatedContent difficulty sampleTestCase exampleTestcases metaData \
    codeSnippets { lang langSlug code } topicTags { name slug } hints } }";

pub struct ProblemUrl {
    host: &'static str,
    pub slug: String,
}

impl ProblemUrl {
    pub fn parse(url: &str) -> Result<ProblemUrl, Message> {
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = match host.to_lowercase().trim_start_matches("www.") {
            "leetcode.com" => "leetcode.com",
            "leetcode.cn" | "leetcode-cn.com" => "leetcode.cn",
            _ => return Err(say!("fetch.paste-instead", cause = say!("fetch.other-site"))),
        };
        let slug = path.split(['/', '?', '#']).skip_while(|part| *part != "problems").nth(1);
        let is_slug = |slug: &&str| {
            !slug.is_empty()
                && slug.chars().all(|c| crate::model::words::is_word_letter(c) || c == '-')
        };
        let slug = slug.filter(is_slug).ok_or_else(|| say!("fetch.bad-address", host))?;
        Ok(ProblemUrl { host, slug: slug.to_owned() })
    }

    pub fn page(&self) -> String {
        format!("https://{}/problems/{}/", self.host, self.slug)
    }
}

pub fn read(url: &str) -> Result<Draft, Message> {
    let address = ProblemUrl::parse(url)?;
    let advise = |cause: Message| say!("fetch.paste-instead", cause);
    let reply = request(&address).map_err(advise)?;
    let question = question_in(&reply).map_err(advise)?;
    let is_withheld = question.get("content").as_text().is_none_or(str::is_empty);
    let draft = json::read(&question);
    let mut draft = draft.map_err(|cause| if is_withheld { advise(cause) } else { cause })?;
    draft.about.source = Some(address.page());
    Ok(draft)
}

/// The reply's body, a line end, and its status.
fn request(address: &ProblemUrl) -> Result<String, Message> {
    let site = format!("https://{}", address.host);
    let endpoint = std::env::var(ENDPOINT_VARIABLE).unwrap_or(format!("{site}/graphql"));
    let body = Value::record([
        ("operationName", "questionData".into()),
        ("query", QUERY.into()),
        ("variables", Value::record([("titleSlug", address.slug.as_str().into())])),
    ]);
    let mut curl = Command::new("curl");
    curl.args(["--disable", "--silent", "--show-error", "--http1.1", "--proto", "=http,https"]);
    curl.args(["--max-time", &TIMEOUT_SECONDS.to_string(), "--write-out", "\\n%{http_code}"]);
    curl.args(["--user-agent", concat!("spar/", env!("CARGO_PKG_VERSION"))]);
    curl.args(["--header", "Content-Type: application/json"]);
    curl.args(["--header", "X-Requested-With: XMLHttpRequest"]);
    curl.args(["--header", &format!("Origin: {site}"), "--referer", &format!("{site}/")]);
    curl.args(["--data", &body.to_string(), "--url", &endpoint]);
    curl.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = curl.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            say!("fetch.no-curl")
        }
        _ => say!("fetch.cannot-start-curl", error),
    })?;
    let mut reply = Vec::new();
    // Dropping the pipe ends a curl that has more to write.
    let read = child.stdout.take().map(|pipe| pipe.take(MAX_BYTES + 1).read_to_end(&mut reply));
    let output = read.transpose().and_then(|_| child.wait_with_output());
    let output = output.map_err(|error| say!("fetch.cannot-read-curl", error))?;
    match output.status.code() {
        _ if reply.len() as u64 > MAX_BYTES => Err(say!("fetch.too-large")),
        Some(0) => Ok(String::from_utf8_lossy(&reply).into_owned()),
        Some(28) => Err(say!("fetch.timed-out", timeout_seconds = TIMEOUT_SECONDS)),
        Some(52) => Err(say!("fetch.empty-reply")),
        _ => {
            let complaint = String::from_utf8_lossy(&output.stderr);
            Err(say!("fetch.unreachable", cause = clip(complaint.trim(), 200)))
        }
    }
}

fn question_in(reply: &str) -> Result<Value, Message> {
    let (body, status) = reply.rsplit_once('\n').unwrap_or(("", reply));
    let parsed = notation::parse(body);
    Err(match (status, parsed) {
        ("200", _) if body.trim().is_empty() => say!("fetch.empty-reply"),
        ("200", Ok(json)) => match json::find_question(&json) {
            Some(question) => return Ok(question.clone()),
            None => say!("fetch.no-question"),
        },
        ("200", Err(_)) => say!("fetch.blocked-by-page"),
        ("401" | "403" | "429" | "499" | "503", _) => {
            say!("fetch.blocked", status)
        }
        _ => say!("fetch.bad-status", status),
    })
}
