// Stores each word's hashCode in place of the word, so long words can collide.
// diagnosis: only-large-inputs
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<Integer> dict = new HashSet<>();
        for (String word : wordList) dict.add(word.hashCode());
        Queue<String> queue = new LinkedList<>();
        queue.add(beginWord);
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int n = queue.size(); n > 0; n--) {
                String word = queue.poll();
                for (int i = 0; i < word.length(); i++) {
                    char[] chars = word.toCharArray();
                    for (char c = 'a'; c <= 'z'; c++) {
                        chars[i] = c;
                        String next = new String(chars);
                        if (!dict.remove(next.hashCode())) continue;
                        if (next.equals(endWord)) return level + 1;
                        queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
