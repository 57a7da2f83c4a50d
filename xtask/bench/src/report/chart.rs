//! Dot charts of times, on a logarithmic scale.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::units::{abridged, geometric_mean, in_unit};
use super::{ENGINES, Engine, Report, Row};

/// One for each engine that is drawn, with a lighter shade for the interpreter. They stay apart for the colour-blind.
pub const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(90, 90, 90),
];
const WIDTH: i32 = 920;
const LINE_HEIGHT: i32 = 22;
const TOP: i32 = 76;
pub const FONT: (&str, i32) = ("sans-serif", 16);

/// A label, and each engine's seconds.
type DotRow = (String, Vec<Option<f64>>);

pub fn by_puzzle(report: &Report) -> Result<String> {
    let engines = engines(report);
    let line = |row: &Row| (row.title(), engines.iter().map(|(_, seconds)| seconds(row)).collect());
    draw(&engines, &report.puzzles.iter().map(line).collect::<Vec<_>>(), 370)
}

/// Geometric means. An engine has a dot only where it ran the whole file, so that the dots compare.
pub fn by_family(report: &Report) -> Result<String> {
    let engines = engines(report);
    let line = |rows: &[Row]| {
        let mean = |(_, seconds): &Engine| geometric_mean(rows.iter().map(seconds).collect::<Option<Vec<_>>>()?);
        (abridged(rows[0].record.file.trim_end_matches(".txt"), 22), engines.iter().map(mean).collect())
    };
    let families = report.puzzles.chunk_by(|a, b| a.record.file == b.record.file);
    draw(&engines, &families.map(line).collect::<Vec<_>>(), 170)
}

/// The first engines, which have colours. Crypt, the last of them, is left out unless it ran.
fn engines(report: &Report) -> Vec<Engine> {
    let has_crypt = report.puzzles.iter().any(|row| row.crypt_seconds.is_some());
    ENGINES[..COLOURS.len() - usize::from(!has_crypt)].into()
}

fn draw(engines: &[Engine], lines: &[DotRow], left: i32) -> Result<String> {
    let powers = || lines.iter().flat_map(|(_, times)| times).flatten().map(|seconds| seconds.log10());
    let lowest = powers().fold(9.0, f64::min).floor();
    let highest = powers().fold(-9.0, f64::max).floor() + 1.0;
    let x = |power: f64| left + (f64::from(WIDTH - left - 30) * (power - lowest) / (highest - lowest)) as i32;
    let bottom = TOP + LINE_HEIGHT * lines.len() as i32;
    let text = |across| FONT.into_font().color(&BLACK).pos(Pos::new(across, VPos::Center));
    let rule = |from, to| PathElement::new([from, to], BLACK.mix(0.12));

    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (WIDTH as u32, bottom as u32 + 24)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut key = 16;
    for ((name, _), colour) in engines.iter().zip(COLOURS) {
        page.draw(&Circle::new((key, 18), 5, colour.filled()))?;
        page.draw_text(name, &text(HPos::Left), (key + 10, 18))?;
        key += 28 + 7 * name.len() as i32;
    }
    for power in (lowest as i32..=highest as i32).map(f64::from) {
        let (amount, unit) = in_unit(10_f64.powf(power));
        page.draw(&rule((x(power), TOP - 14), (x(power), bottom - 8)))?;
        for y in [TOP - 26, bottom + 6] {
            page.draw_text(&format!("{amount:.0} {unit}"), &text(HPos::Center), (x(power), y))?;
        }
    }
    for ((label, times), y) in lines.iter().zip((TOP..).step_by(LINE_HEIGHT as usize)) {
        page.draw_text(label, &text(HPos::Right), (left - 14, y))?;
        page.draw(&rule((left, y), (x(highest), y)))?;
        for (seconds, colour) in times.iter().zip(COLOURS).rev().filter_map(|(time, colour)| time.zip(Some(colour))) {
            page.draw(&Circle::new((x(seconds.log10()), y), 5, colour.filled()))?;
        }
    }
    page.present()?;
    drop(page);
    Ok(svg)
}
