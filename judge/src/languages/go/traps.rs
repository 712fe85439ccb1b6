//! Mistakes that come from how Go's slices share memory, and from `:=`.

use crate::languages::Trap;
use crate::languages::statements::{
    Dialect, Token, between_commas, edited, every_level, every_token, span, statements, texts,
};
use crate::text::line_at;

pub fn traps(text: &str) -> Vec<Trap> {
    let all = texts(&every_token(text, Dialect::Go));
    let is_slice = |name: &str| {
        all.windows(3).any(|three| three == ["append", "(", name] || three == [name, "[", "]"])
    };
    let mut found = Vec::new();
    let mut add = |tokens: &[Token], mended: String, advice: String| {
        let (line, changes) = (line_at(text, tokens[0].start), vec![(span(tokens), mended)]);
        found.push(Trap { line, mended: edited(text, changes), advice });
    };
    for level in every_level(text, Dialect::Go) {
        for (at, pair) in level.windows(2).enumerate().filter(|(_, pair)| pair[0].text == "append")
        {
            let (code, inside) = (&text[span(pair)], pair[1].inside());
            let [list, item] = between_commas(&inside)[..] else { continue };
            let list_code = &text[span(list)];
            let is_assigned_back = at > list.len()
                && level[at - 1].text == "="
                && texts(&level[at - 1 - list.len()..at - 1]) == texts(list);
            if !is_assigned_back && list[list.len() - 1].is_word() {
                let mended = format!(
                    "append({list_code}[:len({list_code}):len({list_code})], {})",
                    &text[span(item)]
                );
                let advice = format!(
                    "`{code}` may write into `{list_code}`'s own array, over what another append put \
                     there. Copy `{list_code}` first."
                );
                add(pair, mended, advice);
            } else if let [name] = texts(item)[..]
                && is_slice(name)
            {
                let advice = format!(
                    "`{code}` keeps no copy, so later changes to `{name}` change what was stored. \
                     Store `append([]string(nil), {name}...)`."
                );
                add(item, format!("append({name}[:0:0], {name}...)"), advice);
            }
        }
        for statement in statements(&level) {
            let [name, sign, value @ ..] = statement else { continue };
            let declarations = all.windows(2).filter(|pair| *pair == [name.text, ":="]).count();
            let uses_itself = every_token(&text[span(value)], Dialect::Go)
                .iter()
                .any(|token| token.text == name.text);
            if sign.text == ":=" && uses_itself && declarations > 1 {
                let advice = format!(
                    "`{}` declares a new `{}` for this block, and leaves the outer one as it was. \
                     Write `=` for `:=`.",
                    &text[span(statement)],
                    name.text
                );
                add(&[*sign], "=".into(), advice);
            }
        }
    }
    found.sort_by_key(|trap| trap.line);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trap_is_mended_on_its_own_line() {
        let declared = "queue := []string{}; path = append(path, w)\n";
        for (code, mended) in [
            ("walk(append(path, v))", "walk(append(path[:len(path):len(path)], v))"),
            ("all = append(all, path)", "all = append(all, append(path[:0:0], path...))"),
            ("for { queue := queue[1:] }", "for { queue = queue[1:] }"),
        ] {
            let found = traps(&format!("{declared}{code}"));
            let found: Vec<_> = found.iter().map(|trap| (trap.line, trap.mended.clone())).collect();
            assert_eq!(found, [(2, format!("{declared}{mended}"))]);
        }
    }

    #[test]
    fn sound_code_has_no_trap() {
        for (name, source) in super::super::GO.approaches {
            assert!(traps(source).is_empty(), "{name}");
        }
    }
}
