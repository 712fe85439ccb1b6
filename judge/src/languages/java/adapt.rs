//! Finds the methods that could be the solution, and edits a file so that `javac` takes it.

use super::super::outline::{Edits, Item, MAX_NESTING, items, mentions};
use super::super::signature::Signature;
use super::super::tokens::{self, Dialect, Token};
use crate::build::function::Candidate;
use crate::text::line_at;

/// What LeetCode imports. It shares a line with the user's code, so that no line moves.
pub const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
/// The classes that the list of words may have. Of two overloads, the earlier is called.
const LISTS: [&str; 11] = [
    "java.util.List",
    "java.util.ArrayList",
    "java.lang.String[]",
    "java.util.Collection",
    "java.lang.Iterable",
    "java.util.LinkedList",
    "java.util.Set",
    "java.util.HashSet",
    "java.util.LinkedHashSet",
    "java.util.TreeSet",
    "java.util.Vector",
];

/// A method, in the names that reflection and `jdb` use.
#[derive(Clone)]
pub struct Method {
    pub class: String,
    pub name: String,
    pub list: &'static str,
}

/// `implicit_class` owns the methods that are in no class, which newer JDKs allow.
pub fn candidates(text: &str, implicit_class: &str) -> Vec<Candidate<Method>> {
    let tokens = tokens::split(text, Dialect::Java);
    let top_level = items(&tokens);
    let package = kept_package(&top_level, &tokens).map_or(String::new(), |package| {
        let name = package.tokens[1..].iter().filter(|token| token.is_word());
        name.map(|token| format!("{}.", token.text)).collect()
    });
    let is_method = |item: &Item| item.body.is_some() && class_name(item).is_none();
    let classes = if top_level.iter().any(is_method) { vec![implicit_class] } else { Vec::new() };
    let mut found = Vec::new();
    find_methods(&top_level, &package, &classes, &mut found);
    found.sort_by_key(|method| LISTS.iter().position(|list| *list == method.call.list));
    found
}

fn find_methods(
    scope: &[Item],
    package: &str,
    classes: &[&str],
    found: &mut Vec<Candidate<Method>>,
) {
    for item in scope {
        let Some(body) = item.body else { continue };
        if let Some(class) = class_name(item) {
            if classes.len() < MAX_NESTING {
                find_methods(&items(body), package, &[classes, &[class]].concat(), found);
            }
        } else if let Some(signature) = Signature::of(item.head)
            && let [begin, end, list] = signature.parameters[..]
            && let (Some(list), Some(owner)) = (list_class(list), classes.last())
            && is_word(begin)
            && is_word(end)
            && signature.name != *owner
        {
            let (class, name) = (package.to_owned() + &classes.join("$"), signature.name.text);
            found.push(Candidate {
                name: name.into(),
                owner: (*owner).into(),
                returns: signature.returns(),
                call: Method { class, name: name.into(), list },
            });
        }
    }
}

fn class_name<'a>(item: &Item<'a>) -> Option<&'a str> {
    item.named_after(&["class", "interface", "enum", "record"])
}

fn is_word(parameter: &[Token]) -> bool {
    matches!(parameter, [.., class, name] if *class == "String" && name.is_word())
}

fn list_class(parameter: &[Token]) -> Option<&'static str> {
    let count = |text: &str| parameter.iter().filter(|token| **token == text).count();
    let is_array =
        count("[") == 1 || parameter.windows(2).any(|two| two[0] == "." && two[1] == ".");
    if is_array && count("String") == 1 && count("<") == 0 {
        return Some("java.lang.String[]");
    }
    let holds_words = count("<") == 0 || (count("<") == 1 && count("String") == 1);
    let is_named = |list: &&str| list.rsplit('.').next().is_some_and(|name| count(name) > 0);
    LISTS.into_iter().find(is_named).filter(|_| holds_words && !is_array)
}

/// The `package` line, if the code refers to its own package. Otherwise the line goes, since a
/// folder's name often makes it one that Java forbids.
fn kept_package<'a>(top_level: &[Item<'a>], tokens: &[Token]) -> Option<Item<'a>> {
    let package = top_level.first().filter(|item| item.tokens[0] == "package")?;
    let name = package.tokens.get(1..package.tokens.len() - 1).filter(|name| !name.is_empty())?;
    let is_name = |run: &[Token]| {
        run[name.len()] == "." && name.iter().zip(run).all(|(a, b)| a.text == b.text)
    };
    (name[0] != "java" && tokens.windows(name.len() + 1).any(is_name)).then_some(*package)
}

/// The file as it is, but for its package, and for `public`, which ties a class to a file's name.
pub fn as_it_is(text: &str, imports: &str) -> String {
    let tokens = tokens::split(text, Dialect::Java);
    let top_level = items(&tokens);
    let kept_package = kept_package(&top_level, &tokens);
    let mut edits = Edits::new(text);
    for item in &top_level {
        if item.tokens[0] == "package" && item.body.is_none() && kept_package.is_none() {
            edits.blank(item.tokens);
        }
        for public in item.head.iter().filter(|token| **token == "public") {
            edits.blank(&[*public]);
        }
    }
    let mut edited = edits.apply();
    let start = kept_package.and_then(|package| package.tokens.last()).map_or(0, Token::end);
    edited.insert_str(start, imports);
    edited
}

/// Blanks what belongs to the rest of the author's project, if one of `failing_lines` is in it:
/// imports from outside the JDK, and with them `main` and the tests. It also gives each import's
/// line and name.
pub fn set_aside(text: &str, failing_lines: &[usize]) -> Option<(String, Vec<(usize, String)>)> {
    let tokens = tokens::split(text, Dialect::Java);
    let lines = |item: &Item| {
        let line = |token: Option<&Token>| line_at(text, token.map_or(0, |token| token.start));
        line(item.tokens.first())..=line(item.tokens.last())
    };
    let fails = |item: &Item| failing_lines.iter().any(|line| lines(item).contains(line));
    let (mut edits, mut imports, mut is_needed) = (Edits::new(text), Vec::new(), false);
    for item in items(&tokens) {
        if item.tokens[0] == "import" && item.body.is_none() {
            let path = item.tokens[1..].iter().filter(|one| !["static", ";"].contains(&one.text));
            let name: String = path.map(|token| token.text).collect();
            if fails(&item) && !name.starts_with("java.") {
                edits.blank(item.tokens);
                imports.push((*lines(&item).start(), name));
                is_needed = true;
            }
        }
        for member in items(item.body.unwrap_or_default()).iter().filter(|one| is_harness(one)) {
            edits.blank(member.tokens);
            is_needed |= fails(member);
        }
    }
    is_needed.then(|| (edits.apply(), imports))
}

fn is_harness(member: &Item) -> bool {
    let is_test = |pair: &[Token]| {
        let starts = |start| pair[1].text.starts_with(start);
        pair[0] == "@" && (pair[1].text.ends_with("Test") || starts("Before") || starts("After"))
    };
    member.head.windows(2).any(is_test)
        || (member.declares("main") && mentions(member.head, "void"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn methods(text: &str) -> Vec<String> {
        let shown = |Method { class, name, list }| format!("{class} {name} {list}");
        candidates(text, "Implicit").into_iter().map(|found| shown(found.call)).collect()
    }

    #[test]
    fn only_methods_of_two_words_and_a_list_are_candidates() {
        let text = "class A { A(String a, String b, List<String> c) {}
            int set(String a, String b, Set<String> c) {}
            int numbers(String a, String b, List<Integer> c) {}
            void paths(String a, String b, List<List<String>> c) {}
            int array(String[] a, String b, List<String> c) {}
            abstract int none(String a, String b, List<String> c);
            static class B { @Deprecated(since = \"1\") int old(final String a, String b, String c[]) {} } }";
        assert_eq!(methods(text), ["A$B old java.lang.String[]", "A set java.util.Set"]);
        assert_eq!(methods("int f(String a, String b, List c) {}"), ["Implicit f java.util.List"]);
    }

    #[test]
    fn a_package_stays_only_if_the_code_names_it() {
        let class = "class A { int f(String a, String b, String... c) {} }";
        let named = format!("package p.q; import static p.q.A.*; {class}");
        assert_eq!(methods(&named), ["p.q.A f java.lang.String[]"]);
        assert!(as_it_is(&named, "IMPORTS").starts_with("package p.q;IMPORTS import"));
        assert_eq!(as_it_is(&format!("package p.q; public {class}"), "").trim(), class);
    }

    #[test]
    fn nothing_is_set_aside_for_an_error_elsewhere() {
        let text = "import a.B;\nimport java.C;\nclass A {\nvoid main() {}\nint x; }";
        assert!(set_aside(text, &[2, 5]).is_none());
        let (edited, imports) = set_aside(text, &[1]).unwrap();
        assert_eq!(edited.split_whitespace().collect::<String>(), "importjava.C;classA{intx;}");
        assert_eq!(imports, [(1, "a.B".into())]);
    }
}
