import java.util.*;

class Solution {
    Map<String, Integer> rank = new HashMap<>();
    Map<String, List<String>> from = new HashMap<>();
    List<List<String>> res = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        Queue<String> q = new ArrayDeque<>();
        q.add(beginWord);
        rank.put(beginWord, 0);
        while (!q.isEmpty()) {
            String cur = q.poll();
            int r = rank.get(cur) + 1;
            for (int i = 0; i < cur.length(); i++) {
                char[] cs = cur.toCharArray();
                for (char c = 'a'; c <= 'z'; c++) {
                    cs[i] = c;
                    String s = String.valueOf(cs);
                    if (!words.contains(s)) {
                        continue;
                    }
                    if (!rank.containsKey(s)) {
                        rank.put(s, r);
                        from.put(s, new ArrayList<>());
                        q.add(s);
                    }
                    if (rank.get(s) == r) {
                        from.get(s).add(cur);
                    }
                }
            }
        }
        if (rank.containsKey(endWord)) {
            trace(endWord, beginWord, new LinkedList<>());
        }
        return res;
    }

    void trace(String word, String begin, LinkedList<String> path) {
        path.addFirst(word);
        if (word.equals(begin)) {
            res.add(path);
        } else {
            for (String p : from.get(word)) {
                trace(p, begin, path);
            }
        }
        path.removeFirst();
    }
}
