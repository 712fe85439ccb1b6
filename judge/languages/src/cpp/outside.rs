//! Which C++ code is known to stay inside its process.
//!
//! The standard headers bring in the system's own calls, so each name of the library is listed.

use runner::build::Part;
use runner::build::outside::{Code, Declaration, Import, Path, ScreenRules, is_listed};
use runner::syntax::Node;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &["::"],
    other_names: &["preproc_arg"],
    definitions: &[
        Part::field("class_specifier", "name"),
        Part::field("struct_specifier", "name"),
        Part::field("union_specifier", "name"),
        Part::field("enum_specifier", "name"),
        Part::field("enumerator", "name"),
        Part::field("alias_declaration", "name"),
        Part::field("concept_definition", "name"),
        Part::field("namespace_definition", "name"),
        Part::field("preproc_def", "name"),
        Part::field("preproc_function_def", "name"),
        Part::children("preproc_params"),
        Part::field("type_definition", "declarator"),
        Part::children("type_parameter_declaration"),
        Part::field("lambda_capture_initializer", "left"),
    ],
    classes: &["field_declaration_list"],
    runs_only_by_name,
    import,
    is_known: |_, path| is_known_header(path[0]),
    is_harmless,
};

/// Besides those with no extension. What a header declares is screened where it is named.
const HEADERS: &str = "assert.h bits/stdc++.h ctype.h fcntl.h float.h inttypes.h limits.h math.h \
    memory.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h sys/stat.h sys/time.h \
    sys/types.h time.h unistd.h";
const TYPES: &str = "__int128 __int128_t __uint128_t allocator array atomic bad_alloc basic_string \
    bitset byte char_traits chrono chrono_literals clock_t conditional_t decay_t \
    default_random_engine deque duration enable_if enable_if_t equal_to exception forward_list \
    function future greater greater_equal hash high_resolution_clock identity initializer_list \
    invalid_argument ios ios_base is_same is_same_v istream istringstream iterator less less_equal \
    list literals lock_guard logic_error map microseconds milli milliseconds mt19937 mt19937_64 \
    multimap multiset mutex nanoseconds numeric_limits optional ostream ostream_iterator \
    ostringstream out_of_range pair plus pmr priority_queue ptrdiff_t queue random_device ranges \
    reference_wrapper regex runtime_error seconds set shared_ptr size_t span ssize_t stack \
    steady_clock string string_literals string_view string_view_literals stringstream system_clock \
    this_thread thread time_point time_t timespec timeval tuple uint uint_fast32_t uint_fast64_t \
    uniform_int_distribution unique_lock unique_ptr unordered_map unordered_multimap \
    unordered_multiset unordered_set valarray variant vector views weak_ptr";
const FUNCTIONS: &str = "__attribute__ __builtin_clz __builtin_clzll __builtin_ctz __builtin_ctzll \
    __builtin_expect __builtin_popcount __builtin_popcountll __gcd abort abs accumulate \
    adjacent_find advance all_of always_inline any_of as_const assert async atoi back_inserter \
    begin binary_search bind bit_cast bit_width calloc cbegin ceil cend clamp clock clock_gettime \
    const_cast copy copy_if copy_n count count_if countl_zero countr_one countr_zero cref data \
    declval difftime distance duration_cast dynamic_cast empty end equal equal_range erase \
    erase_if exchange exit fabs fflush fill fill_n find find_if find_if_not floor for_each format \
    forward fprintf fputc fputs free front_inserter gcd generate get getchar getenv getline \
    gettimeofday inner_product inserter iota is_sorted isalnum isalpha isdigit islower isspace \
    isupper lexicographical_compare likely log log2 lower_bound make_heap make_move_iterator \
    make_optional make_pair make_shared make_tuple make_unique malloc max max_element maybe_unused \
    memcmp memcpy memmove memset merge min min_element minmax mismatch move next next_permutation \
    nodiscard none_of not_equal_to nth_element partial_sum partition pop_heap popcount pow prev \
    print printf println push_heap putc putc_unlocked putchar putchar_unlocked puts qsort rand \
    rbegin realloc reduce ref reinterpret_cast remove_copy remove_copy_if remove_if rend replace \
    reverse reverse_copy rotate round scanf search set_difference set_intersection set_union \
    setprecision setw shuffle size snprintf sort sprintf sqrt srand sscanf ssize stable_sort \
    static_cast stoi stoll strcat strchr strcmp strcpy strdup strlen strncmp strncpy strrchr \
    strstr strtok swap tie time to_string tolower toupper transform transform_reduce typeid unique \
    unlikely unreachable upper_bound";
const VALUES: &str = "__func__ boolalpha cerr cin clog cout endl fixed flush hex ignore left npos \
    nullopt placeholders right stderr stdout";
/// What a macro's text may hold besides, since the tree does not tell its keywords from its names.
const IN_MACROS: &str = "auto bool break case char class const constexpr continue decltype do \
    double else emplace_back false first float for if inline insert int long nullptr push_back \
    return second short signed sizeof static std struct switch sync_with_stdio template this true \
    typedef typename unsigned using void while";

/// The library may call an operator or a method that the file never names.
fn runs_only_by_name(node: Node) -> bool {
    let is_plain = |name: Node| {
        name.field("declarator").is_some_and(|one| one.kind() == "identifier")
            && !["begin", "end", "get", "swap"].contains(&name.field_text("declarator"))
    };
    let is_plain_function = node.kind() == "function_definition"
        && node.field("declarator").is_some_and(is_plain)
        && node.part("attribute_specifier").or(node.part("attribute_declaration")).is_none();
    is_plain_function || node.is(&["preproc_def", "preproc_function_def"])
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    let header = node.field("path").filter(|_| node.kind() == "preproc_include")?;
    Some(vec![Import { name: None, path: vec![header.text()] }])
}

fn is_known_header(header: &str) -> bool {
    let name = header.trim_matches(['<', '>', '"']);
    is_listed(HEADERS, name) || (header.starts_with('<') && !name.contains(['.', '/']))
}

fn is_known(name: &str) -> bool {
    // A name in capitals, such as `INT_MAX`, is a constant.
    let is_constant = !name.contains(char::is_lowercase);
    is_constant || [TYPES, FUNCTIONS, VALUES].iter().any(|list| is_listed(list, name))
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    let (start, first) = (path.start, path.names[0]);
    if start.kind() == "preproc_arg" {
        return path.before == "#pragma" || is_harmless_macro(code, first);
    } else if !start.is_named() {
        return !["asm", "__asm", "__asm__", "extern"].contains(&first);
    }
    let is_member = [".", "->"].contains(&path.before)
        || start.is(&["field_identifier", "statement_identifier"]);
    // A name that `using std::name` brings in is screened where it is used.
    if is_member || (path.before == "using" && path.names.len() <= 2) {
        return true;
    }
    match path.names[..] {
        ["std"] => path.before == "namespace",
        ["std", name, ..] => is_known(name) || is_algorithm(name, start),
        _ if is_known(first) || is_algorithm(first, start) => true,
        // It is the system's in `::unlink`, and a member in `vector<int>::iterator`.
        _ if path.before == "::" => {
            start.ancestors().any(|one| one.field("scope").is_some_and(|scope| !scope.holds(start)))
        }
        [_] if path.after == "(" => is_own_call(code, start),
        _ => code.declares(first) || is_short(first),
    }
}

/// The tree shows no declaration of the `i` in `rep(i, n)`. Nothing that reaches outside has a name
/// that is this short.
fn is_short(name: &str) -> bool {
    name.len() <= 2
}

/// `remove` with one argument removes a file.
fn is_algorithm(name: &str, start: Node) -> bool {
    let call = || start.ancestors().find(|around| around.kind() == "call_expression");
    let arguments =
        || call().filter(|call| call.range().start == start.range().start)?.field("arguments");
    name == "remove" && arguments().is_some_and(|list| list.children().len() == 3)
}

fn is_own_call(code: &Code, name: Node) -> bool {
    // A prototype may be that of one of the system's calls.
    let is_prototype = |one: &Declaration| {
        one.node.kind() == "declaration"
            && one.name.parent().is_some_and(|around| around.kind() == "function_declarator")
    };
    code.in_scope(name).any(|one| one.name == name || !is_prototype(one))
}

/// The tree does not take a macro's text apart.
fn is_harmless_macro(code: &Code, text: &str) -> bool {
    let is_harmless = |word: &str| {
        let name = word.split('.').next().unwrap_or(word);
        is_known(name)
            || is_listed(IN_MACROS, name)
            || is_short(name)
            || name.starts_with(|first: char| first.is_ascii_digit())
            || code.declares(name)
    };
    let code = without_strings_or_comment(text).unwrap_or_else(|| text.into());
    let mut words = code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    // `##` makes a name that is written nowhere, unless it only drops a comma.
    !text.replace(", ##__VA_ARGS__", "").contains("##") && words.all(is_harmless)
}

/// There is none if a quotation mark might not be the start or the end of a plain string.
fn without_strings_or_comment(text: &str) -> Option<String> {
    if ["\\\"", "'\"'", "R\"", "/*"].iter().any(|unclear| text.contains(unclear)) {
        return None;
    }
    let between_strings: Vec<&str> = text.split('"').step_by(2).collect();
    between_strings.join(" ").split("//").next().map(String::from)
}
