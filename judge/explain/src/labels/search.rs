//! A trace in terms of the input's words, whether the solution keeps them as strings or as numbers.

use std::rc::Rc;

use problem::Input;

use crate::tracing::{Change, Item, SiteKind, Trace, Value, VariableId, Way};

pub struct Search<'a> {
    pub trace: &'a Trace<'a>,
    pub input: &'a Input,
    /// The word that each number stands for, if the search is over numbers.
    numbered: Vec<&'a str>,
    /// Each word that the main loop adds to a collection, or that a recursion is called with.
    pub discoveries: Vec<Discovery<'a>>,
    /// Each write of a table, such as one of neighbours, of buckets or of parents.
    pub entries: Vec<Entry<'a>>,
    /// For each step, the words that the variables of its loops hold, from the outside in.
    pub current_words: Vec<Rc<[&'a str]>>,
}

pub struct Discovery<'a> {
    pub time: usize,
    pub variable: VariableId,
    pub word: &'a str,
}

pub struct Entry<'a> {
    pub time: usize,
    /// A word, or a pattern such as `h*t`.
    pub key: &'a str,
    pub before: Vec<&'a str>,
    pub after: Vec<&'a str>,
}

impl<'a> Search<'a> {
    pub fn new(trace: &'a Trace<'a>, input: &'a Input) -> Self {
        let numbered = numbering(trace, input).unwrap_or_default();
        let mut search = Self {
            trace,
            input,
            numbered,
            discoveries: Vec::new(),
            entries: Vec::new(),
            current_words: Vec::new(),
        };
        for (time, change) in trace.changes() {
            if trace.search_start().is_some_and(|start| time >= start) {
                let words = search.discovered_by(time, change);
                search.discoveries.extend(words.into_iter().map(|word| Discovery {
                    time,
                    variable: change.variable,
                    word,
                }));
            }
            let entries = search.entries_of(time, change);
            search.entries.extend(entries);
        }
        search.current_words = search.words_held();
        search
    }

    pub fn is_a_word(&self, text: &str) -> bool {
        self.input.all_words().any(|word| word == text)
    }

    /// The word that an item of a queue is for. A whole path is for its last word.
    pub fn word_of(&self, item: &'a Item) -> Option<&'a str> {
        if self.numbered.is_empty() {
            return item
                .words
                .iter()
                .map(String::as_str)
                .rfind(|word| word.len() == self.input.letters());
        }
        let mut words = self.numbered_words(&item.text);
        if item.text.starts_with('[') { words.next_back() } else { words.next() }
    }

    pub fn first_discovery(&self, word: &str) -> Option<usize> {
        self.discoveries
            .iter()
            .find(|discovery| discovery.word == word)
            .map(|discovery| discovery.time)
    }

    /// Whether the search both adds words to a collection and takes them out, as it does with a queue.
    pub fn is_a_queue(&self, variable: VariableId) -> bool {
        let mut changes =
            self.trace.changes_in_the_search().filter(|(_, change)| change.variable == variable);
        self.discoveries.iter().any(|discovery| discovery.variable == variable)
            && changes.any(|(_, change)| change.lost().iter().any(|item| item.key().is_none()))
    }

    fn numbered_words(&self, text: &'a str) -> impl DoubleEndedIterator<Item = &'a str> {
        let numbers =
            text.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse::<usize>);
        numbers.filter_map(|number| self.numbered.get(number).copied())
    }

    fn discovered_by(&self, time: usize, change: &'a Change) -> Vec<&'a str> {
        let trace = self.trace;
        let site = trace.site_at(time);
        let is_recursive = site.kind == SiteKind::Entry
            && trace.main_loop.as_ref().is_some_and(|main| main.site.id == site.id);
        if is_recursive && let Some(word) = self.held(change.variable, &change.new) {
            // A parameter that never changes is the end word, which is only being passed on.
            return Vec::from_iter(trace.changes_of(change.variable).nth(1).map(|_| word));
        }
        let is_added = self.numbered.is_empty() || site.adds;
        let is_shared =
            is_recursive || trace.lasts(change.variable) || (change.old.is_some() && site.adds);
        if !is_added || !is_shared || (is_recursive && change.old.is_none()) {
            return Vec::new();
        }
        let items = change
            .gained()
            .into_iter()
            .filter(|item| item.key().is_none() || self.numbered.is_empty());
        let of_item = |item: &'a Item| match item.key() {
            Some(_) => item.words.first().map(String::as_str).filter(|key| self.is_a_word(key)),
            None => self.word_of(item),
        };
        items
            .filter_map(of_item)
            .filter(|word| !word.contains(|c: char| !c.is_ascii_lowercase()))
            .collect()
    }

    fn entries_of(&self, time: usize, change: &'a Change) -> Vec<Entry<'a>> {
        let words = |item: Option<&'a Item>| -> Vec<&'a str> {
            let Some(item) = item else { return Vec::new() };
            let value = item.text.split_once(": ").map_or(item.text.as_str(), |(_, value)| value);
            match value.starts_with(['[', '{'])
                && item.words.len() <= 1
                && !value.contains(char::is_alphabetic)
            {
                true => self.numbered_words(value).collect(),
                false => item
                    .words
                    .iter()
                    .skip(usize::from(item.key().is_some()))
                    .map(String::as_str)
                    .collect(),
            }
        };
        let entry =
            |key, old, new| Entry { time, key, before: words(old), after: words(Some(new)) };
        let mut found = Vec::new();
        for (index, item) in change.new_elements().unwrap_or_default() {
            let old = change.old.as_ref().map(|old| &old.items()[index]);
            let is_a_row = item.text.starts_with(['[', '{']);
            found.extend(
                self.numbered.get(index).filter(|_| is_a_row).map(|key| entry(*key, old, item)),
            );
        }
        let lost = change.lost();
        for item in change.gained() {
            let Some(key) = item.key().filter(|_| !change.new.is_a_list()) else { continue };
            let old = lost.iter().copied().find(|old| old.key() == Some(key));
            let word = self.numbered_words(key).next().filter(|_| key.parse::<usize>().is_ok());
            found.push(entry(word.unwrap_or(key.trim_matches('"')), old, item));
        }
        found.retain(|entry| !entry.after.is_empty());
        found
    }

    /// The word that a variable holds, or the one that its path has come to.
    fn held(&self, variable: VariableId, value: &'a Value) -> Option<&'a str> {
        if !self.numbered.is_empty()
            && value.is_a_number()
            && self.trace.plan.indexes.contains(&variable)
        {
            return self.numbered_words(&value.text).next();
        }
        value.word().filter(|word| word.len() == self.input.letters())
    }

    fn words_held(&self) -> Vec<Rc<[&'a str]>> {
        // Each variable, with the loops in which it was given its word.
        let mut held: Vec<(VariableId, &[usize], &'a str)> = Vec::new();
        let mut by_step = Vec::new();
        for step in &self.trace.steps {
            let site = step.site;
            if site.kind == SiteKind::Pass {
                held.retain(|(_, loops, _)| !loops.contains(&site.id));
            }
            for (variable, value) in &step.values {
                let is_given = site.way_of(*variable) >= Some(Way::Element);
                let is_local = !site.loops.is_empty() || self.trace.plan.is_in_a_recursion(site);
                let known = held.iter().position(|(other, ..)| other == variable);
                let is_a_path = site.way_of(*variable) == Some(Way::Whole) && value.is_a_list();
                let path_end =
                    value.items().last().and_then(|last| self.word_of(last)).filter(|_| is_a_path);
                match (self.held(*variable, value).or(path_end), known) {
                    (Some(word), Some(known)) => held[known].2 = word,
                    (Some(word), None) if is_given && is_local => {
                        held.push((*variable, &site.loops, word))
                    }
                    _ => {}
                }
            }
            let in_function = |variable: VariableId| {
                self.trace.plan.variables[variable].function == site.function
            };
            let in_scope = held.iter().filter(|(variable, loops, _)| {
                in_function(*variable) && site.loops.starts_with(loops)
            });
            by_step.push(in_scope.map(|(.., word)| *word).collect());
        }
        by_step
    }
}

/// The list or the map that numbers the words, if the search then works on numbers alone.
fn numbering<'a>(trace: &'a Trace, input: &'a Input) -> Option<Vec<&'a str>> {
    let start = trace.search_start()?;
    let queued = |(time, change): (usize, &'a Change)| match (change.gained(), change.lost()) {
        _ if !trace.lasts(change.variable) => None,
        (gained, _) if trace.site_at(time).adds => gained.first().copied(),
        (gained, lost) => {
            lost.first().copied().filter(|_| gained.is_empty() && change.new.is_a_list())
        }
    };
    if !trace.changes_in_the_search().find_map(queued)?.words.is_empty() {
        return None;
    }
    let mut found = None;
    for (_, change) in trace.changes().take_while(|(time, _)| *time < start) {
        let mut pairs: Vec<(usize, &str)> = Vec::new();
        for (index, item) in change.new.items().iter().enumerate() {
            let number = match item.text.split_once(": ") {
                Some((_, number)) => number.parse().ok(),
                None => Some(index).filter(|_| change.new.is_a_list()),
            };
            if let (Some(number), [word]) = (number, &item.words[..]) {
                pairs.push((number, word));
            }
        }
        pairs.sort_unstable();
        let is_in_a_row = pairs.iter().enumerate().all(|(index, (number, _))| index == *number);
        let has_all = input.words.iter().all(|word| pairs.iter().any(|(_, own)| own == word));
        if is_in_a_row
            && has_all
            && found.as_ref().is_none_or(|known: &Vec<&str>| known.len() <= pairs.len())
        {
            found = Some(pairs.into_iter().map(|(_, word)| word).collect());
        }
    }
    // The begin word is often given the next number, without being stored.
    let mut words = found?;
    words.extend(Some(input.begin.as_str()).filter(|begin| !words.contains(begin)));
    Some(words)
}
