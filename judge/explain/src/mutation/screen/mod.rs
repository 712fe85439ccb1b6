//! Decides whether a mutant may run, by whether its code could reach outside its process.
//!
//! Each name must be the file's own or be known to be harmless, so whatever the screen cannot see
//! into counts as a way outside. Code that nothing leads to, such as a `main`, does not count.
//! Each language's lists are in its `outside.rs`.

#[cfg(test)]
mod tests;

use runner::build::outside::{Code, Declaration, Path};
use runner::build::{Language, Part};
use runner::syntax::Node;

use super::used_code::{UsedCode, lies_in};

/// Code that could change a file, signal a process or open a connection.
#[derive(Clone, Debug, PartialEq)]
pub struct WayOutside {
    pub line: usize,
    /// The path, keyword or import, as it is written.
    pub code: String,
}

/// The first way outside in a file, whose judged function is named `judged`.
pub fn way_outside(root: Node, language: &Language, judged: &str) -> Option<WayOutside> {
    let ways = language.ways_outside;
    let unused = UsedCode::with_definitions(root, language.node_kinds, ways.runs_only_by_name)
        .never_run(judged);
    let (mut code, mut tokens, mut imports) = (Code::default(), Vec::new(), Vec::new());
    let mut end_of_import = 0;
    for node in root.descendants() {
        if node.range().start < end_of_import {
            continue;
        }
        let is_used = !lies_in(&unused, node);
        if node.is_leaf() {
            tokens.extend(is_used.then_some(node));
        } else if is_used && let Some(brought_in) = (ways.import)(node) {
            end_of_import = node.range().end;
            imports.extend(brought_in.into_iter().map(|import| (node, import)));
        } else {
            declare(node, root, language, &mut code);
        }
    }
    for (_, import) in &imports {
        if let Some(name) = import.name {
            code.imports.entry(name).or_default().push(import.path.clone());
        }
    }

    let paths = paths(&tokens, language);
    if let Some(path) = paths.iter().find(|path| !(ways.is_harmless)(&code, path)) {
        return Some(WayOutside {
            line: path.start.line(),
            code: path.names.join(ways.separators[0]),
        });
    }
    // An unknown import matters by itself if its uses cannot be seen, or if a mutant could switch it on.
    let (node, _) = imports.iter().find(|(node, import)| {
        let is_conditional = node.ancestors().any(|around| around.is(language.node_kinds.blocks));
        (import.name.is_none() || is_conditional) && !(ways.is_known)(&code, &import.path)
    })?;
    Some(WayOutside { line: node.line(), code: node.text().trim().into() })
}

/// Records the names that a node declares.
fn declare<'a>(node: Node<'a>, root: Node<'a>, language: &Language, code: &mut Code<'a>) {
    let (kinds, ways) = (language.node_kinds, language.ways_outside);
    let mut names = kinds.names_bound(kinds.declarations, node);
    if node.is(kinds.functions) {
        names.extend((kinds.name_of_function)(node));
    }
    names.extend(Part::all_of(ways.definitions, node));
    if names.is_empty() {
        return;
    }
    let is_scope = |one: &Node| one.is(kinds.scopes) || one.is(kinds.comprehensions);
    let mut around = node.ancestors();
    let scope = Some(node)
        .filter(is_scope)
        .or_else(|| {
            around.find(|one| is_scope(one) || one.is(kinds.functions) || one.is(ways.classes))
        })
        .unwrap_or(root);
    for name in names {
        code.declarations.entry(name.text()).or_default().push(Declaration { name, node, scope });
    }
}

fn paths<'a>(tokens: &[Node<'a>], language: &Language) -> Vec<Path<'a>> {
    let ways = language.ways_outside;
    let is_name = |token: &Node| token.kind().contains("identifier") || token.is(ways.other_names);
    let is_keyword =
        |token: &Node| !token.is_named() && token.text().starts_with(char::is_alphabetic);
    let text_at = |index: usize| tokens.get(index).map_or("", |token| token.text());
    let (mut found, mut next) = (Vec::new(), 0);
    while let Some(start) = tokens.get(next) {
        let before = next.checked_sub(1).map_or("", text_at);
        next += 1;
        if !is_name(start) && !is_keyword(start) {
            continue;
        }
        let mut names = vec![start.text()];
        while is_name(start)
            && ways.separators.contains(&text_at(next))
            && tokens.get(next + 1).is_some_and(is_name)
        {
            names.push(text_at(next + 1));
            next += 2;
        }
        found.push(Path { start: *start, names, before, after: text_at(next) });
    }
    found
}
