// Unboxes a missing distance when there is no ladder.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Map<String, Integer> length = new HashMap<>();
        length.put(beginWord, 1);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String step = new String(letters);
                    if (dict.contains(step) && !length.containsKey(step)) {
                        length.put(step, length.get(word) + 1);
                        queue.add(step);
                    }
                }
            }
        }
        return length.get(endWord); // fails here
    }
}
