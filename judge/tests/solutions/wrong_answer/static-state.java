// A static dictionary keeps the unreached words of earlier calls.
// diagnosis: keeps-state
class Solution {
    private static final Set<String> dict = new HashSet<>();

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        dict.addAll(wordList);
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
                        if (!dict.remove(next)) continue;
                        if (next.equals(endWord)) return level + 1;
                        queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
