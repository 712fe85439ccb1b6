import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        return 0;
    }

    // For your editor's Run and Debug buttons. The judge does not call it.
    public static void main(String[] args) {
        List<String> words = new ArrayList<>(List.of("hot", "dot", "dog", "lot", "log", "cog"));
        System.out.println(new Solution().ladderLength("hit", "cog", words));
    }
}
