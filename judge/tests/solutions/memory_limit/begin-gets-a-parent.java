// Never marks the begin word, so a listed one gets a parent, and the walk back goes round for ever.
class Solution {
    public List<String> findLadder(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Map<String, String> parents = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>(List.of(beginWord));
        List<String> ladder = new ArrayList<>();
        while (!queue.isEmpty() && !parents.containsKey(endWord)) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String next = new String(letters);
                    if (unseen.remove(next)) {
                        parents.put(next, word);
                        queue.add(next);
                    }
                }
            }
        }
        if (!parents.containsKey(endWord)) return ladder;
        for (String word = endWord; word != null; word = parents.get(word)) ladder.add(word);
        Collections.reverse(ladder);
        return ladder;
    }
}
