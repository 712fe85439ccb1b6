//! Writes a breadth-first search as a Graphviz graph, a row for each level.

use std::fmt::Write;

use foldhash::HashSet;
use harness::report::{drawn_levels, hidden_levels, unreached};
use problem::text::{count, grouped};
use problem::{Input, Search};

/// Graphviz takes minutes over thousands of nodes, and no one can read the result.
const WORDS_IN_A_ROW: usize = 10;

pub fn dot(input: &Input, search: &Search) -> String {
    let path = search.path();
    let levels = drawn_levels(search);
    let hidden = hidden_levels(levels.len());
    let mut drawing = Drawing { search, text: String::new(), rows: 0, shown: HashSet::default() };

    for (depth, level) in levels.iter().enumerate() {
        if !hidden.contains(&depth) {
            let rung = path.get(depth).copied();
            // Words whose parents are drawn come first, so that few hang in the air.
            let mut words = level.clone();
            words.sort_by_key(|&word| {
                (
                    Some(word) != rung,
                    !search.parent[word].is_some_and(|parent| drawing.shown.contains(&parent)),
                )
            });
            drawing.row(&format!("level {}", grouped(depth + 1)), &words, "");
        } else if depth == hidden.start {
            drawing.row(&count(hidden.len(), "more level"), &[], "");
        }
    }
    let depths = search.depths();
    let mut steps: Vec<(usize, usize)> = (drawing.shown.iter())
        .flat_map(|&from| search.graph.neighbours(from).map(move |to| (from, to)))
        .collect();
    steps.retain(|&(from, to)| drawing.shown.contains(&to) && depths[to] > depths[from]);
    steps.sort_unstable();
    let on_ladder: HashSet<usize> = path.iter().copied().collect();
    for (from, to) in steps {
        let look =
            if on_ladder.contains(&from) && on_ladder.contains(&to) { LADDER_STEP } else { "" };
        drawing.step(from, to, look);
    }
    if let (false, Some(&after)) = (hidden.is_empty(), path.get(hidden.end)) {
        drawing.step(path[hidden.start - 1], after, &format!("{LADDER_STEP}, style=dashed"));
    }
    for (depth, &word) in path.iter().enumerate().filter(|(_, word)| drawing.shown.contains(word)) {
        let (word, previous) =
            (search.graph.words[word], search.graph.words[path[depth.saturating_sub(1)]]);
        let letters = word.chars().zip(previous.chars());
        let label: String = letters
            .map(|(new, old)| if new == old { new.into() } else { format!("<b><u>{new}</u></b>") })
            .collect();
        let _ = writeln!(
            drawing.text,
            r##"  "{word}" [label=<{label}>, fillcolor="#d5f0d5", color="#1b7a2b", penwidth=2];"##
        );
    }

    let Input { begin, end, .. } = input;
    let mut title = format!("{begin} to {end}: {}", count(path.len(), "word"));
    if path.is_empty() {
        title = format!(
            "No ladder from {begin} to {end}: {}",
            harness::report::why_no_ladder(input, search).replace('`', "")
        );
        let missed = unreached(search);
        if !missed.is_empty() {
            drawing.row("never reached", &missed, r#" [style="rounded,dashed"]"#);
        }
    }
    format!(
        r##"digraph ladder {{
  label="{title}\n\n"; labelloc=t; fontname=Helvetica; ranksep=0.35;
  node [shape=box, style="rounded,filled", fillcolor=white, color=gray55, fontname=Courier, height=0.35];
  edge [color=gray70, arrowsize=0.7];
{}}}
"##,
        drawing.text
    )
}

const LADDER_STEP: &str = r##"color="#1b7a2b", penwidth=2.5, weight=20"##;
const CAPTION: &str = r#"shape=plaintext, style="", fontname=Helvetica, fontcolor=gray40"#;

struct Drawing<'a> {
    search: &'a Search<'a>,
    text: String,
    rows: usize,
    shown: HashSet<usize>,
}

impl Drawing<'_> {
    /// Words are quoted, since `node`, `edge` and `graph` are English too. Other nodes have a digit
    /// in their names, which no word has.
    fn row(&mut self, caption: &str, words: &[usize], look: &str) {
        let (shown, rest) = words.split_at(words.len().min(WORDS_IN_A_ROW));
        self.shown.extend(shown);
        let row = self.rows;
        self.rows += 1;
        let _ = write!(self.text, r#"  {{ rank=same; row{row} [label="{caption}", {CAPTION}];"#);
        for word in self.search.spell(shown) {
            let _ = write!(self.text, r#" "{word}"{look};"#);
        }
        if !rest.is_empty() {
            let _ = write!(
                self.text,
                r#" rest{row} [label="+{} more", {CAPTION}];"#,
                grouped(rest.len())
            );
        }
        self.text.push_str(" }\n");
        if row > 0 {
            let _ = writeln!(self.text, "  row{} -> row{row} [style=invis, weight=50];", row - 1);
        }
    }

    fn step(&mut self, from: usize, to: usize, look: &str) {
        let words = &self.search.graph.words;
        let look = if look.is_empty() { String::new() } else { format!(" [{look}]") };
        let _ = writeln!(self.text, r#"  "{}" -> "{}"{look};"#, words[from], words[to]);
    }
}
