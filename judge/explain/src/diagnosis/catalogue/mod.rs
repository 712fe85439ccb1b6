//! Everything that diagnosis says, apart from the logic that decides when to say it.
//!
//! A Why is a fact and then one piece of advice. The fact says no more than the model or the rule
//! that gives it has established. Advice that names a construct, such as a queue, is given only to
//! code that has one.

mod causes;
pub mod counts;
pub mod endings;
pub mod facts;
pub mod inputs;
mod kind;
pub mod ladders;
pub mod limits;
pub mod search;
pub mod steps;

use std::borrow::Cow;

pub use self::causes::of_cause;
pub use self::kind::Kind;
use super::code::{Code, Construct};

/// The first of these whose construct is in the code is given.
type Advice = &'static [(Construct, &'static str)];

#[derive(Clone, Debug, PartialEq)]
pub struct Why {
    pub kind: Kind,
    fact: Cow<'static, str>,
    advice: Advice,
    pub sharpness: Sharpness,
}

/// How near a Why comes to the mistake. The solution is watched unless it is specific.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharpness {
    /// It names the mistake.
    Specific,
    /// It says on which inputs the solution fails.
    Pattern,
    /// It says little more than that the solution fails.
    Vague,
}

impl Why {
    const fn fixed(kind: Kind, fact: &'static str, advice: Advice) -> Self {
        Self { kind, fact: Cow::Borrowed(fact), advice, sharpness: Sharpness::Specific }
    }

    pub fn new(kind: Kind, fact: String, advice: Advice) -> Self {
        Self { kind, fact: fact.into(), advice, sharpness: Sharpness::Specific }
    }

    pub fn being(self, sharpness: Sharpness) -> Self {
        Self { sharpness, ..self }
    }

    pub fn message(&self, code: &Code) -> String {
        match self.advice.iter().find(|(construct, _)| code.has(*construct)) {
            Some((_, advice)) => format!("{} {advice}", self.fact),
            None => self.fact.to_string(),
        }
    }

    /// Two facts leave no room for advice.
    pub fn besides(self, other: &Self) -> Self {
        let (initial, rest) = other.fact.split_at(1);
        let fact = format!("{} Besides, {}{rest}", self.fact, initial.to_lowercase());
        Self::new(self.kind, fact, &[])
    }

    /// Puts a sentence before the fact.
    fn led_by(self, sentence: &str) -> Self {
        Self { fact: format!("{sentence} {}", self.fact).into(), ..self }
    }
}

fn numbers(numbers: &[impl ToString]) -> String {
    problem::text::series(&numbers.iter().map(ToString::to_string).collect::<Vec<_>>(), "and")
}

/// A few words by name, or else their number.
fn named(words: &[String]) -> String {
    match words.len() {
        ..=3 => numbers(&words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>()),
        many => problem::text::count(many, "word"),
    }
}
