//! Draws the best error by generation as SVG.

use std::error::Error;

use plotters::prelude::*;
use verbal::Puzzle;
use verbal::evolve::Evolution;

/// One for each run that is drawn.
const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
];
const CATACLYSM: RGBColor = RGBColor(213, 94, 0);
const MAX_MARKS: u64 = 200;
const MAX_POINTS: usize = 4000;
const MAX_TITLE: usize = 60;

/// One run's errors, as corners of a step line. Heights are `log10(1 + error)`, which has room for 0.
#[derive(Default)]
struct ErrorCurve {
    corners: Vec<(u64, f64)>,
    generations: u64,
}

impl ErrorCurve {
    fn add(&mut self, error: f64) {
        let height = error.ln_1p() / std::f64::consts::LN_10;
        let last = self.corners.last().map(|corner| corner.1);
        if height.is_finite() && last != Some(height) {
            if self.corners.len() >= MAX_POINTS {
                self.corners = self.corners.iter().copied().step_by(2).collect();
            }
            self.corners.push((self.generations, height));
        }
        self.generations += 1;
    }

    fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        let ends = self.corners.iter().skip(1).map(|corner| corner.0).chain([self.generations.saturating_sub(1)]);
        self.corners.iter().zip(ends).flat_map(|(&(start, height), end)| [start, end].map(|at| (at as f64, height)))
    }
}

pub fn draw(puzzle: &Puzzle, evolution: &Evolution, runs: u64, cataclysm: u64) -> Result<String, Box<dyn Error>> {
    let mut curves = Vec::new();
    for run in 0..runs.min(COLOURS.len() as u64) {
        let mut curve = ErrorCurve::default();
        evolution.replay(run, |error| curve.add(error))?;
        curves.push(curve);
    }
    let width = curves.iter().map(|curve| curve.generations).max().unwrap_or_default().max(2);
    let height = curves.iter().flat_map(ErrorCurve::points).fold(1.0, |top: f64, point| top.max(point.1)).ceil();

    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (900, 480)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .caption(title(puzzle), ("sans-serif", 22))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(72)
        // Plotters never finishes an integer axis that has no light lines.
        .build_cartesian_2d(0.0..width as f64, 0.0..height)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(("sans-serif", 15))
        .x_desc("generation")
        .x_labels(width.min(10) as usize + 1)
        .x_label_formatter(&|generation| format!("{generation:.0}"))
        .y_desc("best error (log scale)")
        .y_labels((height as usize + 1).min(11))
        .y_label_formatter(&|&height| if height < 0.5 { "0".into() } else { format!("1e{height:.0}") })
        .draw()?;
    let key = |colour: RGBColor| move |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2));
    for (run, (curve, colour)) in curves.iter().zip(COLOURS).enumerate() {
        let line = LineSeries::new(curve.points(), colour.stroke_width(2));
        chart.draw_series(line)?.label(format!("run {}", run + 1)).legend(key(colour));
    }
    if (1..width).contains(&cataclysm) {
        let marks = (1..=MAX_MARKS.min((width - 1) / cataclysm)).map(|count| (count * cataclysm) as f64);
        let marks =
            marks.map(|at| plotters::element::DashedPathElement::new([(at, 0.0), (at, height)], 6, 4, CATACLYSM));
        chart.draw_series(marks)?.label("cataclysm").legend(key(CATACLYSM));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::UpperRight)
        .background_style(WHITE.mix(0.9))
        .label_font(("sans-serif", 15))
        .draw()?;
    page.present()?;
    drop((chart, page));
    Ok(svg)
}

fn title(puzzle: &Puzzle) -> String {
    let text = puzzle.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    text.char_indices().nth(MAX_TITLE).map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
}
