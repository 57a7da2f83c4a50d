//! `verbal expand`

use std::io::Write;

use clap::Args;
use quote::quote;
use verbal_codegen::{Comments, Expansion};

use crate::arguments::RuleFlags;
use crate::console::Console;
use crate::failure::{Result, Status};
use crate::input::{Fault, Item};

#[derive(Args)]
pub struct Options {
    /// The puzzle, in quotes
    puzzle: String,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let item = Item::argument(&options.puzzle);
    let expanded = item.parse(&options.rules.builder()?, console)?.and_then(|puzzle| {
        Ok((
            verbal_codegen::search_for(&puzzle, &quote!(verbal), Comments::AsDocAttributes).map_err(Fault::Text)?,
            puzzle.to_string(),
        ))
    });
    let (expansion, text) = match expanded {
        Ok(expanded) => expanded,
        Err(error) => return Ok(item.explain(&error, console)?),
    };
    let (block, note) = match expansion {
        Expansion::Specialized(block) => (block, String::new()),
        Expansion::Fallback(reason) => (
            quote!({
                static ENGINE: verbal::__private::Fallback = verbal::__private::Fallback::new(#text);
                verbal::Compiled::__new(&ENGINE)
            }),
            format!("\n\nThis puzzle is left to the interpreter, because {reason}."),
        ),
    };
    for line in (text + &note).lines() {
        writeln!(console, "{}", format!("// {line}").trim_end())?;
    }
    let file = syn::parse2(quote!(static PUZZLE: verbal::Compiled = #block;)).expect("the macro emits valid Rust");
    for line in prettyplease::unparse(&file).lines() {
        let is_comment = line.trim_start().starts_with("///");
        writeln!(console, "{}", if is_comment { line.replacen("///", "//", 1) } else { line.into() })?;
    }
    Ok(Status::Success)
}
