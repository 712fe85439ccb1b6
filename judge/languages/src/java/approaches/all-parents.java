// Searches level by level, noting every parent of each word, then walks back from the end.
// Every walk back reaches the begin word, so no time goes on dead ends.
// O(n * 26 * L^2) time for n words of L letters, plus the size of the answer.
import java.util.*;

class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unvisited = new HashSet<>(wordList);
        Map<String, List<String>> parents = new HashMap<>();
        Set<String> level = Set.of(beginWord);
        while (!level.isEmpty() && !level.contains(endWord)) {
            // A word stays unvisited for a whole level, so that each of its parents finds it.
            unvisited.removeAll(level);
            Set<String> nextLevel = new HashSet<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String next = new String(letters);
                        if (unvisited.contains(next)) {
                            parents.computeIfAbsent(next, key -> new ArrayList<>()).add(word);
                            nextLevel.add(next);
                        }
                    }
                }
            }
            level = nextLevel;
        }

        List<List<String>> ladders = new ArrayList<>();
        if (level.contains(endWord)) walkBack(endWord, parents, new ArrayDeque<>(), ladders);
        return ladders;
    }

    private void walkBack(String word, Map<String, List<String>> parents, Deque<String> path,
                          List<List<String>> ladders) {
        path.addFirst(word);
        if (parents.containsKey(word)) {
            for (String parent : parents.get(word)) walkBack(parent, parents, path, ladders);
        } else {
            ladders.add(new ArrayList<>(path));
        }
        path.removeFirst();
    }
}
