//! What a watched call showed. `diagnosis/catalogue/facts.rs` puts these into words.

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    /// The line at which it showed.
    pub line: usize,
    /// The step of the trace at which it showed.
    pub time: usize,
    pub finding: Finding,
    /// The learner's method, if it is one that does not suit the problem.
    pub wrong_method: Option<WrongMethod>,
}

impl Fact {
    /// A wrong method is a mistake whatever else is found, and a test that only asks a helper is as
    /// right as that helper's answer.
    pub fn suspected_line(&self) -> usize {
        if let Some(wrong_method) = self.wrong_method {
            return wrong_method.line;
        }
        match &self.finding {
            Finding::FalseStep { helper: Some(helper), .. }
            | Finding::TurnedAway { helper: Some(helper), .. }
            | Finding::NeverAdded { helper: Some(helper), .. }
            | Finding::AnswerFromNowhere { helper: Some(helper), .. } => helper.line,
            _ => self.line,
        }
    }

    /// Whether it says more than where the answer came from.
    pub fn is_telling(&self) -> bool {
        self.wrong_method.is_some() || !matches!(self.finding, Finding::Returned { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongMethod {
    pub method: Method,
    /// Where the search goes on to its next word.
    pub line: usize,
}

/// How a search keeps the words from which it has yet to go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The words wait in a collection: a queue, a stack, a heap or a level.
    Queue,
    /// A function calls itself with each word.
    Recursion,
    /// One variable holds the only word from which it goes on.
    SinglePath,
    /// Nothing waits, and a collection gains each word that is reached.
    Collecting,
}

/// The number that a `return` names.
#[derive(Clone, Debug, PartialEq)]
pub enum Counter {
    Variable {
        name: String,
        first_value: String,
        first_line: usize,
        last_line: usize,
    },
    /// It comes out of a queue, which these lines fill.
    Queued {
        queue: String,
        lines: Vec<usize>,
    },
}

impl Counter {
    pub fn last_line(&self) -> Option<usize> {
        if let Self::Variable { last_line, .. } = self { Some(*last_line) } else { None }
    }
}

/// One of the learner's functions, and a line that goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: String,
    pub line: usize,
}

/// Where a variant names no line of its own, it speaks of the fact's.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// `word` is reached on a line, though it is no neighbour of any that is `reached` before it.
    FalseStep {
        word: String,
        reached_on: usize,
        reached: Vec<String>,
        helper: Option<Place>,
    },
    /// The end word is reached, though the list lacks it.
    UnlistedEnd {
        word: String,
    },
    /// `word` is taken up while one of an earlier level waits. `is_newest` shows a stack.
    OutOfOrder {
        word: String,
        level: usize,
        waiting: String,
        its_level: usize,
        is_newest: bool,
    },

    /// Each of these is about a word of a shortest ladder that is never reached, though its
    /// neighbour `from` is. Here it leaves the list, or is marked, in `collection`.
    Lost {
        word: String,
        collection: String,
        is_removed: bool,
    },
    /// The search ends while `from` still waits in `queue`.
    LeftWaiting {
        word: String,
        from: String,
        queue: String,
    },
    /// A line comes to the word, and the fact's line is the last test that it meets.
    TurnedAway {
        word: String,
        from: String,
        met_on: usize,
        helper: Option<Place>,
    },
    /// The line makes strings such as `made` after `from` is reached, and never this one.
    NeverMade {
        word: String,
        from: String,
        made: Vec<String>,
    },
    /// Line `adds_on` would add it to `queue`, and the fact's loop or test keeps that from running.
    NeverAdded {
        word: String,
        from: String,
        queue: String,
        adds_on: usize,
        is_a_loop: bool,
        helper: Option<Place>,
    },
    NeverReached {
        word: String,
        from: String,
        held_on: usize,
    },

    /// The search starts from the begin word's neighbours, such as `first`, and leaves one out.
    StartsWithout {
        word: String,
        begin: String,
        first: String,
    },

    /// A call of `function` returns a value from its line, and the fact's line does nothing with it.
    DroppedResult {
        function: Place,
    },
    /// A test leads to a `return` before any loop or recursion has run.
    EarlyReturn {
        returned_on: usize,
    },
    /// It answers with a ladder, though no word that it has reached leads to the end word.
    AnswerFromNowhere {
        end: String,
        returned_on: usize,
        helper: Option<Place>,
        is_listed: bool,
    },
    /// The search gets to the end word, or next to it, and the answer is wrong all the same.
    WrongResult {
        word: String,
        reached_on: usize,
        goes_on: bool,
        /// A `break` that ran after the word was reached, and did not end the search.
        breaks_on: Option<usize>,
        returned_on: Option<usize>,
        counter: Option<Counter>,
    },
    /// The same where the ends are neighbours, and the search stops on seeing that.
    WrongFirstStep {
        returned_on: usize,
        counter: Option<Counter>,
    },
    /// The judged function ends with no `return`.
    NoReturn,
    /// Only the lines are known, as where the words become numbers.
    Returned {
        returned_on: usize,
        counter: Option<Counter>,
    },

    /// One word is reached this often, on a list of `words`.
    Repeated {
        word: String,
        times: usize,
        words: usize,
    },
    /// The loop was still going when the watch ended, after a number of passes that may depend on the
    /// machine. `still` no longer changed.
    EndlessLoop {
        still: Option<String>,
    },
    /// The function was called this often on a list of `words`.
    ManyCalls {
        function: String,
        calls: usize,
        words: usize,
    },
    /// A loop's passes, for a list and for one twice as long.
    Quadratic {
        words: usize,
        passes: [usize; 2],
    },
}
