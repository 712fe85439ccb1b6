// A name that is no class name, LeetCode's Pair, and plug-in markers with junk outside them.
/*
 * @lc app=leetcode id=127 lang=java
 */
import org.junit.jupiter.api.Test;

// @lc code=start
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Queue<Pair<String, Integer>> queue = new LinkedList<>();
        queue.add(new Pair<>(beginWord, 1));
        while (!queue.isEmpty()) {
            Pair<String, Integer> top = queue.remove();
            if (top.getKey().equals(endWord)) return top.getValue();
            for (int i = 0; i < beginWord.length(); i++) {
                char[] letters = top.getKey().toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String step = new String(letters);
                    if (unseen.remove(step)) queue.add(new Pair(step, top.getValue() + 1));
                }
            }
        }
        return 0;
    }
}
// @lc code=end

Time: O(26 * n * m^2). Don't forget to mark words when they are queued.
