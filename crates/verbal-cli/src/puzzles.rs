//! The puzzles that a command is given: arguments, files or standard input.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::arguments::{Effort, as_typed, refuse_file};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::input::{Item, Source};
use crate::pipeline::Pipeline;
use crate::task::Task;

#[derive(Args)]
pub struct Puzzles {
    /// Puzzles, each in quotes. With no puzzle and no file, standard input is read
    #[arg(value_name = "PUZZLE")]
    texts: Vec<String>,
    /// A file of puzzles; - for standard input
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read all the lines of a file, or all the arguments, as one puzzle
    #[arg(long)]
    system: bool,
}

impl Puzzles {
    /// Runs `task` on each puzzle, and gives the status to exit with.
    pub fn run(&self, task: &dyn Task, effort: &Effort, console: &mut Console) -> Result {
        refuse_slips(&self.texts)?;
        let mut pipeline = Pipeline::new(task, effort, console);
        if self.system && !self.texts.is_empty() {
            let lines: Vec<&str> = self.texts.iter().map(|text| as_typed(text)).collect();
            pipeline.take(&[Item::whole(Source::Argument, &lines.join("\n"))])?;
        } else {
            pipeline.take(&self.texts.iter().map(|text| Item::argument(text)).collect::<Vec<_>>())?;
        }
        let by_default = (self.texts.is_empty() && self.files.is_empty()).then_some(Source::StandardInput);
        for source in self.files.iter().map(|path| Source::at(path)).chain(by_default) {
            if self.system { pipeline.read_system(source) } else { pipeline.read(source) }?;
        }
        Ok(pipeline.status())
    }

    /// Whether they all come from one file, or from standard input.
    pub fn are_one_file(&self) -> bool {
        self.texts.is_empty() && self.files.len() <= 1
    }
}

fn refuse_slips(puzzles: &[String]) -> Result<()> {
    if puzzles.len() > 1 && puzzles.iter().any(|argument| argument == "=") {
        return Err(Failure::input("put the puzzle in quotes, as in: verbal \"SEND + MORE = MONEY\""));
    }
    if let Some(command) = puzzles.iter().find(|argument| crate::Command::has_subcommand(argument)) {
        return Err(Failure::Input(format!("the command goes before any option, as in: verbal {command} --base 6 …")));
    }
    puzzles.iter().filter(|argument| !argument.contains('=')).try_for_each(|argument| refuse_file(argument, "a puzzle"))
}
