//! The next question for `src/solution.rs`, whose answer builds on the one that is there.

use problem::Question;

use super::style::{DIM, Layout, paint};

pub fn follow_up(question: Question, layout: Layout) -> String {
    let (task, returned) = match question {
        Question::Length => ("the number of words in a shortest ladder, or 0", "i32"),
        Question::One => ("any one shortest ladder, or an empty list", "Vec<String>"),
        Question::All => ("every shortest ladder, in any order", "Vec<Vec<String>>"),
    };
    let function = question.function_in_snake_case();
    let advice = format!(
        "{} return {task}. Add `{function}` to `impl Solution`, \
         and `cargo test` will judge it too:",
        paint(DIM, "Next question:")
    );
    let parameters = "begin_word: String, end_word: String, word_list: Vec<String>";
    format!("{}  pub fn {function}({parameters}) -> {returned}\n", layout.paragraph("", &advice))
}
