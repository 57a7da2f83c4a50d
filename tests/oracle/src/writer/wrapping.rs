//! What surrounds a figure: decoration, further conditions, rules, and the mark for its unknown digits.

use super::columns::Rows;
use super::figures::Figure;
use super::{Writer, Written};

impl Writer {
    pub(super) fn wrap_rows(&mut self, figure: &Figure, Rows { mut lines, show_their_end }: Rows) -> Written {
        let is_grid = matches!(figure, Figure::Grid(_));
        let is_dutch = lines[0].contains('\\');
        // Only standing together makes bare words a sum.
        let is_bare = lines.concat().chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || c == '?');
        let mut is_double_spaced = false;
        match self.below(9) {
            0 if !is_dutch => lines.iter_mut().for_each(|line| line.insert_str(0, "% ")),
            1 if !is_grid && !is_dutch => lines[0].push_str(self.one_of(&["  <-- first", " ← first", " # first"])),
            2 => lines = [vec!["```text".into()], lines, vec!["```".into()]].concat(),
            3 => lines.insert(0, self.one_of(&["(2)", "3)", "C-1."]).into()),
            4 | 5 if !is_bare => is_double_spaced = true,
            _ => {}
        }
        Written {
            text: lines.join(if is_double_spaced { "\n\n" } else { "\n" }),
            meaning: figure.meaning(),
            may_warn: false,
            needs_two_empty_lines: is_double_spaced && !show_their_end,
        }
    }

    /// Adds lines below the figure that belong to it.
    pub(super) fn add_tail(&mut self, figure: &Figure, written: &mut Written) {
        let is_letter = |c: &char| c.is_alphabetic() && !"rot".contains(*c);
        let Some(letter) = figure.meaning().concat().chars().find(is_letter) else { return };
        if self.one_in(4) && !written.text.ends_with('`') {
            written.text.push_str("\n[solutions = 1]");
        }
        let conditions = [("where # < 9", "# < 9"), ("; # is odd", "# is odd"), ("and # != 3", "# != 3")];
        let questions = [("Find # + 1", "find # + 1"), ("maximize #", "maximize #")];
        for choices in [&conditions[..], &questions] {
            if self.one_in(4) {
                let [typed, meant] =
                    <[&str; 2]>::from(self.one_of(choices)).map(|text| text.replace('#', &letter.to_string()));
                written.text.extend(["\n", &typed]);
                written.meaning.push(meant);
            }
        }
    }

    /// Writes the unknown digits with one of the marks that they may have.
    pub(super) fn choose_marks(&mut self, written: &mut Written) {
        let unknowns = written.text.matches('?').count();
        let mark = if unknowns == 1 { "□" } else { self.one_of(&["?", "□", "◻", "☆", "@", "z"]) };
        written.text = written.text.replace('?', mark);
        if unknowns > 0 && "☆@z".contains(mark) {
            // A goal with a line that continues it would be a puzzle of its own.
            let goal = ["\nFind ", "\nmaximize "].into_iter().find_map(|goal| written.text.find(goal));
            written.text.insert_str(goal.unwrap_or(written.text.len()), &format!("\n; [blank = \"{mark}\"]"));
        }
    }
}
