//! `cargo xtask web`

use std::path::Path;

use anyhow::Result;
use clap::Args;

#[derive(Args)]
pub struct Options {}

pub fn run(_root: &Path, _options: &Options) -> Result<()> {
    todo!()
}
