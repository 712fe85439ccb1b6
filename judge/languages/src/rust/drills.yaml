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

- name: one-way-edges
  approach: pairwise
  kind: order-dependent
  debrief: >-
    A word is compared only with those after it, so a step can only go forward in the list. The
    graph is undirected, and the list can be in any order.
  fails_on: aa bb bb ba
  result: 0
  patch: |
    @@
                 }
    -            for next in 0..words.len() {
    +            for next in current + 1..words.len() {
                     if !visited[next] && one_letter_apart(&words[current], &words[next]) {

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

- name: listed-begin-word
  approach: substitution
  kind: begin-listed
  debrief: >-
    A begin word that is in the list is treated as bad input. It may or may not be listed, and the
    ladder is the same either way.
  fails_on: a b a b
  result: 0
  patch: |
    @@
             let mut unvisited: HashSet<Vec<u8>> =
                 word_list.into_iter().map(String::into_bytes).collect();
    -        if !unvisited.contains(&end) {
    +        if !unvisited.contains(&end) || unvisited.contains(&begin) {
                 return 0;
             }
    -        unvisited.remove(&begin);

             let mut queue = VecDeque::from([begin]);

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

- name: first-neighbour-only
  approach: substitution
  kind: neighbour-dropped
  debrief: >-
    The loop stops at the first neighbour for each position, but a word can have several there, as
    `hot` has `dot` and `lot`. Try all 26 letters.
  fails_on: a c b c
  result: 3
  patch: |
    @@
                                 queue.push_back(word.clone());
    +                            break;
                             }

- name: keeps-matching-letters
  approach: substitution
  kind: only-moves-toward-end
  debrief: >-
    A position that already matches the end word is never changed. Some ladders must change a
    matching letter and restore it later, so every position has to be tried.
  fails_on: aaa bba aab bab bba bbb
  result: 0
  patch: |
    @@
                         let original = word[i];
    +                    if original == end[i] {
    +                        continue;
    +                    }
                         for letter in b'a'..=b'z' {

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

- name: letters-without-positions
  approach: pairwise
  kind: ignores-positions
  debrief: >-
    `contains` finds a letter anywhere in the other word, so its position is ignored. Two words must
    be compared position by position, as `zip` does.
  fails_on: aa ba ba
  result: 0
  patch: |
    @@
         let mut differences = 0;
    -    for (x, y) in a.bytes().zip(b.bytes()) {
    -        if x != y {
    +    for letter in a.chars() {
    +        if !b.contains(letter) {
                 differences += 1;

- name: shortcut-for-close-ends
  approach: pairwise
  kind: end-not-checked
  debrief: >-
    The shortcut for words one letter apart never checks that the end word is in the list. On
    LeetCode, an unlisted end word means that there is no ladder.
  fails_on: a b a
  result: 2
  patch: |
    @@
         pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    +        if one_letter_apart(&begin_word, &end_word) {
    +            return 2;
    +        }
             let mut words = vec![begin_word];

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
  approach: buckets
  kind: stops-early
  debrief: >-
    The search gives up on a ladder that is longer than the list. A ladder can use every listed word
    and the begin word too, so only an empty queue should end the search.
  fails_on: a b b
  result: 0
  patch: |
    @@
             while let Some((word, length)) = queue.pop_front() {
    +            if length > word_list.len() as i32 {
    +                break;
    +            }
                 if word == end_word {

- name: ignores-words-after-the-end
  approach: pairwise
  kind: order-dependent
  debrief: >-
    The scan stops when it meets the end word in the list, so the words after that are never
    reached. The list is unordered, and a ladder can use any of its words.
  fails_on: aa bb bb ba
  result: 0
  patch: |
    @@

    +        let last = words.iter().position(|word| *word == end_word).unwrap_or(0);
             let mut visited = vec![false; words.len()];
    @@
                 }
    -            for next in 0..words.len() {
    +            for next in 0..=last {
                     if !visited[next] && one_letter_apart(&words[current], &words[next]) {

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

- name: three-positions
  approach: substitution
  kind: position-never-changed
  debrief: >-
    Only the first three positions are ever changed, which is enough for `hit` and `cog`. A word can
    have up to ten letters.
  fails_on: aaaa aaab aaab
  result: 0
  patch: |
    @@
                     }
    -                for i in 0..word.len() {
    +                for i in 0..word.len().min(3) {
                         let original = word[i];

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

- name: pushes-to-the-front
  approach: one-parent
  kind: depth-first
  debrief: >-
    `push_front` puts a new word at the front of the queue, which makes the queue a stack. The
    search is then depth-first, and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
                     }
    -                queue.push_back(neighbour);
    +                queue.push_front(neighbour);
                 }

- name: never-tries-a
  approach: one-parent
  kind: letter-never-tried
  debrief: >-
    The offsets run from 1 to 26, so the letters run from `b` to the character after `z`, and `a` is
    never tried. Offsets from `b'a'` start at 0.
  fails_on: b a a
  result: []
  patch: |
    @@
             let mut letters = word.as_bytes().to_vec();
    -        for letter in b'a'..=b'z' {
    -            letters[i] = letter;
    +        for offset in 1..=26 {
    +            letters[i] = b'a' + offset;
                 let candidate = std::str::from_utf8(&letters).unwrap();

- name: marks-too-soon
  approach: all-parents
  kind: marks-too-soon
  debrief: >-
    A word is marked as visited as soon as one parent reaches it, so its other parents on the same
    level are lost. Only the end word is exempt, but ladders can merge at any word.
  fails_on: aaa bbb aba baa bba bbb
  result: [4]
  patch: |
    @@
                         }
    +                    if neighbour != end_word {
    +                        unvisited.remove(&neighbour);
    +                    }
                         parents.entry(neighbour).or_default().push(word.clone());
                     }
    -            }
    -            for word in &next_level {
    -                unvisited.remove(word);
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

- name: one-parent-kept
  approach: all-parents
  kind: keeps-one-parent
  debrief: >-
    `or_insert` does nothing when the word already has an entry, so each word keeps only its first
    parent. Each parent in the previous level gives different ladders.
  fails_on: hit cog hot dot dog lot log cog
  result: [5]
  patch: |
    @@
                         }
    -                    parents.entry(neighbour).or_default().push(word.clone());
    +                    parents.entry(neighbour).or_insert(vec![word.clone()]);
                     }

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
