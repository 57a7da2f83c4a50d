//! Runs the program as a user would.

mod bad_input;
mod check;
mod classics;
mod conditions;
mod expand;
mod explain;
mod generate;
mod manual;
mod sheet;
mod solve;
mod stats;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug, PartialEq)]
struct Ending {
    status: i32,
    out: String,
    err: String,
}

impl Ending {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_verbal"));
    command.args(arguments).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn verbal(arguments: &[&str]) -> Ending {
    piped("", arguments)
}

fn piped(input: impl AsRef<[u8]>, arguments: &[&str]) -> Ending {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ending { status: output.status.code().unwrap(), out, err }
}
