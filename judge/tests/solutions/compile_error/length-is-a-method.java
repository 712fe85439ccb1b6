// Reads a string's length as a field, below a package line that must not shift the line numbers.
package leetcode;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        if (!wordList.contains(endWord)) return 0;
        int letters = beginWord.length; // fails here
        return letters + 1;
    }
}
