// A listed begin word becomes its own parent, so the walk back never ends.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Map<String, String> parent = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String step = new String(letters);
                    if (unseen.remove(step)) {
                        parent.put(step, word);
                        queue.add(step);
                    }
                }
            }
        }
        if (!parent.containsKey(endWord)) return 0;
        int length = 0;
        for (String word = endWord; word != null; word = parent.get(word)) length++;
        return length;
    }
}
