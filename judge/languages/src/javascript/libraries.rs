//! What LeetCode runs JavaScript with.

use runner::build::{LeetCode, Library, RefusedTypes, ToolVersion};

/// `queues.cjs` stands in for the first three libraries, so those need no installing.
pub const LEETCODE: LeetCode = LeetCode {
    toolchain: "Node",
    version: ToolVersion::major(22),
    refused_types: RefusedTypes::NONE,
    libraries: &[
        Library { name: "@datastructures-js/queue", version: "4.3.0", supplied: &["Queue"] },
        Library { name: "@datastructures-js/deque", version: "1.0.8", supplied: &["Deque"] },
        Library {
            name: "@datastructures-js/priority-queue",
            version: "6.3.5",
            supplied: &["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
        },
        Library {
            name: "@datastructures-js/heap",
            version: "4.3.7",
            supplied: &["Heap", "MinHeap", "MaxHeap"],
        },
        Library {
            name: "@datastructures-js/linked-list",
            version: "6.1.4",
            supplied: &["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
        },
        Library { name: "@datastructures-js/set", version: "4.2.2", supplied: &["EnhancedSet"] },
        Library { name: "@datastructures-js/stack", version: "3.1.6", supplied: &["Stack"] },
        Library { name: "@datastructures-js/binary-search-tree", version: "latest", supplied: &[] },
        Library { name: "@datastructures-js/graph", version: "latest", supplied: &[] },
        Library { name: "@datastructures-js/trie", version: "latest", supplied: &[] },
        Library { name: "lodash", version: "4.17", supplied: &["_"] },
    ],
    install: |Library { name, version, .. }| format!("run `npm install --global {name}@{version}`"),
};
