//! Which Java code is known to stay inside its process. All of the library is reached by a class.

use runner::build::Part;
use runner::build::outside::{Code, Import, Path, ScreenRules, is_listed, starts_with_listed};
use runner::syntax::Node;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &[".", "::"],
    other_names: &[],
    definitions: &[
        Part::field("class_declaration", "name"),
        Part::field("interface_declaration", "name"),
        Part::field("enum_declaration", "name"),
        Part::field("record_declaration", "name"),
        Part::field("enum_constant", "name"),
        Part::children("type_parameter"),
        Part::field("lambda_expression", "parameters"),
        Part::children("inferred_parameters"),
        Part::field("instanceof_expression", "name"),
    ],
    classes: &["class_body"],
    runs_only_by_name,
    import,
    is_known: |_, path| is_known(path),
    is_harmless,
};

const PACKAGES: &str = "java.io java.lang java.math java.nio.charset java.text java.time java.util \
    java.util.concurrent java.util.concurrent.atomic java.util.function java.util.logging \
    java.util.regex java.util.stream javafx.util";
const CLASSES: &str = "AbstractList AbstractMap AbstractQueue AbstractSet ArrayBlockingQueue \
    ArrayDeque ArrayList Arrays AssertionError AtomicBoolean AtomicInteger AtomicLong \
    AtomicReference AutoCloseable BiConsumer BiFunction BiPredicate BigDecimal BigInteger \
    BinaryOperator BitSet BlockingQueue Boolean BooleanSupplier BufferedReader BufferedWriter Byte \
    Callable CharSequence Character Cloneable Collection Collections Collector Collectors \
    Comparable Comparator CompletableFuture ConcurrentHashMap ConcurrentLinkedDeque \
    ConcurrentLinkedQueue ConcurrentMap ConsoleHandler Consumer CopyOnWriteArrayList Date \
    DecimalFormat Deprecated Deque Double DoubleStream Duration Entry Enum EnumMap EnumSet Error \
    ExecutorService Executors Float Function FunctionalInterface Future HashMap HashSet Hashtable \
    IdentityHashMap InputStreamReader Instant IntBinaryOperator IntConsumer IntFunction \
    IntPredicate IntStream IntSupplier IntUnaryOperator Integer Iterable Iterator Level \
    LinkedBlockingDeque LinkedBlockingQueue LinkedHashMap LinkedHashSet LinkedList List \
    ListIterator LocalDateTime LocalTime Locale Logger Long LongStream Map Matcher Math \
    NavigableMap NavigableSet Number Object Objects Optional OptionalInt OptionalLong \
    OutOfMemoryError OutputStreamWriter Override Pair Pattern Predicate PriorityQueue Queue Random \
    Runnable SafeVarargs Scanner Serializable Set Short SimpleEntry SimpleImmutableEntry SortedMap \
    SortedSet SplittableRandom Stack StackOverflowError StandardCharsets Stream String \
    StringBuffer StringBuilder StringJoiner StringTokenizer StringWriter Supplier SuppressWarnings \
    System.arraycopy System.currentTimeMillis System.err System.exit System.gc System.getProperty \
    System.getenv System.identityHashCode System.in System.lineSeparator System.nanoTime \
    System.out Thread ThreadLocal ThreadLocalRandom Throwable TimeUnit ToIntFunction \
    ToLongFunction TreeMap TreeSet UnaryOperator Vector Void WeakHashMap";
/// These lead from any object to code that the file does not name.
const REFLECTION: &str = "forName getClassLoader getContextClassLoader getConstructor getConstructors \
    getDeclaredConstructor getDeclaredConstructors getDeclaredMethod getDeclaredMethods getMethod \
    getMethods getModule native";

/// Any other method may override one that the library calls.
fn runs_only_by_name(node: Node) -> bool {
    let has_modifier = |words: Node| words.mentions(&["static", "private", "Test"]);
    node.kind() == "method_declaration" && node.part("modifiers").is_some_and(has_modifier)
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    if node.kind() == "package_declaration" {
        return Some(Vec::new());
    } else if node.kind() != "import_declaration" {
        return None;
    }
    let path = Vec::from_iter(node.find(&["identifier"]).into_iter().map(Node::text));
    Some(match (node.part("asterisk"), node.part("static")) {
        (None, _) => vec![Import { name: path.last().copied(), path }],
        (Some(_), Some(_)) => vec![Import { name: None, path }],
        // Each class of the package is screened where it is named.
        (Some(_), None) => Vec::new(),
    })
}

fn is_class(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn is_known(path: &[&str]) -> bool {
    let Some(start) = path.iter().position(|name| is_class(name)) else { return false };
    let (package, class) = path.split_at(start);
    (package.is_empty() || is_listed(PACKAGES, &package.join(".")))
        && (starts_with_listed(CLASSES, class) || class[0].ends_with("Exception"))
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    let first = path.names[0];
    if path.names.iter().any(|name| is_listed(REFLECTION, name) && !code.declares(name)) {
        return false;
    }
    let is_label = path.after == ":" || ["break", "continue"].contains(&path.before);
    if path.before == "." || (is_label && path.names.len() == 1) || is_own(code, path) {
        return true;
    }
    if ["PrintStream", "PrintWriter"].contains(&first) {
        return opens_no_file(path.start);
    }
    match &code.expansions(&path.names)[..] {
        [] => {
            let is_member = ["this", "super"].contains(&first);
            is_member || !path.names.iter().any(|name| is_class(name)) || is_known(&path.names)
        }
        imported => imported.iter().all(|full| is_known(full)),
    }
}

/// `new PrintWriter(name)` opens a file, but the type of a variable opens nothing.
fn opens_no_file(class: Node) -> bool {
    class.parent().is_some_and(|around| {
        ["(System.out)", "(System.err)"].contains(&around.field_text("arguments"))
            || around.is(&["field_declaration", "formal_parameter", "local_variable_declaration"])
    })
}

/// A variable or a method does not hide the class in `new File(..)`.
fn is_own(code: &Code, path: &Path) -> bool {
    let declarations = code.declarations_of(path.names[0]);
    if path.start.kind() == "type_identifier" {
        let is_type = |kind| SCREEN_RULES.definitions.iter().any(|part| part.kind == kind);
        return declarations.iter().any(|one| is_type(one.node.kind()));
    }
    let is_imported = code.imports.contains_key(path.names[0]);
    if is_imported { code.in_scope(path.start).next().is_some() } else { !declarations.is_empty() }
}
