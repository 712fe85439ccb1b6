//! Finds the statements of the top level on whose work the solution does not depend.
//!
//! They are mostly the file's own trials, and the reading of input for those. Only they may be
//! excluded. Where there is doubt a statement is needed, since LeetCode excludes nothing.

use foldhash::{HashMap, HashSet};
use runner::build::{Function, Scaffolding, Stage};
use runner::syntax::Node;

use super::file::{CLASSES, FUNCTIONS, NAMES, defined_names};

/// These run no code of the user's, and so cannot fail.
const INERT: [&str; 7] = [
    "import_statement",
    "export_statement",
    "hash_bang_line",
    "empty_statement",
    "interface_declaration",
    "type_alias_declaration",
    "function_signature",
];
/// The solution may be reached through these.
const EXPORTS: [&str; 2] = ["module", "exports"];
/// What a trial may ask of a function without changing anything.
const OF_ANY_FUNCTION: [&str; 4] = ["call", "apply", "bind", "name"];

/// A statement of the top level.
struct TopStatement<'a> {
    node: Node<'a>,
    defined: Vec<&'a str>,
    used: Vec<&'a str>,
    /// The names to which it assigns, at any depth, and those of functions whose fields it uses.
    changed: Vec<&'a str>,
    holds: Holds,
    is_needed: bool,
}

/// What the names that a statement defines stand for.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    /// Functions and classes, which do nothing until they are called.
    Code,
    /// A module or a literal constant.
    Fixed,
    /// Anything else, which any statement that names it might change.
    Data,
}

pub fn scaffolding(root: Node, judged: Option<&Function>) -> Vec<Scaffolding> {
    let Some(judged) = judged else { return Vec::new() };
    let entry = [judged.path(), vec![&judged.name], EXPORTS.to_vec()].concat();
    let mut statements = read_statements(root, &entry);
    let definers = by_name(&statements, |statement| &statement.defined);
    let users = by_name(&statements, |statement| &statement.used);
    let mut wanted = HashSet::from_iter(entry.iter().copied());
    let mut queue =
        Vec::from_iter(entry.iter().flat_map(|name| definers.get(name)).flatten().copied());
    let is_judged =
        |one: &TopStatement| judged.line > 0 && one.node.range().contains(&judged.range.start);
    queue.extend(statements.iter().position(is_judged));
    loop {
        while let Some(index) = queue.pop() {
            statements[index].is_needed = true;
            for name in &statements[index].used {
                if wanted.insert(name) {
                    queue.extend(definers.get(name).into_iter().flatten());
                }
            }
        }
        let leading_to_data = names_leading_to_data(&statements, &users, &wanted, &entry);
        let prepares = |one: &TopStatement| {
            !one.is_needed && one.holds != Holds::Code && one.may_change(&wanted, &leading_to_data)
        };
        queue.extend((0..statements.len()).filter(|&index| prepares(&statements[index])));
        if queue.is_empty() {
            break;
        }
    }
    statements.retain(|statement| !statement.is_needed && can_fail(statement.node));
    statements
        .iter()
        .map(|one| Scaffolding { stage: Stage::Loading, ..Scaffolding::of(one.node) })
        .collect()
}

/// For each name, the indexes of the statements that have it.
type StatementsByName<'a> = HashMap<&'a str, Vec<usize>>;

fn by_name<'a>(
    statements: &[TopStatement<'a>],
    names_of: impl for<'s> Fn(&'s TopStatement<'a>) -> &'s [&'a str],
) -> StatementsByName<'a> {
    let mut found = StatementsByName::default();
    for (index, statement) in statements.iter().enumerate() {
        for name in names_of(statement) {
            found.entry(name).or_default().push(index);
        }
    }
    found
}

impl TopStatement<'_> {
    /// Whether its code may change something that the solution uses.
    fn may_change(&self, wanted: &HashSet<&str>, leading_to_data: &HashSet<&str>) -> bool {
        self.changed.iter().any(|name| wanted.contains(name))
            || self.used.iter().any(|name| leading_to_data.contains(name))
    }
}

/// The solution's variables, and the functions that use them. A call of the solution itself is a
/// trial, and prepares nothing.
fn names_leading_to_data<'a>(
    statements: &[TopStatement<'a>],
    users: &StatementsByName<'a>,
    wanted: &HashSet<&str>,
    entry: &[&str],
) -> HashSet<&'a str> {
    let mut names = HashSet::default();
    let leads_there = |statement: &&TopStatement| match statement.holds {
        Holds::Code => statement.changed.iter().any(|name| wanted.contains(name)),
        Holds::Fixed => false,
        Holds::Data => statement.is_needed,
    };
    let mut queue = Vec::from_iter(statements.iter().filter(leads_there));
    while let Some(statement) = queue.pop() {
        for &name in &statement.defined {
            let is_of_solution = statement.holds == Holds::Code || wanted.contains(name);
            if is_of_solution && !entry.contains(&name) && names.insert(name) {
                let using = users.get(name).into_iter().flatten().map(|&index| &statements[index]);
                queue.extend(using.filter(|user| user.holds == Holds::Code));
            }
        }
    }
    names
}

fn read_statements<'a>(root: Node<'a>, entry: &[&str]) -> Vec<TopStatement<'a>> {
    let declared: HashSet<&str> = root.children().into_iter().flat_map(defined_names).collect();
    let mut statements = Vec::new();
    for node in root.children() {
        let used = free_names(node);
        let mut changed = Vec::new();
        for part in node.descendants() {
            let object = part.field_text("object");
            let field = part.field_text("property");
            if part.is(&["assignment_expression", "augmented_assignment_expression"]) {
                changed.extend(part.field("left").and_then(first_name));
            } else if part.kind() == "variable_declaration" {
                changed.extend(defined_names(part));
            } else if field == "prototype" && !entry.contains(&object) {
                // A method of a built-in type is reached through no name, so it is always wanted.
                changed.push(EXPORTS[0]);
            } else if declared.contains(object)
                && entry.contains(&object)
                && !EXPORTS.contains(&object)
                && !entry.contains(&field)
                && !OF_ANY_FUNCTION.contains(&field)
            {
                changed.push(object);
            }
        }
        let free = HashSet::from_iter(&used);
        changed.retain(|name| free.contains(name) || *name == EXPORTS[0]);
        let (defined, holds) = (defined_names(node), what_it_holds(node));
        statements.push(TopStatement { node, defined, used, changed, holds, is_needed: false });
    }
    statements
}

fn first_name(target: Node<'_>) -> Option<&str> {
    target.find(&NAMES).first().map(|name| name.text())
}

fn what_it_holds(statement: Node) -> Holds {
    let code = statement.field("declaration").unwrap_or(statement);
    let value = match &code.children()[..] {
        [only] => only.field("value").or(only.field("right")).unwrap_or(code),
        _ => code,
    };
    let is_constant = code.part("const").is_some() && value.is(&["string", "number"]);
    let is_module = code.kind() == "import_statement" || value.field_text("function") == "require";
    if value.is(&FUNCTIONS) || (value.is(&CLASSES) && !has_static_data(value)) {
        Holds::Code
    } else if is_constant || is_module {
        Holds::Fixed
    } else {
        Holds::Data
    }
}

fn has_static_data(class: Node) -> bool {
    let fields = class.find(&["field_definition", "public_field_definition"]);
    fields.iter().any(|field| field.part("static").is_some())
}

fn can_fail(statement: Node) -> bool {
    let is_directive = statement.children().first().is_some_and(|one| one.kind() == "string");
    !statement.is(&FUNCTIONS) && !statement.is(&INERT) && !is_directive && !statement.has_error()
}

/// The names that it uses and does not declare itself.
fn free_names(statement: Node<'_>) -> Vec<&str> {
    let mut declared = Vec::new();
    for node in statement.descendants() {
        let is_local =
            || node.ancestors().any(|around| around.is(&FUNCTIONS) || around.is(&CLASSES));
        match node.kind() {
            "variable_declarator" if is_local() => declared.extend(node.field("name")),
            "for_in_statement" if node.field("kind").is_some() => {
                declared.extend(node.field("left"))
            }
            "formal_parameters" => {
                declared.extend(node.children().into_iter().filter(|one| one.part("=").is_none()))
            }
            _ => declared.extend(node.field("parameter")),
        }
    }
    let declared: HashSet<&str> =
        declared.into_iter().flat_map(Node::leaves).map(Node::text).collect();
    let used = statement.find(&NAMES).into_iter().map(Node::text);
    used.filter(|name| !declared.contains(name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::javascript::{JAVASCRIPT, file};

    #[test]
    fn a_statement_is_spare_unless_it_may_change_what_the_solution_uses() {
        let solution = "const table = []; const ABC = 'abc'; const assert = require('assert')
            function fill(c) { table.push(c) }
            function near(w) { return ABC + w }
            function ladderLength(b, e, w) { assert(near(b)); console.log(table, implicit) }
            function setUp() { fill('a') }
            const words = [], trial = () => ladderLength('a', 'b', words)\n";
        for (statement, is_spare) in [
            ("console.log(ladderLength('a', 'b', words))", true),
            ("assert.equal(ladderLength.call(null, ABC, near('a'), []), 2)", true),
            ("for (const word of 'ab') words.push(word)", true),
            ("trial()", true),
            ("for (const c of ABC) table.push(c)", false),
            ("Object.assign(table, ['a'])", false),
            ("const count = setUp()", false),
            ("if (words) { implicit = 1 }", false),
            ("{ var implicit = 1 }", false),
            ("ladderLength.seen.add('a')", false),
            ("Object.assign(String.prototype, {})", false),
        ] {
            let parsed = JAVASCRIPT.parse(&format!("{solution};{statement}"));
            let judged = file::functions(parsed.root()).into_iter().find(Function::fits);
            let scaffolding = scaffolding(parsed.root(), judged.as_ref());
            let is_found =
                scaffolding.iter().any(|part| parsed.text[part.range.clone()] == *statement);
            assert_eq!(is_found, is_spare, "{statement}");
        }
    }
}
