//! The puzzles of a file.

use std::path::{self, Path};
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::quote;
use verbal_syntax::{Entry, ParseError, Splitter, printable};

use crate::call::Call;
use crate::emit;
use crate::error::{Error, Result};

/// A file that is not one of puzzles at all has a fault on every line.
const MAX_FAULTS: usize = 10;

/// A `&'static [Compiled]`.
pub(crate) fn include(call: &Call) -> Result<TokenStream> {
    let refuse = |message: String| Error::new(call.span, message);
    let folder = env::var("CARGO_MANIFEST_DIR").map_err(|error| refuse(format!("CARGO_MANIFEST_DIR: {error}")))?;
    // `include_bytes!` would start a relative path from the source file, and so look at another.
    let path = path::absolute(Path::new(&folder).join(&call.text)).map_err(|error| refuse(error.to_string()))?;
    let path = path.to_string_lossy();
    let name = printable(&call.text);
    let bytes = fs::read(&*path).map_err(|error| {
        refuse(format!("cannot read {}: {error}; the path starts at the crate's Cargo.toml", printable(&path)))
    })?;
    let mut splitter = Splitter::default();
    let mut entries = Vec::new();
    // The decoder follows a byte-order mark, and turns any other bytes into U+FFFD, which the parser explains.
    splitter.push(&encoding_rs::UTF_8.decode(&bytes).0, &mut entries);
    splitter.finish(&mut entries);

    let mut puzzles = Vec::new();
    let mut faults = Vec::new();
    for entry in &entries {
        match puzzle(call, entry, &name) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(message) => faults.push(refuse(message)),
        }
        if faults.len() == MAX_FAULTS {
            break;
        }
    }
    faults.extend(entries.is_empty().then(|| refuse(format!("there is no puzzle in {name}"))));
    let root = &call.root;
    let faults = faults.into_iter().map(|fault| fault.into_tokens(root));
    // Naming the file to the compiler is what has Cargo build again when it changes.
    Ok(quote!({
        const _: &[::core::primitive::u8] = ::core::include_bytes!(#path);
        #(#faults;)*
        static PUZZLES: &[#root::Compiled] = &[#(#puzzles),*];
        PUZZLES
    }))
}

fn puzzle(call: &Call, entry: &Entry, file: &str) -> std::result::Result<TokenStream, String> {
    let place = format!("{file}:{}: ", entry.line());
    let reading = verbal_syntax::read_entry(entry, &call.settings)
        .map_err(|error| format!("{file}:{}:{}: {error}", entry.line() + error.line() - 1, error.column()))?;
    if let Some((_, message)) = call.conflict(&reading.figure) {
        return Err(place + &message);
    }
    let compiled =
        emit::compiled(call, &reading.figure, &place).map_err(|error: ParseError| format!("{place}{error}"))?;
    let titled = match verbal_syntax::title_of(entry, &reading.figure) {
        Some(title) => quote!((#compiled).__titled(#title)),
        None => compiled,
    };
    Ok(emit::doubted(call, titled, &reading.warnings, &place))
}
