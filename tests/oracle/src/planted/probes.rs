//! Equations with any weights, and one assignment that just meets or just misses them.

use super::Planter;

/// A puzzle, a digit for each of its letters, and whether that is a solution.
#[derive(Debug)]
pub struct Probe {
    pub text: String,
    pub digits: Vec<(char, u8)>,
    pub holds: bool,
}

impl Planter {
    /// A linear equation whose weights are about the edge of some width.
    pub fn linear(&mut self) -> Probe {
        let base = self.one_of(&[10, 10, 12, 16, 32]);
        let letters = usize::from(base) - self.one_of(&[0, 1, 1, 2]);
        let digits = self.assign(letters, base);
        let (left, value) = self.weighted(&digits, base);
        // Lanes wrap at 32 bits, so a total that is off by a multiple of that looks right to them.
        let miss = self.one_of(&[0, 0, 0, 0, 1, -1, 1 << 32, -1 << 32, 1 << 33, 1 << 40, 1 << 52]);
        Probe { text: format!("{left} = {} [base = {base}]", number(value + miss)), digits, holds: miss == 0 }
    }

    /// An equation between two products of factors near 2³¹, which agree in 24 bits or more.
    pub fn product(&mut self) -> Probe {
        let digits = self.assign(8, 10);
        let bits = self.one_of(&[6, 9, 12, 15]);
        let [p, q, r, s] = [(); 4].map(|()| i128::from(self.below(1 << (bits - 1)) + (1 << (bits - 1))));
        let (factors, holds) = match self.below(3) {
            0 => ([0, 0, 1, -1].map(|off| (p / 2 + off) << 16), false),
            1 => ([p * q, r * s, p * r, q * s + 1], false),
            _ => ([p * q, r * s, p * r, q * s], true),
        };
        let spread = self.one_of(&[1, 10, 1000, 1 << 24]);
        let written: [String; 4] = std::array::from_fn(|at| {
            let [(first, high), (second, low)] = [digits[2 * at], digits[2 * at + 1]];
            let weight = (factors[at] / 16).min(spread * self.one_of(&[1, 3, 7]));
            let rest = factors[at] - weight * i128::from(high) - i128::from(low);
            format!("('{weight}' * {first} + {second} + '{rest}')")
        });
        Probe { text: format!("{} = {}", written[..2].join(" * "), written[2..].join(" * ")), digits, holds }
    }

    /// An equation between products of up to seven factors in all, and a coefficient. Some are just past what lanes
    /// take: too large, or able to be negative.
    pub fn long_product(&mut self) -> Probe {
        let base = self.one_of(&[10, 16, 18]);
        let counts = self.one_of(&[[1, 2], [2, 2], [3, 1], [2, 3], [3, 3], [4, 3]]);
        let letters = usize::from(base) - self.one_of(&[0, 1, 2]);
        let digits = self.assign(letters, base);
        // Each factor is the product of a row of this table on the left, and of a column on the right.
        let bits = self.one_of(&[10, 24, 29, 30, 31, 32]) / counts[0].max(counts[1]);
        let table = [(); 16].map(|()| i128::from((1 << bits) - self.below(1 << (bits - 2))));
        let rows = (0..counts[0]).map(|row| (0..counts[1]).map(|column| table[4 * row + column]).product());
        let columns = (0..counts[1]).map(|column| (0..counts[0]).map(|row| table[4 * row + column]).product());
        let mut values: Vec<i128> = rows.chain(columns).collect();
        let coefficient = self.one_of(&[1, 1, 3, 10, 1 << 20]);
        let miss = self.one_of(&[0, 0, 0, 1, -1, 1 << 16]);
        values[0] = values[0] * coefficient + miss;
        let may_subtract = self.below(6) == 0;
        let factor = |(at, mut rest): (usize, i128)| {
            let mut terms = Vec::new();
            for &(letter, digit) in digits.iter().skip(at).step_by(counts[0] + counts[1]) {
                let unit = i128::from(base).pow(self.below(8) as u32);
                let weight = (rest / i128::from(base) / unit * unit).max(1);
                let weight = if may_subtract && self.below(3) == 0 { -weight } else { weight };
                terms.push(format!("{} * {letter}", number(weight)));
                rest -= weight * i128::from(digit);
            }
            format!("({} + {})", terms.join(" + "), number(rest))
        };
        let factors: Vec<String> = values.into_iter().enumerate().map(factor).collect();
        let (left, right) = (factors[..counts[0]].join(" * "), factors[counts[0]..].join(" * "));
        Probe { text: format!("{left} = '{coefficient}' * {right} [base = {base}]"), digits, holds: miss == 0 }
    }

    /// A linear equation that holds, and a side condition with values about the edge of a lane, which just does or not.
    pub fn side_condition(&mut self) -> Probe {
        let digits = self.assign(9, 10);
        let (left, value) = self.weighted(&digits, 10);
        let [first, second, third] = [(); 3].map(|()| self.one_of(&digits));
        let sizes = [(); 2].map(|()| self.one_of(&[3, 12, 18, 21, 24, 26, 28, 31]));
        let [factor, weight] = sizes.map(|bits| i128::from(self.below(1 << bits)) * self.one_of(&[1, -1]));
        let side = format!("{} * {} * {} + {} * {}", number(factor), first.0, second.0, number(weight), third.0);
        let sum = factor * i128::from(first.1 * second.1) + weight * i128::from(third.1);
        let modulus = self.one_of(&[1, 2, 3, 7, 1000, 99_991, (1 << 30) - 1]);
        let (side, sum) =
            if self.below(2) == 0 { (side, sum) } else { (format!("({side}) % {modulus}"), sum.rem_euclid(modulus)) };
        let bound = sum + self.one_of(&[-1, 0, 1]);
        let relations = [
            ("=", sum == bound),
            ("!=", sum != bound),
            ("<", sum < bound),
            ("<=", sum <= bound),
            (">", sum > bound),
            (">=", sum >= bound),
        ];
        let (relation, holds) = self.one_of(&relations);
        Probe { text: format!("{left} = {}; {side} {relation} {}", number(value), number(bound)), digits, holds }
    }

    /// A weighted sum of the letters, and its value.
    fn weighted(&mut self, digits: &[(char, u8)], base: u8) -> (String, i128) {
        let bits = self.one_of(&[8, 16, 20, 23, 24, 25, 26, 27, 28, 30, 33, 40, 44, 46, 47, 48, 50, 58, 66]);
        let style = self.below(4);
        let signs = self.one_of(&[[1, 1], [1, -1]]);
        // About the bit at which a scaled total is rounded.
        let half = 1 << (bits + self.below(8)).saturating_sub(26).min(bits);
        let low_bits = self.one_of(&[half, half - 1]);
        let columns = 1 + self.below(5) as u32;
        let mut terms = Vec::new();
        let mut value = 0;
        for &(letter, digit) in digits {
            let random = |planter: &mut Self, bits: u64| (i128::from(planter.below(u64::MAX)) << 8) >> (72 - bits);
            let lighter = bits - self.below(bits.min(6));
            let magnitude = match style {
                // All round the same way.
                0 => random(self, bits) / (2 * half) * (2 * half) + low_bits,
                // Only the heaviest are in the last columns.
                1 if lighter < bits => {
                    let unit = i128::from(base).pow(columns);
                    (random(self, lighter - 1) / unit + 1) * unit
                }
                1 => random(self, bits - 1) + (1 << bits),
                2 => {
                    let bits = 1 + self.below(bits);
                    random(self, bits)
                }
                _ => random(self, bits),
            };
            let weight = magnitude * self.one_of(&signs);
            terms.push(format!("{} * {letter}", number(weight)));
            value += weight * i128::from(digit);
        }
        (terms.join(" + "), value)
    }
}

fn number(value: i128) -> String {
    if value < 0 { format!("(-'{}')", -value) } else { format!("'{value}'") }
}
