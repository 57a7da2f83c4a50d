//! English number words.

pub(super) const LARGEST: u32 = 999_999;

const UNITS: [&str; 20] = [
    "",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 10] = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The number written solid, with no "and".
pub(super) fn spell(number: u32) -> String {
    if number == 0 { "zero".into() } else { spell_part(number as usize) }
}

fn spell_part(number: usize) -> String {
    match number {
        ..20 => UNITS[number].into(),
        20..100 => [TENS[number / 10], UNITS[number % 10]].concat(),
        100..1000 => [UNITS[number / 100], "hundred", &spell_part(number % 100)].concat(),
        _ => [&spell_part(number / 1000), "thousand", &spell_part(number % 1000)].concat(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_solid() {
        let spelled = [0, 13, 45, 100, 512, 20_019].map(super::spell);
        assert_eq!(
            spelled,
            ["zero", "thirteen", "fortyfive", "onehundred", "fivehundredtwelve", "twentythousandnineteen"]
        );
    }
}
