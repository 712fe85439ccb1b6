// Removes from the list by index and still advances the index.
// diagnosis: removes-while-iterating
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Queue<String> queue = new LinkedList<>();
        queue.add(beginWord);
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int n = queue.size(); n > 0; n--) {
                String word = queue.poll();
                if (word.equals(endWord)) return level;
                for (int k = 0; k < wordList.size(); k++) {
                    String other = wordList.get(k);
                    int diff = 0;
                    for (int i = 0; i < word.length() && diff < 2; i++) {
                        if (word.charAt(i) != other.charAt(i)) diff++;
                    }
                    if (diff == 1) queue.add(wordList.remove(k));
                }
            }
        }
        return 0;
    }
}
