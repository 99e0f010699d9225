//! A command that serves a local page, and a client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

pub struct Server {
    pub process: Child,
    pub host: String,
    /// `/<token>/`.
    pub base: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    /// The JSON of a request that must succeed.
    #[track_caller]
    pub fn saved(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }
}

impl Server {
    /// Fails with what the command says as it refuses to start.
    pub fn start(mut command: Command) -> Result<Self, String> {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        match address.trim().trim_start_matches("http://").split_once('/') {
            Some((host, token)) => {
                Ok(Self { process, host: host.into(), base: format!("/{token}") })
            }
            None => {
                let Output { status, stderr, .. } = process.wait_with_output().unwrap();
                assert_eq!(status.code(), Some(1));
                Err(String::from_utf8(stderr).unwrap())
            }
        }
    }

    /// Sends a request and does not wait for the reply.
    pub fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\n{headers}Content-Type: application/json\r\n\
             Content-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        // A request that is refused may be cut off before it is all sent.
        let _ = stream.write_all(text.as_bytes());
        stream
    }

    pub fn exchange(&self, request: &str, headers: &str, body: &str) -> Reply {
        let mut bytes = Vec::new();
        let _ = self.send(request, headers, body).read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn own_host(&self) -> String {
        format!("Host: {}\r\n", self.host)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.exchange(&format!("GET {}{path}", self.base), &self.own_host(), "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.exchange(&format!("POST {}{path}", self.base), &self.own_host(), &body.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
