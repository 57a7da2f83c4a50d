//! A figure in rows.

use super::Writer;
use super::figures::{Figure, Step};

/// The columns that the widest layout takes.
const WIDTH: usize = 24;

/// The lines of a layout.
pub(super) struct Rows {
    pub lines: Vec<String>,
    /// Their shape shows which is the last, even with an empty line after each.
    pub show_their_end: bool,
}

/// `text` with a space between all its characters.
pub(super) fn spaced(text: &str) -> String {
    text.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// The choices that hold for a whole layout.
struct Page {
    is_spaced: bool,
    stroke: &'static str,
    lines: Vec<String>,
}

impl Page {
    fn word(&self, word: &str) -> String {
        if self.is_spaced { spaced(word) } else { word.into() }
    }

    /// Adds a row that ends `shift` places left of the units.
    fn row(&mut self, before: &str, word: &str, shift: usize, after: &str) {
        let width = WIDTH - shift * (1 + usize::from(self.is_spaced));
        self.lines.push(format!("{:>width$}{after}", [before, &self.word(word)].concat()));
    }

    fn rule(&mut self, after: &str) {
        self.lines.push(format!("{:>WIDTH$}{after}", self.stroke.repeat(6)));
    }

    fn working(&mut self, steps: &[Step], group: usize, minus: &str, has_rules: bool) {
        for (at, Step { product: (product, shift), rest }) in steps.iter().enumerate() {
            self.row(minus, product, group * shift, "");
            if has_rules {
                self.rule("");
            }
            self.row("", rest, steps.get(at + 1).map_or(0, |next| group * next.product.1), "");
        }
    }
}

impl Writer {
    pub(super) fn in_columns(&mut self, figure: &Figure) -> Rows {
        let stroke = self.one_of(&["-", "-", "=", "_", "─", "—"]);
        let mut page = Page { is_spaced: self.one_in(3), stroke, lines: Vec::new() };
        let mut show_their_end = true;
        match figure {
            Figure::Calculation(operator, words) => show_their_end = self.calculation(&mut page, *operator, words),
            Figure::TwoSteps([a, b, product, c, total]) => {
                for (sign, word) in [("", a), ("× ", b), ("", product), ("+ ", c), ("", total)] {
                    page.row(sign, word, 0, "");
                    if !sign.is_empty() {
                        page.rule("");
                    }
                }
            }
            Figure::Multiplication { factors: [a, b], rows, total } => {
                page.row("", a, 0, "");
                page.row(
                    self.one_of(&["× ", "×", "x ", ""]).trim_start_matches(|x| x == 'x' && page.is_spaced),
                    b,
                    0,
                    "",
                );
                page.rule("");
                let plus = self.one_of(&["", "", "+ "]);
                let mut rows: Vec<_> = rows.iter().collect();
                // A page that mixes wide letters with narrow places may not show the order of its rows.
                if total.is_ascii()
                    && a.is_ascii()
                    && b.is_ascii()
                    && rows.iter().all(|(row, _)| row.is_ascii())
                    && self.one_in(2)
                {
                    rows.reverse();
                }
                for (at, (row, shift)) in rows.into_iter().enumerate() {
                    page.row(if at == 0 { "" } else { plus }, row, *shift, "");
                }
                page.rule("");
                page.row("", total, 0, "");
                show_their_end = false;
            }
            Figure::Division(head, steps) => {
                self.division(&mut page, head);
                page.working(steps, 1, self.one_of(&["", "-"]), self.one_in(2));
                show_their_end = false;
            }
            Figure::ShortDivision(head, rest) => {
                self.short_division(&mut page, head, rest.as_deref());
                show_their_end = false;
            }
            Figure::Root(degree, [radicand, root], steps) => {
                page.row("", root, 0, "");
                page.rule("");
                page.row(if *degree == 2 { "√" } else { "∛" }, radicand, 0, "");
                page.working(steps, *degree as usize, "", self.one_in(2));
                show_their_end = false;
            }
            Figure::Grid(rows) => {
                let [first, second, third] = rows.each_ref().map(|row| row.each_ref().map(|word| page.word(word)));
                let equation = |[a, b, c]: [String; 3]| format!("{a} + {b} = {c}");
                let rule = self.one_of(&["----------", "=   =   ="]).into();
                page.lines = vec![equation(first), "+   +   +".into(), equation(second), rule, equation(third)];
            }
        }
        Rows { lines: page.lines, show_their_end }
    }

    /// Gives whether it has a rule line.
    fn calculation(&mut self, page: &mut Page, operator: char, words: &[String]) -> bool {
        let [first, middle @ .., last, result] = words else { return false };
        let sign = if operator == '*' { '×' } else { operator };
        let [mut before_all, mut before_last, mut after_first, mut after_last, mut beside_rule] =
            [const { String::new() }; 5];
        let mut has_rule = !self.one_in(4);
        match self.below(8) {
            0 => before_all = format!("{sign} "),
            1 => before_last = format!("{sign}) "),
            2 => after_first = format!(" {sign}"),
            3 if has_rule => after_last = format!(" ({sign})"),
            4 if has_rule && sign != '-' => beside_rule = format!(" {sign}"),
            5 if sign == '×' => before_last = self.one_of(&["x ", "X "]).into(),
            5 if sign == '+' => has_rule &= !middle.is_empty(),
            _ => before_last = sign.into(),
        }
        page.row("", first, 0, &after_first);
        for word in middle {
            page.row(&before_all, word, 0, "");
        }
        page.row(&(before_all + &before_last), last, 0, &after_last);
        if has_rule {
            page.rule(&beside_rule);
        }
        page.row(if has_rule && self.one_in(6) { "= " } else { "" }, result, 0, "");
        has_rule
    }

    fn division(&mut self, page: &mut Page, [whole, divisor, quotient]: &[String; 3]) {
        let [divisor, beside] = [divisor, quotient].map(|word| page.word(word));
        match self.below(5) {
            0 => page.row(&format!("{divisor})"), whole, 0, &format!("({beside}")),
            1 => page.row(&format!("{divisor} / "), whole, 0, &format!(" \\ {beside}")),
            2 => {
                page.row("", whole, 0, &format!(" | {divisor}"));
                page.row("", "", 0, &format!(" | {beside}"));
            }
            _ => {
                page.row("", quotient, 0, "");
                page.rule("");
                page.row(&[divisor.as_str(), self.one_of(&[")", "|", " │ ", "⟌"])].concat(), whole, 0, "");
            }
        }
    }

    fn short_division(&mut self, page: &mut Page, [whole, divisor, quotient]: &[String; 3], rest: Option<&str>) {
        let mark = if page.is_spaced { "…" } else { self.one_of(&["…", " r ", " R "]) };
        let rest = rest.map(|rest| [mark, rest].concat()).unwrap_or_default();
        page.row(&(page.word(divisor) + ")"), whole, 0, "");
        page.rule("");
        page.row("", quotient, 0, &rest);
        if self.one_in(2) {
            page.lines.reverse();
        }
    }
}
