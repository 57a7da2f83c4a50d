//! An explanation as a flat list, for a template to indent.

use verbal_explain::{Explanation, Step, Table};

pub(crate) struct Paragraph {
    pub depth: usize,
    pub marker: String,
    pub text: String,
    /// What to show below it.
    pub table: Option<Table>,
}

/// The steps with the short form of their cases below them, and then the summary.
pub(crate) fn paragraphs(explanation: &Explanation) -> Vec<Paragraph> {
    let mut list = Vec::new();
    add(explanation.steps(), 0, &mut list);
    list.push(Paragraph { depth: 0, marker: String::new(), text: explanation.summary().into(), table: None });
    list
}

/// Whether any of these steps, or of those in their cases, reads a numbered column.
pub(crate) fn cite_columns(steps: &[Step]) -> bool {
    steps.iter().any(|step| !step.columns().is_empty() || step.cases().iter().any(|case| cite_columns(case.steps())))
}

fn add(steps: &[Step], depth: usize, list: &mut Vec<Paragraph>) {
    for (step, number) in steps.iter().zip(1..) {
        list.push(Paragraph {
            depth,
            marker: format!("{number}."),
            text: step.text().into(),
            table: step.table().cloned(),
        });
        for case in step.cases() {
            if let Some(lead) = case.lead() {
                list.push(Paragraph { depth: depth + 1, marker: "•".into(), text: lead.into(), table: None });
                add(case.rest(), depth + 2, list);
            }
        }
    }
}
