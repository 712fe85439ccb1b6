// Breadth-first search that notes where each word came from, then walks back from the end.
// O(n * 26 * L^2) time and O(n * L) space, for n words of L letters.
import java.util.*;

class Solution {
    public List<String> findLadder(String beginWord, String endWord, List<String> wordList) {
        Set<String> unvisited = new HashSet<>(wordList);
        unvisited.remove(beginWord);

        Map<String, String> parent = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty() && !parent.containsKey(endWord)) {
            String word = queue.remove();
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    letters[i] = letter;
                    String next = new String(letters);
                    if (unvisited.remove(next)) {
                        parent.put(next, word);
                        queue.add(next);
                    }
                }
            }
        }

        LinkedList<String> ladder = new LinkedList<>();
        if (parent.containsKey(endWord)) {
            for (String word = endWord; word != null; word = parent.get(word)) {
                ladder.addFirst(word);
            }
        }
        return ladder;
    }
}
