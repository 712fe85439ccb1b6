// One call a level, so the longest ladder recurses 5,001 deep.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        return search(List.of(beginWord), endWord, new HashSet<>(wordList), 1);
    }

    private int search(List<String> level, String end, Set<String> unseen, int length) {
        if (level.isEmpty()) return 0;
        if (level.contains(end)) return length;
        List<String> next = new ArrayList<>();
        for (String word : level) {
            for (int i = 0; i < word.length(); i++) {
                StringBuilder sb = new StringBuilder(word);
                for (char c = 'a'; c <= 'z'; c++) {
                    sb.setCharAt(i, c);
                    if (unseen.remove(sb.toString())) next.add(sb.toString());
                }
            }
        }
        return search(next, end, unseen, length + 1);
    }
}
