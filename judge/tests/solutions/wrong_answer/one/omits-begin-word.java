// The walk back stops at beginWord without adding it to the ladder.
// diagnosis: leaves-out-an-end
class Solution {
    public List<String> findLadder(String beginWord, String endWord, List<String> wordList) {
        Set<String> left = new HashSet<>(wordList);
        left.remove(beginWord);
        Map<String, String> previous = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>();
        queue.add(beginWord);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (int i = 0; i < word.length(); i++) {
                char[] cs = word.toCharArray();
                for (char c = 'a'; c <= 'z'; c++) {
                    cs[i] = c;
                    String next = new String(cs);
                    if (left.remove(next)) {
                        previous.put(next, word);
                        queue.add(next);
                    }
                }
            }
        }
        LinkedList<String> ladder = new LinkedList<>();
        for (String w = endWord; previous.containsKey(w); w = previous.get(w)) {
            ladder.addFirst(w);
        }
        return ladder;
    }
}
