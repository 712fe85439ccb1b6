//! Mistakes that JavaScript lets pass without an error. TypeScript catches only some of them.

use std::ops::Range;

use crate::languages::Trap;
use crate::languages::statements::{
    Dialect, Token, edited, every_level, every_token, span, statements, texts,
};
use crate::text::line_at;

/// What a variable is first given, as far as its spelling shows.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Array,
    SetOrMap,
    Object,
    Unknown,
}

pub fn traps(text: &str) -> Vec<Trap> {
    let all = every_token(text, Dialect::JavaScript);
    let levels = every_level(text, Dialect::JavaScript);
    let mut found = Vec::new();
    let mut add = |changes: Vec<(Range<usize>, String)>, advice: String| {
        let line = line_at(text, changes[0].0.start);
        found.push(Trap { line, mended: edited(text, changes), advice });
    };
    let kind = |name: &str| kind_of(name, &all);
    for level in &levels {
        for start in 0..level.len() {
            let here = &level[start..level.len().min(start + 4)];
            let inside = |index: usize| here[index].inside();
            let (tokens, mended, why) = match texts(here)[..] {
                ["new", "Set", _, ..] => match inside(2)[..] {
                    [word] if word.is_word() && !may_be_a_list(word.text, &all) => {
                        let mended = format!("new Set([{}])", word.text);
                        (&here[..3], mended, "holds the word's letters, and not the word")
                    }
                    _ => continue,
                },
                ["for", heading, ..] => {
                    if let Some(word) = inside(1).iter().take(3).find(|word| word.text == "in") {
                        let advice = format!(
                            "`for {heading}` gives the indexes of an array or a string, and \
                             nothing for a Set or a Map. Write `of` for `in`."
                        );
                        add(vec![(word.range(), "of".into())], advice);
                    }
                    continue;
                }
                [name, ".", "length", ..] if kind(name) == Kind::SetOrMap => {
                    (&here[..3], format!("{name}.size"), "is undefined for a Set or a Map")
                }
                [name, ".", "size", ..] if kind(name) == Kind::Array => {
                    (&here[..3], format!("{name}.length"), "is undefined for an array")
                }
                [item, "in", name, ..] if !is_in_a_for(here[0], &all) => {
                    let method = match kind(name) {
                        Kind::SetOrMap => "has",
                        Kind::Array | Kind::Unknown => "includes",
                        Kind::Object => continue,
                    };
                    let mended = format!("{name}.{method}({item})");
                    (&here[..3], mended, "looks for a property of that name, not for an item")
                }
                ["while", _, ..] => match inside(1)[..] {
                    [name] if matches!(kind(name.text), Kind::Array | Kind::SetOrMap) => {
                        let size = if kind(name.text) == Kind::Array { "length" } else { "size" };
                        let mended = format!("while ({}.{size} > 0)", name.text);
                        (&here[..2], mended, "never ends, since even an empty collection is true")
                    }
                    _ => continue,
                },
                _ => continue,
            };
            let advice = format!("`{}` {why}. Write `{mended}`.", &text[span(tokens)]);
            add(vec![(span(tokens), mended)], advice);
        }
    }

    // A letter that is set is often set back, so all of one variable's assignments go together.
    let mut assignments: Vec<&[Token]> = levels.iter().flat_map(|one| statements(one)).collect();
    assignments.retain(|statement| {
        matches!(statement, [name, index, sign, _, ..]
            if index.opens('[') && sign.text == "=" && kind(name.text) == Kind::Unknown)
            && !matches!(statement[0].text, "const" | "let" | "var")
    });
    assignments.sort_by_key(|statement| statement[0].start);
    while let Some(&first) = assignments.first() {
        let name = first[0].text;
        let mut changes = Vec::new();
        for statement in assignments.extract_if(.., |statement| statement[0].text == name) {
            let (index, letter) =
                (&text[span(&statement[1].inside())], &text[span(&statement[3..])]);
            let built =
                format!("{name}.slice(0, {index}) + ({letter}) + {name}.slice({index} + 1)");
            changes.push((span(statement), format!("{name} = {built}")));
        }
        for pair in all.windows(2).filter(|pair| texts(pair) == ["const", name]) {
            changes.push((pair[0].range(), "let".into()));
        }
        let advice = format!(
            "`{}` changes nothing, since a string cannot be changed. Build a new one: \
             `{name}.slice(0, i) + letter + {name}.slice(i + 1)`.",
            &text[span(first)]
        );
        add(changes, advice);
    }
    found.sort_by_key(|trap| trap.line);
    found
}

fn kind_of(name: &str, all: &[Token]) -> Kind {
    let Some(at) = all.windows(2).position(|pair| pair[0].text == name && pair[1].text == "=")
    else {
        return Kind::Unknown;
    };
    let value = all[at + 2..].iter().take_while(|token| !token.starts_line && token.text != ";");
    match value.map(|token| token.text).collect::<Vec<_>>()[..] {
        ["new", "Set" | "Map", ..] => Kind::SetOrMap,
        ["[" | "Array", ..] | ["new", "Array", ..] | [_, ".", "split", ..] => Kind::Array,
        ["{" | "new" | "Object", ..] => Kind::Object,
        _ => Kind::Unknown,
    }
}

/// Only the two ends are put in a set on their own, and their names nearly always say so.
fn may_be_a_list(name: &str, all: &[Token]) -> bool {
    let is_an_end = ["begin", "start", "end", "target"].iter().any(|end| name.starts_with(end));
    !is_an_end || kind_of(name, all) != Kind::Unknown
}

fn is_in_a_for(item: Token, all: &[Token]) -> bool {
    let before = all.partition_point(|token| token.start < item.start);
    all[before.saturating_sub(3)..before].iter().any(|token| token.text == "for")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trap_is_mended_on_its_own_line() {
        let declared = "const seen = new Set(), queue = [];\n";
        for (code, mended) in [
            ("f(new Set(beginWord))", "f(new Set([beginWord]))"),
            ("for (const w in queue) {}", "for (const w of queue) {}"),
            ("if (seen.length) {}", "if (seen.size) {}"),
            ("if (queue.size) {}", "if (queue.length) {}"),
            ("if (!(w in seen)) {}", "if (!(seen.has(w))) {}"),
            ("if (w in wordList) {}", "if (wordList.includes(w)) {}"),
            ("while (queue) {}", "while (queue.length > 0) {}"),
            (
                "const w = v; { w[i] = c; }",
                "let w = v; { w = w.slice(0, i) + (c) + w.slice(i + 1); }",
            ),
        ] {
            let found = traps(&format!("{declared}{code}"));
            let found: Vec<_> = found.iter().map(|trap| (trap.line, trap.mended.clone())).collect();
            assert_eq!(found, [(2, format!("{declared}{mended}"))]);
        }
    }

    #[test]
    fn sound_code_has_no_trap() {
        let sound = "const counts = {}, letters = w.split(''); // while (letters)\n\
            if (w in counts) { counts[w] = 1; letters[0] = 'w in letters'; }";
        assert!(traps(sound).is_empty());
        for (name, source) in super::super::JAVASCRIPT.approaches {
            assert!(traps(source).is_empty(), "{name}");
        }
    }
}
