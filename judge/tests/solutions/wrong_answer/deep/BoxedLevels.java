// Compares two Integers with `==`, so past level 127 each side moves one word at a time.
// diagnosis: too-long
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        if (!words.contains(endWord)) return 0;
        Map<String, Integer> fromBegin = new HashMap<>(Map.of(beginWord, 1));
        Map<String, Integer> fromEnd = new HashMap<>(Map.of(endWord, 1));
        Deque<String> front = new ArrayDeque<>(List.of(beginWord));
        Deque<String> back = new ArrayDeque<>(List.of(endWord));
        while (!front.isEmpty() && !back.isEmpty()) {
            int length = front.size() <= back.size()
                    ? step(front, fromBegin, fromEnd, words)
                    : step(back, fromEnd, fromBegin, words);
            if (length > 0) return length;
        }
        return 0;
    }

    int step(Deque<String> queue, Map<String, Integer> mine, Map<String, Integer> theirs, Set<String> words) {
        Integer level = mine.get(queue.peek());
        while (!queue.isEmpty() && mine.get(queue.peek()) == level) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String other = new String(letters);
                    if (theirs.containsKey(other)) return level + theirs.get(other);
                    if (words.contains(other) && !mine.containsKey(other)) {
                        mine.put(other, level + 1);
                        queue.add(other);
                    }
                }
            }
        }
        return 0;
    }
}
