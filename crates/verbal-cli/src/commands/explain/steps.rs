//! Steps in JSON. Each function writes one field that is not the first of its object.

use std::io::{self, Write};

use verbal::explain::{Candidates, Outcome, Step};

use crate::json;

pub fn write<W: Write>(out: &mut W, steps: &[Step]) -> io::Result<()> {
    out.write_all(b", \"steps\": [")?;
    json::list(out, steps, |out, step| {
        write!(out, "{{\"rule\": \"{}\"", step.rule())?;
        json::text_field(out, "text", &step.text())?;
        outcome(out, step)?;
        out.write_all(b"}")
    })?;
    out.write_all(b"]")
}

/// Such as `"leaves": {"S": [8, 9]}`.
pub fn digit_lists(out: &mut impl Write, field: &str, all: &[Candidates]) -> io::Result<()> {
    object(out, field, all, |one| format!("{:?}", one.digits().collect::<Vec<_>>()))
}

/// Such as `"solution": {"S": 9}`.
pub fn digits(out: &mut impl Write, field: &str, all: &[Candidates]) -> io::Result<()> {
    object(out, field, all, |one| one.digits().map(|digit| digit.to_string()).collect())
}

/// Whether any of the steps, or of those in their cases, reads a column.
pub fn cite_columns(steps: &[Step]) -> bool {
    steps.iter().any(|step| !step.columns().is_empty() || step.cases().iter().any(|case| cite_columns(case.steps())))
}

fn outcome<W: Write>(out: &mut W, step: &Step) -> io::Result<()> {
    let columns = format!(", \"columns\": {:?}", step.columns());
    match step.outcome() {
        Outcome::Leaves(leaves) => out.write_all(columns.as_bytes()).and_then(|()| digit_lists(out, "leaves", leaves)),
        Outcome::Contradiction => write!(out, "{columns}, \"contradiction\": true"),
        Outcome::Solution(all) => digits(out, "solution", all),
        _ => {
            out.write_all(b", \"cases\": [")?;
            json::list(out, step.cases(), |out, case| {
                write!(out, "{{\"text\": {}", serde_json::Value::from(case.text()))?;
                digit_lists(out, "suppose", &[case.suppose()])?;
                write(out, case.steps())?;
                out.write_all(b"}")
            })?;
            out.write_all(b"]")
        }
    }
}

fn object(
    out: &mut impl Write,
    field: &str,
    all: &[Candidates],
    value: impl Fn(&Candidates) -> String,
) -> io::Result<()> {
    write!(out, ", \"{field}\": {{")?;
    json::list(out, all, |out, one| {
        write!(out, "{}: {}", serde_json::Value::from(one.name().to_string()), value(one))
    })?;
    out.write_all(b"}")
}
