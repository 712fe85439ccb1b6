// Appends to the list it is given, and prints as it goes.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        if (!wordList.contains(endWord)) return 0;
        wordList.add(beginWord);
        Map<String, List<String>> buckets = new HashMap<>();
        for (String word : wordList) {
            for (String key : keys(word)) buckets.computeIfAbsent(key, k -> new ArrayList<>()).add(word);
        }
        System.out.println(buckets.size());
        Map<String, Integer> length = new HashMap<>(Map.of(beginWord, 1));
        Queue<String> queue = new LinkedList<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            System.out.print(word + " ");
            for (String key : keys(word)) {
                for (String next : buckets.get(key)) {
                    if (length.putIfAbsent(next, length.get(word) + 1) == null) queue.add(next);
                }
            }
        }
        System.err.println("reached " + length.size());
        return length.getOrDefault(endWord, 0);
    }

    private List<String> keys(String word) {
        return IntStream.range(0, word.length())
                .mapToObj(i -> word.substring(0, i) + "*" + word.substring(i + 1))
                .collect(Collectors.toList());
    }
}
