//! A file that a command writes. Nothing that the user would miss is ever replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf, is_separator};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};
use crate::source::Source;

/// Formats that no command writes, but that a user may hope to get by naming the file so.
const OTHER_FORMATS: [&str; 7] = ["pdf", "docx", "odt", "png", "jpg", "jpeg", "gif"];
/// A chain of more links than this is a loop.
const MAX_LINKS: usize = 40;

/// What kind of file a command writes.
#[derive(Clone, Copy)]
pub enum Format {
    Html,
    Svg,
}

pub struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    /// Refuses a `path` that is unsuitable, before any work is done for it.
    pub fn new(path: &Path, format: Format) -> Result<Self> {
        let file = Self { path: path.into() };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if OTHER_FORMATS.contains(&extension.as_str()) {
            let own = match format {
                Format::Html => "HTML",
                Format::Svg => "SVG",
            };
            return Err(file.refusal(format_args!(
                "it would hold {own}, not {}. Give a name that ends in .{}; for a PDF, open that file in a browser \
                 and print it with \"Save as PDF\"",
                extension.to_uppercase(),
                own.to_lowercase()
            )));
        }
        if path.is_dir() {
            return Err(file.refusal("it is a folder"));
        }
        if path.to_string_lossy().ends_with(is_separator) || !path.exists() && destination(path).is_none() {
            return Err(file.refusal("there is no such folder"));
        }
        if let Ok(old) = fs::metadata(path)
            && old.is_file()
        {
            // Replacing a file only takes leave to write in its folder, so the file's own is checked here.
            if old.permissions().readonly() {
                return Err(file.refusal("it is read-only"));
            }
            File::options().append(true).open(path).map_err(|error| file.refusal(error))?;
        }
        Ok(file)
    }

    /// Whether `source` reads this very file, under any name.
    pub fn is(&self, source: Source<'_>) -> bool {
        let source = match source {
            Source::Argument => None,
            Source::StandardInput => Handle::stdin().ok(),
            Source::File(path) => regular_file(path),
        };
        source.is_some() && source == regular_file(&self.path)
    }

    /// Whether writing to `other`, or to standard output if that is `None`, would write to this very file.
    pub fn clashes_with(&self, other: Option<&Self>) -> bool {
        let own = regular_file(&self.path);
        match other {
            None => own.is_some() && own == Handle::stdout().ok(),
            Some(other) if self.path.exists() => own.is_some() && own == regular_file(&other.path),
            Some(other) => destination(&self.path).is_some_and(|own| Some(own) == destination(&other.path)),
        }
    }

    /// Puts `text` in the file whole, or not at all. A device, a pipe or an open descriptor is added to instead.
    pub fn write(&self, text: &str) -> Result<()> {
        self.write_along_with(text, || Ok(()))
    }

    /// The same for one of two files that belong together: if there is no room for either, neither is replaced.
    pub fn write_along_with(&self, text: &str, write_the_other: impl FnOnce() -> Result<()>) -> Result<()> {
        let is_stream = fs::metadata(&self.path).is_ok_and(|old| !old.is_file()) || names_a_descriptor(&self.path);
        if is_stream {
            let add = |mut stream: Box<dyn Write>| stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
            self.stream().and_then(add).map_err(|error| self.refusal(error))?;
            return write_the_other();
        }
        let path = links(&self.path).last().unwrap_or_default();
        let draft = draft_beside(&path, text).map_err(|error| self.refusal(error))?;
        write_the_other()?;
        draft.persist(path).map(drop).map_err(|failure| self.refusal(failure.error))
    }

    /// The program's own stream where it is one. Opened afresh, it would leave the shell to write over this text.
    fn stream(&self) -> io::Result<Box<dyn Write>> {
        Ok(match regular_file(&self.path) {
            file @ Some(_) if file == Handle::stdout().ok() => Box::new(io::stdout()),
            file @ Some(_) if file == Handle::stderr().ok() => Box::new(io::stderr()),
            _ => Box::new(File::options().append(true).open(&self.path)?),
        })
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::Input(format!("cannot write {}: {cause}", Source::File(&self.path).name()))
    }
}

/// What identifies the file at `path`, unless it is a pipe or the like, which may not open until it has a writer.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Where a file that does not exist yet would be made.
fn destination(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(links(path).last()?).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// `path`, and each path that it leads to as a symbolic link.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(path.into()), target).take(MAX_LINKS)
}

/// Whether `path` is such as `/dev/stdout` or `/dev/fd/3`: a file that the shell has opened, perhaps to append to it.
fn names_a_descriptor(path: &Path) -> bool {
    let mut folders = links(path).filter_map(|link| link.parent()?.canonicalize().ok());
    folders.any(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd"))
}

/// A file that holds `text`, and is ready to take the place of `path`.
fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    Ok(draft)
}
