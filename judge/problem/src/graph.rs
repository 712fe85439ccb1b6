//! Which words are one letter apart.
//!
//! Every verdict waits for this code, which `cargo test` optimises only lightly. Plain loops over
//! slices are several times faster there than iterators and hash maps.

/// Words, numbered from 0, and the steps between them. It takes space linear in the letters,
/// however many steps there are.
pub struct Graph<'a> {
    pub words: Vec<&'a str>,
    /// For each position, the words that agree everywhere else form a ring. The next word in that
    /// ring is `rings[position * words.len() + word]`.
    rings: Vec<u32>,
}

/// Any odd number with well-mixed bits would do.
const HASH_BASE: u64 = 0x9e37_79b9_7f4a_7c15;
const FREE: u32 = u32::MAX;

impl<'a> Graph<'a> {
    /// The words are distinct, ASCII and of one length.
    pub fn new(words: Vec<&'a str>) -> Self {
        let letters = words.first().map_or(0, |word| word.len());
        let hashes: Vec<u64> = words.iter().map(|word| hash(word.as_bytes())).collect();
        let mut rings = vec![0; letters * words.len()];
        let mut table = vec![FREE; (2 * words.len()).next_power_of_two()];
        for (position, next) in rings.chunks_mut(words.len().max(1)).enumerate() {
            table.fill(FREE);
            link_rings(&words, &hashes, position, &mut table, next);
        }
        Self { words, rings }
    }

    pub fn neighbours(&self, word: usize) -> RingWalk<'_> {
        RingWalk { rings: &self.rings, words: self.words.len(), word, ring_start: 0, at: word }
    }
}

/// The sum of each letter times a power of the base, from which one letter can be taken out again.
fn hash(word: &[u8]) -> u64 {
    let (mut sum, mut rest) = (0u64, word);
    while let [before @ .., letter] = rest {
        sum = sum.wrapping_add(*letter as u64).wrapping_mul(HASH_BASE);
        rest = before;
    }
    sum
}

/// Fills `next` with the rings of one position. `table` is an empty hash table with open
/// addressing, which comes to hold one word of each ring.
fn link_rings(
    words: &[&str],
    hashes: &[u64],
    position: usize,
    table: &mut [u32],
    next: &mut [u32],
) {
    let weight = HASH_BASE.wrapping_pow(position as u32 + 1);
    let hash_of_other_letters = |word: usize| {
        hashes[word].wrapping_sub(weight.wrapping_mul(words[word].as_bytes()[position] as u64))
    };
    let last_slot = table.len() - 1;
    // Each word joins right after the ring's first, so going backwards keeps list order.
    let mut word = words.len();
    while word > 0 {
        word -= 1;
        let hash = hash_of_other_letters(word);
        let mut slot = (hash >> 32) as usize & last_slot;
        while table[slot] != FREE {
            let other = table[slot] as usize;
            if hash_of_other_letters(other) == hash
                && agree_elsewhere(words[word].as_bytes(), words[other].as_bytes(), position)
            {
                break;
            }
            slot = (slot + 1) & last_slot;
        }
        if table[slot] == FREE {
            table[slot] = word as u32;
        }
        let first = table[slot] as usize;
        next[word] = next[first];
        next[first] = word as u32;
    }
}

fn agree_elsewhere(a: &[u8], b: &[u8], position: usize) -> bool {
    let mut index = 0;
    while index < a.len() && (a[index] == b[index] || index == position) {
        index += 1;
    }
    index == a.len()
}

/// Goes round each of a word's rings in turn.
#[derive(Clone)]
pub struct RingWalk<'a> {
    rings: &'a [u32],
    words: usize,
    word: usize,
    ring_start: usize,
    at: usize,
}

impl Iterator for RingWalk<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.ring_start < self.rings.len() {
            self.at = self.rings[self.ring_start + self.at] as usize;
            if self.at != self.word {
                return Some(self.at);
            }
            self.ring_start += self.words;
        }
        None
    }
}
