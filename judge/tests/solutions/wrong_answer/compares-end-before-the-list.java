// Compares a candidate with the end word before looking it up.
// diagnosis: end-not-checked
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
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
                        if (next.equals(endWord)) return level + 1;
                        if (dict.remove(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
