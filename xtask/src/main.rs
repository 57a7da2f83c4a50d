//! The project's automation: `cargo xtask`.
//!
//! Each task is a package of its own, which this builds and runs. So no task waits for another's dependencies.

use std::env;
use std::process::{Command, ExitCode};

/// Each task's name and what it does. Its package is `xtask-NAME`.
const TASKS: [(&str, &str); 3] = [
    ("bench", "Compare compiled with interpreted solvers on a folder of puzzles"),
    ("npm", "Build the JavaScript package into target/npm"),
    ("web", "Build the playground into target/web, and serve it"),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()).collect();
    let is_task = |name: &str| TASKS.iter().any(|&(task, _)| task == name);
    match &arguments[..] {
        [task, ..] if is_task(task) => run(task, env::args_os().skip(2)),
        [help, task] if help == "help" && is_task(task) => run(task, ["--help".into()]),
        [help] if ["help", "--help", "-h"].contains(&help.as_str()) => {
            println!("{}", usage());
            ExitCode::SUCCESS
        }
        _ => {
            eprintln!("{}", usage());
            ExitCode::from(2)
        }
    }
}

fn run(task: &str, arguments: impl IntoIterator<Item = std::ffi::OsString>) -> ExitCode {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--package", &format!("xtask-{task}"), "--"]).args(arguments);
    match cargo.status() {
        Ok(status) => status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("error: cannot run cargo: {error}");
            ExitCode::FAILURE
        }
    }
}

fn usage() -> String {
    let tasks = TASKS.map(|(name, about)| format!("  {name:6} {about}"));
    format!("Usage: cargo xtask <TASK> [OPTIONS]\n\nTasks, each with a --help of its own:\n{}", tasks.join("\n"))
}
