//! `long` has 64 bits on LeetCode, but 32 on Windows, where no compiler flag changes that.

use runner::syntax::{Edit, edited};

use super::CPP;

/// The code with `long long` for `long`, in types, literals and limits. No line moves.
pub fn widened(code: &str) -> String {
    let file = CPP.parse(code);
    let mut edits = Vec::new();
    for leaf in file.root().leaves() {
        let text = leaf.text();
        let digits = text.trim_end_matches(['l', 'L', 'u', 'U']);
        let is_long_literal = leaf.kind() == "number_literal"
            && text.matches(['l', 'L']).count() == 1
            && !digits.contains('.');
        let is_long_type = || {
            let parts = leaf.ancestors().next().map(|whole| whole.leaves()).unwrap_or_default();
            parts.iter().filter(|part| ["long", "double"].contains(&part.text())).count() == 1
        };
        let wider = match (leaf.kind(), text) {
            ("long", _) if is_long_type() => "long long".into(),
            ("identifier", "LONG_MAX" | "LONG_MIN" | "ULONG_MAX") => text.replace("LONG", "LLONG"),
            _ if is_long_literal => text.replace('l', "ll").replace('L', "LL"),
            _ => continue,
        };
        edits.push(Edit::new(leaf.range(), wider));
    }
    edited(code, &edits)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_lone_long_is_widened() {
        assert_eq!(
            super::widened(
                "long f(unsigned long int a) { return max((long)1uL << 40, LONG_MIN); }"
            ),
            "long long f(unsigned long long int a) { return max((long long)1uLL << 40, LLONG_MIN); }"
        );
        let wide = "long long a = 1LL; long double b = 1.0L; auto c = \"long\"; // long";
        assert_eq!(super::widened(wide), wide);
    }
}
