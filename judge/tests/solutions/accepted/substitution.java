// Breadth-first search that tries every letter in every position.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Queue<String> queue = new LinkedList<>();
        queue.offer(beginWord);
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int n = queue.size(); n > 0; n--) {
                String word = queue.poll();
                if (word.equals(endWord)) return level;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char c = 'a'; c <= 'z'; c++) {
                        letters[i] = c;
                        String next = new String(letters);
                        if (dict.remove(next)) queue.offer(next);
                    }
                }
            }
        }
        return 0;
    }
}
