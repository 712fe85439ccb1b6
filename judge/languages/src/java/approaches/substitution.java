// Breadth-first search that tries all 26 letters at each position.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unvisited = new HashSet<>(wordList);
        if (!unvisited.contains(endWord)) return 0;
        unvisited.remove(beginWord);

        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            int levelSize = queue.size();
            for (int k = 0; k < levelSize; k++) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                char[] letters = word.toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    char original = letters[i];
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String next = new String(letters);
                        // Removing a word as it is queued marks it as visited.
                        if (unvisited.remove(next)) queue.add(next);
                    }
                    letters[i] = original;
                }
            }
        }
        return 0;
    }
}
