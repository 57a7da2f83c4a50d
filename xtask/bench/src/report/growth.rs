//! Line charts of how the time of each search grows with the size of a puzzle.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use verbal_benches::record::GrowthRecord;

use super::chart::{COLOURS, FONT};
use super::units::in_unit;

/// A search's name, its colour, and its seconds.
type Series = (&'static str, RGBColor, fn(&GrowthRecord) -> Option<f64>);

const SERIES: [Series; 4] = [
    ("planned", COLOURS[0], |record| Some(record.planned)),
    ("columns", COLOURS[2], |record| record.columns),
    ("scalar", COLOURS[4], |record| Some(record.scalar)),
    ("generic", COLOURS[5], |record| Some(record.generic)),
];
/// What varies in each chart, and the title of its axis.
const CHARTS: [(&str, &str); 3] = [("letters", "letters"), ("base", "base"), ("length", "places in a word")];

/// The charts side by side, on one scale.
pub fn draw(records: &[GrowthRecord]) -> Result<String> {
    let powers =
        || records.iter().flat_map(|record| SERIES.map(|(.., seconds)| seconds(record))).flatten().map(f64::log10);
    let lowest = powers().fold(9.0, f64::min).floor();
    let highest = powers().fold(-9.0, f64::max).floor() + 1.0;

    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (920, 380)).into_drawing_area();
    page.fill(&WHITE)?;
    let (legend, charts) = page.split_vertically(36);
    for ((name, colour, _), left) in SERIES.into_iter().zip((84..).step_by(110)) {
        legend.draw(&Circle::new((left, 18), 5, colour.filled()))?;
        legend.draw_text(name, &FONT.into(), (left + 10, 12))?;
    }
    for (area, (varies, title)) in charts.split_evenly((1, CHARTS.len())).into_iter().zip(CHARTS) {
        let records: Vec<_> = records.iter().filter(|record| record.varies == varies).collect();
        chart(&area, title, &records, lowest..highest)?;
    }
    page.present()?;
    drop((legend, charts, page));
    Ok(svg)
}

/// `powers` are the powers of ten of the seconds that the chart spans.
fn chart(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    title: &str,
    records: &[&GrowthRecord],
    powers: std::ops::Range<f64>,
) -> Result<()> {
    let sizes: Vec<f64> = records.iter().map(|record| record.size as f64).collect();
    let [first, .., last] = sizes[..] else { return Ok(()) };
    let marks = (powers.end - powers.start) as usize + 1;
    let mut chart = ChartBuilder::on(area)
        .margin(12)
        .x_label_area_size(48)
        .y_label_area_size(60)
        .build_cartesian_2d(first..last, powers)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(FONT)
        .x_desc(title)
        .x_labels(sizes.len())
        .x_label_formatter(&|size| format!("{size:.0}"))
        .y_labels(marks)
        .y_label_formatter(&|&power| {
            let (amount, unit) = in_unit(10_f64.powf(power));
            format!("{amount:.0} {unit}")
        })
        .draw()?;
    for (_, colour, seconds) in SERIES {
        let points = records.iter().filter_map(|record| Some((record.size as f64, seconds(record)?.log10())));
        chart.draw_series(LineSeries::new(points, colour.filled().stroke_width(2)).point_size(3))?;
    }
    Ok(())
}
