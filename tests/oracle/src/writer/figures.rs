//! True sums, worked by the school method and then disguised.

use super::Writer;

/// None has an `x` or spells a keyword, since the manual has styles in which those are refused.
const ALPHABETS: [&str; 5] = ["ABCDEFGHJK", "LMNOPQSTUW", "bcefghjklm", "БГДЖЗИЛПФЦ", "三羊献瑞祥生辉气春风"];

/// A working row, and how many digits of the multiplier, quotient or root stand to the right of its own.
pub(super) type Shifted = (String, usize);

/// An unknown digit is `?`.
pub(super) enum Figure {
    /// The operator is one of `+ - *`, and the last word is the result.
    Calculation(char, Vec<String>),
    /// `(first * second) + third`, with the product and the total.
    TwoSteps([String; 5]),
    Multiplication {
        factors: [String; 2],
        rows: Vec<Shifted>,
        total: String,
    },
    /// The dividend, the divisor and the quotient.
    Division([String; 3], Vec<Step>),
    /// The same, and a remainder that is shorter than the divisor.
    ShortDivision([String; 3], Option<String>),
    /// The degree, the radicand and the root.
    Root(u32, [String; 2], Vec<Step>),
    /// Rows and columns that all add.
    Grid([[String; 3]; 3]),
}

pub(super) struct Step {
    pub product: Shifted,
    pub rest: String,
}

impl Figure {
    pub fn fits_a_line(&self) -> bool {
        !matches!(self, Self::Grid(_) | Self::ShortDivision(..) | Self::TwoSteps(_))
    }

    pub fn meaning(&self) -> Vec<String> {
        let row = |(word, shift): &Shifted| format!(" {word}@{shift}");
        let working =
            |steps: &[Step]| steps.iter().map(|step| row(&step.product) + " " + &step.rest).collect::<String>();
        vec![match self {
            Self::Calculation(operator, words) => {
                let (terms, result) = words.split_at(words.len() - 1);
                format!("{} = {}", terms.join(&format!(" {operator} ")), result[0])
            }
            Self::TwoSteps([a, b, product, c, total]) => {
                return vec![format!("{a} * {b} = {product}"), format!("{product} + {c} = {total}")];
            }
            Self::Multiplication { factors: [a, b], rows, total } => {
                format!("{a} * {b} = {total}:{}", rows.iter().map(row).collect::<String>())
            }
            Self::Division([whole, divisor, quotient], steps) => {
                format!("{whole} / {divisor} = {quotient}:{}", working(steps))
            }
            Self::ShortDivision([whole, divisor, quotient], None) => format!("{whole} / {divisor} = {quotient}"),
            Self::ShortDivision([whole, divisor, quotient], Some(rest)) => {
                format!("{whole} = {divisor} * {quotient} + {rest}")
            }
            Self::Root(degree, [radicand, root], steps) => {
                format!("root{degree} {radicand} = {root}:{}", working(steps))
            }
            Self::Grid(rows) => rows.each_ref().map(|[a, b, c]| format!("{a} + {b} = {c}")).join(", ") + ": + + +",
        }]
    }
}

/// Writes numbers with a letter for each digit, but for some that are printed or unknown.
struct Disguise<'a> {
    writer: &'a mut Writer,
    letters: Vec<char>,
    has_unknowns: bool,
}

impl Disguise<'_> {
    fn word(&mut self, number: u32) -> String {
        let place = |digit: u8| match self.writer.below(8) {
            0 if digit != b'0' => char::from(digit),
            1 | 2 if self.has_unknowns => '?',
            _ => self.letters[usize::from(digit - b'0')],
        };
        number.to_string().bytes().map(place).collect()
    }

    /// A word whose zeros are printed, so that it shows which digits have no row.
    fn with_zeros(&mut self, number: u32) -> String {
        let word = self.word(number);
        word.chars()
            .zip(number.to_string().chars())
            .map(|(place, digit)| if digit == '0' { '0' } else { place })
            .collect()
    }

    /// The steps of a division or a root. `taken` gives all that the first digits of `answer` take away.
    fn steps(&mut self, whole: u32, answer: u32, group: u32, taken: impl Fn(u32) -> u32) -> Vec<Step> {
        let head = |shift: u32| answer / 10_u32.pow(shift);
        let shifts: Vec<u32> = (0..=answer.ilog10()).rev().filter(|&shift| head(shift) % 10 != 0).collect();
        let step = |(at, &shift): (usize, &u32)| {
            let next = shifts.get(at + 1).copied().unwrap_or(0);
            let product = taken(head(shift)) - taken(head(shift) / 10 * 10);
            let rest = whole / 10_u32.pow(group * next) - taken(head(shift) * 10_u32.pow(shift - next));
            Step { product: (self.word(product), shift as usize), rest: self.word(rest) }
        };
        shifts.iter().enumerate().map(step).collect()
    }
}

impl Writer {
    pub(super) fn figure(&mut self) -> Figure {
        let [a, b, c, d] = [0; 4].map(|_| self.number());
        let digit = 2 + self.below(8);
        let kind = self.below(11);
        let mut letters: Vec<char> = self.one_of(&ALPHABETS).chars().collect();
        letters.rotate_left(self.below(10) as usize);
        let mut disguise = Disguise { has_unknowns: self.one_in(3), writer: self, letters };
        let mut words = |numbers: &[u32]| numbers.iter().map(|&number| disguise.word(number)).collect();
        match kind {
            0 => Figure::Calculation('+', words(&[a, b, a + b])),
            1 => Figure::Calculation('+', words(&[a, b, c, a + b + c])),
            2 => Figure::Calculation('-', words(&[a + b, b, a])),
            3 => Figure::Calculation('*', words(&[a, digit, a * digit])),
            4 => Figure::TwoSteps([a, digit, a * digit, b, a * digit + b].map(|number| disguise.word(number))),
            5 | 6 => {
                let multiplier = (b % 90 + 10) * 10 + digit;
                let digits = (0..3).map(|shift| (multiplier / 10_u32.pow(shift) % 10, shift as usize));
                let rows =
                    digits.filter(|&(digit, _)| digit != 0).map(|(digit, shift)| (disguise.word(a * digit), shift));
                let rows = rows.collect();
                let factors = [disguise.word(a), disguise.with_zeros(multiplier)];
                Figure::Multiplication { factors, rows, total: disguise.word(a * multiplier) }
            }
            7 => {
                let whole = a * b + c % a;
                let head = [disguise.word(whole), disguise.word(a), disguise.with_zeros(b)];
                Figure::Division(head, disguise.steps(whole, b, 1, |quotient| a * quotient))
            }
            8 => {
                let rest = (c % 2 == 0).then_some(digit);
                let head = [a * b + rest.unwrap_or(0), a, b].map(|number| disguise.word(number));
                Figure::ShortDivision(head, rest.map(|rest| disguise.word(rest)))
            }
            9 => {
                let degree = 2 + c % 2;
                let root = a % 90 + 10;
                let radicand = root.pow(degree) + d % root;
                let head = [disguise.word(radicand), disguise.with_zeros(root)];
                Figure::Root(degree, head, disguise.steps(radicand, root, degree, |root| root.pow(degree)))
            }
            _ => {
                let rows = [[a, b], [c, d], [a + c, b + d]];
                Figure::Grid(rows.map(|[a, b]| [a, b, a + b].map(|number| disguise.word(number))))
            }
        }
    }

    /// A number of two or three digits.
    fn number(&mut self) -> u32 {
        let limit = self.one_of(&[90, 990]);
        10 + self.below(limit)
    }
}
