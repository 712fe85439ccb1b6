//! `ladder hint`.

use explain::{Advice, Kind, Subject};
use harness::history::{History, Round};
use problem::Question;
use runner::process::RunError;

use super::{Context, Status, round, terminal};
use crate::report::{BOLD, DIM, Layout, paint};

/// A title, and the advice.
type Hint = (&'static str, &'static str);

const LENGTH: &[Hint] = &[
    (
        "What is the graph?",
        "Write the example's words on paper, and connect each pair that differs by one letter. In \
         that graph, what is a ladder, and what is the question asking for?",
    ),
    (
        "Which search?",
        "Every step costs the same, so breadth-first search finds a shortest path: all the words \
         one step from the start, then all those two steps away, and so on. The begin word is \
         level 1, and the level at which you meet the end word is the answer. If you never meet \
         it, or it is not in the list, the answer is 0.",
    ),
    (
        "Visit each word once.",
        "Mark a word when you put it in the queue, not when you take it out, or it may be queued \
         many times.",
    ),
    (
        "Find neighbours quickly.",
        "Comparing a word with 5,000 others is slow, and it has at most 250 possible neighbours. \
         Put the list in a set and try each letter at each position, or group words under \
         patterns such as h*t.",
    ),
    (
        "Search from both ends.",
        "Levels widen quickly, so two shallow searches cost far less than one deep one. Keep a \
         frontier for each end, expand the smaller by one whole level, and stop when it meets the \
         other.",
    ),
];

const ONE: &[Hint] = &[
    (
        "What must you remember?",
        "The BFS that finds the length already follows a shortest ladder, but does not store it. \
         What is the least that you could store for each word to rebuild it?",
    ),
    (
        "Store each word's parent.",
        "When you first reach a word, store the word that you reached it from. That map can also \
         be your set of visited words, and it costs far less than a path for each word.",
    ),
    (
        "Walk back.",
        "Follow the map from the end word to the begin word, and reverse what you collected. Check \
         that both ends are in it, and return an empty list if the search finds no ladder.",
    ),
];

const ALL: &[Hint] = &[
    (
        "Which steps can be in a shortest ladder?",
        "Draw the example's levels. A shortest ladder goes down one level at each step, and two \
         ladders may share a word. What must you store for a word that is reached from two others?",
    ),
    (
        "Keep every parent.",
        "Store all the words of the previous level that lead to a word. So a word must stay \
         reachable until its whole level is done: mark words level by level, and queue each once.",
    ),
    (
        "Stop at the end word's level.",
        "Finish the level in which you meet the end word, since other ladders arrive there too, \
         and go no further. Build no paths during the search: most would lead nowhere.",
    ),
    (
        "Walk back from the end.",
        "Every chain of parents from the end word reaches the begin word, so no work is wasted; a \
         forward walk can waste its time in dead ends. Copy the path each time that you complete one.",
    ),
];

#[derive(clap::Args)]
#[group(id = "hint")]
pub struct Arguments {
    /// Which hint, from 1 [default: the next that fits your round]
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// length, one or all [default: your round's, or length]
    #[arg(long)]
    question: Option<Question>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let history = History::read_or_empty();
    let round = history.current_rounds().pop().filter(|round| round.is_open);
    let of_round = round.map(|round| round.question).unwrap_or_default();
    let question = arguments.question.unwrap_or(of_round);
    let last = count(question);
    let round = round.filter(|_| question == of_round);
    let number = arguments.number.unwrap_or(round.map_or(1, next_of).min(last));
    if !(1..=last).contains(&number) {
        return Err(RunError::Fault(format!("the question `{question}` has hints 1 to {last}")));
    }
    round::mark_helped(None, Some((question, number)));
    let flag = if (question, of_round) == Default::default() {
        String::new()
    } else {
        format!(" --question {question}")
    };
    let next = if number == last {
        format!("{} {} approaches{flag}", paint(DIM, "Read a reference solution:"), context.program)
    } else {
        format!("{} {} hint {}{flag}", paint(DIM, "Next:"), context.program, number + 1)
    };
    let mut text = text(question, number, context.layout());
    if arguments.number.is_none() && number > 1 && round.is_some_and(|round| round.last_hint == 0) {
        let start = format!(
            "This hint was chosen from your last rejection. `{} hint 1` is the first.",
            context.program
        );
        text += &context.layout().paragraph("", &paint(DIM, start));
    }
    terminal::print(&format!("{text}\n{next}\n"))?;
    Ok(Status::Success)
}

/// It is one more than there are, once the last has been given.
pub fn next_of(round: &Round) -> usize {
    if round.last_hint == 0 { first_hint(round) } else { round.last_hint + 1 }
}

pub fn count(question: Question) -> usize {
    hints(question).len()
}

/// `number` counts from 1.
pub fn text(question: Question, number: usize, layout: Layout) -> String {
    let (title, advice) = hints(question)[number - 1];
    let heading = paint(BOLD, format!("Hint {number} of {}: {title}", count(question)));
    format!("{heading}\n{}", layout.paragraph("", advice))
}

fn hints(question: Question) -> &'static [Hint] {
    match question {
        Question::Length => LENGTH,
        Question::One => ONE,
        Question::All => ALL,
    }
}

/// The last rejection shows how far the learner is.
fn first_hint(round: &Round) -> usize {
    let mistake = round.last_mistake.as_deref().and_then(Kind::from_name);
    let [length, one, all] = match (round.last_advice, mistake) {
        (Some(advice), _) => hints_for_advice(advice),
        (None, Some(mistake)) => hints_about(mistake.subject()),
        (None, None) => return 1,
    };
    match round.question {
        Question::Length => length,
        Question::One => one,
        Question::All => all,
    }
}

/// The hint that teaches a technique, for each question.
fn hints_for_advice(advice: Advice) -> [usize; 3] {
    match advice {
        Advice::UseBfs => [2, 1, 1],
        Advice::Mark => [3, 2, 2],
        Advice::UseSet => [4, 1, 1],
        Advice::StoreParents => [1, 2, 3],
    }
}

/// The hint that bears on a mistake, for each question. The code may already use a technique that
/// the explanation did not advise, so the hints that only teach one are not chosen here.
fn hints_about(subject: Subject) -> [usize; 3] {
    match subject {
        Subject::Count => [2, 1, 1],
        Subject::Answer => [2, 3, 1],
        Subject::Parents => [3, 2, 2],
        Subject::Stopping => [1, 1, 3],
        Subject::Ladder => [1, 3, 4],
        Subject::Unknown | Subject::Neighbours | Subject::Order | Subject::Marking => [1, 1, 1],
    }
}
