// Never marks words and keeps an oversized array for each level, so a cycle adds arrays for ever.
class Solution {
    private static final int CAPACITY = 1_000_000;

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        wordList.add(0, beginWord);
        List<int[]> levels = new ArrayList<>();
        int[] level = {0};
        for (int size = 1; size > 0; ) {
            levels.add(level);
            int[] next = new int[CAPACITY];
            int nextSize = 0;
            for (int v = 1; v < wordList.size(); v++) {
                for (int i = 0; i < size; i++) {
                    if (!adjacent(wordList.get(level[i]), wordList.get(v))) continue;
                    if (wordList.get(v).equals(endWord)) return levels.size() + 1;
                    next[nextSize++] = v;
                    break;
                }
            }
            level = next;
            size = nextSize;
        }
        return 0;
    }

    private boolean adjacent(String a, String b) {
        int diff = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) diff++;
        }
        return diff == 1;
    }
}
