// As on LeetCode, java.util needs no import.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        return 0;
    }
}
