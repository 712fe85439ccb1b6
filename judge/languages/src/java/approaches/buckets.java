// Groups the words under patterns such as h*t, so that neighbours share a bucket.
// O(n * L^2) time and space, for n words of L letters.
import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> buckets = new HashMap<>();
        for (String word : wordList) {
            for (int i = 0; i < word.length(); i++) {
                buckets.computeIfAbsent(pattern(word, i), key -> new ArrayList<>()).add(word);
            }
        }

        Set<String> visited = new HashSet<>(Set.of(beginWord));
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            int levelSize = queue.size();
            for (int k = 0; k < levelSize; k++) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    // One visit queues a bucket's every word, so it is not needed again.
                    List<String> bucket = buckets.remove(pattern(word, i));
                    if (bucket == null) continue;
                    for (String next : bucket) {
                        if (visited.add(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }

    private static String pattern(String word, int position) {
        char[] letters = word.toCharArray();
        letters[position] = '*';
        return new String(letters);
    }
}
