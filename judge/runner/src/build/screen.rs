//! Decides whether code could reach outside its process. Such code is never mutated, and is never
//! stopped early.
//!
//! Each name must be the file's own or be known to be harmless, so whatever the screen cannot see
//! into counts as a side effect. Code that nothing leads to, such as a `main`, does not count.
//! Each language's lists are in its `outside.rs`.

use super::outside::{Code, Declaration, Path};
use super::used_code::{lies_in, never_run};
use super::{Language, Part, Recipe, Source};
use crate::syntax::Node;

/// Code that could change a file, signal a process or open a connection.
#[derive(Clone, Debug, PartialEq)]
pub struct SideEffect {
    pub line: usize,
    /// The path, keyword or import, as it is written.
    pub code: String,
}

/// Whether any of the code that runs in a build could reach outside, top-level code included.
pub fn reaches_outside(source: &Source, recipe: &Recipe) -> bool {
    let file = source.language.parse(&recipe.judged_text(&source.text));
    let judged = recipe.function.as_ref().map_or("", |function| &function.name);
    side_effect(file.root(), source.language, judged).is_some()
}

/// The first possible side effect in a file, whose judged function is named `judged`.
pub fn side_effect(root: Node, language: &Language, judged: &str) -> Option<SideEffect> {
    let rules = language.screen_rules;
    let unused = never_run(root, language, judged);
    let (mut code, mut tokens, mut imports) = (Code::default(), Vec::new(), Vec::new());
    let mut end_of_import = 0;
    for node in root.descendants() {
        if node.range().start < end_of_import {
            continue;
        }
        let is_used = !lies_in(&unused, node);
        if node.is_leaf() {
            tokens.extend(is_used.then_some(node));
        } else if is_used && let Some(brought_in) = (rules.import)(node) {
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
    if let Some(path) = paths.iter().find(|path| !(rules.is_harmless)(&code, path)) {
        return Some(SideEffect {
            line: path.start.line(),
            code: path.names.join(rules.separators[0]),
        });
    }
    // An unknown import matters by itself if its uses cannot be seen.
    let (node, _) = imports
        .iter()
        .find(|(_, import)| import.name.is_none() && !(rules.is_known)(&code, &import.path))?;
    Some(SideEffect { line: node.line(), code: node.text().trim().into() })
}

/// Records the names that a node declares.
fn declare<'a>(node: Node<'a>, root: Node<'a>, language: &Language, code: &mut Code<'a>) {
    let (kinds, rules) = (language.node_kinds, language.screen_rules);
    let mut names = kinds.names_bound(kinds.declarations, node);
    if node.is(kinds.functions) {
        names.extend((kinds.name_of_function)(node));
    }
    names.extend(Part::all_of(rules.definitions, node));
    if names.is_empty() {
        return;
    }
    let is_scope = |one: &Node| one.is(kinds.scopes) || one.is(kinds.comprehensions);
    let mut around = node.ancestors();
    let scope = Some(node)
        .filter(is_scope)
        .or_else(|| {
            around.find(|one| is_scope(one) || one.is(kinds.functions) || one.is(rules.classes))
        })
        .unwrap_or(root);
    for name in names {
        code.declarations.entry(name.text()).or_default().push(Declaration { name, node, scope });
    }
}

fn paths<'a>(tokens: &[Node<'a>], language: &Language) -> Vec<Path<'a>> {
    let rules = language.screen_rules;
    let is_name = |token: &Node| token.kind().contains("identifier") || token.is(rules.other_names);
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
            && rules.separators.contains(&text_at(next))
            && tokens.get(next + 1).is_some_and(is_name)
        {
            names.push(text_at(next + 1));
            next += 2;
        }
        found.push(Path { start: *start, names, before, after: text_at(next) });
    }
    found
}
