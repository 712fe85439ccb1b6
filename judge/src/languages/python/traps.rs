//! Python that runs without complaint and does something else than its author meant.

use std::ops::Range;

use super::lines::{Line, bracketed, lines};
use crate::languages::Trap;
use crate::languages::outline::mentions;
use crate::languages::tokens::{self, Dialect, Token};
use crate::text::{line_at, series};

struct Mend {
    place: Range<usize>,
    replacement: String,
    /// What the code in `place` does, as the rest of a sentence.
    effect: &'static str,
}

pub fn traps(text: &str) -> Vec<Trap> {
    let tokens = tokens::split(text, Dialect::Python);
    let lines = lines(text, &tokens);
    let file = File { text, tokens: &tokens, words: word_variables(&lines) };
    let mut mends = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        mends.extend(file.changed_while_looping(line, &lines[index + 1..]));
        mends.extend((0..line.tokens.len()).filter_map(|start| file.mend_at(line.tokens, start)));
    }

    let mut traps: Vec<Trap> = mends.iter().map(|mend| trap(text, &[mend])).collect();
    // Someone who makes a mistake once often makes it again, and then all of them must be mended.
    for (index, mend) in mends.iter().enumerate() {
        let alike: Vec<&Mend> = mends.iter().filter(|other| other.effect == mend.effect).collect();
        if alike.len() > 1 && mends[..index].iter().all(|other| other.effect != mend.effect) {
            traps.push(trap(text, &alike));
        }
    }
    traps
}

fn trap(text: &str, mends: &[&Mend]) -> Trap {
    let (mut mended, mut done) = (String::new(), 0);
    for mend in mends {
        if mend.place.start >= done {
            mended += &text[done..mend.place.start];
            mended += &mend.replacement;
            done = mend.place.end;
        }
    }
    let code = |mend: &Mend| format!("`{}`", text[mend.place.clone()].replace('\n', " "));
    let first = mends[0];
    let mut advice = format!("{} {}. Write `{}`", code(first), first.effect, first.replacement);
    if mends.len() > 1 {
        let others: Vec<String> = mends[1..].iter().take(3).map(|mend| code(mend)).collect();
        advice += &format!(", and mend {} too", series(&others, "and"));
    }
    Trap {
        line: line_at(text, first.place.start),
        mended: mended + &text[done..],
        advice: advice + ".",
    }
}

/// The names that are likely to hold one word.
fn word_variables<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for line in lines {
        match &texts(line.tokens)[..] {
            ["def", _, "(", ..] => {
                let (parameters, _) = bracketed(&line.tokens[2..]).unwrap_or_default();
                let parameters = parameters.iter().map(|parameter| parameter[0].text);
                names.extend(parameters.filter(|name| *name != "self").take(2));
            }
            ["for", name, "in", source, ..] if *source != "range" => names.push(*name),
            [name, "=" | ",", value @ ..] => {
                let is_spliced = value.contains(&":") && value.contains(&"+");
                if is_spliced || ["join", "pop", "popleft"].iter().any(|call| value.contains(call))
                {
                    names.push(*name);
                }
            }
            _ => {}
        }
    }
    names
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

struct File<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    words: Vec<&'a str>,
}

impl File<'_> {
    fn has(&self, code: &[&str]) -> bool {
        self.tokens.windows(code.len()).any(|window| window == code)
    }

    fn mend_at(&self, line: &[Token], start: usize) -> Option<Mend> {
        let is_word = |name| self.words.contains(&name);
        let is_list = |name| self.has(&[name, "=", "list", "("]);
        let is_undone = |name| self.has(&[name, ".", "pop", "(", ")"]);
        // No trap is longer than this.
        let ahead = texts(&line[start..line.len().min(start + 9)]);
        let (length, replacement, effect) = match ahead[..] {
            ["def", name, "(", first, ..]
                if name.contains("adder") && first != "self" && self.has(&["class"]) =>
            {
                let effect = "lacks `self`, which is a method's first parameter";
                (4, format!("def {name}(self, {first}"), effect)
            }
            ["deque", "(", word, ")", ..] if is_word(word) => {
                (4, format!("deque([{word}])"), "queues the word's letters, not the word")
            }
            ["set", "(", word, ")", ..] if is_word(word) => {
                (4, format!("{{{word}}}"), "holds the word's letters, not the word")
            }
            ["deque", "(", "(" | "[", word, ",", number, ")" | "]", ")", ..]
                if number.parse::<u8>().is_ok() =>
            {
                (8, format!("deque([({word}, {number})])"), "queues two items, not one pair")
            }
            [owner, ".", method @ ("extend" | "update"), "(", word, ")", ..] if is_word(word) => {
                let one = if method == "extend" { "append" } else { "add" };
                (6, format!("{owner}.{one}({word})"), "adds the word's letters, not the word")
            }
            [list, "+", "=", word] if is_word(word) => {
                (4, format!("{list}.append({word})"), "adds the word's letters, not the word")
            }
            [left, "is", "not", right, ..] if self.are_words(left, right) => {
                (4, format!("{left} != {right}"), "compares objects, and equal words can be two")
            }
            [left, "is", right, ..] if self.are_words(left, right) => {
                (3, format!("{left} == {right}"), "compares objects, and equal words can be two")
            }
            ["str", "(", letters, ")", ..] if is_list(letters) => {
                (4, format!("\"\".join({letters})"), "keeps the list's brackets and commas")
            }
            [list, ".", "reverse", "(", ")", ..]
                if start > 0 && ["return", "=", "(", "["].contains(&line[start - 1].text) =>
            {
                (5, format!("{list}[::-1]"), "reverses the list in place, and gives `None`")
            }
            [results, ".", "append", "(", path, ")", ..] if is_undone(path) => {
                let effect = "stores the list itself, which changes afterwards";
                (6, format!("{results}.append({path}[:])"), effect)
            }
            ["dict", ".", "fromkeys", "(", keys, ",", "[", "]", ")"] => {
                (9, format!("{{key: [] for key in {keys}}}"), "gives every key the same list")
            }
            ["[", "[", "]", "]", "*", ..] => {
                let count = &self.text[line.get(start + 5)?.start..line.last()?.end()];
                let lists = format!("[[] for _ in range({count})]");
                (line.len() - start, lists, "holds one list many times")
            }
            _ => return None,
        };
        let place = line[start].start..line[start + length - 1].end();
        Some(Mend { place, replacement, effect })
    }

    fn are_words(&self, left: &str, right: &str) -> bool {
        let is_name = |text: &str| text.starts_with(|c: char| c.is_lowercase() || c == '_');
        let has_word = self.words.contains(&left) || self.words.contains(&right);
        has_word && is_name(left) && is_name(right) && right != "not"
    }

    fn changed_while_looping(&self, head: &Line, later: &[Line]) -> Option<Mend> {
        let ["for", item, "in", list, ":"] = texts(head.tokens)[..] else { return None };
        let mut body = later.iter().take_while(|line| line.indent > head.indent);
        let removes =
            body.any(|line| mentions(line.tokens, list) && mentions(line.tokens, "remove"));
        removes.then(|| Mend {
            place: head.tokens[0].start..head.tokens[3].end(),
            replacement: format!("for {item} in list({list})"),
            effect: "loses its place when the loop removes a word",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn function(body: &str) -> String {
        format!("def f(self, begin, end, words):\n  word = queue.popleft()\n  {body}\n")
    }

    #[test]
    fn each_trap_is_mended_on_its_line() {
        for (wrong, right) in [
            ("q = collections.deque(begin)", "q = collections.deque([begin])"),
            ("seen = set(begin) # set(end)", "seen = {begin} # set(end)"),
            ("q = deque((begin, 1))", "q = deque([(begin, 1)])"),
            ("self.q.extend(word)", "self.q.append(word)"),
            ("seen.update(word)", "seen.add(word)"),
            ("level += word", "level.append(word)"),
            ("if word is end: pass", "if word == end: pass"),
            ("if word is not end: pass", "if word != end: pass"),
            ("x = list(word); y = str(x)", "x = list(word); y = \"\".join(x)"),
            ("return path.reverse()", "return path[::-1]"),
            ("out.append(path); path.pop()", "out.append(path[:]); path.pop()"),
            ("g = dict.fromkeys(words, [])", "g = {key: [] for key in words}"),
            ("g = [[]] * len(words)", "g = [[] for _ in range(len(words))]"),
            ("for w in words:\n   words.remove(w)", "for w in list(words):\n   words.remove(w)"),
        ] {
            let found = traps(&function(wrong));
            let found: Vec<_> = found.into_iter().map(|trap| (trap.line, trap.mended)).collect();
            assert_eq!(found, [(3, function(right))]);
        }
    }

    #[test]
    fn right_code_has_no_trap() {
        for right in [
            "q, seen = deque([begin]), set(words)",
            "if word is None or word is not None: pass",
            "steps += 1",
            "path.reverse()",
            "print('deque(begin)')",
            "g = [[]] *",
        ] {
            assert!(traps(&function(right)).is_empty(), "{right}");
        }
    }

    #[test]
    fn a_repeated_mistake_is_also_mended_as_a_whole() {
        let last = traps(&function("a, b = set(begin), set(end)")).pop().unwrap();
        assert_eq!(last.mended, function("a, b = {begin}, {end}"));
        assert_eq!(
            last.advice,
            "`set(begin)` holds the word's letters, not the word. Write `{begin}`, and mend \
             `set(end)` too."
        );
    }
}
