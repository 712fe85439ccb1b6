import java.util.*;

class Solution {
    private final Map<String, Integer> distance = new HashMap<>();
    private final List<List<String>> result = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        if (!wordList.contains(endWord)) {
            return result;
        }
        Queue<String> q = new ArrayDeque<>();
        q.add(beginWord);
        distance.put(beginWord, 0);
        while (!q.isEmpty()) {
            String cur = q.poll();
            for (String w : wordList) {
                if (!distance.containsKey(w) && oneOff(cur, w)) {
                    distance.put(w, distance.get(cur) + 1);
                    q.add(w);
                }
            }
        }
        int total = distance.get(endWord);
        trace(endWord, total, new String[total + 1]);
        return result;
    }

    private void trace(String word, int d, String[] slots) {
        slots[d] = word;
        if (d == 0) {
            result.add(new ArrayList<>(Arrays.asList(slots)));
            return;
        }
        for (Map.Entry<String, Integer> e : distance.entrySet()) {
            if (e.getValue() == d - 1 && oneOff(e.getKey(), word)) {
                trace(e.getKey(), d - 1, slots);
            }
        }
    }

    private boolean oneOff(String a, String b) {
        int diff = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) {
                diff++;
            }
        }
        return diff == 1;
    }
}
