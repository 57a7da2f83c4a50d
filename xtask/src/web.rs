//! `cargo xtask web`

mod build;
mod serve;

use std::path::Path;

use anyhow::Result;
use clap::Args;

#[derive(Args)]
pub struct Options {
    /// The port on localhost; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Only build
    #[arg(long)]
    no_serve: bool,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    let folder = root.join("target").join("web");
    // A port that is taken is better found before the build than after it.
    let server = (!options.no_serve).then(|| serve::listen(options.port)).transpose()?;
    build::site(root, &folder)?;
    println!("Built the playground in {}", folder.display());
    server.map_or(Ok(()), |server| serve::folder(&server, &folder))
}
