//! Serves one folder to this computer alone.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

pub fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}; choose another with --port"))
}

pub fn folder(server: &Server, folder: &Path) -> Result<()> {
    println!("Serving it at http://{}/ until you press Ctrl-C", server.server_addr());
    loop {
        let request = server.recv()?;
        let response = file_of(request.url()).and_then(|file| contents(&folder.join(file)));
        let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
        // A browser may hang up whenever it likes.
        let _ = request.respond(response.unwrap_or_else(not_found));
    }
}

/// The file that `url` names, unless it leads out of the folder.
fn file_of(url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let file = Path::new(if path.is_empty() { "index.html" } else { path });
    file.components().all(|part| matches!(part, Component::Normal(_))).then(|| file.into())
}

fn contents(file: &Path) -> Option<ResponseBox> {
    let content_type = Header::from_bytes("Content-Type", mime_guess::from_path(file).first_raw()?).ok()?;
    Some(Response::from_file(File::open(file).ok()?).with_header(content_type).boxed())
}

#[cfg(test)]
mod tests {
    use super::file_of;

    #[test]
    fn only_files_within_the_folder_are_served() {
        assert_eq!(file_of("/?from=a-link"), Some("index.html".into()));
        assert_eq!(file_of("/wasm/solver.js"), Some("wasm/solver.js".into()));
        for outside in ["/../Cargo.toml", "/wasm/../../Cargo.toml", "//Cargo.toml", "Cargo.toml"] {
            assert_eq!(file_of(outside), None, "{outside}");
        }
    }
}
