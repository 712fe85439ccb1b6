// Searches from both ends, always growing the smaller side, until the two meet.
// O(n * 26 * L^2) time at worst and O(n * L) space, for n words of L letters.
import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unvisited = new HashSet<>(wordList);
        if (!unvisited.remove(endWord)) return 0;
        unvisited.remove(beginWord);

        Set<String> near = new HashSet<>(Set.of(beginWord));
        Set<String> far = new HashSet<>(Set.of(endWord));
        for (int length = 2; !near.isEmpty(); length++) {
            Set<String> nextLevel = new HashSet<>();
            for (String word : near) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String next = new String(letters);
                        if (far.contains(next)) return length;
                        if (unvisited.remove(next)) nextLevel.add(next);
                    }
                }
            }
            near = nextLevel;
            if (near.size() > far.size()) {
                Set<String> larger = near;
                near = far;
                far = larger;
            }
        }
        return 0;
    }
}
