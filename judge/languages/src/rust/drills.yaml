# The drills in Rust. "Writing a drill" in docs/practising.md describes the fields.

- name: misses-z
  approach: substitution
  kind: letter-never-tried
  debrief: >-
    `b'a'..b'z'` stops before `z`, so no step ever changes a letter to `z`. The inclusive range is
    `b'a'..=b'z'`.
  fails_on: a z z
  result: 0
  patch: |
    @@
                         let original = word[i];
    -                    for letter in b'a'..=b'z' {
    +                    for letter in b'a'..b'z' {
                             word[i] = letter;

- name: stack-for-a-queue
  approach: buckets
  kind: depth-first
  debrief: >-
    `pop_back` takes the newest word, which makes the queue a stack. The search is then depth-first,
    and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: 4
  patch: |
    @@
             let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
    -        while let Some((word, length)) = queue.pop_front() {
    +        while let Some((word, length)) = queue.pop_back() {
                 if word == end_word {

- name: level-size-read-again
  approach: substitution
  kind: level-miscounted
  debrief: >-
    The loop reads the queue's size again on every pass, while words are pushed and popped, so a
    level ends too soon or late. Read the size once, before the level starts.
  fails_on: a b b c
  result: 1
  patch: |
    @@
             while !queue.is_empty() {
    -            for _ in 0..queue.len() {
    +            let mut taken = 0;
    +            while taken < queue.len() {
                     let mut word = queue.pop_front().unwrap();
    +                taken += 1;
                     if word == end {

- name: splits-at-the-first-copy
  approach: buckets
  kind: replaces-wrong-copies
  debrief: >-
    `split_once` splits at the first copy of the letter, so a later copy in the same word is never
    changed. Split the word at each position instead.
  fails_on: aa ab ab
  result: 0
  patch: |
    @@
     fn patterns(word: &str) -> Vec<(&str, &str)> {
    -    (0..word.len()).map(|i| (&word[..i], &word[i + 1..])).collect()
    +    word.chars().filter_map(|letter| word.split_once(letter)).collect()
     }

- name: swaps-within-a-level
  approach: two-way
  kind: two-way-by-word
  debrief: >-
    The sides can swap after any word, in the middle of a level, so the first meeting need not be on
    a shortest ladder. Finish the level before you swap.
  fails_on: aaa bbb aba bba bbb caa cab cba cbb
  result: 5
  patch: |
    @@
                     }
    -            }
    -            if near.len() > far.len() {
    -                std::mem::swap(&mut near, &mut far);
    -                std::mem::swap(&mut near_lengths, &mut far_lengths);
    +                if near.len() > far.len() {
    +                    std::mem::swap(&mut near, &mut far);
    +                    std::mem::swap(&mut near_lengths, &mut far_lengths);
    +                }
                 }

- name: unlisted-end-word
  approach: two-way
  kind: end-not-checked
  debrief: >-
    Nothing checks that the end word is in the list, so the search steps onto it even when it is
    not. On LeetCode, an unlisted end word means that there is no ladder.
  fails_on: a b a
  result: 2
  patch: |
    @@
         pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    -        if !word_list.contains(&end_word) {
    -            return 0;
    -        }
             if begin_word == end_word {
    @@
             let mut buckets: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
    -        for word in word_list.iter().chain([&begin_word]) {
    +        for word in word_list.iter().chain([&begin_word, &end_word]) {
                 for pattern in patterns(word) {

- name: count-per-word
  approach: substitution
  kind: level-miscounted
  debrief: >-
    The length goes up once per word instead of once per level. Words on the same level are the same
    distance from the begin word.
  fails_on: hit cog hot dot dog lot log cog
  result: 7
  patch: |
    @@
                     }
    +                length += 1;
                 }
    -            length += 1;
             }

- name: length-overwritten
  approach: two-way
  kind: overwrites-first-visit
  debrief: >-
    A word's length is stored each time that the search sees it, so a word on its own level can
    replace it with a longer one. Store it only on the first visit.
  fails_on: aaaa bbbb cbbb abbb cbba bbbb abaa abba aaab
  result: 6
  patch: |
    @@
                             }
    +                        near_lengths.insert(neighbour, length + 1);
                             if visited.insert(neighbour) {
    -                            near_lengths.insert(neighbour, length + 1);
                                 near.push_back(neighbour);

- name: letter-not-restored
  approach: substitution
  kind: letter-not-restored
  debrief: >-
    The letter is not put back after a position has been tried, so the later positions are tried on
    a word that starts with `z`. Restore it before moving on.
  fails_on: hit cog hot dot dog lot log cog
  result: 0
  patch: |
    @@
                     for i in 0..word.len() {
    -                    let original = word[i];
                         for letter in b'a'..=b'z' {
    @@
                         }
    -                    word[i] = original;
                     }

- name: pattern-in-32-bits
  approach: buckets
  kind: only-large-inputs
  debrief: >-
    A `u32` holds only six letters of five bits, so the first letters of a longer word are shifted
    out, and words that differ there share a bucket. A key must hold all ten letters.
  fails_on: aaaaaaaa bbaaaaaa bbaaaaaa
  result: 2
  patch: |
    @@
         pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    -        let mut buckets: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
    +        let mut buckets: HashMap<u32, Vec<&str>> = HashMap::new();
             for word in &word_list {
    @@

    -fn patterns(word: &str) -> Vec<(&str, &str)> {
    -    (0..word.len()).map(|i| (&word[..i], &word[i + 1..])).collect()
    +fn patterns(word: &str) -> Vec<u32> {
    +    let mut keys = vec![0; word.len()];
    +    for (blank, key) in keys.iter_mut().enumerate() {
    +        for (i, letter) in word.bytes().enumerate() {
    +            let code = if i == blank { 0 } else { letter - b'a' + 1 };
    +            *key = *key << 5 | u32::from(code);
    +        }
    +    }
    +    keys
     }

- name: length-for-no-ladder
  approach: substitution
  kind: no-ladder-value
  debrief: >-
    When the search runs out of words, the function returns its count of levels. That happens when
    the end word is listed but out of reach, and the answer is then 0.
  fails_on: aa bb bb
  result: 2
  patch: |
    @@
             }
    -        0
    +        length
         }

- name: pattern-without-wildcard
  approach: buckets
  kind: ignores-positions
  debrief: >-
    The pattern drops a letter without marking its place, so `ab` and `ba` both go under `a`. The
    wildcard is what keeps the positions apart.
  fails_on: ab ba ba
  result: 2
  patch: |
    @@
         pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    -        let mut buckets: HashMap<(&str, &str), Vec<&str>> = HashMap::new();
    +        let mut buckets: HashMap<String, Vec<&str>> = HashMap::new();
             for word in &word_list {
    @@

    -fn patterns(word: &str) -> Vec<(&str, &str)> {
    -    (0..word.len()).map(|i| (&word[..i], &word[i + 1..])).collect()
    +fn patterns(word: &str) -> Vec<String> {
    +    (0..word.len()).map(|i| format!("{}{}", &word[..i], &word[i + 1..])).collect()
     }

- name: insert-replaces-the-bucket
  approach: buckets
  kind: neighbour-dropped
  debrief: >-
    `insert` replaces the bucket that was there, so each pattern keeps only the last of its words.
    `entry(pattern).or_default()` adds to the bucket.
  fails_on: a b b a
  result: 0
  patch: |
    @@
                 for pattern in patterns(word) {
    -                buckets.entry(pattern).or_default().push(word);
    +                buckets.insert(pattern, vec![word]);
                 }

- name: trims-every-copy
  approach: two-way
  kind: two-letter-steps
  debrief: >-
    `trim_start_matches` removes every copy of the letter in a row, so `aa` and `bb` share a
    pattern. A pattern must leave out exactly one letter.
  fails_on: aa bb bb
  result: 2
  patch: |
    @@
     fn patterns(word: &str) -> Vec<(&str, &str)> {
    -    word.char_indices().map(|(i, letter)| (&word[..i], &word[i + letter.len_utf8()..])).collect()
    +    word.char_indices().map(|(i, c)| (&word[..i], word[i..].trim_start_matches(c))).collect()
     }

- name: length-in-a-byte
  approach: substitution
  kind: arithmetic-overflow
  debrief: >-
    The length is a `u8`, which overflows after 255. A ladder can have as many words as the list and
    one more, which is up to 5,001.
  fails_on: --case large/chain
  result: crash
  patch: |
    @@
             let mut queue = VecDeque::from([begin]);
    -        let mut length = 1;
    +        let mut length: u8 = 1;
             while !queue.is_empty() {
    @@
                     if word == end {
    -                    return length;
    +                    return length.into();
                     }

- name: bounded-by-the-list
  approach: substitution
  kind: stops-early
  debrief: >-
    The loop allows no more levels than there are unvisited words. A ladder can use all of those and
    the begin word too, so only an empty queue should end the search.
  fails_on: a b b
  result: 0
  patch: |
    @@
             let mut queue = VecDeque::from([begin]);
    -        let mut length = 1;
    -        while !queue.is_empty() {
    +        for length in 1..=unvisited.len() as i32 {
                 for _ in 0..queue.len() {
    @@
                 }
    -            length += 1;
             }

- name: counts-changes
  approach: buckets
  kind: counts-changes
  debrief: >-
    The length starts at 0, so it counts the changes. The question asks for the number of words, and
    the begin word is one of them.
  fails_on: hit cog hot dot dog lot log cog
  result: 4
  patch: |
    @@
             let mut visited = HashSet::from([begin_word.as_str()]);
    -        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
    +        let mut queue = VecDeque::from([(begin_word.as_str(), 0)]);
             while let Some((word, length)) = queue.pop_front() {

- name: assumes-equal-halves
  approach: two-way
  kind: level-miscounted
  debrief: >-
    The length is computed as twice the current side's, plus the step between. The two sides grow at
    different rates, so add the other side's real length.
  fails_on: a b b
  result: 3
  patch: |
    @@
                         for neighbour in buckets.remove(&pattern).unwrap_or_default() {
    -                        if let Some(rest) = far_lengths.get(neighbour) {
    -                            return length + rest;
    +                        if far_lengths.contains_key(neighbour) {
    +                            return 2 * length + 1;
                             }

- name: parent-overwritten
  approach: one-parent
  kind: overwrites-first-visit
  debrief: >-
    A word is marked when it leaves the queue, so while it waits, a word on its own level can
    replace its parent. Mark it when it joins the queue.
  fails_on: aa cb ba ca cb
  result: [4]
  patch: |
    @@
         ) -> Vec<String> {
             let mut unvisited: HashSet<String> = word_list.into_iter().collect();
    -        unvisited.remove(&begin_word);

             let mut parents: HashMap<String, String> = HashMap::new();
             let mut queue = VecDeque::from([begin_word]);
             while let Some(word) = queue.pop_front() {
    +            unvisited.remove(&word);
                 for neighbour in neighbours(&word, &unvisited) {
    -                unvisited.remove(&neighbour);
                     parents.insert(neighbour.clone(), word.clone());
                     if neighbour == end_word {

- name: ladder-to-an-unreached-word
  approach: one-parent
  kind: no-ladder-value
  debrief: >-
    The walk back starts from the end word even when the search never reached it, and so returns
    that word alone. With no ladder, the answer is an empty list.
  fails_on: aa bb bb
  result: [1]
  patch: |
    @@
                     parents.insert(neighbour.clone(), word.clone());
    -                if neighbour == end_word {
    -                    return ladder_to(&end_word, &parents);
    -                }
                     queue.push_back(neighbour);
    @@
             }
    -        Vec::new()
    +        ladder_to(&end_word, &parents)
         }

- name: first-neighbour-only
  approach: one-parent
  kind: neighbour-dropped
  debrief: >-
    `find_map` stops at the first neighbour for each position, but a word can have several there, as
    `hot` has `dot` and `lot`. `filter_map` gives them all.
  fails_on: a c b c
  result: [3]
  patch: |
    @@
             let mut letters = word.as_bytes().to_vec();
    -        for letter in b'a'..=b'z' {
    +        found.extend((b'a'..=b'z').find_map(|letter| {
                 letters[i] = letter;
                 let candidate = std::str::from_utf8(&letters).unwrap();
    -            if words.contains(candidate) {
    -                found.push(candidate.to_string());
    -            }
    -        }
    +            words.get(candidate).cloned()
    +        }));
         }

- name: marks-too-soon
  approach: all-parents
  kind: marks-too-soon
  debrief: >-
    A word is marked as visited as soon as one parent reaches it, so its other parents on the same
    level are lost. Mark a level's words only when the whole level is done.
  fails_on: hit cog hot dot dog lot log cog
  result: [5]
  patch: |
    @@
                         parents.entry(neighbour).or_default().push(word.clone());
                     }
    -            }
    -            for word in &next_level {
    -                unvisited.remove(word);
    +                for word in &next_level {
    +                    unvisited.remove(word);
    +                }
                 }

- name: dedup-without-sort
  approach: all-parents
  kind: ladders-repeated
  debrief: >-
    `dedup` removes only repeats that are next to each other, so a word can stay in the level twice
    and its ladders are repeated. Sort first, or add a word only when it gets its first parent.
  fails_on: aaa bbb aba baa bab bba bbb
  result: [4, 4, 4, 4, 4]
  patch: |
    @@
                     for neighbour in neighbours(word, &unvisited) {
    -                    if !parents.contains_key(&neighbour) {
    -                        next_level.push(neighbour.clone());
    -                    }
    +                    next_level.push(neighbour.clone());
                         parents.entry(neighbour).or_default().push(word.clone());
    @@
                 }
    +            next_level.dedup();
                 level = next_level;

- name: begin-is-its-own-parent
  approach: all-parents
  kind: begin-listed
  debrief: >-
    When the begin word is in the list, it is found as its own neighbour and becomes its own parent,
    so the walk back never ends. Remove it from the unvisited words before the search.
  fails_on: a b a b
  result: crash
  patch: |
    @@
         ) -> Vec<Vec<String>> {
             let mut unvisited: HashSet<String> = word_list.into_iter().collect();
    -        unvisited.remove(&begin_word);

             let mut parents: HashMap<String, Vec<String>> = HashMap::new();

- name: path-not-popped
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    The early `return` skips `path.pop()`, so the shared path keeps an extra word for the next
    ladder. Undo the push before every return.
  fails_on: hit cog hot dot dog lot log cog
  result: [5, 6]
  patch: |
    @@
         path.push(word.to_string());
    -    if let Some(previous) = parents.get(word) {
    -        for parent in previous {
    -            walk_back(parent, parents, path, ladders);
    -        }
    -    } else {
    +    if !parents.contains_key(word) {
             ladders.push(path.iter().rev().cloned().collect());
    +        return;
    +    }
    +    for parent in &parents[word] {
    +        walk_back(parent, parents, path, ladders);
         }
