//! The HTML page, which needs no other file.

use anyhow::Result;

use super::table::Table;
use super::{Report, chart};

const STYLE: &str = "\
body { font: 15px/1.45 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto; padding: 0 1rem; color: #222 }
section { overflow-x: auto; margin-top: 2rem }
p { max-width: 52rem }
.lead table { font-size: 18px }
.answer { font-size: 18px; padding: .6rem 1rem; border-left: 4px solid #0072b2; background: #eef6fb }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .15rem .6rem; text-align: right }
.text { text-align: left }
thead, tfoot { font-weight: 600; border-block: 1px solid #999 }
tbody tr:nth-child(even) { background: #f4f4f4 }";

pub fn render(
    report: &Report,
    lead: Option<&Table>,
    sentence: &str,
    summaries: &[Table],
    details: &[Table],
) -> Result<String> {
    let charts = [
        section(
            "By file",
            "Geometric means of the time to find all solutions, on a log scale.",
            &chart::by_family(report)?,
        ),
        section("By puzzle", "The time to find all solutions, on a log scale.", &chart::by_puzzle(report)?),
    ];
    let about_growth = "The time to find all solutions of a sum, on a log scale. Each point is one puzzle of \
        benches/growth. The base grows for SEND + MORE = MONEY, and the others are random sums in base 10.";
    let growth = report.growth_chart()?.map(|svg| section("How time grows", about_growth, &svg));
    let charts = growth.into_iter().chain(charts);
    let lead = format!(
        "<div class=\"lead\">\n{}\n<p class=\"answer\">{}</p>\n</div>",
        lead.map(table).unwrap_or_default(),
        escaped(sentence)
    );
    let sections = [lead].into_iter().chain(summaries.iter().map(table)).chain(charts).chain(details.iter().map(table));
    let sections: Vec<String> = sections.collect();
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>verbal benchmarks</title>\n\
         <style>\n{STYLE}\n</style>\n<h1>verbal benchmarks</h1>\n<p>{}</p>\n{}\n</html>\n",
        escaped(&report.setting()),
        sections.join("\n")
    ))
}

fn section(title: &str, note: &str, body: &str) -> String {
    format!("<section>\n<h2>{}</h2>\n<p>{}</p>\n{body}\n</section>", escaped(title), escaped(note))
}

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(column, text): (usize, &String)| {
            let class = if column < table.text_columns { " class=\"text\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escaped(text))
        };
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<Vec<_>>().concat())
    };
    let head = row("th", &table.heads.iter().map(ToString::to_string).collect::<Vec<_>>());
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    let foot =
        if table.means.is_empty() { String::new() } else { format!("<tfoot>{}</tfoot>", row("td", &table.means)) };
    section(table.title, &table.note, &format!("<table>\n<thead>{head}</thead>\n<tbody>\n{body}</tbody>{foot}</table>"))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[test]
fn cells_stay_text() {
    let rows = vec![vec!["A <B && C> D".into()]];
    let html = table(&Table::labelled("", "", vec![""], rows));
    assert!(html.contains(">A &lt;B &amp;&amp; C&gt; D</td>"));
}
