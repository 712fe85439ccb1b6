//! The report of `ladder bench`.

use std::path::PathBuf;

use harness::judge::timing::{Growth, Timings};
use harness::report::{BOLD, DIM, Layout, paint};
use problem::text::{duration, grouped, mebibytes, shown_path};

/// `names` are the contenders: the user's solution, and then the standard approaches.
pub fn timings(timings: &Timings, names: &[&str], language: &str, layout: Layout) -> String {
    let row = |[shape, time, memory, best, name, ratio]: [&str; 6]| {
        format!("{shape:24} {time:>7} {memory:>8} {best:>9} {name:13} {ratio:>12}")
    };
    let heading = row(["one call on", "yours", "memory", "best", "standard", "yours / best"]);
    let mut text = paint(DIM, heading) + "\n";
    let mut product = 1.0;
    for shape in &timings.shapes {
        let yours = &shape.costs[0];
        let rivals = names.iter().zip(&shape.costs).skip(1);
        let Some((name, best)) = rivals.min_by_key(|(_, cost)| cost.time) else { continue };
        let ratio = yours.time.div_duration_f64(best.time);
        product *= ratio;
        let memory = yours.peak_memory.map(mebibytes).unwrap_or_default();
        let ratio = format!("{ratio:.2}");
        text +=
            &row([shape.name, &duration(yours.time), &memory, &duration(best.time), name, &ratio]);
        text += "\n";
    }
    let mean = f64::powf(product, 1.0 / timings.shapes.len() as f64);
    let conclusion = format!(
        "On average yours takes {} as long as the fastest reference solution in {language}.",
        paint(BOLD, format!("{mean:.2} times"))
    );
    format!("{text}\n{}\n{}", layout.paragraph("", &conclusion), growth(&timings.growth, layout))
}

/// `timings` has one entry for each of the user's files.
pub fn race(files: &[PathBuf], timings: &[&Timings], layout: Layout) -> String {
    let mut heading = format!("{:24}", "one call on");
    for number in 1..=files.len() {
        heading += &format!(" {:>9}", format!("file {number}"));
    }
    let mut text = paint(DIM, heading) + "\n";
    let shapes = &timings[0].shapes;
    // The product of each file's times, from which the ratio of two files is a geometric mean.
    let mut products = vec![1.0; files.len()];
    for (index, shape) in shapes.iter().enumerate() {
        let times = Vec::from_iter(timings.iter().map(|own| own.shapes[index].costs[0].time));
        let least = times.iter().copied().min().unwrap_or_default();
        text += &format!("{:24}", shape.name);
        for (time, product) in times.into_iter().zip(&mut products) {
            *product *= time.div_duration_f64(least);
            let cell = format!(" {:>9}", duration(time));
            text += &if time == least { paint(BOLD, cell) } else { cell };
        }
        text += "\n";
    }

    let mut order = Vec::from_iter(0..files.len());
    order.sort_by(|&a, &b| f64::total_cmp(&products[a], &products[b]));
    text += "\n";
    for &index in &order {
        let mean = f64::powf(products[index] / products[order[0]], 1.0 / shapes.len() as f64);
        let pace = match index == order[0] {
            true => paint(BOLD, "is the fastest on average"),
            false => format!("takes {mean:.2} times as long"),
        };
        let (file, exponent) = (shown_path(&files[index]), timings[index].growth.exponent);
        let result = format!("{file} {pace}, and grows as N^{exponent:.1}.");
        text += &layout.paragraph(&format!("File {}: ", index + 1), &result);
    }
    text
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
        paint(
            DIM,
            format!("(measured on {}, your slowest input that can be scaled)", growth.shape)
        )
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
            "The closest fit is {power} for N words, but these times match no complexity class clearly."
        ),
    };
    format!("{text}\n{}", layout.paragraph("", &conclusion))
}
