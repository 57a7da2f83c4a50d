//! The cells of the drawing that steps and hints point at.

use verbal::explain::{Name, Step, Strength};
use verbal::{Cell, Puzzle};

use super::all_steps;
use crate::parse;

fn cells(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let drawing = puzzle.drawing();
    drawing.rows().map(Iterator::collect).chain(drawing.lines().map(Iterator::collect)).collect()
}

/// Checks that each step's cells are places of numbers, and that some of them hold what it names.
#[track_caller]
pub fn check(puzzle: &Puzzle, steps: &[&Step]) {
    let cells = cells(puzzle);
    for step in steps.iter().filter(|step| step.cells().len() > 0 && !step.names().is_empty()) {
        let name = |(row, position): (usize, usize)| match cells[row][position] {
            Cell::Letter { letter, .. } => Some(Name::Letter(letter)),
            Cell::Unknown { index, .. } => Some(Name::Unknown(index)),
            Cell::Digit(_) => None,
            other => panic!("{puzzle}: {step} reads {other:?}"),
        };
        let names: Vec<Name> = step.cells().filter_map(name).collect();
        assert!(step.names().iter().any(|name| names.contains(name)), "{puzzle}: {step}");
    }
}

/// What is left of each row of the drawing if only the cells of the first step that starts so are kept.
#[track_caller]
fn read_by(text: &str, start: &str) -> Vec<String> {
    let puzzle = parse(text);
    let explanation = puzzle.explain();
    let step = all_steps(explanation.steps()).into_iter().find(|step| step.text().starts_with(start));
    let step = step.unwrap_or_else(|| panic!("{explanation}"));
    let cells = cells(&puzzle);
    let mut rows = vec![String::new(); cells.len()];
    step.cells().for_each(|(row, position)| rows[row].push_str(&cells[row][position].to_string()));
    rows
}

#[test]
fn a_column_of_a_sum_on_one_line_is_a_place_of_each_word() {
    assert_eq!(read_by("MONEY = SEND + MORE", "Column 4"), ["OSM"]);
    assert_eq!(read_by("SEND + MORE = MONEY", "Column 4"), ["S", "M", "", "O"]);
}

#[test]
fn a_hint_cites_the_steps_that_its_text_names() {
    let puzzle = parse("SEND + MORE = MONEY");
    let hint = puzzle.explainer().given('M', 1).given('O', 0).hint().unwrap();
    let columns = |strength| hint.cited_steps(strength).flat_map(Step::columns).map(|at| format!("column {at}"));
    let look = columns(Strength::Look).collect::<Vec<_>>().join(", and then at ");
    assert_eq!(hint.text(Strength::Look), format!("Look at {look}."));
    assert!(columns(Strength::Notice).all(|column| hint.text(Strength::Notice).to_lowercase().contains(&column)));
    assert_eq!(columns(Strength::Digit).count(), 0);
}
