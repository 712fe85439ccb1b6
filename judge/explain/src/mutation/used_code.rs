//! Which of a file's functions the judged one can lead to, going by their names.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use runner::build::NodeKinds;
use runner::syntax::Node;

/// A named function that lies in no other, or one of the file's own tests.
struct Definition<'a> {
    node: Node<'a>,
    name: Option<Node<'a>>,
    is_own_test: bool,
}

/// A file, taken apart into its definitions and the code around them.
pub struct UsedCode<'a> {
    definitions: Vec<Definition<'a>>,
    /// The names in each definition, and in all other code.
    names_inside: Vec<Vec<&'a str>>,
    names_around: Vec<&'a str>,
}

impl<'a> UsedCode<'a> {
    pub fn new(root: Node<'a>, kinds: &NodeKinds) -> Self {
        Self::with_definitions(root, kinds, |node| {
            (node.is(kinds.functions) && (kinds.name_of_function)(node).is_some())
                || (kinds.is_own_test)(node)
        })
    }

    pub fn with_definitions(
        root: Node<'a>,
        kinds: &NodeKinds,
        is_definition: impl Fn(Node) -> bool,
    ) -> Self {
        let mut code =
            Self { definitions: Vec::new(), names_inside: Vec::new(), names_around: Vec::new() };
        for node in root.descendants() {
            let around = code.definitions.last().filter(|last| last.node.holds(node));
            if around.is_none() {
                if !node.is_leaf() && is_definition(node) {
                    let name = if node.is(kinds.functions) {
                        (kinds.name_of_function)(node)
                    } else {
                        node.field("name")
                    };
                    let is_own_test = (kinds.is_own_test)(node);
                    code.definitions.push(Definition { node, name, is_own_test });
                    code.names_inside.push(Vec::new());
                } else if node.is_leaf() {
                    code.names_around.extend(names_in(node));
                }
            } else if node.is_leaf()
                && around.is_some_and(|around| around.name != Some(node))
                && let Some(names) = code.names_inside.last_mut()
            {
                names.extend(names_in(node));
            }
        }
        // A variable that holds a function is named just outside it, which is no use of it.
        for definition in &code.definitions {
            if let Some(name) = definition.name.filter(|name| !definition.node.holds(*name))
                && let Some(place) = code.names_around.iter().position(|one| *one == name.text())
            {
                code.names_around.swap_remove(place);
            }
        }
        code
    }

    /// The definitions that the function of this name does not lead to.
    pub fn unreached_from(&self, name: &'a str) -> Vec<Range<usize>> {
        self.ranges_except(&self.reached(vec![name]))
    }

    /// The definitions that neither the judged function nor the code around them leads to.
    pub fn never_run(&self, judged: &'a str) -> Vec<Range<usize>> {
        self.ranges_except(&self.reached([&self.names_around[..], &[judged]].concat()))
    }

    /// The file's own tests, and the functions that only they lead to.
    pub fn only_for_tests(&self, judged: &'a str) -> Vec<Range<usize>> {
        let mut named_by_tests = Vec::new();
        for (definition, names) in self.definitions.iter().zip(&self.names_inside) {
            if definition.is_own_test {
                named_by_tests.extend(names);
            }
        }
        let reached_by_tests = self.reached(named_by_tests);

        // A function that no test leads to may run without being named, as an operator does.
        let mut named_by_others = [&self.names_around[..], &[judged]].concat();
        let mut others = HashSet::default();
        for (index, definition) in self.definitions.iter().enumerate() {
            if !definition.is_own_test && !reached_by_tests.contains(&index) {
                others.insert(index);
                named_by_others.extend(&self.names_inside[index]);
            }
        }
        others.extend(self.reached(named_by_others));
        self.ranges_except(&others)
    }

    /// The indexes of the definitions that have these names, or that those lead to.
    fn reached(&self, mut names: Vec<&'a str>) -> HashSet<usize> {
        let mut unreached: HashMap<&str, Vec<usize>> = HashMap::default();
        for (index, definition) in self.definitions.iter().enumerate() {
            if let Some(name) = definition.name {
                unreached.entry(name.text()).or_default().push(index);
            }
        }
        let mut reached = HashSet::default();
        while let Some(name) = names.pop() {
            for index in unreached.remove(name).unwrap_or_default() {
                reached.insert(index);
                names.extend(&self.names_inside[index]);
            }
        }
        reached
    }

    fn ranges_except(&self, indexes: &HashSet<usize>) -> Vec<Range<usize>> {
        let others = (0..self.definitions.len()).filter(|index| !indexes.contains(index));
        others.map(|index| self.definitions[index].node.range()).collect()
    }
}

/// The text of a C++ macro is a single token, with many names in it.
fn names_in(token: Node<'_>) -> Vec<&str> {
    let names =
        Vec::from_iter(token.text().split(|c: char| !c.is_alphanumeric() && !"_$".contains(c)));
    let has_words = names.len() > 1 && token.is_named() && !token.is_text();
    if has_words { names } else { vec![token.text()] }
}

/// Whether a node lies in one of these ranges, which are in order and apart.
pub fn lies_in(ranges: &[Range<usize>], node: Node) -> bool {
    let start = node.range().start;
    let next = ranges.partition_point(|range| range.end <= start);
    ranges.get(next).is_some_and(|range| range.contains(&start) && node.range().end <= range.end)
}
