// Depth-first search with no marks, which recurses between two neighbors without end.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        if (beginWord.equals(endWord)) return 1;
        int best = 0;
        for (int k = 0; k < wordList.size(); k++) {
            String next = wordList.get(k);
            int diff = 0;
            for (int i = 0; i < next.length(); i++) {
                if (next.charAt(i) != beginWord.charAt(i)) diff++;
            }
            if (diff != 1) continue;
            int rest = ladderLength(next, endWord, wordList);
            if (rest > 0 && (best == 0 || rest + 1 < best)) best = rest + 1;
        }
        return best;
    }
}
