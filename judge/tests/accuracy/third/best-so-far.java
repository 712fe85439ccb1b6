import java.util.*;

class Solution {
    private int best;

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        HashSet<String> words = new HashSet<String>(wordList);
        if (!words.contains(endWord)) {
            return 0;
        }
        best = Integer.MAX_VALUE;
        dfs(beginWord.toCharArray(), endWord, words, new HashSet<String>(), 1);
        return best;
    }

    private void dfs(char[] arr, String endWord, Set<String> words, Set<String> visited, int length) {
        String str = new String(arr);
        if (str.equals(endWord)) {
            best = Math.min(best, length);
            return;
        }
        if (visited.contains(str)) {
            return;
        }
        visited.add(str);
        for (int i = 0; i < arr.length; i++) {
            char temp = arr[i];
            for (char ch = 'a'; ch <= 'z'; ch++) {
                arr[i] = ch;
                if (ch != temp && words.contains(new String(arr))) {
                    dfs(arr, endWord, words, visited, length + 1);
                }
            }
            arr[i] = temp;
        }
    }
}
