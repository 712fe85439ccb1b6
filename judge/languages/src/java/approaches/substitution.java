// Breadth-first search that tries all 26 letters at each position.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        if (!unseen.contains(endWord)) return 0;
        unseen.remove(beginWord);

        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String next = new String(letters);
                        // Removing a word as it is queued marks it as seen.
                        if (unseen.remove(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
