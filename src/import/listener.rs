//! Receives problems from the Competitive Companion extension, and from no web page.

use super::{MAX_BYTES, too_large};
use crate::model::message::Message;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The extension posts to each of these without any setting.
const PORTS: [u16; 7] = [10043, 10045, 27121, 10042, 6174, 4244, 1327];
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
const LONGEST_HEAD: usize = 16 * 1024;
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Listener {
    socket: TcpListener,
    pub port: u16,
}

/// An HTTP status, and the reason in words.
type Rejection = (u16, Message);

impl Listener {
    /// On `port`, or else on the first free one that the extension posts to.
    pub fn open(port: Option<u16>) -> Result<Listener, Message> {
        let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
        let addresses: Vec<_> = ports.iter().map(|it| (Ipv4Addr::LOCALHOST, *it).into()).collect();
        let bound = TcpListener::bind(&addresses[..])
            .and_then(|socket| Ok(Listener { port: socket.local_addr()?.port(), socket }));
        bound.map_err(|error| say!("listen.cannot-listen", port = ports[0], error))
    }

    pub fn is_known_to_the_extension(&self) -> bool {
        PORTS.contains(&self.port)
    }

    /// Never ends. `receive` gets each body, or why a request was refused,
    /// and says whether the problem was imported.
    pub fn serve(self, mut receive: impl FnMut(Result<&[u8], &Message>) -> bool) {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || {
            for mut stream in self.socket.incoming().flatten() {
                let sender = sender.clone();
                // Browsers open connections ahead of need, and those must not hold up the rest.
                let read = move || {
                    if let Some(body) = read_request(&mut stream).transpose() {
                        let _ = sender.send((stream, body));
                    }
                };
                let _ = thread::Builder::new().spawn(read);
            }
        });
        for (mut stream, body) in requests {
            let imported = receive(body.as_deref().map_err(|(_, reason)| reason));
            let status = body.map_or_else(|it| it.0, |_| if imported { 200 } else { 422 });
            let reply =
                format!("HTTP/1.1 {status} \r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
            let _ = stream.write_all(reply.as_bytes());
            let _ = stream.shutdown(Shutdown::Write);
            // Closing with unread bytes would reset the connection and lose the reply.
            let drain = move || std::io::copy(&mut stream.take(MAX_BYTES), &mut std::io::sink());
            let _ = thread::Builder::new().spawn(drain);
        }
    }
}

/// `None` for a connection that asked nothing.
fn read_request(stream: &mut TcpStream) -> Result<Option<Vec<u8>>, Rejection> {
    let _ = stream.set_read_timeout(Some(PATIENCE));
    let (mut received, mut chunk) = (Vec::new(), [0; 4096]);
    let (start, length) = loop {
        match stream.read(&mut chunk) {
            Ok(0) | Err(_) => return Ok(None),
            Ok(count) => received.extend(&chunk[..count]),
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&received) {
            Ok(httparse::Status::Complete(start)) => break (start, admit(&request)?),
            Ok(httparse::Status::Partial) if received.len() < LONGEST_HEAD => {}
            _ => return Err((400, say!("listen.not-http"))),
        }
    };
    let mut body = Vec::new();
    let read = received[start..].chain(stream).take(length).read_to_end(&mut body);
    if read.is_err() || (body.len() as u64) < length {
        return Err((400, say!("listen.short-body")));
    }
    Ok(Some(body))
}

/// The body's length, if the request can only be the extension's or a local program's.
fn admit(request: &httparse::Request) -> Result<u64, Rejection> {
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
    };
    let refuse = |status, reason| Err((status, reason));
    let is_extension = |origin: &str| EXTENSION_ORIGINS.iter().any(|it| origin.starts_with(it));
    // A page's own domain can be made to point here, but the Host header still names it.
    let host = header("host").unwrap_or_default();
    let is_local = matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
    if header("origin").is_some_and(|origin| !is_extension(&origin)) || !is_local {
        return refuse(403, say!("listen.from-a-page"));
    }
    if request.method != Some("POST") {
        return refuse(405, say!("listen.not-post"));
    }
    // A page can send this type only after a preflight, which is never granted.
    let content_type = header("content-type").unwrap_or_default();
    if content_type.split(';').next().map(str::trim) != Some("application/json") {
        return refuse(415, say!("listen.not-json"));
    }
    match header("content-length").and_then(|length| length.parse().ok()) {
        Some(length) if length > MAX_BYTES => refuse(413, too_large()),
        Some(length) => Ok(length),
        None => refuse(411, say!("listen.no-length")),
    }
}
