import java.util.*;

class Solution {
    private int[] parent;
    private int[] size;

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        List<String> words = new ArrayList<>(wordList);
        if (!words.contains(endWord)) {
            return 0;
        }
        if (!words.contains(beginWord)) {
            words.add(beginWord);
        }
        parent = new int[words.size()];
        size = new int[words.size()];
        Map<String, Integer> owner = new HashMap<>();
        for (int i = 0; i < words.size(); i++) {
            parent[i] = i;
            size[i] = 1;
            String w = words.get(i);
            for (int k = 0; k < w.length(); k++) {
                String key = w.substring(0, k) + "*" + w.substring(k + 1);
                owner.putIfAbsent(key, i);
                union(i, owner.get(key));
            }
        }
        int a = find(words.indexOf(beginWord));
        int b = find(words.indexOf(endWord));
        return a == b ? size[a] : 0;
    }

    private int find(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    private void union(int x, int y) {
        int a = find(x);
        int b = find(y);
        if (a != b) {
            parent[a] = b;
            size[b] += size[a];
        }
    }
}
