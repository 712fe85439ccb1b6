class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        wordList.forEach(_ -> {});
        return 0;
    }
}
