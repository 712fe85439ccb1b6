//! The four standard answers. Each file stands alone, so that it can be printed or pasted.

mod buckets;
mod pairwise;
mod substitution;
mod two_way;

pub struct Approach {
    pub name: &'static str,
    pub summary: &'static str,
    pub source: &'static str,
    pub ladder_length: fn(String, String, Vec<String>) -> i32,
}

pub const APPROACHES: [Approach; 4] = [
    Approach {
        name: "substitution",
        summary: "try all 26 letters at each position, and keep a map of distances",
        source: include_str!("substitution.rs"),
        ladder_length: substitution::Solution::ladder_length,
    },
    Approach {
        name: "pairwise",
        summary: "compare each level with the words not yet used",
        source: include_str!("pairwise.rs"),
        ladder_length: pairwise::Solution::ladder_length,
    },
    Approach {
        name: "buckets",
        summary: "group words under patterns such as h*t",
        source: include_str!("buckets.rs"),
        ladder_length: buckets::Solution::ladder_length,
    },
    Approach {
        name: "two-way",
        summary: "search from both ends, always growing the smaller side",
        source: include_str!("two_way.rs"),
        ladder_length: two_way::Solution::ladder_length,
    },
];
