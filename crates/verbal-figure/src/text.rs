//! A figure as text that reads back the same.

use alloc::string::String;
use core::fmt;

use verbal_core::templates::{RULE, slot};

use crate::drawing::sheet::{Purpose, Sheet, is_carried_on};
use crate::figure::Figure;
use crate::line::Pen;
use crate::part::{Form, Part};

impl Figure {
    /// The text as read, without its rules.
    pub fn text(&self) -> String {
        let text = self.print(|variable| self.sign(variable));
        if self.ends_in_its_only_question_mark(&text) { text.replace('?', "□") } else { text }
    }

    /// The same with a [`slot`] for each variable.
    pub fn text_template(&self) -> String {
        self.print(slot)
    }

    /// Whether any of it was written in columns.
    pub fn has_layout(&self) -> bool {
        self.parts.iter().any(|part| part.form() == Form::Columns)
    }

    /// What follows the text when it is displayed: the rules that are not the defaults, if any.
    pub fn rules_suffix(&self) -> String {
        self.rules.suffix(self.has_layout())
    }

    /// Whether a layout or the conditions end in a `?` that could be punctuation, since there is no other.
    fn ends_in_its_only_question_mark(&self, text: &str) -> bool {
        let is_lone = self.unknowns.iter().filter(|&&sign| sign == '?').count() == 1;
        is_lone && text.split("\n;").any(|piece| piece.trim_end_matches(['-', ' ', '\n']).ends_with('?'))
    }

    fn print(&self, sign: impl Fn(u16) -> char) -> String {
        let pen = Pen { expressions: &self.expressions, sign };
        let mut text = String::with_capacity(2 * self.expressions.places.len());
        for run in self.parts.chunk_by(|a, b| a.form() == b.form()) {
            if run[0].form() == Form::Columns {
                // A lone `;` keeps two layouts one puzzle, in a file too.
                for layout in run.chunk_by(is_carried_on) {
                    text.push_str(if text.is_empty() { "" } else { "\n;\n" });
                    text.push_str(&Sheet::of(layout, Purpose::Text).print(&pen).replace(RULE, "-"));
                }
                continue;
            }
            for (at, part) in run.iter().enumerate() {
                text.push_str(match at {
                    0 if text.is_empty() => "",
                    0 => "\n; ",
                    _ => "; ",
                });
                match (&run[..at], part) {
                    ([.., Part::Calculation(before)], Part::Calculation(step)) if before.result == step.first => {
                        text.pop();
                        pen.continuation(step, &mut text);
                    }
                    ([.., Part::Root(_)], _) => {
                        // After `;`, a negation would be one more step of the root.
                        let start = text.len();
                        pen.part(part, &mut text);
                        if text[start..].starts_with('-') {
                            text.replace_range(start - "; ".len()..start, ", ");
                        }
                    }
                    _ => pen.part(part, &mut text),
                }
            }
        }
        text
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text(), self.rules_suffix())
    }
}
