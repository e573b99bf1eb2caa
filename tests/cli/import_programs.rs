//! `spar import` of stdin/stdout problems, from Competitive Companion and oj.

use crate::import::{assert_holds, assert_refused, imported, paste};
use crate::support::{Sandbox, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

const TASK: &str = r#"{"name":"B. Half a Loaf","group":"Bakery Cup","url":"https://judge.example/b",
"interactive":false,"memoryLimit":128,"timeLimit":1500,"testType":"single",
"tests":[{"input":"3\r\n","output":"1.5\n"},{"input":"1\n","output":"0.500000000\n"}],
"input":{"type":"stdin"},"output":{"type":"stdout"},"batch":{"id":"1","size":1}}"#;

#[test]
fn a_companion_task_keeps_its_limits_and_tolerates_decimals() {
    let sandbox = Sandbox::new("--- solutions/b-half-a-loaf/half.py\nprint(int(input()) / 2)");
    imported(&sandbox, TASK);
    assert_holds(
        &sandbox.read("problems/imported/b-half-a-loaf/problem.toml"),
        &["time_limit = \"1500ms\"", "memory_limit = \"128MB\"", "https://judge.example/b"],
    );
    let output = sandbox.judge(&[]);
    output.expect("half.py", "accepted", &["\"total\":2"]);
    output.expect("mine.rs", "skipped", &[]);
}

/// A task named `Sample`, with one test.
fn task(url: &str, input: &str, output: &str) -> String {
    let test = Value::record([("input", input.into()), ("output", output.into())]);
    let fields = [("name", "Sample".into()), ("url", url.into()), ("tests", Value::list([test]))];
    Value::record(fields).to_string()
}

#[test]
fn an_input_arrives_as_the_real_judge_would_send_it() {
    let sandbox = Sandbox::new(
        "--- solutions/sample/strict.py
import sys
print(*reversed(sys.stdin.readline()[:-1].split(' ')))",
    );
    let record = imported(&sandbox, &task("", "\u{200b}4\u{a0}x²\u{2009}56", "56\u{a0}x² 4"));
    assert_holds(&record.to_string(), &["No-break spaces"]);
    sandbox.judge(&[]).expect("strict.py", "accepted", &[]);
}

#[test]
fn money_is_exact_and_a_drawing_keeps_its_lines() {
    for (answer, note, right, wrong) in [
        ("81000000.50", "fixed number of places", "81000000.50", "81000020.50"),
        ("0.142857143", "`tolerance` is 1e-6", "0.14285714285", "0.1429"),
        (" /\\\n/__\\", "line by line", " /\\ \n/__\\", "/\\\n/__\\"),
    ] {
        let sandbox = Sandbox::new("");
        assert_holds(&paste(&sandbox, task("", "1", answer), &[]).stdout, &[note]);
        sandbox.write("solutions/sample/right.py", format!("print({right:?})"));
        sandbox.write("solutions/sample/wrong.py", format!("print({wrong:?})"));
        let output = sandbox.judge(&[]);
        output.expect("right.py", "accepted", &[]);
        output.expect("wrong.py", "wrong-answer", &[]);
    }
}

#[test]
fn a_statement_s_own_bound_is_the_tolerance() {
    let sandbox = Sandbox::new(
        "--- mean/1.in\n1 2\n--- mean/1.out\n1.50
--- mean/README.md\nPrint the mean. An absolute error of 10^-3 passes.",
    );
    assert_holds(&sandbox.spar(&["import", "mean"]).stdout, &["says: An absolute error"]);
    assert_holds(&sandbox.read("problems/imported/mean/problem.toml"), &["tolerance = 1e-3"]);
    imported(
        &sandbox,
        "절반\n문제 설명\n오차는 10⁻²까지 봐줍니다.\n입출력 예\n입력 #1\n3\n출력 #1\n1.5\n",
    );
    assert_holds(&sandbox.read("problems/imported/절반/problem.toml"), &["tolerance = 1e-2"]);
}

#[test]
fn two_problems_with_one_title_both_arrive_and_each_only_once() {
    let sandbox = Sandbox::new(
        "--- problems/sample/problem.toml
--- problems/sample/cases.toml\n[[case]]\ninput = '0'\nexpected = '0'",
    );
    let spar = Listening::start(&sandbox);
    let headers = "Host: localhost\r\nContent-Type: application/json";
    let tasks = [
        task("https://judge.example/1/a", "1", "2"),
        task("https://judge.example/2/a", "1", "2"),
        task("", "1", "3"),
    ];
    for status in ["200", "422"] {
        for task in &tasks {
            assert_eq!(spar.send("POST", headers, task), status, "{task}");
        }
    }
    assert_eq!(std::fs::read_dir(sandbox.root.join("problems/imported")).unwrap().count(), 3);
    assert_holds(&sandbox.read("problems/imported/sample-3/problem.toml"), &["example/2/a"]);
    assert!(sandbox.root.join("solutions/sample-4/mine.rs").is_file());
    let next = paste(&sandbox, task("", "5", "5"), &[]);
    assert_holds(&next.stdout, &["Another problem is named sample, so this one is sample-5"]);
}

#[test]
fn a_task_that_cannot_be_judged_is_refused() {
    for (text, reason) in [
        (TASK.replace("\"interactive\":false", "\"interactive\":true"), "interactive"),
        (TASK.replace("\"stdin\"", "\"file\""), "input is a file"),
        (TASK.replace("\"output\":\"1.5\\n\"", "\"out\":1"), "test 1 has no `output`"),
        (r#"{"name":"A","tests":[]}"#.to_owned(), "no tests"),
        (TASK.replace("B. Half a Loaf", "../.."), "--name"),
    ] {
        let sandbox = Sandbox::new("");
        assert_refused(&sandbox, &paste(&sandbox, text, &[]), reason);
    }
}

#[test]
fn an_oj_folder_gives_its_cases_in_order() {
    let sandbox = Sandbox::new(
        "--- Word Count/test/sample-2.in\na b
--- Word Count/test/sample-2.out\n2
--- Word Count/test/sample-10.out\n5000
--- Word Count/test/unanswered.in\na
--- solutions/word-count/count.py\nprint(len(input().split()))",
    );
    sandbox.write("Word Count/test/sample-10.in", "ab ".repeat(5000));
    assert_holds(&sandbox.spar(&["import", "Word Count"]).stdout, &["no answer, for: unanswered"]);
    let cases = sandbox.read("problems/imported/word-count/cases.toml");
    assert!(cases.find("sample-2").unwrap() < cases.find("sample-10").unwrap(), "{cases}");
    assert_holds(&cases, &["input_file = \"cases/2.in\""]);
    sandbox.judge(&[]).expect("count.py", "accepted", &["\"total\":3"]);
    assert_holds(&sandbox.spar(&["import", "problems"]).stderr, &["no `.in`"]);
    assert_eq!(sandbox.spar(&["import", "nowhere.txt"]).code, Some(2));
}

struct Listening {
    child: Child,
    port: u16,
}

impl Listening {
    fn start(sandbox: &Sandbox) -> Listening {
        let mut command = sandbox.command(&["import", "--listen", "--port", "0"]);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.split_once("127.0.0.1:").unwrap().1.split('.').next().unwrap();
        Listening { child, port: port.parse().unwrap() }
    }

    /// The reply's status.
    fn send(&self, method: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let length = body.len();
        let request =
            format!("{method} / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(!reply.to_lowercase().contains("access-control"), "{reply}");
        reply.split(' ').nth(1).unwrap().to_owned()
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn the_listener_takes_the_extension_and_no_web_page() {
    let sandbox = Sandbox::new("");
    let spar = Listening::start(&sandbox);
    let _idle = TcpStream::connect(("127.0.0.1", spar.port)).unwrap();
    let json = "Host: localhost:10043\r\nContent-Type: application/json";
    let from = |origin: &str| format!("{json}\r\nOrigin: {origin}");
    for (method, headers, status) in [
        ("POST", from("https://page.example"), "403"),
        ("POST", from("http://localhost:3000"), "403"),
        ("POST", from("null"), "403"),
        ("OPTIONS", from("https://page.example"), "403"),
        ("POST", json.replace("localhost", "localhost.page.example"), "403"),
        ("POST", json.replace("application/json", "text/plain"), "415"),
        ("GET", json.to_owned(), "405"),
        ("POST", format!("{json}\r\nContent-Length: 99999999"), "413"),
    ] {
        assert_eq!(spar.send(method, &headers, TASK), status, "{headers}");
    }
    assert_eq!(spar.send("POST", json, "{"), "422");
    assert!(!sandbox.root.join("problems/imported").exists());
    assert_eq!(spar.send("POST", &from("chrome-extension://abc"), TASK), "200");
    assert_eq!(spar.send("POST", &from("moz-extension://abc"), &TASK.replace("B.", "C.")), "200");
    assert!(sandbox.root.join("solutions/b-half-a-loaf/mine.rs").is_file());
    assert!(sandbox.root.join("problems/imported/c-half-a-loaf/cases.toml").is_file());
    let taken = sandbox.spar(&["import", "--listen", "--port", &spar.port.to_string()]);
    assert_holds(&taken.stderr, &["cannot listen on port", "--port"]);
}
