// The working path is stored without being copied, so backtracking empties every ladder.
// diagnosis: shares-one-path
class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        Map<String, List<String>> parents = new HashMap<>();
        Set<String> level = new HashSet<>();
        level.add(beginWord);
        while (!level.isEmpty() && !level.contains(endWord)) {
            unused.removeAll(level);
            Set<String> next = new HashSet<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        String other = word.substring(0, i) + c + word.substring(i + 1);
                        if (unused.contains(other)) {
                            next.add(other);
                            parents.computeIfAbsent(other, k -> new ArrayList<>()).add(word);
                        }
                    }
                }
            }
            level = next;
        }
        List<List<String>> result = new ArrayList<>();
        if (!level.isEmpty()) collect(endWord, parents, new LinkedList<>(), result);
        return result;
    }

    private void collect(String word, Map<String, List<String>> parents,
                         LinkedList<String> path, List<List<String>> result) {
        path.addFirst(word);
        if (parents.containsKey(word)) {
            for (String p : parents.get(word)) collect(p, parents, path, result);
        } else {
            result.add(path);
        }
        path.removeFirst();
    }
}
