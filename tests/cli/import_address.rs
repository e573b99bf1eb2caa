//! `spar import URL`, with the real `curl` against a stand-in on loopback.

use crate::import::{assert_holds, assert_refused, question};
use crate::support::{Output, Sandbox};
use std::io::{Read, Write};
use std::net::TcpListener;
use std::process::Command;

const ADDRESS: &str = "https://leetcode.com/problems/lit-lamps/description/?tab=1";

/// The only way that these tests start an import, so that none can reach the real site.
fn import(sandbox: &Sandbox, address: &str, stand_in: &TcpListener) -> Command {
    let mut command = sandbox.command(&["import", address]);
    let endpoint = format!("http://{}/graphql", stand_in.local_addr().unwrap());
    command.env("SPAR_LEETCODE_ENDPOINT", endpoint).env("no_proxy", "*").env("NO_PROXY", "*");
    command
}

fn stand_in() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").unwrap()
}

/// spar's output, and the request that the stand-in answered with `status` and `body`.
fn fetch(sandbox: &Sandbox, status: u16, body: &str) -> (Output, String) {
    let stand_in = stand_in();
    let mut command = import(sandbox, ADDRESS, &stand_in);
    let reply = format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let (sender, requests) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let (mut stream, _) = stand_in.accept().unwrap();
        let (mut request, mut byte) = (Vec::new(), [0]);
        while !request.ends_with(b"\"}}") {
            stream.read_exact(&mut byte).unwrap();
            request.extend(byte);
        }
        sender.send(String::from_utf8(request).unwrap()).unwrap();
        stream.write_all(reply.as_bytes()).unwrap();
    });
    let output = Output::of(&mut command);
    let request = requests.try_recv().unwrap_or_else(|_| panic!("no request came: {output:?}"));
    (output, request)
}

#[test]
fn an_address_is_fetched_as_a_graphql_question() {
    let sandbox = Sandbox::new("");
    let (output, request) = fetch(&sandbox, 200, &question().to_string());
    assert_eq!(output.code, Some(0), "{output:?}");
    assert_holds(
        &request,
        &[
            "POST /graphql ",
            "Origin: https://leetcode.com\r\n",
            "Referer: https://leetcode.com/",
            r#""operationName":"questionData""#,
            r#""variables":{"titleSlug":"lit-lamps"}"#,
        ],
    );
    let definition = sandbox.read("problems/imported/lit-lamps/problem.toml");
    assert_holds(&definition, &["source = \"https://leetcode.com/problems/lit-lamps/\""]);
}

#[test]
fn each_bad_reply_is_named_and_points_to_pasting() {
    let paid = r#"{"data":{"question":{"isPaidOnly":true,"content":null,"codeSnippets":null}}}"#;
    for (status, body, reason) in [
        (403, "<html>One moment</html>", "blocked the request (HTTP 403)"),
        (200, "<html>One moment</html>", "blocked"),
        (200, paid, "paying members"),
        (200, "", "reply was empty"),
        (200, r#"{"data":{"question":null}}"#, "holds no question"),
        (500, "", "HTTP 500"),
    ] {
        let sandbox = Sandbox::new("");
        let (output, _) = fetch(&sandbox, status, body);
        assert_refused(&sandbox, &output, reason);
        assert_holds(&output.stderr, &["Pasting always works"]);
    }
}

#[test]
fn a_wrong_address_or_a_missing_curl_is_explained() {
    let (sandbox, stand_in) = (Sandbox::new(""), stand_in());
    for (address, reason) in [
        ("https://judge.example/problems/lit-lamps/", "only LeetCode"),
        ("https://leetcode.com/problemset/", "expected a problem's address"),
    ] {
        assert_refused(&sandbox, &Output::of(&mut import(&sandbox, address, &stand_in)), reason);
    }
    // Windows finds its own curl without PATH.
    if cfg!(unix) {
        let output = Output::of(import(&sandbox, ADDRESS, &stand_in).env("PATH", &sandbox.root));
        assert_refused(&sandbox, &output, "needs `curl`");
    }
}
