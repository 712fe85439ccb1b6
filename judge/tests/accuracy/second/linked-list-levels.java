import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        if (!dict.contains(endWord)) {
            return 0;
        }
        dict.remove(beginWord);
        Queue<String> queue = new LinkedList<>();
        queue.offer(beginWord);
        int level = 1;
        while (!queue.isEmpty()) {
            for (int k = 0; k < queue.size(); k++) {
                String word = queue.poll();
                if (word.equals(endWord)) {
                    return level;
                }
                char[] arr = word.toCharArray();
                for (int i = 0; i < arr.length; i++) {
                    char original = arr[i];
                    for (char c = 'a'; c <= 'z'; c++) {
                        arr[i] = c;
                        String next = new String(arr);
                        if (dict.remove(next)) {
                            queue.offer(next);
                        }
                    }
                    arr[i] = original;
                }
            }
            level++;
        }
        return 0;
    }
}
