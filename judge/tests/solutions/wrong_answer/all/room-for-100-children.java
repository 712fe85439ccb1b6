// Searches from the end, and has room for 100 of the 125 words that may follow one.
// diagnosis: only-large-inputs
class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        List<List<String>> ladders = new ArrayList<>();
        Set<String> words = new HashSet<>(wordList);
        if (!words.contains(endWord)) return ladders;
        words.add(beginWord);
        Map<String, Integer> depth = new HashMap<>(Map.of(endWord, 0));
        Map<String, List<String>> children = new HashMap<>();
        for (Deque<String> queue = new ArrayDeque<>(List.of(endWord)); !queue.isEmpty(); ) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    String other = word.substring(0, i) + letter + word.substring(i + 1);
                    if (!words.contains(other)) continue;
                    if (depth.putIfAbsent(other, depth.get(word) + 1) == null) queue.add(other);
                    List<String> next = children.computeIfAbsent(other, key -> new ArrayList<>());
                    if (depth.get(other) > depth.get(word) && next.size() < 100) next.add(word);
                }
            }
        }
        walk(new ArrayList<>(List.of(beginWord)), endWord, children, ladders);
        return ladders;
    }

    void walk(List<String> path, String end, Map<String, List<String>> children, List<List<String>> ladders) {
        String word = path.get(path.size() - 1);
        if (word.equals(end)) ladders.add(new ArrayList<>(path));
        for (String child : children.getOrDefault(word, List.of())) {
            path.add(child);
            walk(path, end, children, ladders);
            path.remove(path.size() - 1);
        }
    }
}
