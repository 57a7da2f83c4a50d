//! Serves one folder to this computer alone.
//!
//! Each connection has a thread of its own and one request. A browser opens connections that it may never use, so
//! none must wait for another.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, anyhow};

/// A connection that is silent for this long is closed.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_REQUEST_BYTES: u64 = 1 << 16;

pub struct Server {
    listener: TcpListener,
    /// The path of the page, with a slash at each end.
    below: String,
    folder: PathBuf,
}

impl Server {
    pub fn listen(port: u16, below: &str, folder: &Path) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| anyhow!("cannot serve on port {port}: {error}; choose another with --port"))?;
        let below = format!("/{}/", below.trim_matches('/')).replace("//", "/");
        Ok(Self { listener, below, folder: folder.into() })
    }

    pub fn address(&self) -> io::Result<String> {
        Ok(format!("http://{}{}", self.listener.local_addr()?, self.below))
    }

    pub fn run(&self) {
        thread::scope(|scope| {
            for connection in self.listener.incoming().flatten() {
                // A browser may hang up whenever it likes.
                scope.spawn(move || _ = self.answer(&connection));
            }
        });
    }

    fn answer(&self, mut connection: &TcpStream) -> io::Result<()> {
        connection.set_read_timeout(Some(PATIENCE))?;
        // All the headers are read, since closing a connection with unread bytes can lose the answer.
        let lines = BufReader::new(connection.take(MAX_REQUEST_BYTES)).lines();
        let request: Vec<String> = lines.map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let words: Vec<&str> = request.first().map(|line| line.split(' ').collect()).unwrap_or_default();
        let [method, url, ..] = words[..] else { return Ok(()) };

        let found = self.file_of(url).and_then(|file| Some((content_type(&file), fs::read(file).ok()?)));
        let (status, (content_type, body)) = match found {
            Some(contents) => ("200 OK", contents),
            None => ("404 Not Found", ("text/plain", b"Not found".to_vec())),
        };
        let length = body.len();
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        connection.write_all(&[head.as_bytes(), if method == "HEAD" { &[] } else { &body }].concat())
    }

    /// The file that `url` names, unless it leads out of the folder.
    fn file_of(&self, url: &str) -> Option<PathBuf> {
        let path = url.split('?').next()?.strip_prefix(&self.below)?;
        let file = Path::new(if path.is_empty() { "index.html" } else { path });
        file.components().all(|part| matches!(part, Component::Normal(_))).then(|| self.folder.join(file))
    }
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_within_the_folder_are_served() {
        let server = Server::listen(0, "/", Path::new("site")).unwrap();
        assert_eq!(server.file_of("/?from=a-link"), Some("site/index.html".into()));
        assert_eq!(server.file_of("/wasm/solver.js"), Some("site/wasm/solver.js".into()));
        for outside in ["/../Cargo.toml", "/wasm/../../Cargo.toml", "//Cargo.toml", "Cargo.toml"] {
            assert_eq!(server.file_of(outside), None, "{outside}");
        }
    }

    #[test]
    fn no_connection_of_a_burst_waits_for_another() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("index.html"), "The page").unwrap();
        let server = Server::listen(0, "some/path", folder.path()).unwrap();
        let address = server.listener.local_addr().unwrap();
        thread::spawn(move || server.run());

        let burst: Vec<TcpStream> = (0..40).map(|_| TcpStream::connect(address).unwrap()).collect();
        // The last to connect is the first to ask, while all the others are still open.
        for mut connection in burst.iter().rev() {
            connection.write_all(b"GET /some/path/ HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            let answer = io::read_to_string(connection).unwrap();
            assert!(answer.starts_with("HTTP/1.1 200 OK\r\n") && answer.ends_with("\r\n\r\nThe page"), "{answer}");
        }
    }
}
