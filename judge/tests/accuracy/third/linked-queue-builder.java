import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Queue<String> queue = new LinkedList<>();
        queue.offer(beginWord);
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.poll();
                if (word == endWord) {
                    return level;
                }
                for (int i = 0; i < word.length(); i++) {
                    StringBuilder sb = new StringBuilder(word);
                    for (char c = 'a'; c <= 'z'; c++) {
                        sb.setCharAt(i, c);
                        String next = sb.toString();
                        if (dict.remove(next)) {
                            queue.offer(next);
                        }
                    }
                }
            }
        }
        return 0;
    }
}
