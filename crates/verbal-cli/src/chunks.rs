//! Reads bytes as they arrive, and notices when they stop for a while: whoever writes may be waiting for an answer.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Larger chunks cost more in fresh pages of memory than they save in calls.
const CHUNK_BYTES: usize = 1 << 14;
/// The lines of a paste come closer together than this.
const PAUSE: Duration = Duration::from_millis(100);

pub enum Chunk {
    Bytes(Vec<u8>),
    /// Nothing has come for a while. Two of these never follow each other.
    Pause,
    End,
}

/// Gives the next chunk each time that it is called, until the end or an error.
pub type Chunks = Box<dyn FnMut() -> io::Result<Chunk>>;

pub fn of_standard_input() -> io::Result<Chunks> {
    #[cfg(unix)]
    return of_file(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
    #[cfg(not(unix))]
    through_a_thread(io::stdin())
}

/// `file` may also be a pipe or a device.
pub fn of_file(mut file: File) -> io::Result<Chunks> {
    if file.metadata()?.is_file() {
        return Ok(Box::new(move || read(&mut file)));
    }
    // macOS cannot poll a terminal.
    #[cfg(unix)]
    if !io::IsTerminal::is_terminal(&file) {
        return Ok(polled(file));
    }
    through_a_thread(file)
}

/// Asks the system to wait for the bytes. A thread would be slow to start, and would slow every allocation after it.
#[cfg(unix)]
fn polled(mut pipe: File) -> Chunks {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let patience = Timespec::try_from(PAUSE).ok();
    let mut has_paused = false;
    Box::new(move || {
        // If the poll fails, the read either waits or says what is wrong.
        has_paused = !has_paused && poll(&mut [PollFd::new(&pipe, PollFlags::IN)], patience.as_ref()) == Ok(0);
        if has_paused { Ok(Chunk::Pause) } else { read(&mut pipe) }
    })
}

/// Reads on a thread of its own, since a read cannot time out.
fn through_a_thread(mut reader: impl Read + Send + 'static) -> io::Result<Chunks> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        loop {
            let chunk = read(&mut reader);
            let is_last = !matches!(chunk, Ok(Chunk::Bytes(_)));
            if sender.send(chunk).is_err() || is_last {
                return;
            }
        }
    })?;
    let mut has_paused = false;
    Ok(Box::new(move || {
        let next = receiver.recv_timeout(if has_paused { Duration::MAX } else { PAUSE });
        has_paused = matches!(next, Err(RecvTimeoutError::Timeout));
        if has_paused { Ok(Chunk::Pause) } else { next.map_err(io::Error::other)? }
    }))
}

fn read(reader: &mut impl Read) -> io::Result<Chunk> {
    let mut bytes = vec![0; CHUNK_BYTES];
    let len = reader.read(&mut bytes)?;
    bytes.truncate(len);
    Ok(if len == 0 { Chunk::End } else { Chunk::Bytes(bytes) })
}

#[test]
fn a_thread_reports_a_pause_and_then_what_follows() {
    use std::io::Write;

    let (reader, mut writer) = io::pipe().unwrap();
    let mut next = through_a_thread(reader).unwrap();
    assert!(matches!(next(), Ok(Chunk::Pause)));
    writer.write_all(b"A = 1").unwrap();
    assert!(matches!(next(), Ok(Chunk::Bytes(bytes)) if bytes == b"A = 1"));
    assert!(matches!(next(), Ok(Chunk::Pause)));
    drop(writer);
    assert!(matches!(next(), Ok(Chunk::End)));
}
