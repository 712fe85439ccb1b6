//! Labels on where the work goes, in a solution that never ends or is too slow.

use foldhash::HashMap;
use problem::Input;

use super::{Labelled, label};
use crate::tracing::{Site, SiteKind, Trace};
use crate::{Label, Suspect};

/// A search that marks its words adds each once, or twice from both ends.
const MANY_ADDITIONS: usize = 10;
/// Twice the words make twice the passes in a linear loop, and four times in a quadratic one.
const QUADRATIC_GROWTH: usize = 3;

/// An exact count would depend on where the call was stopped.
fn at_least(times: usize) -> String {
    format!("at least {} times", 10_usize.pow(times.ilog10().min(2)))
}

pub fn labels(trace: &Trace, input: &Input) -> Vec<Labelled> {
    let mut labels = Vec::from_iter(added_again(trace, input));
    labels.extend(called_again(trace));
    labels.extend(still_looping(trace));
    labels
}

/// The line that adds one word to one collection most often.
fn added_again(trace: &Trace, input: &Input) -> Option<Labelled> {
    let mut times: HashMap<(usize, usize, &str), Vec<usize>> = HashMap::default();
    for (time, change) in trace.changes_in_the_search() {
        let site = trace.site_at(time);
        for word in change.gained().iter().filter_map(|item| item.words.last()) {
            if site.adds
                && input.all_words().any(|known| known == word)
                && trace.lasts(change.variable)
            {
                times.entry((site.id, change.variable, word)).or_default().push(time);
            }
        }
    }
    times.retain(|_, times| times.len() >= MANY_ADDITIONS);
    let ((_, variable, word), times) =
        times.into_iter().min_by_key(|(_, times)| times[MANY_ADDITIONS - 1])?;
    let text = format!("`{}` gains `{word}` {}", trace.name(variable), at_least(times.len()));
    Some(label(trace, times[1], text))
}

/// A function that is entered again and again at the end of the trace, with no other in between.
fn called_again(trace: &Trace) -> Vec<Labelled> {
    let late_steps = &trace.steps[trace.steps.len() / 2..];
    let entries =
        late_steps.iter().map(|step| step.site).filter(|site| site.kind == SiteKind::Entry);
    let Some(entry) =
        entries.clone().find(|site| trace.plan.is_in_a_recursion(site)).or_else(|| {
            // A function may call itself without naming itself, as `fmt` does by formatting `self`.
            entries
                .clone()
                .next()
                .filter(|_| late_steps.iter().all(|step| step.site.loops.is_empty()))
        })
    else {
        return Vec::new();
    };
    let (times, Some(function)) = (trace.times_at(entry), entry.function) else {
        return Vec::new();
    };
    if times.len() < MANY_ADDITIONS {
        return Vec::new();
    }
    let name = &trace.plan.functions[function].name;
    let called = label(trace, times[0], format!("`{name}` is called {}", at_least(times.len())));
    let own_sites = || trace.plan.sites.iter().filter(|site| site.function == entry.function);
    let mut calls = Vec::from_iter(own_sites().filter(|site| site.calls_its_own_function()));
    calls.dedup_by_key(|site| site.line);
    let inner = match calls[..] {
        [only] => Some(only.label(format!("`{name}` calls itself"))),
        [] => {
            own_sites().filter(|site| site.id != entry.id).find_map(|site| often_run(trace, site))
        }
        _ => None,
    };
    inner.map(|label| Labelled { time: times[0], label }).into_iter().chain([called]).collect()
}

fn often_run(trace: &Trace, site: &Site) -> Option<Label> {
    let times = trace.times_at(site).len();
    (times >= MANY_ADDITIONS).then(|| site.label(format!("runs {}", at_least(times))))
}

/// The outermost loop that makes passes through the second half of a trace that was cut.
fn still_looping(trace: &Trace) -> Option<Labelled> {
    let half = trace.steps.len() / 2;
    // A loop in a function that is called again and again may well end, each time.
    let is_called_again = |pass: &Site| {
        let mut late_steps = trace.steps[half..].iter();
        late_steps
            .any(|step| step.site.kind == SiteKind::Entry && step.site.function == pass.function)
    };
    let mut running = Vec::new();
    for pass in trace.plan.sites.iter().filter(|site| site.kind == SiteKind::Pass) {
        let times = trace.times_at(pass);
        let late_passes = times.iter().filter(|&&time| time > half).count();
        if trace.is_cut
            && late_passes > 1
            && times.len() >= MANY_ADDITIONS
            && !is_called_again(pass)
        {
            running.push((pass.loops.len(), times));
        }
    }
    let (_, times) = running.into_iter().min_by_key(|(depth, _)| *depth)?;
    Some(label(trace, times[0], format!("this loop runs {}", at_least(times.len()))))
}

/// The first loop whose passes grow with the square of the list. The traces are of a plain ladder of
/// `words` words, and of one twice as long.
pub fn quadratic_loop(short: &Trace, long: &Trace, words: usize) -> Option<Suspect> {
    if short.is_cut || long.is_cut {
        return None;
    }
    let mut found = Vec::new();
    for pass in short.plan.sites.iter().filter(|site| site.kind == SiteKind::Pass) {
        let (fewer, more) = (short.times_at(pass), long.times_at(pass).len());
        if fewer.len() > words && more >= QUADRATIC_GROWTH * fewer.len() {
            let note = format!(
                "this loop runs {} times for {words} words, and {more} for {}",
                fewer.len(),
                2 * words
            );
            found.push((fewer[0], pass.line, note));
        }
    }
    found.into_iter().min().map(|(_, line, reason)| Suspect { line, reason })
}
