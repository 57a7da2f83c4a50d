//! `cargo bench`: criterion's own report on `puzzles/`. `cargo xtask bench` builds the same on any folder.

static SUBJECTS: &[verbal_benches::Subject] = include!(concat!(env!("OUT_DIR"), "/subjects.rs"));

fn main() -> std::process::ExitCode {
    verbal_benches::main(SUBJECTS, &[])
}
