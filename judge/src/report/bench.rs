//! The report of `ladder bench`.

use super::style::{BOLD, DIM, GOOD, Layout, paint};
use crate::judge::timing::{Growth, Timings};
use crate::text::{count, duration, grouped, mebibytes};

/// `names` are the contenders, with the user's solution first.
pub fn timings(timings: &Timings, names: &[&str], language: &str, layout: Layout) -> String {
    let mut about =
        format!("Time for one call, and the whole process's peak memory. Yours is {language}");
    about += if names.len() > 1 { "; the standard approaches are Rust." } else { "." };
    let mut text = layout.paragraph("", &about);

    let name_width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let longest_bar = layout.width.saturating_sub(name_width + 24).clamp(1, 40);
    for shape in &timings.shapes {
        text += &format!(
            "\n{} {}\n",
            paint(BOLD, shape.name),
            paint(DIM, format!("({})", count(shape.words, "word")))
        );
        let slowest = shape.costs.iter().map(|cost| cost.time).max().unwrap_or_default();
        for (index, (name, cost)) in names.iter().zip(&shape.costs).enumerate() {
            let memory = cost.peak_memory.map(mebibytes).unwrap_or_default();
            let row = format!(
                "{name:name_width$} {:>8} {memory:>9}  {}",
                duration(cost.time),
                bar(cost.time.div_duration_f64(slowest), longest_bar)
            );
            text += &format!("  {}\n", if index == 0 { paint(GOOD, row) } else { row });
        }
    }
    format!("{text}\n{}", growth(&timings.growth, layout))
}

fn bar(share: f64, longest: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((share * (8 * longest) as f64).round() as usize).max(1);
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

fn growth(growth: &Growth, layout: Layout) -> String {
    let mut text = format!(
        "{} {}\n",
        paint(BOLD, "Growth"),
        paint(DIM, format!("(on your slowest shape that scales: {})", growth.shape))
    );
    let slowest = growth.points.iter().map(|(_, time)| *time).max().unwrap_or_default();
    for (words, time) in &growth.points {
        let bar = bar(time.div_duration_f64(slowest), layout.width.saturating_sub(24).clamp(1, 40));
        text += &format!("  {:>5} words {:>8}  {bar}\n", grouped(*words), duration(*time));
    }
    let power = format!("N^{:.1}", growth.exponent);
    let conclusion = match growth.class() {
        Some(class) => format!(
            "Your time is {} in the number of words N: it grows as {power}.",
            paint(BOLD, format!("about {class}"))
        ),
        None => format!(
            "The closest fit is {power} for N words, which these times do not support naming as a class."
        ),
    };
    format!("{text}\n{}", layout.paragraph("", &conclusion))
}
