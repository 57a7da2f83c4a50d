//! `verbal sheet`

use clap::Args;

use crate::console::Console;
use crate::failure::Result;

#[derive(Args)]
pub struct Options {}

pub fn run(_: &Options, _: &mut Console) -> Result {
    todo!()
}
