//! `cargo xtask web`

mod serve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::serve::Server;

/// Build the playground into target/web, and serve it
#[derive(Parser)]
#[command(bin_name = "cargo xtask web")]
struct Options {
    /// The port on localhost; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Serve the page below this path, as a host of several sites would
    #[arg(long, value_name = "PATH", default_value = "/")]
    below: String,
    /// Only build
    #[arg(long)]
    no_serve: bool,
    /// Only serve what was last built
    #[arg(long, conflicts_with = "no_serve")]
    no_build: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(options: &Options) -> Result<()> {
    let root = xtask_web::root()?;
    let folder = root.join("target").join("web");
    // A port that is taken is better found before the build than after it.
    let server = (!options.no_serve).then(|| Server::listen(options.port, &options.below, &folder)).transpose()?;
    if !options.no_build {
        xtask_web::build(&root.join("web").join("page"), &["solver", "tutor", "coder"], &folder)?;
        println!("Built the playground in {}", folder.display());
    }
    if let Some(server) = server {
        println!("Serving it at {} until you press Ctrl-C", server.address()?);
        server.run();
    }
    Ok(())
}
