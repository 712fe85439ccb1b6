//! Each release of Rust denies more lints, which must not fail a file that LeetCode compiles.

use runner::build::Message;

/// Those that LeetCode's Rust 1.88 denies in edition 2024, but for `static_mut_refs`, which it allows.
const DENIED: &str = "\
    ambiguous_associated_items arithmetic_overflow binary_asm_labels bindings_with_variant_name \
    conflicting_repr_hints default_overrides_default_fields \
    elided_lifetimes_in_associated_constant enum_intrinsics_non_enums \
    explicit_builtin_cfgs_in_flags ill_formed_attribute_input incomplete_include \
    ineffective_unstable_trait_impl invalid_atomic_ordering invalid_doc_attributes \
    invalid_from_utf8_unchecked invalid_null_arguments invalid_reference_casting \
    invalid_type_param_default let_underscore_lock long_running_const_eval \
    macro_expanded_macro_exports_accessed_by_absolute_paths missing_fragment_specifier \
    mutable_transmutes named_asm_labels never_type_fallback_flowing_into_unsafe \
    no_mangle_const_items overflowing_literals patterns_in_fns_without_body \
    proc_macro_derive_resolution_fallback pub_use_of_private_extern_crate soft_unstable \
    test_unstable_lint text_direction_codepoint_in_comment text_direction_codepoint_in_literal \
    unconditional_panic undropped_manually_drops unknown_crate_types useless_deprecated";

/// The lint that caused this error, if LeetCode would not deny it. Other errors have codes like `E0382`.
pub fn allowed_on_leetcode(error: &Message) -> Option<&str> {
    let (code, _) = error.text.strip_prefix("error[")?.split_once(']')?;
    (!code.starts_with('E') && !DENIED.split(' ').any(|lint| lint == code)).then_some(code)
}
