import java.util.*;

class Solution {
    Map<String, Integer> steps;
    List<List<String>> result;

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        steps = new HashMap<>();
        result = new ArrayList<>();
        steps.put(beginWord, 1);
        ArrayDeque<String> q = new ArrayDeque<>(List.of(beginWord));
        while (!q.isEmpty()) {
            String a = q.poll();
            for (String b : wordList) {
                if (!steps.containsKey(b) && isNext(a, b)) {
                    steps.put(b, steps.get(a) + 1);
                    q.add(b);
                }
            }
        }
        if (steps.containsKey(endWord)) trace(endWord, new LinkedList<>());
        return result;
    }

    void trace(String word, LinkedList<String> path) {
        path.addFirst(word);
        int d = steps.get(word);
        if (d == 1) result.add(new ArrayList<>(path));
        for (String other : steps.keySet()) {
            if (steps.get(other) == d - 1 && isNext(other, word)) trace(other, path);
        }
        path.remove(path.size() - 1);
    }

    boolean isNext(String a, String b) {
        int n = 0;
        for (int i = 0; i < a.length(); i++) if (a.charAt(i) != b.charAt(i)) n++;
        return n == 1;
    }
}
