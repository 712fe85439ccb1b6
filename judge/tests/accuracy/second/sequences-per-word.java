import java.util.*;

class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> remaining = new HashSet<>(wordList);
        Map<String, List<List<String>>> current = new HashMap<>();
        current.put(beginWord, List.of(List.of(beginWord)));

        while (!current.isEmpty()) {
            if (current.containsKey(endWord)) {
                return current.get(endWord);
            }
            remaining.removeAll(current.keySet());
            Map<String, List<List<String>>> upcoming = new HashMap<>();
            for (String from : current.keySet()) {
                for (String to : remaining) {
                    if (!isNeighbor(from, to)) {
                        continue;
                    }
                    upcoming.putIfAbsent(to, new ArrayList<>());
                    for (List<String> sequence : current.get(from)) {
                        List<String> copy = new ArrayList<>(sequence);
                        copy.add(to);
                        upcoming.get(to).add(copy);
                    }
                }
            }
            current = upcoming;
        }
        return new ArrayList<>();
    }

    private boolean isNeighbor(String a, String b) {
        int mismatches = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) {
                mismatches++;
            }
        }
        return mismatches == 1;
    }
}
