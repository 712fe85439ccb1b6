import java.util.*;

class Solution {
    private int[] parent;

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        List<String> all = new ArrayList<>(wordList);
        int end = all.indexOf(endWord);
        if (end == -1) {
            return 0;
        }
        all.add(beginWord);
        int n = all.size();
        parent = new int[n];

        Map<String, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < n; i++) {
            parent[i] = i;
            String w = all.get(i);
            for (int p = 0; p < w.length(); p++) {
                String key = w.substring(0, p) + "?" + w.substring(p + 1);
                groups.computeIfAbsent(key, k -> new ArrayList<>()).add(i);
            }
        }
        for (List<Integer> members : groups.values()) {
            for (int m : members) {
                parent[find(m)] = find(members.get(0));
            }
        }
        if (find(n - 1) != find(end)) {
            return 0;
        }

        int changes = 0;
        for (int p = 0; p < beginWord.length(); p++) {
            if (beginWord.charAt(p) != endWord.charAt(p)) {
                changes++;
            }
        }
        return changes + 1;
    }

    private int find(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }
}
